//! What a leaderboard holds.

use strum::{Display, EnumIter, EnumString};

use super::ids::MemberKey;
use super::tags::LeaderboardName;

pub const LINES_A_PAGE: i64 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, EnumIter)]
#[strum(serialize_all = "lowercase")]
pub enum Scope {
    Channel,
    Server,
}

/// The time that a leaderboard covers, if it does not follow the seasons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "lowercase")]
pub enum Period {
    Always,
    Week,
}

impl Period {
    /// What is stored in place of a season's number, in the week with this number. No season comes near it.
    pub fn number(self, week: i64) -> i64 {
        1_000_000_000 + if self == Self::Week { week } else { 0 }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Entrant {
    Member(MemberKey),
    TypedName(String),
}

/// One line of a leaderboard.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Placing {
    pub place: i64,
    pub name: String,
    /// The member, or a loadout's owner.
    pub member: Option<MemberKey>,
    /// What the leaderboard ranks by. Equal scores are ranked by `tiebreak`.
    pub score: i64,
    pub tiebreak: i64,
    pub wins: i64,
    pub games: i64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PageRequest {
    pub leaderboard: LeaderboardName,
    pub scope: Scope,
    pub season: i64,
    /// The page's index, from 0.
    pub page: i64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LeaderboardPage {
    pub shown: PageRequest,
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
