//! When each interaction is sent.

use std::time::Duration;

use tokio::sync::{Semaphore, SemaphorePermit};
use tokio::time::{Instant, sleep_until};

pub enum Pace {
    /// Each answer lets the next interaction go.
    InFlight(Semaphore),
    /// By a timetable that a slow bot can't hold back.
    Timetable { start: Instant, gap: Duration },
}

impl Pace {
    pub fn in_flight(count: u16) -> Self {
        Self::InFlight(Semaphore::new(count.into()))
    }

    pub fn per_second(rate: u16) -> Self {
        Self::Timetable { start: Instant::now(), gap: Duration::from_secs(1) / u32::from(rate) }
    }

    /// Waits for this interaction's turn. Returns when that was due, and a permit to hold until its answer.
    pub async fn turn(&self, number: u64) -> (Instant, Option<SemaphorePermit<'_>>) {
        match self {
            Self::InFlight(permits) => {
                let permit = permits.acquire().await.ok();
                (Instant::now(), permit)
            }
            Self::Timetable { start, gap } => {
                let due = *start + gap.mul_f64(number as f64);
                sleep_until(due).await;
                (due, None)
            }
        }
    }
}
