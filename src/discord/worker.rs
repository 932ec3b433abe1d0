//! The timer: runs a shard's jobs when they are due, but only while the shard is connected and not banned.

use std::sync::Arc;
use std::time::Duration;

use jiff::{SignedDuration, Timestamp};
use tokio::sync::watch;
use tokio::time::sleep;

use super::bot::Bot;
use super::clock::{Reading, now};
use super::job_pool::{JobPool, POLL};
use crate::store::{Priority, Shard, StoreError};

/// How often the shard records that it is alive while a deadline runs.
const HEARTBEAT: SignedDuration = SignedDuration::from_secs(5);
const PRUNING: Duration = Duration::from_secs(600);

/// Runs the urgent jobs: deadlines, boards and results.
pub async fn run_urgent_jobs(bot: Arc<Bot>, shard: Shard, mut online: watch::Receiver<bool>) {
    let mut wake_up = bot.hall.store().wake_up();
    let mut pool = JobPool::new(bot.clone(), shard, Priority::Urgent);
    let mut clock = ShardClock { bot: &bot, shard, last_heartbeat: None, last_look: Reading::now() };
    while !bot.stopping.is_cancelled() {
        match wait_until_reachable(&bot, &mut online).await {
            Some(true) => clock.last_heartbeat = None,
            Some(false) => {}
            None => break,
        }
        wake_up.mark_unchanged();
        let round = async {
            let next = pool.start_due_jobs(clock.keep_time().await?).await?;
            tokio::select! {
            _ = wake_up.changed() => Ok(()),
            finished = pool.wait(next) => finished,
            }
        };
        if let Err(error) = round.await {
            tracing::warn!(%shard, %error, "deadlines are paused");
            clock.last_heartbeat = None;
            sleep(POLL.unsigned_abs()).await;
        }
    }
    pool.detach();
}

/// Runs role changes, log posts and imports. A second's delay does them no harm, so this loop needs no wake-up.
pub async fn run_background_jobs(bot: Arc<Bot>, shard: Shard, mut online: watch::Receiver<bool>) {
    let mut pool = JobPool::new(bot.clone(), shard, Priority::Background);
    while !bot.stopping.is_cancelled() && wait_until_reachable(&bot, &mut online).await.is_some() {
        let round = async {
            let next = pool.start_due_jobs(now()).await?;
            pool.wait(next).await
        };
        if let Err(error) = round.await {
            tracing::warn!(%shard, %error, "background jobs are paused");
            sleep(POLL.unsigned_abs()).await;
        }
    }
    pool.detach();
}

/// Waits until the shard is connected and not banned. Returns whether members were cut off since the last
/// call, or `None` once the shard has stopped for good.
async fn wait_until_reachable(bot: &Bot, online: &mut watch::Receiver<bool>) -> Option<bool> {
    let mut ban = bot.api.scheduler.ban();
    let was_cut_off = online.has_changed().unwrap_or(true) || !*online.borrow() || *ban.borrow();
    if was_cut_off {
        ban.wait_for(|is_banned| !is_banned).await.ok()?;
        online.wait_for(|online| *online).await.ok()?;
    }
    Some(was_cut_off)
}

/// Gives members back any time in which they could not play.
struct ShardClock<'a> {
    bot: &'a Bot,
    shard: Shard,
    /// `None` at the start and after an outage, until the lost time has been given back.
    last_heartbeat: Option<Timestamp>,
    last_look: Reading,
}

impl ShardClock<'_> {
    /// Records the heartbeat and gives back lost time. Returns the time up to which deadlines can be trusted.
    async fn keep_time(&mut self) -> Result<Timestamp, StoreError> {
        let hall = &self.bot.hall;
        let shard = self.shard;
        let before = std::mem::replace(&mut self.last_look, Reading::now());
        let now = self.last_look.wall;
        if self.last_heartbeat.is_some() && self.last_look.is_jump_from(before) {
            tracing::warn!(%shard, by = ?now.duration_since(before.wall), "the clock jumped; deadlines move with it");
            hall.store().heartbeat(shard, before.wall).await?;
            hall.store().bring_jobs_forward(shard, before.wall, now).await?;
            self.last_heartbeat = None;
        }
        match self.last_heartbeat {
            Some(last) if now.duration_since(last) < HEARTBEAT => return Ok(now),
            Some(_) => hall.store().heartbeat(shard, now).await?,
            None => hall.give_back_time(shard, now).await?,
        }
        self.last_look = Reading::now();
        self.last_heartbeat = Some(self.last_look.wall);
        Ok(now)
    }
}

pub async fn prune(bot: Arc<Bot>) {
    // The first pause is short enough for a bot that restarts often, and long enough not to slow its start.
    let mut pause = Duration::from_secs(10);
    while bot.stopping.run_until_cancelled(sleep(pause)).await.is_some() {
        match bot.hall.store().prune(now(), &bot.hall.dispatcher().registry.storage).await {
            Ok(rows) => tracing::debug!(rows, "pruned"),
            Err(error) => tracing::warn!(%error, "could not prune"),
        }
        pause = PRUNING;
    }
}
