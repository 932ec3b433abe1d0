//! The gift that each day brings.

use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::calendar::Day;

pub const COINS: i64 = 500;
pub const STREAK_STEP: i64 = 50;
pub const STREAK_TOP: i64 = 350;

/// The last gift that a member took.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Gift {
    pub streak: i64,
    pub taken: Timestamp,
    /// The day's number and end in the zone of that time.
    pub day: i64,
    pub until: Timestamp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooSoon {
    pub next: Timestamp,
}

impl Gift {
    pub fn coins(&self, base: i64) -> i64 {
        base + (STREAK_STEP * self.streak).min(STREAK_TOP)
    }

    /// The streak as it stands today: zero once a whole day has been missed.
    pub fn streak_on(&self, now: Timestamp, zone: &TimeZone) -> i64 {
        if Day::of(now, zone).number <= self.last_day(zone) + 1 { self.streak } else { 0 }
    }

    /// The day must be over both in the zone of the gift and in today's, so changing zones earns nothing.
    pub fn next(&self, zone: &TimeZone) -> Timestamp {
        let mut day = Day::of(self.taken, zone);
        while day.number < self.day {
            day = Day::of(day.end + SignedDuration::from_hours(1), zone);
        }
        day.end.max(self.until)
    }

    fn last_day(&self, zone: &TimeZone) -> i64 {
        self.day.max(Day::of(self.taken, zone).number)
    }
}

pub fn claim(last: Option<Gift>, now: Timestamp, zone: &TimeZone) -> Result<Gift, TooSoon> {
    if let Some(next) = last.map(|gift| gift.next(zone)).filter(|next| now < *next) {
        return Err(TooSoon { next });
    }
    let today = Day::of(now, zone);
    let streak = last.map_or(0, |gift| gift.streak_on(now, zone)) + 1;
    Ok(Gift { streak, taken: now, day: today.number, until: today.end })
}
