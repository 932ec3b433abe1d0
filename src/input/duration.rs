//! Lengths of time, such as `90s`, `2h 30m` or `3 days`.

use jiff::{SignedDuration, Span, SpanRelativeTo};

use super::number::in_ascii;

const DAYS_A_MONTH: i32 = 30;
const DAYS_A_YEAR: i32 = 365;

/// Reads a duration. Returns `None` for a number with no unit, and for a duration that is not positive.
pub fn read(typed: &str) -> Option<SignedDuration> {
    let typed = in_ascii(typed).to_lowercase();
    let words = typed.split_whitespace().filter(|word| !matches!(*word, "in" | "and"));
    let words: Vec<&str> = words.map(|word| if matches!(word, "a" | "an") { "1" } else { word }).collect();
    let span: Span = words.join(" ").trim_end_matches('.').parse().ok()?;
    let days = i32::from(span.get_years()) * DAYS_A_YEAR + span.get_months() * DAYS_A_MONTH + span.get_days();
    let span = span.years(0).months(0).try_days(days).ok().filter(|_| span.is_positive())?;
    span.to_duration(SpanRelativeTo::days_are_24_hours()).ok().filter(SignedDuration::is_positive)
}
