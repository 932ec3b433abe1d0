//! When a game night is next due.

use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp, ToSpan};
use strum::{Display, EnumIter, EnumString};

use crate::rules::ids::{ChannelId, RoleId};
use crate::rules::tags::Kind;
use crate::rules::typed::moment::Moment;

pub const MOST_NIGHTS: usize = 25;
pub const FURTHEST: SignedDuration = SignedDuration::from_hours(366 * 24);
/// How long a night waits for a busy channel or a stopped bot.
pub const GRACE: SignedDuration = SignedDuration::from_mins(15);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, EnumIter)]
#[strum(serialize_all = "lowercase")]
pub enum Repeat {
    Daily,
    Weekly,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Night {
    /// From 1 within its server, and never used again.
    pub number: i64,
    pub channel: ChannelId,
    pub home: ChannelId,
    pub kind: Kind,
    pub next: Moment,
    pub repeat: Option<Repeat>,
    /// Where it is not the game's usual one.
    pub lobby_time: Option<SignedDuration>,
    pub ping: Option<RoleId>,
    /// When the last one was due, if it was skipped.
    pub skipped: Option<Timestamp>,
}

impl Repeat {
    /// The first time on from `from`, itself included, that is after `after`. It keeps to the wall clock.
    pub fn first_after(self, from: DateTime, after: Timestamp, zone: &TimeZone) -> Option<Moment> {
        let days = if self == Self::Daily { 1 } else { 7 };
        let moment = |wall_time| Some(Moment { wall_time, at: zone.to_timestamp(wall_time).ok()? });
        from.series(days.days()).map_while(moment).find(|moment| moment.at > after)
    }
}
