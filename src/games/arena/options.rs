//! What a duel or a show is opened with.

use serde::{Deserialize, Serialize};

use super::picture::Figure;
use super::rules::combat::{Bout, Combatant};
use super::rules::finds::Find;
use super::rules::skills::Skill;
use super::rules::{Costume, Look};
use crate::rules::table::Loadout;

/// The fighters and the arena's rules as they were at the challenge. A tournament's match gets them when it begins.
#[derive(Default, Serialize, Deserialize)]
pub struct BoutOptions {
    pub builds: Option<[Combatant; 2]>,
    pub reward: Option<i64>,
    pub round_limit: Option<i64>,
    /// False for a show, and for a game that was opened before duels were even.
    #[serde(default)]
    pub is_even: bool,
    /// Each side's skills, in a duel on even terms.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub skills: Option<[[Skill; 2]; 2]>,
    /// Each side's weapon, if it is a found one. A seat keeps only a typed name.
    #[serde(default)]
    pub finds: [Option<Find>; 2],
    #[serde(default)]
    pub costumes: [Option<Costume>; 2],
}

impl BoutOptions {
    /// A side's figure. Where no costume is recorded, as for the computer's trainer, it follows from the loadout.
    pub fn figure(&self, side: usize, loadout: Option<&Loadout>) -> Figure {
        let usual = || Costume::usual(Look::from_number(loadout.map_or(0, |it| it.id.0)));
        let weapon = self.builds.and_then(|builds| builds[side].weapon).map(|(kind, _)| kind);
        Figure::Gladiator {
            costume: self.costumes[side].unwrap_or_else(usual),
            weapon,
            find: self.finds[side],
        }
    }

    pub fn bout(&self) -> Option<Bout> {
        Some(Bout::new(self.builds?, self.round_limit?))
    }
}
