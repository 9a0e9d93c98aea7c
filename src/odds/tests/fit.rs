//! Tests how the dragon's HP is chosen, or *fitted*, for a ranked quest.
//!
//! Each rank sets a win rate for the *apprentice*, a simulated beginner. The apprentice plays the
//! quest many times, and each time is a *trial*. The dragon gets the most HP at which enough trials
//! are still won. A trial is played once up to the dragon's *lair*, and from there once per HP tried.

use std::collections::HashSet;
use std::fmt::Write;

use serde_json::json;
use strum::VariantArray;

use crate::odds::fit::{TRIAL_COUNT, Trials, fit_dragon, trial_seeds};
use crate::odds::{find_fitted_quest, fit_quest};
use crate::rules::dice::SeededDice;
use crate::rules::fight::Omen;
use crate::rules::quest::{DragonHp, Map, Quest, QuestSetup, Rank};
use crate::rules::rule_of_thumb::apprentice_choice;
use crate::rules::tests::ranks::{rank, ranked_quest_setup};
use crate::rules::{Class, Game};

const ONE_CORE: usize = 1;
const TWO_CORES: usize = 2;

fn map_of(rank: Rank, seed: u64) -> Map {
    Map::roll_ranked(rank, &mut SeededDice::new(seed))
}

/// Has the apprentice play a whole game on the dice of each seed, and counts the wins.
fn apprentice_wins(
    quest_setup: QuestSetup,
    map: Map,
    seeds: impl IntoIterator<Item = u64>,
) -> usize {
    let mut wins = 0;
    for seed in seeds {
        let mut game = Game::Quest(Quest::start(quest_setup, map));
        let mut dice = SeededDice::new(seed);
        // The apprentice makes some choices at random, with separate dice.
        let mut apprentice_dice = SeededDice::new(!seed);
        while let Some(action) = apprentice_choice(&game, &mut apprentice_dice) {
            game.play(action, &mut dice, &mut Vec::new()).unwrap();
        }
        if game.ending().unwrap().won {
            wins += 1;
        }
    }
    wins
}

fn fitted_hp(class: Class, rank: Rank, seed: u64) -> u16 {
    let dragon_element = map_of(rank, seed).dragon_element;
    fit_quest(class, rank, seed).difficulty.dragon_hp(dragon_element)
}

#[test]
fn the_trials_win_as_often_as_whole_games_under_every_omen() {
    const RANK_NUMBER: u64 = 4;
    const DRAGON_HP: u16 = 90;
    // An omen is a special rule that a map may have. Each is tested on the first map that has it.
    let mut omens_seen = HashSet::new();
    for (seed, &class) in (0..).zip(Class::VARIANTS.iter().cycle()) {
        let map = map_of(rank(RANK_NUMBER), seed);
        if omens_seen.insert(map.omen()) {
            let trials = Trials::play_to_lair(TWO_CORES, class, rank(RANK_NUMBER), seed);
            let trial_wins = trials.wins_against(DragonHp::nearest(DRAGON_HP));
            let quest_setup = ranked_quest_setup(class, RANK_NUMBER, DRAGON_HP.into());
            let whole_game_wins = apprentice_wins(quest_setup, map, trial_seeds(seed));
            assert_eq!(trial_wins, whole_game_wins, "seed {seed}");
        }
        if omens_seen.len() == Omen::VARIANTS.len() {
            break;
        }
    }
}

#[test]
fn any_number_of_cores_finds_the_most_hp_with_enough_wins() {
    let seed = 1;
    for (rank_number, win_percent) in [(1, 95), (10, 5)] {
        let wins_needed = TRIAL_COUNT * win_percent / 100;
        let fit_on_cores =
            |core_count| fit_dragon(core_count, Class::Knight, rank(rank_number), seed);
        let hp = fit_on_cores(1);
        assert_eq!(fit_on_cores(5), hp);
        let trials = Trials::play_to_lair(ONE_CORE, Class::Knight, rank(rank_number), seed);
        assert!(trials.wins_against(hp) >= wins_needed);
        assert!(trials.wins_against(DragonHp::nearest(hp.get() + 1)) < wins_needed);
    }
}

#[test]
fn on_new_dice_the_apprentices_win_rate_is_within_four_points_of_the_target() {
    const GAME_COUNT: u64 = 4000;
    for (rank, &class) in Rank::all().zip(Class::VARIANTS.iter().cycle()) {
        let first_seed = SeededDice::new(rank.number().into()).next_seed();
        let (quest_setup, seed) = find_fitted_quest(class, rank, first_seed);
        let wins = apprentice_wins(quest_setup, map_of(rank, seed), 0..GAME_COUNT);
        let win_percent = 100.0 * wins as f64 / GAME_COUNT as f64;
        let error = win_percent - f64::from(rank.apprentice_wins_in_100());
        assert!(error.abs() <= 4.0, "{error} points for {quest_setup:?}, seed {seed}");
    }
}

#[test]
fn the_dragon_gets_the_minimum_hp_when_no_hp_gives_enough_wins() {
    let seed = 76;
    let trials = Trials::play_to_lair(TWO_CORES, Class::Mage, Rank::FIRST, seed);
    let first_rank_win_percent = 95;
    let wins_needed = TRIAL_COUNT * first_rank_win_percent / 100;
    assert!(trials.wins_against(DragonHp::MIN) < wins_needed);
    assert_eq!(fitted_hp(Class::Mage, Rank::FIRST, seed), DragonHp::MIN.get());
}

#[test]
fn the_search_for_a_quest_skips_the_seeds_whose_dragon_is_too_small_or_too_large() {
    // The search tries seeds upward, until a dragon has from 50 to 200 HP.
    let too_small = (Rank::FIRST, 21, 47, 23);
    let too_large = (Rank::LAST, 28, 202, 30);
    for (rank, rejected_seed, rejected_hp, accepted_seed) in [too_small, too_large] {
        assert_eq!(fitted_hp(Class::Mage, rank, rejected_seed), rejected_hp);
        let accepted = fit_quest(Class::Mage, rank, accepted_seed);
        assert_eq!(find_fitted_quest(Class::Mage, rank, rejected_seed), (accepted, accepted_seed));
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
    // This is a fixture and not a snapshot, because a changed snapshot is too easy to accept.
    assert_eq!(catalogue, include_str!("../../../tests/fixtures/fitted_hp.txt"));
}
