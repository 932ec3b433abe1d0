//! Discord's two limits on identifies, over all of a bot's processes: one every five seconds in each bucket of
//! shards, and a number a day, past which it resets the token.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use jiff::{SignedDuration, Timestamp};
use tokio::sync::Mutex;
use tokio::time::{Instant, sleep, sleep_until, timeout};

use super::api::Api;
use super::clock::now;
use super::registration::StartLimit;
use crate::store::{Shard, Store};

const GAP: SignedDuration = SignedDuration::from_millis(5_250);
/// How long Discord's count of remaining identifies is trusted. Other processes use them up too.
const COUNT_LASTS: Duration = Duration::from_secs(5);

pub struct Gate {
    api: Arc<Api>,
    buckets: u32,
    /// The database in which turns are booked, if several processes share the shards.
    shared: Option<Store>,
    booked: Mutex<HashMap<u32, Timestamp>>,
    budget: Mutex<Budget>,
}

struct Budget {
    remaining: u32,
    resets: Instant,
    counted: Instant,
}

impl Budget {
    fn of(limit: &StartLimit) -> Self {
        let now = Instant::now();
        Self {
            remaining: limit.remaining,
            resets: now + Duration::from_millis(limit.reset_after),
            counted: now,
        }
    }

    /// Fetches the remaining identifies. Discord's count may lag behind ours, so within one day the lower is kept.
    async fn refresh(&mut self, api: &Api) {
        if let Ok(Ok(gateway)) = timeout(COUNT_LASTS, api.gateway()).await {
            let own = if Instant::now() < self.resets { self.remaining } else { u32::MAX };
            *self = Self::of(&gateway.session_start_limit);
            self.remaining = self.remaining.min(own);
        }
    }
}

impl Gate {
    pub fn new(api: Arc<Api>, limit: &StartLimit, shared: Option<Store>) -> Self {
        let buckets = limit.max_concurrency.max(1);
        let budget = Mutex::new(Budget::of(limit));
        Self { api, buckets, shared, booked: Mutex::default(), budget }
    }

    pub async fn wait_for_turn(&self, shard: Shard) {
        self.spend_one().await;
        let bucket = shard.id % self.buckets;
        let turn = match self.shared.clone() {
            // On a task of its own, so that a dropped connection can't cancel the transaction.
            Some(store) => tokio::spawn(book(store, bucket)).await.unwrap_or_else(|_| now() + GAP),
            None => *self
                .booked
                .lock()
                .await
                .entry(bucket)
                .and_modify(|last| *last = now().max(*last + GAP))
                .or_insert_with(now),
        };
        if let Ok(wait) = Duration::try_from(turn.duration_since(now())) {
            sleep(wait).await;
        }
    }

    async fn spend_one(&self) {
        let mut budget = self.budget.lock().await;
        if budget.counted.elapsed() > COUNT_LASTS {
            budget.refresh(&self.api).await;
        }
        while budget.remaining == 0 {
            let until = budget.resets.max(Instant::now() + Duration::from_secs(1));
            tracing::warn!(
                seconds = (until - Instant::now()).as_secs(),
                "today's connections are used up, and one more would reset the token; waiting"
            );
            sleep_until(until).await;
            budget.refresh(&self.api).await;
        }
        budget.remaining -= 1;
    }
}

async fn book(store: Store, bucket: u32) -> Timestamp {
    loop {
        match store.book_identify(bucket, now(), GAP).await {
            Ok(turn) => return turn,
            Err(error) => tracing::warn!(%error, "could not book a turn to connect; trying again"),
        }
        sleep(Duration::from_secs(1)).await;
    }
}
