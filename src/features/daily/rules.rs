//! When the daily gift can be taken, and what it brings.

use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};

use crate::rules::calendar::Day;
use crate::rules::gift::Gift;
use crate::rules::wallet::Item;

pub const STREAK_STEP: i64 = 50;
pub const MAX_STREAK_BONUS: i64 = 350;
/// Lives keep a streak through this many missed days at most, so that a long absence does not use them all up.
const MAX_DAYS_SAVED: i64 = 3;
/// What a streak brings on these days. They come again in each hundred days.
const PRESENTS: [(i64, Item, i64); 4] =
    [(14, Item::Lives, 1), (30, Item::Keys, 3), (60, Item::Shields, 10), (100, Item::Coins, 10_000)];
const PRESENTS_REPEAT_AFTER: i64 = 100;
/// A reminder comes at least this long before the day ends.
const TIME_TO_ANSWER: SignedDuration = SignedDuration::from_hours(2);
const DAY: SignedDuration = SignedDuration::from_hours(24);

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

/// How many lives keep a streak after missed days. None if the member has too few, or has been away too long.
pub fn lives_to_keep_streak(days_missed: i64, lives: i64) -> Option<i64> {
    (days_missed <= lives.min(MAX_DAYS_SAVED)).then_some(days_missed)
}

/// The first present from this day of a streak on: its day, and what it is.
pub fn next_present(streak: i64) -> (i64, Item, i64) {
    let past = (streak - 1).max(0) / PRESENTS_REPEAT_AFTER * PRESENTS_REPEAT_AFTER;
    let (day, item, count) =
        PRESENTS.into_iter().find(|(day, ..)| past + day >= streak).unwrap_or(PRESENTS[0]);
    (past + day, item, count)
}

/// When to remind a member next: at the time of day of their last gift, or a day from now if one is waiting already.
pub fn next_reminder(last: Option<Gift>, now: Timestamp, zone: &TimeZone) -> Timestamp {
    match last.map(|gift| (gift.taken, next_after(&gift, zone))) {
        Some((taken, next)) if now < next => {
            (taken + DAY).min(Day::of(next, zone).end - TIME_TO_ANSWER).max(next)
        }
        _ => (now + DAY).max(Day::of(now, zone).end),
    }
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
