//! Tells when a step was played. A step is one action of a finished game.

use crate::coach::Step;

/// A turn of a fight, or a pick outside any fight.
#[derive(Clone, Copy)]
pub enum Moment {
    /// The pick of a champion, at the start of Elemental Monsters.
    Draft,
    /// The pick of a door, at one of a quest's numbered stages.
    Doors {
        stage: u8,
    },
    Turn(u32),
}

impl Moment {
    pub fn of(step: Step) -> Self {
        // Turns count from 1. The pick of a champion or a door has turn 0.
        if step.turn > 0 {
            return Self::Turn(step.turn);
        }
        // Only a quest has stages.
        match step.stage {
            Some(stage) => Self::Doors { stage },
            None => Self::Draft,
        }
    }
}
