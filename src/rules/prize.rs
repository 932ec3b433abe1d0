//! Coins that a manager puts up as a prize, and how the best places share them.

use super::outcome::Seat;
use super::range::Range;
use super::shares::apportion;
use super::tags::Reason;

pub const PRIZE_COINS: Range = Range::new(1, 1_000_000_000);

impl Reason {
    pub const EVENT_PRIZE: Self = Self::new("event-prize");
}

/// How a game shares a prize once it has enough players. With fewer, the winner gets all of it.
#[derive(Clone, Copy)]
pub struct PrizeSplit {
    pub min_players: usize,
    /// Each place's share, from the first.
    pub percents: &'static [i64],
}

impl PrizeSplit {
    pub const WINNER_TAKES_ALL: Self = Self { min_players: 0, percents: &[100] };

    /// Shares all of `coins` among `ranked`: the seats that can win, each with its place, from the best down.
    /// Seats with the same place share what their positions would get.
    pub fn share(self, coins: i64, players: usize, ranked: &[(Seat, usize)]) -> Vec<(Seat, i64)> {
        let percents = if players >= self.min_players { self.percents } else { &[100] };
        let mut parts = apportion(coins, &percents[..percents.len().min(ranked.len())]).into_iter();
        let mut shares = Vec::new();
        for tied in ranked.chunk_by(|a, b| a.1 == b.1) {
            let amounts = apportion(parts.by_ref().take(tied.len()).sum(), &vec![1; tied.len()]);
            shares.extend(tied.iter().map(|(seat, _)| *seat).zip(amounts).filter(|(_, coins)| *coins > 0));
        }
        shares
    }
}
