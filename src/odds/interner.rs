//! Gives equal keys the same index, so that the work for each distinct key is done once.

/// A list of distinct keys in order of insertion, each with a value. A lookup scans the list, so
/// keys needn't be hashable, but there should be few of them.
pub struct Interner<K, V = ()> {
    keys: Vec<K>,
    /// The value of each key, at the same index.
    values: Vec<V>,
}

impl<K: PartialEq, V> Interner<K, V> {
    pub fn new() -> Self {
        Self { keys: Vec::new(), values: Vec::new() }
    }

    /// Returns the key's index. A new key is first added, with a value from `make_value`.
    pub fn intern_with(&mut self, key: K, make_value: impl FnOnce() -> V) -> usize {
        if let Some(index) = self.keys.iter().position(|known| *known == key) {
            return index;
        }
        self.keys.push(key);
        self.values.push(make_value());
        self.keys.len() - 1
    }

    /// Returns the key's value. A new key is first added, with a value from `make_value`.
    pub fn get_or_insert_with(&mut self, key: K, make_value: impl FnOnce() -> V) -> &V {
        let index = self.intern_with(key, make_value);
        &self.values[index]
    }

    pub fn key(&self, index: usize) -> &K {
        &self.keys[index]
    }

    pub fn into_keys(self) -> Vec<K> {
        self.keys
    }

    pub fn into_values(self) -> Vec<V> {
        self.values
    }
}

impl<K: PartialEq> Interner<K> {
    /// Returns the key's index. A new key is first added.
    pub fn intern(&mut self, key: K) -> usize {
        self.intern_with(key, || ())
    }
}
