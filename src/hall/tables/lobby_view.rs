//! Lobbies and challenges, and games that were called off.

use super::kinds::TableKind;
use super::view::View;
use crate::chat::colour;
use crate::chat::component::Component;
use crate::chat::reply::{Button, Message, Style};
use crate::chat::text::{aside, command, lines, paragraphs, relative, sentences};
use crate::hall::balances::coins;
use crate::hall::components::{Computer, Join, Leave, Start};
use crate::hall::error::Result;
use crate::rules::bracket::MIN_ENTRANTS;
use crate::rules::table::Ending;
use crate::{localised, say};

pub fn open(kind: &TableKind, view: &View<'_>) -> Result<Message> {
    let table = view.table;
    let locale = view.locale;
    let stake = view.table.state.options.stake;
    let invitation = match table.host() {
        None => say!(locale, "invitation-hostless"),
        Some(_) if kind.is_tournament() => say!(locale, "tournament-invitation", host = view.name(0)),
        Some(_) => kind.game.invitation(view)?,
    };
    let guests = if kind.spec.is_for_two() && table.host().is_some() { String::new() } else { view.guests() };
    let rules = if kind.is_tournament() {
        lines([
            say!(locale, "tournament-rules"),
            aside(say!(locale, "tournament-fewest", fewest = MIN_ENTRANTS)),
        ])
    } else {
        lines([kind.game.how_to_play(locale), kind.game.small_print(view)?])
    };
    let conditions = lines([
        if stake > 0 {
            lines([say!(locale, "lobby-stake", coins = coins(stake)), view.reward()])
        } else {
            view.stakes()
        },
        match table.deadline.map(relative) {
            Some(when) if kind.spec.starts_at_deadline(table) => say!(locale, "lobby-starts", when = when),
            Some(when) => say!(locale, "lobby-closes", when = when),
            None => String::new(),
        },
    ]);
    let message =
        view.card(paragraphs([lines([invitation, guests]), rules, conditions])).buttons(buttons(view));
    let message = view.calling(message, table.challenged().as_slice(), |rival| {
        localised!("challenged", rival = rival, host = view.name(0))
    });
    // Only the first post of a challenge may notify, or showing it again would be a way to pester.
    Ok(Message { mentions: Vec::new(), ..message })
}

fn buttons(view: &View<'_>) -> Vec<Button> {
    let game = view.table.id;
    let locale = view.locale;
    let join = |label| Join { game }.button("🙋", view.staking(label)).style(Style::Success);
    let leave = |label| Leave { game }.button("🚪", label);
    if view.table.challenged().is_some() {
        return vec![join(say!(locale, "button-accept")), leave(say!(locale, "button-decline"))];
    }
    let mut buttons = vec![join(say!(locale, "button-join"))];
    if view.spec.is_for_two() && view.table.host().is_some() {
        let computer = Computer { game }.button("🤖", say!(locale, "button-computer")).primary();
        buttons.extend((view.table.state.options.stake == 0).then_some(computer));
        buttons.push(leave(say!(locale, "button-withdraw")));
    } else {
        buttons.push(leave(say!(locale, "button-leave")));
        buttons.push(Start { game }.button("🚀", say!(locale, "button-start")).primary());
    }
    buttons
}

pub fn called_off(view: &View<'_>) -> Message {
    let locale = view.locale;
    let why = match view.table.state.ending {
        Some(Ending::Expired) if view.spec.starts_at_deadline(view.table) => {
            say!(locale, "called-off-too-few")
        }
        Some(Ending::Expired) => say!(locale, "called-off-expired"),
        Some(Ending::Declined) => say!(locale, "called-off-declined"),
        Some(Ending::Withdrawn) => say!(locale, "called-off-withdrawn"),
        _ => say!(locale, "called-off-stopped"),
    };
    let refund = (view.table.state.options.stake > 0).then(|| say!(locale, "called-off-refunded"));
    let text = lines([
        sentences([why, refund.unwrap_or_default()]),
        say!(locale, "called-off-next", start = command(&view.spec.start_command)),
    ]);
    let title = format!("{} {}", view.spec.emoji, say!(locale, "called-off-title", game = view.title()));
    Message::card(colour::CLOSED, title, text)
}
