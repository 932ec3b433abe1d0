//! The running jobs of one shard and one priority. Each priority has its own limits, so neither starves the other.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use jiff::{SignedDuration, Timestamp};
use tokio::task::JoinSet;
use tokio::time::sleep;

use super::api_calls;
use super::bot::Bot;
use super::clock::now;
use super::deliver::deliver;
use crate::chat::outbox::SendResult;
use crate::hall::OutboxItem;
use crate::store::{DueJob, Priority, Shard, StoreError};

/// How often a pool polls, to find jobs that another process has queued and to notice a clock jump.
pub const POLL: SignedDuration = SignedDuration::from_secs(1);
const PAGE: usize = 32;

struct Capacity {
    per_server: usize,
    /// With this many jobs running, only a server that has none running may start one.
    busy: usize,
    total: usize,
}

const URGENT: Capacity = Capacity { per_server: 48, busy: 192, total: 512 };
const BACKGROUND: Capacity = Capacity { per_server: 4, busy: 16, total: 32 };

pub struct JobPool {
    bot: Arc<Bot>,
    shard: Shard,
    priority: Priority,
    running: HashSet<DueJob>,
    tasks: JoinSet<(DueJob, Result<(), StoreError>)>,
}

impl JobPool {
    pub fn new(bot: Arc<Bot>, shard: Shard, priority: Priority) -> Self {
        Self { bot, shard, priority, running: HashSet::new(), tasks: JoinSet::new() }
    }

    /// Starts the due jobs that there is room for. Returns when to look again.
    pub async fn start_due_jobs(&mut self, now: Timestamp) -> Result<Timestamp, StoreError> {
        let count = self.running.len() + PAGE;
        let mut next = now + POLL;
        let jobs = self.bot.hall.store().next_jobs(self.shard, self.priority, next, count).await?;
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

    /// Waits until `until`, or until a job ends. Fails if a job found the database unavailable.
    pub async fn wait(&mut self, until: Timestamp) -> Result<(), StoreError> {
        let pause = Duration::try_from(until.duration_since(now()).min(POLL)).unwrap_or_default();
        let first = tokio::select! {
        () = sleep(pause) => return Ok(()),
        Some(Ok(first)) = self.tasks.join_next() => first,
        };
        let others = std::iter::from_fn(|| self.tasks.try_join_next()?.ok());
        let mut result = Ok(());
        for (job, done) in std::iter::once(first).chain(others) {
            self.running.remove(&job);
            result = result.and(done);
        }
        result
    }

    /// Drops the pool without cancelling its jobs, since the bot waits for them as it stops.
    pub fn detach(mut self) {
        self.tasks.detach_all();
    }

    fn has_room_for(&self, job: &DueJob) -> bool {
        let capacity = if self.priority == Priority::Urgent { URGENT } else { BACKGROUND };
        let allowed = match self.running.len() {
            running if running < capacity.busy => capacity.per_server,
            running if running < capacity.total => 1,
            _ => 0,
        };
        self.running.iter().filter(|running| running.server == job.server).count() < allowed
    }
}

async fn run(bot: &Bot, job: &DueJob) -> Result<(), StoreError> {
    bot.metrics.jobs.inc();
    let Some(running) = bot.hall.run_job(job, now()).await? else { return Ok(()) };
    let delivered = match &running.item {
        OutboxItem::Message(outgoing) => {
            let delivered = deliver(bot, &running, outgoing, job.priority).await;
            if delivered == SendResult::ThreadLocked {
                bot.hall.thread_locked(job.server, outgoing.handle.channel, now()).await?;
            }
            delivered
        }
        OutboxItem::ApiCall(call) => api_calls::run(bot, job, call).await,
    };
    bot.hall.finish_job(&running, delivered, now()).await
}
