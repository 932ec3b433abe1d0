//! Calendar days in a server's time zone.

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
