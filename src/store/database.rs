//! An open database of either kind.

use std::sync::Arc;

use sqlx::{PgPool, SqlitePool};
use tokio::sync::watch;

use super::writer::Writer;

/// How long a statement waits for a lock that another program holds. Added to a request's wait for its
/// server's turn, this stays within Discord's 3 s.
pub(super) const BRIEF_LOCK_WAIT: &str = "SET lock_timeout = 500";

#[derive(Clone)]
pub struct Store {
    pub(super) backend: Backend,
    /// Rung when a commit leaves a job that is due at once.
    pub(super) bell: watch::Sender<()>,
}

#[derive(Clone)]
pub(super) enum Backend {
    Sqlite { readers: SqlitePool, writer: Writer, _claim: Option<Arc<std::fs::File>> },
    Postgres(PgPool),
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
