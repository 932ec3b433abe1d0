//! The timer: runs a shard's jobs when they are due, for as long as its members can be heard and answered.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use jiff::{SignedDuration, Timestamp};
use tokio::sync::watch;
use tokio::task::JoinSet;
use tokio::time::sleep;

use super::bot::Bot;
use super::clock::{Reading, now};
use super::deliver::deliver;
use super::errands;
use crate::hall::Parcel;
use crate::store::{DueJob, Shard, StoreError};

/// Finds the jobs that another process has left, and notices a clock that has jumped.
const POLL: SignedDuration = SignedDuration::from_secs(1);
/// While a deadline runs, the shard notes this often that it is alive.
const PULSE: SignedDuration = SignedDuration::from_secs(5);
/// Past the first figure, only a server that has no job running may start one.
const BUSY: usize = 192;
const MOST_AT_ONCE: usize = 512;
const MOST_IN_A_SERVER: usize = 48;
const PAGE: usize = 32;
const PRUNING: Duration = Duration::from_secs(600);

struct Worker {
    bot: Arc<Bot>,
    shard: Shard,
    /// None after any time in which members could not play, until that time is given back to them.
    last_pulse: Option<Timestamp>,
    last_look: Reading,
    running: HashSet<DueJob>,
    tasks: JoinSet<(DueJob, Result<(), StoreError>)>,
}

pub async fn run_jobs(bot: Arc<Bot>, shard: Shard, mut online: watch::Receiver<bool>) {
    let (mut bell, mut ban, stopping) =
        (bot.hall.store().bell(), bot.api.scheduler.ban(), bot.stopping.clone());
    let (running, tasks) = Default::default();
    let mut worker = Worker { bot, shard, last_pulse: None, last_look: Reading::now(), running, tasks };
    while !stopping.is_cancelled() {
        if online.has_changed().unwrap_or(true) || !*online.borrow() || *ban.borrow() {
            worker.last_pulse = None;
            if ban.wait_for(|is_banned| !is_banned).await.is_err()
                || online.wait_for(|online| *online).await.is_err()
            {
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
        let now = self.keep_time().await?;
        let (count, mut next) = (self.running.len() + PAGE, now + POLL);
        let jobs = self.bot.hall.store().next_jobs(self.shard, next, count).await?;
        let has_more = jobs.len() == count;
        for (job, due) in jobs {
            if due > now {
                next = next.min(due);
            } else if self.has_room_for(&job) && self.running.insert(job.clone()) {
                next = if has_more { now } else { next };
                let bot = self.bot.clone();
                self.tasks.spawn(self.bot.tasks.track_future(async move {
                    let done = run(&bot, &job).await;
                    (job, done)
                }));
            }
        }
        Ok(next)
    }

    fn has_room_for(&self, job: &DueJob) -> bool {
        let allowed = match self.running.len() {
            0..BUSY => MOST_IN_A_SERVER,
            BUSY..MOST_AT_ONCE => 1,
            _ => 0,
        };
        self.running.iter().filter(|running| running.server == job.server).count() < allowed
    }

    /// Returns the time up to which deadlines can be trusted.
    async fn keep_time(&mut self) -> Result<Timestamp, StoreError> {
        let (hall, shard) = (&self.bot.hall, self.shard);
        let before = std::mem::replace(&mut self.last_look, Reading::now());
        let now = self.last_look.wall;
        if self.last_pulse.is_some() && self.last_look.is_jump_from(before) {
            tracing::warn!(%shard, by = ?now.duration_since(before.wall), "the clock jumped; deadlines move with it");
            hall.store().pulse(shard, before.wall).await?;
            hall.store().bring_jobs_forward(shard, before.wall, now).await?;
            self.last_pulse = None;
        }
        match self.last_pulse {
            Some(last) if now.duration_since(last) < PULSE => return Ok(now),
            Some(_) => hall.store().pulse(shard, now).await?,
            None => hall.give_back_time(shard, now).await?,
        }
        self.last_look = Reading::now();
        self.last_pulse = Some(self.last_look.wall);
        Ok(now)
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
    let delivered = match &pending.parcel {
        Parcel::Message(delivery) => deliver(bot, delivery).await,
        Parcel::Errand(errand) => errands::run(bot, job.server, errand).await,
    };
    bot.hall.finish_job(&pending, delivered, now()).await
}

pub async fn prune(bot: Arc<Bot>) {
    // Soon enough for a bot that is restarted often, and late enough not to slow its start.
    let mut pause = Duration::from_secs(10);
    while bot.stopping.run_until_cancelled(sleep(pause)).await.is_some() {
        match bot.hall.store().prune(now(), &bot.hall.lineup().directory.storage).await {
            Ok(rows) => tracing::debug!(rows, "pruned"),
            Err(error) => tracing::warn!(%error, "could not prune"),
        }
        pause = PRUNING;
    }
}
