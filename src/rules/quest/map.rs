//! The map of a quest: two doors at each stage, and the dragon at its end.

use serde::Serialize;
use serde::ser::{SerializeMap, Serializer};
use strum::VariantArray;

use super::fight::{Omen, Relic, Species};
use super::{Dice, Element, Rank};

/// The stages that have doors. The lair comes after them.
pub const STAGES: u8 = 5;
pub const LAIR: u8 = STAGES + 1;
/// The stages whose second door is a camp.
const CAMPS: [usize; 2] = [3, 5];

/// All that a quest shows from its start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Map {
    pub dragon: Element,
    pub stages: [[Room; 2]; STAGES as usize],
    #[serde(flatten)]
    pub map_omen: Option<MapOmen>,
}

/// What the map of a high enough rank has besides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct MapOmen {
    pub omen: Omen,
    /// A relic that the dice put behind no door. Only the heirloom and the march use it.
    pub spare: Relic,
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
        Self::draw_from(&mut Species::VARIANTS.to_vec(), &mut Relic::VARIANTS.to_vec(), dice)
    }

    /// Rolls the same map as [`roll`](Self::roll), and then the omen if the rank has one.
    pub fn roll_ranked(rank: Rank, dice: &mut impl Dice) -> Self {
        let (mut monsters, mut relics) = (Species::VARIANTS.to_vec(), Relic::VARIANTS.to_vec());
        let mut map = Self::draw_from(&mut monsters, &mut relics, dice);
        if rank.has_an_omen() {
            dice.reserve_stages(LAIR);
            let (omen, spare) = (draw(&mut Omen::VARIANTS.to_vec(), dice), draw(&mut relics, dice));
            if omen == Omen::March {
                let [.., [_, last_camp]] = &mut map.stages;
                *last_camp = Room::Monster(monsters[0], spare);
            }
            map.map_omen = Some(MapOmen { omen, spare });
        }
        map
    }

    /// Draws the dragon and the rooms, and leaves the `monsters` and `relics` that it didn't place.
    fn draw_from(
        monsters: &mut Vec<Species>,
        relics: &mut Vec<Relic>,
        dice: &mut impl Dice,
    ) -> Self {
        let dragon = draw(&mut Element::VARIANTS.to_vec(), dice);
        let mut room = |is_camp: bool| match is_camp {
            true => Room::Camp,
            false => Room::Monster(draw(monsters, dice), draw(relics, dice)),
        };
        let stages =
            std::array::from_fn(|index| [false, CAMPS.contains(&(index + 1))].map(&mut room));
        Self { dragon, stages, map_omen: None }
    }

    pub fn omen(&self) -> Option<Omen> {
        self.map_omen.map(|it| it.omen)
    }

    /// The relic that the hero sets out with, if any.
    pub fn heirloom(&self) -> Option<Relic> {
        self.map_omen.filter(|it| it.omen == Omen::Heirloom).map(|it| it.spare)
    }

    /// Returns `None` for the lair, which has no door.
    pub fn rooms(&self, stage: u8) -> Option<[Room; 2]> {
        self.stages.get(usize::from(stage) - 1).copied()
    }

    pub fn room(&self, stage: u8, door: usize) -> Option<Room> {
        self.rooms(stage).map(|rooms| rooms[door])
    }
}

/// Takes one of those `left`, by a die with a face for each.
fn draw<T>(left: &mut Vec<T>, dice: &mut impl Dice) -> T {
    left.remove(usize::from(dice.die(left.len() as u16)) - 1)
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
