//! Fits a ranked quest's dragon, which means choosing the dragon's HP. The *apprentice* is an
//! imagined player who follows a rule of thumb, and each rank sets a win rate for the apprentice.
//! The dragon gets the most HP at which the apprentice still reaches that rate.
//!
//! A *trial* is one quest that the apprentice plays, on dice of its own. The *lair* is the last
//! stage, where the dragon waits. Nothing before the lair depends on the dragon's HP, so each trial
//! is played up to the lair once. Only the last fight is replayed for each HP that is tried.
//!
//! Every platform finds the same HP, because wins are counted in whole numbers. On new dice, the
//! apprentice wins within 4 percentage points of the rank's rate, unless the dragon's HP had to stop
//! at the minimum or the maximum.

use std::ops::RangeInclusive;

use super::cores;
use crate::rules::dice::{Dice, SeededDice};
use crate::rules::fight::{DICE, Encounter};
use crate::rules::quest::{
    DragonHp, HpAndPotions, LAIR_STAGE, Map, Quest, QuestDifficulty, QuestProgress, QuestSetup,
    Rank,
};
use crate::rules::rule_of_thumb::{self, DoorStars, apprentice_door};
use crate::rules::{BySide, Class, Side};

/// With this many trials, a win rate has a standard error under 0.8 percentage points.
pub(super) const TRIAL_COUNT: usize = 4000;
/// How many trials a core takes at a time.
const TRIALS_PER_BATCH: usize = 250;
/// This is mixed into the quest's seed, so that the trials don't use the dice of a real game.
const TRIALS_SALT: u64 = u64::from_be_bytes(*b"the fit.");
/// About one map in twenty needs a dragon outside this range, mostly at the first and last ranks.
/// [`find_fitted_quest`] skips those maps.
const ACCEPTABLE_DRAGON_HP: RangeInclusive<u16> = 50..=200;

/// Sets up a ranked quest, with its dragon fitted to the class and to the map that `seed` gives.
pub fn fit_quest(class: Class, rank: Rank, seed: u64) -> QuestSetup {
    ranked_setup(class, rank, fit_dragon(cores::count(), class, rank, seed))
}

/// Tries seeds from `first_seed` upward until a fitted dragon has from 50 to 200 HP. Returns that
/// ranked quest and its seed.
pub fn find_fitted_quest(class: Class, rank: Rank, first_seed: u64) -> (QuestSetup, u64) {
    let mut seed = first_seed;
    loop {
        let dragon_hp = fit_dragon(cores::count(), class, rank, seed);
        if ACCEPTABLE_DRAGON_HP.contains(&dragon_hp.get()) {
            return (ranked_setup(class, rank, dragon_hp), seed);
        }
        seed = seed.wrapping_add(1);
    }
}

fn ranked_setup(class: Class, rank: Rank, dragon_hp: DragonHp) -> QuestSetup {
    QuestSetup { difficulty: QuestDifficulty::Ranked { rank, dragon_hp }, class }
}

/// Finds the dragon's HP by binary search, which assumes that a dragon with more HP is never easier
/// to beat. Any number of cores gives the same HP.
pub(super) fn fit_dragon(core_count: usize, class: Class, rank: Rank, seed: u64) -> DragonHp {
    let trials = Trials::play_to_lair(core_count, class, rank, seed);
    let wins_needed = TRIAL_COUNT * usize::from(rank.apprentice_wins_in_100()) / 100;
    let mut lowest_hp = DragonHp::MIN.get();
    let mut highest_hp = DragonHp::MAX.get();
    while lowest_hp < highest_hp {
        let middle_hp = (lowest_hp + highest_hp).div_ceil(2);
        let is_easy_enough = trials.wins_against(DragonHp::nearest(middle_hp)) >= wins_needed;
        if is_easy_enough {
            lowest_hp = middle_hp;
        } else {
            highest_hp = middle_hp - 1;
        }
    }
    DragonHp::nearest(lowest_hp)
}

/// The seed of each trial of a quest.
pub(super) fn trial_seeds(seed: u64) -> Vec<u64> {
    let mut seed_source = SeededDice::new(seed ^ TRIALS_SALT);
    (0..TRIAL_COUNT).map(|_| seed_source.next_seed()).collect()
}

/// The trials of one quest, played as far as the lair.
pub(super) struct Trials {
    core_count: usize,
    rank: Rank,
    map: Map,
    /// The trials in which the apprentice reaches the lair alive.
    arrivals: Vec<LairArrival>,
}

/// The state of a trial at the entrance to the lair.
struct LairArrival {
    progress: QuestProgress,
    hp_and_potions: HpAndPotions,
    dice: SeededDice,
}

impl Trials {
    pub(super) fn play_to_lair(core_count: usize, class: Class, rank: Rank, seed: u64) -> Self {
        let map = Map::roll_ranked(rank, &mut SeededDice::new(seed));
        // The dragon plays no part before the lair, so any HP will do here.
        let new_quest = Quest::start(ranked_setup(class, rank, DragonHp::MIN), map);
        let seeds = trial_seeds(seed);
        let seed_batches = seeds.chunks(TRIALS_PER_BATCH).collect();
        let arrivals_by_batch = cores::map(core_count, seed_batches, |seed_batch| {
            let mut arrivals = Vec::new();
            for &trial_seed in seed_batch {
                if let Some(arrival) = play_trial_to_lair(&new_quest, trial_seed) {
                    arrivals.push(arrival);
                }
            }
            arrivals
        });
        let arrivals = arrivals_by_batch.into_iter().flatten().collect();
        Self { core_count, rank, map, arrivals }
    }

    /// How many trials the apprentice wins if the dragon has this HP.
    pub(super) fn wins_against(&self, dragon_hp: DragonHp) -> usize {
        let batches = self.arrivals.chunks(TRIALS_PER_BATCH).collect();
        let wins_by_batch = cores::map(self.core_count, batches, |batch| {
            batch.iter().filter(|arrival| self.beats_dragon(arrival, dragon_hp)).count()
        });
        wins_by_batch.into_iter().sum()
    }

    fn beats_dragon(&self, arrival: &LairArrival, dragon_hp: DragonHp) -> bool {
        let difficulty = QuestDifficulty::Ranked { rank: self.rank, dragon_hp };
        let progress = QuestProgress { difficulty, ..arrival.progress };
        let encounter = progress.dragon_encounter(self.map.dragon_element);
        // Every HP is tried on the same dice.
        let mut dice = arrival.dice.clone();
        play_fight(encounter, arrival.hp_and_potions, &mut dice).is_some()
    }
}

/// Plays the stages before the lair. Returns `None` if the apprentice loses a fight.
///
/// `Game::play` would give the same result, but more slowly, because it also builds events.
fn play_trial_to_lair(new_quest: &Quest, seed: u64) -> Option<LairArrival> {
    let map = &new_quest.map;
    let mut dice = SeededDice::new(seed);
    // Some doors are picked at random. Flipping the seed's bits gives separate dice for those picks.
    let mut door_dice = SeededDice::new(!seed);
    let mut progress = new_quest.progress;
    let mut hp_and_potions = new_quest.hp_and_potions();
    // The rule of thumb rates each door in stars. The loop ends at the lair, which has no doors.
    while let Some(stars) = DoorStars::of_doors(map, progress, hp_and_potions.potions) {
        let door = apprentice_door(stars, &mut door_dice);
        if let Some(encounter) = progress.encounter(map, door) {
            // The dice switch to this stage's own sequence of rolls.
            dice.enter_stage(progress.stage);
            hp_and_potions = play_fight(encounter, hp_and_potions, &mut dice)?;
        }
        let room = map.room(progress.stage, door).expect("a stage with stars has doors");
        progress = progress.after_door(map, door);
        hp_and_potions = progress.hp_and_potions_after_rest(room, hp_and_potions);
    }
    dice.enter_stage(LAIR_STAGE);
    Some(LairArrival { progress, hp_and_potions, dice })
}

/// Plays a fight by the rule of thumb. Returns what the hero has left, or `None` for a defeat.
fn play_fight(
    encounter: Encounter,
    hp_and_potions: HpAndPotions,
    dice: &mut SeededDice,
) -> Option<HpAndPotions> {
    let mut position = Quest::starting_position(encounter, hp_and_potions);
    loop {
        let rolls = BySide::from_fn(|_side| DICE.roll(dice).total);
        let action = rule_of_thumb::best_action(position, rolls);
        let (_preview, next_position) =
            position.outcome(action, rolls).expect("the best action is legal");
        position = next_position;
        match position.health.winner() {
            Some(Side::Hero) => break,
            Some(Side::Foe) => return None,
            None => {}
        }
    }
    Some(HpAndPotions { health: position.health.hero, potions: position.supplies.potions })
}
