//! The Districts' names and emoji.

use crate::games::candy::rules::royale::{District, MAX_DISTRICTS};
use crate::i18n::{Locale, LocalisedText};
use crate::localised;

const EMOJI: [&str; MAX_DISTRICTS] = ["🍭", "🍫", "🍩", "🍪", "🧁", "🍦", "🍯", "🍿", "🍒", "🍋", "🥨", "🍡"];

pub fn emoji(district: District) -> &'static str {
    EMOJI[district % MAX_DISTRICTS]
}

/// A District's name, such as "District 3, Doughnut Docks".
pub fn name(district: District) -> LocalisedText {
    localised!("royale-district", number = district + 1)
}

pub fn in_full(locale: &Locale, district: District) -> String {
    format!("{} {}", emoji(district), locale.say(&name(district)))
}

/// The file in `art/` that has a District's emblem.
pub fn emblem(district: District) -> String {
    format!("districts/{}", district % MAX_DISTRICTS + 1)
}
