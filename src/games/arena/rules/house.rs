//! What is Caesar's in a channel: the rules, the legion, and copies of the house's stable.

use serde::{Deserialize, Serialize};

use super::combat::{Combatant, WeaponKind};
use super::property::Actor;
use super::stable::{ArenaError, Build, Fighter, FighterId, Stable, Weapon, WeaponId};
use crate::input::likeness::fold_invisible;
use crate::input::name::Name;
use crate::rules::range::Range;

pub const REWARD: Range = Range::new(1, 1_000);
/// The round limits that Caesar may set. No fight outlasts 250 rounds, but a higher limit does no harm.
pub const ROUND_LIMIT: Range = Range::new(0, 1_000);

const LEGION: [(&str, &str, WeaponKind); 3] = [
    ("Warrior", "Sword", WeaponKind::Melee),
    ("Ranger", "Bow", WeaponKind::Ranged),
    ("Mage", "Staff", WeaponKind::Magic),
];
/// How many ids calling up the legion can take.
pub const LEGION_IDS: usize = 2 * LEGION.len();

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ArenaRules {
    pub reward: i64,
    pub armed: bool,
    /// The most rounds that a fight may last, or zero for no limit.
    pub round_limit: i64,
}

impl Default for ArenaRules {
    fn default() -> Self {
        Self { reward: 250, armed: true, round_limit: 0 }
    }
}

impl ArenaRules {
    /// The weapon that a fighter fights with. `None` if they hold none, or if the rules forbid weapons.
    pub fn wielded(self, stable: &Stable, fighter: FighterId) -> Option<&Weapon> {
        stable.weapon_of(fighter).filter(|_| self.armed)
    }

    /// A fighter as they enter a fight that Caesar stages.
    pub fn combatant(self, stable: &Stable, fighter: &Fighter) -> Combatant {
        fighter.build.with(self.wielded(stable, fighter.id).map(|weapon| (weapon.kind, weapon.power)))
    }
}

impl Stable {
    /// Adds what is missing of the basic legion, disarms nobody, and returns the names added.
    pub fn muster_legion(&mut self, first_id: i64) -> Result<Vec<Name>, ArenaError> {
        let mut added = Vec::new();
        for (id, (fighter, weapon, kind)) in (first_id..).step_by(2).zip(LEGION) {
            let before = added.len();
            let [fighter, weapon] = [fighter, weapon].map(Name::trusted);
            let is_named = |name: &Name, wanted: &Name| fold_invisible(name) == wanted.as_str();
            let fighter = match self.fighters.iter().find(|it| is_named(&it.name, &fighter)) {
                Some(present) => present.id,
                None => {
                    added.push(fighter.clone());
                    self.recruit(Actor::Caesar, FighterId(id), fighter, Build { strength: 10, health: 60 })?
                        .id
                }
            };
            let present =
                self.weapons.iter().find(|it| it.forged_name().is_some_and(|it| is_named(it, &weapon)));
            let weapon = match present {
                Some(present) => present.clone(),
                None => {
                    added.push(weapon.clone());
                    self.forge(Actor::Caesar, WeaponId(id + 1), weapon, (kind, 10))?
                }
            };
            if added.len() > before && weapon.holder.is_none() && self.weapon_of(fighter).is_none() {
                self.arm(weapon.id, fighter)?;
            }
        }
        Ok(added)
    }

    /// How many ids a copy takes.
    pub fn size(&self) -> usize {
        self.fighters.len() + self.weapons.len()
    }

    /// A copy for another channel, with ids from `first_id` on. Wins and verdicts are not copied.
    pub fn copied(&self, first_id: i64) -> Self {
        let new_id =
            |old| self.fighters.iter().position(|it| it.id == old).map(|index| first_id + index as i64);
        let fighter = |(id, original): (i64, &Fighter)| Fighter {
            id: FighterId(id),
            wins: 0,
            condemned: None,
            engaged: false,
            ..original.clone()
        };
        let weapon = |(id, original): (i64, &Weapon)| Weapon {
            id: WeaponId(id),
            holder: original.holder.and_then(new_id).map(FighterId),
            ..original.clone()
        };
        Self {
            fighters: (first_id..).zip(&self.fighters).map(fighter).collect(),
            weapons: (first_id + self.fighters.len() as i64..).zip(&self.weapons).map(weapon).collect(),
            chosen: None,
        }
    }
}
