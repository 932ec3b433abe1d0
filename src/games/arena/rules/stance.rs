//! Strike, Feint and Parry.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString};

use crate::rules::dice::Dice;
use crate::rules::tags::Purpose;

pub const STANCE_DRAW: Purpose = Purpose::new("stance");

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Stance {
    Strike,
    Feint,
    Parry,
}

/// Each stance beats the next, and the last beats the first.
pub const STANCES: [Stance; 3] = [Stance::Strike, Stance::Feint, Stance::Parry];

/// How a round went for one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "lowercase")]
pub enum Edge {
    Won,
    Tied,
    Lost,
}

impl Stance {
    pub fn random(dice: &mut dyn Dice) -> Self {
        STANCES[dice.below(STANCES.len(), STANCE_DRAW)]
    }

    /// The stance that this one beats.
    pub fn next(self) -> Self {
        STANCES[(self as usize + 1) % STANCES.len()]
    }

    /// The stance that beats this one.
    pub fn counter(self) -> Self {
        self.next().next()
    }

    pub fn against(self, other: Self) -> Edge {
        match other {
            _ if other == self => Edge::Tied,
            _ if other == self.next() => Edge::Won,
            _ => Edge::Lost,
        }
    }
}

impl Edge {
    /// A blow's share of the usual damage, in percent.
    pub fn percent(self) -> i64 {
        match self {
            Self::Won => 200,
            Self::Tied => 100,
            Self::Lost => 50,
        }
    }
}
