//! The map of a quest: two doors at each stage, and the dragon at its end.

use serde::Serialize;
use serde::ser::{SerializeMap, Serializer};
use strum::VariantArray;

use super::fight::{Omen, Relic, Species};
use super::{Dice, Element, Rank};

/// The number of stages that have doors.
pub const DOOR_STAGE_COUNT: u8 = 5;
/// The number of the last stage, which has the dragon and no doors.
pub const LAIR_STAGE: u8 = DOOR_STAGE_COUNT + 1;
/// The stages whose second door is a camp.
const CAMP_STAGES: [usize; 2] = [3, 5];

/// All that a quest shows from its start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Map {
    #[serde(rename = "dragon")]
    pub dragon_element: Element,
    pub stages: [[Room; 2]; DOOR_STAGE_COUNT as usize],
    #[serde(flatten)]
    pub map_omen: Option<MapOmen>,
}

/// The omen of a ranked map, and the relic that is drawn with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct MapOmen {
    pub omen: Omen,
    /// A relic that was not drawn for any door. Only the heirloom and the march use it.
    #[serde(rename = "spare")]
    pub spare_relic: Relic,
}

/// What is behind a door.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Room {
    Monster(Species, Relic),
    Camp,
}

impl Map {
    /// Rolls a map with no omen.
    pub fn roll(dice: &mut impl Dice) -> Self {
        Deck::full().draw_map(dice)
    }

    /// Rolls the same map as [`roll`](Self::roll), and then the omen if the rank has one.
    pub fn roll_ranked(rank: Rank, dice: &mut impl Dice) -> Self {
        let mut deck = Deck::full();
        let mut map = deck.draw_map(dice);
        if !rank.has_an_omen() {
            return map;
        }

        dice.reserve_stages(LAIR_STAGE);
        let omen = Omen::VARIANTS[dice.pick_index(Omen::VARIANTS.len())];
        let spare_relic = remove_random(&mut deck.relics, dice);
        if omen == Omen::March {
            // The doors have used every monster but one.
            let [.., last_stage] = &mut map.stages;
            let [_, last_camp] = last_stage;
            *last_camp = Room::Monster(deck.monsters[0], spare_relic);
        }
        map.map_omen = Some(MapOmen { omen, spare_relic });
        map
    }

    pub fn omen(&self) -> Option<Omen> {
        self.map_omen.map(|map_omen| map_omen.omen)
    }

    /// The relic that the hero sets out with, if any.
    pub fn heirloom(&self) -> Option<Relic> {
        match self.map_omen {
            Some(MapOmen { omen: Omen::Heirloom, spare_relic }) => Some(spare_relic),
            _ => None,
        }
    }

    /// Returns `None` for the lair, which has no door.
    pub fn rooms(&self, stage: u8) -> Option<[Room; 2]> {
        self.stages.get(usize::from(stage) - 1).copied()
    }

    pub fn room(&self, stage: u8, door: usize) -> Option<Room> {
        self.rooms(stage).map(|rooms| rooms[door])
    }
}

/// The monsters and the relics that have not been put on the map yet.
struct Deck {
    monsters: Vec<Species>,
    relics: Vec<Relic>,
}

impl Deck {
    fn full() -> Self {
        Self { monsters: Species::VARIANTS.to_vec(), relics: Relic::VARIANTS.to_vec() }
    }

    fn draw_map(&mut self, dice: &mut impl Dice) -> Map {
        let dragon_element = Element::VARIANTS[dice.pick_index(Element::VARIANTS.len())];
        let stages = std::array::from_fn(|index| self.draw_rooms(index + 1, dice));
        Map { dragon_element, stages, map_omen: None }
    }

    fn draw_rooms(&mut self, stage: usize, dice: &mut impl Dice) -> [Room; 2] {
        let first_room = self.draw_monster_room(dice);
        let second_room =
            if CAMP_STAGES.contains(&stage) { Room::Camp } else { self.draw_monster_room(dice) };
        [first_room, second_room]
    }

    fn draw_monster_room(&mut self, dice: &mut impl Dice) -> Room {
        let species = remove_random(&mut self.monsters, dice);
        let relic = remove_random(&mut self.relics, dice);
        Room::Monster(species, relic)
    }
}

fn remove_random<T>(items: &mut Vec<T>, dice: &mut impl Dice) -> T {
    items.remove(dice.pick_index(items.len()))
}

impl Serialize for Room {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_map(None)?;
        match self {
            Self::Monster(species, relic) => {
                fields.serialize_entry("monster", species)?;
                fields.serialize_entry("relic", relic)?;
            }
            Self::Camp => fields.serialize_entry("camp", &true)?,
        }
        fields.end()
    }
}
