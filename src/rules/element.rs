//! Fire, water and air, and what each does to the others.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

/// The element of a monster, a dragon or a quest's hero.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    VariantArray,
    IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Element {
    #[default]
    Fire,
    Water,
    Air,
}

impl Element {
    /// Returns the element that this one beats.
    pub fn beats(self) -> Self {
        match self {
            Self::Fire => Self::Air,
            Self::Air => Self::Water,
            Self::Water => Self::Fire,
        }
    }

    /// Lists the elements so that each beats the next. The first comes again at the end.
    pub fn beating_order() -> [Self; 4] {
        let first = Self::Fire;
        [first, first.beats(), first.beats().beats(), first]
    }

    pub fn affinity_against(self, target: Self) -> Affinity {
        if self.beats() == target {
            Affinity::Strong
        } else if target.beats() == self {
            Affinity::Weak
        } else {
            Affinity::Even
        }
    }
}

/// How an attacker's element fares against its target's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Affinity {
    Strong,
    Even,
    Weak,
}

impl Affinity {
    pub fn apply(self, damage: u16) -> u16 {
        match self {
            Self::Strong => damage * 2,
            Self::Even => damage,
            Self::Weak => (damage / 2).max(1),
        }
    }
}
