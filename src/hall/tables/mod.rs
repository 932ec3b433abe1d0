//! Lobbies, seats, stakes, deadlines and results, written once for every game.
//!
//! No game lives in memory: each request loads its table, changes it and saves it.

mod any_game;
pub(super) mod begin;
pub mod board;
pub mod compose;
mod counting;
pub mod defaults;
pub mod find;
pub(super) mod game;
pub(super) mod invariants;
pub(super) mod jobs;
pub(super) mod kinds;
pub(super) mod loadouts;
pub mod lobby;
mod lobby_view;
pub mod messages;
pub mod opening;
pub mod play;
mod pot;
pub(super) mod redraws;
pub mod resigning;
mod reward;
pub(super) mod routes;
pub mod seating;
pub mod settle;
pub(super) mod spec;
mod timed;
pub(super) mod view;

pub use self::any_game::TableInput;
pub use self::game::{Game, MoveButton, Offer};
pub use self::kinds::{TableKind, TableKinds};
pub use self::loadouts::{LoadoutChoice, LoadoutPrompts, Loadouts, OwnedLoadout};
pub use self::spec::{Clock, DailyLimit, Limit, Spec, Switch};
pub use self::view::View;
