//! What the bot does beside games. Each walks the hall's directory, and none knows a game or another feature.

pub mod daily;
pub mod help;
pub mod leaderboard;
pub mod moderation;
pub mod pay;
pub mod privacy;
pub mod profile;
pub mod quests;
pub mod ratings;
pub mod results;
pub mod rewards;
pub mod schedule;
pub mod setup;
pub mod shop;
pub mod tournament;
pub mod verify;
pub mod wallet;
