//! Habits: the rules by which the computer chooses a stance, and which a member learns to read.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumIter, EnumString};

use crate::games::arena::rules::stance::Stance::{Feint, Parry, Strike};
use crate::games::arena::rules::stance::{Edge, Stance};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, EnumString, EnumIter)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum Habit {
    Strikes,
    Feints,
    Parries,
    Copies,
    Counters,
    Yields,
    Repeats,
    Forwards,
    Backwards,
    KeepsWin,
    KeepsLoss,
    TakesWinner,
    TakesUnused,
    Angry,
    Proud,
    Alternates,
    CountersLate,
}

impl Habit {
    /// The stance for the round after `earlier`, in whose pairs the member comes first. None for the first round.
    pub fn stance(self, earlier: &[[Stance; 2]]) -> Option<Stance> {
        let &[members, own] = earlier.last()?;
        Some(match (self, own.against(members)) {
            (Self::Strikes, _) => Strike,
            (Self::Feints, _) => Feint,
            (Self::Parries, _) => Parry,
            (Self::Copies, _) => members,
            (Self::Counters, _) => members.counter(),
            (Self::Yields, _) => members.next(),
            (Self::Repeats, _) => own,
            (Self::Forwards, _) => own.next(),
            (Self::Backwards, _) => own.counter(),
            (Self::KeepsWin, Edge::Won) | (Self::KeepsLoss, Edge::Lost) => own,
            (Self::KeepsWin | Self::KeepsLoss, _) => own.next(),
            (Self::TakesWinner, Edge::Lost) => members,
            (Self::TakesWinner, _) | (Self::TakesUnused, Edge::Tied) => own,
            (Self::TakesUnused, Edge::Won) => own.counter(),
            (Self::TakesUnused, Edge::Lost) => own.next(),
            (Self::Angry, Edge::Lost) => Strike,
            (Self::Angry, _) => Parry,
            (Self::Proud, Edge::Won) => Feint,
            (Self::Proud, _) => Strike,
            (Self::Alternates, _) if own == Feint => Parry,
            (Self::Alternates, _) => Feint,
            (Self::CountersLate, _) => earlier[earlier.len().saturating_sub(2)][0].counter(),
        })
    }
}
