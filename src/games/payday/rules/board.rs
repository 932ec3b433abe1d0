//! The squares, and a player's place among them.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumIter, EnumString};

pub const COLUMNS: usize = 6;
pub const SQUARES: usize = 24;
pub const FIRST_MONEY: i64 = 1_000;
pub const PASSES: u8 = 3;
pub const FACES: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, EnumIter)]
#[strum(serialize_all = "lowercase")]
pub enum Square {
    Payday,
    Gift,
    Lottery,
    Bill,
    Dog,
    Wreck,
}

impl Square {
    pub fn money(self) -> i64 {
        match self {
            Self::Payday => 300,
            Self::Gift => 100,
            Self::Lottery => 1_000,
            Self::Bill => -200,
            Self::Dog => -50,
            Self::Wreck => -400,
        }
    }

    /// How many of them a board has.
    pub fn count(self) -> usize {
        match self {
            Self::Payday | Self::Dog => 5,
            Self::Gift | Self::Wreck => 3,
            Self::Lottery => 1,
            Self::Bill => 7,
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
