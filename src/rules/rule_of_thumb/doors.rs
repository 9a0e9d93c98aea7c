//! The rule of thumb at a quest's doors: the stars of each, and which one to take.

use super::Affinity;
use super::fight::{Relic, Supplies};
use super::quest::{DOOR_STAGE_COUNT, Map, QuestProgress, Room};

pub const STARS_PER_MISSING_POTION: u8 = 2;
/// The extra stars of the camp just before the lair.
pub const LAST_CAMP_STARS: u8 = 3;
/// The stars that a door gains if its element beats the dragon's, or loses if it is beaten.
const ELEMENT_STARS: i32 = 2;
/// An element won before this stage is always replaced before the lair, so it doesn't count.
const FIRST_STAGE_WITH_ELEMENT_STARS: u8 = DOOR_STAGE_COUNT - 1;

/// A relic's stars, from 1 to 3.
pub fn relic_stars(relic: Relic) -> u8 {
    match relic {
        Relic::Lance | Relic::Mail | Relic::Chalice => 3,
        Relic::Whetstone
        | Relic::Spikes
        | Relic::Pavise
        | Relic::Crest
        | Relic::Horn
        | Relic::Salve => 2,
        Relic::Firewater | Relic::Sigil | Relic::Rosary | Relic::Prism | Relic::Alembic => 1,
    }
}

/// What a door gives, which decides most of its stars.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reward {
    Relic(Relic),
    Camp {
        missing_potions: u8,
        /// Whether the lair comes next.
        is_last: bool,
    },
}

impl Reward {
    fn in_room(room: Room, stage: u8, potions: u8) -> Self {
        match room {
            Room::Monster(_, relic) => Self::Relic(relic),
            Room::Camp => Self::Camp {
                missing_potions: Supplies::FULL.potions - potions,
                is_last: stage == DOOR_STAGE_COUNT,
            },
        }
    }

    pub fn stars(self) -> u8 {
        match self {
            Self::Relic(relic) => relic_stars(relic),
            Self::Camp { missing_potions, is_last } => {
                let potion_stars = STARS_PER_MISSING_POTION * missing_potions;
                if is_last { potion_stars + LAST_CAMP_STARS } else { potion_stars }
            }
        }
    }
}

/// The parts of a door's stars.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DoorStars {
    pub reward: Reward,
    /// How the element that the door leaves the hero with fares against the dragon's. It is `None`
    /// at the stages where that doesn't count, and for a hero with no element.
    pub against_dragon: Option<Affinity>,
}

impl DoorStars {
    /// Returns the stars of both doors, for a hero with this many `potions`. Returns `None` in the
    /// lair.
    pub fn of_doors(map: &Map, progress: QuestProgress, potions: u8) -> Option<[Self; 2]> {
        let rooms = map.rooms(progress.stage)?;
        Some(std::array::from_fn(|door| Self {
            reward: Reward::in_room(rooms[door], progress.stage, potions),
            against_dragon: affinity_against_dragon(map, progress, door),
        }))
    }

    /// What the element adds to the stars, or takes off.
    pub fn element_stars(self) -> i32 {
        match self.against_dragon {
            Some(Affinity::Strong) => ELEMENT_STARS,
            Some(Affinity::Weak) => -ELEMENT_STARS,
            Some(Affinity::Even) | None => 0,
        }
    }

    /// All the door's stars, which can be under 0.
    pub fn total(self) -> i32 {
        i32::from(self.reward.stars()) + self.element_stars()
    }
}

fn affinity_against_dragon(map: &Map, progress: QuestProgress, door: usize) -> Option<Affinity> {
    if progress.stage < FIRST_STAGE_WITH_ELEMENT_STARS {
        return None;
    }
    let element = progress.after_door(map, door).hero_stats.element?;
    Some(element.affinity_against(map.dragon_element))
}

/// The door with more stars, 0 or 1. A tie goes to the first.
pub fn best_door([first, second]: [DoorStars; 2]) -> usize {
    if second.total() > first.total() { 1 } else { 0 }
}
