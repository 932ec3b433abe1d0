//! What a table's jobs do.

use async_trait::async_trait;

use super::any_game::TableInput;
use super::jobs::{CloseMessage, Nudge, Redraw};
use super::messages::{in_order, save_and_redraw};
use super::{lobby, play, settle, show};
use crate::hall::context::Context;
use crate::hall::error::Result;
use crate::hall::jobs::{Outgoing, Receipt, RunJob};
use crate::rules::table::Ending;
use crate::store::{Deadline, StoredTable, Tx};

#[async_trait]
impl RunJob for Deadline {
    async fn run(&self, cx: &mut Context) -> Result<Option<Outgoing>> {
        match cx.tx.table(self.game).await?.filter(|table| table.deadline.is_some()) {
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
    if table.host().is_none() && lobby::fill_up(&kind.spec, table) {
        lobby::start_playing(cx, table).await?;
    } else {
        settle::call_off(cx, table, Ending::Expired).await?;
    }
    save_and_redraw(&mut cx.tx, table)
}

#[async_trait]
impl RunJob for Redraw {
    async fn run(&self, cx: &mut Context) -> Result<Option<Outgoing>> {
        let Some(table) = cx.tx.table(self.game).await? else { return Ok(None) };
        let board = if table.address.is_unposted() {
            show::posted_board(cx, &table)
        } else {
            show::board(cx, &table)
        };
        let message = in_order(board?, &cx.tx, &table, table.message_number);
        let may_post = !table.is_over() || table.settlement().is_some();
        Ok(Some(Outgoing { address: table.address.clone(), message, may_post }))
    }

    fn after_sending(&self, tx: &mut Tx, Receipt { delivery, reached, .. }: Receipt<'_>) {
        if let Some((revision, reached)) = delivery.message.revision.zip(reached)
            && reached != delivery.address
        {
            tx.move_address(self.game, revision.board.message_number, &delivery.address, &reached);
        }
    }
}

#[async_trait]
impl RunJob for CloseMessage {
    async fn run(&self, cx: &mut Context) -> Result<Option<Outgoing>> {
        let Some(table) = cx.tx.table(self.game).await? else { return Ok(None) };
        let message =
            in_order(show::left_behind(cx, &table, self.round)?, &cx.tx, &table, self.message_number);
        Ok(Some(Outgoing { address: self.address.clone(), message, may_post: false }))
    }
}

#[async_trait]
impl RunJob for Nudge {
    async fn run(&self, cx: &mut Context) -> Result<Option<Outgoing>> {
        let Some(table) = cx.tx.table(self.game).await? else { return Ok(None) };
        let to_channel = |message| Outgoing { address: table.address.unposted(), message, may_post: true };
        Ok(show::nudge(cx, &table, &self.seats)?.map(to_channel))
    }
}
