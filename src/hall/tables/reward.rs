//! The reward that a table holds, from its opening to its winner.

use crate::hall::error::Result;
use crate::hall::rewards::awards;
use crate::rules::dice::Dice;
use crate::rules::outcome::{Outcome, Seat};
use crate::rules::tags::Purpose;
use crate::store::{StoredTable, Tx};

/// Joint winners draw lots for it. A game that nobody played, or whose winner has been banned, gives none.
pub(super) async fn award(tx: &mut Tx, table: &mut StoredTable, outcome: &Outcome) -> Result<Option<Seat>> {
    if table.state.terms.reward.is_none() || table.is_deserted() {
        return Ok(None);
    }
    let mut winners = Vec::new();
    for &seat in &outcome.winners {
        if let Some(member) = table.players[seat].member.clone().filter(|member| member.user.is_some())
            && !tx.is_banned(&member).await?
        {
            winners.push((seat, member));
        }
    }
    let lot = if winners.len() > 1 { table.state.dice.below(winners.len(), Purpose::REWARD) } else { 0 };
    let Some((seat, winner)) = winners.get(lot) else { return Ok(None) };
    awards::grant_held(tx, table.id, winner, &table.address).await?;
    Ok(Some(*seat))
}
