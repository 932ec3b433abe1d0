//! Runs whatever it is handed at start: admission, routing, jobs and events, and all that happens at a table.
//!
//! No game is known here. A game or feature describes itself as a [`Feature`].

mod acts;
mod admission;
mod audience;
pub mod balances;
mod callback;
mod command;
pub mod conduct;
mod context;
mod control_route;
pub mod controls;
mod directory;
mod double_clicks;
mod drafts;
mod error;
mod feature;
pub mod goals;
mod jobs;
mod leaderboard;
mod lifecycle;
mod lineup;
mod options;
pub mod proofs;
mod requests;
pub mod rewards;
mod router;
mod service;
mod shelf;
pub mod tables;
mod timer;
mod topic;
pub mod tournaments;
mod uploads;

pub use self::admission::{MOST_WAITING, MOST_WAITING_IN_A_SERVER};
pub use self::command::{Accepts, Command, Parameter, command, file_command, group, suggestions};
pub use self::context::Context;
pub use self::control_route::{ControlRoute, control};
pub use self::directory::Directory;
pub use self::error::{Error, Result, ensure, name_fault, not_found, unknown};
pub use self::feature::Feature;
pub use self::jobs::{Outgoing, OutgoingMessage, Receipt, RunJob};
pub use self::leaderboard::{Leaderboard, Ranks};
pub use self::lineup::Lineup;
pub use self::options::Options;
pub use self::requests::{Handled, Status};
pub use self::service::Hall;
pub use self::shelf::{Good, Shelf};
pub use self::tables::owed::ReplyFate;
pub use self::timer::{Parcel, PendingSend};
pub use self::topic::{Pitch, Topic, TryOut};
pub use self::uploads::{FileReader, ParsedFile, Upload};
