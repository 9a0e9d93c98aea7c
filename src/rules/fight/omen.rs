//! The omens of a ranked quest, each of which bends one rule from start to end.

use serde::Serialize;
use strum::{IntoStaticStr, VariantArray};

/// What a storm multiplies every edge by.
pub const STORM: u16 = 2;

/// A rule that holds for a whole quest. They are in the order that a seed picks among them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, VariantArray, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Omen {
    /// Monsters become enraged too.
    Moon,
    /// Every edge is doubled.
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
    /// The last camp gives way to the ninth monster, with the spare relic.
    March,
}
