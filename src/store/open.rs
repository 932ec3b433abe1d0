//! Opening a database: refusing one that can't be trusted, and migrating it.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use sqlx::postgres::{PgConnectOptions, PgPoolOptions};
use sqlx::sqlite::{SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{ConnectOptions, Connection, Executor};

use super::database::{Backend, Store};
use super::error::OpenError;
use super::location::Location;
use super::postgres::{BRIEF_LOCK_WAIT, ensure_own_session};
use super::schema::{Access, LAST_VERSION, MIGRATIONS, Migration, check_version, has_history, migrator};
use super::sqlite_file::{
    self, lock_file, reading_options, roll_back_journal, sqlite_options, sqlite_version,
};
use super::writer::Writer;

/// The largest file that is checked for damage at start, since a larger one would be slow. `ludus audit` checks any.
const CHECKED_AT_START: u64 = 8 << 20;
/// The pool's size. Each reader takes a megabyte. An export keeps one busy, and only one export runs at a time.
const SQLITE_READERS: u32 = 2;
const POSTGRES_CONNECTIONS: u32 = 16;
const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);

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
        Ok(Self { backend, wake_up: tokio::sync::watch::Sender::new(()) })
    }
}

async fn open_sqlite(path: &Path, access: Access, migrations: &[Migration]) -> Result<Backend, OpenError> {
    let lock_file = (access == Access::Own).then(|| lock_file(path)).transpose()?.map(Arc::new);
    if access == Access::Own {
        roll_back_journal(path).await?;
    }
    let version = sqlite_version(path, CHECKED_AT_START).await?;
    let is_behind = check_version(version, access, migrations)?;
    let mut connection = None;
    if access != Access::Inspect {
        if is_behind && version > 0 {
            let copy = sqlite_file::unused_name(path, &format!("schema-{version}"));
            sqlite_file::copy(path, &copy).await?;
            tracing::info!(file = %copy.display(), "backed up the database before migrating it");
        }
        if !path.exists() && !path.is_symlink() {
            sqlite_file::create_private(path)?;
        }
        let options = sqlite_options(path).create_if_missing(true).journal_mode(SqliteJournalMode::Wal);
        let mut writer = options.synchronous(SqliteSynchronous::Full).connect().await?;
        if is_behind {
            migrator(migrations, |migration| migration.sqlite).run(&mut writer).await?;
        }
        // From here on the writer does its own waiting, by each request's deadline.
        let tuning = "PRAGMA busy_timeout = 0; PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY;
                      PRAGMA journal_size_limit = 16777216; PRAGMA cache_size = -1000";
        sqlx::raw_sql(tuning).execute(&mut writer).await?;
        connection = Some(writer);
    }
    let pool = SqlitePoolOptions::new().max_connections(SQLITE_READERS).test_before_acquire(false);
    let readers = pool.connect_lazy_with(reading_options(path));
    Ok(Backend::Sqlite { readers, writer: Writer::new(connection), _lock: lock_file })
}

async fn open_postgres(
    options: &PgConnectOptions,
    access: Access,
    migrations: &[Migration],
) -> Result<Backend, OpenError> {
    let options = options.clone().application_name("ludus").disable_statement_logging();
    let connecting = tokio::time::timeout(CONNECT_TIMEOUT, options.connect()).await;
    let mut connection = connecting.unwrap_or(Err(sqlx::Error::PoolTimedOut))?;
    ensure_own_session(&mut connection, &options).await?;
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
