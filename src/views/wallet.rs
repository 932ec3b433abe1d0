//! Wallets, the ledger, the daily gift and the shop.

use jiff::Timestamp;
use strum::IntoEnumIterator;

use super::action::Action;
use super::refusal::{Refusal, because};
use super::{Paging, colour};
use crate::chat::reply::{Button, Message, Style};
use crate::chat::text::{bold, counted, escape, figure, lines, list, paragraphs, relative, signed};
use crate::rules::daily::{Gift, STREAK_STEP, STREAK_TOP, TooSoon};
use crate::rules::ids::{InteractionId, MemberKey};
use crate::rules::name::Name;
use crate::rules::wallet::{Asset, Item, LedgerRow, Reason, Shortfall, TOP, Wallet};

const KEEPSAKES_SHOWN: usize = 15;

pub(super) fn emoji(item: Item) -> &'static str {
    match item {
        Item::Coins => "🪙",
        Item::Lives => "❤️",
        Item::Keys => "🔑",
        Item::Shields => "🛡️",
    }
}

pub(super) fn amount(number: i64, item: Item) -> String {
    let one = match item {
        Item::Coins => "coin",
        Item::Lives => "life",
        Item::Keys => "key",
        Item::Shields => "shield",
    };
    counted(number, one, &item.to_string())
}

pub(super) fn coins(number: i64) -> String {
    amount(number, Item::Coins)
}

pub(super) fn balances(wallet: Wallet) -> String {
    lines(Item::iter().map(|item| {
        let name = item.to_string();
        format!("{} {}{} **{}**", emoji(item), name[..1].to_uppercase(), &name[1..], figure(wallet.of(item)))
    }))
}

pub(super) fn cut_note(cut: i64) -> String {
    if cut == 0 {
        return String::new();
    }
    format!("✂️ A balance stops at {}, so {} of this was cut.", figure(TOP), figure(cut))
}

pub(super) fn spin_button() -> Button {
    Action::run("wheel spin").button("🎡", "Spin")
}

pub struct Statement<'a> {
    pub owner: &'a str,
    /// None for someone who has not played here yet.
    pub member: Option<MemberKey>,
    pub wallet: Wallet,
    pub keepsakes: &'a [(Name, i64)],
    pub ledger: &'a [LedgerRow],
    pub paging: Paging,
}

pub fn statement(Statement { owner, member, wallet, keepsakes, ledger, paging }: Statement<'_>) -> Message {
    let mut held: Vec<String> =
        keepsakes.iter().map(|(name, n)| format!("🎁 {} **{}**", escape(name), figure(*n))).collect();
    if held.len() > KEEPSAKES_SHOWN {
        let more = held.split_off(KEEPSAKES_SHOWN).len();
        held.push(format!("…and {more} more kinds, which `/privacy export` lists"));
    }
    let history = match (member, ledger) {
        (None, _) => "They have not played here yet. Every wallet starts like this.".to_owned(),
        (_, []) => "The ledger is empty so far.".to_owned(),
        _ => format!("**Ledger**, newest first\n{}", lines(ledger.iter().map(ledger_line))),
    };
    let text = paragraphs([bold(owner), lines([balances(wallet), lines(held)]), history]);
    let pages = member.map(|member| paging.buttons(|page| Action::Ledger { member, page }));
    Message::card(colour::GOLD, "👛 Wallet", text)
        .footer(paging.label())
        .buttons(pages.unwrap_or_default())
        .buttons([
            Action::run("daily").button("🎁", "Daily gift"),
            spin_button(),
            Action::run("shop").button("🛒", "Shop"),
        ])
}

fn ledger_line(row: &LedgerRow) -> String {
    let change = match &row.asset {
        Asset::Item(item) => {
            format!("{}{}", if row.amount > 0 { "+" } else { "-" }, amount(row.amount.abs(), *item))
        }
        Asset::Keepsake(name) => format!("{} {}", signed(row.amount), escape(name)),
    };
    let reason = match row.reason {
        Reason::Welcome => "welcome gift",
        Reason::Daily => "daily gift",
        Reason::Spin => "wheel spin",
        Reason::Prize => "wheel prize",
        Reason::Shop => "shop",
        Reason::Grant => "a manager's grant",
        Reason::Stake => "stake",
        Reason::Refund => "stake refunded",
        Reason::Pot => "pot won",
        Reason::Recruit => "fighter recruited",
        Reason::Forge => "weapon forged",
        Reason::Shield => "raised at a party",
        Reason::Revival => "saved a fighter",
        Reason::Cut => "cut at the top balance",
        Reason::Forgotten => "forgotten",
    };
    let game = row.game.map(|game| format!(", game {game}")).unwrap_or_default();
    format!("**{change}** · {reason}{game} · {}", relative(row.at))
}

pub fn gift(name: &str, gift: &Gift, next: Timestamp, wallet: Wallet, cut: i64) -> Message {
    let streak = if STREAK_STEP * gift.streak >= STREAK_TOP {
        "your bonus is at its best"
    } else {
        &format!("tomorrow's gift is {} bigger", coins(STREAK_STEP))
    };
    let text = paragraphs([
        lines([
            format!("{} unwraps **{}** and **1 key**.", bold(name), coins(gift.coins())),
            format!("🔥 Streak **{}**: {streak}.", gift.streak),
            cut_note(cut),
        ]),
        balances(wallet),
        format!("A key spins the wheel for free. The next gift comes {}.", relative(next)),
    ]);
    Message::card(colour::GOLD, "🎁 Daily gift", text)
        .buttons([spin_button().primary(), Action::run("daily").button("🎁", "Daily gift")])
}

/// `bought` is what the last click added.
pub fn shop(wallet: Wallet, spin_price: i64, offer: InteractionId, bought: Option<Item>) -> Message {
    let wares = [
        (Item::Shields, "shield", "Stops the Big Bully and every swipe, for one round of a Candy party."),
        (Item::Lives, "life", "Overrules Caesar when he turns his thumb down on your fighter."),
    ];
    let price = |item: Item| item.price().unwrap_or_default();
    let text = paragraphs([
        bought
            .map(|item| format!("✅ You bought **{}** for {}.", amount(1, item), coins(price(item))))
            .unwrap_or_default(),
        lines(wares.map(|(item, name, usage)| {
            format!("{} **A {name}** for {}\n-# {usage}", emoji(item), coins(price(item)))
        })),
        format!("🎡 **A spin** for 1 key, or else {}", coins(spin_price)),
    ]);
    let buy = wares.map(|(item, name, _)| {
        Action::Buy { item, offer }.button(emoji(item), format!("Buy a {name}")).style(Style::Success)
    });
    Message::card(colour::GOLD, "🛒 The shop", text)
        .field("Your wallet", balances(wallet))
        .footer("The shop buys nothing back, and nothing here is ever sold for real money.")
        .buttons(buy.into_iter().chain([spin_button().primary()]))
}

pub fn granted(name: &str, item: Item, change: i64, wallet: Wallet) -> Message {
    let verb = if change > 0 { "receives" } else { "gives up" };
    let text = format!("{} {verb} **{}**. It is on their ledger.", bold(name), amount(change.abs(), item));
    Message::card(colour::GOLD, "📜 A manager's grant", paragraphs([text, balances(wallet)]))
        .buttons([Action::run("wallet").button("👛", "My wallet")])
}

pub fn grant_of_nothing() -> Refusal {
    because("An amount of 0 changes nothing. Give a positive amount to add, or a negative one to take.")
}

pub fn grant_out_of_bounds(name: &str, item: Item, held: i64) -> Refusal {
    let bounds = list([signed(-held), signed(TOP - held)], 2);
    let (name, held) = (bold(name), amount(held, item));
    because(format!(
        "{name} has {held}, and a balance stays from 0 to {}. Give an amount between {bounds}.",
        figure(TOP)
    ))
}

pub fn closed() -> Refusal {
    because("That wallet has been closed. `/wallet` shows your own.")
}

pub fn no_room(item: Item) -> Refusal {
    because(format!("Your wallet already holds the most {item} that it can. Use one first."))
}

impl From<TooSoon> for Refusal {
    fn from(TooSoon { next }: TooSoon) -> Self {
        because(format!("You already had today's gift. The next one comes {}.", relative(next)))
    }
}

impl From<Shortfall> for Refusal {
    fn from(Shortfall { item, needed, held }: Shortfall) -> Self {
        let advice = if item.price().is_some() { "`/shop` sells them." } else { "`/daily` brings more." };
        because(format!(
            "Not enough {item}: that takes {}, and you have {}. {advice}",
            amount(needed, item),
            figure(held)
        ))
    }
}
