//! The rules of Candy Catchers.

pub mod computer;
pub mod hosted;
pub mod party;
pub mod roster;
pub mod round;
mod stashes;

pub use self::stashes::{CANDY, CandyEvent, MOST_PLAYERS, Omen, RAIN, Stash, Stashes, USUAL_CANDY};
