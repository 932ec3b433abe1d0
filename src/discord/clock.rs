//! The time, and pauses between tries.

use std::time::Duration;

use jiff::{SignedDuration, Timestamp};
use tokio::time::Instant;

const JUMP: SignedDuration = SignedDuration::from_secs(2);
/// A process that has not run for this long was frozen, and heard nobody meanwhile.
const FROZEN: Duration = Duration::from_secs(15);

/// The clock on the wall, beside one that nobody can set.
#[derive(Clone, Copy)]
pub struct Reading {
    pub wall: Timestamp,
    steady: Instant,
}

impl Reading {
    pub fn now() -> Self {
        Self { wall: now(), steady: Instant::now() }
    }

    /// Whether the clock was set since then, or the machine slept.
    pub fn is_jump_from(self, before: Self) -> bool {
        let passed = self.steady - before.steady;
        passed > FROZEN || self.wall.duration_since(before.wall + passed).abs() > JUMP
    }
}

/// To the millisecond, as times are stored.
pub fn now() -> Timestamp {
    let now = Timestamp::now();
    Timestamp::from_millisecond(now.as_millisecond()).unwrap_or(now)
}

/// Doubles from a quarter of a second. At the top, a whole day of failures stays under Discord's 1,000 identifies.
pub fn back_off(failures: u32) -> Duration {
    let pause = (Duration::from_millis(250) * (1 << failures.min(10))).min(Duration::from_secs(90));
    // Spread out, so that many shards don't all come back in one instant.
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
