//! A JSON object whose keys are actions.

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use crate::coach::Advice;
use crate::rules::Action;

/// A map from actions to values. Its JSON object keeps the order of the entries.
pub struct ByAction<T> {
    entries: Vec<(Action, T)>,
}

impl<T> FromIterator<(Action, T)> for ByAction<T> {
    fn from_iter<I: IntoIterator<Item = (Action, T)>>(entries: I) -> Self {
        Self { entries: entries.into_iter().collect() }
    }
}

impl<T: Serialize> Serialize for ByAction<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(Some(self.entries.len()))?;
        for (action, value) in &self.entries {
            object.serialize_entry(action, value)?;
        }
        object.end()
    }
}

/// Returns the chance of winning after each action, from 0 to 1.
pub fn win_chances(advice: &Advice) -> ByAction<f64> {
    advice.chances.iter().map(|&(action, chance)| (action, chance.probability())).collect()
}
