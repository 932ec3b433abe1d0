//! Keeps sends in order: an older board never overwrites a newer one, and nothing overtakes a first response.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::{OwnedMutexGuard, watch};

use crate::chat::handle::Token;
use crate::chat::reply::{BoardId, Revision};

#[derive(Clone, PartialEq, Eq, Hash)]
enum Key {
    Board(BoardId),
    Token(Token),
}

#[derive(Default)]
struct Line {
    turn: Arc<tokio::sync::Mutex<()>>,
    newest: watch::Sender<i64>,
}

/// A line of senders for each board and each token. A line exists only while it has a sender.
#[derive(Default)]
pub struct SendOrder(Mutex<HashMap<Key, Arc<Line>>>);

/// A sender's place in a line. Dropping it leaves the line.
pub struct Spot<'a> {
    send_order: &'a SendOrder,
    key: Key,
    line: Arc<Line>,
    number: i64,
}

impl SendOrder {
    pub fn for_board(&self, revision: Revision) -> Spot<'_> {
        self.join(Key::Board(revision.board), revision.number)
    }

    pub fn for_token(&self, token: &Token) -> Spot<'_> {
        self.join(Key::Token(token.clone()), 0)
    }

    fn join(&self, key: Key, number: i64) -> Spot<'_> {
        let line = self.lines().entry(key.clone()).or_default().clone();
        line.newest.send_modify(|newest| *newest = number.max(*newest));
        Spot { send_order: self, key, line, number }
    }

    fn lines(&self) -> MutexGuard<'_, HashMap<Key, Arc<Line>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Spot<'_> {
    /// Waits for the turn to send. Nobody else in the line sends until the guard is dropped.
    pub async fn turn(&self) -> OwnedMutexGuard<()> {
        self.line.turn.clone().lock_owned().await
    }

    /// Whether a newer revision has been sent, or is waiting to be.
    pub fn is_superseded(&self) -> bool {
        self.number < *self.line.newest.borrow()
    }

    async fn superseded(&self) {
        self.line.newest.subscribe().wait_for(|newest| self.number < *newest).await.ok();
    }
}

/// Runs the work, but returns `None` as soon as a newer revision of the board joins the line.
pub async fn unless_superseded<T>(spot: Option<&Spot<'_>>, work: impl Future<Output = T>) -> Option<T> {
    let Some(spot) = spot else { return Some(work.await) };
    tokio::select! {
        biased;
        () = spot.superseded() => None,
        done = work => Some(done),
    }
}

impl Drop for Spot<'_> {
    fn drop(&mut self) {
        let mut lines = self.send_order.lines();
        // Only the map and this spot hold the line, so nobody else is in it.
        if Arc::strong_count(&self.line) == 2 {
            lines.remove(&self.key);
        }
    }
}
