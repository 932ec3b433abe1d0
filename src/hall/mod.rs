//! The engine: admission, routing, jobs, events and tables, for whichever features it is given at start.
//!
//! No game is known here. A game or feature describes itself as a [`Feature`].

mod access;
mod admission;
mod audience;
mod audit_log;
pub mod balances;
mod callback;
mod command;
mod component_route;
pub mod components;
mod context;
mod dispatcher;
mod double_clicks;
mod drafts;
pub mod eligibility;
mod error;
mod feature;
pub mod goals;
mod handler;
mod help;
mod jobs;
mod leaderboard;
mod lifecycle;
mod options;
mod per_feature;
pub mod proofs;
mod registry;
mod requests;
mod reward_stock;
mod router;
mod sections;
mod service;
mod shop;
pub mod tables;
mod timer;
pub mod tournaments;
mod uploads;

pub use self::admission::{MAX_WAITING, MAX_WAITING_IN_A_SERVER};
pub use self::command::{Command, FileCommand, command, file_command, group};
pub use self::component_route::{ComponentRoute, component};
pub use self::context::Context;
pub use self::dispatcher::Dispatcher;
pub use self::error::{Error, Result, ensure, name_fault, not_found, unknown};
pub use self::feature::Feature;
pub use self::help::{DemoCard, HelpBlurb, HelpPage};
pub use self::jobs::{Receipt, RunJob};
pub use self::leaderboard::{Leaderboard, Ranks};
pub use self::options::{
    Accepts, EnumChoice, Field, MaybeMember, OneMember, OptionChoice, OptionType, Options, Parameter, Picked,
    read_duration, suggested, suggestions,
};
pub use self::registry::{Registry, Switch};
pub use self::requests::{Handled, Status};
pub use self::reward_stock::RewardStock;
pub use self::sections::{Section, Subject};
pub use self::service::Hall;
pub use self::shop::{ShopItem, ShopProvider};
pub use self::tables::redraws::ReplyFate;
pub use self::timer::RunningJob;
pub use self::uploads::{ParsedFile, Upload};
pub use crate::chat::outbox::OutboxItem;
