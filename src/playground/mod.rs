//! A stand-in for Discord on loopback: its gateway, its REST API and a chat page.
//!
//! It knows no game and meets the bot over sockets alone, so the bot that plays here is the one that runs on
//! Discord. People use it through the page; tests and benchmarks use [`StandIn`] and [`Actor`].

mod actor;
mod answer;
mod avatars;
mod calendar;
mod cast;
mod commands;
mod conditions;
mod crowd;
mod directory;
mod gateway;
mod gesture;
mod guard;
mod injection;
mod interactions;
mod limits;
mod message;
mod messages;
mod people;
mod recent;
mod refusal;
mod rest;
mod roles;
mod routines;
mod seating;
mod sessions;
mod snowflake;
mod stand_in;
mod state;
mod suggestion;
#[cfg(test)]
mod tests;
mod threads;
mod trouble;
mod upload;
mod web;

pub use actor::{Action, Actor};
pub use answer::{Answer, Callback, Failure};
pub(crate) use calendar::Calendar;
pub use conditions::{Conditions, Outage};
pub use message::{Control, File, Message};
pub use people::{Channel, Member, permissions};
pub use seating::Seating;
pub use sessions::Identify;
pub use stand_in::StandIn;
pub use state::AvatarFile;
pub use suggestion::Suggestion;
pub use trouble::{Call, Route, Trouble};

/// The only bot token that the stand-in accepts. It is worth nothing anywhere else.
pub const TOKEN: &str = "playground.token.for-loopback-only";

/// The id of the bot's application, and of its user.
pub const APPLICATION: u64 = 1_400_000_000_000_000_007;
