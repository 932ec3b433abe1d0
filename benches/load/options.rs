//! The benchmark's command line.

use std::path::PathBuf;

use clap::builder::BoolishValueParser;
use clap::{ArgAction, Parser, ValueEnum, value_parser};

/// Measures the bot's CPU time, latency and memory.
#[derive(Parser)]
#[command(args_override_self = true)]
pub struct Options {
    #[arg(long, value_enum, default_value_t = Scenario::Mixed)]
    pub scenario: Scenario,
    /// How many interactions to measure
    #[arg(long, default_value_t = 10_000, value_parser = value_parser!(u64).range(10..))]
    pub count: u64,
    /// How often to run, each time with a new bot
    #[arg(long, default_value_t = 1)]
    pub runs: u32,
    /// After each run, make one with these options changed, and give the ratio of their CPU
    #[arg(long, value_name = "OPTIONS", allow_hyphen_values = true)]
    pub over: Option<String>,
    /// How many await an answer at any moment
    #[arg(long, default_value_t = 16, value_parser = value_parser!(u16).range(1..))]
    pub in_flight: u16,
    /// Send this many a second instead, however slowly they are answered
    #[arg(long, conflicts_with = "in_flight", value_parser = value_parser!(u16).range(1..))]
    pub rate: Option<u16>,
    #[arg(long, default_value = "on", value_name = "on|off", action = ArgAction::Set, value_parser = BoolishValueParser::new())]
    pub pictures: bool,
    #[arg(long, default_value_t = 100, value_parser = value_parser!(u32).range(1..))]
    pub servers: u32,
    /// Members in each server
    #[arg(long, default_value_t = 50, conflicts_with = "wallets")]
    pub members: u32,
    /// Entrants of each royale or giveaway
    #[arg(long, default_value_t = 500, value_parser = value_parser!(u64).range(2..))]
    pub crowd: u64,
    /// Days of history for the scenario `stats`
    #[arg(long, default_value_t = 7)]
    pub days: u32,
    /// Days that the scenario `stats` asks to see
    #[arg(long, default_value_t = 7)]
    pub period: u32,
    /// Give the stand-in Discord's latency and rate limits
    #[arg(long)]
    pub realistic: bool,
    /// The bot's DATABASE_URL. By default, a new SQLite file that is deleted afterwards
    #[arg(long, value_name = "URL")]
    pub database: Option<String>,
    /// First fill the SQLite database with this many wallets, shared among the servers, unless it has them
    #[arg(long)]
    pub wallets: Option<u32>,
    /// How many ledger rows those wallets have in all; at least one each
    #[arg(long, default_value_t = 0, requires = "wallets")]
    pub ledger_rows: u32,
    #[arg(long, value_name = "PATH", default_value = env!("CARGO_BIN_EXE_ludus"))]
    pub binary: PathBuf,
    /// Cargo passes this to every benchmark.
    #[arg(long = "bench", hide = true)]
    _bench: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Scenario {
    /// Whole games and everyday commands in many channels, with 1 interaction in 100 a spin
    Mixed,
    /// /daily, each by a new member
    Daily,
    /// The coins board, each asked for by a random member who is on it
    Leaderboard,
    /// Rolls in Pay Day against the computer, with its answer
    Move,
    /// Rounds of first bouts on the road
    Bout,
    /// Attacks on the beast with their first three rounds, each by another of a server's --members gladiators
    Attack,
    /// The day's first /league, each by another of a server's --members gladiators
    Rivals,
    /// A manager's /stats, in servers that have --days days of history
    Stats,
    /// New members who cheer in the first round of royales of --crowd entrants; 500 cheer in each
    Cheer,
    /// New members who fill one royale after another
    Join,
    /// New members who enter one giveaway after another
    Enter,
    /// Whole royales, of which the dearest round is given; it takes five minutes
    Round,
    /// Instead of Ludus, the serenity bot in benches/floor, which is built first
    Floor,
}
