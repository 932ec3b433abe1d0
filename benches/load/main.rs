//! What the bot costs under load: it runs the real binary against the stand-in for Discord, on loopback.
//!
//! `cargo bench --bench load -- --help` lists the options. It reads `/proc`, so it needs Linux.

mod bot;
mod fill;
mod meter;
mod mixed;
mod options;
mod pace;
mod room;
mod scenarios;
mod world;

use std::sync::Arc;
use std::time::Duration;

use clap::Parser;
use futures_util::future::try_join_all;
use ludus::playground::{Conditions, StandIn};

use self::bot::Bot;
use self::meter::{Figures, Meter};
use self::options::{Options, Scenario};
use self::pace::Pace;
use self::world::World;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

const FAULTS_SHOWN: usize = 5;

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let options = Options::parse();
    let other = options.over.as_ref().map(|changes| {
        Options::parse_from(std::env::args().chain(changes.split_whitespace().map(str::to_owned)))
    });
    let mut runs = Vec::new();
    let mut ratios = Vec::new();
    for _ in 0..options.runs {
        let own = run(&options).await?;
        if let Some(other) = &other {
            ratios.push(own.cpu_each.div_duration_f64(run(other).await?.cpu_each));
        }
        runs.push(own);
    }
    let each = |figure: fn(&Figures) -> Duration| runs.iter().map(move |run| figure(run).as_secs_f64() * 1e3);
    print_spread("CPU each, in ms", each(|run| run.cpu_each).collect());
    print_spread("p99, in ms", each(|run| run.p99).collect());
    print_spread("CPU over the other's", ratios);
    Ok(())
}

fn print_spread(label: &str, mut figures: Vec<f64>) {
    figures.sort_by(f64::total_cmp);
    if let Some(median) = figures.get(figures.len() / 2) {
        println!("{label:<24}median {median:.2}, of {figures:.2?}");
    }
}

async fn run(options: &Options) -> Result<Figures> {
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

    let binary =
        if options.scenario == Scenario::Floor { bot::build_floor().await? } else { options.binary.clone() };
    let bot = Bot::start(&binary, &world.discord, &database, folder.path()).await?;
    if options.scenario != Scenario::Floor {
        world.set_pictures(options.pictures).await?;
    }
    if options.scenario == Scenario::Stats {
        fill::fill_history(&database, options.days).await?;
    }
    if options.scenario == Scenario::Round {
        return scenarios::dearest_round(&world, &bot, options.crowd).await;
    }
    let stage = scenarios::prepare(&world, options).await?;
    if options.realistic {
        world.discord.set_conditions(Conditions::realistic(0));
    }
    let pace = options.rate.map_or_else(|| Pace::in_flight(options.in_flight), Pace::per_second);
    let meter = Arc::new(Meter::start(&bot, pace, options.count)?);
    try_join_all(stage.play(&meter).into_iter().map(tokio::spawn)).await?;
    let figures = meter.report()?;

    let faults = world.discord.faults();
    println!("{:<24}{}", "faults", faults.len());
    faults.iter().take(FAULTS_SHOWN).for_each(|fault| println!("  {fault}"));
    println!();
    stage.clear().await?;
    bot.stop().await?;
    world.discord.stop();
    Ok(figures)
}
