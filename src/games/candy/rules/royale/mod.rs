//! Candy Royale: a crowd enters with one click each, and the game plays itself.

mod game;
mod honours;
mod round;

pub use self::game::{
    DEAL_DRAW, District, FILLED_TO, LAST_IN_THE_OPEN, MAX_DISTRICTS, MAX_RUNNERS, Move, ROUND_DRAW,
    ROUND_TIME, Royale,
};
pub use self::honours::Honour;
pub use self::round::{CHEER, Exploit, RoyaleRound, Runner, Twist};
