//! Ludus, a Discord bot that turns any channel into a games hall.
//!
//! The product is the `ludus` binary. The library promises [`main`], and the stand-in for Discord in
//! [`playground`]. Its other modules are visible so that this repository's tests, benchmarks and examples can
//! reach them, and change without notice. `docs/architecture.md` describes them.

#[doc(hidden)]
pub mod chat;
#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod config;
mod discord;
#[doc(hidden)]
pub mod features;
#[doc(hidden)]
pub mod games;
#[doc(hidden)]
pub mod hall;
#[doc(hidden)]
pub mod i18n;
#[doc(hidden)]
pub mod input;
mod metrics;
pub mod playground;
#[doc(hidden)]
pub mod registry;
#[doc(hidden)]
pub mod render;
#[doc(hidden)]
pub mod rules;
#[doc(hidden)]
pub mod store;

/// Runs the command line.
pub fn main() -> std::process::ExitCode {
    cli::run(registry::features())
}
