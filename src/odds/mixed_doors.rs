//! Solves imagined doors. A real door has three parts: a room, relics and an element. An imagined
//! door takes each part from either of a stage's two real doors. The coach compares imagined doors
//! to find which part makes one real door better than the other.

use std::slice;

use super::fight::{ChanceByHpAndPotions, GridBuffer, ThrowSet};
use super::passages::{Passage, PassageOdds, PassageProblem};
use super::{Chance, cores};
use crate::rules::fight::HeroStats;
use crate::rules::quest::{DOORS, HpAndPotions, Quest, QuestProgress};

/// An imagined door. Each field is the index, 0 or 1, of the real door that gives that part.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MixedDoor {
    /// The door whose fight or camp the hero goes through.
    pub room_from: usize,
    pub relics_from: usize,
    pub element_from: usize,
}

/// The chances on entering each mix of one pair of doors.
pub struct MixedDoorOdds {
    /// The outer index is `2 * relics_from + element_from`, and the inner one is `room_from`.
    entry_chances: Vec<[ChanceByHpAndPotions; 2]>,
}

impl MixedDoorOdds {
    /// Mixes the doors in front of a hero with this `progress`. `real` must be fully solved.
    pub fn solve(real: &PassageOdds, progress: QuestProgress) -> Self {
        let after_door = [0, 1].map(|door| progress.after_door(&real.start.map, door));
        // The states in which the hero reaches the next stage, one for each mix of relics and
        // element.
        let mut arrivals = Vec::new();
        for relics_source in after_door {
            for element_source in after_door {
                let element = element_source.hero_stats.element;
                let hero_stats = HeroStats { element, ..relics_source.hero_stats };
                arrivals.push(QuestProgress { hero_stats, ..relics_source });
            }
        }
        let mut buffers = vec![GridBuffer::default(); cores::count()];
        let entry_chances = cores::map_with_scratch(&mut buffers, arrivals, |buffer, next| {
            solve_both_rooms(real, progress, next, buffer)
        });
        Self { entry_chances }
    }

    pub fn chance(&self, door: MixedDoor, hp_and_potions: HpAndPotions) -> Chance {
        let by_room = &self.entry_chances[DOORS.len() * door.relics_from + door.element_from];
        by_room[door.room_from].get(hp_and_potions)
    }
}

/// The chances on entering each of the two rooms in front of a hero with `progress`. Whichever room
/// it is, the hero is imagined to leave with the relics and the element of `next`.
fn solve_both_rooms(
    real: &PassageOdds,
    progress: QuestProgress,
    next: QuestProgress,
    buffer: &mut GridBuffer,
) -> [ChanceByHpAndPotions; 2] {
    // An element only lasts until the next monster falls, so the imagined hero soon rejoins the
    // real passages. Starting from the real chances leaves only a few fights to solve.
    let mut later_stages = PassageOdds {
        start: Quest { progress: next, ..real.start.clone() },
        entry_chances: real.entry_chances.clone(),
    };
    later_stages.solve(ThrowSet::All, slice::from_mut(buffer));

    let map = &real.start.map;
    [0, 1].map(|door| {
        let is_real_door = next == progress.after_door(map, door);
        if is_real_door {
            return real.entry_chances[&Passage::behind_door(progress, door)].clone();
        }
        let room = map.room(progress.stage, door).expect("the stage has doors");
        let exit_chances =
            ChanceByHpAndPotions::from_fn(next.hero_stats.max_hp, |hp_and_potions| {
                later_stages
                    .chance_on_arrival(next, next.hp_and_potions_after_rest(room, hp_and_potions))
            });
        let encounter = progress.encounter(map, door);
        PassageProblem { encounter, exit_chances }.solve(ThrowSet::All, buffer)
    })
}
