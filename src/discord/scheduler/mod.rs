//! Every call to Discord waits here for its turn under the rate limits.

mod bucket;
mod limits;
mod queue;
#[cfg(test)]
mod tests;

use std::sync::{Arc, Mutex, PoisonError};

use tokio::sync::{oneshot, watch};
use tokio::time::{Instant, timeout_at};

pub use self::bucket::Allowance;
pub use self::limits::{Feedback, Ticket, Urgency};
use self::queue::Queue;

#[derive(Clone)]
pub struct Scheduler(Arc<Inner>);

struct Inner {
    queue: Mutex<Queue<oneshot::Sender<()>>>,
    next_chance: watch::Sender<Option<Instant>>,
    is_banned: watch::Sender<bool>,
}

/// A call's place in the scheduler: queued at first, and then in flight until this is dropped.
pub struct Permit {
    scheduler: Scheduler,
    ticket: Ticket,
    number: u64,
    pub feedback: Option<Feedback>,
}

impl Scheduler {
    pub fn start() -> Self {
        let queue = Mutex::new(Queue::new(Instant::now()));
        let scheduler =
            Self(Arc::new(Inner { queue, next_chance: Default::default(), is_banned: Default::default() }));
        tokio::spawn(scheduler.clone().keep_time());
        scheduler
    }

    /// Waits until the call may be sent. Cancelling the wait gives up its place in the queue.
    pub async fn admit(&self, ticket: Ticket) -> Permit {
        let (caller, turn) = oneshot::channel();
        let number = self.change(|queue| queue.join(ticket.clone(), caller));
        let permit = Permit { scheduler: self.clone(), ticket, number, feedback: None };
        turn.await.ok();
        permit
    }

    pub fn take_share(&self, own_shards: u32, all_shards: u32) {
        self.change(|queue| queue.limits.take_share(own_shards, all_shards));
    }

    /// Watches for a ban: true from the answer that reports one until a call gets through again.
    pub fn ban(&self) -> watch::Receiver<bool> {
        self.0.is_banned.subscribe()
    }

    /// Changes the queue, and then releases every call that may now go.
    fn change<T>(&self, change: impl FnOnce(&mut Queue<oneshot::Sender<()>>) -> T) -> T {
        let mut queue = self.0.queue.lock().unwrap_or_else(PoisonError::into_inner);
        let result = change(&mut queue);
        let now = Instant::now();
        while let Some(caller) = queue.next(now) {
            caller.send(()).ok();
        }
        publish(&self.0.next_chance, queue.next_chance(now));
        publish(&self.0.is_banned, queue.limits.is_banned());
        result
    }

    async fn keep_time(self) {
        let mut next_chance = self.0.next_chance.subscribe();
        loop {
            let Some(at) = *next_chance.borrow_and_update() else {
                next_chance.changed().await.ok();
                continue;
            };
            if timeout_at(at, next_chance.changed()).await.is_err() {
                self.change(|_| ());
            }
        }
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        self.scheduler.change(|queue| {
            if !queue.leave(self.number) {
                queue.limits.arrive(&self.ticket, self.feedback, Instant::now());
            }
        });
    }
}

fn publish<T: PartialEq + Copy>(channel: &watch::Sender<T>, value: T) {
    channel.send_if_modified(|known| std::mem::replace(known, value) != value);
}
