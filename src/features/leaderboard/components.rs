//! A leaderboard's buttons and menu.

use crate::components;
use crate::rules::leaderboard::Scope;
use crate::rules::tags::LeaderboardName;

components! {
    "board" Leaderboard { board: LeaderboardName, scope: Scope, season: i64, page: usize },
    "boards" PickLeaderboard { scope: Scope, season: i64 },
}
