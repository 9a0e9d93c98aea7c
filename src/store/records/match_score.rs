//! The score of two people who joust at one keyboard, and change sides after each game.

use serde::{Deserialize, Serialize};

use crate::rules::{BySide, Side};

/// A run of jousts between the same two people.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchScore {
    /// The wins of the person who first played the hero, and of the other.
    pub wins: [u32; 2],
    /// Whether they have the other sides now.
    #[serde(rename = "swapped")]
    is_swapped: bool,
}

impl MatchScore {
    /// Who plays each side, as an index into the wins.
    pub fn players(self) -> BySide<usize> {
        BySide { hero: self.is_swapped.into(), foe: (!self.is_swapped).into() }
    }

    pub fn won_by(mut self, winner: Side) -> Self {
        let wins = &mut self.wins[self.players()[winner]];
        *wins = wins.saturating_add(1);
        self
    }

    pub fn with_sides_changed(self) -> Self {
        Self { is_swapped: !self.is_swapped, ..self }
    }
}
