//! What all games share, as plain functions over plain data.
//!
//! Nothing here does I/O, reads a clock, holds wording or knows a game.

pub mod act;
pub mod attendance;
pub mod blocklist;
pub mod bracket;
pub mod calendar;
pub mod dealings;
pub mod deed;
pub mod dice;
pub mod event;
pub mod gift;
pub mod ids;
pub mod leaderboard;
pub mod member;
pub mod name;
pub mod outcome;
pub mod proof;
pub mod range;
pub mod rating;
pub mod reward;
pub mod roles;
pub mod sector;
pub mod settings;
pub mod shares;
pub mod stakes;
pub mod table;
pub mod tags;
pub mod turn_clock;
pub mod turns;
pub mod typed;
pub mod wallet;
