//! Calendar days and weeks in a server's time zone.

use jiff::Timestamp;
use jiff::civil::{Date, date};
use jiff::tz::TimeZone;

const FIRST_DAY: Date = date(1970, 1, 1);

/// The calendar day that holds a moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Day {
    pub number: i64,
    pub start: Timestamp,
    pub end: Timestamp,
}

impl Day {
    /// The calendar day in a zone. To number a server's days use `Settings::today`, which never goes back a day.
    pub fn of(moment: Timestamp, zone: &TimeZone) -> Self {
        let today = zone.to_datetime(moment).date();
        let start_of = |day: Date| zone.to_timestamp(day.at(0, 0, 0, 0));
        Self {
            number: today.duration_since(FIRST_DAY).as_hours() / 24,
            start: start_of(today).unwrap_or(moment),
            end: today.tomorrow().and_then(start_of).unwrap_or(Timestamp::MAX),
        }
    }
}

/// Seven days from a Monday.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Week {
    pub number: i64,
    pub end: Timestamp,
    /// How many of its days are over, from 0 to 6.
    pub days_gone: i64,
}

impl Week {
    pub fn of(today: Day, zone: &TimeZone) -> Self {
        // Day 0 was a Thursday.
        let days_gone = (today.number + 3).rem_euclid(7);
        let end = (days_gone..6).fold(today.end, |midnight, _| Day::of(midnight, zone).end);
        Self { number: (today.number + 3).div_euclid(7), end, days_gone }
    }
}
