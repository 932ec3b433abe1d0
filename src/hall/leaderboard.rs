//! A leaderboard, as its game or feature describes it.

use crate::i18n::LocalisedText;
use crate::localised;
use crate::rules::leaderboard::Placing;
use crate::rules::tags::LeaderboardName;
use crate::store::ScoreSource;

#[derive(Clone)]
pub struct Leaderboard {
    /// Also its choice in `/leaderboard`.
    pub name: LeaderboardName,
    pub title: LocalisedText,
    /// How to get on it.
    pub empty_hint: LocalisedText,
    pub ranks: Ranks,
    pub source: ScoreSource,
    /// The score with what follows it on a line.
    pub score: fn(&Placing) -> LocalisedText,
    /// The score on a step of the podium.
    pub short_score: fn(&Placing) -> LocalisedText,
    /// Lists go from the lowest to the highest.
    pub position: u8,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ranks {
    MembersByRating,
    MembersByPoints,
    TypedNames,
    Loadouts,
}

impl Leaderboard {
    pub fn of_ratings(name: &'static str, title: LocalisedText, empty_hint: LocalisedText) -> Self {
        Self {
            name: LeaderboardName::new(name),
            title,
            empty_hint,
            ranks: Ranks::MembersByRating,
            source: ScoreSource::Standings,
            score: |line| {
                localised!("rating-line", rating = line.score, wins = line.wins, games = line.games)
            },
            short_score: |line| localised!("rating-short", rating = line.score),
            position: u8::MAX,
        }
    }

    pub fn at_position(self, position: u8) -> Self {
        Self { position, ..self }
    }
}
