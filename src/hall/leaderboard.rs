//! A leaderboard, as its game or feature describes it.

use crate::i18n::LocalisedText;
use crate::localised;
use crate::rules::leaderboard::Placing;
use crate::rules::tags::LeaderboardName;
use crate::store::ScoreSource;

#[derive(Clone)]
pub struct Leaderboard {
    /// The leaderboard's id, which is also its choice in `/leaderboard`.
    pub name: LeaderboardName,
    pub title: LocalisedText,
    /// Tells a member how to get on the leaderboard.
    pub empty_hint: LocalisedText,
    pub ranks: Ranks,
    pub source: ScoreSource,
    /// Formats a score and its details for a line of the list.
    pub score: fn(&Placing) -> LocalisedText,
    /// Formats a score for a step of the podium.
    pub short_score: fn(&Placing) -> LocalisedText,
    /// Leaderboards are listed in ascending order of this.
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
