//! What the bot does beside games. Each feature has its commands, its jobs and its SQL in one file or folder.

pub mod audit_log;
pub mod bans;
pub mod daily;
pub mod giveaways;
pub mod help;
pub mod imports;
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
pub mod seasons;
pub mod setup;
pub mod shop;
pub mod stats;
pub mod tournament;
pub mod verify;
pub mod wallet;
