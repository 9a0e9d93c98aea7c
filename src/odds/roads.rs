//! The roads through a quest's map, and what each passage on them is worth.

use std::collections::HashMap;

use super::fight::{self, Fidelity, Memory, Worth};
use super::kinds::Kinds;
use super::{Chance, cores};
use crate::rules::fight::Encounter;
use crate::rules::quest::{DOORS, LAIR, Place, Quest, Reserves, Terms};

/// A way through a stage. The lair has one, and no door.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Passage {
    pub place: Place,
    pub door: Option<usize>,
}

/// Some or all of the roads through a map, as the passages of each stage.
pub struct Roads(Vec<Vec<Passage>>);

/// What the passages of a map are worth to a hero who enters them, as far as they are solved. The
/// hero never takes a passage that isn't.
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
        Self { place: quest.place, door: quest.door() }
    }

    pub fn all(place: Place) -> impl Iterator<Item = Self> {
        let has_doors = place.stage < LAIR;
        let doors = 0..if has_doors { DOORS.len() } else { 1 };
        doors.map(move |door| Self { place, door: has_doors.then_some(door) })
    }

    /// The same passage in a quest with other `terms`.
    pub fn under(self, terms: Terms) -> Self {
        Self { place: Place { terms, ..self.place }, ..self }
    }
}

impl Roads {
    pub fn all(start: &Quest) -> Self {
        Self::taking(start, |_| true)
    }

    /// The roads of a hero who only enters the passages that it `takes`.
    pub fn taking(start: &Quest, takes: impl Fn(Passage) -> bool) -> Self {
        let (mut stages, mut places) = (Vec::new(), vec![start.place]);
        while !places.is_empty() {
            let stage: Vec<_> =
                places.into_iter().flat_map(Passage::all).filter(|&it| takes(it)).collect();
            let beyond = stage.iter().filter_map(|it| Some(it.place.beyond(&start.map, it.door?)));
            (places, _) = Kinds::sort(beyond);
            stages.push(stage);
        }
        Self(stages)
    }

    pub fn passages(&self) -> impl Iterator<Item = Passage> {
        self.0.iter().flatten().copied()
    }
}

impl Survey {
    /// A survey in which nothing is solved yet.
    pub fn new(start: Quest) -> Self {
        Self { start, entries: HashMap::new() }
    }

    /// Solves the passages of `roads` that have no entry, backwards from the lair, with a thread for
    /// each of the `memories`. One thread solves a fight alone, so their number changes no bit.
    pub fn solve(&mut self, Roads(stages): &Roads, fidelity: Fidelity, memories: &mut [Memory]) {
        for stage in stages.iter().rev() {
            let passages = stage.iter().map(|it| it.under(self.start.place.terms));
            let unsolved: Vec<_> = passages.filter(|it| !self.entries.contains_key(it)).collect();
            let (trials, kinds) = Kinds::sort(unsolved.iter().map(|&it| self.trial(it)));
            let entries = cores::share(memories, trials, |memory, it| it.entry(fidelity, memory));
            let entries = kinds.into_iter().map(|kind| entries[kind].clone());
            self.entries.extend(unsolved.into_iter().zip(entries));
        }
    }

    /// The chance that best play loses the quest.
    pub fn risk(&self) -> f64 {
        1.0 - self.worth(self.start.place, self.start.reserves()).value()
    }

    /// The chance of a hero who arrives at `place`, and takes its best passage.
    pub fn worth(&self, place: Place, reserves: Reserves) -> Chance {
        Self::best(&self.entries_of(place), reserves)
    }

    /// What lies in a passage. The stage after it must be solved already.
    pub fn trial(&self, Passage { place, door }: Passage) -> Trial {
        let (map, door) = (&self.start.map, door.unwrap_or_default());
        let (encounter, next) = (place.encounter(map, door), place.beyond(map, door));
        let exits = match map.room(place.stage, door) {
            Some(room) => {
                let entries = self.entries_of(next);
                Worth::of(place.kit.hp, |left| Self::best(&entries, next.rested(room, left)))
            }
            None => Worth::certain(place.kit.hp),
        };
        Trial { encounter, exits }
    }

    fn entries_of(&self, place: Place) -> Vec<&Worth> {
        Passage::all(place).filter_map(|passage| self.entries.get(&passage)).collect()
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
