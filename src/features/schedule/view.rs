//! Game nights, as their managers see them.

use super::rules::{MOST_NIGHTS, Night};
use crate::chat::reply::Message;
use crate::chat::text::{
    absolute, aside, channel, escape, joined, lines, paragraphs, relative, role, shorten,
};
use crate::chat::{colour, limits};
use crate::hall::Context;
use crate::rules::typed::zone;
use crate::words::{Phrase, in_words};
use crate::{phrase, say};

fn title(cx: &Context, night: &Night) -> String {
    cx.directory
        .tables
        .get(&night.kind)
        .map_or_else(|_| night.kind.to_string(), |kind| cx.words.say(&kind.spec.title))
}

/// On the server's clock.
fn timing(cx: &Context, night: &Night) -> Phrase {
    let wall_time = if night.repeat.is_some() {
        night.next.wall_time
    } else {
        cx.tx.settings.zone.to_datetime(night.next.at)
    };
    phrase!(
        "schedule-timing",
        repeat = night.repeat.map(|repeat| repeat.to_string()).unwrap_or_default(),
        weekday = i64::from(wall_time.weekday().to_monday_one_offset()),
        date = wall_time.date().to_string(),
        time = wall_time.strftime("%H:%M").to_string(),
    )
}

/// With no markup.
pub fn label(cx: &Context, night: &Night) -> String {
    shorten(
        &format!("#{} {} · {}", night.number, title(cx, night), cx.words.say(&timing(cx, night))),
        limits::ID,
    )
}

fn zone_note(cx: &Context) -> String {
    aside(say!(cx.words, "schedule-zone", zone = escape(&zone::label(&cx.tx.settings.zone))))
}

pub fn added(cx: &Context, night: &Night, warnings: impl Iterator<Item = Phrase>) -> Message {
    let (words, opens) = (&cx.words, night.next.at);
    let lobby_time =
        night.lobby_time.or_else(|| Some(cx.directory.tables.get(&night.kind).ok()?.spec.lobby_time));
    let text = paragraphs([
        lines([
            say!(
                words,
                "schedule-read-as",
                game = title(cx, night),
                channel = channel(night.channel),
                timing = timing(cx, night)
            ),
            say!(
                words,
                "schedule-first",
                at = absolute(opens),
                when = relative(opens),
                lobby = in_words(lobby_time.unwrap_or_default())
            ),
            night.ping.map(|ping| say!(words, "schedule-calls", role = role(ping))).unwrap_or_default(),
        ]),
        lines(warnings.map(|warning| words.say(&warning))),
        zone_note(cx),
    ]);
    Message::card(colour::HALL, say!(words, "schedule-added", number = night.number.to_string()), text)
}

pub fn list(cx: &Context, nights: &[Night]) -> Message {
    let words = &cx.words;
    let field = |night: &Night| {
        let skipped = night.skipped.map(|due| say!(words, "schedule-skipped", when = relative(due)));
        let details =
            [channel(night.channel), relative(night.next.at), night.ping.map(role).unwrap_or_default()];
        (label(cx, night), joined(details.into_iter().chain(skipped), " · "))
    };
    let text = if nights.is_empty() { say!(words, "schedule-none") } else { zone_note(cx) };
    let card = Message::card(
        colour::HALL,
        say!(words, "schedule-title", count = nights.len(), most = MOST_NIGHTS),
        text,
    );
    nights.iter().map(field).fold(card, |card, (name, value)| card.field(name, value))
}
