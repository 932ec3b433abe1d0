//! Collections that forget their oldest entries, so that memory stays flat under any load.

use std::collections::{BTreeMap, HashMap, VecDeque};
use std::hash::Hash;

/// A map that keeps the most recently written entries, up to a total weight.
pub struct Recent<K, V> {
    entries: HashMap<K, Entry<V>>,
    by_age: BTreeMap<u64, K>,
    writes: u64,
    weight: usize,
    budget: usize,
}

struct Entry<V> {
    value: V,
    written: u64,
    weight: usize,
}

impl<K: Hash + Eq + Clone, V> Recent<K, V> {
    pub fn new(budget: usize) -> Self {
        Self { entries: HashMap::new(), by_age: BTreeMap::new(), writes: 0, weight: 0, budget }
    }

    /// Inserts an entry of weight 1. Returns the values that were evicted to make room.
    pub fn insert(&mut self, key: K, value: V) -> Vec<V> {
        self.insert_weighing(key, value, 1)
    }

    pub fn insert_weighing(&mut self, key: K, value: V, weight: usize) -> Vec<V> {
        self.remove(&key);
        self.writes += 1;
        self.weight += weight;
        self.by_age.insert(self.writes, key.clone());
        self.entries.insert(key, Entry { value, written: self.writes, weight });

        let mut forgotten = Vec::new();
        while self.weight > self.budget
            && let Some((_, oldest)) = self.by_age.pop_first()
        {
            forgotten.extend(self.remove(&oldest));
        }
        forgotten
    }

    pub fn get(&self, key: &K) -> Option<&V> {
        self.entries.get(key).map(|entry| &entry.value)
    }

    pub fn get_mut(&mut self, key: &K) -> Option<&mut V> {
        self.entries.get_mut(key).map(|entry| &mut entry.value)
    }

    pub fn remove(&mut self, key: &K) -> Option<V> {
        let entry = self.entries.remove(key)?;
        self.by_age.remove(&entry.written);
        self.weight -= entry.weight;
        Some(entry.value)
    }

    pub fn values(&self) -> impl Iterator<Item = &V> {
        self.entries.values().map(|entry| &entry.value)
    }
}

/// The last few thousand things that happened, oldest first.
pub struct Log<T>(VecDeque<T>);

impl<T> Log<T> {
    const LENGTH: usize = 5_000;

    pub fn push(&mut self, entry: T) {
        if self.0.len() == Self::LENGTH {
            self.0.pop_front();
        }
        self.0.push_back(entry);
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = &T> {
        self.0.iter()
    }

    pub fn take(&mut self) -> Vec<T> {
        self.0.drain(..).collect()
    }
}

impl<T> Default for Log<T> {
    fn default() -> Self {
        Self(VecDeque::new())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_entry_written_longest_ago_is_forgotten_first() {
        let mut recent = Recent::new(10);
        recent.insert_weighing(1, "first", 4);
        recent.insert_weighing(2, "second", 4);
        recent.insert_weighing(1, "first, edited", 4);

        assert_eq!(recent.insert_weighing(3, "third", 4), ["second"]);
        assert_eq!(recent.get(&1), Some(&"first, edited"));
    }

    #[test]
    fn a_log_keeps_its_tail() {
        let mut log = Log::default();
        (0..Log::<usize>::LENGTH + 2).for_each(|entry| log.push(entry));

        assert_eq!(log.iter().len(), Log::<usize>::LENGTH);
        assert_eq!(log.iter().next(), Some(&2));
    }
}
