//! Finding the table that a request means.

use std::cmp::Reverse;

use super::game::Game;
use super::kinds::TableKind;
use super::stored;
use crate::chat::request::{Request, Venue};
use crate::chat::text::{self, command};
use crate::hall::context::Context;
use crate::hall::error::Result;
use crate::localised;
use crate::rules::ids::{ChannelId, GameId, MemberKey, UserId};
use crate::rules::table::Table;
use crate::rules::tags::Kind;
use crate::store::{StoredTable, Tx};

pub async fn load(tx: &mut Tx, game: GameId) -> Result<StoredTable> {
    Ok(tx.table(game).await?.ok_or_else(|| localised!("long-gone"))?)
}

/// The game under way at a table, if it is of this kind.
pub fn state_of<G: Game>(table: &Table) -> Result<Option<G>> {
    (table.kind == G::spec().kind).then(|| stored::state(table)).transpose()
}

/// The exclusive group for games that no member opened. It is separate so that no member's game can block them.
pub(super) fn hostless_group(group: &str) -> String {
    format!("hostless {group}")
}

/// An exclusive group's newest member-opened game and newest hostless game in a channel or thread.
/// Running games come first, and then the newer.
pub async fn newest_in(tx: &mut Tx, channel: ChannelId, group: &str) -> Result<Vec<StoredTable>> {
    let mut tables = Vec::new();
    for group in [group, &hostless_group(group)] {
        tables.extend(tx.newest_of_group(channel, group).await?);
    }
    tables.sort_by_key(|table| (table.is_over(), Reverse(table.id)));
    Ok(tables)
}

/// The games of an exclusive group that are running in a channel or thread, the newer first.
pub async fn running_in(tx: &mut Tx, channel: ChannelId, group: &str) -> Result<Vec<StoredTable>> {
    let mut tables = newest_in(tx, channel, group).await?;
    tables.retain(|table| !table.is_over());
    Ok(tables)
}

/// Of games that run side by side, the one in which the caller plays, or else the first.
pub fn callers_or_first(tables: Vec<StoredTable>, caller: UserId) -> Option<StoredTable> {
    let is_playing =
        |table: &StoredTable| table.seat_of(caller).is_some_and(|seat| table.players[seat].active);
    tables.into_iter().min_by_key(|table| !is_playing(table))
}

/// The tables of one kind in a channel or thread at which a member is playing or is challenged.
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

/// The caller's games here that `G`'s commands reach: the one that most needs them, and the rest.
pub async fn callers_tables<G: Game>(
    cx: &mut Context,
    request: &Request,
) -> Result<(StoredTable, Vec<StoredTable>)> {
    let spec = G::spec();
    let Venue { channel, parent_channel } = request.venue;
    let none = || localised!("none-of-yours", game = &spec.title, start = command(&spec.start_command));
    let me = cx.tx.find(request.caller.id).await?.ok_or_else(none)?;
    let mut games = cx.tx.games_of(me, Some(channel)).await?;
    if parent_channel != channel {
        games.extend(cx.tx.games_of(me, Some(parent_channel)).await?);
    }
    let mut tables = Vec::new();
    let mut excuse = None;
    for (game, kind) in games {
        let kind = cx.registry.tables.get(&kind)?;
        let table = load(&mut cx.tx, game).await?;
        let is_reached = kind.spec.board_command == spec.board_command;
        match table.state.thread {
            place if is_reached && place.unwrap_or(table.venue.channel) == channel => {
                tables.push((urgency(&kind, &table, request), table));
            }
            Some(thread) if is_reached => {
                excuse = Some(localised!("match-in-thread", thread = text::channel(thread)))
            }
            _ if kind.matches.as_ref() == Some(&spec.kind) && table.venue.channel == channel => {
                excuse.get_or_insert(localised!("match-not-ready"));
            }
            _ => {}
        }
    }
    tables.sort_by_key(|(urgency, _)| *urgency);
    let mut tables = tables.into_iter().rev().map(|(_, table)| table);
    let most_urgent = tables.next().ok_or_else(|| excuse.unwrap_or_else(none))?;
    Ok((most_urgent, tables.collect()))
}

fn urgency(kind: &TableKind, table: &Table, request: &Request) -> (bool, bool, bool) {
    let waiting = kind.progress(table).map(|progress| progress.waiting_for).unwrap_or_default();
    let is_awaited = table.seat_of(request.caller.id).is_some_and(|seat| waiting.contains(&seat));
    (is_awaited, !table.is_lobby(), table.state.parent.is_some())
}
