//! What a table's jobs do.

use async_trait::async_trait;

use super::any_game::TableInput;
use super::jobs::{CallPlayers, CloseMessage, Nudge, Redraw};
use super::messages::{closing_message, in_order, leave_behind, save_and_redraw};
use super::{compose, lobby, play, redraws, settle};
use crate::chat::outbox::{OutboxItem, OutgoingMessage};
use crate::hall::context::Context;
use crate::hall::error::Result;
use crate::hall::jobs::{Receipt, RunJob};
use crate::hall::tournaments::threads;
use crate::rules::table::Ending;
use crate::store::{Deadline, StoredTable};

#[async_trait]
impl RunJob for Deadline {
    async fn run(&self, cx: &mut Context) -> Result<Option<OutboxItem>> {
        let Some(deadline) = redraws::wait_for_board(&mut cx.tx, self.game).await? else { return Ok(None) };
        if cx.tx.now < deadline {
            cx.tx.schedule(self, deadline);
            return Ok(None);
        }
        match cx.tx.table(self.game).await? {
            Some(mut lobby) if lobby.is_lobby() => close_lobby(cx, &mut lobby).await?,
            Some(mut table) => {
                // A round that is posted as a new message mentions the absent players itself.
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
    let kind = cx.registry.tables.get(&table.kind)?;
    if kind.spec.starts_at_deadline(table) && lobby::fill_up(&kind.spec, table) {
        lobby::start_playing(cx, table).await?;
        // By now the lobby may be far up the channel, and an edit would notify nobody.
        let handle = table.handle.clone();
        leave_behind(&mut cx.tx, table, 0, handle);
    } else {
        settle::call_off(cx, table, Ending::Expired).await?;
    }
    save_and_redraw(&mut cx.tx, table)
}

#[async_trait]
impl RunJob for Redraw {
    async fn run(&self, cx: &mut Context) -> Result<Option<OutboxItem>> {
        let deadline = redraws::wait_for_board(&mut cx.tx, self.game).await?;
        let Some(table) = cx.tx.table(self.game).await? else { return Ok(None) };
        if table.handle.awaits_thread && !table.is_over() {
            let kind = cx.registry.tables.get(&table.kind)?;
            return Ok(Some(OutboxItem::ApiCall(threads::opening(
                &kind.view(&table, &cx.locale),
                table.venue.channel,
            ))));
        }
        let board = if table.handle.is_unposted() {
            compose::posted_board(cx, &table)
        } else {
            compose::board(cx, &table)
        };
        let message = in_order(board?, cx, &table)?;
        let may_post = !table.is_over() || table.settlement().is_some();
        Ok(Some(OutboxItem::Message(Box::new(OutgoingMessage {
            handle: table.handle.clone(),
            message,
            may_post,
            deadline,
        }))))
    }

    async fn after_sending(&self, cx: &mut Context, receipt: Receipt<'_>) -> Result<()> {
        let tx = &mut cx.tx;
        let Receipt { sent, reached, is_complete, .. } = receipt;
        let Some(sent) = sent else {
            return Ok(threads::move_in(tx, self.game, reached.map(|thread| thread.channel)).await?);
        };
        let Some(revision) = sent.message.revision.filter(|_| is_complete || reached.is_some()) else {
            return Ok(());
        };
        if let Some(reached) = reached.as_ref().filter(|reached| **reached != sent.handle) {
            tx.move_handle(self.game, revision.board.message_number, &sent.handle, reached);
        }
        Ok(redraws::settle_redraw(tx, revision, reached, sent.handle.is_unposted()).await?)
    }
}

#[async_trait]
impl RunJob for CloseMessage {
    async fn run(&self, cx: &mut Context) -> Result<Option<OutboxItem>> {
        let Some(table) = cx.tx.table(self.game).await? else { return Ok(None) };
        // A click that was quicker than this job has made the message the board again.
        if self.handle.message.is_some() && self.handle.message == table.handle.message {
            return Ok(None);
        }
        Ok(Some(OutboxItem::edit(self.handle.clone(), closing_message(cx, &table, self)?)))
    }
}

#[async_trait]
impl RunJob for Nudge {
    async fn run(&self, cx: &mut Context) -> Result<Option<OutboxItem>> {
        let Some(table) = cx.tx.table(self.game).await? else { return Ok(None) };
        let to_channel = |message| OutboxItem::edit_or_post(table.handle.unposted(), message);
        Ok(compose::nudge(cx, &table, &self.seats)?.map(to_channel))
    }
}

#[async_trait]
impl RunJob for CallPlayers {
    async fn run(&self, cx: &mut Context) -> Result<Option<OutboxItem>> {
        let Some(table) = cx.tx.table(self.game).await? else { return Ok(None) };
        let to_channel = |message| OutboxItem::edit_or_post(table.handle.unposted(), message);
        Ok(compose::call_to_turn(cx, &table, self.mover)?.map(to_channel))
    }
}
