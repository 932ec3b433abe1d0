//! A SQLite database as a file: claiming, inspecting and copying it.

use std::fs::{self, File, TryLockError};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::Duration;

use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection, Executor, SqliteConnection};

use super::error::OpenError;
use super::schema::{LAST_VERSION, has_history};

/// Rolls back the journal that a crash leaves during the switch to write-ahead logging.
/// Only a writer can, and until one has, the file can't be read.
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

/// Options for a read-only connection. In a folder that can't be written, SQLite reads only if it is
/// told that nobody else is writing. With no write-ahead log there, nobody is.
pub(super) fn reading_options(path: &Path) -> SqliteConnectOptions {
    #[cfg(target_os = "linux")]
    let is_locked_down =
        rustix::fs::access(folder_of(&real_file(path)), rustix::fs::Access::WRITE_OK).is_err();
    #[cfg(not(target_os = "linux"))]
    let is_locked_down = folder_of(path).metadata().is_ok_and(|folder| folder.permissions().readonly());
    let is_immutable = is_locked_down && !with_suffix(&real_file(path), "-wal").exists();
    // Every commit empties a reader's cache, so a large one would only take memory.
    sqlite_options(path).read_only(true).immutable(is_immutable).pragma("cache_size", "-256")
}

pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Claims the database for this process. The lock ends with the process, however that ends.
pub(super) fn lock_file(path: &Path) -> Result<File, OpenError> {
    if path.is_dir() {
        return Err(OpenError::BadLocation("it is a folder; name a file, as in sqlite://ludus.db"));
    }
    let lock =
        File::create(real_file(path).with_added_extension("lock")).map_err(|error| match error.kind() {
            ErrorKind::NotFound => {
                OpenError::BadLocation("its folder does not exist; create it, or name another file")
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
    let mut reader = reading_options(path).connect().await?;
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

/// Copies a database. The copy gets its name only once it is whole and on disk.
pub(super) async fn copy(from: &Path, to: &Path) -> Result<(), OpenError> {
    let partial = Partial(unused_name(to, "partial"));
    let file = create_private(&partial.0)?;
    let mut reader = reading_options(from).connect().await?;
    sqlx::query("VACUUM INTO $1").bind(partial.0.to_string_lossy().into_owned()).execute(&mut reader).await?;
    reader.close().await?;
    file.sync_all()?;
    drop(file);
    Ok(fs::rename(&partial.0, to)?)
}

/// Creates a file that only its owner may read, since a database holds members' data and running games' secrets.
pub(super) fn create_private(path: &Path) -> std::io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create_new(true).open(path)
}

/// Leaves nothing behind when a copy fails or is interrupted.
struct Partial(PathBuf);

impl Drop for Partial {
    fn drop(&mut self) {
        for suffix in ["", "-journal"] {
            fs::remove_file(with_suffix(&self.0, suffix)).ok();
        }
    }
}

pub(super) fn unused_name(beside: &Path, label: &str) -> PathBuf {
    let mut name = with_suffix(beside, &format!(".{label}"));
    let mut number = 1;
    while name.exists() {
        number += 1;
        name = with_suffix(beside, &format!(".{label}-{number}"));
    }
    name
}

pub(super) fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// Options for reading another program's file without changing it.
pub fn foreign_file_options(path: &Path) -> SqliteConnectOptions {
    // Without a log to read, nothing need be made beside the file either.
    sqlite_options(path).read_only(true).immutable(!with_suffix(path, "-wal").exists())
}
