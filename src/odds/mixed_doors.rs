//! Solves imagined doors of a quest. A real door has three parts: the room behind it, the relics
//! that the hero wins there, and the element that the hero takes from its monster. An imagined door
//! takes each part from either of a stage's two real doors. The coach compares imagined doors to
//! find which part makes one real door better than the other.
//!
//! A *passage* is one way through a stage: a door, taken with given relics and a given element. An
//! *arrival* is the hero's progress on reaching the next stage.

use std::slice;

use super::fight::{ChanceByHpAndPotions, GridBuffer, ThrowSet};
use super::passages::{Passage, PassageOdds, UnsolvedPassage};
use super::{Chance, cores};
use crate::rules::fight::HeroStats;
use crate::rules::quest::{DOOR_ACTIONS, HpAndPotions, Quest, QuestProgress};

const DOOR_COUNT: usize = DOOR_ACTIONS.len();

/// An imagined door. Each field is the index, 0 or 1, of the real door that gives that part.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MixedDoor {
    /// The door whose fight or camp the hero goes through.
    pub room_from: usize,
    pub relics_from: usize,
    pub element_from: usize,
}

/// The hero's chances on entering each imagined door of one stage.
pub struct MixedDoorOdds {
    /// Indexed by `[relics_from][element_from][room_from]`.
    entry_chances: Vec<Vec<[ChanceByHpAndPotions; DOOR_COUNT]>>,
}

impl MixedDoorOdds {
    /// Mixes the doors in front of a hero with this `progress`. `real_odds` must be fully solved.
    pub fn solve(real_odds: &PassageOdds, progress: QuestProgress) -> Self {
        let real_arrivals =
            [0, 1].map(|door| progress.after_door(&real_odds.starting_quest.map, door));
        let mut mixed_arrivals = Vec::new();
        for relics_source in real_arrivals {
            for element_source in real_arrivals {
                let element = element_source.hero_stats.element;
                let hero_stats = HeroStats { element, ..relics_source.hero_stats };
                mixed_arrivals.push(QuestProgress { hero_stats, ..relics_source });
            }
        }
        let mut buffers = vec![GridBuffer::default(); cores::count()];
        let chances_by_arrival =
            cores::map_with_scratch(&mut buffers, mixed_arrivals, |buffer, arrival| {
                solve_both_rooms(real_odds, progress, arrival, buffer)
            });
        // Consecutive arrivals share their relics, so each chunk belongs to one `relics_from`.
        let entry_chances = chances_by_arrival.chunks(DOOR_COUNT).map(Vec::from).collect();
        Self { entry_chances }
    }

    pub fn chance(&self, door: MixedDoor, hp_and_potions: HpAndPotions) -> Chance {
        let by_room = &self.entry_chances[door.relics_from][door.element_from];
        by_room[door.room_from].get(hp_and_potions)
    }
}

/// The chances on entering each of the two rooms in front of a hero with `progress`. The hero is
/// imagined to leave either room with the relics and the element of `arrival`.
fn solve_both_rooms(
    real_odds: &PassageOdds,
    progress: QuestProgress,
    arrival: QuestProgress,
    buffer: &mut GridBuffer,
) -> [ChanceByHpAndPotions; DOOR_COUNT] {
    // Most later passages are already solved in `real_odds`, because the imagined element is
    // replaced as soon as the hero beats another monster. Only the few others are solved here.
    let mut odds_after_arrival = PassageOdds {
        starting_quest: Quest { progress: arrival, ..real_odds.starting_quest.clone() },
        entry_chances: real_odds.entry_chances.clone(),
    };
    odds_after_arrival.solve_missing(ThrowSet::All, slice::from_mut(buffer));

    let map = &real_odds.starting_quest.map;
    [0, 1].map(|door| {
        let is_real_door = arrival == progress.after_door(map, door);
        if is_real_door {
            return real_odds.entry_chances[&Passage::behind_door(progress, door)].clone();
        }
        let room = map.room(progress.stage, door).expect("the stage has doors");
        let exit_chances =
            ChanceByHpAndPotions::from_fn(arrival.hero_stats.max_hp, |before_rest| {
                // The hero rests between two stages, which restores some HP.
                let after_rest = arrival.hp_and_potions_after_rest(room, before_rest);
                odds_after_arrival.chance_on_arrival(arrival, after_rest)
            });
        let encounter = progress.encounter(map, door);
        UnsolvedPassage { encounter, exit_chances }.solve(ThrowSet::All, buffer)
    })
}
