//! The odds of a whole quest. A *passage* is one door of a stage, taken with given relics and a
//! given element. The solver keeps the chance on entering each passage, so it answers at once at
//! any door. It doesn't keep the chances inside every fight, so it solves a fight again on demand.

use std::sync::Arc;

use super::cache::Cache;
use super::fight::{FightOdds, GridBuffer, ThrowSet};
use super::mixed_doors::{MixedDoor, MixedDoorOdds};
use super::passages::{Passage, PassageOdds};
use super::{Chance, cores};
use crate::rules::fight::Encounter;
use crate::rules::quest::{DOORS, HpAndPotions, Map, Quest, QuestProgress, QuestSetup};
use crate::rules::{Action, Side};

/// How many fights are kept solved. That is enough for the fights of one game, and for the other
/// fights that the coach or a friend meets on the same dice. A solved fight takes up to 16 kB for
/// each HP of its foe.
const FIGHT_CACHE_CAPACITY: usize = 10;

/// The odds of one quest setup on one map. Asking it about any other quest is a bug, and may panic.
pub struct QuestOdds {
    passages: PassageOdds,
    fights: Cache<Passage, FightOdds>,
    mixed_doors: Cache<QuestProgress, MixedDoorOdds>,
}

impl QuestOdds {
    pub fn solve(quest_setup: impl Into<QuestSetup>, map: Map) -> Self {
        Self::solve_on_cores(cores::count(), quest_setup, map)
    }

    /// The number of cores changes no bit of the result.
    pub(super) fn solve_on_cores(
        core_count: usize,
        quest_setup: impl Into<QuestSetup>,
        map: Map,
    ) -> Self {
        Self::solve_from(Quest::start(quest_setup, map), ThrowSet::All, core_count)
    }

    /// Solves only what lies ahead of `quest`. The result can't answer for an earlier stage.
    pub fn solve_remaining_stages(quest: &Quest) -> Self {
        Self::solve_from(quest.clone(), ThrowSet::All, cores::count())
    }

    /// A quick estimate of the chance behind each door. The hero of `quest` must be at the doors.
    pub fn estimate_doors(quest: &Quest) -> [Chance; 2] {
        let estimate = Self::solve_from(quest.clone(), ThrowSet::Sample, cores::count());
        DOORS.map(|door| estimate.chance_after(quest, door))
    }

    fn solve_from(start: Quest, throw_set: ThrowSet, core_count: usize) -> Self {
        let mut passages = PassageOdds::unsolved(start);
        passages.solve(throw_set, &mut vec![GridBuffer::default(); core_count]);
        let passage_count = passages.entry_chances.len();
        // There are fewer pairs of doors than passages, so this cache never drops anything.
        let mixed_doors = Cache::new(passage_count);
        Self { passages, fights: Cache::new(FIGHT_CACHE_CAPACITY), mixed_doors }
    }

    /// Keeps each fight once it is solved, for playing many games. That takes little memory,
    /// because best play meets few of a map's fights.
    pub fn keep_every_fight(&self) {
        let passage_count = self.passages.entry_chances.len();
        self.fights.set_capacity(passage_count);
    }

    pub fn starting_chance(&self) -> Chance {
        self.chance(&self.passages.start)
    }

    /// The chance with best play from here: at the doors, or with a turn's dice on the table.
    pub fn chance(&self, quest: &Quest) -> Chance {
        let Some(fight) = quest.fight() else {
            return self.chance_on_arrival(quest.progress, quest.hp_and_potions());
        };
        // A quest only stays in a finished fight if the whole game is over.
        if let Some(winner) = fight.position.health.winner() {
            return Chance::from_result(winner == Side::Hero);
        }
        self.fight_odds(Passage::current(quest), fight.position.encounter).chance_with_dice(fight)
    }

    /// The chance once a legal door or action is chosen, before any more dice fall.
    pub fn chance_after(&self, quest: &Quest, action: Action) -> Chance {
        let Some(fight) = quest.fight() else {
            let Ok((door, _)) = quest.room_behind(action) else { return Chance::Impossible };
            let passage = Passage::behind_door(quest.progress, door);
            return self.passages.entry_chances[&passage].get(quest.hp_and_potions());
        };
        if fight.position.health.winner().is_some() {
            return self.chance(quest);
        }
        let Ok((_, next)) = fight.outcome(action) else { return Chance::Impossible };
        self.fight_odds(Passage::current(quest), next.encounter).chance_at(next)
    }

    /// The chance of a hero who arrives at a stage, and takes its better door.
    pub fn chance_on_arrival(
        &self,
        progress: QuestProgress,
        hp_and_potions: HpAndPotions,
    ) -> Chance {
        self.passages.chance_on_arrival(progress, hp_and_potions)
    }

    /// Whether `chance` and `chance_after` would answer without solving. This never waits.
    pub fn is_solved_for(&self, quest: &Quest) -> bool {
        let is_fighting =
            quest.fight().is_some_and(|fight| fight.position.health.winner().is_none());
        !is_fighting || self.fights.get(&Passage::current(quest)).is_some()
    }

    /// The odds of the fight that the hero is in. This solves the fight unless it is in the cache.
    pub fn current_fight_odds(&self, quest: &Quest) -> Option<Arc<FightOdds>> {
        let encounter = quest.fight()?.position.encounter;
        Some(self.fight_odds(Passage::current(quest), encounter))
    }

    /// The odds of the fight behind `door`, which is 0 or 1. Returns `None` for a camp.
    pub fn fight_odds_behind(
        &self,
        progress: QuestProgress,
        door: usize,
    ) -> Option<Arc<FightOdds>> {
        let encounter = progress.encounter(&self.passages.start.map, door)?;
        Some(self.fight_odds(Passage::behind_door(progress, door), encounter))
    }

    /// The chance behind an imagined door that mixes the two real doors in front of the hero. The
    /// first call for a pair of doors solves every mix of that pair.
    pub fn chance_behind_mixed_door(&self, quest: &Quest, door: MixedDoor) -> Chance {
        let solve = || MixedDoorOdds::solve(&self.passages, quest.progress);
        self.mixed_doors.get_or_solve(quest.progress, solve).chance(door, quest.hp_and_potions())
    }

    fn fight_odds(&self, passage: Passage, encounter: Encounter) -> Arc<FightOdds> {
        let solve = || FightOdds::solve(encounter, self.passages.exit_chances(passage));
        self.fights.get_or_solve(passage, solve)
    }
}
