//! Game nights, as their managers see them.

use super::rules::{MAX_NIGHTS, Night};
use crate::chat::reply::Message;
use crate::chat::text::{
    absolute, aside, channel, escape, joined, lines, paragraphs, relative, role, shorten,
};
use crate::chat::{colour, limits};
use crate::hall::Context;
use crate::hall::balances::coins;
use crate::i18n::{LocalisedText, in_words};
use crate::input::moment::Repeat;
use crate::input::zone;
use crate::{localised, say};

fn title(cx: &Context, night: &Night) -> String {
    cx.registry
        .tables
        .get(&night.kind)
        .map_or_else(|_| night.kind.to_string(), |kind| cx.locale.say(&kind.spec.title))
}

/// When a night takes place, in the server's time zone.
fn timing(cx: &Context, night: &Night) -> LocalisedText {
    let wall_time = if night.repeat.is_some() {
        night.next.wall_time
    } else {
        cx.tx.settings.zone.to_datetime(night.next.at)
    };
    let time = wall_time.strftime("%H:%M").to_string();
    let repeat = match night.repeat {
        None => "once",
        Some(Repeat::Daily) => "daily",
        Some(Repeat::Weekly) => "weekly",
        Some(Repeat::Every(interval)) => {
            let units = [("days", 24 * 60), ("hours", 60)];
            let (unit, minutes) = units
                .into_iter()
                .find(|(_, minutes)| interval.as_mins() % minutes == 0)
                .unwrap_or(("minutes", 1));
            return localised!("schedule-every", unit = unit, count = interval.as_mins() / minutes);
        }
        Some(Repeat::OnDays(days)) => {
            let on = (1_i64..).zip(days).filter(|(_, is_on)| *is_on);
            let days =
                joined(on.map(|(day, _)| say!(cx.locale, "schedule-short-weekday", weekday = day)), ", ");
            return localised!("schedule-on-days", days = days, time = time);
        }
    };
    localised!(
        "schedule-timing",
        repeat = repeat,
        weekday = i64::from(wall_time.weekday().to_monday_one_offset()),
        date = wall_time.date().to_string(),
        time = time,
    )
}

/// A night's number, game and time as plain text, with no markup.
pub fn label(cx: &Context, night: &Night) -> String {
    shorten(
        &format!("#{} {} · {}", night.number, title(cx, night), cx.locale.say(&timing(cx, night))),
        limits::ID,
    )
}

fn zone_note(cx: &Context) -> String {
    aside(say!(cx.locale, "schedule-zone", zone = escape(&zone::label(&cx.tx.settings.zone))))
}

pub fn added(cx: &Context, night: &Night, warnings: impl Iterator<Item = LocalisedText>) -> Message {
    let locale = &cx.locale;
    let opens = night.next.at;
    let lobby_time =
        night.lobby_time.or_else(|| Some(cx.registry.tables.get(&night.kind).ok()?.spec.lobby_time));
    let text = paragraphs([
        lines([
            say!(
                locale,
                "schedule-read-as",
                game = title(cx, night),
                channel = channel(night.channel),
                timing = timing(cx, night)
            ),
            say!(
                locale,
                "schedule-first",
                at = absolute(opens),
                when = relative(opens),
                lobby = in_words(lobby_time.unwrap_or_default())
            ),
            night.ping.map(|ping| say!(locale, "schedule-calls", role = role(ping))).unwrap_or_default(),
        ]),
        lines(warnings.map(|warning| locale.say(&warning))),
        zone_note(cx),
    ]);
    Message::card(colour::HALL, say!(locale, "schedule-added", number = night.number.to_string()), text)
}

pub fn list(cx: &Context, nights: &[Night]) -> Message {
    let locale = &cx.locale;
    let field = |night: &Night| {
        let skipped = night
            .skipped
            .map(|due| say!(locale, "schedule-skipped", when = relative(due), is_past = due <= cx.tx.now));
        let details = [
            channel(night.channel),
            relative(night.next.at),
            night.ping.map(role).unwrap_or_default(),
            night.coins.map(|amount| format!("🏆 {}", locale.say(&coins(amount)))).unwrap_or_default(),
        ];
        (label(cx, night), joined(details.into_iter().chain(skipped), " · "))
    };
    let text = if nights.is_empty() { say!(locale, "schedule-none") } else { zone_note(cx) };
    let card = Message::card(
        colour::HALL,
        say!(locale, "schedule-title", count = nights.len(), most = MAX_NIGHTS),
        text,
    );
    nights.iter().map(field).fold(card, |card, (name, value)| card.field(name, value))
}
