//! All SQL, and transactions. Each query is written once, in SQL that SQLite and PostgreSQL both accept.

mod arenas;
mod audit;
mod backup;
mod boards;
mod books;
mod jobs;
mod location;
mod members;
mod open;
mod privacy;
mod results;
mod servers;
mod sql;
mod tables;
mod transfer;
mod tx;
mod upkeep;
mod wallets;
mod wheels;
mod writer;

use std::sync::Arc;

use sqlx::{PgPool, SqlitePool};
use tokio::sync::watch;

pub use self::arenas::StoredArena;
pub use self::audit::Finding;
pub use self::backup::restore;
pub use self::boards::Entrant;
pub use self::jobs::{Claim, Due, Job, Spun};
pub use self::location::Location;
pub use self::open::{Access, MIGRATIONS, Migration, OpenError};
pub use self::privacy::REMEMBERED;
pub use self::tables::StoredTable;
pub use self::transfer::TransferError;
pub use self::tx::Tx;
pub use self::upkeep::{Shard, patience};

#[derive(Clone)]
pub struct Store {
    backend: Backend,
    /// Rung when a commit leaves a job that is due at once.
    bell: watch::Sender<()>,
}

#[derive(Clone)]
enum Backend {
    Sqlite { readers: SqlitePool, writer: writer::Writer, _claim: Option<Arc<std::fs::File>> },
    Postgres(PgPool),
}

pub type Result<T, E = StoreError> = std::result::Result<T, E>;

#[derive(Clone, Debug, thiserror::Error)]
pub enum StoreError {
    /// Locked, full, overloaded or unreachable: trying again can work.
    #[error("the database is unavailable: {0}")]
    Unavailable(String),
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
        // Connection, rollback, resources, lock, shutdown, read-only standby.
        ["08", "40", "53", "55P03", "57", "25006"].iter().any(|class| code.starts_with(class))
    }
}

impl Store {
    /// Changes whenever a job has been left that is due at once.
    pub fn bell(&self) -> watch::Receiver<()> {
        self.bell.subscribe()
    }

    /// How many of one server's requests are worth letting in together.
    pub fn useful_concurrency(&self) -> usize {
        match self.backend {
            // They share a commit.
            Backend::Sqlite { .. } => 32,
            // Each would hold a connection while it waits for the server's lock.
            Backend::Postgres(_) => 2,
        }
    }

    pub async fn close(&self) {
        match &self.backend {
            Backend::Sqlite { readers, writer, .. } => {
                readers.close().await;
                writer.close().await;
            }
            Backend::Postgres(pool) => pool.close().await,
        }
    }
}
