//! A wallet's contents, as every game and feature words them.

use strum::IntoEnumIterator;

use crate::chat::text::{bold, escape, lines};
use crate::i18n::{Argument, Locale, LocalisedText};
use crate::rules::member::Member;
use crate::rules::sector::Sector;
use crate::rules::wallet::{Item, Shortfall, TOP, Wallet};
use crate::{localised, say};

pub fn emoji(item: Item) -> &'static str {
    match item {
        Item::Coins => "🪙",
        Item::Lives => "❤️",
        Item::Keys => "🔑",
        Item::Shields => "🛡️",
    }
}

/// As in "3 keys".
pub fn amount(count: i64, item: Item) -> LocalisedText {
    localised!("amount", count = count, item = item)
}

pub fn coins(count: i64) -> LocalisedText {
    amount(count, Item::Coins)
}

/// Unescaped. One that names what a wallet holds is stored in English, and shown in any language.
pub fn sector_label(locale: &Locale, sector: &Sector) -> String {
    match sector.item().filter(|_| sector.pays.is_none()) {
        Some(item) => say!(locale, "sector-label", item = item, count = sector.value),
        None => sector.label.to_string(),
    }
}

/// As in `Coins (1500)`.
pub fn prize(locale: &Locale, sector: &Sector) -> String {
    let label = escape(&sector_label(locale, sector));
    if sector.has_a_value() { format!("{label} ({})", sector.value) } else { label }
}

pub fn balances(locale: &Locale, wallet: Wallet) -> String {
    let line = |item| {
        format!(
            "{} {}",
            if item == Item::Coins { locale.coin() } else { emoji(item) },
            say!(locale, "balance", item = item, count = wallet.of(item))
        )
    };
    lines(Item::iter().map(line))
}

/// Empty if nothing was cut.
pub fn overflow_note(locale: &Locale, overflow: i64) -> String {
    if overflow == 0 { String::new() } else { say!(locale, "balance-cut", top = TOP, cut = overflow) }
}

/// What the catalogue chooses a sentence by.
impl From<Item> for Argument {
    fn from(item: Item) -> Self {
        item.to_string().into()
    }
}

impl From<Shortfall> for LocalisedText {
    fn from(Shortfall { item, needed, held }: Shortfall) -> Self {
        localised!("shortfall", item = item, needed = amount(needed, item), held = held)
    }
}

/// Escaped, and in bold.
pub fn member_name(locale: &Locale, member: &Member) -> String {
    if member.user.is_some() { bold(&member.name) } else { say!(locale, "former-member") }
}
