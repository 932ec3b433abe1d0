//! A SQLite database as a file: claiming, inspecting and copying it.

use std::fs::{self, File, TryLockError};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::Duration;

use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection, Executor, SqliteConnection};

use super::error::OpenError;
use super::schema::{LAST_VERSION, has_history};

/// A crash during the switch to write-ahead logging leaves a journal, which only a writer can roll back.
/// Until one has, the file can't be read.
pub(super) async fn roll_back_journal(path: &Path) -> Result<(), OpenError> {
    if path.exists() && with_suffix(&real_file(path), "-journal").exists() {
        let mut writer = sqlite_options(path).connect().await?;
        writer.execute("PRAGMA schema_version").await?;
        writer.close().await?;
    }
    Ok(())
}

/// Follows links, as SQLite does before it names the files that it keeps beside a database.
pub(super) fn real_file(path: &Path) -> PathBuf {
    path.canonicalize().ok().filter(|_| path.is_symlink()).unwrap_or_else(|| path.to_owned())
}

pub(super) fn sqlite_options(path: &Path) -> SqliteConnectOptions {
    let options = SqliteConnectOptions::new().filename(path).busy_timeout(Duration::from_secs(1));
    options.statement_cache_capacity(200).disable_statement_logging()
}

/// The lock ends with the process, however that ends.
pub(super) fn claim(path: &Path) -> Result<File, OpenError> {
    if path.is_dir() {
        return Err(OpenError::Address("it is a folder; name a file, as in sqlite://ludus.db"));
    }
    let lock =
        File::create(real_file(path).with_added_extension("lock")).map_err(|error| match error.kind() {
            ErrorKind::NotFound => {
                OpenError::Address("its folder does not exist; create it, or name another file")
            }
            _ => error.into(),
        })?;
    match lock.try_lock() {
        Ok(()) => Ok(lock),
        Err(TryLockError::WouldBlock) => Err(OpenError::InUse),
        Err(TryLockError::Error(error)) => Err(error.into()),
    }
}

/// Reads the schema's version without writing a byte, and looks for damage in a file up to the given size.
pub(super) async fn sqlite_version(path: &Path, checked_size: u64) -> Result<i64, OpenError> {
    let size = path.metadata().map_or(0, |file| file.len());
    if size == 0 {
        return Ok(0);
    }
    let mut reader = sqlite_options(path).read_only(true).connect().await?;
    let version = read_version(&mut reader, size <= checked_size).await;
    reader.close().await?;
    version
}

async fn read_version(reader: &mut SqliteConnection, check_pages: bool) -> Result<i64, OpenError> {
    let tables: Vec<String> = sqlx::query_scalar("SELECT name FROM sqlite_schema WHERE type = 'table'")
        .fetch_all(&mut *reader)
        .await?;
    if check_pages {
        let verdict: String = sqlx::query_scalar("PRAGMA quick_check(1)").fetch_one(&mut *reader).await?;
        if verdict != "ok" {
            return Err(OpenError::Damaged(verdict.lines().last().unwrap_or_default().to_owned()));
        }
    }
    if !has_history(&tables)? {
        return Ok(0);
    }
    Ok(sqlx::query_scalar(LAST_VERSION).fetch_one(reader).await?)
}

/// The copy gets its name only once it is whole and on disk.
pub(super) async fn copy(from: &Path, to: &Path) -> Result<(), OpenError> {
    let partial = unused_name(to, "partial");
    let file = File::create_new(&partial)?;
    let written = async {
        let mut reader = sqlite_options(from).read_only(true).connect().await?;
        sqlx::query("VACUUM INTO $1")
            .bind(partial.to_string_lossy().into_owned())
            .execute(&mut reader)
            .await?;
        reader.close().await?;
        file.sync_all()?;
        drop(file);
        Ok(fs::rename(&partial, to)?)
    };
    written.await.inspect_err(|_| drop(fs::remove_file(&partial)))
}

pub(super) fn unused_name(beside: &Path, label: &str) -> PathBuf {
    let mut name = beside.with_added_extension(label);
    let mut number = 1;
    while name.exists() {
        number += 1;
        name = beside.with_added_extension(format!("{label}-{number}"));
    }
    name
}

pub(super) fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}
