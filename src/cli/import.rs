//! `ludus import`, which also works while the bot runs.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use clap::Args;
use futures_util::future::OptionFuture;
use jiff::{SignedDuration, Timestamp};

use super::report::{CliError, print_line};
use crate::features::imports::files::ColumnHints;
use crate::features::imports::offer::{ImportOffer, PAUSE, RunImport};
use crate::features::imports::rules::figure::Figure;
use crate::features::imports::rules::plan::{CAP, Conversion};
use crate::features::imports::rules::remarks::{Origin, Remark};
use crate::features::imports::rules::source::{BadSource, MAX_ENTRIES, Source, SourceFormat};
use crate::features::imports::store::nadeko::{NadekoBalance, read_nadeko};
use crate::features::imports::store::{ImportProgress, confirmed_imports};
use crate::features::imports::{files, offer, view};
use crate::features::moderation::resets::SERVER_RESET_JOB;
use crate::hall::{Context, Dispatcher, Error, Hall, ensure};
use crate::i18n::Locale;
use crate::input::name::is_control;
use crate::rules::event::Event;
use crate::rules::ids::{InteractionId, ServerId};
use crate::store::{Access, DueJob, Location, OpenError, Priority, Store, default_deadline};
use crate::{localised, say};

const MAX_FILE_BYTES: u64 = 256 << 20;
/// If this process stops, the bot takes the import over after this long.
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
    /// The heading or the number of a CSV file's column of balances
    #[arg(long, value_name = "NAME")]
    column: Option<String>,
    /// Add the balances in full, as for a second bot, and not only the difference from earlier imports
    #[arg(long)]
    add: bool,
    /// Show the preview, and change nothing
    #[arg(long)]
    dry_run: bool,
}

pub async fn run(
    location: &Location,
    asked: &ImportArguments,
    dispatcher: Arc<Dispatcher>,
) -> Result<(), CliError> {
    let locale = &dispatcher.locale;
    let server = ServerId(asked.server);
    let rate = Figure::read_rate(&asked.rate)
        .map_err(|it| locale.say(&view::bad_rate(it, &asked.rate, printable)))?;
    print_line!("Database: {location}");
    let cant_open = |error| format!("can't open the database {location}: {error}");
    // A file that is refused must leave no new database behind, so one is created only after the reading.
    let store = match Store::open(location, Access::Inspect).await {
        Ok(store) if asked.dry_run => Some(store),
        Ok(store) => {
            store.close().await;
            Some(open_for_writing(location).await.map_err(cant_open)?)
        }
        Err(OpenError::Missing) => None,
        Err(OpenError::Older) if asked.dry_run => {
            print_line!("The database has not been upgraded yet, so this preview ignores what it holds.");
            None
        }
        Err(error) if asked.dry_run => return Err(cant_open(error).into()),
        Err(_) => Some(open_for_writing(location).await.map_err(cant_open)?),
    };
    let offer = read_offer(asked, rate, store.as_ref(), &dispatcher).await;
    let (store, offer) = match (store, offer) {
        (Some(store), Ok(offer)) => (store, offer),
        (None, Ok(offer)) if asked.dry_run => {
            print_preview(locale, &offer);
            print_line!("This was a dry run, and nothing has changed.");
            return Ok(());
        }
        (None, Ok(offer)) => (open_for_writing(location).await.map_err(cant_open)?, offer),
        (store, Err(error)) => {
            OptionFuture::from(store.as_ref().map(Store::close)).await;
            return Err(error);
        }
    };
    let hall = Hall::new(store, dispatcher);
    let imported = import(&hall, server, offer, asked.dry_run).await;
    hall.store().close().await;
    imported.map_err(|error| match error {
        Error::Refused(cause) => hall.dispatcher().locale.say(&cause).into(),
        Error::Store(cause) => {
            format!("{cause}; the same command goes on from where this one stopped").into()
        }
        other => format!("the import failed: {other:?}").into(),
    })
}

async fn open_for_writing(location: &Location) -> Result<Store, OpenError> {
    match Store::open(location, Access::Own).await {
        Err(OpenError::InUse) => Store::open(location, Access::Share).await,
        opened => opened,
    }
}

async fn read_offer(
    asked: &ImportArguments,
    rate: Figure,
    store: Option<&Store>,
    dispatcher: &Dispatcher,
) -> Result<ImportOffer, CliError> {
    let server = ServerId(asked.server);
    let mut currency = None;
    if let Some(store) = store {
        let mut tx = store.read(server, Timestamp::now(), default_deadline()).await?;
        tx.load_settings().await?;
        currency = tx.settings.policy.currency.as_ref().map(|currency| currency.name.as_str().to_owned());
    }
    let headings = view::headings(&dispatcher.registry.languages);
    let hints = ColumnHints { headings, currency, column: asked.column.clone() };
    let source = read_source(&asked.file, server, &hints).await;
    let source = source.map_err(|error| format!("can't read {}: {error}", asked.file.display()))?;
    let id = InteractionId::first_at(Timestamp::now());
    let conversion = Conversion { rate, cap: asked.cap };
    let offer = source.and_then(|source| ImportOffer::new(id, server, source, conversion, asked.add));
    Ok(offer.map_err(|fault| dispatcher.locale.say(&view::bad_source(&fault, server, printable)))?)
}

async fn read_source(
    path: &Path,
    server: ServerId,
    hints: &ColumnHints,
) -> Result<Result<Source, BadSource>, CliError> {
    let mut file = File::open(path)?.take(MAX_FILE_BYTES + 1);
    match files::read(&mut file, server, hints) {
        Err(BadSource::Database) if hints.column.is_some() => Ok(Err(BadSource::NoColumns)),
        Err(BadSource::Database) => {
            let balances = read_nadeko(path, MAX_ENTRIES).await;
            Ok(nadeko_source(balances.map_err(|error| format!("it is not Nadeko's database: {error}"))?))
        }
        _ if file.limit() == 0 => Err(format!("it is larger than {} MB", MAX_FILE_BYTES >> 20).into()),
        source => Ok(source),
    }
}

fn nadeko_source(balances: Vec<NadekoBalance>) -> Result<Source, BadSource> {
    let mut source = Source::new(SourceFormat::Nadeko);
    for NadekoBalance { user, coins, is_bot } in balances {
        if is_bot {
            source.leave_out(Origin::Id(user), Remark::BotAccount)?;
        } else {
            source.add(Origin::Id(user), user, Figure::whole(coins))?;
        }
    }
    Ok(source)
}

async fn import(
    hall: &Hall,
    server: ServerId,
    mut offer: ImportOffer,
    is_dry_run: bool,
) -> Result<(), Error> {
    let locale = &hall.dispatcher().locale;
    let mut tx = hall.store().read(server, Timestamp::now(), default_deadline()).await?;
    let is_known = tx.load_settings().await?;
    let earlier = confirmed_imports(&mut tx).await?;
    drop(tx);
    if let Some(same) = earlier.iter().find(|it| offer.repeats(it)) {
        if same.is_finished || is_dry_run {
            print_line!("{}", say!(locale, "import-repeated"));
            return Ok(());
        }
        print_line!("An import of these balances was interrupted, and goes on at its own rate and cap.");
        return carry(hall, server, same.id, same.members).await;
    }
    offer.compare_with_earlier(hall.store(), Timestamp::now()).await?;
    print_preview(locale, &offer);
    if !is_known {
        print_line!(
            "This database does not know server {server}. If the bot is already in your server, \
             check the id, and check that you are in the bot's folder."
        );
    }
    let id = offer.id;
    let members = offer.plan.coins.len();
    ensure(offer.coins_to_pay() > 0, || localised!("import-nothing"))?;
    if is_dry_run {
        print_line!("This was a dry run, and nothing has changed.");
        return Ok(());
    }
    let begin = async |cx: &mut Context| {
        offer.hold(&mut cx.tx);
        offer::confirm(cx, id).await?;
        cx.audit_entry.what = "ludus import".to_owned();
        cx.tx.publish(Event::Logged(std::mem::take(&mut cx.audit_entry)));
        cx.tx.schedule(&RunImport { import: id }, cx.tx.now + TAKEN_OVER_AFTER);
        Ok(())
    };
    hall.work(server, Timestamp::now(), begin).await?;
    carry(hall, server, id, members).await
}

async fn carry(hall: &Hall, server: ServerId, import: InteractionId, members: usize) -> Result<(), Error> {
    let locale = &hall.dispatcher().locale;
    let job = RunImport { import };
    let mut last_told = Instant::now();
    loop {
        let step = async |cx: &mut Context| job.step(&mut cx.tx, TAKEN_OVER_AFTER).await;
        let count = |number: usize| locale.number(number as u64);
        let progress = match hall.work(server, Timestamp::now(), step).await? {
            ImportProgress::Finished => break,
            ImportProgress::Cancelled => return Err(localised!("import-cancelled-by-reset").into()),
            ImportProgress::AwaitsReset => {
                // The bot may be stopped, and then nothing else would finish the reset.
                let reset = DueJob { server, name: SERVER_RESET_JOB.to_owned(), priority: Priority::Urgent };
                hall.run_job(&reset, Timestamp::now()).await?;
                say!(locale, "import-awaits-reset")
            }
            ImportProgress::Queued => "An earlier import is being finished first.".to_owned(),
            ImportProgress::SetAside { up_to } => {
                format!("Balances stored: {} of {}", count(up_to), count(members))
            }
            ImportProgress::Paid { up_to, of } => {
                format!("Wallets checked: {} of {}", count(up_to), count(of))
            }
        };
        if last_told.elapsed() > Duration::from_secs(1) {
            print_line!("{progress}");
            last_told = Instant::now();
        }
        tokio::time::sleep(PAUSE.unsigned_abs()).await;
    }
    print_line!("Balances imported: {}. {}", locale.number(members as u64), say!(locale, "import-waits"));
    Ok(())
}

fn print_preview(locale: &Locale, offer: &ImportOffer) {
    for line in view::preview(locale, offer, printable) {
        print_line!("{line}");
    }
}

fn printable(text: &str) -> String {
    text.replace(is_control, " ")
}
