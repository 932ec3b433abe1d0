//! SQLite's one writer, whose waiting requests share a commit.
//!
//! Requests take turns on the connection, inside one open transaction called a batch. The first to finish
//! puts the commit at the back of the queue, so all who were already waiting ride on the same sync.
//! Nobody is answered before that commit.

use std::sync::Arc;
use std::time::Duration;

use sqlx::{Connection as _, SqliteConnection};
use tokio::sync::{Mutex, Notify, OwnedMutexGuard, watch};
use tokio::time::{Instant, sleep, timeout_at};

use super::error::{Result, StoreError};
use super::sql::Connection;
use crate::sql;

const LOCKED_PAUSE: Duration = Duration::from_millis(20);

#[derive(Clone)]
pub struct Writer {
    shared: Arc<Mutex<SharedConnection>>,
    batch_begun: Arc<Notify>,
}

struct SharedConnection {
    /// None once closed, or if the database was opened to be read.
    connection: Option<SqliteConnection>,
    batch: Option<Batch>,
    /// True during a turn. If the next turn finds it set, a request was dropped half-way.
    occupied: bool,
}

struct Batch {
    outcome: watch::Sender<Option<Result<()>>>,
    commit_queued: bool,
}

/// One request's turn on the connection.
pub struct WriterTurn(OwnedMutexGuard<SharedConnection>);

impl Writer {
    pub fn new(connection: Option<SqliteConnection>) -> Self {
        let shared = SharedConnection { connection, batch: None, occupied: false };
        Self { shared: Arc::new(Mutex::new(shared)), batch_begun: Arc::default() }
    }

    pub async fn turn(&self, deadline: Instant) -> Result<WriterTurn> {
        let waited = timeout_at(deadline, self.shared.clone().lock_owned()).await;
        let mut shared = waited.map_err(|_| StoreError::Unavailable("the writer is busy".into()))?;
        if shared.occupied {
            shared.abandon(interrupted()).await;
        }
        shared.occupied = true;
        while shared.batch.is_none() {
            match shared.run("BEGIN IMMEDIATE").await {
                Ok(()) => {
                    shared.batch = Some(Batch { outcome: watch::Sender::new(None), commit_queued: false });
                    self.batch_begun.notify_waiters();
                }
                Err(StoreError::Unavailable(_)) if Instant::now() + 2 * LOCKED_PAUSE < deadline => {
                    sleep(LOCKED_PAUSE).await;
                }
                Err(error) => return Err(error),
            }
        }
        Ok(WriterTurn(shared))
    }

    /// Returns when the next batch begins. A turn that is asked for then shares that batch's commit.
    pub async fn next_batch(&self) {
        self.batch_begun.notified().await;
    }

    pub async fn close(&self) {
        let mut shared = self.shared.lock().await;
        shared.commit().await;
        if let Some(connection) = shared.connection.take()
            && let Err(error) = connection.close().await
        {
            tracing::warn!(%error, "the database did not close cleanly");
        }
    }
}

impl SharedConnection {
    fn connection(&mut self) -> Result<Connection<'_>> {
        let closed = || StoreError::Failed("it is not open for writing".into());
        self.connection.as_mut().map(Connection::Sqlite).ok_or_else(closed)
    }

    async fn run(&mut self, statement: &'static str) -> Result<()> {
        self.connection()?.run(vec![sql!(statement)]).await.map(drop)
    }

    async fn commit(&mut self) {
        if self.batch.is_none() {
            return;
        }
        let committed = if self.occupied { Err(interrupted()) } else { self.run("COMMIT").await };
        match committed {
            Ok(()) => self.announce(Ok(())),
            Err(error) => self.abandon(error).await,
        }
    }

    async fn abandon(&mut self, cause: StoreError) {
        // This fails only where SQLite has already rolled back by itself, as it does on a full disk.
        let _ = self.run("ROLLBACK").await;
        self.occupied = false;
        self.announce(Err(cause));
    }

    fn announce(&mut self, outcome: Result<()>) {
        if let Some(batch) = self.batch.take() {
            batch.outcome.send_replace(Some(outcome));
        }
    }
}

impl WriterTurn {
    pub fn connection(&mut self) -> Result<Connection<'_>> {
        self.0.connection()
    }

    /// Hands the connection on, and returns once this turn's work is on disk.
    pub async fn finish(mut self) -> Result<()> {
        self.0.occupied = false;
        let shared = OwnedMutexGuard::mutex(&self.0).clone();
        let batch = self.0.batch.as_mut().ok_or_else(interrupted)?;
        let mut outcome = batch.outcome.subscribe();
        if !std::mem::replace(&mut batch.commit_queued, true) {
            tokio::spawn(async move { shared.lock().await.commit().await });
        }
        drop(self);
        let announced = outcome.wait_for(Option::is_some).await.ok().and_then(|outcome| outcome.clone());
        announced.unwrap_or_else(|| Err(interrupted()))
    }

    /// Rolls the whole batch back. Its other requests are told to try again.
    pub async fn abandon(mut self) {
        self.0.abandon(interrupted()).await;
    }
}

fn interrupted() -> StoreError {
    StoreError::Unavailable("a shared transaction was rolled back".into())
}
