//! Moves: by button, by command, and by the clock.

use super::{catch_up, in_order, knockout, load, post, save_and_redraw, settle, start_clock, update};
use crate::chat::anchor::Anchor;
use crate::chat::reply::Reply;
use crate::commands::context::{Cx, Result, ensure};
use crate::rules::dice::Dice;
use crate::rules::gathering::{Ending, Phase, State};
use crate::rules::ids::GameId;
use crate::rules::sitting::{Game, Kind, Sitting};
use crate::rules::table::{IllegalMove, Move, Seat};
use crate::rules::wallet::{Item, Reason, Shortfall};
use crate::store::{Job, StoredTable, Tx};
use crate::views;

#[derive(Clone, Copy)]
pub enum Step {
    Play(Seat, Move),
    Resign(Seat),
    TimeOut,
}

pub async fn press(cx: &mut Cx<'_>, game: GameId, turn: u32, play: Move) -> Result<Reply> {
    let mut table = load(cx.tx, game).await?;
    if table.is_over() {
        return catch_up(cx, &mut table).await;
    }
    let seat = callers_seat(cx, &mut table).await?;
    if table.turn() != turn {
        // A party's old rounds keep their own messages, so the board is not drawn over them.
        ensure(table.kind != Kind::Party, || views::party::too_late(turn))?;
        return catch_up(cx, &mut table).await;
    }
    table.anchor = cx.request.anchor_of_source();
    advance(cx.tx, &mut table, Step::Play(seat, play)).await?;
    if !needs_new_message(&table, turn) {
        return update(cx, &mut table);
    }
    let sheet = turn_the_sheet(&mut table);
    save_and_redraw(cx.tx, &mut table)?;
    Ok(Reply::Update(in_order(views::party::closed(&table, turn), cx.tx.server, &table, sheet)))
}

pub async fn press_resign(cx: &mut Cx<'_>, game: GameId) -> Result<Reply> {
    let mut table = load(cx.tx, game).await?;
    if table.is_over() {
        return catch_up(cx, &mut table).await;
    }
    let seat = callers_seat(cx, &mut table).await?;
    table.anchor = cx.request.anchor_of_source();
    advance(cx.tx, &mut table, Step::Resign(seat)).await?;
    update(cx, &mut table)
}

/// A move by slash command, answered with the board in a new message.
pub async fn typed(
    cx: &mut Cx<'_>,
    table: &mut StoredTable,
    step: impl FnOnce(Seat) -> Step,
) -> Result<Reply> {
    let seat = callers_seat(cx, table).await?;
    table.anchor = cx.request.anchor_of_reply();
    advance(cx.tx, table, step(seat)).await?;
    post(cx, table)
}

/// Also mixes this interaction into the game's next draws.
async fn callers_seat(cx: &mut Cx<'_>, table: &mut StoredTable) -> Result<Seat> {
    let seat = table.seat_of(cx.request.caller.id).ok_or_else(|| views::table::bystander(table))?;
    table.chairs[seat].member = Some(cx.me().await?);
    table.state.dice.latest = cx.request.id;
    Ok(seat)
}

/// Expires a lobby, or plays the default move for whoever is late.
pub async fn time_out(tx: &mut Tx, game: GameId) -> Result<()> {
    let Some(mut table) = tx.table(game).await?.filter(|table| table.deadline.is_some()) else {
        return Ok(());
    };
    if table.is_lobby() {
        settle::call_off(tx, &mut table, Ending::Expired).await?;
        return save_and_redraw(tx, &mut table);
    }
    let turn = table.turn();
    advance_unprompted(tx, &mut table, Step::TimeOut).await?;
    // A party's next round calls the absent in its own message.
    if let Some(sitting) = table.sitting().filter(|_| !needs_new_message(&table, turn)) {
        tx.schedule(Job::Nudge { game, seats: sitting.missed.clone() }, tx.now);
    }
    Ok(())
}

/// A step that no response will show, so jobs bring the messages up to date.
pub async fn advance_unprompted(tx: &mut Tx, table: &mut StoredTable, step: Step) -> Result<()> {
    let (round, anchor) = (table.turn(), table.anchor.clone());
    advance(tx, table, step).await?;
    if needs_new_message(table, round) {
        leave_message(tx, table, round, anchor);
    }
    save_and_redraw(tx, table)
}

/// Moves the game on to a new message, and leaves a job to wind up the old one at `anchor`.
pub(super) fn leave_message(tx: &mut Tx, table: &mut StoredTable, round: u32, anchor: Anchor) {
    let sheet = turn_the_sheet(table);
    tx.schedule(Job::CloseSheet { game: table.id, round, sheet, anchor }, tx.now);
}

fn needs_new_message(table: &StoredTable, turn_before: u32) -> bool {
    table.kind == Kind::Party && !table.is_over() && table.turn() != turn_before
}

/// Returns the sheet that is left behind.
fn turn_the_sheet(table: &mut StoredTable) -> u32 {
    table.anchor = table.anchor.unposted();
    table.sheet += 1;
    table.sheet - 1
}

async fn advance(tx: &mut Tx, table: &mut StoredTable, step: Step) -> Result<()> {
    let (turn, shields_used) = (table.turn(), shields_used(table));
    back_shields(tx, table, step).await?;
    let State { phase: Phase::Playing(sitting), dice, .. } = &mut table.state else {
        return Err(views::table::not_begun().into());
    };
    take(step, sitting, dice).map_err(|why| views::table::illegal(table, why))?;
    for (seat, member) in table.members() {
        if !shields_used.contains(&seat) && self::shields_used(table).contains(&seat) {
            tx.spend(member, Item::Shields, 1, Reason::Shield, Some(table.id)).await??;
        }
    }
    table.changed_at = tx.now;
    if let Some(outcome) = table.outcome() {
        settle::conclude(tx, table, &outcome).await?;
        knockout::match_ended(tx, table, &outcome).await?;
    } else if table.turn() != turn {
        start_clock(tx, table, tx.settings.turn);
    }
    Ok(())
}

fn take(step: Step, sitting: &mut Sitting, dice: &mut dyn Dice) -> Result<(), IllegalMove> {
    match step {
        Step::Play(seat, play) => sitting.play(seat, play, dice)?,
        Step::Resign(seat) => sitting.resign(seat, dice),
        Step::TimeOut => sitting.time_out(dice),
    }
    Ok(())
}

fn shields_used(table: &StoredTable) -> Vec<Seat> {
    let Some(Game::Party(party)) = table.sitting().map(|sitting| &sitting.game) else { return Vec::new() };
    (0..party.guests.len()).filter(|&seat| party.guests[seat].shield_used).collect()
}

/// A shield is paid for when its round resolves, since an earlier ledger row would give the choice away.
/// So each one chosen must still be in its owner's wallet.
async fn back_shields(tx: &mut Tx, table: &mut StoredTable, step: Step) -> Result<()> {
    let members = table.members();
    let Phase::Playing(sitting) = &mut table.state.phase else { return Ok(()) };
    let Game::Party(party) = &mut sitting.game else { return Ok(()) };
    for (seat, member) in members {
        let is_choosing = matches!(step, Step::Play(chooser, Move::Shield) if chooser == seat && !party.guests[seat].shield_used);
        if (is_choosing || party.shield_bearers().contains(&seat)) && tx.wallet(member).await?.shields == 0 {
            ensure(!is_choosing, || Shortfall { item: Item::Shields, needed: 1, held: 0 }.into())?;
            party.guard_instead(seat);
        }
    }
    Ok(())
}
