//! Stakes on their way back out of a table: as winnings, or as refunds.

use crate::hall::error::Result;
use crate::rules::dealings::cap;
use crate::rules::outcome::Seat;
use crate::rules::stakes::Payout;
use crate::rules::table::Settlement;
use crate::rules::tags::Reason;
use crate::rules::wallet::{Item, TOP};
use crate::store::{StoredTable, Tx};

pub(super) async fn share(
    tx: &mut Tx,
    table: &mut StoredTable,
    mut payouts: Vec<Payout>,
) -> Result<Settlement> {
    let mut settlement = Settlement::default();
    if payouts.is_empty() || table.pot() == 0 {
        refund_all(tx, table).await?;
        return Ok(settlement);
    }
    let mut rooms = Vec::new();
    for payout in &payouts {
        rooms.push(room_to_win(tx, table, payout.seat).await?);
    }
    let stakes: Vec<i64> = table.players.iter_mut().map(|player| std::mem::take(&mut player.stake)).collect();
    let mut received = cap(&mut payouts, &rooms, &stakes);
    for (seat, &coins) in received.iter().enumerate() {
        settlement.capped += coins;
        pay(tx, table, Payout { seat, coins, fee: 0 }, Reason::REFUND).await?;
    }
    for payout in payouts {
        received[payout.seat] += payout.coins - payout.fee;
        settlement.winnings.push((payout.seat, payout.coins - payout.fee));
        settlement.cut += pay(tx, table, payout, Reason::POT).await?;
    }
    let changes: Vec<_> =
        table.members().into_iter().map(|(seat, key)| (key, received[seat] - stakes[seat])).collect();
    tx.note_coins_moved(&changes).await?;
    Ok(settlement)
}

/// In some games nobody can drop out of the draw. One who was banned meanwhile gains nothing from it.
async fn room_to_win(tx: &mut Tx, table: &StoredTable, seat: Seat) -> Result<i64> {
    let player = &table.players[seat];
    Ok(match &player.member {
        Some(member) if !player.active && tx.is_banned(member).await? => 0,
        Some(member) => tx.room_to_win(member.key).await?.unwrap_or(TOP),
        None => TOP,
    })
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
