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

/// The caller's games of a kind here: the one that most needs them, and the rest.
pub async fn callers_tables<G: Game>(
    cx: &mut Context,
    request: &Request,
) -> Result<(StoredTable, Vec<StoredTable>)> {
    let (kind, channel) = (cx.directory.tables.get(&G::spec().kind)?, request.venue.channel);
    let none =
        || phrase!("none-of-yours", game = &kind.spec.title, start = command(&kind.spec.start_command));
    let me = cx.tx.find(request.caller.id).await?.ok_or_else(none)?;
    let mut tables = tables_of(&mut cx.tx, me, channel, &kind.spec.kind).await?;
    tables.sort_by_key(|table| urgency(&kind, table, request));
    if let Some(most_urgent) = tables.pop() {
        tables.reverse();
        return Ok((most_urgent, tables));
    }
    let is_its_tournament = |other: &Kind| {
        cx.directory.tables.get(other).is_ok_and(|it| it.matches.as_ref() == Some(&kind.spec.kind))
    };
    let is_entered =
        cx.tx.games_of(me, Some(channel)).await?.iter().any(|(_, other)| is_its_tournament(other));
    Err(if is_entered { phrase!("match-not-ready") } else { none() }.into())
}

fn urgency(kind: &TableKind, table: &Table, request: &Request) -> (bool, bool, bool) {
    let waiting = kind.progress(table).map(|progress| progress.waiting_for).unwrap_or_default();
    let is_awaited = table.seat_of(request.caller.id).is_some_and(|seat| waiting.contains(&seat));
    (is_awaited, !table.is_lobby(), table.state.parent.is_some())
}
