//! `ludus audit`, `backup`, `restore` and `move`.

use std::path::Path;
use std::time::{Duration, Instant};

use super::report::{CliError, open, open_to_own, print_line};
use crate::hall::Dispatcher;
use crate::store::{self, Access, Finding, Location, Store};

pub async fn audit(location: &Location, dispatcher: &Dispatcher) -> Result<(), CliError> {
    check(&open(location, Access::Inspect).await?, dispatcher).await
}

async fn check(store: &Store, dispatcher: &Dispatcher) -> Result<(), CliError> {
    let findings = store.audit(dispatcher).await;
    store.close().await;
    let findings = findings?;
    for Finding { invariant, breaches } in &findings {
        if breaches.is_empty() {
            print_line!("ok      {invariant}");
        } else {
            print_line!("BROKEN  {invariant}: {}", breaches.join("; "));
        }
    }
    match findings.iter().filter(|finding| !finding.breaches.is_empty()).count() {
        0 => Ok(()),
        broken => {
            Err(format!("the audit failed: {broken} of {} checks found a problem", findings.len()).into())
        }
    }
}

pub async fn back_up(location: &Location, file: &Path, force: bool) -> Result<(), CliError> {
    location
        .back_up(file, force)
        .await
        .map_err(|error| format!("can't back up {location} to {}: {error}", file.display()))?;
    print_line!("Backed up {location} to {}.", file.display());
    Ok(())
}

pub async fn restore(location: &Location, file: &Path, force: bool) -> Result<(), CliError> {
    let kept = store::restore(file, location, force)
        .await
        .map_err(|error| format!("can't restore {} to {location}: {error}", file.display()))?;
    print_line!("Restored {} to {location}.", file.display());
    if let Some(kept) = kept {
        print_line!("The database that it replaces is kept as {}.", kept.display());
    }
    Ok(())
}

pub async fn move_to(from: &Location, url: &str, dispatcher: &Dispatcher) -> Result<(), CliError> {
    let to: Location = url.parse().map_err(|error| format!("that URL can't be used: {error}"))?;
    let source = open(from, Access::Inspect).await?;
    let target = open_to_own(&to, dispatcher).await?;
    let mut last_told = Instant::now();
    let progress = |table: &str, done: i64, total: i64| {
        if done == total || last_told.elapsed() > Duration::from_secs(2) {
            print_line!(
                "{table}: {} of {} rows",
                dispatcher.locale.number(done),
                dispatcher.locale.number(total)
            );
            last_told = Instant::now();
        }
    };
    let copied = source.copy_into(&target, &dispatcher.registry.storage, progress).await;
    source.close().await;
    if let Err(error) = copied {
        target.close().await;
        return Err(format!("can't move to {to}: {error}").into());
    }
    check(&target, dispatcher).await?;
    print_line!(
        "Moved everything to {to}, and left {from} as it was. Now point DATABASE_URL at the new database."
    );
    print_line!(
        "If the bot was running meanwhile, what was played after the copy began is only in the old one."
    );
    Ok(())
}
