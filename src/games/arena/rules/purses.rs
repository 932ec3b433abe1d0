//! What a fight between two of the house's fighters does to their purses, and Caesar's verdict.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};
use strum::{Display, EnumIter, EnumString};

use super::stable::{ArenaError, FighterId, Stable};
use crate::rules::wallet::add_up_to_top;

pub const FIRST_PURSE: i64 = 1_000;
/// A fighter who has waited this long for a verdict is spared.
pub const MERCY: SignedDuration = SignedDuration::from_hours(24);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, EnumIter)]
#[strum(serialize_all = "lowercase")]
pub enum Verdict {
    Spare,
    Kill,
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

impl Stable {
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

    pub fn judge(&mut self, id: FighterId, verdict: Verdict) -> Result<(), ArenaError> {
        let fighter = self.fighter_mut(id)?;
        if fighter.condemned.take().is_none() {
            return Err(ArenaError::NoVerdictDue(fighter.name.clone()));
        }
        if verdict == Verdict::Kill {
            self.dismiss(id)?;
        }
        Ok(())
    }
}
