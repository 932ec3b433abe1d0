//! Text about wallets and prizes that every game and feature shares.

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

/// An amount of an item, such as "3 keys".
pub fn amount(count: i64, item: Item) -> LocalisedText {
    localised!("amount", count = count, item = item)
}

pub fn coins(count: i64) -> LocalisedText {
    amount(count, Item::Coins)
}

/// A sector's label, unescaped. A label that names a wallet item is stored in English and translated here.
pub fn sector_label(locale: &Locale, sector: &Sector) -> String {
    match sector.item().filter(|_| sector.pays.is_none()) {
        Some(item) => say!(locale, "sector-label", item = item, count = sector.value),
        None => sector.label.to_string(),
    }
}

/// A sector's escaped label with its value, such as `1,500 coins` or `Teddy × 2`.
pub fn prize(locale: &Locale, sector: &Sector) -> String {
    let label = escape(&sector_label(locale, sector));
    match sector.item() {
        Some(item) if sector.pays.is_none() => locale.say(&amount(sector.value, item)),
        Some(item) => format!("{label} ({})", locale.say(&amount(sector.value, item))),
        None if sector.has_a_value() && sector.value > 1 => {
            format!("{label} × {}", locale.number(sector.value))
        }
        None => label,
    }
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

/// Says how much did not fit into a full wallet. Empty if everything did.
pub fn overflow_note(locale: &Locale, overflow: i64) -> String {
    if overflow == 0 { String::new() } else { say!(locale, "balance-cut", top = TOP, cut = overflow) }
}

/// Lets a catalogue message select its variant by item.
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

/// A member's name, escaped and in bold, or a placeholder if they have been forgotten.
pub fn member_name(locale: &Locale, member: &Member) -> String {
    if member.user.is_some() { bold(&member.name) } else { say!(locale, "former-member") }
}
