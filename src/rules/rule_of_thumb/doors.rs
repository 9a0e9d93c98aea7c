//! The rule of thumb at a quest's doors: the stars of each, and which one to take.

use super::Affinity;
use super::fight::{Relic, Supplies};
use super::quest::{Map, QuestProgress, Room, STAGES};

pub const STARS_PER_MISSING_POTION: u8 = 2;
/// What the camp just before the lair has besides.
pub const LAST_CAMP_STARS: u8 = 3;
/// What an element gains if it beats the dragon's, and loses if it is beaten.
const ELEMENT_STARS: i32 = 2;
/// The first stage whose element can last until the lair.
const ELEMENT_COUNTS_FROM: u8 = STAGES - 1;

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

/// What a door gives, as far as its stars go.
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
    pub fn stars(self) -> u8 {
        match self {
            Self::Relic(relic) => relic_stars(relic),
            Self::Camp { missing_potions, is_last } => {
                let for_potions = STARS_PER_MISSING_POTION * missing_potions;
                if is_last { for_potions + LAST_CAMP_STARS } else { for_potions }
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
    /// The stars of both doors, for a hero at `place` with so many `potions`. The lair has none.
    pub fn of_doors(map: &Map, place: QuestProgress, potions: u8) -> Option<[Self; 2]> {
        let rooms = map.rooms(place.stage)?;
        Some(std::array::from_fn(|door| {
            let reward = match rooms[door] {
                Room::Monster(_, relic) => Reward::Relic(relic),
                Room::Camp => Reward::Camp {
                    missing_potions: Supplies::FULL.potions - potions,
                    is_last: place.stage == STAGES,
                },
            };
            let against_dragon = match place.after_door(map, door).loadout.element {
                Some(element) if place.stage >= ELEMENT_COUNTS_FROM => {
                    Some(element.against(map.dragon))
                }
                _ => None,
            };
            Self { reward, against_dragon }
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

/// The door with more stars, 0 or 1. A tie goes to the first.
pub fn best_door([first, second]: [DoorStars; 2]) -> usize {
    if second.total() > first.total() { 1 } else { 0 }
}
