//! One folder for each game, which holds all of it and knows no other.
//!
//! In each, `rules` are pure, views decide nothing, and only `store` has SQL.

pub mod arena;
pub mod candy;
pub mod career;
pub mod payday;
pub mod wheel;
