//! When a game night is next due.

use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp, ToSpan};

use crate::input::moment::{Moment, Repeat};
use crate::rules::ids::{ChannelId, RewardId, RoleId};
use crate::rules::tags::Kind;

pub const MAX_NIGHTS: usize = 25;
pub const MAX_ADVANCE: SignedDuration = SignedDuration::from_hours(366 * 24);
/// How long a night waits for a stopped bot, or for whatever else is in its way.
pub const GRACE: SignedDuration = SignedDuration::from_mins(15);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Night {
    /// The night's number, from 1 within its server. It is never reused.
    pub number: i64,
    pub channel: ChannelId,
    pub parent_channel: ChannelId,
    pub kind: Kind,
    pub next: Moment,
    pub repeat: Option<Repeat>,
    /// How long the lobby stays open. None for the game's usual time.
    pub lobby_time: Option<SignedDuration>,
    pub ping: Option<RoleId>,
    pub reward: Option<RewardId>,
    pub coins: Option<i64>,
    pub theme: Option<String>,
    /// When the previous date was due, if it was skipped. A manager can skip one that is still to come.
    pub skipped: Option<Timestamp>,
}

impl Night {
    /// A repeating night's first date later than both `next` and `after`, at the same wall-clock time.
    pub fn following(&self, after: Timestamp, zone: &TimeZone) -> Option<Moment> {
        let (step, days) = match self.repeat? {
            Repeat::Daily => (1.day(), [true; 7]),
            Repeat::Weekly => (1.week(), [true; 7]),
            Repeat::OnDays(days) => (1.day(), days),
            Repeat::Every(interval) => (interval.as_mins().minutes(), [true; 7]),
        };
        let moment = |wall_time| Some(Moment { wall_time, at: zone.to_timestamp(wall_time).ok()? });
        let is_on = |moment: &Moment| days[moment.wall_time.weekday().to_monday_zero_offset() as usize];
        self.next
            .wall_time
            .series(step)
            .skip(1)
            .map_while(moment)
            .find(|moment| moment.at > after && is_on(moment))
    }

    /// A repeating night's next date in another time zone. None if the old or the new time has passed, so that no
    /// night is lost.
    pub fn moved_to(&self, zone: &TimeZone, now: Timestamp) -> Option<Moment> {
        let at = zone.to_timestamp(self.next.wall_time).ok()?;
        (self.repeat.is_some() && now < at.min(self.next.at)).then_some(Moment { at, ..self.next })
    }

    /// Whether this is a single night that was skipped. It stays listed for a while to say so.
    pub fn is_missed(&self) -> bool {
        self.skipped == Some(self.next.at)
    }
}
