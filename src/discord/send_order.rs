//! Keeps sends in order: an older board never overwrites a newer one, and nothing overtakes a first response.

use std::collections::HashMap;
use std::sync::atomic::{AtomicI64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::OwnedMutexGuard;

use crate::chat::address::Token;
use crate::chat::reply::{BoardId, Revision};

#[derive(Clone, PartialEq, Eq, Hash)]
enum Key {
    Board(BoardId),
    Token(String),
}

#[derive(Default)]
struct Queue {
    turn: Arc<tokio::sync::Mutex<()>>,
    newest: AtomicI64,
}

/// A queue exists only while somebody is in it.
#[derive(Default)]
pub struct SendOrder(Mutex<HashMap<Key, Arc<Queue>>>);

/// A place in a queue, left when it is dropped.
pub struct QueueSpot<'a> {
    send_order: &'a SendOrder,
    key: Key,
    queue: Arc<Queue>,
    number: i64,
    turn: Option<OwnedMutexGuard<()>>,
}

impl SendOrder {
    pub fn for_board(&self, revision: Revision) -> QueueSpot<'_> {
        self.join(Key::Board(revision.board), revision.number)
    }

    pub fn for_token(&self, token: &Token) -> QueueSpot<'_> {
        self.join(Key::Token(token.0.clone()), 0)
    }

    fn join(&self, key: Key, number: i64) -> QueueSpot<'_> {
        let queue = self.queues().entry(key.clone()).or_default().clone();
        queue.newest.fetch_max(number, Ordering::Relaxed);
        QueueSpot { send_order: self, key, queue, number, turn: None }
    }

    fn queues(&self) -> MutexGuard<'_, HashMap<Key, Arc<Queue>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl QueueSpot<'_> {
    /// From then on, nobody else in the queue sends until this place is dropped.
    pub async fn wait_for_turn(&mut self) {
        self.turn = Some(self.queue.turn.clone().lock_owned().await);
    }

    /// Whether a newer revision has been sent, or is waiting to be.
    pub fn is_superseded(&self) -> bool {
        self.number < self.queue.newest.load(Ordering::Relaxed)
    }
}

impl Drop for QueueSpot<'_> {
    fn drop(&mut self) {
        let mut queues = self.send_order.queues();
        // The map's and this one.
        if Arc::strong_count(&self.queue) == 2 {
            queues.remove(&self.key);
        }
    }
}
