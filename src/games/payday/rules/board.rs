//! The squares, and a player's place among them.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString};

pub const COLUMNS: usize = 6;
pub const SQUARES: usize = 24;
pub const FIRST_MONEY: i64 = 1_000;
pub const PASSES: u8 = 3;
pub const FACES: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display)]
#[strum(serialize_all = "lowercase")]
pub enum Square {
    Payday,
    Gift,
    Lottery,
    Bill,
    Dog,
    Wreck,
    /// A channel's custom square. `kind` is its index among the channel's kinds of square.
    Own {
        kind: usize,
        money: i64,
    },
}

impl Square {
    /// The standard squares, each with its letter, which is the same in every language, and its count on a board.
    pub const USUAL: [(Self, char, i64); 6] = [
        (Self::Payday, 'P', 5),
        (Self::Gift, 'G', 3),
        (Self::Lottery, 'L', 1),
        (Self::Bill, 'B', 7),
        (Self::Dog, 'F', 5),
        (Self::Wreck, 'C', 3),
    ];

    pub fn money(self) -> i64 {
        match self {
            Self::Payday => 300,
            Self::Gift => 100,
            Self::Lottery => 1_000,
            Self::Bill => -200,
            Self::Dog => -50,
            Self::Wreck => -400,
            Self::Own { money, .. } => money,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pawn {
    /// 0 before the board, then 1 for the first square.
    pub position: usize,
    pub money: i64,
    pub passes: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Move {
    Roll,
    Pass,
}
