//! Who won from whom, and how a day's limit on that cuts a pot.

use super::shares::apportion;
use super::stakes::Payout;

/// Matches gains with losses, the largest first, as `(winner, loser, amount)`. It gives fewer pairs than changes.
pub fn pair_off<T: Copy>(changes: &[(T, i64)]) -> Vec<(T, T, i64)> {
    let side = |sign: i64| {
        let mut side: Vec<(T, i64)> =
            changes.iter().map(|&(who, change)| (who, sign * change)).filter(|(_, size)| *size > 0).collect();
        side.sort_by_key(|(_, size)| *size);
        side
    };
    let mut gains = side(1);
    let mut losses = side(-1);
    let mut pairs = Vec::new();
    while let (Some((winner, gain)), Some((loser, loss))) = (gains.pop(), losses.pop()) {
        pairs.push((winner, loser, gain.min(loss)));
        gains.extend((gain > loss).then_some((winner, gain - loss)));
        losses.extend((loss > gain).then_some((loser, loss - gain)));
    }
    pairs
}

/// Caps each payout at its winner's room. Returns the excess by seat, shared among the losers by their losses.
pub fn cap(payouts: &mut [Payout], rooms: &[i64], stakes: &[i64]) -> Vec<i64> {
    let mut losses = stakes.to_vec();
    let mut excess = 0;
    for (payout, room) in payouts.iter_mut().zip(rooms) {
        let over = (payout.coins - payout.fee - stakes[payout.seat] - room).max(0);
        losses[payout.seat] = (stakes[payout.seat] - payout.coins).max(0);
        payout.coins -= over;
        excess += over;
    }
    apportion(excess, &losses)
}
