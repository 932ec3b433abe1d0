//! Saving a table and showing it: in the reply, or through a job.

use super::jobs::{CloseMessage, Redraw};
use super::{compose, redraws};
use crate::chat::handle::MessageHandle;
use crate::chat::reply::{BoardId, Message, Reply, Revision};
use crate::chat::request::Request;
use crate::hall::context::Context;
use crate::hall::error::Result;
use crate::say;
use crate::store::{StoredTable, Tx};

/// Saves the game and shows it in a new message, which is its board from now on.
pub fn post(cx: &mut Context, request: &Request, table: &mut StoredTable) -> Result<Reply> {
    move_to_reply(&mut cx.tx, request, table);
    Ok(Reply::Public(save_and_show(cx, request, table)?))
}

/// Saves the game and shows it in the message that was clicked, which is its board from now on.
pub fn update(cx: &mut Context, request: &Request, table: &mut StoredTable) -> Result<Reply> {
    if request.source.is_none() {
        return post(cx, request, table);
    }
    if request.source_is_private {
        return redraw_in_public(cx, table);
    }
    adopt_source(request, table);
    Ok(Reply::Update(save_and_show(cx, request, table)?))
}

/// Makes the clicked message the board, unless only one member can see it.
pub(super) fn adopt_source(request: &Request, table: &mut StoredTable) {
    if !request.source_is_private {
        table.handle = request.handle_of_source();
    }
}

/// Answers a click on a private message. The board stays where it is, and a job brings it up to date.
fn redraw_in_public(cx: &mut Context, table: &mut StoredTable) -> Result<Reply> {
    save_and_redraw(&mut cx.tx, table)?;
    Ok(Reply::Update(Message::plain(say!(cx.locale, "board-is-public"))))
}

/// Has a job show the game in a new message, below the reply to this request.
pub(super) fn post_below(tx: &mut Tx, request: &Request, table: &mut StoredTable) -> Result<()> {
    move_to_reply(tx, request, table);
    table.handle = table.handle.unposted();
    save_and_redraw(tx, table)
}

/// Saves the game, and shows the round's summary in the clicked message. The next round gets a new message.
pub(super) fn close_round(
    cx: &mut Context,
    request: &Request,
    table: &mut StoredTable,
    round: u32,
) -> Result<Reply> {
    if request.source_is_private {
        let handle = table.handle.clone();
        leave_behind(&mut cx.tx, table, round, handle);
        return redraw_in_public(cx, table);
    }
    let closing = move_on(table, round, request.handle_of_source());
    save_and_redraw(&mut cx.tx, table)?;
    let message = closing_message(cx, table, &closing)?;
    redraws::schedule_fallback(&mut cx.tx, request, &closing);
    Ok(Reply::Update(message))
}

/// The answer to a stale button: the game as it is now, and no move.
pub async fn catch_up(cx: &mut Context, request: &Request, table: &mut StoredTable) -> Result<Reply> {
    let kind = cx.registry.tables.get(&table.kind)?;
    if !kind.is_tournament() {
        kind.game.refresh_result(&mut cx.tx, table).await?;
    }
    update(cx, request, table)
}

/// Saves the game and schedules a redraw, for a change that no reply will show.
pub fn save_and_redraw(tx: &mut Tx, table: &mut StoredTable) -> Result<()> {
    tx.save_table(table)?;
    tx.schedule(&Redraw { game: table.id }, tx.now);
    Ok(())
}

fn save_and_show(cx: &mut Context, request: &Request, table: &mut StoredTable) -> Result<Message> {
    cx.tx.save_table(table)?;
    redraws::schedule_fallback(&mut cx.tx, request, &Redraw { game: table.id });
    in_order(compose::board(cx, table)?, cx, table)
}

/// Stamps a board with the game's revision, so that no older one can overwrite it.
pub(super) fn in_order(board: Message, cx: &Context, table: &StoredTable) -> Result<Message> {
    let kind = cx.registry.tables.get(&table.kind)?;
    let round = if kind.spec.message_per_round && !table.is_lobby() { kind.progress(table)?.turn } else { 0 };
    Ok(Message { revision: Some(revision(&cx.tx, table, table.message_number, round)), ..board })
}

pub(super) fn closing_message(cx: &Context, table: &StoredTable, closing: &CloseMessage) -> Result<Message> {
    let revision =
        Revision { is_closing: true, ..revision(&cx.tx, table, closing.message_number, closing.round) };
    Ok(Message { revision: Some(revision), ..compose::left_behind(cx, table, closing.round)? })
}

fn revision(tx: &Tx, table: &StoredTable, message_number: u32, round: u32) -> Revision {
    let board = BoardId { server: tx.server, game: table.id, message_number };
    Revision { board, number: table.revision, round, is_closing: false }
}

/// Makes the message that answers this request the board, and closes the one before.
pub(super) fn move_to_reply(tx: &mut Tx, request: &Request, table: &mut StoredTable) {
    let old = table.handle.clone();
    let new = request.handle_of_reply();
    if old != new {
        leave_behind(tx, table, 0, old);
        table.handle = new;
    }
}

/// Moves the game on to a new message, and schedules a job to close the old one at `handle`.
pub(in crate::hall) fn leave_behind(tx: &mut Tx, table: &mut StoredTable, round: u32, handle: MessageHandle) {
    let closing = move_on(table, round, handle);
    if !closing.handle.is_unposted() {
        tx.schedule(&closing, tx.now);
    }
}

fn move_on(table: &mut StoredTable, round: u32, handle: MessageHandle) -> CloseMessage {
    table.handle = table.handle.unposted();
    table.message_number += 1;
    CloseMessage { game: table.id, round, message_number: table.message_number - 1, handle }
}
