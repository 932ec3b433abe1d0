//! Elo ratings.

use std::cmp::Ordering;

use skillratings::Outcomes;
use skillratings::elo::{EloConfig, EloRating, elo};

pub const FIRST_RATING: f64 = 1_000.0;
/// The most that one game moves a rating.
const SWING: f64 = 32.0;

/// New ratings for players given as (rating, place).
///
/// A game of several counts as an Elo game against each of the others, all of them together worth one.
pub fn rate(players: &[(f64, usize)]) -> Vec<f64> {
    let config = EloConfig { k: SWING / players.len().saturating_sub(1).max(1) as f64 };
    let change = |(rating, place): (f64, usize), (other, other_place): (f64, usize)| {
        let result = match place.cmp(&other_place) {
            Ordering::Less => Outcomes::WIN,
            Ordering::Equal => Outcomes::DRAW,
            Ordering::Greater => Outcomes::LOSS,
        };
        elo(&EloRating { rating }, &EloRating { rating: other }, &result, &config).0.rating - rating
    };
    // A player's game against themselves is an even draw, and moves nothing.
    players.iter().map(|&me| me.0 + players.iter().map(|&other| change(me, other)).sum::<f64>()).collect()
}
