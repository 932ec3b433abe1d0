//! One module a slash command, its declaration beside its handler; and the [`Hall`], which runs them.

mod arena;
mod caesar;
mod candy;
mod context;
mod daily;
mod hall;
mod help;
mod leaderboard;
mod payday;
mod privacy;
mod prizes;
mod profile;
mod property;
mod routes;
mod setup;
mod shop;
mod tables;
mod tournament;
mod verify;
mod wallet;
mod wheel;

pub use self::hall::{Errand, Hall, Handled, MOST_WAITING, MOST_WAITING_IN_A_SERVER, Outcome};
pub use self::routes::declarations;
