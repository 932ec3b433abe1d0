//! Numbers, short enough for a picture.

use crate::i18n::Locale;
use crate::say;

/// Formats a number as "1,550", or from ten million on with a unit, rounded towards zero: "12.3M".
pub fn amount(locale: &Locale, number: i64) -> String {
    format!("{}{}", if number < 0 { "−" } else { "" }, magnitude(locale, number))
}

/// Formats a gain or a loss with its sign: "+2" or "−2".
pub fn change(locale: &Locale, number: i64) -> String {
    format!("{}{}", if number < 0 { "−" } else { "+" }, magnitude(locale, number))
}

/// Formats a number as `amount` does, but without its sign.
pub fn magnitude(locale: &Locale, number: i64) -> String {
    let number = number.saturating_abs();
    let in_units = |unit: i64| match (number / unit, number / (unit / 10)) {
        (..100, tenths) => locale.fraction(tenths as f64 / 10.0),
        (whole, _) => locale.number(whole),
    };
    match number {
        ..10_000_000 => locale.number(number),
        10_000_000..1_000_000_000 => say!(locale, "number-millions", number = in_units(1_000_000)),
        1_000_000_000..1_000_000_000_000 => say!(locale, "number-billions", number = in_units(1_000_000_000)),
        _ => say!(locale, "number-trillions", number = in_units(1_000_000_000_000)),
    }
}
