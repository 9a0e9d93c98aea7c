//! The omens of a ranked quest, each of which changes one rule for the whole quest.

use serde::Serialize;
use strum::{IntoStaticStr, VariantArray};

/// What a storm multiplies every element bonus by.
pub const STORM_FACTOR: u16 = 2;

/// A rule that holds for a whole quest. A die picks one by its index, so the order must not change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, VariantArray, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Omen {
    /// Monsters become enraged too.
    Moon,
    /// Every element bonus is doubled.
    Storm,
    /// Every foe begins with its last move.
    Ambush,
    /// Fights start with no focus.
    Fatigue,
    /// The hero sets out with no potion.
    Drought,
    /// A heal parries too.
    Sanctuary,
    /// The hero sets out with the spare relic.
    Heirloom,
    /// The last camp is replaced by the one monster that the map lacks, with the spare relic.
    March,
}
