//! Candy Royale, as members see it.

pub mod districts;
mod fate;
pub mod picture;
pub mod scenes;
mod table;
mod view;
pub mod winner_picture;

pub use self::table::{extensions, leaderboard, open};
