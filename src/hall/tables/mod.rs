//! Lobbies, seats, stakes, deadlines and results, written once for every game.
//!
//! No game lives in memory: each request loads its table, changes it and saves it.

mod any_game;
pub(super) mod begin;
pub mod board;
pub mod compose;
mod counting;
pub mod defaults;
pub(super) mod extensions;
pub mod find;
pub(super) mod game;

pub(super) mod jobs;
pub(super) mod kinds;
pub(super) mod loadouts;
pub mod lobby;
mod lobby_view;
pub mod messages;
pub mod opening;
mod optional;
pub mod play;
mod pot;
pub(super) mod redraws;
pub mod resigning;
mod reward;
pub(super) mod routes;
pub mod seating;
pub mod settle;
pub(super) mod spec;
pub mod stored;
mod timed;
pub(super) mod view;

pub use self::any_game::TableInput;
pub use self::extensions::Extensions;
pub use self::game::{Game, GameView, MoveButton};
pub use self::kinds::{TOURNAMENTS, TableKind, TableKinds};
pub use self::loadouts::{LoadoutChoice, LoadoutPrompts, Loadouts, OwnedLoadout};
pub use self::optional::{CheckedOffers, CustomText, HouseRules, MoveEffects, PrivateViews, Results};
pub use self::spec::TableTheme;
pub use self::spec::{Clock, DailyLimit, Limit, Spec};
pub use self::view::View;
