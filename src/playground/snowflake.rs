//! Discord's ids, which hold the time at which they were made.

use std::sync::atomic::{AtomicU64, Ordering};

use jiff::Timestamp;
use serde_json::Value;

/// The first millisecond of 2015, from which Discord counts.
const EPOCH: i64 = 1_420_070_400_000;
const TIME_SHIFT: u32 = 22;

/// An id of the present time, greater than every id before it.
pub fn next() -> u64 {
    static LAST: AtomicU64 = AtomicU64::new(0);
    let now = (Timestamp::now().as_millisecond() - EPOCH).unsigned_abs() << TIME_SHIFT;
    LAST.fetch_max(now, Ordering::Relaxed);
    LAST.fetch_add(1, Ordering::Relaxed)
}

pub fn time_of(id: u64) -> Timestamp {
    Timestamp::from_millisecond(EPOCH + (id >> TIME_SHIFT).cast_signed()).unwrap_or_default()
}

/// The time of an id, as Discord writes times.
pub fn stamp(id: u64) -> String {
    time_of(id).to_string()
}

pub fn shard_of(server: u64, shards: u32) -> u64 {
    (server >> TIME_SHIFT) % u64::from(shards)
}

/// Reads an id from a string or a number, since Discord accepts both.
pub fn read(value: &Value) -> Option<u64> {
    value.as_u64().or_else(|| value.as_str()?.parse().ok())
}
