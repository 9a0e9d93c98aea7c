//! Keeps the few things solved that were last wanted, for any number of threads.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

type Slot<V> = Arc<OnceLock<Arc<V>>>;

pub struct Cache<K, V>(Mutex<Shelf<K, V>>);

struct Shelf<K, V> {
    room: usize,
    /// The last wanted comes first.
    slots: VecDeque<(K, Slot<V>)>,
}

impl<K: PartialEq, V> Cache<K, V> {
    pub fn new(room: usize) -> Self {
        Self(Mutex::new(Shelf { room, slots: VecDeque::new() }))
    }

    pub fn set_room(&self, room: usize) {
        self.shelf().room = room;
    }

    /// Solves, or waits for the thread that already is.
    pub fn get_or(&self, key: K, solve: impl FnOnce() -> V) -> Arc<V> {
        Arc::clone(self.slot(key).get_or_init(|| Arc::new(solve())))
    }

    /// Never waits for a solver.
    pub fn get(&self, key: &K) -> Option<Arc<V>> {
        self.shelf().slots.iter().find(|it| it.0 == *key)?.1.get().cloned()
    }

    fn slot(&self, key: K) -> Slot<V> {
        let Shelf { room, slots } = &mut *self.shelf();
        let kept = slots.iter().position(|it| it.0 == key).and_then(|index| slots.remove(index));
        let slot = kept.map(|it| it.1).unwrap_or_default();
        slots.push_front((key, Arc::clone(&slot)));
        slots.truncate(*room);
        slot
    }

    fn shelf(&self) -> MutexGuard<'_, Shelf<K, V>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
