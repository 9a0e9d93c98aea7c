//! Solves a quest's map backwards, starting from the last stage, which is the dragon's *lair*.
//!
//! Every other stage has two doors. Behind each door is a room, with either a fight or a camp. A
//! *passage* is one way through a stage. After a passage, the hero rests and then takes the better
//! door of the next stage. So the chances on leaving a stage follow from those on entering the next.

use std::collections::HashMap;
use std::iter::zip;

use super::fight::{self, ChanceByHpAndPotions, GridBuffer, ThrowSet};
use super::interner::Interner;
use super::{Chance, cores};
use crate::rules::fight::Encounter;
use crate::rules::quest::{DOOR_ACTIONS, HpAndPotions, LAIR_STAGE, Quest, QuestProgress};

/// One way through a stage. The same door is a different passage for a hero with other relics or
/// another element.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Passage {
    /// The stage, and what the hero has gained before it.
    pub progress: QuestProgress,
    /// The door's index, 0 or 1. The lair has a single passage, with no door.
    pub door: Option<usize>,
}

impl Passage {
    /// The passage that the hero is fighting in.
    pub fn current(quest: &Quest) -> Self {
        Self { progress: quest.progress, door: quest.current_door() }
    }

    pub fn behind_door(progress: QuestProgress, door: usize) -> Self {
        Self { progress, door: Some(door) }
    }

    /// The passages that a hero with this `progress` can choose from.
    fn choices_at(progress: QuestProgress) -> Vec<Self> {
        if progress.stage < LAIR_STAGE {
            (0..DOOR_ACTIONS.len()).map(|door| Self::behind_door(progress, door)).collect()
        } else {
            vec![Self { progress, door: None }]
        }
    }
}

/// The hero's chance on entering each passage of a map, for the passages that are solved so far.
pub struct PassageOdds {
    /// Only the passages that can be reached from here are solved.
    pub starting_quest: Quest,
    pub entry_chances: HashMap<Passage, ChanceByHpAndPotions>,
}

impl PassageOdds {
    pub fn unsolved(starting_quest: Quest) -> Self {
        Self { starting_quest, entry_chances: HashMap::new() }
    }

    /// Solves each passage that isn't solved yet. `throw_set` says whether to try every throw of the
    /// dice, or only a sample.
    ///
    /// Each of the `buffers` is the working memory of one thread, and takes up to 6 MB. A fight is
    /// never split between threads, so the result is exactly the same with any number of threads.
    pub fn solve_missing(&mut self, throw_set: ThrowSet, buffers: &mut [GridBuffer]) {
        for mut passages in self.passages_by_stage().into_iter().rev() {
            passages.retain(|passage| !self.entry_chances.contains_key(passage));

            // Many passages of a stage have the same solution, which is worked out only once.
            // `intern` gives those passages the same index.
            let mut distinct_unsolved = Interner::new();
            let mut solution_indices = Vec::new();
            for &passage in &passages {
                solution_indices.push(distinct_unsolved.intern(self.unsolved_passage(passage)));
            }
            let to_solve = distinct_unsolved.into_keys();
            let solutions = cores::map_with_scratch(buffers, to_solve, |buffer, unsolved| {
                unsolved.solve(throw_set, buffer)
            });
            for (passage, solution_index) in zip(passages, solution_indices) {
                self.entry_chances.insert(passage, solutions[solution_index].clone());
            }
        }
    }

    /// Every passage that a hero can enter, with one list for each stage. The lair comes last.
    fn passages_by_stage(&self) -> Vec<Vec<Passage>> {
        let mut stages = Vec::new();
        let mut possible_progress = vec![self.starting_quest.progress];
        while !possible_progress.is_empty() {
            let passages: Vec<_> =
                possible_progress.into_iter().flat_map(Passage::choices_at).collect();
            let mut distinct_next_progress = Interner::new();
            for passage in &passages {
                // The lair has no door, and no stage follows it.
                let Some(door) = passage.door else { continue };
                let next_progress = passage.progress.after_door(&self.starting_quest.map, door);
                distinct_next_progress.intern(next_progress);
            }
            possible_progress = distinct_next_progress.into_keys();
            stages.push(passages);
        }
        stages
    }

    /// The chance of a hero who arrives at a stage and takes the best passage.
    pub fn chance_on_arrival(
        &self,
        progress: QuestProgress,
        hp_and_potions: HpAndPotions,
    ) -> Chance {
        best_chance(&self.entry_chances_at(progress), hp_and_potions)
    }

    /// The chance of a hero who leaves `passage` alive. The next stage must be solved already.
    pub fn exit_chances(&self, Passage { progress, door }: Passage) -> ChanceByHpAndPotions {
        let map = &self.starting_quest.map;
        let full_hp = progress.hero_stats.max_hp;
        if let Some(door) = door
            && let Some(room) = map.room(progress.stage, door)
        {
            let next_progress = progress.after_door(map, door);
            let next_entry_chances = self.entry_chances_at(next_progress);
            ChanceByHpAndPotions::from_fn(full_hp, |before_rest| {
                let after_rest = next_progress.hp_and_potions_after_rest(room, before_rest);
                best_chance(&next_entry_chances, after_rest)
            })
        } else {
            // The passage is the lair, so a hero who leaves it alive has won.
            ChanceByHpAndPotions::certain(full_hp)
        }
    }

    fn unsolved_passage(&self, passage: Passage) -> UnsolvedPassage {
        // In the lair, `encounter` ignores the door, so any index will do.
        let door = passage.door.unwrap_or_default();
        UnsolvedPassage {
            encounter: passage.progress.encounter(&self.starting_quest.map, door),
            exit_chances: self.exit_chances(passage),
        }
    }

    /// The chances on entering each passage that a hero with this `progress` can choose.
    fn entry_chances_at(&self, progress: QuestProgress) -> Vec<&ChanceByHpAndPotions> {
        Passage::choices_at(progress).iter().map(|passage| &self.entry_chances[passage]).collect()
    }
}

fn best_chance(
    chances_by_passage: &[&ChanceByHpAndPotions],
    hp_and_potions: HpAndPotions,
) -> Chance {
    Chance::best(chances_by_passage.iter().map(|chances| chances.get(hp_and_potions)))
}

/// Everything that is needed to work out the chances on entering a passage.
pub struct UnsolvedPassage {
    /// The fight in the passage. A camp has none.
    pub encounter: Option<Encounter>,
    pub exit_chances: ChanceByHpAndPotions,
}

impl UnsolvedPassage {
    /// Returns the chances on entering the passage.
    pub fn solve(self, throw_set: ThrowSet, buffer: &mut GridBuffer) -> ChanceByHpAndPotions {
        match self.encounter {
            Some(encounter) => {
                fight::entry_chances(encounter, &self.exit_chances, throw_set, buffer)
            }
            None => self.exit_chances,
        }
    }
}

/// Two unsolved passages are equal if they are known to have the same solution.
impl PartialEq for UnsolvedPassage {
    fn eq(&self, other: &Self) -> bool {
        if self.exit_chances != other.exit_chances {
            return false;
        }
        match (self.encounter, other.encounter) {
            (Some(first), Some(second)) => fight::are_equivalent(first, second),
            (None, None) => true,
            (Some(_), None) | (None, Some(_)) => false,
        }
    }
}
