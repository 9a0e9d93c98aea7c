//! Identifies a room on a quest's map. Each stage has two doors, with a room behind each. The last
//! stage has only the dragon's lair.

use crate::rules::fight::Encounter;
use crate::rules::quest::{LAIR_STAGE, Quest, QuestProgress};

/// The map draws a stage's first room above a horizontal road, and the second room below the road.
pub const UPPER_DOOR: usize = 0;
pub const LOWER_DOOR: usize = 1;

/// The stage and the door of a room. Stages count from 1, and doors from 0.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct RoomPosition {
    pub stage: u8,
    pub door: usize,
}

impl RoomPosition {
    pub const LAIR: Self = Self { stage: LAIR_STAGE, door: 0 };

    /// Returns the room behind `door`. At the last stage, any door gives the lair.
    pub fn new(stage: u8, door: usize) -> Self {
        if stage == LAIR_STAGE { Self::LAIR } else { Self { stage, door } }
    }

    /// Returns the hero's progress on reaching this room, assuming that nothing is gained on the way.
    pub fn progress_on_arrival(self, quest: &Quest) -> QuestProgress {
        QuestProgress { stage: self.stage, ..quest.progress }
    }

    pub fn is_at_current_stage(self, quest: &Quest) -> bool {
        self.stage == quest.progress.stage
    }

    /// Returns the fight that the hero would have in this room, or `None` for a camp, which has no foe.
    pub fn encounter(self, quest: &Quest) -> Option<Encounter> {
        self.progress_on_arrival(quest).encounter(&quest.map, self.door)
    }
}
