//! The operator's commands.

mod bot;
mod data;
mod doctor;
mod playground;
mod verify;

use std::io::{IsTerminal, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use clap::{Parser, Subcommand};
use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

pub use self::verify::read_proof;
use crate::config::Config;
use crate::store::{Access, Location, Store};

/// One line for the operator.
type Failure = Box<dyn std::error::Error>;

/// Like `println!`, but a reader that has gone away, as `head` does, is no reason to panic.
macro_rules! say {
    ($($text:tt)*) => {{
        use std::io::Write;
        let _ = writeln!(std::io::stdout(), $($text)*);
    }};
}
use say;

const VARIABLES: &str = "\
With no command, Ludus runs the bot. It reads these from the environment, then from .env:
  DISCORD_TOKEN    The bot's token
  DATABASE_URL     sqlite://ludus.db by default, or postgres://...
  DISCORD_API_URL  Another base for Discord's API
  LUDUS_SHARDS     This process's shards, such as 0-3/8
  LUDUS_METRICS    An address for /healthz and /metrics
  LUDUS_LOG        debug, info (the default), warn or error";

/// A Discord bot that turns any channel into a games hall.
#[derive(Parser)]
#[command(name = "ludus", version, after_help = VARIABLES)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Play in your browser against a local stand-in for Discord, with no token
    Playground {
        /// The port on 127.0.0.1 [default: 8642, or any free one]
        #[arg(long, value_name = "N")]
        port: Option<u16>,
        /// The playground never uses DATABASE_URL
        #[arg(long, value_name = "URL", default_value = "sqlite://ludus-playground.db")]
        database: String,
    },
    /// Check the settings, the database and the token, and print the invite link
    Doctor,
    /// Check the stored data's invariants, also while the bot runs
    Audit,
    /// Write a consistent copy of the database, also while the bot runs
    Backup {
        file: PathBuf,
        /// Replace FILE if it exists
        #[arg(long)]
        force: bool,
    },
    /// Make a backup the database; stop the bot first
    Restore {
        file: PathBuf,
        /// Replace an existing database, which is kept under another name
        #[arg(long)]
        force: bool,
    },
    /// Copy everything into another, empty database
    Move { url: String },
    /// Check a proof file from /verify, offline
    Verify { file: PathBuf },
}

pub fn main() -> ExitCode {
    let command = Arguments::parse().command;
    // One thread serves thousands of requests a second, and costs less than handing them between several.
    // The database and the pictures have threads of their own.
    let ran =
        tokio::runtime::Builder::new_current_thread().enable_all().build().map_err(Failure::from).and_then(
            |runtime| {
                let ran = runtime.block_on(run(command));
                runtime.shutdown_timeout(Duration::from_millis(200));
                ran
            },
        );
    ran.map_or_else(
        |failure| {
            let _ = writeln!(std::io::stderr(), "ludus: {}", failure.to_string().replace('\n', " "));
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

async fn run(command: Option<Command>) -> Result<(), Failure> {
    match command {
        None => bot::run(&Config::load()?).await,
        Some(Command::Playground { port, database }) => playground::run(port, &database).await,
        Some(Command::Doctor) => doctor::run().await,
        Some(Command::Verify { file }) => verify::run(&file),
        Some(Command::Audit) => data::audit(&Config::load()?.database()?).await,
        Some(Command::Backup { file, force }) => {
            data::back_up(&Config::load()?.database()?, &file, force).await
        }
        Some(Command::Restore { file, force }) => {
            data::restore(&Config::load()?.database()?, &file, force).await
        }
        Some(Command::Move { url }) => data::move_to(&Config::load()?.database()?, &url).await,
    }
}

async fn open(location: &Location, access: Access) -> Result<Store, Failure> {
    Store::open(location, access)
        .await
        .map_err(|error| format!("can't open the database {location}: {error}").into())
}

/// Libraries are heard only when they fail, since their other lines can hold tokens.
fn start_logging(level: Level) {
    let lines = tracing_subscriber::fmt::layer()
        .with_target(false)
        .with_ansi(std::io::stderr().is_terminal())
        .with_writer(std::io::stderr);
    tracing_subscriber::registry()
        .with(lines)
        .with(Targets::new().with_target("ludus", level).with_default(Level::ERROR))
        .init();
}
