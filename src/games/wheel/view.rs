//! What the wheel's messages share.

use super::rules::{GENEROUS_SPINS, KeyRule, MOST_SECTORS, Wheel, WheelError};
use crate::chat::text::lines;
use crate::hall::balances::{coins, emoji, prize};
use crate::hall::controls::Shortcut;
use crate::rules::sector::{Pays, Sector};
use crate::rules::wallet::Item;
use crate::words::{Phrase, Words, and_list};
use crate::{phrase, say};

pub fn spin_shortcut() -> Shortcut {
    Shortcut::new("wheel spin", "🎡", phrase!("wheel-button-spin"))
}

pub fn odds_shortcut() -> Shortcut {
    Shortcut::new("wheel odds", "📊", phrase!("wheel-button-odds"))
}

pub fn icon<'a>(words: &'a Words, sector: &Sector) -> &'a str {
    match sector.payment() {
        Pays::Item(Item::Coins) => words.coin(),
        Pays::Item(item) => emoji(item),
        Pays::Keepsake => "🎁",
        Pays::Reward(_) | Pays::Name => "🏆",
        Pays::Nothing => "💨",
    }
}

pub fn percent(words: &Words, share: f64) -> String {
    say!(words, "wheel-percent", number = words.fraction(100.0 * share))
}

pub fn cost(wheel: &Wheel) -> Phrase {
    let rest = wheel.price - wheel.key_value();
    let key = match wheel.keys {
        KeyRule::Nothing => "none",
        _ if rest > 0 => "part",
        _ => "whole",
    };
    phrase!("wheel-cost", key = key, price = coins(wheel.price), rest = coins(rest))
}

/// What a spin costs and returns.
pub fn economy(words: &Words, wheel: &Wheel) -> String {
    let resting =
        (wheel.sectors.len() + 1..).zip(&wheel.resting).map(|(n, it)| format!("{n}. {}", prize(words, it)));
    let resting =
        (!wheel.resting.is_empty()).then(|| say!(words, "wheel-resting", sectors = and_list(resting, 5)));
    if wheel.sectors.is_empty() {
        return lines([say!(words, "wheel-economy-empty"), resting.unwrap_or_default()]);
    }
    lines([
        say!(words, "wheel-economy", cost = cost(wheel), rate = percent(words, wheel.return_rate())),
        if wheel.is_generous() {
            say!(words, "wheel-generous", spins = GENEROUS_SPINS)
        } else {
            String::new()
        },
        resting.unwrap_or_default(),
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
