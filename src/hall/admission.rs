//! Bounds on waiting requests, so that memory is bounded and a flooded server can't make a quiet one late.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::sync::{OwnedSemaphorePermit, Semaphore, SemaphorePermit};
use tokio::time::{Instant, timeout_at};

use super::error::Result;
use crate::rules::ids::ServerId;
use crate::store::StoreError;

pub const MAX_WAITING: usize = 2_048;
/// High enough for the largest lobby to fill in one instant.
pub const MAX_WAITING_IN_A_SERVER: usize = 512;
/// The time that a heavy request must have left when its turn comes.
const HEAVY_WORK: Duration = Duration::from_secs(1);

pub struct Admission {
    /// How many of one server's requests may queue for the database together.
    concurrency: usize,
    lines: Mutex<Lines>,
    heavy_turn: Semaphore,
}

#[derive(Default)]
struct Lines {
    total: usize,
    by_server: HashMap<ServerId, (usize, Arc<Semaphore>)>,
}

/// A request's place among those waiting. Dropping it frees the place.
pub struct Pass<'a> {
    admission: &'a Admission,
    server: ServerId,
    permit: Option<OwnedSemaphorePermit>,
}

impl Admission {
    pub fn new(concurrency: usize) -> Self {
        Self { concurrency, lines: Mutex::default(), heavy_turn: Semaphore::new(1) }
    }

    /// Waits until no other heavy request runs, holding no connection and none of the server's places meanwhile.
    pub async fn take_heavy_turn(&self, deadline: Instant) -> Result<SemaphorePermit<'_>, StoreError> {
        let turn = timeout_at(deadline - HEAVY_WORK, self.heavy_turn.acquire()).await;
        turn.ok().and_then(Result::ok).ok_or_else(busy)
    }

    pub async fn enter(&self, server: ServerId, deadline: Instant) -> Result<Pass<'_>, StoreError> {
        let gate = self.take_place(server).ok_or_else(busy)?;
        let mut pass = Pass { admission: self, server, permit: None };
        pass.permit = Some(
            timeout_at(deadline, gate.acquire_owned()).await.ok().and_then(Result::ok).ok_or_else(busy)?,
        );
        Ok(pass)
    }

    fn take_place(&self, server: ServerId) -> Option<Arc<Semaphore>> {
        let mut lines = self.lines();
        let in_server = lines.by_server.get(&server).map_or(0, |(count, _)| *count);
        // The last half of the places is kept for servers that ask for little.
        let most = if lines.total < MAX_WAITING / 2 { MAX_WAITING_IN_A_SERVER } else { self.concurrency };
        if lines.total >= MAX_WAITING || in_server >= most {
            return None;
        }
        lines.total += 1;
        let (count, gate) =
            lines.by_server.entry(server).or_insert_with(|| (0, Arc::new(Semaphore::new(self.concurrency))));
        *count += 1;
        Some(gate.clone())
    }

    fn lines(&self) -> MutexGuard<'_, Lines> {
        self.lines.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn busy() -> StoreError {
    StoreError::Unavailable("too many requests are waiting".into())
}

impl Drop for Pass<'_> {
    fn drop(&mut self) {
        let mut lines = self.admission.lines();
        lines.total -= 1;
        match lines.by_server.get_mut(&self.server) {
            Some((count, _)) if *count > 1 => *count -= 1,
            _ => drop(lines.by_server.remove(&self.server)),
        }
    }
}
