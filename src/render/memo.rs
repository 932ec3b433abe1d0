//! A cache that is bounded by bytes. Threads that miss the same key wait for one of them to fill it.

use std::convert::Infallible;
use std::hash::Hash;

use quick_cache::sync::Cache;
use quick_cache::{OptionsBuilder, Weighter};

/// Roughly what an entry costs beyond its contents.
const ENTRY_BYTES: usize = 160;

pub struct Memo<K, V>(Cache<K, V, Bytes<K, V>>);

#[derive(Clone)]
struct Bytes<K, V>(fn(&K, &V) -> usize);

impl<K, V> Weighter<K, V> for Bytes<K, V> {
    fn weight(&self, key: &K, value: &V) -> u64 {
        (ENTRY_BYTES + self.0(key, value)) as u64
    }
}

impl<K: Clone + Eq + Hash, V: Clone> Memo<K, V> {
    pub fn new(capacity: u64, bytes: fn(&K, &V) -> usize) -> Self {
        // One cache shard: shards divide the capacity, and with many cores an animation would not fit in one.
        let options = OptionsBuilder::new()
            .shards(1)
            .estimated_items_capacity(512)
            .weight_capacity(capacity)
            .build()
            .expect("both capacities are given");
        Self(Cache::with_options(options, Bytes(bytes), Default::default(), Default::default()))
    }

    pub fn try_get<E>(&self, key: &K, make: impl FnOnce() -> Result<V, E>) -> Result<V, E> {
        self.0.get_or_insert_with(key, make)
    }

    pub fn get(&self, key: &K, make: impl FnOnce() -> V) -> V {
        let Ok(value) = self.try_get(key, || Ok::<_, Infallible>(make()));
        value
    }

    pub fn cached(&self, key: &K) -> Option<V> {
        self.0.get(key)
    }

    /// Like [`Self::get`], for a value that takes a while to arrive. If none does, nothing is kept.
    pub async fn get_or_load(&self, key: &K, load: impl Future<Output = Option<V>>) -> Option<V> {
        self.0.get_or_insert_async(key, async { load.await.ok_or(()) }).await.ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_never_holds_more_than_its_capacity() {
        let memo = Memo::new(100_000, |_: &u32, file: &Vec<u8>| file.len());
        for key in 0..100 {
            memo.get(&key, || vec![0; 10_000]);
        }
        assert!((1..10).contains(&memo.0.len()));
    }
}
