//! The operator's commands.

mod bot;
mod data;
mod doctor;
mod import;
mod playground;
mod report;
mod seating;
mod signals;
mod verify;

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use clap::{Parser, Subcommand};

use self::report::CliError;
use self::signals::unless_stopped;
pub use self::verify::read_proof;
use crate::config::Config;
use crate::discord::Fatal;
use crate::hall::{Dispatcher, Feature};
use crate::rules::ids::ChannelId;

/// The exit code when Discord rejects the bot for good, so that a service manager won't restart it (`EX_CONFIG`).
const EX_CONFIG: u8 = 78;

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
        /// Where the playground keeps its games; it never uses DATABASE_URL
        #[arg(long, value_name = "URL", default_value = "sqlite://ludus-playground.db")]
        database: String,
    },
    /// Check the settings, the database and the token, and print the invite link
    Doctor {
        /// Also post, edit and delete one message of each shape in this channel
        #[arg(long, value_name = "ID", value_parser = doctor::read_channel)]
        channel: Option<ChannelId>,
    },
    /// Check the stored data for errors, also while the bot runs
    Audit,
    /// Write a consistent copy of the database, also while the bot runs
    Backup {
        file: PathBuf,
        /// Replace FILE if it exists
        #[arg(long)]
        force: bool,
    },
    /// Replace the database with a backup; stop the bot first
    Restore {
        file: PathBuf,
        /// Replace an existing database, which is kept under another name
        #[arg(long)]
        force: bool,
    },
    /// Copy everything into another, empty database
    Move { url: String },
    /// Add balances from another bot to a server's wallets, also while the bot runs
    Import(import::ImportArguments),
    /// Check a proof file from /verify, offline
    Verify { file: PathBuf },
}

/// Runs the command line for a hall of these games and features.
pub fn run(features: Vec<Feature>) -> ExitCode {
    let command = Arguments::parse().command;
    let is_bot = command.is_none();
    // One thread serves thousands of requests a second, and costs less than handing them between several.
    // The database and the pictures have threads of their own.
    let ran =
        tokio::runtime::Builder::new_current_thread().enable_all().build().map_err(CliError::from).and_then(
            |runtime| {
                let ran = runtime.block_on(perform(command, features));
                runtime.shutdown_timeout(Duration::from_millis(200));
                ran
            },
        );
    ran.map_or_else(
        |failure| {
            let _ = writeln!(std::io::stderr(), "ludus: {}", failure.to_string().replace('\n', " "));
            if is_bot && failure.is::<Fatal>() { ExitCode::from(EX_CONFIG) } else { ExitCode::FAILURE }
        },
        |()| ExitCode::SUCCESS,
    )
}

async fn perform(command: Option<Command>, features: Vec<Feature>) -> Result<(), CliError> {
    let dispatcher = Arc::new(Dispatcher::new(features)?);
    match command {
        None => bot::run(&Config::load()?, dispatcher).await,
        Some(Command::Playground { port, database }) => playground::run(port, &database, dispatcher).await,
        Some(Command::Doctor { channel }) => doctor::run(&dispatcher, channel).await,
        Some(Command::Verify { file }) => verify::run(&file, &dispatcher),
        Some(Command::Audit) => data::audit(&Config::load()?.database()?, &dispatcher).await,
        Some(Command::Backup { file, force }) => {
            unless_stopped(data::back_up(&Config::load()?.database()?, &file, force)).await
        }
        Some(Command::Restore { file, force }) => {
            unless_stopped(data::restore(&Config::load()?.database()?, &file, force)).await
        }
        Some(Command::Import(asked)) => import::run(&Config::load()?.database()?, &asked, dispatcher).await,
        Some(Command::Move { url }) => data::move_to(&Config::load()?.database()?, &url, &dispatcher).await,
    }
}
