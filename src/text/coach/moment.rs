//! The point of a game at which a step of its review was played.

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
        match (step.turn, step.stage) {
            (0, None) => Self::Draft,
            (0, Some(stage)) => Self::Doors { stage },
            (turn, _) => Self::Turn(turn),
        }
    }
}
