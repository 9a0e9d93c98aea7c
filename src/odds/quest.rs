//! The odds of a whole quest. Each stage offers two doors, and each door hides a fight or a camp.
//!
//! A *passage* is a door, together with the relics and the element that the hero brings to that door.
//! The chance at the start of every passage is kept, so a question about a door is answered at once.
//! The chances inside a fight take much more memory, so a fight is solved again when it is needed.

use std::sync::Arc;

use super::cache::Cache;
use super::fight::{FightOdds, GridBuffer, ThrowSet};
use super::mixed_doors::{MixedDoor, MixedDoorOdds};
use super::passages::{Passage, PassageOdds};
use super::{Chance, cores};
use crate::rules::fight::Encounter;
use crate::rules::quest::{DOOR_ACTIONS, HpAndPotions, Map, Quest, QuestProgress, QuestSetup};
use crate::rules::{Action, Side};

/// How many solved fights are kept. There is room for the fights of one game, plus the fights behind
/// a few doors that the player didn't take. A solved fight takes up to 16 kB for each HP of its foe.
const FIGHT_CACHE_CAPACITY: usize = 10;

/// The odds of one quest setup on one map. Asking it about any other quest is a bug, and may panic.
pub struct QuestOdds {
    passage_odds: PassageOdds,
    fight_cache: Cache<Passage, FightOdds>,
    /// A mixed door is an imagined door that combines parts of a stage's two real doors.
    mixed_door_cache: Cache<QuestProgress, MixedDoorOdds>,
}

impl QuestOdds {
    pub fn solve(quest_setup: impl Into<QuestSetup>, map: Map) -> Self {
        Self::solve_on_cores(cores::count(), quest_setup, map)
    }

    /// The result is exactly the same with any number of cores.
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

    /// Quickly estimates the chance behind each door, from a sample of the possible throws of the
    /// dice. The hero of `quest` must be at the doors.
    pub fn estimate_doors(quest: &Quest) -> [Chance; 2] {
        let estimate = Self::solve_from(quest.clone(), ThrowSet::Sample, cores::count());
        DOOR_ACTIONS.map(|door| estimate.chance_after(quest, door))
    }

    fn solve_from(start: Quest, throw_set: ThrowSet, core_count: usize) -> Self {
        let mut passage_odds = PassageOdds::unsolved(start);
        let mut buffer_per_core = vec![GridBuffer::default(); core_count];
        passage_odds.solve_missing(throw_set, &mut buffer_per_core);
        let passage_count = passage_odds.entry_chances.len();
        // This cache never fills up, because it needs only one entry for each pair of passages.
        let mixed_door_cache = Cache::new(passage_count);
        Self { passage_odds, fight_cache: Cache::new(FIGHT_CACHE_CAPACITY), mixed_door_cache }
    }

    /// Makes the cache keep every solved fight, so that many games can be played quickly. The cache
    /// stays small, because a hero who plays well enters only a few of a map's possible fights.
    pub fn keep_every_fight(&self) {
        let passage_count = self.passage_odds.entry_chances.len();
        self.fight_cache.set_capacity(passage_count);
    }

    pub fn starting_chance(&self) -> Chance {
        self.chance(&self.passage_odds.starting_quest)
    }

    /// The chance with best play from here: at the doors, or with a turn's dice on the table.
    pub fn chance(&self, quest: &Quest) -> Chance {
        let Some(fight) = quest.fight() else {
            return self.chance_on_arrival(quest.progress, quest.hp_and_potions());
        };
        // A hero who beats a monster leaves the fight at once. So if this fight has a winner, the
        // whole quest is over.
        if let Some(winner) = fight.position.health.winner() {
            let has_won_quest = winner == Side::Hero;
            return Chance::from_result(has_won_quest);
        }
        let fight_odds = self.fight_odds(Passage::current(quest), fight.position.encounter);
        fight_odds.chance_with_dice(fight)
    }

    /// The chance once a legal door or action is chosen, before any more dice fall.
    pub fn chance_after(&self, quest: &Quest, action: Action) -> Chance {
        let Some(fight) = quest.fight() else {
            let Ok((door, _room)) = quest.room_behind(action) else { return Chance::Impossible };
            let passage = Passage::behind_door(quest.progress, door);
            return self.passage_odds.entry_chances[&passage].get(quest.hp_and_potions());
        };
        if fight.position.health.winner().is_some() {
            return self.chance(quest);
        }
        let Ok((_preview, next_position)) = fight.outcome(action) else {
            return Chance::Impossible;
        };
        let fight_odds = self.fight_odds(Passage::current(quest), next_position.encounter);
        fight_odds.chance_at(next_position)
    }

    /// The chance of a hero who arrives at a stage and takes the better door.
    pub fn chance_on_arrival(
        &self,
        progress: QuestProgress,
        hp_and_potions: HpAndPotions,
    ) -> Chance {
        self.passage_odds.chance_on_arrival(progress, hp_and_potions)
    }

    /// Whether `chance` and `chance_after` would answer without solving. This never waits.
    pub fn is_solved_for(&self, quest: &Quest) -> bool {
        let is_fighting =
            quest.fight().is_some_and(|fight| fight.position.health.winner().is_none());
        !is_fighting || self.fight_cache.get(&Passage::current(quest)).is_some()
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
        let encounter = progress.encounter(&self.passage_odds.starting_quest.map, door)?;
        Some(self.fight_odds(Passage::behind_door(progress, door), encounter))
    }

    /// The first call for a pair of real doors solves all the mixed doors that are made from them.
    pub fn chance_behind_mixed_door(&self, quest: &Quest, door: MixedDoor) -> Chance {
        let solve = || MixedDoorOdds::solve(&self.passage_odds, quest.progress);
        let mixed_door_odds = self.mixed_door_cache.get_or_solve(quest.progress, solve);
        mixed_door_odds.chance(door, quest.hp_and_potions())
    }

    fn fight_odds(&self, passage: Passage, encounter: Encounter) -> Arc<FightOdds> {
        let solve = || FightOdds::solve(encounter, self.passage_odds.exit_chances(passage));
        self.fight_cache.get_or_solve(passage, solve)
    }
}
