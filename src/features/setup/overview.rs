//! A server's settings, a line each, with the command that changes it.

use crate::chat::text::{bold, channel, lines, paragraphs, role};
use crate::hall::Context;
use crate::hall::balances::coins;
use crate::i18n::and_list;
use crate::input::zone;
use crate::say;

pub fn all(cx: &Context) -> String {
    let locale = &cx.locale;
    let settings = &cx.tx.settings;
    let play = [
        language(cx),
        channels(cx),
        zone(cx),
        say!(locale, "settings-turn", seconds = settings.turn.as_secs()),
        say!(locale, "settings-pictures", on = settings.pictures),
        say!(locale, "settings-season", season = settings.season),
        features_off(cx),
    ];
    let digest = say!(locale, "settings-digest", on = settings.policy.has_digest);
    let pay = [role_income(cx), say!(locale, "settings-stakes", most = settings.policy.max_stake())];
    paragraphs([
        lines([managers(cx), log(cx), digest]),
        lines(play),
        lines(economy(cx).into_iter().chain(pay)),
        lines(guards(cx)),
    ])
}

fn role_income(cx: &Context) -> String {
    let incomes = &cx.tx.settings.policy.role_income;
    let each = incomes.iter().map(|&(id, coins)| format!("{} +{}", role(id), cx.locale.number(coins)));
    say!(cx.locale, "settings-income", count = incomes.len(), roles = and_list(each, incomes.len()))
}

/// The line that lists the features that are off. Empty while every feature is on.
fn features_off(cx: &Context) -> String {
    let off = cx.registry.switches.iter().filter(|switch| !cx.tx.settings.policy.is_on(&switch.feature));
    let titles: Vec<String> = off.map(|switch| cx.locale.say(&switch.title)).collect();
    if titles.is_empty() {
        return String::new();
    }
    say!(cx.locale, "settings-features-off", features = titles.join(" · "))
}

pub fn managers(cx: &Context) -> String {
    match cx.tx.settings.manager_role {
        Some(id) => say!(cx.locale, "settings-managers-role", role = role(id)),
        None => say!(cx.locale, "settings-managers"),
    }
}

pub fn language(cx: &Context) -> String {
    say!(cx.locale, "settings-language", language = say!(cx.servers_locale, "language-name"))
}

pub fn log(cx: &Context) -> String {
    let posted_to = cx.tx.settings.policy.log_channel.map_or_else(|| "none".to_owned(), channel);
    say!(cx.locale, "settings-log", channel = posted_to)
}

pub fn zone(cx: &Context) -> String {
    let own = &cx.tx.settings.zone;
    let time = own.to_datetime(cx.tx.now).strftime("%H:%M").to_string();
    say!(cx.locale, "settings-zone", zone = bold(&zone::label(own)), time = time)
}

pub fn channels(cx: &Context) -> String {
    let listed = &cx.tx.settings.policy.channels;
    let names = and_list(listed.iter().map(|&id| channel(id)), listed.len());
    say!(cx.locale, "settings-channels", count = listed.len(), channels = names)
}

pub fn economy(cx: &Context) -> [String; 2] {
    let locale = &cx.locale;
    let policy = &cx.tx.settings.policy;
    [
        say!(locale, "settings-gift", coins = coins(policy.gift)),
        say!(locale, "settings-transfers", limit = policy.transfer_limit),
    ]
}

pub fn guards(cx: &Context) -> [String; 2] {
    let locale = &cx.locale;
    let policy = &cx.tx.settings.policy;
    [
        say!(locale, "settings-newcomers", days = policy.newcomer_days()),
        say!(locale, "settings-winnings", limit = policy.winnings_limit()),
    ]
}
