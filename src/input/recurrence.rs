//! Reads times that repeat on several days, such as `weekdays 6pm`, or at an interval, such as `every 6h`.

use std::ops::RangeInclusive;

use jiff::civil::Weekday;
use jiff::{SignedDuration, ZonedDateTime};

use super::duration;
use super::moment::{self, BadMoment, Moment, Repeat};

const INTERVALS: RangeInclusive<SignedDuration> =
    SignedDuration::from_hours(1)..=SignedDuration::from_hours(28 * 24);
/// As in `1 hour and 30 minutes`.
const MAX_INTERVAL_WORDS: usize = 5;

type Reading = Result<(Moment, Option<Repeat>), BadMoment>;

/// Reads a time that may be on one day or on several, and how it repeats.
pub fn read(typed: &str, now: &ZonedDateTime, is_day_first: bool) -> Reading {
    let (days, time) = split_days(typed);
    if days.len() < 2 {
        return Ok((moment::read(typed, now, is_day_first)?, moment::repeat(typed)));
    }
    let on = |day: &Weekday| moment::read(&format!("{day:?} {time}"), now, is_day_first);
    let moments = days.iter().map(on).collect::<Result<Vec<_>, _>>()?;
    // A time after midnight falls on the next day, so the days come from the moments.
    let falls_on =
        |day| moments.iter().any(|it| it.wall_time.weekday().to_monday_zero_offset() as usize == day);
    let first = moments.iter().min_by_key(|moment| moment.at).ok_or(BadMoment::Unreadable)?;
    Ok((*first, Some(Repeat::OnDays(std::array::from_fn(falls_on)))))
}

/// The days of the week that a text names, and the rest of it.
fn split_days(typed: &str) -> (Vec<Weekday>, String) {
    let typed = typed.to_lowercase().replace([',', '&', '/', '+'], " ").replace('–', "-");
    let typed = [" to ", " through ", " - "].iter().fold(typed, |text, word| text.replace(word, "-"));
    let (mut days, mut rest) = (Vec::new(), Vec::new());
    for word in typed.split_whitespace().filter(|word| !matches!(*word, "and" | "from")) {
        match days_in(word) {
            Some((first, last)) => days.extend(first.cycle_forward().take(last.since(first) as usize + 1)),
            None => rest.push(word),
        }
    }
    (days, rest.join(" "))
}

/// The first and the last day of a word such as `fri`, `mon-thu` or `weekends`.
fn days_in(word: &str) -> Option<(Weekday, Weekday)> {
    let word = word.trim_end_matches('.');
    match word.trim_end_matches('s') {
        "weekday" | "workday" => Some((Weekday::Monday, Weekday::Friday)),
        "weekend" => Some((Weekday::Saturday, Weekday::Sunday)),
        _ => {
            let (first, last) = word.split_once('-').unwrap_or((word, word));
            moment::weekday(first).zip(moment::weekday(last))
        }
    }
}

/// Reads English words such as `every 6 hours`. Any further words say when it starts, and go to `read_start`.
/// With none, it starts after one interval.
pub fn interval(
    words: &[String],
    now: &ZonedDateTime,
    read_start: impl Fn(Vec<String>) -> Result<Moment, BadMoment>,
) -> Reading {
    let text = words.join(" ").replace(',', " ").replace("hourly", "every hour");
    let words: Vec<&str> = text.split_whitespace().collect();
    let every = words.iter().position(|word| matches!(*word, "every" | "each")).ok_or(BadMoment::Interval)?;
    let following = &words[every + 1..];
    let length = |count: usize| {
        let text = following.get(..count)?.join(" ");
        let length = duration::read(&text).or_else(|| duration::read(&format!("1 {text}")));
        Some((length.filter(|_| !text.contains(':'))?, count))
    };
    let (length, count) = (1..=MAX_INTERVAL_WORDS).rev().find_map(length).ok_or(BadMoment::Interval)?;
    if !INTERVALS.contains(&length) {
        return Err(BadMoment::Interval);
    }
    let length = SignedDuration::from_mins(length.as_mins());
    let rest = words[..every]
        .iter()
        .chain(&following[count..])
        .filter(|word| !matches!(**word, "from" | "starting"));
    let start: Vec<String> = rest.map(|word| (*word).to_owned()).collect();
    let first = match start.is_empty() {
        true => moment::read(&format!("in {}s", length.as_secs() - i64::from(now.second())), now, false)?,
        false => read_start(start)?,
    };
    Ok((first, Some(Repeat::Every(length))))
}
