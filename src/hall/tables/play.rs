//! Moves by button, by command and by time-out, and leaving a game.

use super::any_game::TableInput;
use super::find::load;
use super::game::Game;
use super::messages::{
    adopt_source, catch_up, close_round, leave_behind, move_to_reply, post, save_and_redraw, update,
};
use super::{begin, seating, settle, stored};
use crate::chat::reply::Reply;
use crate::chat::request::Request;
use crate::chat::text::command;
use crate::hall::components::{Peek, Play, Refresh};
use crate::hall::context::Context;
use crate::hall::error::{Result, ensure, unknown};
use crate::hall::tournaments::matches;
use crate::localised;
use crate::rules::ids::{GameId, MemberKey, UserId};
use crate::rules::outcome::Seat;
use crate::rules::table::{Ending, Phase};
use crate::store::{StoredTable, Tx};

pub(super) async fn press(
    cx: &mut Context,
    request: &Request,
    Play { game, turn, play }: Play,
) -> Result<Reply> {
    let table = &mut load(&mut cx.tx, game).await?;
    let kind = cx.registry.tables.get(&table.kind)?;
    let progress = kind.progress(table)?;
    // Old rounds keep their own messages, so the board is not drawn over them.
    let closed = || localised!("round-is-closed", round = turn, board = command(&kind.spec.board_command));
    if table.is_over() {
        ensure(!kind.spec.is_driven_by_clock() || table.settlement().is_none(), || {
            localised!("game-is-over")
        })?;
        return catch_up(cx, request, table).await;
    }
    let (member, seat) = enter(cx, request, table).await?;
    ensure(seat.is_some() || progress.is_open_to_crowd, || {
        kind.view(table, &cx.callers_locale()).not_a_player()
    })?;
    if progress.turn != turn {
        ensure(!kind.spec.message_per_round, closed)?;
        return catch_up(cx, request, table).await;
    }
    // A menu sends its move as the picked value, and a button in its id.
    let text = play + request.values().concat().as_str();
    let acknowledgement = kind.game.acknowledgement(&kind.view(table, &cx.callers_locale()), &text)?;
    adopt_source(request, table);
    match (advance(cx, table, TableInput::Move { member, seat, text }).await?, acknowledgement) {
        (Some(round), _) => close_round(cx, request, table, round),
        (None, None) => update(cx, request, table),
        (None, Some(told)) => {
            cx.tx.save_state_alone(table)?;
            Ok(cx.tell(&told))
        }
    }
}

pub(super) async fn refresh(cx: &mut Context, request: &Request, Refresh { game }: Refresh) -> Result<Reply> {
    let is_here = |table: &StoredTable| table.handle.channel == request.venue.channel;
    let table = &mut cx.tx.table(game).await?.filter(is_here).ok_or_else(unknown)?;
    catch_up(cx, request, table).await
}

pub(super) async fn peek(cx: &mut Context, request: &Request, Peek { game }: Peek) -> Result<Reply> {
    let table = load(&mut cx.tx, game).await?;
    let kind = cx.registry.tables.get(&table.kind)?;
    let seat = table.seat_of(request.caller.id);
    let view = kind.view(&table, &cx.locale);
    let refusal = || if seat.is_some() { unknown() } else { view.not_a_player() };
    Ok(Reply::Private(kind.game.private_view(&view, seat)?.ok_or_else(refusal)?))
}

/// Makes a player's move by slash command, or resigns if `play` is None. The board comes in a new message.
pub async fn typed(
    cx: &mut Context,
    request: &Request,
    table: &mut StoredTable,
    play: Option<String>,
) -> Result<Reply> {
    let (member, seat) = enter_as_player(cx, request, table).await?;
    move_to_reply(&mut cx.tx, request, table);
    let input =
        play.map_or(TableInput::Resign(seat), |text| TableInput::Move { member, seat: Some(seat), text });
    advance(cx, table, input).await?;
    post(cx, request, table)
}

/// Makes a move for the host's seat, which a manager may do too.
pub async fn as_host(
    cx: &mut Context,
    request: &Request,
    table: &mut StoredTable,
    text: String,
) -> Result<()> {
    seating::act_as_host(cx, request, table)?;
    let &(seat, member) = table.members().first().ok_or_else(unknown)?;
    advance(cx, table, TableInput::Move { member, seat: Some(seat), text }).await.map(drop)
}

/// Makes a move that came from a modal or a private message. A job then shows it on the board.
pub async fn move_off_board(
    cx: &mut Context,
    request: &Request,
    table: &mut StoredTable,
    text: String,
) -> Result<()> {
    let (member, seat) = enter_as_player(cx, request, table).await?;
    advance_unprompted(cx, table, TableInput::Move { member, seat: Some(seat), text }).await.map(drop)
}

/// Stores a change that is not a move, without a redraw, so that other players can't notice it.
pub fn save_unseen<G: Game>(tx: &mut Tx, table: &mut StoredTable, changed: &G) -> Result<()> {
    stored::set_state(table, changed)?;
    Ok(tx.save_state_alone(table)?)
}

/// Notes the name that the caller goes by now, and mixes their interaction into the game's next draws.
async fn enter(
    cx: &mut Context,
    request: &Request,
    table: &mut StoredTable,
) -> Result<(MemberKey, Option<Seat>)> {
    let me = cx.tx.get_or_create_member(&request.caller).await?;
    let seat = table.seat_of(request.caller.id);
    let key = me.key;
    if let Some(seat) = seat {
        table.players[seat].member = Some(me);
    }
    table.state.dice.latest = request.id;
    Ok((key, seat))
}

pub(super) async fn enter_as_player(
    cx: &mut Context,
    request: &Request,
    table: &mut StoredTable,
) -> Result<(MemberKey, Seat)> {
    let kind = cx.registry.tables.get(&table.kind)?;
    let (member, seat) = enter(cx, request, table).await?;
    Ok((member, seat.ok_or_else(|| kind.view(table, &cx.callers_locale()).not_a_player())?))
}

/// Takes a member out of all their games, and returns how many.
/// The newest go first, so that a tournament's match is forfeited before the tournament is left.
pub async fn withdraw_from_all_games(cx: &mut Context, member: MemberKey, user: UserId) -> Result<usize> {
    let games = cx.tx.games_of(member, None).await?;
    for (game, _) in games.iter().rev() {
        withdraw_member(cx, *game, user).await?;
    }
    Ok(games.len())
}

/// Takes a member out of a game in any phase.
pub async fn withdraw_member(cx: &mut Context, game: GameId, user: UserId) -> Result<()> {
    let table = &mut load(&mut cx.tx, game).await?;
    let Some(seat) = table.seat_of(user).filter(|_| !table.is_over()) else { return Ok(()) };
    table.players[seat].active = false;
    match table.state.phase {
        Phase::Lobby => seating::leave_lobby(cx, table, seat).await?,
        Phase::Playing { .. } if table.players.len() == 1 => {
            settle::call_off(cx, table, Ending::Stopped).await?
        }
        Phase::Playing { .. } => {
            return advance_unprompted(cx, table, TableInput::Resign(seat)).await.map(drop);
        }
        Phase::Knockout(_) => matches::withdraw(cx, table, seat).await?,
    }
    save_and_redraw(&mut cx.tx, table)
}

/// Like `advance` where no reply will show the change, so jobs do. True if the game has moved to a new message.
pub(super) async fn advance_unprompted(
    cx: &mut Context,
    table: &mut StoredTable,
    input: TableInput,
) -> Result<bool> {
    let handle = table.handle.clone();
    let closed_round = advance(cx, table, input).await?;
    if let Some(round) = closed_round {
        leave_behind(&mut cx.tx, table, round, handle);
    }
    save_and_redraw(&mut cx.tx, table)?;
    Ok(closed_round.is_some())
}

/// Applies an input, and settles the game if that ends it. Returns the closed round if a new message must follow.
pub(super) async fn advance(
    cx: &mut Context,
    table: &mut StoredTable,
    input: TableInput,
) -> Result<Option<u32>> {
    let kind = cx.registry.tables.get(&table.kind)?;
    let turn = kind.progress(table)?.turn;
    let mover = if let TableInput::Move { seat, .. } = input { seat } else { None };
    if let TableInput::Resign(seat) = input {
        table.state.resigned.push(seat);
    }
    let for_a_refusal = cx.callers_locale();
    kind.game.apply(&mut cx.tx, &for_a_refusal, table, input).await?;
    if let Some(due) = mover.and_then(|seat| table.state.moves_due.get_mut(seat)) {
        *due = due.saturating_sub(1);
    }
    settle::keep_unlocked(cx, table).await?;
    table.changed_at = cx.tx.now;
    let progress = kind.progress(table)?;
    if let Some(outcome) = &progress.outcome {
        settle::conclude(cx, table, outcome).await?;
        matches::record_result(cx, table, outcome).await?;
        return Ok(kind.spec.is_driven_by_clock().then_some(turn));
    }
    if progress.turn != turn {
        begin::start_turn(&mut cx.tx, &kind.spec, table, mover);
        return Ok(kind.spec.message_per_round.then_some(turn));
    }
    Ok(None)
}
