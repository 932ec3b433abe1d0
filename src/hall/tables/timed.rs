//! What a table's jobs do.

use async_trait::async_trait;

use super::any_game::TableInput;
use super::jobs::{CallPlayers, CloseMessage, Nudge, Redraw};
use super::messages::{closing_message, in_order, leave_behind, save_and_redraw};
use super::{lobby, owed, play, settle, show};
use crate::hall::context::Context;
use crate::hall::error::Result;
use crate::hall::jobs::{Outgoing, OutgoingMessage, Receipt, RunJob};
use crate::hall::tournaments::threads;
use crate::rules::table::Ending;
use crate::store::{Deadline, StoredTable};

#[async_trait]
impl RunJob for Deadline {
    async fn run(&self, cx: &mut Context) -> Result<Option<Outgoing>> {
        let Some(deadline) = owed::wait_for_board(&mut cx.tx, self.game).await? else { return Ok(None) };
        if cx.tx.now < deadline {
            cx.tx.schedule(self, deadline);
            return Ok(None);
        }
        match cx.tx.table(self.game).await? {
            Some(mut lobby) if lobby.is_lobby() => close_lobby(cx, &mut lobby).await?,
            Some(mut table) => {
                // A round that has a message of its own calls the absent there.
                let has_new_message = play::advance_unprompted(cx, &mut table, TableInput::TimeOut).await?;
                if !has_new_message && !table.late_seats().is_empty() {
                    cx.tx.schedule(&Nudge { game: self.game, seats: table.late_seats().to_vec() }, cx.tx.now);
                }
            }
            None => {}
        }
        Ok(None)
    }
}

async fn close_lobby(cx: &mut Context, table: &mut StoredTable) -> Result<()> {
    let kind = cx.directory.tables.get(&table.kind)?;
    if kind.spec.starts_unasked(table) && lobby::fill_up(&kind.spec, table) {
        lobby::start_playing(cx, table).await?;
        // By now the lobby may be far up the channel, and an edit would call nobody.
        let address = table.address.clone();
        leave_behind(&mut cx.tx, table, 0, address);
    } else {
        settle::call_off(cx, table, Ending::Expired).await?;
    }
    save_and_redraw(&mut cx.tx, table)
}

#[async_trait]
impl RunJob for Redraw {
    async fn run(&self, cx: &mut Context) -> Result<Option<Outgoing>> {
        let deadline = owed::wait_for_board(&mut cx.tx, self.game).await?;
        let Some(table) = cx.tx.table(self.game).await? else { return Ok(None) };
        if table.address.awaits_thread && !table.is_over() {
            let kind = cx.directory.tables.get(&table.kind)?;
            return Ok(Some(Outgoing::Errand(threads::opening(
                &kind.view(&table, &cx.words),
                table.venue.channel,
            ))));
        }
        let board = if table.address.is_unposted() {
            show::posted_board(cx, &table)
        } else {
            show::board(cx, &table)
        };
        let message = in_order(board?, cx, &table)?;
        let may_post = !table.is_over() || table.settlement().is_some();
        Ok(Some(Outgoing::Message(Box::new(OutgoingMessage {
            address: table.address.clone(),
            message,
            may_post,
            deadline,
        }))))
    }

    async fn after_sending(&self, cx: &mut Context, receipt: Receipt<'_>) -> Result<()> {
        let tx = &mut cx.tx;
        let Receipt { delivery, reached, is_complete, .. } = receipt;
        let Some(delivery) = delivery else {
            return Ok(threads::move_in(tx, self.game, reached.map(|thread| thread.channel)).await?);
        };
        let Some(revision) = delivery.message.revision.filter(|_| is_complete || reached.is_some()) else {
            return Ok(());
        };
        if let Some(reached) = reached.as_ref().filter(|reached| **reached != delivery.address) {
            tx.move_address(self.game, revision.board.message_number, &delivery.address, reached);
        }
        Ok(owed::settle_redraw(tx, revision, reached, delivery.address.is_unposted()).await?)
    }
}

#[async_trait]
impl RunJob for CloseMessage {
    async fn run(&self, cx: &mut Context) -> Result<Option<Outgoing>> {
        let Some(table) = cx.tx.table(self.game).await? else { return Ok(None) };
        // A click that was quicker than this job has made the message the board again.
        if self.address.message.is_some() && self.address.message == table.address.message {
            return Ok(None);
        }
        Ok(Some(Outgoing::edit(self.address.clone(), closing_message(cx, &table, self)?)))
    }
}

#[async_trait]
impl RunJob for Nudge {
    async fn run(&self, cx: &mut Context) -> Result<Option<Outgoing>> {
        let Some(table) = cx.tx.table(self.game).await? else { return Ok(None) };
        let to_channel = |message| Outgoing::edit_or_post(table.address.unposted(), message);
        Ok(show::nudge(cx, &table, &self.seats)?.map(to_channel))
    }
}

#[async_trait]
impl RunJob for CallPlayers {
    async fn run(&self, cx: &mut Context) -> Result<Option<Outgoing>> {
        let Some(table) = cx.tx.table(self.game).await? else { return Ok(None) };
        let to_channel = |message| Outgoing::edit_or_post(table.address.unposted(), message);
        Ok(show::call_to_turn(cx, &table, self.mover)?.map(to_channel))
    }
}
