//! `ludus import`, which also works while the bot runs.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use clap::Args;
use jiff::{SignedDuration, Timestamp};

use super::report::{CliError, print_line};
use crate::features::setup::import::offer::{self, CarryImport, ImportOffer, PAUSE};
use crate::features::setup::import::rules::figure::Figure;
use crate::features::setup::import::rules::plan::{CAP, Conversion};
use crate::features::setup::import::rules::source::{BadSource, Source};
use crate::features::setup::import::{rules, view};
use crate::hall::{Context, Error, Hall, Lineup, ensure};
use crate::rules::event::Event;
use crate::rules::ids::{InteractionId, ServerId};
use crate::rules::name::is_control;
use crate::store::{Access, ImportProgress, Location, OpenError, Store, patience, read_nadeko};
use crate::{phrase, say};

const LARGEST_FILE: u64 = 256 << 20;
/// If this process stops, the bot goes on from here after this long.
const TAKEN_OVER_AFTER: SignedDuration = SignedDuration::from_secs(10);

#[derive(Args)]
pub struct ImportArguments {
    /// Red's bank, UnbelievaBoat's leaderboard, Nadeko's database, or a CSV file
    file: PathBuf,
    /// The Discord server whose wallets get the coins
    #[arg(long, value_name = "ID", value_parser = clap::value_parser!(i64).range(1..))]
    server: i64,
    /// Multiply each balance by this, such as 0.1
    #[arg(long, value_name = "N", default_value = "1")]
    rate: String,
    /// The most that one member gets
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(i64).range(CAP.min..=CAP.max))]
    cap: Option<i64>,
    /// Show the preview, and change nothing
    #[arg(long)]
    dry_run: bool,
}

pub async fn run(location: &Location, asked: &ImportArguments, lineup: Arc<Lineup>) -> Result<(), CliError> {
    let (words, server) = (&lineup.words, ServerId(asked.server));
    let rate = Figure::read_rate(&asked.rate)
        .map_err(|it| words.say(&view::bad_rate(it, &asked.rate, printable)))?;
    let source = read(&asked.file, server, &lineup).await;
    let source = source.map_err(|error| format!("can't read {}: {error}", asked.file.display()))?;
    let (id, conversion) = (InteractionId::first_at(Timestamp::now()), Conversion { rate, cap: asked.cap });
    let offer = source.and_then(|source| ImportOffer::new(id, server, source, conversion));
    let offer = offer.map_err(|fault| words.say(&view::bad_source(&fault, server, printable)))?;

    let store = match Store::open(location, if asked.dry_run { Access::Inspect } else { Access::Own }).await {
        Err(OpenError::InUse) => Store::open(location, Access::Share).await,
        Err(OpenError::Missing | OpenError::Older) if asked.dry_run => {
            view::preview(words, &offer, false, printable).iter().for_each(|line| print_line!("{line}"));
            print_line!("This was a dry run, and nothing has changed.");
            return Ok(());
        }
        opened => opened,
    };
    let hall =
        Hall::new(store.map_err(|error| format!("can't open the database {location}: {error}"))?, lineup);
    let imported = import(&hall, server, offer, asked.dry_run).await;
    hall.store().close().await;
    imported.map_err(|error| match error {
        Error::Refused(cause) => hall.lineup().words.say(&cause).into(),
        Error::Store(cause) => {
            format!("{cause}; the same command goes on from where this one stopped").into()
        }
        other => format!("the import failed: {other:?}").into(),
    })
}

async fn read(file: &Path, server: ServerId, lineup: &Lineup) -> Result<Result<Source, BadSource>, CliError> {
    let mut bytes = Vec::new();
    File::open(file)?.take(LARGEST_FILE + 1).read_to_end(&mut bytes)?;
    if bytes.starts_with(rules::SQLITE) {
        let balances =
            read_nadeko(file).await.map_err(|error| format!("it is not Nadeko's database: {error}"))?;
        return Ok(Ok(Source::of_nadeko(balances)));
    }
    if bytes.len() as u64 > LARGEST_FILE {
        return Err(format!("it is larger than {} MB", LARGEST_FILE >> 20).into());
    }
    Ok(rules::read(&bytes, server, &view::headings(&lineup.directory.languages)))
}

async fn import(hall: &Hall, server: ServerId, offer: ImportOffer, is_dry_run: bool) -> Result<(), Error> {
    let words = &hall.lineup().words;
    let mut tx = hall.store().read(server, Timestamp::now(), patience()).await?;
    let (is_known, earlier) = (tx.load_settings().await?, tx.confirmed_imports().await?);
    drop(tx);
    if let Some(same) = earlier.iter().find(|it| offer.repeats(it)) {
        if same.is_finished || is_dry_run {
            print_line!("{}", say!(words, "import-repeated"));
            return Ok(());
        }
        print_line!("An import of these balances was interrupted, and goes on at its own rate and cap.");
        return carry(hall, server, same.id, same.members).await;
    }
    view::preview(words, &offer, !earlier.is_empty(), printable)
        .iter()
        .for_each(|line| print_line!("{line}"));
    if !is_known {
        print_line!("Ludus has not been used in server {server} yet.");
    }
    let (id, members) = (offer.id, offer.plan.coins.len());
    ensure(members > 0, || phrase!("import-nothing"))?;
    if is_dry_run {
        print_line!("This was a dry run, and nothing has changed.");
        return Ok(());
    }
    let begin = async |cx: &mut Context| {
        offer.hold(&mut cx.tx);
        offer::confirm(cx, id).await?;
        cx.act.what = "ludus import".to_owned();
        cx.tx.publish(Event::Logged(std::mem::take(&mut cx.act)));
        cx.tx.schedule(&CarryImport { import: id }, cx.tx.now + TAKEN_OVER_AFTER);
        Ok(())
    };
    hall.work(server, Timestamp::now(), begin).await?;
    carry(hall, server, id, members).await
}

async fn carry(hall: &Hall, server: ServerId, import: InteractionId, members: usize) -> Result<(), Error> {
    let (words, job) = (&hall.lineup().words, CarryImport { import });
    let mut last_told = Instant::now();
    loop {
        let step = async |cx: &mut Context| job.step(&mut cx.tx, TAKEN_OVER_AFTER).await;
        let (doing, done, total) = match hall.work(server, Timestamp::now(), step).await? {
            ImportProgress::Finished => break,
            ImportProgress::SetAside { up_to } => ("Balances stored", up_to, members),
            ImportProgress::Paid { up_to, of } => ("Wallets seen to", up_to, of),
        };
        if last_told.elapsed() > Duration::from_secs(1) {
            print_line!("{doing}: {} of {}", words.number(done as u64), words.number(total as u64));
            last_told = Instant::now();
        }
        tokio::time::sleep(PAUSE.unsigned_abs()).await;
    }
    print_line!("Balances imported: {}. {}", words.number(members as u64), say!(words, "import-waits"));
    Ok(())
}

fn printable(text: &str) -> String {
    text.replace(is_control, " ")
}
