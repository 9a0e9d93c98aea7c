//! The relics of the Quest, and the set that a hero carries.

use serde::{Serialize, Serializer};
use strum::VariantArray;

/// The least total, element bonus included, at which the lance adds to an attack.
pub const LANCE_MIN_TOTAL: u16 = 13;

/// What a monster leaves to the hero who beats it. A die picks one by its index, so the order must
/// not change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, VariantArray)]
#[serde(rename_all = "lowercase")]
pub enum Relic {
    Whetstone,
    Lance,
    Spikes,
    Pavise,
    Mail,
    Crest,
    Firewater,
    Chalice,
    Sigil,
    Rosary,
    Horn,
    Prism,
    Salve,
    Alembic,
}

impl Relic {
    /// The one number in the relic's rule: what it adds, takes off, multiplies or divides by.
    pub fn amount(self) -> u16 {
        match self {
            Self::Rosary | Self::Alembic => 1,
            Self::Mail => 2,
            Self::Pavise | Self::Crest | Self::Chalice => 3,
            Self::Whetstone | Self::Spikes | Self::Sigil | Self::Prism => 4,
            Self::Horn => 6,
            Self::Firewater => 7,
            Self::Lance => 10,
            Self::Salve => 15,
        }
    }

    /// The bit that stands for this relic in [`Relics`].
    fn bit(self) -> u16 {
        1 << (self as u16)
    }
}

/// A set of relics.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Relics {
    bits: u16,
}

const _: () = assert!(Relic::VARIANTS.len() <= u16::BITS as usize, "each relic needs a bit");

impl Relics {
    pub const NONE: Self = Self { bits: 0 };

    pub fn with(self, relic: Relic) -> Self {
        Self { bits: self.bits | relic.bit() }
    }

    pub fn without(self, relic: Relic) -> Self {
        Self { bits: self.bits & !relic.bit() }
    }

    pub fn has(self, relic: Relic) -> bool {
        self.bits & relic.bit() != 0
    }

    /// The relic's amount if it is carried, and otherwise 0.
    pub fn amount_if_carried(self, relic: Relic) -> u16 {
        if self.has(relic) { relic.amount() } else { 0 }
    }

    pub fn iter(self) -> impl Iterator<Item = Relic> {
        Relic::VARIANTS.iter().copied().filter(move |&relic| self.has(relic))
    }
}

impl Serialize for Relics {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}
