//! Fits a ranked quest's dragon: the most HP at which the apprentice wins as often as the rank says.
//!
//! The apprentice plays many trials of the quest, each on dice of its own. Nothing before the lair
//! depends on the dragon's HP, so each trial's road is played once, and only its last fight is
//! played again for each HP that the search tries.

use std::ops::RangeInclusive;

use super::cores;
use crate::rules::dice::{Dice, SeededDice};
use crate::rules::fight::{DICE, Encounter};
use crate::rules::quest::{
    DragonHp, LAIR, Map, Quest, QuestDifficulty, QuestProgress, QuestSetup, Rank, Reserves,
};
use crate::rules::rule_of_thumb::{DoorStars, apprentice_door, best_action};
use crate::rules::{BySide, Class, Side};

/// How many quests a win rate is measured on. Its standard error is then 0.8 points at most.
pub(super) const TRIALS: usize = 4000;
/// How many trials a core takes at a time.
const BATCH: usize = 250;
/// Mixed into the quest's seed, so that the trials' dice are neither the game's nor a simulation's.
const TRIALS_SALT: u64 = u64::from_be_bytes(*b"the fit.");
/// A quest on fresh dice has a dragon with this much HP.
const FRESH_DRAGON_HP: RangeInclusive<u16> = 50..=200;

/// The ranked quest of `seed`, with its dragon fitted to the map and the class.
pub fn fit_quest(class: Class, rank: Rank, seed: u64) -> QuestSetup {
    ranked(class, rank, fit_dragon(cores::count(), class, rank, seed))
}

/// A ranked quest on fresh dice, and its seed: the first from `first_seed` on whose dragon has 50
/// to 200 HP.
pub fn fit_fresh_quest(class: Class, rank: Rank, first_seed: u64) -> (QuestSetup, u64) {
    let mut seed = first_seed;
    loop {
        let dragon_hp = fit_dragon(cores::count(), class, rank, seed);
        if FRESH_DRAGON_HP.contains(&dragon_hp.get()) {
            return (ranked(class, rank, dragon_hp), seed);
        }
        seed = seed.wrapping_add(1);
    }
}

fn ranked(class: Class, rank: Rank, dragon_hp: DragonHp) -> QuestSetup {
    QuestSetup { difficulty: QuestDifficulty::Ranked { rank, dragon_hp }, class }
}

/// Searches by halves, which assumes that more HP never helps the hero. Any number of `cores` gives
/// the same HP.
pub(super) fn fit_dragon(cores: usize, class: Class, rank: Rank, seed: u64) -> DragonHp {
    let trials = Trials::play_roads(cores, class, rank, seed);
    let wins_needed = TRIALS * usize::from(rank.apprentice_wins_in_100()) / 100;
    let mut lowest = DragonHp::LEAST.get();
    let mut highest = DragonHp::MOST.get();
    while lowest < highest {
        let middle = (lowest + highest).div_ceil(2);
        if trials.wins_against(DragonHp::nearest(middle)) >= wins_needed {
            lowest = middle;
        } else {
            highest = middle - 1;
        }
    }
    DragonHp::nearest(lowest)
}

/// The seed of each trial of a quest.
pub(super) fn trial_seeds(seed: u64) -> Vec<u64> {
    let mut seeds = SeededDice::new(seed ^ TRIALS_SALT);
    (0..TRIALS).map(|_| seeds.next_seed()).collect()
}

/// The trials of one quest, played as far as the lair.
pub(super) struct Trials {
    cores: usize,
    rank: Rank,
    map: Map,
    /// The trials in which the apprentice gets there.
    arrivals: Vec<Arrival>,
}

/// The apprentice as it enters the lair, and the dice that it will fight with.
struct Arrival {
    place: QuestProgress,
    reserves: Reserves,
    dice: SeededDice,
}

impl Trials {
    pub(super) fn play_roads(cores: usize, class: Class, rank: Rank, seed: u64) -> Self {
        let map = Map::roll_ranked(rank, &mut SeededDice::new(seed));
        // No road meets the dragon, so any HP will do.
        let start = Quest::start(ranked(class, rank, DragonHp::LEAST), map);
        let seeds = trial_seeds(seed);
        let batches = seeds.chunks(BATCH).collect();
        let arrivals = cores::share(&mut vec![(); cores], batches, |(), seeds| {
            seeds.iter().filter_map(|&seed| play_road(&start, seed)).collect::<Vec<_>>()
        });
        Self { cores, rank, map, arrivals: arrivals.into_iter().flatten().collect() }
    }

    /// How many trials the apprentice wins, if the dragon has this HP.
    pub(super) fn wins_against(&self, dragon_hp: DragonHp) -> usize {
        let terms = QuestDifficulty::Ranked { rank: self.rank, dragon_hp };
        let is_won = |arrival: &Arrival| {
            let lair = QuestProgress { difficulty: terms, ..arrival.place }
                .against_dragon(self.map.dragon);
            play_fight(lair, arrival.reserves, &mut arrival.dice.clone()).is_some()
        };
        let batches = self.arrivals.chunks(BATCH).collect();
        let wins = cores::share(&mut vec![(); self.cores], batches, |(), arrivals| {
            arrivals.iter().filter(|arrival| is_won(arrival)).count()
        });
        wins.into_iter().sum()
    }
}

/// Plays the stages before the lair, as `Game::play` would but without their events, which are slow
/// to make. Returns `None` if the apprentice falls.
fn play_road(start: &Quest, seed: u64) -> Option<Arrival> {
    let map = &start.map;
    let mut dice = SeededDice::new(seed);
    let mut coins = SeededDice::new(!seed);
    let mut place = start.progress;
    let mut reserves = start.reserves();
    while let Some(stars) = DoorStars::of_doors(map, place, reserves.potions) {
        let door = apprentice_door(stars, &mut coins);
        if let Some(encounter) = place.encounter(map, door) {
            dice.enter_stage(place.stage);
            reserves = play_fight(encounter, reserves, &mut dice)?;
        }
        let room = map.room(place.stage, door).expect("a stage with stars has doors");
        place = place.after_door(map, door);
        reserves = place.rested(room, reserves);
    }
    dice.enter_stage(LAIR);
    Some(Arrival { place, reserves, dice })
}

/// Plays a fight by the rule of thumb. Returns what the hero has left, or `None` if it falls.
fn play_fight(encounter: Encounter, reserves: Reserves, dice: &mut SeededDice) -> Option<Reserves> {
    let mut position = Quest::opening(encounter, reserves);
    loop {
        let totals = BySide::from_fn(|_| DICE.roll(dice).total);
        let action = best_action(position, totals);
        (_, position) = position.outcome(action, totals).expect("the best action is legal");
        match position.health.winner() {
            Some(Side::Hero) => break,
            Some(Side::Foe) => return None,
            None => {}
        }
    }
    Some(Reserves { health: position.health.hero, potions: position.supplies.potions })
}
