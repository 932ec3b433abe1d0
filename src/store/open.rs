//! Opening a database: refusing one that can't be trusted, and migrating it.

use std::fs::{File, TryLockError};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use sqlx::migrate::{MigrateError, MigrationType, Migrator};
use sqlx::postgres::{PgConnectOptions, PgPoolOptions};
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{ConnectOptions, Connection, Executor, SqlStr, SqliteConnection};

use super::writer::Writer;
use super::{Backend, Location, Store, StoreError, backup};

#[derive(Clone, Copy)]
pub struct Migration {
    pub name: &'static str,
    pub sqlite: &'static str,
    pub postgres: &'static str,
}

/// In order, from version 1. A released one is never edited.
pub const MIGRATIONS: &[Migration] = &[Migration {
    name: "hall",
    sqlite: include_str!("../../migrations/sqlite/0001_hall.sql"),
    postgres: include_str!("../../migrations/postgres/0001_hall.sql"),
}];

/// A larger file is not read whole at start, which would be slow. `ludus audit` reads it all.
const CHECKED_AT_START: u64 = 8 << 20;
const SQLITE_READERS: u32 = 3;
const POSTGRES_CONNECTIONS: u32 = 16;
const CONNECT_PATIENCE: Duration = Duration::from_secs(10);
/// How long a statement waits for a lock that another program holds. Added to a request's wait for its
/// server's turn, this stays within Discord's 3 s.
pub(super) const BRIEF_LOCK_WAIT: &str = "SET lock_timeout = 500";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    /// Creates and migrates the database. On SQLite, only one process at a time may.
    Own,
    /// Changes nothing, and works while the bot runs.
    Inspect,
}

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("{0}")]
    Address(&'static str),
    #[error("it does not exist yet; starting the bot creates it")]
    Missing,
    #[error("another Ludus process is using it; stop that one first")]
    InUse,
    #[error("it is damaged ({0}) and was left untouched; `ludus restore FILE` brings back a backup")]
    Damaged(String),
    #[error("it holds another program's tables and was left untouched; name another database")]
    Foreign,
    #[error("it comes from a newer release (schema {found}, this one knows {known}) and was left untouched")]
    Newer { found: i64, known: i64 },
    #[error("it comes from an older release; start the bot once to migrate it")]
    Older,
    #[error("it is PostgreSQL: back it up with `pg_dump`, and restore it with `pg_restore`")]
    UsePostgresTools,
    #[error("{} already exists; name another file, or add --force to replace it", .0.display())]
    Exists(PathBuf),
    #[error("{0}")]
    Io(#[from] std::io::Error),
    #[error("it could not be migrated: {0}")]
    Migration(#[from] MigrateError),
    #[error("{0}")]
    Database(String),
}

impl From<sqlx::Error> for OpenError {
    fn from(error: sqlx::Error) -> Self {
        // SQLite's codes for a corrupt file, and for one that is no database.
        let code = error.as_database_error().and_then(|error| error.code()).unwrap_or_default().into_owned();
        let (StoreError::Unavailable(cause) | StoreError::Failed(cause)) = error.into();
        if matches!(&*code, "11" | "26") { Self::Damaged(cause) } else { Self::Database(cause) }
    }
}

impl Store {
    pub async fn open(location: &Location, access: Access) -> Result<Self, OpenError> {
        Self::open_with(location, access, MIGRATIONS).await
    }

    pub async fn open_with(
        location: &Location,
        access: Access,
        migrations: &[Migration],
    ) -> Result<Self, OpenError> {
        let backend = match location {
            Location::Sqlite(path) => open_sqlite(path, access, migrations).await?,
            Location::Postgres(options) => open_postgres(options, access, migrations).await?,
        };
        Ok(Self { backend, bell: tokio::sync::watch::Sender::new(()) })
    }
}

async fn open_sqlite(path: &Path, access: Access, migrations: &[Migration]) -> Result<Backend, OpenError> {
    let claim = (access == Access::Own).then(|| claim(path)).transpose()?.map(Arc::new);
    if access == Access::Own {
        roll_back_journal(path).await?;
    }
    let version = sqlite_version(path, CHECKED_AT_START).await?;
    let is_behind = check_version(version, access, migrations)?;
    let mut connection = None;
    if access == Access::Own {
        if is_behind && version > 0 {
            let copy = backup::unused_name(path, &format!("schema-{version}"));
            backup::copy(path, &copy).await?;
            tracing::info!(file = %copy.display(), "backed up the database before migrating it");
        }
        let options = sqlite_options(path).create_if_missing(true).journal_mode(SqliteJournalMode::Wal);
        let mut writer = options.synchronous(SqliteSynchronous::Full).connect().await?;
        if is_behind {
            migrator(migrations, |migration| migration.sqlite).run(&mut writer).await?;
        }
        // From here on the writer does its own waiting, by each request's deadline.
        let tuning = "PRAGMA busy_timeout = 0; PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY;
                      PRAGMA journal_size_limit = 16777216";
        sqlx::raw_sql(tuning).execute(&mut writer).await?;
        connection = Some(writer);
    }
    let pool = SqlitePoolOptions::new().max_connections(SQLITE_READERS).test_before_acquire(false);
    let readers = pool.connect_lazy_with(sqlite_options(path).read_only(true));
    Ok(Backend::Sqlite { readers, writer: Writer::new(connection), _claim: claim })
}

/// A crash during the switch to write-ahead logging leaves a journal, which only a writer can roll back.
/// Until one has, the file can't be read.
async fn roll_back_journal(path: &Path) -> Result<(), OpenError> {
    if path.exists() && backup::with_suffix(&real_file(path), "-journal").exists() {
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

const LAST_VERSION: &str = "SELECT COALESCE(MAX(version), 0) FROM _sqlx_migrations";

fn has_history(tables: &[String]) -> Result<bool, OpenError> {
    let has = |name| tables.iter().any(|table| table == name);
    let others = tables.len() - usize::from(has("_sqlx_migrations"));
    if others == 0 || (has("_sqlx_migrations") && has("ledger")) {
        Ok(others > 0)
    } else {
        Err(OpenError::Foreign)
    }
}

async fn open_postgres(
    options: &PgConnectOptions,
    access: Access,
    migrations: &[Migration],
) -> Result<Backend, OpenError> {
    let options = options.clone().application_name("ludus").disable_statement_logging();
    let connecting = tokio::time::timeout(CONNECT_PATIENCE, options.connect()).await;
    let mut connection = connecting.unwrap_or(Err(sqlx::Error::PoolTimedOut))?;
    let own_tables = "SELECT tablename::text FROM pg_tables WHERE schemaname = current_schema()";
    let tables: Vec<String> = sqlx::query_scalar(own_tables).fetch_all(&mut connection).await?;
    let version = if has_history(&tables)? {
        sqlx::query_scalar(LAST_VERSION).fetch_one(&mut connection).await?
    } else {
        0
    };
    if check_version(version, access, migrations)? {
        // The migrator holds an advisory lock, so processes that start together take turns.
        migrator(migrations, |migration| migration.postgres).run(&mut connection).await?;
    }
    connection.close().await?;
    let pool = PgPoolOptions::new().max_connections(POSTGRES_CONNECTIONS).after_connect(|connection, _| {
        Box::pin(async move { connection.execute(BRIEF_LOCK_WAIT).await.map(drop) })
    });
    Ok(Backend::Postgres(pool.connect_lazy_with(options)))
}

/// Whether there is anything to migrate.
pub(super) fn check_version(found: i64, access: Access, migrations: &[Migration]) -> Result<bool, OpenError> {
    let known = migrations.len() as i64;
    match access {
        _ if found > known => Err(OpenError::Newer { found, known }),
        Access::Inspect if found == 0 => Err(OpenError::Missing),
        Access::Inspect if found < known => Err(OpenError::Older),
        _ => Ok(found < known),
    }
}

fn migrator(migrations: &[Migration], dialect: fn(&Migration) -> &'static str) -> Migrator {
    let numbered = (1..).zip(migrations).map(|(version, migration)| {
        let text = SqlStr::from_static(dialect(migration));
        sqlx::migrate::Migration::new(version, migration.name.into(), MigrationType::Simple, text, false)
    });
    Migrator::with_migrations(numbered.collect())
}
