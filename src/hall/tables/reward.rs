//! The reward that a table holds, from its opening to its winner.

use crate::hall::context::Context;
use crate::hall::error::Result;
use crate::rules::dice::Dice;
use crate::rules::member::Member;
use crate::rules::outcome::{Outcome, Seat};
use crate::rules::tags::Purpose;
use crate::store::StoredTable;

/// Gives the reward to the best placed member who has not been banned, reset or forgotten. A lot breaks ties.
pub(super) async fn award(
    cx: &mut Context,
    table: &mut StoredTable,
    outcome: &Outcome,
) -> Result<Option<Seat>> {
    if table.state.options.reward.is_none() || outcome.winners.is_empty() || table.is_deserted() {
        return Ok(None);
    }
    let mut winners: Vec<(Seat, Member)> = Vec::new();
    let mut by_place: Vec<Seat> = table.seats().collect();
    by_place.sort_by_key(|&seat| outcome.places[seat]);
    for seat in by_place {
        if winners.first().is_some_and(|&(best, _)| outcome.places[best] < outcome.places[seat]) {
            break;
        }
        if let Some(member) = table.players[seat].member.clone().filter(|member| member.user.is_some())
            && !table.state.voided.contains(&seat)
            && !cx.registry.is_banned(&mut cx.tx, &member).await?
        {
            winners.push((seat, member));
        }
    }
    let lot = if winners.len() > 1 { table.state.dice.below(winners.len(), Purpose::REWARD) } else { 0 };
    let Some((seat, winner)) = winners.get(lot) else { return Ok(None) };
    cx.registry.reward_stock()?.grant(&mut cx.tx, table.id, winner, &table.handle).await?;
    Ok(Some(*seat))
}
