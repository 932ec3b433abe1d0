//! One request's or job's work on one server's data.

use futures_util::TryStreamExt;
use futures_util::future::BoxFuture;
use jiff::Timestamp;
use sqlx::pool::PoolConnection;
use sqlx::{Postgres, Sqlite, Transaction};
use tokio::sync::watch;
use tokio::time::{Instant, timeout_at};

use super::account_cache::AccountCache;
use super::database::{Backend, Store};
use super::error::{Result, StoreError};
use super::postgres::{Lease, NO_TIMEOUTS, unless_silent};
use super::sql::{Connection, Query, SqlRow};
use super::writer::WriterTurn;
use crate::rules::event::Event;
use crate::rules::ids::{ChannelId, InteractionId, MemberKey, ServerId, UserId};
use crate::rules::settings::Settings;
use crate::rules::tags::{FeatureId, Reason};
use crate::sql;

/// A transaction. Its queries on the shared tables are in the other files of `store/`, one subject in each.
pub struct Tx {
    pub server: ServerId,
    pub now: Timestamp,
    /// The server's settings. They are the defaults until loaded.
    pub settings: Settings,
    /// Whether anything has left a wallet.
    pub has_spent: bool,
    /// The sum of the ledger rows in coins so far, for each reason.
    pub coins_moved: Vec<(Reason, i64)>,
    /// The features' hooks for a new account. The hall sets them.
    pub new_member_hooks: Vec<NewMemberHook>,
    /// The member who sent the request, and the number that each check found for them.
    pub(super) caller: Option<(UserId, Vec<(&'static str, i64)>)>,
    pub(super) accounts: AccountCache,
    /// The cached switches of the last channel that was read.
    pub(super) switched_off: Option<(ChannelId, Vec<FeatureId>)>,
    /// The blocked words and struck names, once they have been read.
    pub(super) block_lines: Option<String>,
    pub(super) wakes_worker: bool,
    /// The interaction to record as seen, whether its work is kept or undone.
    pub(super) interaction: Option<InteractionId>,
    unheard: Vec<Event>,
    session: Session,
    queued: Vec<Query>,
    has_savepoint: bool,
    /// Whether a statement that takes too long is given up.
    is_timed: bool,
    wake_up: watch::Sender<()>,
}

/// Asks for one number about the member who sent a request, such as how many rows a feature has for them.
/// It is part of the request's first query, so a feature that seldom has work to do costs no query of its own.
#[derive(Clone, Copy)]
pub struct CallerCheck {
    pub name: &'static str,
    /// What follows `SELECT`. `$1` is the server, `m.member` the caller's key, and `$4` their [`digest`](super::digest).
    pub select: &'static str,
}

/// Runs when an account has just been opened, before the handler that opened it goes on.
pub type NewMemberHook = for<'a> fn(&'a mut Tx, UserId, MemberKey) -> BoxFuture<'a, Result<()>>;

enum Session {
    SqliteRead(PoolConnection<Sqlite>),
    SqliteSnapshot(Transaction<'static, Sqlite>),
    SqliteWrite(WriterTurn),
    PostgresRead(Lease),
    PostgresSnapshot(Transaction<'static, Postgres>),
    PostgresWrite(Lease),
}

/// The server id for work that belongs to no one server.
pub(super) const NO_SERVER: ServerId = ServerId(0);

async fn by<T>(deadline: Instant, opening: impl Future<Output = sqlx::Result<T>>) -> Result<T> {
    Ok(timeout_at(deadline, opening).await.unwrap_or(Err(sqlx::Error::PoolTimedOut))?)
}

impl Store {
    pub async fn read(&self, server: ServerId, now: Timestamp, deadline: Instant) -> Result<Tx> {
        let session = match &self.backend {
            Backend::Sqlite { readers, .. } => Session::SqliteRead(by(deadline, readers.acquire()).await?),
            Backend::Postgres(pool) => Session::PostgresRead(Lease::for_reading(pool, deadline).await?),
        };
        Ok(self.tx(session, server, now))
    }

    /// Takes the server's write lock, or fails by the deadline. Once begun, the work is never cancelled.
    pub async fn write(&self, server: ServerId, now: Timestamp, deadline: Instant) -> Result<Tx> {
        let session = match &self.backend {
            Backend::Sqlite { writer, .. } => Session::SqliteWrite(writer.turn(deadline).await?),
            Backend::Postgres(pool) => {
                Session::PostgresWrite(Lease::for_writing(pool, server, deadline).await?)
            }
        };
        Ok(self.tx(session, server, now))
    }

    /// Reads the whole database as it is at one instant.
    pub(super) async fn snapshot(&self) -> Result<Tx> {
        let session = match &self.backend {
            Backend::Sqlite { readers, .. } => Session::SqliteSnapshot(readers.begin().await?),
            Backend::Postgres(pool) => Session::PostgresSnapshot(
                pool.begin_with("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY").await?,
            ),
        };
        Ok(self.tx(session, NO_SERVER, Timestamp::UNIX_EPOCH))
    }

    fn tx(&self, session: Session, server: ServerId, now: Timestamp) -> Tx {
        let settings = Settings::default();
        let accounts = AccountCache::default();
        let wake_up = self.wake_up.clone();
        Tx {
            server,
            now,
            settings,
            has_spent: false,
            coins_moved: Vec::new(),
            new_member_hooks: Vec::new(),
            caller: None,
            accounts,
            switched_off: None,
            block_lines: None,
            unheard: Vec::new(),
            wakes_worker: false,
            interaction: None,
            is_timed: matches!(session, Session::PostgresRead(_) | Session::PostgresWrite(_)),
            session,
            queued: Vec::new(),
            has_savepoint: false,
            wake_up,
        }
    }
}

impl Tx {
    /// The number that the request's first query has found. None in a job, which has no caller.
    pub fn checked(&self, check: &CallerCheck) -> Option<i64> {
        let (_, found) = self.caller.as_ref()?;
        found.iter().find(|(name, _)| *name == check.name).map(|(_, number)| *number)
    }

    /// False if the request's first query has shown that the check counts no rows for this user.
    pub fn may_have_rows(&self, check: &CallerCheck, user: UserId) -> bool {
        self.caller.as_ref().is_none_or(|(caller, _)| *caller != user) || self.checked(check) != Some(0)
    }

    /// SQL that gathers a query's rows in one JSON list of lists. That is much cheaper than reading hundreds of rows,
    /// each of which is a hand-over from SQLite's thread.
    pub fn rows_as_json(&mut self, columns: &str, order: &str) -> Result<String> {
        let (gather, list) = match self.connection()? {
            Connection::Sqlite(_) => ("json_group_array", "json_array"),
            Connection::Postgres(_) => ("json_agg", "json_build_array"),
        };
        Ok(format!("COALESCE(CAST({gather}({list}({columns}) ORDER BY {order}) AS TEXT), '[]')"))
    }

    /// Publishes an event. Every listener gets it before this transaction commits.
    pub fn publish(&mut self, event: Event) {
        self.unheard.push(event);
    }

    pub fn take_unheard_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.unheard)
    }

    /// Commits, and returns once the work is on disk.
    pub async fn commit(mut self) -> Result<()> {
        let mut changes = Vec::from_iter(self.release_savepoint());
        changes.append(&mut self.queued);
        changes.extend(self.accounts.take_changes(self.server));
        self.end_with(changes).await
    }

    /// Rolls the work back. A refusal waits for the shared commit too, since it may rest on others' uncommitted work.
    pub async fn undo(mut self) -> Result<()> {
        self.wakes_worker = false;
        let rollback = self.has_savepoint.then(|| sql!("ROLLBACK TO SAVEPOINT work"));
        let release = self.release_savepoint();
        self.end_with(rollback.into_iter().chain(release).collect()).await
    }

    /// Requests share SQLite's transaction, and each savepoint that stays open slows all later statements in it.
    fn release_savepoint(&self) -> Option<Query> {
        let is_shared = matches!(self.session, Session::SqliteWrite(_));
        (self.has_savepoint && is_shared).then(|| sql!("RELEASE SAVEPOINT work"))
    }

    /// Drops the whole transaction after a database failure, since nothing in it can be trusted.
    pub async fn abandon(self) {
        match self.session {
            Session::SqliteWrite(turn) => turn.abandon().await,
            Session::PostgresWrite(lease) => lease.roll_back().await,
            _ => {}
        }
    }

    /// Commits if the work succeeded.
    pub async fn conclude<T>(self, work: Result<T>) -> Result<T> {
        match work {
            Ok(_) => self.commit().await?,
            Err(_) => self.abandon().await,
        }
        work
    }

    async fn end_with(mut self, mut last: Vec<Query>) -> Result<()> {
        last.extend(self.interaction.map(|id| {
            sql!("INSERT INTO interactions (interaction, server) VALUES ($1, $2)", id, self.server)
        }));
        if let Err(error) = self.write(last).await {
            self.abandon().await;
            return Err(error);
        }
        match self.session {
            Session::SqliteWrite(turn) => turn.finish().await?,
            Session::PostgresWrite(lease) => lease.commit(self.server, self.interaction).await?,
            _ => {}
        }
        if self.wakes_worker {
            self.wake_up.send_replace(());
        }
        Ok(())
    }

    /// Whether another process may be running the same games.
    pub fn may_have_other_processes(&self) -> bool {
        matches!(self.session, Session::PostgresWrite(_))
    }

    /// Lifts the statement timeouts, for work that is long by nature, such as erasing a server.
    pub(super) async fn disable_timeouts(&mut self) -> Result<()> {
        self.is_timed = false;
        match &mut self.session {
            Session::PostgresWrite(lease) => lease.execute(NO_TIMEOUTS.to_owned()).await,
            _ => Ok(()),
        }
    }

    pub fn is_writing(&self) -> bool {
        matches!(self.session, Session::SqliteWrite(_) | Session::PostgresWrite(_))
    }

    async fn write(&mut self, queries: Vec<Query>) -> Result<u64> {
        if queries.is_empty() {
            return Ok(0);
        }
        if !self.is_writing() {
            return Err(StoreError::Failed("a request that only reads tried to write".into()));
        }
        if !self.is_timed {
            return self.connection()?.run(queries).await;
        }
        // Each query has its own timeout, so that a long batch is not taken for a silent database.
        let mut changed = 0;
        for query in queries {
            changed += unless_silent(self.connection()?.run(vec![query])).await?;
        }
        Ok(changed)
    }

    /// Sends the queued changes, under a savepoint so that they can still be undone.
    async fn flush(&mut self) -> Result<()> {
        if !self.queued.is_empty() {
            self.ensure_savepoint();
        }
        let queries = std::mem::take(&mut self.queued);
        self.write(queries).await.map(drop)
    }

    fn ensure_savepoint(&mut self) {
        if !std::mem::replace(&mut self.has_savepoint, true) {
            self.queued.insert(0, sql!("SAVEPOINT work"));
        }
    }

    pub(super) fn connection(&mut self) -> Result<Connection<'_>> {
        Ok(match &mut self.session {
            Session::SqliteRead(connection) => Connection::Sqlite(connection),
            Session::SqliteSnapshot(transaction) => Connection::Sqlite(transaction),
            Session::SqliteWrite(turn) => turn.connection()?,
            Session::PostgresRead(lease) | Session::PostgresWrite(lease) => {
                Connection::Postgres(lease.connection())
            }
            Session::PostgresSnapshot(transaction) => Connection::Postgres(transaction),
        })
    }

    /// Leaves changes to be sent together, before the next read or with the commit.
    pub fn queue(&mut self, queries: impl IntoIterator<Item = Query>) {
        self.queue_new_accounts();
        self.queued.extend(queries);
    }

    /// Queues the accounts that were just opened, since the next change may refer to them.
    fn queue_new_accounts(&mut self) {
        if self.accounts.has_new_accounts() {
            self.queued.extend(self.accounts.take_changes(self.server));
        }
    }

    /// Makes a change now, and returns how many rows it touched.
    pub async fn run(&mut self, query: Query) -> Result<u64> {
        self.prepare_for_change().await?;
        self.write(vec![query]).await
    }

    /// Makes a change that ends in `RETURNING`.
    pub(super) async fn returning(&mut self, query: Query) -> Result<SqlRow> {
        self.prepare_for_change().await?;
        self.one(query).await
    }

    pub async fn returning_all(&mut self, query: Query) -> Result<Vec<SqlRow>> {
        self.prepare_for_change().await?;
        self.all(query).await
    }

    async fn prepare_for_change(&mut self) -> Result<()> {
        self.ensure_savepoint();
        self.queue_new_accounts();
        self.flush().await
    }

    pub async fn all(&mut self, query: Query) -> Result<Vec<SqlRow>> {
        self.flush().await?;
        let is_timed = self.is_timed;
        let reading = self.connection()?.stream(query).try_collect();
        let rows = if is_timed { unless_silent(reading).await } else { reading.await };
        if let Session::PostgresRead(lease) = &mut self.session {
            lease.set_sound(rows.is_ok());
        }
        rows
    }

    pub async fn first(&mut self, query: Query) -> Result<Option<SqlRow>> {
        Ok(self.all(query).await?.into_iter().next())
    }

    pub async fn one(&mut self, query: Query) -> Result<SqlRow> {
        self.first(query).await?.ok_or_else(|| StoreError::Failed("a row that must exist is missing".into()))
    }
}
