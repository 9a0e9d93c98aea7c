//! Fire, water and air, and what each does to the others.

use serde::Serialize;
use strum::VariantArray;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, VariantArray)]
#[serde(rename_all = "lowercase")]
pub enum Element {
    Fire,
    Water,
    Air,
}

impl Element {
    pub fn beats(self) -> Self {
        match self {
            Self::Fire => Self::Air,
            Self::Air => Self::Water,
            Self::Water => Self::Fire,
        }
    }

    pub fn against(self, target: Self) -> Edge {
        if self.beats() == target {
            Edge::Strong
        } else if target.beats() == self {
            Edge::Weak
        } else {
            Edge::Even
        }
    }
}

/// How an attacker's element fares against its target's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Edge {
    Strong,
    Even,
    Weak,
}

impl Edge {
    pub fn apply(self, damage: u16) -> u16 {
        match self {
            Self::Strong => damage * 2,
            Self::Even => damage,
            Self::Weak => (damage / 2).max(1),
        }
    }
}
