//! The games, the economy and the dice, as plain functions over plain data.
//!
//! Nothing here does I/O, reads a clock or holds wording for members.

pub mod arena;
pub mod bracket;
pub mod candy;
pub mod daily;
pub mod dice;
pub mod gathering;
pub mod ids;
pub mod name;
pub mod payday;
pub mod proof;
pub mod range;
pub mod settings;
pub mod sitting;
pub mod stakes;
pub mod standing;
pub mod table;
pub mod wallet;
pub mod wheel;
pub mod zones;
