//! When the daily gift can be taken, and what it brings.

use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};

use crate::rules::calendar::Day;
use crate::rules::gift::Gift;

pub const STREAK_STEP: i64 = 50;
pub const MAX_STREAK_BONUS: i64 = 350;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooSoon {
    pub next: Timestamp,
}

pub fn claim(last: Option<Gift>, now: Timestamp, zone: &TimeZone) -> Result<Gift, TooSoon> {
    if let Some(next) = last.map(|gift| next_after(&gift, zone)).filter(|next| now < *next) {
        return Err(TooSoon { next });
    }
    let today = Day::of(now, zone);
    let streak = last.map_or(0, |gift| gift.streak_on(now, zone)) + 1;
    Ok(Gift { streak, taken: now, day: today.number, until: today.end })
}

pub fn streak_bonus(streak: i64) -> i64 {
    (STREAK_STEP * streak).min(MAX_STREAK_BONUS)
}

/// When the next gift is due. The day must be over both in the last gift's time zone and in the current one,
/// so changing zones earns nothing.
fn next_after(gift: &Gift, zone: &TimeZone) -> Timestamp {
    let mut day = Day::of(gift.taken, zone);
    while day.number < gift.day {
        day = Day::of(day.end + SignedDuration::from_hours(1), zone);
    }
    day.end.max(gift.until)
}
