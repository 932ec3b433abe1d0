//! Work across servers: pruning, and the clocks that shards and processes share.

use std::time::Duration;

use jiff::{SignedDuration, Timestamp};
use tokio::time::Instant;

use super::database::Store;
use super::error::Result;
use super::sql::Query;
use super::storage::Storage;
use super::tx::NO_SERVER;
use crate::rules::ids::{GameId, InteractionId, ServerId};
use crate::sql;

const INTERACTIONS_KEPT: SignedDuration = SignedDuration::from_hours(24);
const FINISHED_TABLES_KEPT: SignedDuration = SignedDuration::from_hours(7 * 24);
/// Pruning goes in small steps, so that no member waits behind it.
const PRUNED_AT_ONCE: i64 = 500;
/// Leases, retries and the frames of an animation are all due within this time.
const NEAR_JOBS: SignedDuration = SignedDuration::from_secs(40);

/// One of `total` slices of all servers, as Discord cuts them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    pub id: u32,
    pub total: u32,
}

impl Shard {
    pub const ONLY: Self = Self { id: 0, total: 1 };
}

impl std::fmt::Display for Shard {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}/{}", self.id, self.total)
    }
}

/// The deadline for work on which no member is waiting.
pub fn default_deadline() -> Instant {
    Instant::now() + Duration::from_secs(5)
}

impl Store {
    /// Deletes what is no longer needed, and returns how many rows that was.
    pub async fn prune(&self, now: Timestamp, storage: &Storage) -> Result<u64> {
        let oldest_id = InteractionId::first_at(now - INTERACTIONS_KEPT);
        let stale = [
            ("interactions", "interaction", "interaction < $1", oldest_id.0),
            (
                "tables",
                "server, game",
                "running = 0 AND changed_at < $1",
                (now - FINISHED_TABLES_KEPT).as_millisecond(),
            ),
        ];
        let shared = [("quotas", "server, name"), ("forgotten", "server, digest")];
        let expiring = [&shared[..], &storage.expiring].concat();
        let expired =
            expiring.into_iter().map(|(table, key)| (table, key, "expires <= $1", now.as_millisecond()));
        let stale: Vec<_> = stale.into_iter().chain(expired).collect();
        let mut pruned = 0;
        for (table, key, condition, limit) in stale {
            let text = format!(
                "DELETE FROM {table} WHERE {condition} AND ({key}) IN (SELECT {key} FROM {table} WHERE {condition} LIMIT $2)"
            );
            loop {
                let step = self.change(now, sql!(text.clone(), limit, PRUNED_AT_ONCE)).await?;
                pruned += step;
                if step < PRUNED_AT_ONCE as u64 {
                    break;
                }
            }
        }
        Ok(pruned)
    }

    /// The shard's games that have a deadline, the nearest first.
    pub async fn timed_games(&self, shard: Shard, now: Timestamp) -> Result<Vec<(ServerId, GameId)>> {
        let text = "SELECT server, game FROM tables
                    WHERE running = 1 AND deadline IS NOT NULL AND (server >> 22) % $1 = $2
                    ORDER BY deadline, server, game";
        let rows = self
            .read(NO_SERVER, now, default_deadline())
            .await?
            .all(sql!(text, shard.total, shard.id))
            .await?;
        rows.iter().map(|row| Ok((row.get("server")?, row.get("game")?))).collect()
    }

    /// The shard's servers in which the bot's user was seen, and that are not known to have removed it.
    pub async fn present_servers(&self, shard: Shard, now: Timestamp) -> Result<Vec<ServerId>> {
        let text = "SELECT server FROM servers WHERE had_bot_user = 1 AND removed_at IS NULL AND (server >> 22) % $1 = $2";
        let rows = self
            .read(NO_SERVER, now, default_deadline())
            .await?
            .all(sql!(text, shard.total, shard.id))
            .await?;
        rows.iter().map(|row| row.get("server")).collect()
    }

    /// Notes that the shard is alive. While no deadline runs nothing is written, so an idle disk can rest.
    pub async fn heartbeat(&self, shard: Shard, now: Timestamp) -> Result<()> {
        let query = sql!(
            "INSERT INTO clocks (name, at) SELECT $1, $2 WHERE EXISTS (SELECT 1 FROM tables WHERE running = 1 AND deadline IS NOT NULL)
             ON CONFLICT (name) DO UPDATE SET at = $2",
            format!("alive {shard}"),
            now,
        );
        self.change(now, query).await.map(drop)
    }

    pub async fn last_heartbeat(&self, shard: Shard, now: Timestamp) -> Result<Option<Timestamp>> {
        let query = sql!("SELECT at FROM clocks WHERE name = $1", format!("alive {shard}"));
        self.read(NO_SERVER, now, default_deadline())
            .await?
            .first(query)
            .await?
            .map(|row| row.get("at"))
            .transpose()
    }

    /// Brings near jobs forward after the clock was set back. Distant ones keep their date, in case it is set right.
    pub async fn bring_jobs_forward(&self, shard: Shard, before: Timestamp, now: Timestamp) -> Result<()> {
        let query = sql!(
            "UPDATE jobs SET due = due - ($1 - $2) WHERE due BETWEEN $1 - $3 AND $1 + $3 AND due > $2 + $3
                 AND name NOT LIKE 'deadline:%' AND (server >> 22) % $4 = $5",
            before,
            now,
            NEAR_JOBS.as_millis() as i64,
            shard.total,
            shard.id,
        );
        self.change(now, query).await.map(drop)
    }

    /// Books the next free moment at which any process may identify in one of Discord's buckets.
    pub async fn book_identify(&self, bucket: u32, now: Timestamp, gap: SignedDuration) -> Result<Timestamp> {
        let query = sql!(
            "INSERT INTO clocks (name, at) VALUES ($1, $2) ON CONFLICT (name) DO UPDATE SET
                 at = CASE WHEN clocks.at + $3 > $2 THEN clocks.at + $3 ELSE $2 END
             RETURNING at",
            format!("identify {bucket}"),
            now,
            gap.as_millis() as i64,
        );
        let mut tx = self.write(NO_SERVER, now, default_deadline()).await?;
        let booked = tx.returning(query).await.and_then(|row| row.get("at"));
        tx.conclude(booked).await
    }

    /// Adds to the days that the playground has skipped, and returns how many those are now.
    pub async fn skip_days(&self, days: i64) -> Result<i64> {
        let query = sql!(
            "INSERT INTO clocks (name, at) VALUES ('days skipped', $1)
             ON CONFLICT (name) DO UPDATE SET at = clocks.at + $1 RETURNING at",
            days,
        );
        let mut tx = self.write(NO_SERVER, Timestamp::UNIX_EPOCH, default_deadline()).await?;
        let skipped = tx.returning(query).await.and_then(|row| row.get("at"));
        tx.conclude(skipped).await
    }

    pub async fn ping(&self, now: Timestamp) -> Result<()> {
        self.read(NO_SERVER, now, default_deadline())
            .await?
            .all(sql!("SELECT at FROM clocks LIMIT 1"))
            .await
            .map(drop)
    }

    async fn change(&self, now: Timestamp, query: Query) -> Result<u64> {
        let mut tx = self.write(NO_SERVER, now, default_deadline()).await?;
        let changed = tx.run(query).await;
        tx.conclude(changed).await
    }
}
