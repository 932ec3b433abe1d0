//! How games end: pots, refunds, events and proofs.

use super::find::load;
use super::messages::save_and_redraw;
use crate::hall::context::Context;
use crate::hall::error::Result;
use crate::hall::tournaments::threads;
use crate::rules::event::{Event, Finish, Finisher};
use crate::rules::ids::GameId;
use crate::rules::outcome::{Outcome, Seat};
use crate::rules::stakes::{Payout, evenly};
use crate::rules::table::{Ending, Mode, Settlement};
use crate::rules::tags::{LeaderboardName, Reason};
use crate::rules::wallet::Item;
use crate::store::{StoredTable, Tx};

/// Ends a game that was played to a result.
pub(in crate::hall) async fn conclude(
    cx: &mut Context,
    table: &mut StoredTable,
    outcome: &Outcome,
) -> Result<()> {
    let kind = cx.directory.tables.get(&table.kind)?;
    let payouts = if kind.is_tournament() {
        evenly(table.pot(), &outcome.winners)
    } else {
        kind.game.payouts(table)?
    };
    let mut settlement = share_pot(&mut cx.tx, table, &payouts).await?;
    if kind.spec.is_recorded {
        let is_rated = table.state.mode == Mode::Rated && !table.is_deserted();
        let rated_on = kind.spec.leaderboard.as_ref().filter(|_| is_rated);
        cx.tx.publish(Event::Finished(finish(table, outcome, rated_on.map(|it| it.name.clone()))));
    }
    if !kind.is_tournament() {
        settlement.spoils = kind.game.at_end(&mut cx.tx, table, outcome).await?;
    }
    for event in cx.deliver_events().await? {
        match event {
            Event::Rated { game, changes } if game == table.id => settlement.ratings = changes,
            _ => {}
        }
    }
    close(cx, table, Ending::Played(settlement))
}

fn finish(table: &StoredTable, outcome: &Outcome, rated_on: Option<LeaderboardName>) -> Finish {
    let finisher = |seat: Seat| {
        let member = table.players[seat].member.clone()?;
        Some(Finisher { seat, member, place: outcome.places[seat], won: outcome.winners.contains(&seat) })
    };
    Finish {
        game: table.id,
        kind: table.kind.clone(),
        home: table.venue.home,
        rated_on,
        is_draw: outcome.winners.is_empty(),
        finishers: table.seats().filter_map(finisher).collect(),
    }
}

async fn share_pot(tx: &mut Tx, table: &mut StoredTable, payouts: &[Payout]) -> Result<Settlement> {
    let mut settlement = Settlement::default();
    if payouts.is_empty() {
        refund_all(tx, table).await?;
    } else if table.pot() > 0 {
        table.players.iter_mut().for_each(|player| player.stake = 0);
        for &payout in payouts {
            settlement.winnings.push((payout.seat, payout.coins - payout.fee));
            settlement.cut += pay(tx, table, payout, Reason::POT).await?;
        }
    }
    Ok(settlement)
}

/// Ends a game with no result, and returns every stake.
pub async fn call_off(cx: &mut Context, table: &mut StoredTable, ending: Ending) -> Result<()> {
    refund_all(&mut cx.tx, table).await?;
    close(cx, table, ending)
}

/// Calls off these games, and the matches of any tournament among them. Returns how many that was.
pub async fn stop(cx: &mut Context, games: &[GameId]) -> Result<usize> {
    let (mut doomed, mut stopped) = (games.to_vec(), 0);
    while let Some(game) = doomed.pop() {
        let mut table = load(&mut cx.tx, game).await?;
        if table.is_over() {
            continue;
        }
        if cx.directory.tables.get(&table.kind)?.is_tournament() {
            for (other, _) in cx.tx.games_in(table.venue.channel).await? {
                if load(&mut cx.tx, other).await?.state.parent.is_some_and(|(parent, _)| parent == game) {
                    doomed.push(other);
                }
            }
        }
        call_off(cx, &mut table, Ending::Stopped).await?;
        save_and_redraw(&mut cx.tx, &mut table)?;
        stopped += 1;
    }
    Ok(stopped)
}

fn close(cx: &mut Context, table: &mut StoredTable, ending: Ending) -> Result<()> {
    table.players.iter_mut().for_each(|player| player.active = false);
    (table.state.ending, table.deadline, table.changed_at) = (Some(ending), None, cx.tx.now);
    threads::close(&mut cx.tx, table);
    if cx.directory.proof_kind(&table.kind).is_some() {
        cx.tx.save_proof(&table.proof())?;
    }
    Ok(())
}

pub(super) async fn refund(tx: &mut Tx, table: &mut StoredTable, seat: Seat) -> Result<()> {
    let stake = std::mem::take(&mut table.players[seat].stake);
    pay(tx, table, Payout { seat, coins: stake, fee: 0 }, Reason::REFUND).await.map(drop)
}

pub(super) async fn refund_all(tx: &mut Tx, table: &mut StoredTable) -> Result<()> {
    for seat in table.seats() {
        refund(tx, table, seat).await?;
    }
    Ok(())
}

/// Returns how much did not fit into the wallet.
async fn pay(
    tx: &mut Tx,
    table: &StoredTable,
    Payout { seat, coins, fee }: Payout,
    why: Reason,
) -> Result<i64> {
    let Some(member) = table.players[seat].member.as_ref().filter(|_| coins > 0) else { return Ok(0) };
    let cut = tx.gain(member.key, Item::Coins, coins, why, Some(table.id)).await?;
    tx.spend(member.key, Item::Coins, fee, Reason::FEE, Some(table.id)).await??;
    if member.user.is_none() {
        // The game's books must balance, and a forgotten member's wallet must stay empty.
        tx.spend(member.key, Item::Coins, coins - fee, Reason::FORGOTTEN, None).await??;
    }
    Ok(cut)
}
