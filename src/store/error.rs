//! How the database fails.

use std::path::PathBuf;

use sqlx::migrate::MigrateError;

pub type Result<T, E = StoreError> = std::result::Result<T, E>;

#[derive(Clone, Debug, thiserror::Error)]
pub enum StoreError {
    /// Locked, full, overloaded or unreachable: trying again can work.
    #[error("the database is unavailable: {0}")]
    Unavailable(String),
    #[error("it is not known whether a change was stored: {0}")]
    Uncertain(String),
    #[error("the database failed: {0}")]
    Failed(String),
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        let (passing, cause) = match &error {
            sqlx::Error::Database(cause) => (is_passing(cause.as_ref()), cause.message().to_owned()),
            sqlx::Error::Io(_) | sqlx::Error::Tls(_) => (true, error.to_string()),
            sqlx::Error::PoolTimedOut | sqlx::Error::PoolClosed => (true, "no connection in time".to_owned()),
            _ => (false, error.to_string()),
        };
        if passing { Self::Unavailable(cause) } else { Self::Failed(cause) }
    }
}

impl From<serde_json::Error> for StoreError {
    fn from(error: serde_json::Error) -> Self {
        Self::Failed(format!("a stored value can't be read: {error}"))
    }
}

fn is_passing(error: &dyn sqlx::error::DatabaseError) -> bool {
    let code = error.code().unwrap_or_default();
    if error.try_downcast_ref::<sqlx::sqlite::SqliteError>().is_some() {
        // Busy, locked, out of memory, I/O error, full, can't open.
        code.parse::<u32>().is_ok_and(|code| matches!(code & 0xff, 5 | 6 | 7 | 10 | 13 | 14))
    } else {
        // Connection, rollback, resources, lock, shutdown, read-only standby, idle too long.
        ["08", "40", "53", "55P03", "57", "25006", "25P03"].iter().any(|class| code.starts_with(class))
    }
}

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("{0}")]
    BadLocation(&'static str),
    #[error(
        "it does not exist yet; run this command in the bot's folder, or start the bot if it has never run"
    )]
    Missing,
    #[error("the bot or another Ludus process is using it; stop that first")]
    InUse,
    #[error("it is damaged ({0}) and was left untouched; `ludus restore FILE` brings back a backup")]
    Damaged(String),
    #[error("it holds another program's tables and was left untouched; name another database")]
    Foreign,
    #[error("it comes from a newer release (schema {found}, this one knows {known}) and was left untouched")]
    Newer { found: i64, known: i64 },
    #[error("it comes from an older release; start the bot once to migrate it")]
    Older,
    #[error("the backup is damaged ({0}), and the database was left untouched; use another backup")]
    DamagedBackup(String),
    #[error(
        "a pooler in front of it shares sessions between connections; set PgBouncer's pool_mode to session, or connect directly"
    )]
    SharedSessions,
    #[error("it is PostgreSQL: back it up with `pg_dump`, and restore it with `pg_restore`")]
    UsePostgresTools,
    #[error("{} already exists; add --force to replace it, or use another file", .0.display())]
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
        let (StoreError::Unavailable(cause) | StoreError::Uncertain(cause) | StoreError::Failed(cause)) =
            error.into();
        if matches!(&*code, "11" | "26") { Self::Damaged(cause) } else { Self::Database(cause) }
    }
}
