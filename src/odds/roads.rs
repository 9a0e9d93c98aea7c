//! The roads through a quest's map, and what each passage on them is worth.

use std::collections::HashMap;

use super::fight::{self, Fidelity, Memory, Worth};
use super::kinds::Kinds;
use super::{Chance, cores};
use crate::rules::fight::Encounter;
use crate::rules::quest::{DOORS, LAIR, Quest, QuestProgress, Reserves};

/// A way through a stage. The lair has one, and no door.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Passage {
    pub place: QuestProgress,
    pub door: Option<usize>,
}

/// What the passages of a map are worth to a hero who enters them, as far as they are solved.
pub struct Survey {
    pub start: Quest,
    pub entries: HashMap<Passage, Worth>,
}

/// What lies in a passage, and the worth of leaving it.
pub struct Trial {
    /// A camp has no encounter.
    encounter: Option<Encounter>,
    pub exits: Worth,
}

impl Passage {
    /// The passage that the hero is fighting in.
    pub fn of(quest: &Quest) -> Self {
        Self { place: quest.progress, door: quest.door() }
    }

    pub fn all(place: QuestProgress) -> impl Iterator<Item = Self> {
        let has_doors = place.stage < LAIR;
        let doors = 0..if has_doors { DOORS.len() } else { 1 };
        doors.map(move |door| Self { place, door: has_doors.then_some(door) })
    }
}

impl Survey {
    /// A survey in which nothing is solved yet.
    pub fn new(start: Quest) -> Self {
        Self { start, entries: HashMap::new() }
    }

    /// Solves the passages ahead of the start that have no entry, backwards from the lair, with a
    /// thread for each of the `memories`. One thread solves a fight alone, so their number changes
    /// no bit.
    pub fn solve(&mut self, fidelity: Fidelity, memories: &mut [Memory]) {
        for mut unsolved in self.passages_by_stage().into_iter().rev() {
            unsolved.retain(|passage| !self.entries.contains_key(passage));
            let (trials, kinds) = Kinds::sort(unsolved.iter().map(|&it| self.trial(it)));
            let entries =
                cores::share(memories, trials, |memory, trial| trial.entry(fidelity, memory));
            let entries = kinds.into_iter().map(|kind| entries[kind].clone());
            self.entries.extend(unsolved.into_iter().zip(entries));
        }
    }

    /// Every passage that a hero can enter, from the start's stage to the lair.
    fn passages_by_stage(&self) -> Vec<Vec<Passage>> {
        let mut stages = Vec::new();
        let mut places = vec![self.start.progress];
        while !places.is_empty() {
            let stage: Vec<_> = places.into_iter().flat_map(Passage::all).collect();
            let beyond = stage.iter().filter_map(|passage| {
                Some(passage.place.after_door(&self.start.map, passage.door?))
            });
            (places, _) = Kinds::sort(beyond);
            stages.push(stage);
        }
        stages
    }

    /// The chance of a hero who arrives at `place`, and takes its best passage.
    pub fn worth(&self, place: QuestProgress, reserves: Reserves) -> Chance {
        Self::best(&self.entries_of(place), reserves)
    }

    /// What lies in a passage. The stage after it must be solved already.
    pub fn trial(&self, Passage { place, door }: Passage) -> Trial {
        let (map, door) = (&self.start.map, door.unwrap_or_default());
        let (encounter, next) = (place.encounter(map, door), place.after_door(map, door));
        let exits = match map.room(place.stage, door) {
            Some(room) => {
                let entries = self.entries_of(next);
                Worth::of(place.loadout.hp, |left| Self::best(&entries, next.rested(room, left)))
            }
            None => Worth::certain(place.loadout.hp),
        };
        Trial { encounter, exits }
    }

    fn entries_of(&self, place: QuestProgress) -> Vec<&Worth> {
        Passage::all(place).map(|passage| &self.entries[&passage]).collect()
    }

    fn best(entries: &[&Worth], reserves: Reserves) -> Chance {
        Chance::best(entries.iter().map(|entry| entry.at(reserves)))
    }
}

impl Trial {
    fn entry(self, fidelity: Fidelity, memory: &mut Memory) -> Worth {
        match self.encounter {
            Some(encounter) => fight::entry(encounter, &self.exits, fidelity, memory),
            None => self.exits,
        }
    }
}

/// Trials are equal if they have the same solution.
impl PartialEq for Trial {
    fn eq(&self, other: &Self) -> bool {
        self.exits == other.exits
            && match (self.encounter, other.encounter) {
                (Some(own), Some(other)) => fight::play_alike(own, other),
                (own, other) => own == other,
            }
    }
}
