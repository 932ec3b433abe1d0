//! Stakes and how a pot is shared.

use super::outcome::Seat;
use super::range::Range;

/// What a stake can be in any server. Each server has a highest stake of its own.
pub const STAKE: Range = Range::new(1, 1_000_000);
/// The most rated or staked games that two members may have with each other in a day.
pub const GAMES_A_DAY: i64 = 5;

/// Each winner's share. Odd coins go to the first winners, one each, so none is lost.
pub fn share(pot: i64, winners: &[Seat]) -> Vec<(Seat, i64)> {
    let count = winners.len() as i64;
    (0..).zip(winners).map(|(order, &seat)| (seat, pot / count + i64::from(order < pot % count))).collect()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Payout {
    pub seat: Seat,
    /// The seat's part of the pot, the fee included.
    pub coins: i64,
    /// The part of `coins` that the house takes out of the economy.
    pub fee: i64,
}

pub fn evenly(pot: i64, winners: &[Seat]) -> Vec<Payout> {
    share(pot, winners).into_iter().map(|(seat, coins)| Payout { seat, coins, fee: 0 }).collect()
}
