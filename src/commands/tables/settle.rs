//! How games end: pots, refunds, ratings, purses and proofs.

use strum::IntoEnumIterator;

use super::{load, save_and_redraw};
use crate::commands::caesar;
use crate::commands::context::Result;
use crate::rules::arena::fights::Spoils;
use crate::rules::gathering::{Ending, Footing, Settlement};
use crate::rules::ids::GameId;
use crate::rules::sitting::Kind;
use crate::rules::stakes::share;
use crate::rules::standing::{Board, Scope, rate};
use crate::rules::table::{Outcome, Seat};
use crate::rules::wallet::{Item, Reason};
use crate::store::{Entrant, StoredTable, Tx};

/// Ends a game that was played to a result.
pub async fn conclude(tx: &mut Tx, table: &mut StoredTable, outcome: &Outcome) -> Result<()> {
    let mut settlement = Settlement::default();
    if outcome.winners.is_empty() {
        refund_all(tx, table).await?;
    } else if table.pot() > 0 {
        settlement.winnings = share(table.pot(), &outcome.winners);
        table.chairs.iter_mut().for_each(|chair| chair.stake = 0);
        for &(seat, won) in &settlement.winnings {
            settlement.cut += pay(tx, table, seat, won, Reason::Pot).await?;
        }
    }
    if let Some(board) = Board::rating(table.kind).filter(|_| table.state.footing == Footing::Rated) {
        settlement.ratings = move_ratings(tx, table, board, outcome).await?;
    }
    settlement.spoils = spoils(tx, table, outcome).await?;
    tx.record_results(table, outcome);
    close(tx, table, Ending::Played(settlement))
}

/// Ends a game with no result, and returns every stake.
pub async fn call_off(tx: &mut Tx, table: &mut StoredTable, ending: Ending) -> Result<()> {
    refund_all(tx, table).await?;
    close(tx, table, ending)
}

/// Calls off these games, and the matches of any tournament among them. Returns how many that was.
pub async fn stop(tx: &mut Tx, games: &[GameId]) -> Result<usize> {
    let (mut doomed, mut stopped) = (games.to_vec(), 0);
    while let Some(game) = doomed.pop() {
        let mut table = load(tx, game).await?;
        if table.is_over() {
            continue;
        }
        if table.kind.matches().is_some() {
            for (other, _) in tx.games_in(table.place.channel).await? {
                if load(tx, other).await?.state.parent.is_some_and(|(parent, _)| parent == game) {
                    doomed.push(other);
                }
            }
        }
        call_off(tx, &mut table, Ending::Stopped).await?;
        save_and_redraw(tx, &mut table)?;
        stopped += 1;
    }
    Ok(stopped)
}

pub fn close(tx: &mut Tx, table: &mut StoredTable, ending: Ending) -> Result<()> {
    table.chairs.iter_mut().for_each(|chair| chair.active = false);
    (table.state.ending, table.deadline, table.changed_at) = (Some(ending), None, tx.now);
    if table.kind != Kind::HostedCandy {
        tx.save_proof(&table.proof())?;
    }
    Ok(())
}

pub async fn refund(tx: &mut Tx, table: &mut StoredTable, seat: Seat) -> Result<()> {
    let stake = std::mem::take(&mut table.chairs[seat].stake);
    pay(tx, table, seat, stake, Reason::Refund).await.map(drop)
}

pub async fn refund_all(tx: &mut Tx, table: &mut StoredTable) -> Result<()> {
    for seat in 0..table.chairs.len() {
        refund(tx, table, seat).await?;
    }
    Ok(())
}

/// Returns how much did not fit into the wallet.
async fn pay(tx: &mut Tx, table: &StoredTable, seat: Seat, coins: i64, why: Reason) -> Result<i64> {
    let Some(member) = table.chairs[seat].member.as_ref().filter(|_| coins > 0) else { return Ok(0) };
    let cut = tx.gain(member.key, Item::Coins, coins, why, Some(table.id)).await?;
    if member.user.is_none() {
        // The game's books must balance, and a forgotten member's wallet must stay empty.
        tx.spend(member.key, Item::Coins, coins, Reason::Forgotten, None).await??;
    }
    Ok(cut)
}

/// Moves the channel's ratings and the server's, and returns the channel's.
async fn move_ratings(
    tx: &mut Tx,
    table: &StoredTable,
    board: Board,
    outcome: &Outcome,
) -> Result<Vec<(Seat, [i64; 2])>> {
    let mut members = table.members();
    members.retain(|&(seat, _)| table.chairs[seat].user().is_some());
    members.sort_by_key(|&(seat, _)| outcome.places[seat]);
    let mut shown = Vec::new();
    for scope in Scope::iter() {
        let (mut standings, mut field) = (Vec::new(), Vec::new());
        for &(seat, member) in &members {
            let standing = tx.standing(board, scope, table.place.home, Entrant::Member(member)).await?;
            field.push((standing.rating, outcome.places[seat]));
            standings.push(standing);
        }
        for ((&(seat, member), mut standing), rating) in members.iter().zip(standings).zip(rate(&field)) {
            if scope == Scope::Channel {
                shown.push((seat, [standing.rating, rating].map(|rating| rating.round() as i64)));
            }
            (standing.rating, standing.score) = (rating, rating.round() as i64);
            standing.wins += i64::from(outcome.winners.contains(&seat));
            standing.games += 1;
            tx.save_standing(board, scope, table.place.home, Entrant::Member(member), &standing);
        }
    }
    Ok(shown)
}

/// A duel between members moves purses as a fight does. Practice and tournaments move none.
async fn spoils(tx: &mut Tx, table: &StoredTable, outcome: &Outcome) -> Result<Option<Spoils>> {
    let counts =
        table.kind == Kind::Duel && table.state.footing != Footing::Practice && table.state.parent.is_none();
    let Some(&winner) = outcome.winners.first().filter(|_| counts) else { return Ok(None) };
    let [Some(victor), Some(fallen)] = [winner, 1 - winner].map(|seat| table.chairs[seat].champion.as_ref())
    else {
        return Ok(None);
    };
    let mut arena = tx.arena(table.place.home).await?;
    Ok(Some(caesar::reward(tx, &mut arena, victor.id, fallen.id)?))
}
