//! A table as a message, whatever its phase.

use super::any_game::Progress;
use super::lobby_view;
use super::spec::Clock;
use crate::chat::reply::Message;
use crate::chat::text::{aside, lines, relative, role};
use crate::hall::context::Context;
use crate::hall::error::Result;
use crate::hall::goals::announce;
use crate::hall::proofs::{revealed, sealed};
use crate::hall::tournaments;
use crate::i18n::Locale;
use crate::rules::outcome::Seat;
use crate::rules::table::{Phase, Table};
use crate::rules::timeouts::MISSES_TO_FORFEIT;
use crate::{localised, say};

/// The game as it is now, with the buttons that work.
pub fn board(cx: &Context, table: &Table) -> Result<Message> {
    board_in(cx, table, &cx.servers_locale)
}

/// The board in another language than the server's, for a private reply.
pub fn board_in(cx: &Context, table: &Table, locale: &Locale) -> Result<Message> {
    let kind = cx.registry.tables.get(&table.kind)?;
    let view = &kind.view(table, locale);
    let is_called_off = table.is_over() && table.settlement().is_none();
    let message = match &table.state.phase {
        Phase::Playing { .. } if is_called_off && let Some(own) = kind.game.called_off(view)? => own,
        _ if is_called_off => lobby_view::called_off(view),
        Phase::Lobby => lobby_view::open(&kind, view)?,
        Phase::Playing { .. } => kind.game.board(view)?,
        Phase::Knockout(bracket) => tournaments::view::board(view, bracket),
    };
    let is_news = !table.state.unlocked.is_empty() && (table.is_over() || !kind.spec.message_per_round);
    let name_of =
        |member| view.names(table.seats().filter(|&seat| table.players[seat].key() == Some(member)), 1);
    let message = if is_news {
        announce(locale, &cx.registry.achievements, message, &table.state.unlocked, |it| {
            locale.show(&name_of(it))
        })
    } else {
        message
    };
    Ok(message.footer(match kind.spec.draws {
        None => say!(locale, "footer-game", game = table.id),
        Some(_) if table.is_over() => revealed(locale, &table.proof()),
        Some(_) => sealed(locale, table.id, &table.state.dice.secret),
    }))
}

/// The board as a new message. Unlike an edit it can notify, so it mentions those who must know of it.
pub fn posted_board(cx: &Context, table: &Table) -> Result<Message> {
    let kind = cx.registry.tables.get(&table.kind)?;
    let message = board(cx, table)?;
    let view = kind.view(table, &cx.servers_locale);
    Ok(match table.timeouts().filter(|_| !table.is_over()) {
        Some(_) if table.state.is_hostless && kind.progress(table)?.turn == 1 => {
            let awaited = if kind.spec.is_driven_by_clock() { Vec::new() } else { table.seats().collect() };
            view.calling(message, &awaited, |players| localised!("game-has-begun", players = players))
        }
        Some(timeouts) if kind.spec.message_per_round => view.calling(message, &timeouts.missed, |players| {
            localised!("missed-round", players = players, misses = MISSES_TO_FORFEIT)
        }),
        Some(_) if table.state.parent.is_some() => {
            view.calling(message, &[0, 1], |players| localised!("match-ready", players = players))
        }
        None if let Some(ping) = table.state.ping.filter(|_| table.is_lobby()) => Message {
            role_mention: Some(ping),
            ..message.calling(Vec::new(), say!(cx.locale, "lobby-ping", role = role(ping)))
        },
        _ => message,
    })
}

/// What stays of a game's message once a newer one has taken its place.
pub fn left_behind(cx: &Context, table: &Table, round: u32) -> Result<Message> {
    let kind = cx.registry.tables.get(&table.kind)?;
    let view = &kind.view(table, &cx.servers_locale);
    if kind.is_tournament() && table.is_over() {
        return Ok(Message::plain(aside(say!(cx.locale, "tournament-moved", game = view.title()))));
    }
    if round == 0 || (!table.is_over() && kind.progress(table)?.turn == round) {
        // With no countdown to go stale, the old embed can stay.
        let is_amendment = matches!(kind.spec.clock, Clock::Untimed { .. }) && !kind.is_tournament();
        return Ok(Message {
            is_amendment,
            ..Message::plain(aside(say!(cx.locale, "board-moved", game = view.title())))
        });
    }
    let usual = || Message::plain(aside(say!(cx.locale, "round-closed", round = round)));
    Ok(kind.game.closed_round(view, round)?.unwrap_or_else(usual))
}

/// Mentions the players whose turn it is. None if only `mover` is awaited, or if a new board has just mentioned them.
pub fn call_to_turn(cx: &Context, table: &Table, mover: Option<Seat>) -> Result<Option<Message>> {
    let Some(deadline) = table.deadline else { return Ok(None) };
    let kind = cx.registry.tables.get(&table.kind)?;
    let Progress { turn, mut waiting_for, .. } = kind.progress(table)?;
    let was_called = turn == 1 && (table.state.parent.is_some() || table.state.is_hostless);
    waiting_for.retain(|&seat| Some(seat) != mover && !was_called);
    let message = kind.view(table, &cx.servers_locale).calling(Message::default(), &waiting_for, |players| {
        localised!(
            "your-turn",
            players = players,
            game = &kind.spec.title,
            number = table.id,
            when = relative(deadline)
        )
    });
    Ok(Some(message).filter(|message| !message.mentions.is_empty()))
}

/// A message telling these seats that they missed a turn. None if nobody is left to tell.
pub fn nudge(cx: &Context, table: &Table, seats: &[Seat]) -> Result<Option<Message>> {
    let Some(timeouts) = table.timeouts() else { return Ok(None) };
    let kind = cx.registry.tables.get(&table.kind)?;
    let (gone, still_in): (Vec<Seat>, Vec<Seat>) =
        seats.iter().partition(|&&seat| timeouts.has_forfeited_by_absence(seat));
    let their_result = match table.is_over() {
        true if !gone.is_empty() => "outlasted",
        true => "ended",
        false => "moved",
    };
    let [first, second] = [(gone, "forfeited"), (still_in, their_result)].map(|(seats, result)| {
        kind.view(table, &cx.servers_locale).calling(Message::default(), &seats, |players| {
            let game = &kind.spec.title;
            let misses = MISSES_TO_FORFEIT;
            localised!(
                "missed-turn",
                players = players,
                game = game,
                number = table.id,
                result = result,
                misses = misses
            )
        })
    });
    let message = Message::default()
        .calling([first.mentions, second.mentions].concat(), lines([first.content, second.content]));
    Ok(Some(message).filter(|message| !message.mentions.is_empty()))
}
