//! A leaderboard, as its game or feature describes it.

use crate::phrase;
use crate::rules::leaderboard::Placing;
use crate::rules::tags::LeaderboardName;
use crate::store::ScoreSource;
use crate::words::Phrase;

#[derive(Clone)]
pub struct Leaderboard {
    /// Also its choice in `/leaderboard`.
    pub name: LeaderboardName,
    pub title: Phrase,
    /// How to get on it.
    pub way_in: Phrase,
    pub ranks: Ranks,
    pub source: ScoreSource,
    /// The score with what follows it on a line.
    pub score: fn(&Placing) -> Phrase,
    /// The score on a step of the podium.
    pub short_score: fn(&Placing) -> Phrase,
    /// Lists go from the lowest to the highest.
    pub position: u8,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ranks {
    MembersByRating,
    MembersByPoints,
    TypedNames,
    Pieces,
}

impl Leaderboard {
    pub fn of_ratings(name: &'static str, title: Phrase, way_in: Phrase) -> Self {
        Self {
            name: LeaderboardName::new(name),
            title,
            way_in,
            ranks: Ranks::MembersByRating,
            source: ScoreSource::Standings,
            score: |line| phrase!("rating-line", rating = line.score, wins = line.wins, games = line.games),
            short_score: |line| phrase!("rating-short", rating = line.score),
            position: u8::MAX,
        }
    }

    pub fn at_position(self, position: u8) -> Self {
        Self { position, ..self }
    }
}
