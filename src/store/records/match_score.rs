//! The score of two people who joust at one keyboard, and change sides after each game.

use serde::{Deserialize, Serialize};

use crate::rules::{BySide, Side};

/// The score of a series of jousts between the same two people, and which side each person now plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchScore {
    /// Each person's wins. Index 0 is the person who played the hero in the first joust.
    pub wins: [u32; 2],
    /// Whether the person who first played the hero now plays the dragon.
    #[serde(rename = "swapped")]
    is_swapped: bool,
}

impl MatchScore {
    /// Who plays each side, as an index into `wins`. The side called `foe` is the dragon.
    pub fn player_indices(self) -> BySide<usize> {
        if self.is_swapped { BySide { hero: 1, foe: 0 } } else { BySide { hero: 0, foe: 1 } }
    }

    pub fn with_win_for(mut self, winner: Side) -> Self {
        let player = self.player_indices()[winner];
        self.wins[player] = self.wins[player].saturating_add(1);
        self
    }

    pub fn with_sides_changed(self) -> Self {
        Self { is_swapped: !self.is_swapped, ..self }
    }
}
