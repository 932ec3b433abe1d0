//! The record of a member's last daily gift. It is kept on their account, so that `/daily` reads and writes one row.

use jiff::Timestamp;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use super::calendar::Day;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Gift {
    pub streak: i64,
    pub taken: Timestamp,
    /// The number of the day on which it was taken, in the server's time zone at that time.
    pub day: i64,
    /// The end of the day on which it was taken.
    pub until: Timestamp,
}

impl Gift {
    /// The streak as it stands today. It is zero once a whole day has been missed.
    pub fn streak_on(&self, now: Timestamp, zone: &TimeZone) -> i64 {
        if self.days_missed(now, zone) == 0 { self.streak } else { 0 }
    }

    /// How many whole days have passed without a gift.
    pub fn days_missed(&self, now: Timestamp, zone: &TimeZone) -> i64 {
        let last_day = self.day.max(Day::of(self.taken, zone).number);
        (Day::of(now, zone).number - last_day - 1).max(0)
    }
}
