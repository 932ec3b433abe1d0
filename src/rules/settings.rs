//! What managers decide for a server.

use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::calendar::{Day, Week};
use super::ids::{ChannelId, RoleId};
use super::range::Range;
use super::stakes::STAKE;
use super::tags::FeatureId;
use crate::input::name::Name;

pub const TURN_SECONDS: Range = Range::new(10, 86_400);
pub const GIFT_COINS: Range = Range::new(0, 1_000_000);
pub const DAILY_LIMIT: Range = Range::new(0, 1_000_000_000);
pub const NEWCOMER_DAYS: Range = Range::new(0, 365);
pub const MAX_STAKE: Range = Range::new(0, STAKE.max);
pub const MAX_CHANNELS: usize = 25;
pub const DEFAULT_GIFT: i64 = 500;
pub const DEFAULT_NEWCOMER_DAYS: i64 = 7;
pub const DEFAULT_MAX_STAKE: i64 = 1_000;
/// Unless a manager has set a limit on winnings, it is this many of the highest stakes.
const STAKES_WON_A_DAY: i64 = 3;
/// The dates of two time zones are never further apart.
const MAX_DAYS_APART: i64 = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub manager_role: Option<RoleId>,
    pub zone: TimeZone,
    pub turn: SignedDuration,
    pub pictures: bool,
    pub season: i64,
    /// The server's language, as a folder of `locales/`. None until the server's first use.
    pub language: Option<String>,
    pub policy: Policy,
    pub is_resetting: bool,
    /// The day that the server had reached when its zone last changed.
    pub min_day: i64,
}

impl Settings {
    /// The server's day. A change of zone can make it longer, but never brings back an earlier one.
    pub fn today(&self, now: Timestamp) -> Day {
        let mut day = Day::of(now, &self.zone);
        let number = self.min_day.min(day.number + MAX_DAYS_APART);
        while day.number < number {
            day = Day { start: day.start, ..Day::of(day.end, &self.zone) };
        }
        day
    }

    pub fn this_week(&self, now: Timestamp) -> Week {
        Week::of(self.today(now), &self.zone)
    }

    pub fn change_zone(&mut self, zone: TimeZone, now: Timestamp) {
        self.min_day = self.today(now).number;
        self.zone = zone;
    }
}

/// A server's limits and switches, stored as one JSON value. A limit of 0 is off.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Policy {
    pub is_set_up: bool,
    /// The channels in which games may be played. Empty means all.
    pub channels: Vec<ChannelId>,
    pub log_channel: Option<ChannelId>,
    /// Whether each week's statistics are posted to the log channel.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub has_digest: bool,
    pub currency: Option<Currency>,
    /// The daily gift's coins, before the streak's.
    pub gift: i64,
    /// What each of these roles adds to the daily gift.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub role_income: Vec<(RoleId, i64)>,
    /// The highest stake or bet, where 0 allows none. None until a manager sets it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max_stake: Option<i64>,
    /// What a member may pay others in a day.
    pub transfer_limit: i64,
    /// What a member may win from others in a day. None until a manager sets it.
    pub winnings_limit: Option<i64>,
    /// For how many days a new member is on probation. None until a manager sets it.
    pub newcomer_days: Option<i64>,
    /// The games and features that are switched off for the whole server.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub features_off: Vec<FeatureId>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Currency {
    pub name: Name,
    pub emoji: Option<String>,
}

impl Policy {
    pub fn winnings_limit(&self) -> i64 {
        self.winnings_limit.unwrap_or(self.default_winnings_limit())
    }

    pub fn default_winnings_limit(&self) -> i64 {
        // A server without stakes still needs a limit for payments, and 0 would switch it off.
        STAKES_WON_A_DAY * self.max_stake.filter(|stake| *stake > 0).unwrap_or(DEFAULT_MAX_STAKE)
    }

    pub fn max_stake(&self) -> i64 {
        self.max_stake.unwrap_or(DEFAULT_MAX_STAKE)
    }

    pub fn newcomer_days(&self) -> i64 {
        self.newcomer_days.unwrap_or(DEFAULT_NEWCOMER_DAYS)
    }

    pub fn is_on(&self, feature: &FeatureId) -> bool {
        !self.features_off.contains(feature)
    }

    pub fn is_open(&self, parent_channel: ChannelId) -> bool {
        self.channels.is_empty() || self.channels.contains(&parent_channel)
    }
}

impl Default for Policy {
    fn default() -> Self {
        Self {
            is_set_up: false,
            channels: Vec::new(),
            log_channel: None,
            currency: None,
            gift: DEFAULT_GIFT,
            role_income: Vec::new(),
            max_stake: None,
            has_digest: false,
            transfer_limit: 0,
            winnings_limit: None,
            newcomer_days: None,
            features_off: Vec::new(),
        }
    }
}

impl Default for Settings {
    fn default() -> Self {
        let turn = SignedDuration::from_secs(60);
        Self {
            manager_role: None,
            zone: TimeZone::UTC,
            turn,
            pictures: true,
            season: 1,
            language: None,
            policy: Policy::default(),
            is_resetting: false,
            min_day: 0,
        }
    }
}
