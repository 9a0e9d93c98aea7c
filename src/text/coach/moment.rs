//! When a step was played. A step is one action of a finished game.

use crate::coach::Step;

/// When a step was played.
#[derive(Clone, Copy)]
pub enum Moment {
    /// The pick of a champion.
    Draft,
    /// The pick of a door.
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
        match step.stage {
            Some(stage) => Self::Doors { stage },
            None => Self::Draft,
        }
    }
}
