//! What an attack on the beast keeps beside its rounds.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::rules::Species;
use crate::games::arena::rules::finds::Find;
use crate::games::career::store::fights::{Details, Loaded};
use crate::rules::tags::Kind;

pub const KIND: Kind = Kind::new("beast");

pub type LoadedAttack = Loaded<BeastAttack>;

#[derive(Serialize, Deserialize)]
pub struct BeastAttack {
    pub week: i64,
    /// The midnight at which the attack ends as it stands.
    pub ends_at: Timestamp,
    /// The hunter's weapon, if it is a found one.
    pub weapon: Option<Find>,
    pub is_over: bool,
}

impl Details for BeastAttack {
    fn kind(&self) -> Kind {
        KIND
    }

    fn is_open(&self) -> bool {
        !self.is_over
    }

    fn opponent(&self) -> String {
        Species::of_week(self.week).to_string()
    }
}
