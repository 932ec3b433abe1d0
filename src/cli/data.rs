//! `ludus audit`, `backup`, `restore` and `move`.

use std::path::Path;
use std::time::{Duration, Instant};

use super::{Failure, open, say};
use crate::chat::text::figure;
use crate::store::{self, Access, Finding, Location, Store};

pub async fn audit(location: &Location) -> Result<(), Failure> {
    check(&open(location, Access::Inspect).await?).await
}

async fn check(store: &Store) -> Result<(), Failure> {
    let findings = store.audit().await;
    store.close().await;
    let findings = findings?;
    for Finding { invariant, breaches } in &findings {
        if breaches.is_empty() {
            say!("ok      {invariant}");
        } else {
            say!("BROKEN  {invariant}: {}", breaches.join("; "));
        }
    }
    match findings.iter().filter(|finding| !finding.breaches.is_empty()).count() {
        0 => Ok(()),
        broken => {
            Err(format!("the audit failed: {broken} of {} invariants don't hold", findings.len()).into())
        }
    }
}

pub async fn back_up(location: &Location, file: &Path, force: bool) -> Result<(), Failure> {
    location
        .back_up(file, force)
        .await
        .map_err(|error| format!("can't back up {location} to {}: {error}", file.display()))?;
    say!("Backed up {location} to {}.", file.display());
    Ok(())
}

pub async fn restore(location: &Location, file: &Path, force: bool) -> Result<(), Failure> {
    let kept = store::restore(file, location, force)
        .await
        .map_err(|error| format!("can't restore {} to {location}: {error}", file.display()))?;
    say!("Restored {} to {location}.", file.display());
    if let Some(kept) = kept {
        say!("The database that it replaces is kept as {}.", kept.display());
    }
    Ok(())
}

pub async fn move_to(from: &Location, url: &str) -> Result<(), Failure> {
    let to: Location = url.parse().map_err(|error| format!("that URL can't be used: {error}"))?;
    let (source, target) = (open(from, Access::Inspect).await?, open(&to, Access::Own).await?);
    let mut last_told = Instant::now();
    let progress = |table: &str, done: i64, total: i64| {
        if done == total || last_told.elapsed() > Duration::from_secs(2) {
            say!("{table}: {} of {} rows", figure(done), figure(total));
            last_told = Instant::now();
        }
    };
    let copied = source.copy_into(&target, progress).await;
    source.close().await;
    if let Err(error) = copied {
        target.close().await;
        return Err(format!("can't move to {to}: {error}").into());
    }
    check(&target).await?;
    say!("Moved everything to {to}, and left {from} as it was. Now point DATABASE_URL at the new database.");
    say!("If the bot was running meanwhile, what was played after the copy began is only in the old one.");
    Ok(())
}
