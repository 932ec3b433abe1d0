//! Pay Day's pictures.

mod for_two;
mod month;
mod party;

pub use self::for_two::{Counter, PayDayBoard};
pub use self::month::Tile;
pub use self::party::{PartyBoard, PartyCounter};
