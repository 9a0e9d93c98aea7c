//! A small cache of values that are slow to solve. Any number of threads can share it.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

/// A value's place in the cache. It is empty until some thread has finished solving the value.
type Slot<V> = Arc<OnceLock<Arc<V>>>;

/// Keeps the most recently used values. Two threads that want the same value solve it only once.
pub struct Cache<K, V> {
    contents: Mutex<Contents<K, V>>,
}

struct Contents<K, V> {
    capacity: usize,
    /// The most recently used entry comes first.
    entries: VecDeque<Entry<K, V>>,
}

struct Entry<K, V> {
    key: K,
    slot: Slot<V>,
}

impl<K: PartialEq, V> Cache<K, V> {
    pub fn new(capacity: usize) -> Self {
        Self { contents: Mutex::new(Contents { capacity, entries: VecDeque::new() }) }
    }

    pub fn set_capacity(&self, capacity: usize) {
        self.lock().capacity = capacity;
    }

    /// Returns the key's value, and calls `solve` if the value is missing. If another thread is already
    /// solving the value, this waits for that thread, without blocking the other keys.
    pub fn get_or_solve(&self, key: K, solve: impl FnOnce() -> V) -> Arc<V> {
        let slot = self.find_or_add_slot(key);
        Arc::clone(slot.get_or_init(|| Arc::new(solve())))
    }

    /// Returns the value if it is already solved. This never waits for a solver.
    pub fn get(&self, key: &K) -> Option<Arc<V>> {
        let contents = self.lock();
        let entry = contents.entries.iter().find(|entry| entry.key == *key)?;
        entry.slot.get().cloned()
    }

    /// Also marks the key as the most recently used, and drops the entries beyond the capacity.
    fn find_or_add_slot(&self, key: K) -> Slot<V> {
        let Contents { capacity, entries } = &mut *self.lock();
        let old_index = entries.iter().position(|entry| entry.key == key);
        let old_entry = old_index.and_then(|index| entries.remove(index));
        let slot = match old_entry {
            Some(entry) => entry.slot,
            None => Slot::default(),
        };
        entries.push_front(Entry { key, slot: Arc::clone(&slot) });
        entries.truncate(*capacity);
        slot
    }

    fn lock(&self) -> MutexGuard<'_, Contents<K, V>> {
        self.contents.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
