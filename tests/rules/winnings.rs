//! The cap on winnings, and who won from whom.

use ludus::rules::stakes::evenly;
use ludus::rules::winnings::{cap, pair_off};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

#[test]
fn a_cap_keeps_every_coin_and_gives_no_loser_more_than_their_stake() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for _ in 0..2_000 {
        let seats = rng.random_range(2..12);
        let stake = rng.random_range(1..=1_000);
        let stakes = vec![stake; seats];
        let winners = Vec::from_iter(0..rng.random_range(1..=seats));
        let rooms: Vec<i64> = winners.iter().map(|_| rng.random_range(0..3_000)).collect();
        let mut payouts = evenly(stakes.iter().sum(), &winners);
        let uncapped = evenly(stakes.iter().sum(), &winners);
        let mut received = cap(&mut payouts, &rooms, &stakes);
        assert!(received.iter().all(|refund| (0..=stake).contains(refund)));
        for ((payout, room), whole) in payouts.iter().zip(&rooms).zip(uncapped) {
            assert_eq!(payout.coins + received[payout.seat], whole.coins.min(stake + room));
            received[payout.seat] += payout.coins;
        }
        let changes: Vec<(usize, i64)> = received.iter().map(|coins| coins - stake).enumerate().collect();
        let mut paired = vec![0; seats];
        for (winner, loser, coins) in pair_off(&changes) {
            paired[winner] += coins;
            paired[loser] -= coins;
        }
        assert!(changes.iter().all(|&(seat, change)| paired[seat] == change), "{changes:?}");
    }
}
