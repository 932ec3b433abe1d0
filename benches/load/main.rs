//! What the bot costs under load: it runs the real binary against the stand-in for Discord, on loopback.
//!
//! `cargo bench --bench load -- --help` lists the options. It reads `/proc`, so it needs Linux.

mod bot;
mod fill;
mod meter;
mod mixed;
mod pace;
mod world;

use std::path::PathBuf;
use std::sync::Arc;

use clap::builder::BoolishValueParser;
use clap::{ArgAction, Parser, ValueEnum, value_parser};
use futures_util::future::try_join_all;
use ludus::playground::{Action, Conditions, StandIn};

use self::bot::Bot;
use self::meter::Meter;
use self::mixed::Room;
use self::pace::Pace;
use self::world::World;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

/// With `--in-flight`, many more games are open than are being answered.
const ROOMS_PER_REQUEST: usize = 16;
const FAULTS_SHOWN: usize = 5;

/// Measures the bot's CPU time, latency and memory.
#[derive(Parser)]
struct Options {
    #[arg(long, value_enum, default_value_t = Scenario::Mixed)]
    scenario: Scenario,
    /// How many interactions to measure
    #[arg(long, default_value_t = 10_000, value_parser = value_parser!(u64).range(10..))]
    count: u64,
    /// How many await an answer at any moment
    #[arg(long, default_value_t = 16, value_parser = value_parser!(u16).range(1..))]
    in_flight: u16,
    /// Send this many a second instead, however slowly they are answered
    #[arg(long, conflicts_with = "in_flight", value_parser = value_parser!(u16).range(1..))]
    rate: Option<u16>,
    #[arg(long, default_value = "on", value_name = "on|off", action = ArgAction::Set, value_parser = BoolishValueParser::new())]
    pictures: bool,
    #[arg(long, default_value_t = 100, value_parser = value_parser!(u32).range(1..))]
    servers: u32,
    /// Members in each server
    #[arg(long, default_value_t = 50, conflicts_with = "wallets")]
    members: u32,
    /// Give the stand-in Discord's latency and rate limits
    #[arg(long)]
    realistic: bool,
    /// The bot's DATABASE_URL. By default, a new SQLite file that is deleted afterwards
    #[arg(long, value_name = "URL")]
    database: Option<String>,
    /// First fill the SQLite database with this many wallets, shared among the servers, unless it has them
    #[arg(long)]
    wallets: Option<u32>,
    /// How many ledger rows those wallets have in all; at least one each
    #[arg(long, default_value_t = 0, requires = "wallets")]
    ledger_rows: u32,
    #[arg(long, value_name = "PATH", default_value = env!("CARGO_BIN_EXE_ludus"))]
    binary: PathBuf,
    /// Cargo passes this to every benchmark.
    #[arg(long = "bench", hide = true)]
    _bench: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Scenario {
    /// Whole games and everyday commands in many channels, with 1 interaction in 100 a spin
    Mixed,
    /// /daily, each by a new member
    Daily,
    /// The coins board, each asked for by a random member who is on it
    Leaderboard,
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let options = Options::parse();
    let members = options.wallets.map_or(options.members, |wallets| wallets / options.servers);
    if members < mixed::PARTY_SIZE {
        return Err(format!("each server needs at least {} members", mixed::PARTY_SIZE).into());
    }
    // Not the system's folder for temporary files, which may be in memory, where commits cost nothing.
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    let scratch = || format!("sqlite://{}", folder.path().join("load.db").display());
    let database = options.database.clone().unwrap_or_else(scratch);
    let world = World::new(StandIn::start(0).await?, options.servers, members);
    if let Some(wallets) = options.wallets {
        fill::fill(&database, &world, (options.ledger_rows / wallets).max(1)).await?;
    }

    let bot = Bot::start(&options.binary, &world.discord, &database, folder.path()).await?;
    world.set_pictures(options.pictures).await?;
    if options.scenario == Scenario::Leaderboard && options.wallets.is_none() {
        world.enrol_everyone().await?;
    }
    let senders = usize::from(options.rate.unwrap_or(options.in_flight));
    let mut rooms = Vec::new();
    if options.scenario == Scenario::Mixed {
        let count = if options.rate.is_some() { senders } else { senders * ROOMS_PER_REQUEST };
        rooms = world::in_parallel((0..count as u64).map(|number| Room::furnish(&world, number))).await?;
    }

    if options.realistic {
        world.discord.set_conditions(Conditions::realistic(0));
    }
    let pace = options.rate.map_or_else(|| Pace::in_flight(options.in_flight), Pace::per_second);
    let meter = Arc::new(Meter::start(&bot, pace, options.count)?);
    let tasks = match options.scenario {
        Scenario::Mixed => {
            rooms.iter().map(|room| tokio::spawn(room.clone().play(meter.clone()))).collect::<Vec<_>>()
        }
        Scenario::Daily => repeat(senders, &world, &meter, |world| world.newcomer().run("daily")),
        Scenario::Leaderboard => repeat(senders, &world, &meter, |world| world.anyone().run("leaderboard")),
    };
    try_join_all(tasks).await?;
    meter.report()?;

    let faults = world.discord.faults();
    println!("{:<24}{}", "faults", faults.len());
    faults.iter().take(FAULTS_SHOWN).for_each(|fault| println!("  {fault}"));
    // Games left open would time out during the next run on this database.
    world::in_parallel(rooms.iter().map(Room::clear)).await?;
    Ok(())
}

fn repeat(
    senders: usize,
    world: &World,
    meter: &Arc<Meter>,
    action: fn(&World) -> Action,
) -> Vec<tokio::task::JoinHandle<()>> {
    let sender = |(world, meter): (World, Arc<Meter>)| async move {
        while !meter.is_done() {
            meter.send(action(&world)).await;
        }
    };
    std::iter::repeat_n((world.clone(), meter.clone()), senders).map(sender).map(tokio::spawn).collect()
}
