//! What managers decide for a server.

use jiff::SignedDuration;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use super::gift;
use super::ids::{ChannelId, RoleId};
use super::name::Name;
use super::range::Range;

pub const TURN_SECONDS: Range = Range::new(10, 86_400);
pub const GIFT_COINS: Range = Range::new(0, 1_000_000);
pub const DAILY_LIMIT: Range = Range::new(0, 1_000_000_000);
pub const NEWCOMER_DAYS: Range = Range::new(0, 365);
pub const MOST_CHANNELS: usize = 25;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub manager_role: Option<RoleId>,
    pub zone: TimeZone,
    pub turn: SignedDuration,
    pub pictures: bool,
    pub season: i64,
    /// A folder of `locales/`. None until the server's first use.
    pub language: Option<String>,
    pub policy: Policy,
}

/// Stored as one JSON value. A limit of 0 is off.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Policy {
    pub is_set_up: bool,
    /// Where games may be played. With none, anywhere.
    pub channels: Vec<ChannelId>,
    pub log_channel: Option<ChannelId>,
    pub currency: Option<Currency>,
    /// The daily gift's coins, before the streak's.
    pub gift: i64,
    /// What a member may pay others in a day.
    pub transfer_limit: i64,
    /// What a member may win from others in a day.
    pub winnings_limit: i64,
    pub newcomer_days: i64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Currency {
    pub name: Name,
    pub emoji: Option<String>,
}

impl Policy {
    pub fn is_open(&self, home: ChannelId) -> bool {
        self.channels.is_empty() || self.channels.contains(&home)
    }
}

impl Default for Policy {
    fn default() -> Self {
        Self {
            is_set_up: false,
            channels: Vec::new(),
            log_channel: None,
            currency: None,
            gift: gift::COINS,
            transfer_limit: 0,
            winnings_limit: 0,
            newcomer_days: 0,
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
        }
    }
}
