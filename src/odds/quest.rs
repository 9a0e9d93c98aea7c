//! A whole quest, solved backwards from the lair: a fight's exits are worth what the next stage is.

use std::collections::HashMap;
use std::sync::Arc;

use super::cache::Cache;
use super::fight::{self, FightOdds, Memory, Worth};
use super::kinds::Kinds;
use super::{Chance, cores};
use crate::rules::fight::Encounter;
use crate::rules::quest::{DOORS, LAIR, Map, Place, Quest, Reserves};
use crate::rules::{Action, Matchup};

/// How many fights are kept solved. A lair takes up to 2.5 MB.
const KEPT: usize = 3;

/// The odds of one matchup on one map. Asking it about a quest of another is a bug, and may panic.
pub struct QuestOdds {
    start: Quest,
    /// What each passage is worth to a hero who enters it.
    entries: HashMap<Passage, Worth>,
    fights: Cache<Passage, FightOdds>,
}

/// A way through a stage. The lair has one, and no door.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Passage {
    place: Place,
    door: Option<usize>,
}

/// What lies in a passage, and the worth of leaving it.
struct Trial {
    /// A camp has no encounter.
    encounter: Option<Encounter>,
    exits: Worth,
}

impl QuestOdds {
    pub fn solve(matchup: Matchup, map: Map) -> Self {
        Self::solve_on(cores::count(), matchup, map)
    }

    /// Each fight is solved by one thread alone, so any number of `cores` gives the same bits.
    pub(super) fn solve_on(cores: usize, matchup: Matchup, map: Map) -> Self {
        let start = Quest::start(matchup, map);
        let mut stages = vec![Vec::from_iter(Passage::all(start.place))];
        while let Some(stage) = stages.last().filter(|stage| stage[0].door.is_some()) {
            let beyond = stage.iter().filter_map(|it| Some(it.place.beyond(&map, it.door?)));
            stages.push(Kinds::sort(beyond.flat_map(Passage::all)).0);
        }

        let mut odds = Self { start, entries: HashMap::new(), fights: Cache::new(KEPT) };
        let mut memories = vec![Memory::default(); cores];
        for stage in stages.into_iter().rev() {
            let (trials, which) = Kinds::sort(stage.iter().map(|&it| odds.trial(it)));
            let entries = cores::share(&mut memories, trials, |memory, it| it.entry(memory));
            odds.entries.extend(stage.into_iter().zip(which.iter().map(|&it| entries[it].clone())));
        }
        odds
    }

    /// Lets no fight go once it is solved, for playing many games: the coach meets few of them.
    pub fn keep_every_fight(&self) {
        self.fights.set_room(self.entries.len());
    }

    pub fn start(&self) -> Chance {
        self.at(&self.start)
    }

    /// The chance with best play from here: at a door, or with the dice on the table.
    pub fn at(&self, quest: &Quest) -> Chance {
        let Some(fight) = quest.fight() else { return self.worth(quest.place, quest.reserves()) };
        match fight.position.health.winner() {
            Some(_) => Chance::settled(fight.position.health.foe.is_out()),
            None => self.table(quest, fight.position.encounter).facing(fight),
        }
    }

    /// The chance once a legal door or action is chosen, before any more dice fall.
    pub fn after(&self, quest: &Quest, action: Action) -> Chance {
        let chance = match quest.fight() {
            Some(fight) if fight.position.health.winner().is_some() => return self.at(quest),
            Some(fight) => {
                (fight.outcome(action)).map(|(_, next)| self.table(quest, next.encounter).at(next))
            }
            None => quest.behind(action).map(|(door, _)| {
                self.entries[&Passage { place: quest.place, door: Some(door) }].at(quest.reserves())
            }),
        };
        chance.unwrap_or(Chance::Impossible)
    }

    /// Whether `at` and `after` would answer without solving. It never waits for a solver.
    pub fn is_ready(&self, quest: &Quest) -> bool {
        quest.fight().is_none_or(|fight| fight.position.health.winner().is_some())
            || self.fights.get(&Passage::of(quest)).is_some()
    }

    /// The table of the current fight, which is solved again unless it was wanted lately.
    pub fn fight(&self, quest: &Quest) -> Option<Arc<FightOdds>> {
        quest.fight().map(|fight| self.table(quest, fight.position.encounter))
    }

    fn table(&self, quest: &Quest, encounter: Encounter) -> Arc<FightOdds> {
        let passage = Passage::of(quest);
        self.fights.get_or(passage, || FightOdds::solve(encounter, self.trial(passage).exits))
    }

    /// The chance of a hero who arrives at `place`, and takes its best passage.
    pub fn worth(&self, place: Place, reserves: Reserves) -> Chance {
        Chance::best(Passage::all(place).map(|passage| self.entries[&passage].at(reserves)))
    }

    /// What lies in a passage. The stage after it must be solved already.
    fn trial(&self, Passage { place, door }: Passage) -> Trial {
        let (map, door) = (&self.start.map, door.unwrap_or_default());
        let (encounter, next) = (place.encounter(map, door), place.beyond(map, door));
        let exits = match map.room(place.stage, door) {
            Some(room) => Worth::of(place.kit.hp, |left| self.worth(next, next.rested(room, left))),
            None => Worth::certain(place.kit.hp),
        };
        Trial { encounter, exits }
    }
}

impl Passage {
    fn of(quest: &Quest) -> Self {
        Self { place: quest.place, door: quest.door() }
    }

    fn all(place: Place) -> impl Iterator<Item = Self> {
        let has_doors = place.stage < LAIR;
        let doors = 0..if has_doors { DOORS.len() } else { 1 };
        doors.map(move |door| Self { place, door: has_doors.then_some(door) })
    }
}

impl Trial {
    fn entry(self, memory: &mut Memory) -> Worth {
        match self.encounter {
            Some(encounter) => fight::entry(encounter, &self.exits, memory),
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
