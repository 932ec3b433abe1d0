//! What all games share, as plain functions over plain data.
//!
//! Nothing here does I/O, reads a clock, holds wording or knows a game.

pub mod allowance;
pub mod audit_entry;
pub mod avatar;
pub mod bracket;
pub mod calendar;
pub mod dice;
pub mod event;
pub mod gift;
pub mod ids;
pub mod leaderboard;
pub mod member;
pub mod outcome;
pub mod prize;
pub mod proof;
pub mod range;
pub mod rating;
pub mod reward;

pub mod sector;
pub mod settings;
pub mod shares;
pub mod stakes;
pub mod stat;
pub mod table;
pub mod tags;
pub mod timeouts;
pub mod turn_clock;
pub mod turns;
pub mod wallet;
pub mod winnings;
