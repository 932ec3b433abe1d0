//! Reads a future time as people type it: `20:00`, `friday 8pm`, `2027-01-08 20:00` or `in 2h`.

use jiff::civil::{Date, DateTime, Time, Weekday};
use jiff::fmt::strtime::BrokenDownTime;
use jiff::{SignedDuration, Timestamp, ToSpan, ZonedDateTime};

use super::duration;
use super::number::in_ascii;

const FILLERS: [&str; 10] = ["at", "on", "this", "next", "every", "each", "daily", "weekly", "the", "of"];
const OTHER_REPEATS: [&str; 5] = ["hourly", "biweekly", "fortnightly", "monthly", "yearly"];
const CLOCKS: [&str; 7] = ["%H:%M", "%H:%M:%S", "%H.%M", "%Hh%M", "%I%p", "%I:%M%p", "%I.%M%p"];
const DATES: [&str; 7] = ["%Y-%m-%d", "%Y/%m/%d", "%Y.%m.%d", "%d %B %Y", "%d %b %Y", "%B %d %Y", "%b %d %Y"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    /// The local time that was meant, even on a day when the zone's clock skips that time.
    pub wall_time: DateTime,
    pub at: Timestamp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum BadMoment {
    Unreadable,
    /// The time of day is missing, as in `friday`, or could be morning or evening, as in `friday 8`.
    NoTime,
    /// The order of day and month is unclear, as in `1/8`.
    AmbiguousDate,
    /// The text names a time zone, as in `8pm EST`. Times are read in the server's zone.
    NamesAZone,
    /// The text repeats in a way that can't be scheduled, as in `every 10 minutes` or `every month`.
    Interval,
    /// The text could be a time of day or a wait, as in `10 horas`.
    TimeOrWait,
    Past,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Repeat {
    Daily,
    Weekly,
    /// On several days of the week. Each is true or false, from Monday.
    OnDays([bool; 7]),
    Every(SignedDuration),
}

#[derive(Clone, Copy, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
enum PartOfDay {
    Morning,
    Afternoon,
    Evening,
    Night,
}

enum Days {
    Any,
    Every(Weekday),
    Only(Date),
}

/// Returns the first moment after `now` that fits the text. `is_day_first` settles a date such as `8/1`.
pub fn read(typed: &str, now: &ZonedDateTime, is_day_first: bool) -> Result<Moment, BadMoment> {
    let typed = in_ascii(typed.trim()).to_lowercase();
    if is_interval(&typed) {
        return Err(BadMoment::Interval);
    }
    let moment = match instant(&typed, now) {
        Some(at) => Moment { wall_time: now.time_zone().to_datetime(at), at },
        None => on_the_clock(&typed, now, is_day_first)?,
    };
    if moment.at > now.timestamp() { Ok(moment) } else { Err(BadMoment::Past) }
}

/// Reads how often a time such as `every friday 8pm` repeats.
pub fn repeat(typed: &str) -> Option<Repeat> {
    let typed = typed.to_lowercase();
    let has = |wanted: &dyn Fn(&str) -> bool| typed.split([' ', ',']).any(wanted);
    let is_weekly = has(&|word| word == "weekly" || (word.ends_with("days") && weekday(word).is_some()));
    let repeats = is_weekly || has(&|word| matches!(word, "every" | "each" | "daily"));
    repeats.then_some(if is_weekly || has(&|word| weekday(word).is_some()) {
        Repeat::Weekly
    } else {
        Repeat::Daily
    })
}

/// Whether a lower-case text repeats other than daily or weekly, such as `every 2 hours`, `every 30m`, `every month` or
/// `every other friday`.
pub fn is_interval(typed: &str) -> bool {
    let words: Vec<&str> = typed.split([' ', ',']).filter(|word| !word.is_empty()).collect();
    let is_unit = |word: &str| duration::read(&format!("1 {word}")).is_some();
    let mut from_every = words.iter().skip_while(|word| !matches!(**word, "every" | "each")).skip(1);
    let repeats_otherwise = match (from_every.next().copied(), from_every.next()) {
        (None | Some("day" | "days" | "week" | "weeks"), _) => false,
        (Some("other"), _) => true,
        (Some(_), Some(unit)) if is_unit(unit) => true,
        (Some(word), _) => is_unit(word) || (!word.contains(':') && duration::read(word).is_some()),
    };
    repeats_otherwise || words.iter().any(|word| OTHER_REPEATS.contains(word))
}

/// Reads a wait from now, a time with its own offset, or a Discord timestamp tag.
fn instant(typed: &str, now: &ZonedDateTime) -> Option<Timestamp> {
    if let Some(tag) = typed.strip_prefix("<t:") {
        return Timestamp::from_second(tag.split([':', '>']).next()?.parse().ok()?).ok();
    }
    // Without "in", 20h and 20:00:00 are times of day.
    let is_from_now = typed.starts_with("in ")
        || !(typed.contains(':') || hour_of_day(&typed.replace(" h", "h")).is_some());
    let from_now = duration::read(typed).filter(|_| is_from_now);
    from_now.and_then(|wait| now.timestamp().checked_add(wait).ok()).or_else(|| typed.parse().ok())
}

fn on_the_clock(typed: &str, now: &ZonedDateTime, is_day_first: bool) -> Result<Moment, BadMoment> {
    let mut words = words(&typed.replace("tonight", "today night"));
    let part = words.iter().find_map(|word| part_of_day(word));
    words.retain(|word| part_of_day(word).is_none());
    let found = words.iter().enumerate().rev().find_map(|(index, word)| Some((index, time(word)?)));
    let Some((index, time)) = found else {
        words.retain(|word| word.parse::<u8>().is_err());
        return Err(days(&words, now.date(), is_day_first).err().unwrap_or(BadMoment::NoTime));
    };
    if words.get(index + 1).is_some_and(|word| is_zone(word)) {
        return Err(BadMoment::NamesAZone);
    }
    let said = words.remove(index);
    let hours_later = hours_later(&said, time, part)?;
    let is_after_midnight = i64::from(time.hour()) + hours_later >= 24;
    let skips_today = typed.contains("next ");
    let on = |date: Date| {
        let wall_time = date.to_datetime(time).checked_add(hours_later.hours()).ok()?;
        Some(Moment { wall_time, at: now.time_zone().to_timestamp(wall_time).ok()? })
    };
    let ahead = |date| on(date).filter(|it| it.at > now.timestamp());
    let today = now.date();
    // The search starts yesterday, because last night may not be over yet.
    let mut dates = today.saturating_sub(1.day()).series(1.day()).take(9);
    match days(&words, today, is_day_first)? {
        Days::Any => dates.find_map(ahead),
        Days::Every(weekday) => {
            dates.filter(|date| date.weekday() == weekday && (*date > today || !skips_today)).find_map(ahead)
        }
        // `every 8 january` is once a year.
        Days::Only(_) if typed.contains("every") && repeat(typed) == Some(Repeat::Daily) => {
            return Err(BadMoment::Interval);
        }
        Days::Only(date) if date == today && is_after_midnight => dates.find_map(ahead),
        Days::Only(date) => on(date),
    }
    .ok_or(BadMoment::Unreadable)
}

fn part_of_day(word: &str) -> Option<PartOfDay> {
    word.trim_end_matches('s').parse().ok()
}

/// The hours that a word such as `night` or `evening` adds to a time. A day's night goes on into the next day.
fn hours_later(said: &str, time: Time, part: Option<PartOfDay>) -> Result<i64, BadMoment> {
    use PartOfDay::{Afternoon, Evening, Night};
    let has_am_or_pm = said.ends_with("am") || said.ends_with("pm") || matches!(said, "noon" | "midday");
    Ok(match (part, time.hour()) {
        _ if said == "midnight" => 24,
        (Some(Evening | Night), 0..=3) => 24,
        (Some(Night), 4..=5) if has_am_or_pm => 24,
        _ if has_am_or_pm => 0,
        (Some(Night), 4..=5) => return Err(BadMoment::NoTime),
        (Some(Evening | Night), 4..=12) | (Some(Afternoon), 1..=11) => 12,
        _ => 0,
    })
}

/// Splits a text into words.
/// It drops fillers, writes `8 p.m.` as `8pm` and `8th` as `8`, and separates an ISO time from its date.
fn words(typed: &str) -> Vec<String> {
    let typed =
        typed.replace("a.m.", "am").replace("p.m.", "pm").replace("sept ", "sep ").replace([',', '@'], " ");
    let mut words: Vec<String> = Vec::new();
    for word in typed.split_whitespace().map(|word| word.trim_end_matches('.')) {
        let day =
            ["st", "nd", "rd", "th"].iter().find_map(|suffix| word.strip_suffix(suffix)?.parse::<u8>().ok());
        match (words.last_mut(), day, word.split_once('t').filter(|(date, _)| date.parse::<Date>().is_ok())) {
            (Some(hour), ..) if matches!(word, "am" | "pm") => *hour += word,
            (_, Some(day), _) => words.push(day.to_string()),
            (.., Some((date, time))) => words.extend([date.to_owned(), time.to_owned()]),
            _ => words.extend((!FILLERS.contains(&word)).then(|| word.to_owned())),
        }
    }
    words
}

fn is_zone(word: &str) -> bool {
    let is_abbreviation =
        word.len() <= 4 && word.ends_with('t') && word != "sat" && word != "oct" && word != "sept";
    is_abbreviation || word.starts_with("utc") || word.starts_with("gmt")
}

fn time(word: &str) -> Option<Time> {
    match word {
        "noon" | "midday" => Time::new(12, 0, 0, 0).ok(),
        "midnight" => Some(Time::midnight()),
        _ => hour_of_day(word).or_else(|| CLOCKS.iter().find_map(|clock| Time::strptime(clock, word).ok())),
    }
}

/// Reads `13h` to `23h` as a time of day, as much of the world writes it. A smaller figure is more likely a wait.
fn hour_of_day(word: &str) -> Option<Time> {
    Time::strptime("%Hh", word).ok().filter(|time| time.hour() > 12)
}

fn days(words: &[String], today: Date, is_day_first: bool) -> Result<Days, BadMoment> {
    let text = words.join(" ");
    let date = |text: &str| DATES.iter().find_map(|format| Date::strptime(format, text).ok());
    let yearless = |year: i16| date(&format!("{text} {year}")).filter(|date| *date >= today);
    match (&*text, words.split_first().and_then(|(first, rest)| Some((weekday(first)?, rest)))) {
        ("" | "day", _) => Ok(Days::Any),
        ("today", _) => Ok(Days::Only(today)),
        ("tomorrow", _) => today.tomorrow().map(Days::Only).or(Err(BadMoment::Unreadable)),
        (_, Some((weekday, []))) => Ok(Days::Every(weekday)),
        (_, Some((weekday, rest))) => match days(rest, today, is_day_first)? {
            Days::Only(date) if date.weekday() == weekday => Ok(Days::Only(date)),
            _ => Err(BadMoment::Unreadable),
        },
        _ => match date(&text)
            .filter(|date| date.year() >= 1_000)
            .or_else(|| (today.year()..today.year() + 2).find_map(yearless))
        {
            Some(date) => Ok(Days::Only(date)),
            None => in_figures(&text, today, is_day_first).map(Days::Only),
        },
    }
}

pub fn is_month(word: &str) -> bool {
    ["%B", "%b"].iter().any(|format| BrokenDownTime::parse(format, word).is_ok())
}

pub fn weekday(word: &str) -> Option<Weekday> {
    let short = word.get(..3)?;
    let weekday = BrokenDownTime::parse("%a", short).ok()?.weekday()?;
    format!("{weekday:?}s").to_lowercase().starts_with(word).then_some(weekday)
}

/// Reads a date such as `25/12` or `12/25/2027`. If both orders of day and month fit, it needs `is_day_first`.
fn in_figures(text: &str, today: Date, is_day_first: bool) -> Result<Date, BadMoment> {
    let figures: Option<Vec<i16>> = text.split(['/', '.', '-']).map(|figure| figure.parse().ok()).collect();
    let (first, second, years) = match figures.as_deref() {
        Some(&[first, second]) => (first, second, vec![today.year(), today.year() + 1]),
        Some(&[first, second, year]) => (first, second, vec![if year < 100 { year + 2_000 } else { year }]),
        _ => return Err(BadMoment::Unreadable),
    };
    let date = |month: i16, day: i16| {
        let dates = years
            .iter()
            .filter_map(|&year| Date::new(year, month.try_into().ok()?, day.try_into().ok()?).ok());
        dates.min_by_key(|date| *date < today)
    };
    match (date(first, second), date(second, first)) {
        (Some(one), Some(other)) if one != other && !is_day_first => Err(BadMoment::AmbiguousDate),
        (month_first, day_first) => day_first.or(month_first).ok_or(BadMoment::Unreadable),
    }
}
