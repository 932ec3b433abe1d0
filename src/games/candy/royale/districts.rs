//! What the Districts are called.

use crate::games::candy::rules::royale::{District, MOST_DISTRICTS};
use crate::phrase;
use crate::words::{Phrase, Words};

const EMOJI: [&str; MOST_DISTRICTS] =
    ["🍭", "🍫", "🍩", "🍪", "🧁", "🍦", "🍯", "🍿", "🍒", "🍋", "🥨", "🍡"];

pub fn emoji(district: District) -> &'static str {
    EMOJI[district % MOST_DISTRICTS]
}

/// As in "District 3, Doughnut Docks".
pub fn name(district: District) -> Phrase {
    phrase!("royale-district", number = district + 1)
}

pub fn in_full(words: &Words, district: District) -> String {
    format!("{} {}", emoji(district), words.say(&name(district)))
}
