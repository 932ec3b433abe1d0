//! Reads amounts, durations and future times in each language that a member may be typing.

use jiff::{SignedDuration, ZonedDateTime};

use super::moment::{self, BadMoment, Moment, Repeat};
use super::vocabulary::{BareHours, Vocabulary};
use super::{duration, recurrence};

/// The vocabularies to try: the member's language, then the server's. English is understood as well.
#[derive(Clone, Copy)]
pub struct Dialects<'a>(pub [&'a Vocabulary; 2]);

impl Dialects<'_> {
    pub fn amount(self, typed: &str) -> Option<i64> {
        self.0.iter().find_map(|vocabulary| vocabulary.amount(typed))
    }

    pub fn duration(self, typed: &str) -> Option<SignedDuration> {
        duration::read(typed)
            .or_else(|| self.0.iter().find_map(|it| duration::read(&as_a_wait(it.in_english(typed)))))
    }

    /// Reads a future time, and how it repeats.
    pub fn moment(self, typed: &str, now: &ZonedDateTime) -> Result<(Moment, Option<Repeat>), BadMoment> {
        let translations = self.0.map(|vocabulary| vocabulary.in_english(typed));
        // Only the member's own language can say which of two figures is the day.
        let is_day_first = self.0[0].puts_day_first;
        let intervals =
            translations.iter().filter(|words| moment::is_interval(&words.join(" "))).map(|words| {
                recurrence::interval(words, now, |start| moment::read(&as_a_moment(start), now, is_day_first))
            });
        if let Some(reading) = intervals.reduce(Result::or) {
            return reading;
        }
        let typed = &*self.bare_hours(typed)?.unwrap_or_else(|| typed.to_owned());
        let [own, servers] = translations.map(as_a_moment);
        let read = |text: &str| recurrence::read(text, now, is_day_first);
        let [english, own, servers] = [typed, &own, &servers].map(read);
        let telling = [own, english, servers].into_iter().find(|it| *it != Err(BadMoment::Unreadable));
        english.or(own).or(servers).or(telling.unwrap_or(own))
    }

    /// Returns a text such as `10h` as a time of day, if it is one. It is a wait in English and a time in French.
    fn bare_hours(self, typed: &str) -> Result<Option<String>, BadMoment> {
        if typed.to_lowercase().contains("hour") {
            return Ok(None);
        }
        let reading = |vocabulary: &Vocabulary| {
            let words = vocabulary.in_english(typed);
            let (hour, minute) = match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
                [hour, "hours"] => (hour.parse::<u8>().ok()?, None),
                [hour, "hours", minute, "minutes"] => (hour.parse().ok()?, Some(minute.parse::<u8>().ok()?)),
                _ => return None,
            };
            (hour < 24 && vocabulary.bare_hours != BareHours::Wait).then_some((hour, minute))
        };
        match self.0.map(reading) {
            [None, None] => Ok(None),
            [Some((hour, None)), _] if self.0[0].bare_hours == BareHours::Time => {
                Ok(Some(format!("{hour}:00")))
            }
            [Some((hour @ 13.., None)), _] | [_, Some((hour @ 13.., None))] => Ok(Some(format!("{hour}:00"))),
            [Some((hour @ 13.., Some(minute))), _] => Ok(Some(format!("{hour}:{minute:02}"))),
            _ => Err(BadMoment::TimeOrWait),
        }
    }

    /// Whether `word` means `conjunction` in one of the languages. A capital letter alone is a name, as in `X, Y`.
    pub fn means(self, word: &str, conjunction: &str) -> bool {
        let word = if word == "&" { "and" } else { word };
        let is_initial = word.parse().is_ok_and(char::is_uppercase);
        let is_translation = |vocabulary: &&Vocabulary| vocabulary.meaning(word) == Some(conjunction);
        !is_initial && (word.eq_ignore_ascii_case(conjunction) || self.0.iter().any(is_translation))
    }
}

fn is_number(word: &str) -> bool {
    word.parse::<u32>().is_ok()
}

/// Rewrites translated words as an English duration. A bare unit means one of it, and `1 h 30` ends in minutes.
fn as_a_wait(mut words: Vec<String>) -> String {
    words.retain(|word| !matches!(&**word, "in" | "at" | "and" | "one"));
    let is_unit = |word: &str| matches!(word, "seconds" | "minutes" | "hours" | "days" | "weeks" | "months");
    if words.first().is_some_and(|word| is_unit(word)) {
        words.insert(0, "1".into());
    }
    if matches!(&words[..], [.., unit, last] if unit == "hours" && is_number(last)) {
        words.push("minutes".into());
    }
    words.join(" ")
}

fn as_a_moment(words: Vec<String>) -> String {
    let wait = as_a_wait(words.clone());
    let is_wait = match &words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["at", ..] => false,
        // As in English, 2h is a wait, and 20h and 8h30 are times of day.
        [hour, "hours"] if let Ok(hour) = hour.parse::<u32>() => !(13..24).contains(&hour),
        [hour, "hours", _] if is_number(hour) => false,
        _ => !wait.contains(':'),
    };
    if is_wait && duration::read(&wait).is_some() { format!("in {wait}") } else { on_the_clock(&words) }
}

/// Rewrites the time in words such as `friday 20 oclock 30` or `pm at 8` as one word: `20:30`, `8:00pm`.
fn on_the_clock(words: &[String]) -> String {
    let mut words: Vec<&str> = words.iter().map(String::as_str).collect();
    // After the hour, "night" stands for am or pm. Before it, or with "today", it names a night, as in English.
    let mut before_hour = words.iter().take_while(|word| !word.starts_with(|c: char| c.is_ascii_digit()));
    let names_a_night = words.contains(&"today") || before_hour.any(|word| *word == "night");
    let part = words.iter().copied().find(|&word| word == "evening" || (word == "night" && names_a_night));
    let half = words
        .iter()
        .copied()
        .find(|&word| matches!(word, "am" | "pm") || (word == "night" && !names_a_night));
    words.retain(|word| !matches!(*word, "am" | "pm" | "evening" | "night" | "and" | "days"));
    let clock = |hour: &str, minute: &str| match (hour.parse(), half) {
        (Ok(12), Some("night")) if minute == "00" => "midnight".to_owned(),
        (Ok(1..=5 | 12), Some("night")) => format!("{hour}:{minute}am"),
        (Ok(6..=11), Some("night")) => format!("{hour}:{minute}pm"),
        (Ok(1..=12), Some(half)) => format!("{hour}:{minute}{half}"),
        _ => format!("{hour}:{minute}"),
    };
    let has_a_half = half.or(part).is_some() || words.contains(&"tonight");
    // "At 8" could be morning or evening.
    let is_sure = |hour: &str| hour.parse().is_ok_and(|hour: u32| has_a_half || (13..24).contains(&hour));
    let mut written = Vec::from_iter(part.map(str::to_owned));
    let mut rest = &words[..];
    loop {
        let (word, tail) = match rest {
            [] => return written.join(" "),
            [hour, "hours" | "oclock", minute, tail @ ..] if is_number(hour) && is_minute(minute, tail) => {
                (clock(hour, minute), tail.strip_prefix(&["minutes"]).unwrap_or(tail))
            }
            [time, "hours" | "oclock", tail @ ..] => {
                let (hour, minute) = time.split_once([':', '.']).unwrap_or((time, "00"));
                (clock(hour, minute), tail)
            }
            [time, tail @ ..] if let Some((hour, minute)) = time.split_once(':') => {
                (clock(hour, minute), tail)
            }
            ["at", hour, tail @ ..] if is_sure(hour) && !is_unit_or_month(tail) => (clock(hour, "00"), tail),
            [hour] if has_a_half && is_sure(hour) => (clock(hour, "00"), &[][..]),
            ["weeks", tail @ ..] if written.last().is_some_and(|word| word == "every") => {
                ("weekly".to_owned(), tail)
            }
            ["one", tail @ ..] => ("1".to_owned(), tail),
            [word, tail @ ..] => ((*word).to_owned(), tail),
        };
        written.push(word);
        rest = tail;
    }
}

/// Whether a number after the hour is its minutes, and not the day of a date as in `20 oclock 8 january`.
fn is_minute(word: &str, following: &[&str]) -> bool {
    is_number(word) && !following.first().is_some_and(|word| moment::is_month(word))
}

fn is_unit_or_month(following: &[&str]) -> bool {
    following.first().is_some_and(|word| matches!(*word, "hours" | "oclock") || moment::is_month(word))
}
