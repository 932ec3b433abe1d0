//! Leaderboards and ratings.

use std::cmp::Ordering;

use skillratings::Outcomes;
use skillratings::elo::{EloConfig, EloRating, elo};
use strum::{Display, EnumIter, EnumString};

use super::ids::MemberKey;
use super::sitting::Kind;

pub const PAGE: i64 = 10;
pub const FIRST_RATING: f64 = 1_000.0;
/// The most that one game moves a rating.
const SWING: f64 = 32.0;

/// These names are stored, and are the choices of `/leaderboard`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, EnumIter)]
#[strum(serialize_all = "kebab-case")]
pub enum Board {
    Coins,
    Wheel,
    #[strum(serialize = "payday")]
    PayDay,
    Candy,
    Duels,
    CandyHosted,
    Arena,
}

impl Board {
    pub const RATED: [Self; 3] = [Self::PayDay, Self::Candy, Self::Duels];

    /// The board whose ratings a game moves.
    pub fn rating(kind: Kind) -> Option<Self> {
        match kind {
            Kind::PayDay => Some(Self::PayDay),
            Kind::Party => Some(Self::Candy),
            Kind::Duel => Some(Self::Duels),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, EnumIter)]
#[strum(serialize_all = "lowercase")]
pub enum Scope {
    Channel,
    Server,
}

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

/// One line of a leaderboard.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Placing {
    pub place: i64,
    pub name: String,
    /// The member, or a fighter's owner.
    pub member: Option<MemberKey>,
    /// What the board ranks by, and what it ranks equal scores by.
    pub score: i64,
    pub tiebreak: i64,
    pub wins: i64,
    pub games: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoardPage {
    pub board: Board,
    pub scope: Scope,
    pub season: i64,
    /// From 0.
    pub page: i64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Leaderboard {
    pub shown: BoardPage,
    pub entrants: i64,
    pub lines: Vec<Placing>,
    pub asker: Option<Placing>,
}

/// A member's games of one kind, over all seasons.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub wins: i64,
    pub draws: i64,
    pub losses: i64,
}
