//! The fit of a ranked quest's dragon.

use std::collections::HashSet;
use std::fmt::Write;

use serde_json::json;
use strum::VariantArray;

use crate::odds::fit::{TRIALS, Trials, fit_dragon, trial_seeds};
use crate::odds::{fit_fresh_quest, fit_quest};
use crate::rules::dice::SeededDice;
use crate::rules::fight::Omen;
use crate::rules::quest::{DragonHp, Map, Quest, QuestSetup, Rank};
use crate::rules::rule_of_thumb::apprentice_choice;
use crate::rules::tests::ranks::{quest_setup, rank};
use crate::rules::{Class, Game};

fn map_of(rank: Rank, seed: u64) -> Map {
    Map::roll_ranked(rank, &mut SeededDice::new(seed))
}

/// Plays a whole game on the dice of each seed, as a front end would, and counts the wins.
fn apprentice_wins(
    quest_setup: QuestSetup,
    map: Map,
    seeds: impl IntoIterator<Item = u64>,
) -> usize {
    let mut wins = 0;
    for seed in seeds {
        let mut game = Game::Quest(Quest::start(quest_setup, map));
        let mut dice = SeededDice::new(seed);
        let mut coins = SeededDice::new(!seed);
        while let Some(action) = apprentice_choice(&game, &mut coins) {
            game.play(action, &mut dice, &mut Vec::new()).unwrap();
        }
        wins += usize::from(game.ending().unwrap().won);
    }
    wins
}

fn fitted_hp(class: Class, rank: Rank, seed: u64) -> u16 {
    fit_quest(class, rank, seed).difficulty.dragon_hp(map_of(rank, seed).dragon)
}

#[test]
fn its_trials_go_as_whole_games_do_under_every_omen() {
    let mut omens = HashSet::new();
    for (seed, &class) in (0..).zip(Class::VARIANTS.iter().cycle()) {
        let map = map_of(rank(4), seed);
        if omens.insert(map.omen()) {
            let trials = Trials::play_roads(2, class, rank(4), seed);
            let in_whole_games = apprentice_wins(quest_setup(class, 4, 90), map, trial_seeds(seed));
            assert_eq!(trials.wins_against(DragonHp::nearest(90)), in_whole_games, "seed {seed}");
        }
        if omens.len() == Omen::VARIANTS.len() {
            break;
        }
    }
}

#[test]
fn any_number_of_cores_finds_the_last_hp_with_enough_wins() {
    for (number, wins_needed) in [(1, TRIALS * 95 / 100), (10, TRIALS * 5 / 100)] {
        let hp = fit_dragon(1, Class::Knight, rank(number), 1);
        assert_eq!(fit_dragon(5, Class::Knight, rank(number), 1), hp);
        let trials = Trials::play_roads(1, Class::Knight, rank(number), 1);
        assert!(trials.wins_against(hp) >= wins_needed);
        assert!(trials.wins_against(DragonHp::nearest(hp.get() + 1)) < wins_needed);
    }
}

#[test]
fn on_other_dice_the_apprentice_wins_within_four_points_of_the_rank() {
    const GAMES: u64 = 4000;
    for (rank, &class) in Rank::all().zip(Class::VARIANTS.iter().cycle()) {
        let first_seed = SeededDice::new(rank.number().into()).next_seed();
        let (quest_setup, seed) = fit_fresh_quest(class, rank, first_seed);
        let wins = apprentice_wins(quest_setup, map_of(rank, seed), 0..GAMES);
        let error = 100.0 * wins as f64 / GAMES as f64 - f64::from(rank.apprentice_wins_in_100());
        assert!(error.abs() <= 4.0, "{error} points for {quest_setup:?}, seed {seed}");
    }
}

#[test]
fn the_dragon_has_the_least_hp_if_the_road_alone_is_too_hard() {
    let seed = 76;
    let trials = Trials::play_roads(2, Class::Mage, Rank::FIRST, seed);
    assert!(trials.wins_against(DragonHp::LEAST) < TRIALS * 95 / 100);
    assert_eq!(fitted_hp(Class::Mage, Rank::FIRST, seed), DragonHp::LEAST.get());
}

#[test]
fn a_fresh_quest_passes_over_the_seeds_whose_dragon_is_too_small_or_too_large() {
    for (rank, seed, hp, next) in [(Rank::FIRST, 21, 47, 23), (Rank::LAST, 28, 202, 30)] {
        assert_eq!(fitted_hp(Class::Mage, rank, seed), hp);
        let quest = fit_quest(Class::Mage, rank, next);
        assert_eq!(fit_fresh_quest(Class::Mage, rank, seed), (quest, next));
    }
}

#[test]
fn the_catalogue_of_fitted_hp_is_unchanged() {
    let mut catalogue = String::new();
    for rank in Rank::all() {
        for &class in Class::VARIANTS {
            for seed in [u64::from(rank.number()), u64::MAX] {
                let quest_setup = json!(fit_quest(class, rank, seed));
                writeln!(catalogue, "{quest_setup} seed {seed}").unwrap();
            }
        }
    }
    // A plain file and not a snapshot, so that no tool can accept a change to it.
    assert_eq!(catalogue, include_str!("../../../tests/fixtures/fitted_hp.txt"));
}
