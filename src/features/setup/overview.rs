//! A server's settings, a line each, with the command that changes it.

use crate::chat::text::{bold, channel, lines, paragraphs, role};
use crate::hall::Context;
use crate::hall::balances::coins;
use crate::rules::typed::zone;
use crate::say;
use crate::words::and_list;

pub fn all(cx: &Context) -> String {
    let (words, settings) = (&cx.words, &cx.tx.settings);
    let play = [
        language(cx),
        channels(cx),
        zone(cx),
        say!(words, "settings-turn", seconds = settings.turn.as_secs()),
        say!(words, "settings-pictures", on = settings.pictures),
        say!(words, "settings-season", season = settings.season),
    ];
    paragraphs([lines([managers(cx), log(cx)]), lines(play), lines(economy(cx)), lines(guards(cx))])
}

pub fn managers(cx: &Context) -> String {
    match cx.tx.settings.manager_role {
        Some(id) => say!(cx.words, "settings-managers-role", role = role(id)),
        None => say!(cx.words, "settings-managers"),
    }
}

pub fn language(cx: &Context) -> String {
    say!(cx.words, "settings-language", language = say!(cx.servers_words, "language-name"))
}

pub fn log(cx: &Context) -> String {
    let posted_to = cx.tx.settings.policy.log_channel.map_or_else(|| "none".to_owned(), channel);
    say!(cx.words, "settings-log", channel = posted_to)
}

pub fn zone(cx: &Context) -> String {
    let own = &cx.tx.settings.zone;
    let time = own.to_datetime(cx.tx.now).strftime("%H:%M").to_string();
    say!(cx.words, "settings-zone", zone = bold(&zone::label(own)), time = time)
}

pub fn channels(cx: &Context) -> String {
    let listed = &cx.tx.settings.policy.channels;
    let names = and_list(listed.iter().map(|&id| channel(id)), listed.len());
    say!(cx.words, "settings-channels", count = listed.len(), channels = names)
}

pub fn economy(cx: &Context) -> [String; 2] {
    let (words, policy) = (&cx.words, &cx.tx.settings.policy);
    [
        say!(words, "settings-gift", coins = coins(policy.gift)),
        say!(words, "settings-transfers", limit = policy.transfer_limit),
    ]
}

pub fn guards(cx: &Context) -> [String; 2] {
    let (words, policy) = (&cx.words, &cx.tx.settings.policy);
    [
        say!(words, "settings-newcomers", days = policy.newcomer_days()),
        say!(words, "settings-winnings", limit = policy.winnings_limit()),
    ]
}
