//! What the bot does beside games. Each walks the hall's directory, and none knows a game or another feature.

pub mod daily;
pub mod help;
pub mod leaderboard;
pub mod privacy;
pub mod profile;
pub mod ratings;
pub mod results;
pub mod schedule;
pub mod setup;
pub mod shop;
pub mod tournament;
pub mod verify;
pub mod wallet;
