//! What a league fight keeps beside its rounds.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::rules::Rival;
use crate::games::arena::rules::finds::Find;
use crate::games::career::store::fights::{Details, Loaded};
use crate::rules::tags::Kind;

pub const KIND: Kind = Kind::new("league");

pub type LoadedFight = Loaded<LeagueFight>;

#[derive(Serialize, Deserialize)]
pub struct LeagueFight {
    pub rival: Rival,
    pub week: i64,
    /// The midnight at which the fight is lost if it is still open.
    pub ends_at: Timestamp,
    pub prize: i64,
    /// The attacker's weapon, if it is a found one.
    pub weapon: Option<Find>,
    pub outcome: Option<FightOutcome>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum FightOutcome {
    /// `wins` is the member's count for the week. None for a newcomer, who is on no table.
    Won {
        wins: Option<i64>,
        overflow: i64,
    },
    Lost,
    TimedOut,
}

impl Details for LeagueFight {
    fn kind(&self) -> Kind {
        KIND
    }

    fn is_open(&self) -> bool {
        self.outcome.is_none()
    }

    fn opponent(&self) -> String {
        match self.rival {
            Rival::Member(_) => "rival".to_owned(),
            Rival::Computer(opponent) => opponent.to_string(),
        }
    }
}
