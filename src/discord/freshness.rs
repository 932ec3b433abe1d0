//! Tells how old an interaction is by Discord's clock, since the machine's own may be wrong.

use std::time::Duration;

use jiff::{SignedDuration, Timestamp};
use tokio::time::Instant;

/// The oldest interaction worth answering. Discord allows 3 s for a first response, and sending takes a moment.
const MAX_AGE: SignedDuration = SignedDuration::from_millis(2_500);
/// How long a reading of Discord's clock is used to judge live events. It expires because clocks drift apart.
const TRUSTED_FOR: Duration = Duration::from_secs(300);

/// A timestamp from Discord, and when it arrived. Discord's clock was at least that far on at the arrival.
#[derive(Clone, Copy)]
pub struct RemoteTime {
    told: Timestamp,
    arrived: Instant,
}

impl RemoteTime {
    pub fn seen_now(told: Timestamp) -> Self {
        Self { told, arrived: Instant::now() }
    }

    /// How much longer `later` took to arrive than this did.
    fn delay_of(self, later: Self) -> SignedDuration {
        (self.told + (later.arrived - self.arrived)).duration_since(later.told)
    }
}

#[derive(Default)]
pub struct Freshness {
    /// The recent interaction that arrived quickest.
    quickest: Option<RemoteTime>,
}

impl Freshness {
    /// Whether a live interaction can still be answered. It can be too old if the connection stalled.
    pub fn accept_live(&mut self, interaction: RemoteTime) -> bool {
        let trusted = self.quickest.filter(|quickest| interaction.arrived - quickest.arrived < TRUSTED_FOR);
        let delay = trusted.map(|quickest| quickest.delay_of(interaction));
        if delay.is_none_or(|delay| !delay.is_positive()) {
            self.quickest = Some(interaction);
        }
        delay.is_none_or(|delay| delay < MAX_AGE)
    }

    /// Whether an interaction that a resume replayed can still be answered. Its age is measured against
    /// `fallback` until a live one has been seen.
    pub fn accept_replayed(&self, interaction: RemoteTime, fallback: Option<RemoteTime>) -> bool {
        self.quickest.or(fallback).is_none_or(|known| known.delay_of(interaction) < MAX_AGE)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// An interaction that was made at second `made` of Discord's clock, and arrived at second `arrived` of ours.
    fn interaction(start: Instant, made: i64, arrived: u64) -> RemoteTime {
        RemoteTime {
            told: Timestamp::from_second(made).unwrap(),
            arrived: start + Duration::from_secs(arrived),
        }
    }

    #[test]
    fn only_what_is_too_old_to_answer_is_dropped() {
        let start = Instant::now();
        let mut freshness = Freshness::default();
        assert!(!freshness.accept_replayed(interaction(start, 1, 13), Some(interaction(start, 0, 0))));
        assert!(freshness.accept_live(interaction(start, 100, 0)));
        assert!(!freshness.accept_replayed(interaction(start, 108, 20), None));
        assert!(freshness.accept_replayed(interaction(start, 119, 20), None));
        assert!(!freshness.accept_live(interaction(start, 120, 32)));
        assert!(freshness.accept_live(interaction(start, 132, 32)));
    }

    #[test]
    fn clocks_that_drift_apart_lock_nobody_out() {
        let start = Instant::now();
        let mut freshness = Freshness::default();
        assert!(freshness.accept_live(interaction(start, 0, 0)));
        assert!(freshness.accept_live(interaction(start, 86_400, 86_409)));
        assert!(freshness.accept_live(interaction(start, 86_401, 86_410)));
    }
}
