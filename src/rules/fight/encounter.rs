//! Who fights whom, as data.

use super::{BySide, Class, Health};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Encounter {
    pub foe: Foe,
    pub kit: Kit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Foe {
    pub hp: u16,
    /// Made in order, one a turn, and then over again.
    pub moves: &'static [Move],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    Strike,
    Smash,
}

/// What the hero brings to a fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Kit {
    pub class: Class,
    pub hp: u16,
}

impl Encounter {
    pub fn full_health(self) -> BySide<Health> {
        BySide { hero: self.kit.hp, foe: self.foe.hp }.map(Health::full)
    }
}
