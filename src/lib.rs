//! Ludus, a Discord bot that turns any channel into a games hall.
//!
//! The product is the `ludus` binary, and the library's whole interface is [`main`]. Its layers are visible
//! only so that the tests, benchmarks and examples in this repository can reach them, and change without
//! notice. `docs/architecture.md` describes them.

#[doc(hidden)]
pub mod chat;
#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod commands;
#[doc(hidden)]
pub mod config;
mod discord;
mod metrics;
#[doc(hidden)]
pub mod playground;
#[doc(hidden)]
pub mod rules;
#[doc(hidden)]
pub mod store;
#[doc(hidden)]
pub mod views;

/// Runs the command line.
pub fn main() -> std::process::ExitCode {
    cli::main()
}
