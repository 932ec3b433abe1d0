//! A PostgreSQL connection in a request's hands. It may go silent, or drop in the middle of a commit.

use std::time::Duration;

use sqlx::pool::PoolConnection;
use sqlx::postgres::PgConnectOptions;
use sqlx::{AssertSqlSafe, ConnectOptions, Connection, PgConnection, PgPool, Postgres, Row};
use tokio::time::{Instant, timeout, timeout_at};

use super::error::{OpenError, Result, StoreError};
use crate::rules::ids::{InteractionId, ServerId};

/// How long a statement waits for a lock that another program holds. Added to a request's wait for its
/// server's turn, this stays within Discord's 3 s.
pub(super) const BRIEF_LOCK_WAIT: &str = "SET lock_timeout = 500";
/// Makes the database free a server's lock when the process that holds it has gone silent.
const SERVER_TIMEOUTS: &str =
    "SET LOCAL idle_in_transaction_session_timeout = 5000; SET LOCAL statement_timeout = 6000";
pub(super) const NO_TIMEOUTS: &str =
    "SET LOCAL idle_in_transaction_session_timeout = 0; SET LOCAL statement_timeout = 0";
/// How long the process waits for a silent database before it gives up.
const SILENCE: Duration = Duration::from_secs(7);

/// A pooled connection. Unless it is released cleanly it is closed, which also ends its transaction.
pub(super) struct Lease {
    connection: PoolConnection<Postgres>,
    pool: PgPool,
    is_sound: bool,
}

impl Lease {
    pub async fn for_reading(pool: &PgPool, deadline: Instant) -> Result<Self> {
        let connection =
            timeout_at(deadline, pool.acquire()).await.unwrap_or(Err(sqlx::Error::PoolTimedOut))?;
        Ok(Self { connection, pool: pool.clone(), is_sound: false })
    }

    /// Begins a transaction that holds the server's lock.
    pub async fn for_writing(pool: &PgPool, server: ServerId, deadline: Instant) -> Result<Self> {
        let mut lease = Self::for_reading(pool, deadline).await?;
        let lock_timeout = deadline.saturating_duration_since(Instant::now()).as_millis().max(1);
        let begin = format!(
            "BEGIN; {SERVER_TIMEOUTS}; SET LOCAL lock_timeout = {lock_timeout}; SELECT pg_advisory_xact_lock({server}); {BRIEF_LOCK_WAIT}"
        );
        let begun = timeout_at(deadline + Duration::from_millis(300), lease.execute(begin)).await;
        match begun.map_err(|_| silent())? {
            Ok(()) => Ok(lease),
            Err(error) => {
                lease.roll_back().await;
                Err(error)
            }
        }
    }

    pub fn connection(&mut self) -> &mut PgConnection {
        &mut self.connection
    }

    /// Sets whether the connection may go back to the pool. Only for one that has no transaction open.
    pub fn set_sound(&mut self, is_sound: bool) {
        self.is_sound = is_sound;
    }

    pub async fn execute(&mut self, statements: String) -> Result<()> {
        let sent = sqlx::raw_sql(AssertSqlSafe(statements)).execute(&mut *self.connection);
        unless_silent(async { Ok(sent.await.map(drop)?) }).await
    }

    pub async fn roll_back(mut self) {
        self.is_sound =
            matches!(timeout(Duration::from_millis(300), self.execute("ROLLBACK".into())).await, Ok(Ok(())));
    }

    /// Commits. If the answer is lost, the interaction's receipt tells whether the commit took effect.
    pub async fn commit(mut self, server: ServerId, receipt: Option<InteractionId>) -> Result<()> {
        let Err(failure) = self.execute("COMMIT".into()).await else {
            self.is_sound = true;
            return Ok(());
        };
        let (pool, Some(receipt)) = (self.pool.clone(), receipt) else { return Err(failure) };
        drop(self);
        match has_receipt(&pool, server, receipt).await {
            Ok(true) => Ok(()),
            Ok(false) => Err(failure),
            Err(_) => Err(StoreError::Uncertain(failure.to_string())),
        }
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        if !self.is_sound {
            self.connection.close_on_drop();
        }
    }
}

/// Looks for a receipt. It takes the server's lock, and so waits until the transaction in doubt has ended.
async fn has_receipt(pool: &PgPool, server: ServerId, receipt: InteractionId) -> Result<bool> {
    let mut lease =
        Lease::for_writing(pool, server, Instant::now() + SILENCE - Duration::from_secs(1)).await?;
    let query = sqlx::query("SELECT 1 FROM interactions WHERE interaction = $1").bind(receipt.0);
    let found = unless_silent(async { Ok(query.fetch_optional(lease.connection()).await?) }).await?;
    lease.roll_back().await;
    Ok(found.is_some())
}

pub(super) async fn unless_silent<T>(work: impl Future<Output = Result<T>>) -> Result<T> {
    timeout(SILENCE, work).await.map_err(|_| silent())?
}

fn silent() -> StoreError {
    StoreError::Unavailable("it has stopped answering".into())
}

/// Refuses a pooler that shares sessions between clients, which shows by giving two idle connections the same one.
pub(super) async fn ensure_own_session(
    first: &mut PgConnection,
    options: &PgConnectOptions,
) -> Result<(), OpenError> {
    let session = async |connection: &mut PgConnection| {
        sqlx::raw_sql("SELECT pg_backend_pid()").fetch_one(connection).await?.try_get::<i32, _>(0)
    };
    let mut second = options.connect().await?;
    let mut sessions = Vec::new();
    for _ in 0..2 {
        sessions.push([session(first).await?, session(&mut second).await?]);
    }
    second.close().await?;
    if sessions[0] == sessions[1] && sessions[0][0] != sessions[0][1] {
        Ok(())
    } else {
        Err(OpenError::SharedSessions)
    }
}
