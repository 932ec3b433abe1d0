//! Candy Royale: a crowd enters with one click each, and the game plays itself.

mod game;
mod honours;
mod rivalries;
mod round;

pub use self::game::{
    DEAL_DRAW, District, FILLED_TO, MAX_DISTRICTS, MAX_RUNNERS, Move, NO_HIDING_AT, OpenRound, ROUND_DRAW,
    ROUND_TIME, Royale,
};
pub use self::honours::Honour;
pub use self::rivalries::{Meeting, Rivalry, Theft};
pub use self::round::{CHEER, EventResult, Incident, RoyaleRound, Runner};
