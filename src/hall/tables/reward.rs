//! Gives what a manager has put up on a table, a reward or coins, to its winners.

use super::spec::Spec;
use crate::hall::context::Context;
use crate::hall::error::{Result, unknown};
use crate::rules::dice::Dice;
use crate::rules::member::Member;
use crate::rules::outcome::{Outcome, Seat};
use crate::rules::table::Settlement;
use crate::rules::tags::{Purpose, Reason};
use crate::rules::wallet::Item;
use crate::store::StoredTable;

pub(super) async fn award(
    cx: &mut Context,
    spec: &Spec,
    table: &mut StoredTable,
    outcome: &Outcome,
    settlement: &mut Settlement,
) -> Result<()> {
    if !table.state.options.has_a_managers_prize() || outcome.winners.is_empty() || table.is_deserted() {
        return Ok(());
    }
    let best = best_placed(cx, table, outcome, spec.prize_split.percents.len()).await?;
    let ranked: Vec<(Seat, usize)> = best.iter().map(|(seat, _)| (*seat, outcome.places[*seat])).collect();
    if let Some(coins) = table.state.options.prize_coins {
        settlement.prizes = spec.prize_split.share(coins, table.players.len(), &ranked);
        for &(seat, coins) in &settlement.prizes {
            let member = table.players[seat].key().ok_or_else(unknown)?;
            settlement.overflow +=
                cx.tx.gain(member, Item::Coins, coins, Reason::EVENT_PRIZE, Some(table.id)).await?;
        }
    }
    let tied = ranked.iter().take_while(|(_, place)| *place == ranked[0].1).count();
    if table.state.options.reward.is_some() && tied > 0 {
        let (seat, winner) = &best[if tied > 1 { table.state.dice.below(tied, Purpose::REWARD) } else { 0 }];
        cx.registry.reward_stock()?.grant(&mut cx.tx, table.id, winner, &table.handle).await?;
        settlement.rewarded = Some(*seat);
    }
    Ok(())
}

/// The `count` best placed members who have not been banned, reset or forgotten, and any who tie with the last.
async fn best_placed(
    cx: &mut Context,
    table: &StoredTable,
    outcome: &Outcome,
    count: usize,
) -> Result<Vec<(Seat, Member)>> {
    let mut best: Vec<(Seat, Member)> = Vec::new();
    let mut by_place: Vec<Seat> = table.seats().collect();
    by_place.sort_by_key(|&seat| outcome.places[seat]);
    for seat in by_place {
        if best.get(count - 1).is_some_and(|&(last, _)| outcome.places[last] < outcome.places[seat]) {
            break;
        }
        if let Some(member) = table.players[seat].member.clone().filter(|member| member.user.is_some())
            && !table.state.voided.contains(&seat)
            && !cx.registry.is_banned(&mut cx.tx, &member).await?
        {
            best.push((seat, member));
        }
    }
    Ok(best)
}
