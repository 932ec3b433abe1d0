//! The time, and pauses between tries.

use std::time::Duration;

use jiff::Timestamp;

/// To the millisecond, as times are stored.
pub fn now() -> Timestamp {
    let now = Timestamp::now();
    Timestamp::from_millisecond(now.as_millisecond()).unwrap_or(now)
}

/// Doubles from a quarter of a second. At the top, a whole day stays under Discord's 1,000 identifies.
pub fn back_off(failures: u32) -> Duration {
    let pause = (Duration::from_millis(250) * (1 << failures.min(10))).min(Duration::from_secs(90));
    // Spread out, so that many shards don't all come back in one instant.
    pause.mul_f64(1.0 + rand::random::<f64>() / 4.0)
}
