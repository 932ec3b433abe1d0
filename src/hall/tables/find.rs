//! Finding the table that a request means.

use super::any_game::read_state;
use super::game::Game;
use super::kinds::TableKind;
use crate::chat::request::Request;
use crate::chat::text::command;
use crate::hall::context::Context;
use crate::hall::error::Result;
use crate::phrase;
use crate::rules::ids::{ChannelId, GameId, MemberKey};
use crate::rules::table::Table;
use crate::rules::tags::Kind;
use crate::store::{StoredTable, Tx};

pub async fn load(tx: &mut Tx, game: GameId) -> Result<StoredTable> {
    Ok(tx.table(game).await?.ok_or_else(|| phrase!("long-gone"))?)
}

/// The game under way at a table, if it is of this kind.
pub fn state_of<G: Game>(table: &Table) -> Result<Option<G>> {
    let spec = G::spec();
    (table.kind == spec.kind).then(|| read_state(table, spec.state_tag)).transpose()
}

/// The game of an exclusive group that is running in a channel or thread.
pub async fn running_in(tx: &mut Tx, channel: ChannelId, group: &str) -> Result<Option<StoredTable>> {
    Ok(tx.newest_of_group(channel, group).await?.filter(|table| !table.is_over()))
}

/// Those of one kind in a channel or thread at which a member is playing, or is challenged.
pub async fn tables_of(
    tx: &mut Tx,
    member: MemberKey,
    channel: ChannelId,
    kind: &Kind,
) -> Result<Vec<StoredTable>> {
    let mut tables = Vec::new();
    for (game, found) in tx.games_of(member, Some(channel)).await? {
        if found == *kind {
            tables.push(load(tx, game).await?);
        }
    }
    Ok(tables)
}

/// The caller's game of a kind here. Of their own and a tournament's, the one that waits for them.
pub async fn callers_table<G: Game>(cx: &mut Context, request: &Request) -> Result<StoredTable> {
    let kind = cx.directory.tables.get(&G::spec().kind)?;
    let tables = match cx.tx.find(request.caller.id).await? {
        Some(me) => tables_of(&mut cx.tx, me, request.venue.channel, &kind.spec.kind).await?,
        None => Vec::new(),
    };
    let found = tables.into_iter().max_by_key(|table| urgency(&kind, table, request));
    let none =
        || phrase!("none-of-yours", game = &kind.spec.title, start = command(&kind.spec.start_command));
    Ok(found.ok_or_else(none)?)
}

fn urgency(kind: &TableKind, table: &Table, request: &Request) -> (bool, bool, bool) {
    let waiting = kind.progress(table).map(|progress| progress.waiting_for).unwrap_or_default();
    let is_awaited = table.seat_of(request.caller.id).is_some_and(|seat| waiting.contains(&seat));
    (is_awaited, !table.is_lobby(), table.state.parent.is_some())
}
