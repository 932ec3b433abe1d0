//! The timer: runs a shard's jobs when they are due, for as long as the shard is connected.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use jiff::{SignedDuration, Timestamp};
use tokio::sync::watch;
use tokio::task::JoinSet;
use tokio::time::sleep;

use super::bot::Bot;
use super::clock::now;
use super::deliver::deliver;
use crate::store::{DueJob, Shard, StoreError};

/// Finds the jobs that another process has left, and notices a clock that has jumped.
const POLL: SignedDuration = SignedDuration::from_secs(1);
/// While a deadline runs, the shard notes this often that it is alive.
const PULSE: SignedDuration = SignedDuration::from_secs(5);
/// A longer gap between pulses means that the machine slept.
const ASLEEP: SignedDuration = SignedDuration::from_secs(30);
const MOST_AT_ONCE: usize = 128;
const PRUNING: Duration = Duration::from_secs(600);

struct Worker {
    bot: Arc<Bot>,
    shard: Shard,
    /// None after any time in which members could not play, until that time is given back to them.
    last_pulse: Option<Timestamp>,
    running: HashSet<DueJob>,
    tasks: JoinSet<(DueJob, Result<(), StoreError>)>,
}

pub async fn run_jobs(bot: Arc<Bot>, shard: Shard, mut online: watch::Receiver<bool>) {
    let (mut bell, stopping) = (bot.hall.store().bell(), bot.stopping.clone());
    let mut worker = Worker { bot, shard, last_pulse: None, running: HashSet::new(), tasks: JoinSet::new() };
    while !stopping.is_cancelled() {
        if online.has_changed().unwrap_or(true) || !*online.borrow() {
            worker.last_pulse = None;
            if online.wait_for(|online| *online).await.is_err() {
                break;
            }
        }
        bell.mark_unchanged();
        match worker.start_due_jobs().await {
            Ok(next) => {
                let pause = Duration::try_from(next.duration_since(now()).min(POLL)).unwrap_or_default();
                tokio::select! {
                    () = sleep(pause) => {}
                    _ = bell.changed() => {}
                    Some(Ok(done)) = worker.tasks.join_next() => worker.collect(done).await,
                }
            }
            Err(error) => worker.stumble(&error).await,
        }
    }
    // The bot waits for these as it stops.
    worker.tasks.detach_all();
}

impl Worker {
    /// Returns when to look again.
    async fn start_due_jobs(&mut self) -> Result<Timestamp, StoreError> {
        self.keep_time().await?;
        let now = now();
        for (job, due) in
            self.bot.hall.store().next_jobs(self.shard, now + POLL, self.running.len() + 16).await?
        {
            if due > now {
                return Ok(due);
            }
            if self.running.len() < MOST_AT_ONCE && self.running.insert(job.clone()) {
                let bot = self.bot.clone();
                self.tasks.spawn(self.bot.tasks.track_future(async move {
                    let done = run(&bot, &job).await;
                    (job, done)
                }));
            }
        }
        Ok(now + POLL)
    }

    async fn keep_time(&mut self) -> Result<(), StoreError> {
        let now = now();
        match self.last_pulse.map(|last| now.duration_since(last).abs()) {
            Some(gap) if gap < PULSE => return Ok(()),
            Some(gap) if gap < ASLEEP => self.bot.hall.store().pulse(self.shard, now).await?,
            _ => self.bot.hall.give_back_time(self.shard, now).await?,
        }
        self.last_pulse = Some(super::clock::now());
        Ok(())
    }

    async fn collect(&mut self, first: (DueJob, Result<(), StoreError>)) {
        let mut failure = None;
        for (job, done) in
            std::iter::once(first).chain(std::iter::from_fn(|| self.tasks.try_join_next()?.ok()))
        {
            self.running.remove(&job);
            failure = done.err().or(failure);
        }
        if let Some(error) = failure {
            self.stumble(&error).await;
        }
    }

    async fn stumble(&mut self, error: &StoreError) {
        tracing::warn!(shard = %self.shard, %error, "deadlines are paused");
        self.last_pulse = None;
        sleep(POLL.unsigned_abs()).await;
    }
}

async fn run(bot: &Bot, job: &DueJob) -> Result<(), StoreError> {
    bot.metrics.jobs.inc();
    let Some(pending) = bot.hall.run_job(job, now()).await? else { return Ok(()) };
    let delivered = deliver(bot, &pending.delivery).await;
    bot.hall.finish_job(&pending, delivered, now()).await
}

pub async fn prune(bot: Arc<Bot>) {
    // Soon enough for a bot that is restarted often, and late enough not to slow its start.
    let mut pause = Duration::from_secs(10);
    while bot.stopping.run_until_cancelled(sleep(pause)).await.is_some() {
        match bot.hall.store().prune(now()).await {
            Ok(rows) => tracing::debug!(rows, "pruned"),
            Err(error) => tracing::warn!(%error, "could not prune"),
        }
        pause = PRUNING;
    }
}
