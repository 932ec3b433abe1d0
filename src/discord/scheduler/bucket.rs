//! One of Discord's rate limits, as far as its answers have revealed it.

use std::time::Duration;

use tokio::time::Instant;

/// How many calls may be in flight together if Discord's answers name no limit.
const DEFAULT_LIMIT: u32 = 5;
/// A limit that was learned is kept for this long after its last window.
const REMEMBERED: Duration = Duration::from_secs(30);

/// The state of a rate limit, from an answer's `X-RateLimit` headers or from a 429.
#[derive(Clone, Copy, Debug)]
pub struct Allowance {
    pub limit: Option<u32>,
    pub remaining: u32,
    pub resets_after: Duration,
}

pub struct Bucket {
    limit: u32,
    /// How many calls the current window has left, and when it ends.
    window: Option<(u32, Instant)>,
    pub in_flight: u32,
}

/// A new bucket lets one call through alone, to learn the limit from its answer.
impl Default for Bucket {
    fn default() -> Self {
        Self { limit: 1, window: None, in_flight: 0 }
    }
}

impl Bucket {
    /// Whether one more call would leave `reserve` calls in the window. The reserve never takes the whole limit.
    pub fn has_room(&self, reserve: u32, now: Instant) -> bool {
        self.in_flight + reserve.min(self.limit - 1)
            < self.open_window(now).map_or(self.limit, |(remaining, _)| remaining)
    }

    pub fn resets_at(&self, now: Instant) -> Option<Instant> {
        self.open_window(now).map(|(_, ends)| ends)
    }

    /// Updates the limit from an answer. Answers can arrive out of order, so within a window the stricter figures win.
    pub fn learn(&mut self, allowance: Option<Allowance>, now: Instant) {
        self.limit = allowance.and_then(|it| it.limit).unwrap_or(self.limit.max(DEFAULT_LIMIT)).max(1);
        if let Some(Allowance { remaining, resets_after, .. }) = allowance {
            let (known, ends) = self.open_window(now).unwrap_or((u32::MAX, now));
            self.window = Some((remaining.min(known), ends.max(now + resets_after)));
        }
    }

    pub fn is_worth_keeping(&self, now: Instant) -> bool {
        self.in_flight > 0 || self.window.is_some_and(|(_, ends)| now < ends + REMEMBERED)
    }

    fn open_window(&self, now: Instant) -> Option<(u32, Instant)> {
        self.window.filter(|(_, ends)| now < *ends)
    }
}
