//! Takes a stage's two doors apart: what a door would be worth with the other's relic or element.

use super::fight::{self, Fidelity, Memory, Worth};
use super::roads::{Passage, Survey};
use super::{Chance, cores};
use crate::rules::fight::Loadout;
use crate::rules::quest::{Quest, QuestProgress, Reserves};

/// An imagined door. Each field is the number of the real door, 0 or 1, that lends that part.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blend {
    /// The fight, or the camp.
    pub room: usize,
    pub relics: usize,
    pub element: usize,
}

/// The worth of every blend of one place's doors, by relics and element and then by room.
pub struct Blends(Vec<[Worth; 2]>);

impl Blends {
    /// Every road of the `survey` must be solved. An element lasts only until the next monster
    /// falls, so a blend soon rejoins those roads, and few fights are new: two lairs at most.
    pub fn solve(survey: &Survey, place: QuestProgress) -> Self {
        let map = &survey.start.map;
        let beyond = [0, 1].map(|door| place.after_door(map, door));
        let solve = |memory: &mut Memory, (relics, element): (usize, usize)| {
            let loadout =
                Loadout { element: beyond[element].loadout.element, ..beyond[relics].loadout };
            let next = QuestProgress { loadout, ..beyond[relics] };
            let start = Quest { progress: next, ..survey.start.clone() };
            let mut onward = Survey { start, entries: survey.entries.clone() };
            onward.solve(Fidelity::Exact, std::slice::from_mut(memory));
            [0, 1].map(|door| {
                if next == beyond[door] {
                    return survey.entries[&Passage { place, door: Some(door) }].clone();
                }
                let room = map.room(place.stage, door).expect("the place has doors");
                let exits =
                    Worth::of(loadout.hp, |left| onward.worth(next, next.rested(room, left)));
                match place.encounter(map, door) {
                    Some(encounter) => fight::entry(encounter, &exits, Fidelity::Exact, memory),
                    None => exits,
                }
            })
        };
        let spoils = vec![(0, 0), (0, 1), (1, 0), (1, 1)];
        Self(cores::share(&mut vec![Memory::default(); cores::count()], spoils, solve))
    }

    pub fn at(&self, Blend { room, relics, element }: Blend, reserves: Reserves) -> Chance {
        self.0[2 * relics + element][room].at(reserves)
    }
}
