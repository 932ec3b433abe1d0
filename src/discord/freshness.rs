//! Tells how old an interaction is by Discord's clock, since the machine's own may be wrong.

use std::time::Duration;

use jiff::{SignedDuration, Timestamp};
use tokio::time::Instant;

/// Discord takes a first response for 3 s, and sending one takes a moment.
const MAX_AGE: SignedDuration = SignedDuration::from_millis(2_500);
/// The two clocks drift apart, so an older reading must not decide about a live event.
const TRUSTED_FOR: Duration = Duration::from_secs(300);

/// A time that Discord has told. Its clock was at least that far on when the message arrived.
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
    /// For an interaction that has just been sent. It can still be old, if the connection stalled.
    pub fn accept_live(&mut self, interaction: RemoteTime) -> bool {
        let trusted = self.quickest.filter(|quickest| interaction.arrived - quickest.arrived < TRUSTED_FOR);
        let delay = trusted.map(|quickest| quickest.delay_of(interaction));
        if delay.is_none_or(|delay| !delay.is_positive()) {
            self.quickest = Some(interaction);
        }
        delay.is_none_or(|delay| delay < MAX_AGE)
    }

    /// For one that a resume has replayed. `fallback` stands in until a live one has been seen.
    pub fn accept_replayed(&self, interaction: RemoteTime, fallback: Option<RemoteTime>) -> bool {
        self.quickest.or(fallback).is_none_or(|known| known.delay_of(interaction) < MAX_AGE)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Made at a second of Discord's clock, which has nothing to do with ours.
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
