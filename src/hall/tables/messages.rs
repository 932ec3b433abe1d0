//! Saving a table, and the way by which its members then see it.

use super::jobs::{CloseMessage, Redraw};
use super::show;
use crate::chat::address::Address;
use crate::chat::reply::{BoardId, Message, Reply, Revision};
use crate::chat::request::Request;
use crate::hall::context::Context;
use crate::hall::error::Result;
use crate::rules::table::Ending;
use crate::store::{StoredTable, Tx};

/// Saves the game and shows it in a new message, which is its board from now on.
pub fn post(cx: &mut Context, request: &Request, table: &mut StoredTable) -> Result<Reply> {
    table.address = request.address_of_reply();
    Ok(Reply::Public(save_and_show(cx, table)?))
}

/// Saves the game and shows it in the message that was clicked, which is its board from now on.
pub fn update(cx: &mut Context, request: &Request, table: &mut StoredTable) -> Result<Reply> {
    table.address = request.address_of_source();
    Ok(Reply::Update(save_and_show(cx, table)?))
}

/// The answer to a stale button: the game as it is now, and no move.
pub async fn catch_up(cx: &mut Context, request: &Request, table: &mut StoredTable) -> Result<Reply> {
    let (kind, home) = (cx.directory.tables.get(&table.kind)?, table.venue.home);
    if let Some(Ending::Played(settlement)) = &mut table.state.ending {
        kind.game.refresh_spoils(&mut cx.tx, home, &mut settlement.spoils).await?;
    }
    update(cx, request, table)
}

/// For a change that no response will show.
pub fn save_and_redraw(tx: &mut Tx, table: &mut StoredTable) -> Result<()> {
    tx.save_table(table)?;
    tx.schedule(&Redraw { game: table.id }, tx.now);
    Ok(())
}

fn save_and_show(cx: &mut Context, table: &mut StoredTable) -> Result<Message> {
    cx.tx.save_table(table)?;
    Ok(in_order(show::board(cx, table)?, &cx.tx, table, table.message_number))
}

/// Stamps a message with the game's revision, so that no older one can overwrite it.
pub(super) fn in_order(message: Message, tx: &Tx, table: &StoredTable, message_number: u32) -> Message {
    let board = BoardId { server: tx.server, game: table.id, message_number };
    Message { revision: Some(Revision { board, number: table.revision }), ..message }
}

/// Moves the game on to a new message, and returns the number of the one that it leaves.
pub(super) fn move_on(table: &mut StoredTable) -> u32 {
    table.address = table.address.unposted();
    table.message_number += 1;
    table.message_number - 1
}

/// Moves the game on to a new message, and leaves a job to wind up the old one at `address`.
pub(in crate::hall) fn leave_behind(tx: &mut Tx, table: &mut StoredTable, round: u32, address: Address) {
    let message_number = move_on(table);
    tx.schedule(&CloseMessage { game: table.id, round, message_number, address }, tx.now);
}
