//! Sitting down to a lobby and getting up again.

use super::find::tables_of;
use super::spec::{Limit, Spec};
use super::{counting, pot, settle};
use crate::chat::request::Request;
use crate::chat::text::bold;
use crate::hall::context::Context;
use crate::hall::eligibility::{ensure_established, ensure_room_to_win};
use crate::hall::error::{Result, ensure};
use crate::localised;
use crate::rules::ids::ChannelId;
use crate::rules::member::Member;
use crate::rules::outcome::Seat;
use crate::rules::table::{Ending, Phase, Player, Table};
use crate::rules::tags::Reason;
use crate::rules::wallet::Item;
use crate::store::{StoredTable, Tx};

/// Refuses a member who may not have another game of this kind here.
pub async fn ensure_free(
    tx: &mut Tx,
    spec: &Spec,
    channel: ChannelId,
    member: &Member,
    is_asker: bool,
) -> Result<()> {
    let Limit::OnePerMember { refusal } = &spec.limit else { return Ok(()) };
    let is_seated = |table: &StoredTable| {
        table.state.parent.is_none()
            && table.players.iter().any(|it| it.key() == Some(member.key) && it.seated)
    };
    ensure(!tables_of(tx, member.key, channel, &spec.kind).await?.iter().any(is_seated), || {
        if is_asker {
            refusal.clone()
        } else {
            localised!("rival-playing", rival = bold(&member.name), game = &spec.title)
        }
    })
}

/// Takes a player's stake from their wallet as they sit down, so that it can't be spent twice.
pub async fn take_stake(tx: &mut Tx, table: &mut StoredTable, seat: Seat) -> Result<()> {
    let stake = table.state.options.stake;
    if let Some(member) = table.players[seat].key() {
        tx.spend(member, Item::Coins, stake, Reason::STAKE, Some(table.id)).await??;
        table.players[seat].stake = stake;
    }
    Ok(())
}

pub async fn sit_down(
    cx: &mut Context,
    request: &Request,
    table: &mut StoredTable,
    player: Player,
) -> Result<()> {
    let seats = cx.registry.tables.get(&table.kind)?.spec.max_seats();
    ensure(table.is_lobby(), || localised!("lobby-closed"))?;
    ensure(table.seat_of(request.caller.id).is_none(), || localised!("already-in"))?;
    ensure(table.players.len() < seats, || localised!("lobby-full", seats = seats))?;
    // A lobby that starts by itself has no later click to mix into its draws.
    table.state.dice.latest = request.id;
    table.state.may_open_threads = request.may_open_threads;
    table.players.push(player);
    let seat = table.players.len() - 1;
    counting::ensure_may_stake(cx, table, seat).await?;
    take_stake(&mut cx.tx, table, seat).await
}

/// Seats a member at a game under way, with a stake of their own choosing.
pub async fn join_running_game(
    tx: &mut Tx,
    table: &mut StoredTable,
    member: Member,
    stake: i64,
) -> Result<Seat> {
    let Phase::Playing { timeouts, .. } = &mut table.state.phase else {
        return Err(localised!("not-begun").into());
    };
    timeouts.add_member();
    ensure_established(tx, member.key).await?;
    ensure_room_to_win(tx, &member).await?;
    tx.spend(member.key, Item::Coins, stake, Reason::STAKE, Some(table.id)).await??;
    table.players.push(Player { stake, ..Player::seated(member) });
    Ok(table.players.len() - 1)
}

/// Takes a player out of a lobby. If the host leaves, the next member hosts, and if there is none the lobby closes.
pub async fn leave_lobby(cx: &mut Context, table: &mut StoredTable, seat: Seat) -> Result<()> {
    if table.challenged().is_some() || (table.host().is_some() && table.players.len() == 1) {
        let ending = if table.challenged() == Some(seat) { Ending::Declined } else { Ending::Withdrawn };
        return settle::call_off(cx, table, ending).await;
    }
    pot::refund(&mut cx.tx, table, seat).await?;
    table.players.remove(seat);
    Ok(())
}

/// Refuses anyone but the host or a manager. A manager who stands in for the host is logged.
pub fn act_as_host(cx: &mut Context, request: &Request, table: &Table) -> Result<()> {
    ensure_host(cx, request, table)?;
    if !table.is_hosted_by(request.caller.id) {
        cx.log_as_manager(request);
        cx.audit_entry.after("game", table.id.to_string());
        if request.call().is_none() {
            cx.audit_entry.what = "stood-in".to_owned();
        }
    }
    Ok(())
}

pub fn ensure_host(cx: &Context, request: &Request, table: &Table) -> Result<()> {
    let kind = cx.registry.tables.get(&table.kind)?;
    ensure(cx.is_manager(request) || table.is_hosted_by(request.caller.id), || match table.host() {
        Some(host) => localised!("host-only", host = kind.view(table, &cx.callers_locale()).name(host)),
        None => localised!("managers-only"),
    })
}
