//! A tournament runs itself: each match that ends moves the bracket on and calls the next.

use super::{begin, load, play, save_and_redraw, settle};
use crate::commands::context::Result;
use crate::rules::dice::SealedDice;
use crate::rules::gathering::{Chair, Gathering, Phase, State, Terms};
use crate::rules::table::{Outcome, Seat};
use crate::store::{StoredTable, Tx};

/// Opens a game for each match that is ready, and ends the tournament when the final is decided.
pub async fn call_matches(tx: &mut Tx, tournament: &mut StoredTable) -> Result<()> {
    let (Some(kind), Phase::Knockout(bracket)) = (tournament.kind.matches(), &mut tournament.state.phase)
    else {
        return Ok(());
    };
    let called = bracket.call_matches();
    let bracket = bracket.clone();
    for (seat, chair) in tournament.chairs.iter_mut().enumerate() {
        chair.active = bracket.is_in(seat);
    }
    for (slot, seats) in called {
        let id = tx.next_game().await?;
        let dice = SealedDice::new(tournament.state.dice.secret.for_match(id), tournament.state.dice.latest);
        let mut game = Gathering::new(id, kind, Terms::default(), dice);
        game.state.parent = Some((tournament.id, slot));
        game.chairs = seats.map(|seat| Chair { stake: 0, ..tournament.chairs[seat].clone() }).into();
        let mut table = StoredTable::new(game, tournament.place, tournament.anchor.unposted(), tx.now);
        begin::begin(tx, &mut table).await?;
        save_and_redraw(tx, &mut table)?;
    }
    match bracket.outcome() {
        Some(outcome) => settle::conclude(tx, tournament, &outcome).await,
        None => Ok(()),
    }
}

pub async fn match_ended(tx: &mut Tx, game: &StoredTable, outcome: &Outcome) -> Result<()> {
    let Some((parent, slot)) = game.state.parent else { return Ok(()) };
    let mut tournament = load(tx, parent).await?;
    let State { phase: Phase::Knockout(bracket), dice, .. } = &mut tournament.state else { return Ok(()) };
    dice.latest = game.state.dice.latest;
    bracket.record(slot, outcome.winners.first().copied(), dice);

    // The match's token is the fresher one, so new messages are posted with it.
    let board = std::mem::replace(&mut tournament.anchor, game.anchor.unposted());
    call_matches(tx, &mut tournament).await?;
    // The champion gets a new message, below the final. Until then the bracket stays where it is.
    if tournament.is_over() {
        let round = tournament.turn();
        play::leave_message(tx, &mut tournament, round, board);
    } else {
        tournament.anchor = board;
    }
    save_and_redraw(tx, &mut tournament)
}

/// For an entrant who leaves between matches.
pub async fn withdraw(tx: &mut Tx, tournament: &mut StoredTable, seat: Seat) -> Result<()> {
    if let Phase::Knockout(bracket) = &mut tournament.state.phase {
        bracket.withdraw(seat);
    }
    call_matches(tx, tournament).await
}
