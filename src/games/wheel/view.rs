//! What the wheel's messages share.

use super::rules::{GENEROUS_SPINS, MOST_SECTORS, Wheel, WheelError};
use crate::chat::text::lines;
use crate::hall::balances::{coins, emoji};
use crate::hall::controls::Shortcut;
use crate::rules::sector::Sector;
use crate::words::{Phrase, Words};
use crate::{phrase, say};

pub fn spin_shortcut() -> Shortcut {
    Shortcut::new("wheel spin", "🎡", phrase!("wheel-button-spin"))
}

pub fn odds_shortcut() -> Shortcut {
    Shortcut::new("wheel odds", "📊", phrase!("wheel-button-odds"))
}

pub fn icon(sector: &Sector) -> &'static str {
    sector.item().map_or("🎁", emoji)
}

pub fn percent(words: &Words, share: f64) -> String {
    say!(words, "wheel-percent", number = words.fraction(100.0 * share))
}

/// What a spin costs and returns.
pub fn economy(words: &Words, wheel: &Wheel) -> String {
    if wheel.sectors.is_empty() {
        return say!(words, "wheel-economy-empty");
    }
    lines([
        say!(words, "wheel-economy", price = coins(wheel.price), rate = percent(words, wheel.return_rate())),
        if wheel.is_generous() {
            say!(words, "wheel-generous", spins = GENEROUS_SPINS)
        } else {
            String::new()
        },
    ])
}

impl From<WheelError> for Phrase {
    fn from(error: WheelError) -> Self {
        match error {
            WheelError::Empty => phrase!("wheel-empty"),
            WheelError::Full => phrase!("wheel-full", most = MOST_SECTORS),
            WheelError::Position(range) => range.into(),
        }
    }
}
