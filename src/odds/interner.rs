//! Gives equal keys the same index, so that the work for each distinct key is done once.

/// A list of distinct keys in order of insertion, each with a value. Keys need no hash, because a
/// lookup goes through the whole list. So an interner only suits a small number of keys.
pub struct Interner<K, V = ()> {
    keys: Vec<K>,
    /// The value of each key, at the same index.
    values: Vec<V>,
}

impl<K: PartialEq, V> Interner<K, V> {
    pub fn new() -> Self {
        Self { keys: Vec::new(), values: Vec::new() }
    }

    /// Returns the key's index. If the key is new, `make_value` gives its value.
    pub fn intern_with(&mut self, key: K, make_value: impl FnOnce() -> V) -> usize {
        if let Some(index) = self.keys.iter().position(|known| *known == key) {
            return index;
        }
        self.keys.push(key);
        self.values.push(make_value());
        self.keys.len() - 1
    }

    /// Returns the key's value. If the key is new, `make_value` makes the value.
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
    /// Returns the key's index.
    pub fn intern(&mut self, key: K) -> usize {
        self.intern_with(key, || ())
    }
}
