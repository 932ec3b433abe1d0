//! Numbers, short enough for a picture.

use crate::say;
use crate::words::Words;

/// "1,550", and from ten million on with a unit, rounded towards zero: "12.3M".
pub fn amount(words: &Words, number: i64) -> String {
    format!("{}{}", if number < 0 { "−" } else { "" }, magnitude(words, number))
}

/// "+2" or "−2".
pub fn change(words: &Words, number: i64) -> String {
    format!("{}{}", if number < 0 { "−" } else { "+" }, magnitude(words, number))
}

/// Without its sign.
pub fn magnitude(words: &Words, number: i64) -> String {
    let number = number.saturating_abs();
    let in_units = |unit: i64| match (number / unit, number / (unit / 10)) {
        (..100, tenths) => words.fraction(tenths as f64 / 10.0),
        (whole, _) => words.number(whole),
    };
    match number {
        ..10_000_000 => words.number(number),
        10_000_000..1_000_000_000 => say!(words, "number-millions", number = in_units(1_000_000)),
        1_000_000_000..1_000_000_000_000 => say!(words, "number-billions", number = in_units(1_000_000_000)),
        _ => say!(words, "number-trillions", number = in_units(1_000_000_000_000)),
    }
}
