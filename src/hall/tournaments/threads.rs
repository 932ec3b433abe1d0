//! A thread for each match of a large tournament, so that its boards don't bury the channel.

use async_trait::async_trait;
use jiff::SignedDuration;
use serde::{Deserialize, Serialize};

use super::spec::FIT_A_CHANNEL;
use crate::chat::api_call::ApiCall;
use crate::chat::handle::MessageHandle;
use crate::chat::limits;
use crate::chat::outbox::OutboxItem;
use crate::chat::text::shorten;
use crate::hall::context::Context;
use crate::hall::error::Result;
use crate::hall::jobs::RunJob;
use crate::hall::tables::jobs::Redraw;
use crate::hall::tables::view::View;
use crate::rules::ids::{ChannelId, GameId};
use crate::rules::table::{Phase, Table};
use crate::say;
use crate::store::{Job, StoreError, StoredTable, Tx};

/// How long a finished match's thread stays open, so that its result can be shown and read.
const STAYS_OPEN: SignedDuration = SignedDuration::from_secs(10);
const MAX_SHOWN_NAME_LEN: usize = 30;

/// Decides whether a match is played in the channel or in a thread. A replay stays in its `earlier` thread.
pub fn place(tx: &mut Tx, tournament: &StoredTable, game: &mut StoredTable, earlier: Option<ChannelId>) {
    if let Some(thread) = earlier {
        tx.unschedule(&ArchiveThread { game: game.id, thread });
        game.state.thread = Some(thread);
        game.handle = MessageHandle::new_in(thread);
    } else {
        game.handle.awaits_thread =
            tournament.state.may_open_threads && tournament.players.len() > FIT_A_CHANNEL;
    }
}

pub fn opening(view: &View<'_>, parent: ChannelId) -> ApiCall {
    let [first, second] = [0, 1].map(|seat| shorten(&view.raw_name(seat), MAX_SHOWN_NAME_LEN));
    let name = say!(view.locale, "match-thread", first = first, second = second);
    ApiCall::OpenThread { parent, name: shorten(&name, limits::ID) }
}

/// Moves a match into the thread that Discord has opened for it. `thread` is None if Discord refused.
pub async fn move_in(tx: &mut Tx, game: GameId, thread: Option<ChannelId>) -> Result<(), StoreError> {
    let Some(mut table) = tx.table(game).await? else { return Ok(()) };
    let is_wanted = std::mem::take(&mut table.handle.awaits_thread) && !table.is_over();
    match thread {
        Some(thread) if is_wanted => {
            table.state.thread = Some(thread);
            table.handle = MessageHandle::new_in(thread);
        }
        Some(thread) => tx.schedule(&ArchiveThread { game, thread }, tx.now),
        None => {}
    }
    relink(tx, &mut table, thread.is_none()).await
}

/// Brings the matches of a deleted or locked thread back into their tournament's channel.
pub async fn move_out(tx: &mut Tx, thread: ChannelId) -> Result<(), StoreError> {
    for (game, _) in tx.games_under(None).await? {
        if let Some(mut table) = tx.table(game).await?.filter(|table| table.state.thread == Some(thread)) {
            table.state.thread = None;
            table.handle = MessageHandle::new_in(table.venue.channel);
            relink(tx, &mut table, false).await?;
        }
    }
    Ok(())
}

/// Redraws a match that has moved, and updates the bracket's link to it.
async fn relink(tx: &mut Tx, game: &mut StoredTable, was_refused: bool) -> Result<(), StoreError> {
    tx.save_table(game)?;
    tx.schedule(&Redraw { game: game.id }, tx.now);
    let Some((parent, slot)) = game.state.parent else { return Ok(()) };
    let Some(mut tournament) = tx.table(parent).await?.filter(|it| !it.is_over()) else { return Ok(()) };
    // Each refusal counts towards Discord banning the bot, so later rounds don't ask again.
    tournament.state.may_open_threads &= !was_refused;
    if let Phase::Knockout(bracket) = &mut tournament.state.phase {
        bracket.rounds[slot.round][slot.index].thread = game.state.thread;
    }
    tx.schedule(&Redraw { game: parent }, tx.now);
    tx.save_table(&mut tournament)
}

pub fn close(tx: &mut Tx, table: &Table) {
    if let Some(thread) = table.state.thread {
        tx.schedule(&ArchiveThread { game: table.id, thread }, tx.now + STAYS_OPEN);
    }
}

#[derive(Serialize, Deserialize)]
pub struct ArchiveThread {
    game: GameId,
    thread: ChannelId,
}

impl Job for ArchiveThread {
    const TAG: &'static str = "ArchiveThread";

    fn name(&self) -> String {
        format!("archive:{}", self.thread)
    }
}

#[async_trait]
impl RunJob for ArchiveThread {
    async fn run(&self, cx: &mut Context) -> Result<Option<OutboxItem>> {
        // Nothing in an archived thread can be edited.
        if cx.tx.is_scheduled(&Redraw { game: self.game }).await? {
            cx.tx.schedule(self, cx.tx.now + STAYS_OPEN);
            return Ok(None);
        }
        Ok(Some(OutboxItem::ApiCall(ApiCall::ArchiveThread(self.thread))))
    }
}
