//! What managers put up to be bought or won.

use jiff::{SignedDuration, Timestamp};
use strum::{Display, EnumString};

use crate::input::name::Name;
use crate::rules::ids::{AwardId, MemberKey, RewardId, RoleId};
use crate::rules::range::Range;
use crate::rules::reward::RewardLabel;
use crate::rules::tags::Reason;

pub const PAID_FOR_REWARD: Reason = Reason::new("reward");
pub const REWARD_REFUNDED: Reason = Reason::new("reward-refund");
pub const MAX_REWARDS: usize = 100;
pub const DAYS: Range = Range::new(1, 3_650);
pub const REWARD_PRICE: Range = Range::new(1, 1_000_000_000);
pub const STOCK: Range = Range::new(0, 1_000_000);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reward {
    pub id: RewardId,
    pub name: Name,
    /// The role that the reward gives. None for a claim that a manager hands over.
    pub role: Option<RoleId>,
    /// How many days the role lasts. None if it is permanent.
    pub days: Option<i64>,
    /// The price in the shop. None if the reward can only be won.
    pub price: Option<i64>,
    /// How many are left. None for no limit.
    pub stock: Option<i64>,
}

/// One unit of a reward that has left the stock, with the role and the duration that the reward had then.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Award {
    pub id: AwardId,
    pub reward: RewardLabel,
    pub state: AwardState,
    pub member: Option<MemberKey>,
    pub role: Option<RoleId>,
    /// How long the role lasts. None if it is permanent.
    pub lasts: Option<SignedDuration>,
    /// When the role ends. Its time starts once it has been given and any earlier award of it has ended.
    pub until: Option<Timestamp>,
    pub paid: i64,
    pub at: Timestamp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum AwardState {
    /// Reserved by a game that has no winner yet.
    Held,
    /// Its role has yet to reach the member.
    Giving,
    Given,
    /// A claim that a manager has yet to hand over.
    Owed,
    Handed,
    /// Its member was forgotten or had the role already, so it brings them nothing. A reroll can still move it.
    Lapsed,
}

/// A record that the bot has given a role to a member, or is about to, and so may take it back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Holding {
    pub role: RoleId,
    /// False until Discord has confirmed that the role was given.
    pub is_given: bool,
    /// When to try again after Discord refused to restore or take the role, so that it isn't asked at every command.
    pub retry_at: Option<Timestamp>,
}

/// How long a member should have a role. The variants are ordered from shortest to longest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Entitlement {
    None,
    Until(Timestamp),
    ForGood,
}

impl Reward {
    pub fn label(&self) -> RewardLabel {
        RewardLabel { id: self.id, name: self.name.clone() }
    }

    pub fn is_sold_out(&self) -> bool {
        self.stock == Some(0)
    }
}

impl Award {
    /// Whether a reroll can give it to another member.
    pub fn can_move(&self, now: Timestamp) -> bool {
        self.state != AwardState::Handed && self.time_left(now).is_none_or(|left| left.as_secs() > 0)
    }

    /// How much of the award's time is unused. None if it is permanent.
    pub fn time_left(&self, now: Timestamp) -> Option<SignedDuration> {
        let lasts = self.lasts?;
        Some(self.until.map_or(lasts, |until| until.duration_since(now).clamp(SignedDuration::ZERO, lasts)))
    }
}

impl Entitlement {
    /// The entitlement from a member's awards of one role. Awards that have yet to be given don't count.
    pub fn of(awards: &[Award], now: Timestamp) -> Self {
        let given = awards.iter().filter(|award| award.state == AwardState::Given);
        let of_one = |award: &Award| match award.until {
            Some(until) if until <= now => Self::None,
            Some(until) => Self::Until(until),
            None => Self::ForGood,
        };
        given.map(of_one).max().unwrap_or(Self::None)
    }
}

/// Marks a member's waiting awards of one role as given, each with its time after those before it. Returns them.
pub fn start_waiting_awards(awards: Vec<Award>, now: Timestamp) -> Vec<Award> {
    let mut end = awards.iter().filter_map(|award| award.until).fold(now, Timestamp::max);
    let start = |award: Award| {
        end = end.checked_add(award.lasts.unwrap_or_default()).unwrap_or(end);
        Award { state: AwardState::Given, until: award.lasts.map(|_| end), ..award }
    };
    awards.into_iter().filter(|award| award.state == AwardState::Giving).map(start).collect()
}
