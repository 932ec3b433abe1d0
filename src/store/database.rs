//! An open database of either kind.

use std::sync::Arc;
use std::time::Duration;

use sqlx::{PgPool, SqlitePool};
use tokio::sync::watch;

use super::writer::Writer;

#[derive(Clone)]
pub struct Store {
    pub(super) backend: Backend,
    /// Wakes the job worker when a commit leaves a job that is due at once.
    pub(super) wake_up: watch::Sender<()>,
}

#[derive(Clone)]
pub(super) enum Backend {
    Sqlite { readers: SqlitePool, writer: Writer, _lock: Option<Arc<std::fs::File>> },
    Postgres(PgPool),
}

impl Store {
    /// A receiver that is notified whenever a commit leaves a job that is due at once.
    pub fn wake_up(&self) -> watch::Receiver<()> {
        self.wake_up.subscribe()
    }

    /// How many of one server's requests are worth letting in together.
    pub fn useful_concurrency(&self) -> usize {
        match self.backend {
            // Requests that wait together share a commit.
            Backend::Sqlite { .. } => 32,
            // Each request would hold a connection while it waits for the server's lock.
            Backend::Postgres(_) => 2,
        }
    }

    /// Waits a moment for another write, so that work which is in no hurry can share its commit.
    pub async fn wait_to_share_a_commit(&self) {
        if let Backend::Sqlite { writer, .. } = &self.backend {
            tokio::time::timeout(Duration::from_millis(100), writer.next_batch()).await.ok();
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
