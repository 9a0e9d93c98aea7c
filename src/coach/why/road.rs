//! Where best play mostly goes after a door.

use crate::odds::QuestOdds;
use crate::rules::fight::Encounter;
use crate::rules::quest::{DOORS, Doing, Place, Quest, Reserves, Room};

/// The stages after a door, as far as the lair, for a hero with middling luck.
pub struct Road {
    /// Each stage that has doors, with the room that best play enters there.
    pub stops: Vec<(Place, Room)>,
    pub lair: Encounter,
}

impl Road {
    pub fn after(odds: &QuestOdds, quest: &Quest, door: usize) -> Self {
        let (mut there, mut stops) = (passed(odds, quest, door), Vec::new());
        while let Some(rooms) = quest.map.rooms(there.place.stage) {
            let [first, second] = DOORS.map(|door| odds.after(&there, door));
            let door = usize::from(second > first);
            stops.push((there.place, rooms[door]));
            there = passed(odds, &there, door);
        }
        Self { stops, lair: there.place.against_dragon(quest.map.dragon) }
    }

    pub fn fights(&self) -> impl Iterator<Item = Encounter> {
        let monsters = self.stops.iter().filter_map(|&(place, room)| match room {
            Room::Monster(species, _) => Some(place.against_monster(species)),
            Room::Camp => None,
        });
        monsters.chain([self.lair])
    }

    pub fn next_fight(&self) -> Encounter {
        self.fights().next().unwrap_or(self.lair)
    }

    /// The next stage, if the hero camps there.
    pub fn next_camp(&self) -> Option<u8> {
        self.stops.first().filter(|(_, room)| *room == Room::Camp).map(|(place, _)| place.stage)
    }
}

/// The next stage, for a hero who has paid for the door with HP alone, and kept its chance.
fn passed(odds: &QuestOdds, quest: &Quest, door: usize) -> Quest {
    let (place, before) = (quest.place.beyond(&quest.map, door), quest.reserves());
    let room = quest.map.room(quest.place.stage, door).expect("the stage has doors");
    let rested = |hp| place.rested(room, Reserves { health: before.health.at(hp), ..before });
    let chance = odds.after(quest, DOORS[door]);
    let left = (1..before.health.hp()).find(|&hp| odds.worth(place, rested(hp)) >= chance);
    let reserves = rested(left.unwrap_or(before.health.hp()));
    Quest {
        map: quest.map,
        place,
        road: Vec::new(),
        doing: Doing::Doors { reserves, turns_played: 0 },
    }
}
