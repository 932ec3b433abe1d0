//! A bounded cache whose entries expire, for facts learned from Discord's answers.

use std::hash::Hash;
use std::time::Duration;

use quick_cache::sync::Cache;
use tokio::time::Instant;

const MAX_ENTRIES: usize = 10_000;

pub struct Expiring<K, V = ()>(Cache<K, (V, Instant)>);

impl<K: Eq + Hash, V: Clone> Default for Expiring<K, V> {
    fn default() -> Self {
        Self(Cache::new(MAX_ENTRIES))
    }
}

impl<K: Eq + Hash, V: Clone> Expiring<K, V> {
    pub fn note(&self, key: K, value: V, lasting: Duration) {
        self.0.insert(key, (value, Instant::now() + lasting));
    }

    pub fn recall(&self, key: &K) -> Option<V> {
        self.0.get(key).filter(|(_, until)| Instant::now() < *until).map(|(value, _)| value)
    }
}
