//! Who may fight, what a result does to purses, and Caesar's verdict.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};
use strum::{Display, EnumIter, EnumString};

use super::arena::{Arena, ArenaError, FIRST_PURSE, Fighter, FighterId, Weapon};
use super::combat::{Bout, Combatant};
use crate::rules::wallet::add_up_to_top;

/// A fighter who has waited this long for a verdict is spared.
pub const MERCY: SignedDuration = SignedDuration::from_hours(24);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, EnumIter)]
#[strum(serialize_all = "lowercase")]
pub enum Verdict {
    Spare,
    Kill,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Spared,
    Killed,
    /// The verdict was to kill, but the owner spent a life to save the fighter.
    Revived,
}

/// The reward for a victory, and both purses after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spoils {
    pub reward: i64,
    pub winner_purse: i64,
    pub loser_purse: i64,
    pub loser: FighterId,
    /// The time of the defeat, if the loser now awaits a verdict.
    pub condemned: Option<Timestamp>,
}

impl Arena {
    /// The weapon that a fighter fights with. `None` if they hold none, or if the rules forbid weapons.
    pub fn wielded(&self, fighter: FighterId) -> Option<&Weapon> {
        self.weapon_of(fighter).filter(|_| self.rules.armed)
    }

    pub fn bout(&self, fighters: [&Fighter; 2]) -> Result<Bout, ArenaError> {
        if fighters[0].id == fighters[1].id {
            return Err(ArenaError::AgainstItself);
        }
        let sides = fighters.map(|fighter| Combatant {
            strength: fighter.strength,
            health: fighter.health,
            weapon: self.wielded(fighter.id).map(|weapon| (weapon.kind, weapon.power)),
        });
        Ok(Bout::new(sides, self.rules.round_limit))
    }

    pub fn reward(
        &mut self,
        winner: FighterId,
        loser: FighterId,
        reward: i64,
        now: Timestamp,
    ) -> Result<Spoils, ArenaError> {
        let victor = self.fighter_mut(winner)?;
        add_up_to_top(&mut victor.purse, reward);
        victor.wins += 1;
        let winner_purse = victor.purse;
        let fallen = self.fighter_mut(loser)?;
        fallen.purse = (fallen.purse - reward).max(0);
        fallen.condemned = (fallen.purse == 0).then_some(now);
        Ok(Spoils { reward, winner_purse, loser_purse: fallen.purse, loser, condemned: fallen.condemned })
    }

    pub fn judge(
        &mut self,
        id: FighterId,
        verdict: Verdict,
        owner_has_a_life: bool,
    ) -> Result<Fate, ArenaError> {
        let fighter = self.fighter_mut(id)?;
        if fighter.condemned.take().is_none() {
            return Err(ArenaError::NoVerdictDue(fighter.name.clone()));
        }
        Ok(match verdict {
            Verdict::Spare => Fate::Spared,
            Verdict::Kill if owner_has_a_life => {
                fighter.purse = FIRST_PURSE;
                Fate::Revived
            }
            Verdict::Kill => {
                self.remove_fighter(id);
                Fate::Killed
            }
        })
    }
}
