//! One folder for each game, which holds all of it. The career, the league and the beast build on the Arena.
//!
//! In each, `rules` are pure, views decide nothing, and only `store` has SQL.

pub mod arena;
pub mod beast;
pub mod candy;
pub mod career;
pub mod league;
pub mod payday;
pub mod wheel;
