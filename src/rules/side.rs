//! The two sides of a duel, and data that each side has.

use std::ops::{Index, IndexMut};

use serde::Serialize;

/// One of the two fighters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    /// The hero, or the champion.
    Hero,
    /// The dragon, or the current opponent.
    Foe,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Hero, Self::Foe];

    pub fn other(self) -> Self {
        match self {
            Self::Hero => Self::Foe,
            Self::Foe => Self::Hero,
        }
    }
}

/// A value for each side. It can be indexed by a [`Side`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct BySide<T> {
    pub hero: T,
    pub foe: T,
}

impl<T> BySide<T> {
    /// Calls `value_for` for the hero first. What a seed produces depends on that order.
    pub fn from_fn(mut value_for: impl FnMut(Side) -> T) -> Self {
        Self { hero: value_for(Side::Hero), foe: value_for(Side::Foe) }
    }

    pub fn map<U>(self, change: impl Fn(T) -> U) -> BySide<U> {
        BySide { hero: change(self.hero), foe: change(self.foe) }
    }
}

impl<T> Index<Side> for BySide<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        match side {
            Side::Hero => &self.hero,
            Side::Foe => &self.foe,
        }
    }
}

impl<T> IndexMut<Side> for BySide<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        match side {
            Side::Hero => &mut self.hero,
            Side::Foe => &mut self.foe,
        }
    }
}
