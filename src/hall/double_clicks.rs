//! Detects double clicks. The second click can land on another button of the redrawn message, so it may spend nothing.

use quick_cache::sync::Cache;

use crate::chat::request::Request;
use crate::rules::ids::{InteractionId, MessageId, UserId};

const DOUBLE_CLICK_MS: i64 = 600;
/// Far more clicks than can arrive within `DOUBLE_CLICK_MS`.
const REMEMBERED: usize = 4_096;

/// Each member's latest click on each message. Every process on a shard hears them all.
pub struct Clicks(Cache<(UserId, MessageId), InteractionId>);

impl Default for Clicks {
    fn default() -> Self {
        Self(Cache::new(REMEMBERED))
    }
}

impl Clicks {
    /// Records a click, and returns whether it came too soon after the previous one, by Discord's own clock.
    pub fn is_double(&self, request: &Request) -> bool {
        let Some(key) = request.source.map(|message| (request.caller.id, message)) else { return false };
        let before = self.0.get(&key).filter(|before| *before != request.id);
        self.0.insert(key, request.id);
        before.is_some_and(|before| (request.id.millisecond() - before.millisecond()).abs() < DOUBLE_CLICK_MS)
    }
}
