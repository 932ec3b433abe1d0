//! What managers put up to be bought or won.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString};

use super::ids::{AwardId, MemberKey, RewardId, RoleId};
use super::name::Name;
use super::range::Range;

pub const MOST_REWARDS: usize = 100;
pub const DAYS: Range = Range::new(1, 3_650);
pub const REWARD_PRICE: Range = Range::new(1, 1_000_000_000);
pub const STOCK: Range = Range::new(0, 1_000_000);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reward {
    pub id: RewardId,
    pub name: Name,
    /// Without one, it is a claim that a manager hands over.
    pub role: Option<RoleId>,
    /// Without them, the role is for good.
    pub days: Option<i64>,
    /// Without one, it can only be won.
    pub price: Option<i64>,
    /// How many are left. None for no limit.
    pub stock: Option<i64>,
}

/// A reward as a game remembers it.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct RewardLabel {
    pub id: RewardId,
    pub name: Name,
}

/// One of a reward that has left the stock, with the role and days that it had then.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Award {
    pub id: AwardId,
    pub reward: RewardLabel,
    pub state: AwardState,
    pub member: Option<MemberKey>,
    pub role: Option<RoleId>,
    pub days: Option<i64>,
    pub paid: i64,
    pub at: Timestamp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum AwardState {
    /// By a game that has no winner yet.
    Held,
    Giving,
    Given,
    /// An open claim.
    Owed,
    Handed,
}

/// A role that the bot has given to a member, or is about to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Holding {
    pub until: Option<Timestamp>,
    /// How many awards with no days it rests on.
    pub for_good: i64,
}

impl Reward {
    pub fn label(&self) -> RewardLabel {
        RewardLabel { id: self.id, name: self.name.clone() }
    }

    pub fn is_sold_out(&self) -> bool {
        self.stock == Some(0)
    }
}

impl Holding {
    pub fn add(&mut self, days: Option<i64>, now: Timestamp) {
        match days {
            Some(days) => {
                let from = self.until.unwrap_or(now).max(now);
                self.until = Some(from.checked_add(SignedDuration::from_hours(24 * days)).unwrap_or(from));
            }
            None => self.for_good += 1,
        }
    }

    pub fn take_away(&mut self, days: Option<i64>) {
        match days {
            Some(days) => self.until = self.until.map(|until| until - SignedDuration::from_hours(24 * days)),
            None => self.for_good = (self.for_good - 1).max(0),
        }
    }

    pub fn is_over(self, now: Timestamp) -> bool {
        self.for_good == 0 && self.until.is_none_or(|until| until <= now)
    }
}
