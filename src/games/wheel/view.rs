//! What the wheel's messages share.

use super::rules::{GENEROUS_SPINS, KeyRule, MAX_SECTORS, Wheel, WheelError};
use crate::chat::text::lines;
use crate::hall::balances::{coins, emoji, prize};
use crate::hall::components::Shortcut;
use crate::i18n::{Locale, LocalisedText, and_list};
use crate::rules::sector::{Pays, Sector};
use crate::rules::wallet::Item;
use crate::{localised, say};

pub fn spin_shortcut() -> Shortcut {
    Shortcut::new("wheel spin", "🎡", localised!("wheel-button-spin"))
}

pub fn odds_shortcut() -> Shortcut {
    Shortcut::new("wheel odds", "📊", localised!("wheel-button-odds"))
}

pub fn icon<'a>(locale: &'a Locale, sector: &Sector) -> &'a str {
    match sector.payment() {
        Pays::Item(Item::Coins) => locale.coin(),
        Pays::Item(item) => emoji(item),
        Pays::Keepsake => "🎁",
        Pays::Reward(_) | Pays::Name => "🏆",
        Pays::Nothing => "💨",
    }
}

pub fn percent(locale: &Locale, share: f64) -> String {
    say!(locale, "wheel-percent", number = locale.fraction(100.0 * share))
}

pub fn cost(wheel: &Wheel) -> LocalisedText {
    let rest = wheel.price - wheel.key_value();
    let key = match wheel.keys {
        KeyRule::Nothing => "none",
        _ if rest > 0 => "part",
        _ => "whole",
    };
    localised!("wheel-cost", key = key, price = coins(wheel.price), rest = coins(rest))
}

/// What a spin costs and returns.
pub fn economy(locale: &Locale, wheel: &Wheel) -> String {
    let resting =
        (wheel.sectors.len() + 1..).zip(&wheel.resting).map(|(n, it)| format!("{n}. {}", prize(locale, it)));
    let resting =
        (!wheel.resting.is_empty()).then(|| say!(locale, "wheel-resting", sectors = and_list(resting, 5)));
    if wheel.sectors.is_empty() {
        return lines([say!(locale, "wheel-economy-empty"), resting.unwrap_or_default()]);
    }
    lines([
        say!(locale, "wheel-economy", cost = cost(wheel), rate = percent(locale, wheel.return_rate())),
        if wheel.is_generous() {
            say!(locale, "wheel-generous", spins = GENEROUS_SPINS)
        } else {
            String::new()
        },
        resting.unwrap_or_default(),
    ])
}

impl From<WheelError> for LocalisedText {
    fn from(error: WheelError) -> Self {
        match error {
            WheelError::Empty => localised!("wheel-empty"),
            WheelError::Full => localised!("wheel-full", most = MAX_SECTORS),
            WheelError::Position(range) => range.into(),
        }
    }
}
