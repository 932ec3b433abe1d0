//! Lobbies, seats, stakes, deadlines, results and ratings, written once for every game.
//!
//! No game lives in memory: each request loads its table, changes it and saves it.

pub mod begin;
pub mod knockout;
pub mod lobby;
pub mod play;
pub mod settle;

use super::context::{Cx, Result};
use crate::chat::reply::{Lane, Message, Reply, Revision};
use crate::rules::gathering::Ending;
use crate::rules::ids::{GameId, ServerId};
use crate::rules::sitting::Kind;
use crate::store::{Job, StoredTable, Tx};
use crate::views;

pub async fn load(tx: &mut Tx, game: GameId) -> Result<StoredTable> {
    Ok(tx.table(game).await?.ok_or_else(views::table::long_gone)?)
}

/// The game of one of these kinds that is running in this channel or thread.
pub async fn running_here(cx: &mut Cx<'_>, kinds: [Kind; 2]) -> Result<Option<StoredTable>> {
    let games = cx.tx.games_in(cx.request.place.channel).await?;
    match games.into_iter().find(|(_, kind)| kinds.contains(kind)) {
        Some((game, _)) => Ok(cx.tx.table(game).await?),
        None => Ok(None),
    }
}

/// The caller's game of a kind here. Of their own and a tournament's, the one that waits for them.
pub async fn callers_game(cx: &mut Cx<'_>, kind: Kind) -> Result<StoredTable> {
    let mut found = Vec::new();
    if let Some(me) = cx.tx.find(cx.request.caller.id).await? {
        for (game, _) in cx
            .tx
            .games_of(me, Some(cx.request.place.channel))
            .await?
            .into_iter()
            .filter(|game| game.1 == kind)
        {
            found.push(load(cx.tx, game).await?);
        }
    }
    let urgency = |table: &StoredTable| {
        let waiting = table.sitting().map(|sitting| sitting.table().waiting_for());
        let is_awaited =
            waiting.iter().flatten().any(|&seat| Some(seat) == table.seat_of(cx.request.caller.id));
        (is_awaited, waiting.is_some(), table.state.parent.is_some())
    };
    Ok(found.into_iter().max_by_key(urgency).ok_or_else(|| views::table::none_of_yours(kind))?)
}

/// Saves the game and shows it in a new message, which is its board from now on.
pub fn post(cx: &mut Cx<'_>, table: &mut StoredTable) -> Result<Reply> {
    table.anchor = cx.request.anchor_of_reply();
    Ok(Reply::Public(save_and_show(cx.tx, table)?))
}

/// Saves the game and shows it in the message that was clicked, which is its board from now on.
pub fn update(cx: &mut Cx<'_>, table: &mut StoredTable) -> Result<Reply> {
    table.anchor = cx.request.anchor_of_source();
    Ok(Reply::Update(save_and_show(cx.tx, table)?))
}

/// The answer to a stale button: the game as it is now, and no move.
pub async fn catch_up(cx: &mut Cx<'_>, table: &mut StoredTable) -> Result<Reply> {
    let home = table.place.home;
    if let Some(Ending::Played(settlement)) = &mut table.state.ending
        && let Some(spoils) = settlement.spoils.as_mut().filter(|spoils| spoils.condemned.is_some())
    {
        let awaited = cx.tx.arena(home).await?.fighter(spoils.loser).ok().and_then(|loser| loser.condemned);
        spoils.condemned = spoils.condemned.filter(|since| Some(*since) == awaited);
    }
    update(cx, table)
}

/// For a change that no response will show.
pub fn save_and_redraw(tx: &mut Tx, table: &mut StoredTable) -> Result<()> {
    tx.save_table(table)?;
    tx.schedule(Job::Redraw { game: table.id }, tx.now);
    Ok(())
}

fn save_and_show(tx: &mut Tx, table: &mut StoredTable) -> Result<Message> {
    tx.save_table(table)?;
    Ok(in_order(views::table::board(table), tx.server, table, table.sheet))
}

/// Stamps a message with the game's revision, so that no older one can overwrite it.
pub fn in_order(message: Message, server: ServerId, table: &StoredTable, sheet: u32) -> Message {
    let lane = Lane { server, game: table.id, sheet };
    Message { revision: Some(Revision { lane, number: table.revision }), ..message }
}

pub fn start_clock(tx: &Tx, table: &mut StoredTable, allowed: jiff::SignedDuration) {
    (table.deadline, table.clock_from) = (Some(tx.now + allowed), tx.now);
}
