//! Predicts the road after a door: the doors that best play will probably take from there to the
//! dragon's lair. The lair is a quest's last stage, and every earlier stage has two doors.

use crate::coach::reason::NextFoe;
use crate::odds::QuestOdds;
use crate::rules::fight::{Encounter, Foe, Relic};
use crate::rules::quest::{DOOR_ACTIONS, HpAndPotions, Quest, QuestPhase, QuestProgress, Room};

/// The stages after a door, as far as the lair, for a hero with average luck and best play.
pub struct LikelyRoad {
    /// One stop for each stage before the lair.
    stops: Vec<Stop>,
    /// The fight against the dragon, with the relics and the element that the road gives the hero.
    pub lair: Encounter,
}

/// One stage of the road.
struct Stop {
    /// The stage's number, and the hero's relics and element on arrival.
    progress: QuestProgress,
    /// The room behind the better door.
    room: Room,
}

impl LikelyRoad {
    pub fn after_door(odds: &QuestOdds, quest: &Quest, door: usize) -> Self {
        let mut imagined = imagine_next_stage(odds, quest, door);
        let mut stops = Vec::new();
        while let Some(rooms) = quest.map.rooms(imagined.progress.stage) {
            let chances = DOOR_ACTIONS.map(|action| odds.chance_after(&imagined, action));
            let better_door = if chances[1] > chances[0] { 1 } else { 0 };
            stops.push(Stop { progress: imagined.progress, room: rooms[better_door] });
            imagined = imagine_next_stage(odds, &imagined, better_door);
        }
        let dragon_element = quest.map.dragon_element;
        Self { stops, lair: imagined.progress.dragon_encounter(dragon_element) }
    }

    /// The foes on the road, in order. The last is the dragon.
    pub fn remaining_foes(&self) -> Vec<Foe> {
        let mut foes = Vec::new();
        for stop in &self.stops {
            if let Room::Monster(species, _) = stop.room {
                foes.push(stop.progress.monster_encounter(species).foe);
            }
        }
        foes.push(self.lair.foe);
        foes
    }

    pub fn next_foe(&self) -> NextFoe {
        let Foe { creature, element, .. } = self.remaining_foes()[0];
        let element = element.expect("every foe of a quest has an element");
        let after_camp = self.stops.first().is_some_and(|stop| stop.room == Room::Camp);
        NextFoe { creature, element, after_camp }
    }

    /// The stage at which the road gives `relic`, if it does.
    pub fn stage_with_relic(&self, relic: Relic) -> Option<u8> {
        for stop in &self.stops {
            if matches!(stop.room, Room::Monster(_, reward) if reward == relic) {
                return Some(stop.progress.stage);
            }
        }
        None
    }
}

/// The quest at the next stage, for a hero who had average luck behind `door`.
///
/// With average luck, the chance of winning is the same after the room as before it. The imagined
/// hero keeps every potion, and is given just enough HP to have that chance.
fn imagine_next_stage(odds: &QuestOdds, quest: &Quest, door: usize) -> Quest {
    let next_progress = quest.progress.after_door(&quest.map, door);
    let room = quest.map.room(quest.progress.stage, door).expect("the stage has doors");
    let at_door = quest.hp_and_potions();
    // The hero rests between leaving the room and arriving at the next stage.
    let after_rest = |hp_on_leaving| {
        let health = at_door.health.with_hp(hp_on_leaving);
        let on_leaving = HpAndPotions { health, potions: at_door.potions };
        next_progress.hp_and_potions_after_rest(room, on_leaving)
    };

    let hp_at_door = at_door.health.hp();
    let chance_at_door = odds.chance_after(quest, DOOR_ACTIONS[door]);
    let mut hp_on_leaving = hp_at_door;
    for hp in 1..hp_at_door {
        if odds.chance_on_arrival(next_progress, after_rest(hp)) >= chance_at_door {
            hp_on_leaving = hp;
            break;
        }
    }
    Quest {
        map: quest.map,
        progress: next_progress,
        doors_taken: Vec::new(),
        phase: QuestPhase::Doors { hp_and_potions: after_rest(hp_on_leaving), turns_played: 0 },
    }
}
