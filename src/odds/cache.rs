//! Keeps the few things solved that were last wanted, for any number of threads.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

type Slot<V> = Arc<OnceLock<Arc<V>>>;

/// The values last wanted, by key. Two threads that want the same one solve it once.
pub struct Cache<K, V>(Mutex<Shelf<K, V>>);

struct Shelf<K, V> {
    room: usize,
    /// The slot that was wanted last comes first.
    slots: VecDeque<(K, Slot<V>)>,
}

impl<K: PartialEq, V> Cache<K, V> {
    pub fn new(room: usize) -> Self {
        Self(Mutex::new(Shelf { room, slots: VecDeque::new() }))
    }

    pub fn set_room(&self, room: usize) {
        self.shelf().room = room;
    }

    /// Returns the value, after solving it or waiting for the thread that is solving it.
    pub fn get_or(&self, key: K, solve: impl FnOnce() -> V) -> Arc<V> {
        Arc::clone(self.slot(key).get_or_init(|| Arc::new(solve())))
    }

    /// Returns the value if it is solved already, and never waits for a solver.
    pub fn get(&self, key: &K) -> Option<Arc<V>> {
        let shelf = self.shelf();
        let (_, slot) = shelf.slots.iter().find(|(kept, _)| kept == key)?;
        slot.get().cloned()
    }

    fn slot(&self, key: K) -> Slot<V> {
        let Shelf { room, slots } = &mut *self.shelf();
        let kept =
            slots.iter().position(|(kept, _)| *kept == key).and_then(|index| slots.remove(index));
        let slot = kept.map(|(_, slot)| slot).unwrap_or_default();
        slots.push_front((key, Arc::clone(&slot)));
        slots.truncate(*room);
        slot
    }

    fn shelf(&self) -> MutexGuard<'_, Shelf<K, V>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
