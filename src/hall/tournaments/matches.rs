//! A tournament runs itself: each match that ends moves the bracket on and calls the next.

use super::threads;
use crate::chat::handle::MessageHandle;
use crate::hall::context::Context;
use crate::hall::error::Result;
use crate::hall::tables::find::load;
use crate::hall::tables::messages::{leave_behind, save_and_redraw};
use crate::hall::tables::{begin, settle};
use crate::rules::dice::SealedDice;
use crate::rules::outcome::{Outcome, Seat};
use crate::rules::table::{Phase, Player, State};
use crate::store::StoredTable;

/// Opens a game for each match that is ready, and ends the tournament when the final is decided.
pub async fn call(cx: &mut Context, tournament: &mut StoredTable) -> Result<()> {
    let matches = cx.registry.tables.get(&tournament.kind)?.matches.clone();
    let (Some(kind), Phase::Knockout(bracket)) = (matches, &mut tournament.state.phase) else {
        return Ok(());
    };
    let kind = cx.registry.tables.get(&kind)?;
    let called = bracket.call_matches();
    let bracket = bracket.clone();
    for (seat, player) in tournament.players.iter_mut().enumerate() {
        player.active = bracket.is_in(seat);
    }
    for (slot, seats) in called {
        let id = cx.tx.next_game().await?;
        let dice = SealedDice::new(tournament.state.dice.secret.for_match(id), tournament.state.dice.latest);
        let mut table = kind.new_table(id, tournament.state.options.without_managers_prize(), dice);
        table.state.options.stake = 0;
        table.state.parent = Some((tournament.id, slot));
        table.players = seats.map(|seat| Player { stake: 0, ..tournament.players[seat].clone() }).into();
        let mut table = StoredTable::new(table, tournament.venue, tournament.handle.unposted(), cx.tx.now);
        threads::place(&mut cx.tx, tournament, &mut table, bracket.rounds[slot.round][slot.index].thread);
        begin::begin(&mut cx.tx, &kind, &mut table).await?;
        save_and_redraw(&mut cx.tx, &mut table)?;
    }
    match bracket.outcome() {
        Some(outcome) => settle::conclude(cx, tournament, &outcome).await,
        None => Ok(()),
    }
}

/// Moves the bracket on after a match. Does nothing for a game that is not in a tournament.
pub async fn record_result(cx: &mut Context, game: &StoredTable, outcome: &Outcome) -> Result<()> {
    let Some((parent, slot)) = game.state.parent else { return Ok(()) };
    let mut tournament = load(&mut cx.tx, parent).await?;
    // A tournament counts for those who have played at least one match out.
    for member in game.members().into_iter().map(|(_, member)| member).filter(|_| !game.is_cut_short(outcome))
    {
        let seat = tournament.players.iter().position(|player| player.key() == Some(member));
        if let Some(due) = seat.and_then(|seat| tournament.state.moves_due.get_mut(seat)) {
            *due = 0;
        }
    }
    let State { phase: Phase::Knockout(bracket), dice, .. } = &mut tournament.state else { return Ok(()) };
    dice.latest = game.state.dice.latest;
    if game.is_deserted() {
        bracket.forgo_replays(slot);
    }
    bracket.record(slot, outcome.first_winner(), dice);

    // The match's token is the fresher one, so new messages are posted with it.
    let board = tournament.handle.clone();
    let fresher = if game.handle.channel == board.channel { &game.handle } else { &board };
    tournament.handle = MessageHandle { awaits_thread: false, ..fresher.unposted() };
    call(cx, &mut tournament).await?;
    // The champion gets a new message, below the final. Until then the bracket stays where it is.
    if tournament.is_over() {
        leave_behind(&mut cx.tx, &mut tournament, 0, board);
    } else {
        tournament.handle = board;
    }
    save_and_redraw(&mut cx.tx, &mut tournament)
}

/// Withdraws an entrant who leaves between matches.
pub async fn withdraw(cx: &mut Context, tournament: &mut StoredTable, seat: Seat) -> Result<()> {
    if let Phase::Knockout(bracket) = &mut tournament.state.phase {
        bracket.withdraw(seat);
    }
    call(cx, tournament).await
}
