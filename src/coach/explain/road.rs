//! Where best play mostly goes after a door.

use crate::coach::reason::NextFoe;
use crate::odds::QuestOdds;
use crate::rules::fight::{Encounter, Foe, Relic};
use crate::rules::quest::{DOORS, Quest, QuestPhase, QuestProgress, Reserves, Room};

/// The stages after a door, as far as the lair, for a hero with middling luck.
pub struct Road {
    /// Each stage that has doors, with the room that best play enters there.
    stops: Vec<(QuestProgress, Room)>,
    pub lair: Encounter,
}

impl Road {
    pub fn after(odds: &QuestOdds, quest: &Quest, door: usize) -> Self {
        let mut there = passed(odds, quest, door);
        let mut stops = Vec::new();
        while let Some(rooms) = quest.map.rooms(there.progress.stage) {
            let [first, second] = DOORS.map(|door| odds.after(&there, door));
            let door = usize::from(second > first);
            stops.push((there.progress, rooms[door]));
            there = passed(odds, &there, door);
        }
        Self { stops, lair: there.progress.against_dragon(quest.map.dragon) }
    }

    /// The foes still to fight, the dragon last.
    pub fn foes(&self) -> Vec<Foe> {
        let mut foes = Vec::new();
        for &(place, room) in &self.stops {
            if let Room::Monster(species, _) = room {
                foes.push(place.against_monster(species).foe);
            }
        }
        foes.push(self.lair.foe);
        foes
    }

    pub fn next_foe(&self) -> Option<NextFoe> {
        let Foe { creature, element, .. } = self.foes()[0];
        let after_camp = matches!(self.stops.first(), Some((_, Room::Camp)));
        Some(NextFoe { creature, element: element?, after_camp })
    }

    /// The stage at which the road gives `relic`, if it does.
    pub fn stage_of(&self, relic: Relic) -> Option<u8> {
        for &(place, room) in &self.stops {
            if matches!(room, Room::Monster(_, found) if found == relic) {
                return Some(place.stage);
            }
        }
        None
    }
}

/// The next stage, for a hero who has paid for the door with HP alone, and kept its chance.
fn passed(odds: &QuestOdds, quest: &Quest, door: usize) -> Quest {
    let place = quest.progress.after_door(&quest.map, door);
    let before = quest.reserves();
    let room = quest.map.room(quest.progress.stage, door).expect("the stage has doors");
    let rested = |hp| place.rested(room, Reserves { health: before.health.with_hp(hp), ..before });
    let chance = odds.after(quest, DOORS[door]);
    let left = (1..before.health.hp()).find(|&hp| odds.worth(place, rested(hp)) >= chance);
    let reserves = rested(left.unwrap_or(before.health.hp()));
    Quest {
        map: quest.map,
        progress: place,
        road: Vec::new(),
        doing: QuestPhase::Doors { reserves, turns_played: 0 },
    }
}
