//! Stakes on their way back out of a table: as winnings, or as refunds.

use super::spec::Spec;
use crate::hall::error::Result;
use crate::rules::outcome::Seat;
use crate::rules::stakes::Payout;
use crate::rules::table::{Settlement, Table};
use crate::rules::tags::Reason;
use crate::rules::wallet::{Item, TOP};
use crate::rules::winnings::cap;
use crate::store::{StoredTable, Tx};

/// Whether the day's limit on winnings holds for this table.
///
/// A limit that a manager set holds for all. The default one exempts crowd games and pots that a manager opened.
pub(super) fn is_capped(tx: &Tx, spec: &Spec, table: &Table) -> bool {
    let is_managers_pot = table.state.is_opened_by_manager && table.state.options.stake > 0;
    tx.settings.policy.winnings_limit.is_some() || !(spec.is_for_a_crowd() || is_managers_pot)
}

/// Pays out the pot. `disqualified` winners get back their own stake and no more.
pub(super) async fn share(
    tx: &mut Tx,
    spec: &Spec,
    table: &mut StoredTable,
    mut payouts: Vec<Payout>,
    disqualified: Vec<Seat>,
) -> Result<Settlement> {
    let mut settlement = Settlement { disqualified, ..Settlement::default() };
    if payouts.is_empty() || table.pot() == 0 {
        refund_all(tx, table).await?;
        return Ok(settlement);
    }
    let is_capped = is_capped(tx, spec, table);
    let stakes: Vec<i64> = table.players.iter_mut().map(|player| std::mem::take(&mut player.stake)).collect();
    let mut rooms = Vec::new();
    for payout in &payouts {
        let is_disqualified = settlement.disqualified.contains(&payout.seat);
        let room = match table.players[payout.seat].key() {
            _ if is_disqualified => 0,
            Some(member) if is_capped => tx.room_to_win(member).await?.unwrap_or(TOP),
            _ => TOP,
        };
        if !is_disqualified {
            settlement.capped += (payout.coins - payout.fee - stakes[payout.seat] - room).max(0);
        }
        rooms.push(room);
    }
    let mut received = cap(&mut payouts, &rooms, &stakes);
    for (seat, &coins) in received.iter().enumerate() {
        pay(tx, table, Payout { seat, coins, fee: 0 }, Reason::REFUND).await?;
    }
    for payout in payouts {
        received[payout.seat] += payout.coins - payout.fee;
        if !settlement.disqualified.contains(&payout.seat) {
            settlement.winnings.push((payout.seat, payout.coins - payout.fee));
        }
        settlement.overflow += pay(tx, table, payout, Reason::POT).await?;
    }
    let changes: Vec<_> =
        table.members().into_iter().map(|(seat, key)| (key, received[seat] - stakes[seat])).collect();
    tx.note_coins_moved(&changes);
    if is_capped {
        for (member, gain) in changes {
            tx.count_winnings(member, gain).await?;
        }
    }
    Ok(settlement)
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

/// Pays one seat, and returns how much did not fit into the wallet.
async fn pay(
    tx: &mut Tx,
    table: &StoredTable,
    Payout { seat, coins, fee }: Payout,
    why: Reason,
) -> Result<i64> {
    let Some(member) = table.players[seat].member.as_ref().filter(|_| coins > 0) else { return Ok(0) };
    let overflow = tx.gain(member.key, Item::Coins, coins, why, Some(table.id)).await?;
    tx.spend(member.key, Item::Coins, fee, Reason::FEE, Some(table.id)).await??;
    if member.user.is_none() {
        // The game's books must balance, and a forgotten member's wallet must stay empty.
        tx.spend(member.key, Item::Coins, coins - fee, Reason::FORGOTTEN, None).await??;
    } else if table.state.voided.contains(&seat) {
        tx.spend(member.key, Item::Coins, coins - fee - overflow, Reason::VOID, Some(table.id)).await??;
    }
    Ok(overflow)
}
