//! A whole quest, solved backwards from the lair: a fight's exits are worth what the next stage is.

use std::sync::Arc;

use super::blend::{Blend, Blends};
use super::cache::Cache;
use super::fight::{Fidelity, FightOdds, Memory};
use super::roads::{Passage, Survey};
use super::{Chance, cores};
use crate::rules::Action;
use crate::rules::fight::Encounter;
use crate::rules::quest::{DOORS, Map, Quest, QuestProgress, QuestSetup, Reserves};

/// How many fights are kept solved: those of a game, and those that the coach or a friend meets on
/// the same dice. A fight takes up to 16 kB for each HP of its foe.
const KEPT: usize = 10;

/// The odds of one venture on one map. Asking it about a quest of another is a bug, and may panic.
pub struct QuestOdds {
    survey: Survey,
    fights: Cache<Passage, FightOdds>,
    blends: Cache<QuestProgress, Blends>,
}

impl QuestOdds {
    pub fn solve(quest_setup: impl Into<QuestSetup>, map: Map) -> Self {
        Self::solve_on(cores::count(), quest_setup, map)
    }

    /// Any number of `cores` gives the same bits.
    pub(super) fn solve_on(cores: usize, quest_setup: impl Into<QuestSetup>, map: Map) -> Self {
        Self::survey(Quest::start(quest_setup, map), Fidelity::Exact, cores)
    }

    /// The odds of what lies ahead of `quest`, which answer for no earlier stage.
    pub fn solve_onward(quest: &Quest) -> Self {
        Self::survey(quest.clone(), Fidelity::Exact, cores::count())
    }

    /// A quick guess at the chance behind each of the doors that the hero of `quest` stands at.
    pub fn sketch_doors(quest: &Quest) -> [Chance; 2] {
        let sketch = Self::survey(quest.clone(), Fidelity::Sketch, cores::count());
        DOORS.map(|door| sketch.after(quest, door))
    }

    fn survey(start: Quest, fidelity: Fidelity, cores: usize) -> Self {
        let mut survey = Survey::new(start);
        survey.solve(fidelity, &mut vec![Memory::default(); cores]);
        let blends = Cache::new(survey.entries.len());
        Self { survey, fights: Cache::new(KEPT), blends }
    }

    /// Lets no fight go once it is solved, for playing many games: the coach meets few of them.
    pub fn keep_every_fight(&self) {
        self.fights.set_room(self.survey.entries.len());
    }

    pub fn start(&self) -> Chance {
        self.at(&self.survey.start)
    }

    /// The chance with best play from here: at a door, or with the dice on the table.
    pub fn at(&self, quest: &Quest) -> Chance {
        let Some(fight) = quest.fight() else {
            return self.worth(quest.progress, quest.reserves());
        };
        match fight.position.health.winner() {
            Some(_) => Chance::settled(fight.position.health.foe.is_knocked_out()),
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
            None => quest.room_behind(action).map(|(door, _)| {
                self.survey.entries[&Passage { place: quest.progress, door: Some(door) }]
                    .at(quest.reserves())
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

    /// The table of the fight behind a `door` (0 or 1) of `place`. A camp has none.
    pub fn fight_behind(&self, place: QuestProgress, door: usize) -> Option<Arc<FightOdds>> {
        let encounter = place.encounter(&self.survey.start.map, door)?;
        Some(self.table_of(Passage { place, door: Some(door) }, encounter))
    }

    /// The chance behind an imagined door, for a hero at the doors. A place's first one solves.
    pub fn blended(&self, quest: &Quest, blend: Blend) -> Chance {
        let blends =
            self.blends.get_or(quest.progress, || Blends::solve(&self.survey, quest.progress));
        blends.at(blend, quest.reserves())
    }

    fn table(&self, quest: &Quest, encounter: Encounter) -> Arc<FightOdds> {
        self.table_of(Passage::of(quest), encounter)
    }

    fn table_of(&self, passage: Passage, encounter: Encounter) -> Arc<FightOdds> {
        self.fights
            .get_or(passage, || FightOdds::solve(encounter, self.survey.trial(passage).exits))
    }

    /// The chance of a hero who arrives at `place`, and takes its best passage.
    pub fn worth(&self, place: QuestProgress, reserves: Reserves) -> Chance {
        self.survey.worth(place, reserves)
    }
}
