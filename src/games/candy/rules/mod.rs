//! The rules of Candy Catchers.

pub mod computer;
mod events_file;
pub mod hosted;
pub mod party;
pub mod roster;
pub mod round;
pub mod royale;
pub mod scene;
pub mod scene_file;
pub mod simulator_markup;
mod stashes;
pub mod storyteller;
pub mod theme;

pub use self::stashes::{CANDY, CandyEvent, DEFAULT_CANDY, EventKind, MAX_PLAYERS, RAIN, Stash, Stashes};
