//! The current time, detection of clock jumps, and back-off between retries.

use std::sync::atomic::{AtomicI64, Ordering};
use std::time::Duration;

use jiff::{SignedDuration, Timestamp};
use tokio::time::Instant;

const JUMP: SignedDuration = SignedDuration::from_secs(2);
/// A longer gap between two readings means that the process was frozen, and received no events.
const FROZEN: Duration = Duration::from_secs(15);

/// How many days the bot's clock is ahead of the machine's. Only the playground sets it.
static DAYS_AHEAD: AtomicI64 = AtomicI64::new(0);

/// The wall clock and the monotonic clock, read together.
#[derive(Clone, Copy)]
pub struct Reading {
    pub wall: Timestamp,
    steady: Instant,
}

impl Reading {
    pub fn now() -> Self {
        Self { wall: now(), steady: Instant::now() }
    }

    /// Whether the wall clock was set, or the machine slept, since `before`.
    pub fn is_jump_from(self, before: Self) -> bool {
        let passed = self.steady - before.steady;
        passed > FROZEN || self.wall.duration_since(before.wall + passed).abs() > JUMP
    }
}

/// The current time to the millisecond, which is how times are stored.
pub fn now() -> Timestamp {
    let now = Timestamp::now() + SignedDuration::from_hours(24 * DAYS_AHEAD.load(Ordering::Relaxed));
    Timestamp::from_millisecond(now.as_millisecond()).unwrap_or(now)
}

pub fn set_days_ahead(days: i64) {
    DAYS_AHEAD.store(days, Ordering::Relaxed);
}

/// The pause before a retry, doubling from a quarter of a second. Its cap keeps a whole day of failures under
/// Discord's 1,000 identifies.
pub fn back_off(failures: u32) -> Duration {
    let pause = (Duration::from_millis(250) * (1 << failures.min(10))).min(Duration::from_secs(90));
    // Jitter, so that many shards don't all reconnect at once.
    pause.mul_f64(1.0 + rand::random::<f64>() / 4.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_jump_is_told_from_time_that_passed() {
        let before = Reading::now();
        let is_jump = |on_the_wall, passed| {
            let wall = before.wall + SignedDuration::from_secs(on_the_wall);
            Reading { wall, steady: before.steady + Duration::from_secs(passed) }.is_jump_from(before)
        };
        assert!(!is_jump(1, 1) && !is_jump(10, 9));
        assert!(is_jump(21, 1) && is_jump(-3_599, 1) && is_jump(60, 60));
    }
}
