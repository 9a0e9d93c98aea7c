//! Sorts things into kinds, so that the work for each kind is done once.

/// The distinct keys met so far, in order, each with a value. Keys are only compared, so they need
/// no hash, and the list should be short.
pub struct Kinds<K, V = ()>(Vec<(K, V)>);

impl<K: PartialEq, V> Kinds<K, V> {
    pub fn new() -> Self {
        Self(Vec::new())
    }

    /// Returns the index of the key's kind, and calls `make` if the kind is new.
    pub fn index_or(&mut self, key: K, make: impl FnOnce() -> V) -> usize {
        self.0.iter().position(|(known, _)| *known == key).unwrap_or_else(|| {
            self.0.push((key, make()));
            self.0.len() - 1
        })
    }

    pub fn get_or(&mut self, key: K, make: impl FnOnce() -> V) -> &V {
        let index = self.index_or(key, make);
        &self.0[index].1
    }

    pub fn key(&self, index: usize) -> &K {
        &self.0[index].0
    }

    pub fn into_values(self) -> Vec<V> {
        self.0.into_iter().map(|(_, value)| value).collect()
    }
}

impl<K: PartialEq> Kinds<K> {
    /// Returns the index of the key's kind.
    pub fn index(&mut self, key: K) -> usize {
        self.index_or(key, || ())
    }

    /// Returns one key of each kind, and for every one of the `keys` the index of its kind.
    pub fn sort(keys: impl Iterator<Item = K>) -> (Vec<K>, Vec<usize>) {
        let mut kinds = Self::new();
        let indices = keys.map(|key| kinds.index(key)).collect();
        (kinds.0.into_iter().map(|(key, ())| key).collect(), indices)
    }
}
