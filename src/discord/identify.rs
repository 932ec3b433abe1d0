//! Discord allows one identify in each bucket of shards every five seconds, across all of a bot's processes.

use std::collections::HashMap;
use std::time::Duration;

use jiff::{SignedDuration, Timestamp};
use tokio::sync::Mutex;

use super::clock::now;
use crate::store::{Shard, Store};

const GAP: SignedDuration = SignedDuration::from_millis(5_250);

pub struct Gate {
    buckets: u32,
    /// Where several processes share the shards, they book their turns in the database.
    shared: Option<Store>,
    booked: Mutex<HashMap<u32, Timestamp>>,
}

impl Gate {
    pub fn new(buckets: u32, shared: Option<Store>) -> Self {
        Self { buckets: buckets.max(1), shared, booked: Mutex::default() }
    }

    pub async fn wait_for_turn(&self, shard: Shard) {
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
            tokio::time::sleep(wait).await;
        }
    }
}

async fn book(store: Store, bucket: u32) -> Timestamp {
    loop {
        match store.book_identify(bucket, now(), GAP).await {
            Ok(turn) => return turn,
            Err(error) => tracing::warn!(%error, "could not book a turn to connect; trying again"),
        }
        tokio::time::sleep(Duration::from_secs(1)).await;
    }
}
