//! A lobby's buttons, and Rematch.

use super::find::load;
use super::kinds::TableKind;
use super::messages::{adopt_source, catch_up, save_and_redraw, update};
use super::seating::{act_as_host, ensure_free, leave_lobby, sit_down, take_stake};
use super::spec::Spec;
use super::view::NAMES_IN_A_LOBBY;
use super::{begin, counting, opening, pot};
use crate::chat::reply::Reply;
use crate::chat::request::Request;
use crate::chat::text::command;
use crate::hall::components::{Computer, Join, Leave, Rematch, Start};
use crate::hall::context::Context;
use crate::hall::eligibility::ensure_room_to_win;
use crate::hall::error::{Result, ensure, unknown};
use crate::hall::tournaments::{entry, matches};
use crate::i18n::LocalisedText;
use crate::localised;
use crate::rules::table::{Offer, Player, Table};
use crate::store::StoredTable;

/// Handles the Join and Accept buttons.
pub(super) async fn join(cx: &mut Context, request: &Request, Join { game }: Join) -> Result<Reply> {
    let table = &mut load(&mut cx.tx, game).await?;
    if !table.is_lobby() {
        return too_late(cx, request, table).await;
    }
    let kind = cx.registry.tables.get(&table.kind)?;
    let me = cx.tx.get_or_create_member(&request.caller).await?;
    let my_seat = table.seat_of(request.caller.id);
    match (table.challenged(), &kind.spec.loadouts) {
        (Some(challenged), _) => {
            ensure(my_seat != Some(0), || localised!("own-challenge"))?;
            ensure(my_seat == Some(challenged), || not_for_you(cx, &kind, table))?;
            ensure_free(&mut cx.tx, &kind.spec, table.venue.channel, &me, true).await?;
            if table.state.options.stake > 0 && pot::is_capped(&cx.tx, &kind.spec, table) {
                ensure_room_to_win(&mut cx.tx, &me).await?;
            }
            table.players[challenged].seated = true;
            take_stake(&mut cx.tx, table, challenged).await?;
        }
        _ if my_seat.is_some() => return Err(localised!("already-in").into()),
        (None, Some(loadouts)) => return entry::offer_loadouts(cx, request, table, &**loadouts, me).await,
        (None, None) => {
            ensure_free(&mut cx.tx, &kind.spec, table.venue.channel, &me, true).await?;
            sit_down(cx, request, table, Player::seated(me)).await?;
        }
    }
    if kind.spec.is_for_two() && table.players.len() == 2 {
        return start_by_click(cx, request, table).await;
    }
    let number = table.players.len();
    show_change(cx, request, table, localised!("lobby-joined", number = number))
}

/// Handles the Leave, Decline and Withdraw buttons.
pub(super) async fn leave(cx: &mut Context, request: &Request, Leave { game }: Leave) -> Result<Reply> {
    let table = &mut load(&mut cx.tx, game).await?;
    if !table.is_lobby() {
        return too_late(cx, request, table).await;
    }
    let kind = cx.registry.tables.get(&table.kind)?;
    let refusal =
        || if table.challenged().is_some() { not_for_you(cx, &kind, table) } else { localised!("not-in") };
    let seat = table.seat_of(request.caller.id).ok_or_else(refusal)?;
    leave_lobby(cx, table, seat).await?;
    show_change(cx, request, table, localised!("lobby-left"))
}

/// Shows a join or a leave. In a crowd too large to list, a member can't see their own change, so they
/// are told in private and one job redraws the lobby for all who came meanwhile.
fn show_change(
    cx: &mut Context,
    request: &Request,
    table: &mut StoredTable,
    told: LocalisedText,
) -> Result<Reply> {
    if table.players.len() <= NAMES_IN_A_LOBBY || !cx.registry.tables.get(&table.kind)?.spec.is_for_a_crowd()
    {
        return update(cx, request, table);
    }
    save_and_redraw(&mut cx.tx, table)?;
    Ok(cx.tell(&told))
}

pub(super) async fn start(cx: &mut Context, request: &Request, Start { game }: Start) -> Result<Reply> {
    let table = &mut load(&mut cx.tx, game).await?;
    if !table.is_lobby() {
        return too_late(cx, request, table).await;
    }
    act_as_host(cx, request, table)?;
    ensure(table.challenged().is_none(), unknown)?;
    let spec = &cx.registry.tables.get(&table.kind)?.spec;
    ensure(fill_up(spec, table), || localised!("too-few", needed = *spec.seats.start()))?;
    counting::ensure_stakes_still_hold(cx, table).await?;
    start_by_click(cx, request, table).await
}

pub(super) async fn seat_computer(
    cx: &mut Context,
    request: &Request,
    Computer { game }: Computer,
) -> Result<Reply> {
    let table = &mut load(&mut cx.tx, game).await?;
    if !table.is_lobby() {
        return too_late(cx, request, table).await;
    }
    let kind = cx.registry.tables.get(&table.kind)?;
    ensure(kind.spec.is_for_two() && table.host().is_some() && table.challenged().is_none(), unknown)?;
    ensure(table.is_hosted_by(request.caller.id), || {
        let host = kind.view(table, &cx.callers_locale()).name(0);
        localised!("opener-only", host = host, start = command(&kind.spec.start_command))
    })?;
    ensure(table.state.options.stake == 0, || localised!("no-stakes-with-computers"))?;
    table.players.push(Player::computer());
    start_by_click(cx, request, table).await
}

/// Offers the same game with the same options, in a new message.
pub(super) async fn rematch(cx: &mut Context, request: &Request, Rematch { game }: Rematch) -> Result<Reply> {
    let old = &mut load(&mut cx.tx, game).await?;
    let kind = cx.registry.tables.get(&old.kind)?;
    let is_offered = old.settlement().is_some() && old.state.parent.is_none() && !kind.is_tournament();
    ensure(is_offered && kind.spec.max_seats() > 1, unknown)?;
    let seat =
        old.seat_of(request.caller.id).ok_or_else(|| kind.view(old, &cx.callers_locale()).not_a_player())?;
    let was_called_off = match old.state.rematch {
        Some(offered) => {
            cx.tx.table(offered).await?.is_none_or(|it| it.is_over() && it.settlement().is_none())
        }
        None => false,
    };
    ensure(!old.state.rematched || was_called_off, || localised!("rematch-offered"))?;

    let me = cx.tx.get_or_create_member(&request.caller).await?;
    let mut players = vec![Player::seated(me).with(old.players[seat].loadout.clone())];
    if kind.spec.is_for_two() {
        let rival = old.players[1 - seat].clone();
        ensure(rival.member.is_none() || rival.user().is_some(), || localised!("opponent-left"))?;
        players.push(rival.member.map_or_else(Player::computer, Player::challenged).with(rival.loadout));
    }
    let options = old.state.options.without_managers_prize();
    let reply = opening::open(cx, request, &old.kind, Offer { options, players }).await?;
    old.state.rematched = true;
    old.state.rematch =
        reply.message().and_then(|message| message.revision).map(|revision| revision.board.game);
    cx.tx.save_table(old)?;
    Ok(reply)
}

/// Adds computer players as the spec asks, and returns whether there are then enough players.
pub(super) fn fill_up(spec: &Spec, table: &mut Table) -> bool {
    if !table.state.options.has_a_prize() && !table.players.is_empty() {
        table.players.resize(table.players.len().max(spec.computers_fill_to), Player::computer());
    }
    table.players.len() >= *spec.seats.start()
}

pub(super) async fn start_playing(cx: &mut Context, table: &mut StoredTable) -> Result<()> {
    let kind = cx.registry.tables.get(&table.kind)?;
    begin::begin(&mut cx.tx, &kind, table).await?;
    matches::call(cx, table).await
}

async fn start_by_click(cx: &mut Context, request: &Request, table: &mut StoredTable) -> Result<Reply> {
    table.state.dice.latest = request.id;
    adopt_source(request, table);
    table.state.may_open_threads = request.may_open_threads;
    start_playing(cx, table).await?;
    update(cx, request, table)
}

/// Answers a click on a closed lobby. A player has probably double-clicked, and gets the current board.
async fn too_late(cx: &mut Context, request: &Request, table: &mut StoredTable) -> Result<Reply> {
    ensure(table.message_number == 0 && table.seat_of(request.caller.id).is_some(), || {
        localised!("lobby-closed")
    })?;
    catch_up(cx, request, table).await
}

fn not_for_you(cx: &Context, kind: &TableKind, table: &Table) -> LocalisedText {
    let players = kind.view(table, &cx.callers_locale()).names(table.seats(), 2);
    localised!("not-for-you", players = players, start = command(&kind.spec.start_command))
}
