//! Pay Day's rules.

mod board;
mod computer;
mod game;
pub mod party;
pub mod squares;

pub use self::board::{COLUMNS, FACES, FIRST_MONEY, Move, PASSES, Pawn, SQUARES, Square};
pub use self::game::{PayDay, ROLL, TurnTaken};
