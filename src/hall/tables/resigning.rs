//! Resigning, with a confirmation wherever it could be a slip.

use super::any_game::TableInput;
use super::find::{callers_tables, load};
use super::game::Game;
use super::messages::{post, save_and_redraw};
use super::view::View;
use super::{play, seating};
use crate::chat::component::Component;
use crate::chat::reply::{Button, Message, Reply, Style};
use crate::chat::request::Request;
use crate::chat::text::lines;
use crate::hall::components::{AskToResign, Cancel, ConfirmResign, cancel_button};
use crate::hall::context::Context;
use crate::hall::error::{Result, ensure};
use crate::store::StoredTable;
use crate::{localised, say};

/// The most games that one confirmation offers. Challenges can pile up, and a row holds this many buttons.
const MAX_ASKED: usize = 5;

/// The Resign button, to be put in a row away from the moves. None once the game is over.
pub fn button(view: &View<'_>) -> Option<Button> {
    let button = AskToResign { game: view.table.id }.button("🏳️", say!(view.locale, "button-resign"));
    Some(button).filter(|_| !view.table.is_over())
}

/// Handles the `resign` subcommand. A member with several games here, such as a tournament's match, is asked which.
pub(super) async fn by_command<G: Game>(cx: &mut Context, request: &Request) -> Result<Reply> {
    let (mut table, others) = callers_tables::<G>(cx, request).await?;
    if !others.is_empty() {
        return question(cx, [&table].into_iter().chain(&others).take(MAX_ASKED).collect());
    }
    let Some(seat) = table.seat_of(request.caller.id).filter(|_| table.is_lobby()) else {
        return play::typed(cx, request, &mut table, None).await;
    };
    seating::leave_lobby(cx, &mut table, seat).await?;
    post(cx, request, &mut table)
}

pub(super) async fn ask(
    cx: &mut Context,
    request: &Request,
    AskToResign { game }: AskToResign,
) -> Result<Reply> {
    let table = load(&mut cx.tx, game).await?;
    ensure(!table.is_over(), || localised!("game-is-over"))?;
    let kind = cx.registry.tables.get(&table.kind)?;
    table.seat_of(request.caller.id).ok_or_else(|| kind.view(&table, &cx.callers_locale()).not_a_player())?;
    question(cx, vec![&table])
}

pub(super) async fn confirm(
    cx: &mut Context,
    request: &Request,
    ConfirmResign { game }: ConfirmResign,
) -> Result<Reply> {
    let table = &mut load(&mut cx.tx, game).await?;
    if table.is_over() {
        return Ok(Reply::Update(Message::plain(say!(cx.locale, "resign-over", game = game))));
    }
    let (_, seat) = play::enter_as_player(cx, request, table).await?;
    if table.is_lobby() {
        seating::leave_lobby(cx, table, seat).await?;
        save_and_redraw(&mut cx.tx, table)?;
    } else {
        play::advance_unprompted(cx, table, TableInput::Resign(seat)).await?;
    }
    Ok(Reply::Update(Message::plain(say!(cx.locale, "resign-done", game = game))))
}

fn question(cx: &Context, tables: Vec<&StoredTable>) -> Result<Reply> {
    let locale = &cx.callers_locale();
    let mut text = vec![say!(locale, "resign-question", games = tables.len())];
    let mut buttons = Vec::new();
    for table in tables {
        let kind = cx.registry.tables.get(&table.kind)?;
        let players = kind.view(table, locale).names(table.seats(), 4);
        let sort = match table.state.parent {
            Some(_) => "match",
            None if table.is_lobby() => "invitation",
            None => "game",
        };
        text.push(say!(locale, "resign-line", game = table.id, sort = sort, players = players));
        let label = say!(locale, "resign-confirm", game = table.id);
        buttons.push(ConfirmResign { game: table.id }.button("🏳️", label).style(Style::Danger));
    }
    let cancel = cancel_button(locale, &Cancel {});
    Ok(Reply::Private(Message::plain(lines(text)).buttons(buttons).buttons([cancel])))
}
