//! Tests of how a ranked quest's dragon is *fitted*: its HP is chosen so that the *apprentice*, an
//! imagined player, wins as often as the rank sets. A *trial* is one quest played to measure that.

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
    fit_quest(class, rank, seed).difficulty.dragon_hp(map_of(rank, seed).dragon)
}

#[test]
fn the_trials_win_as_often_as_whole_games_under_every_omen() {
    const RANK_NUMBER: u64 = 4;
    const DRAGON_HP: u16 = 90;
    // An omen is a special rule that a map may have. Each omen is tested on its first map.
    let mut omens_seen = HashSet::new();
    for (seed, &class) in (0..).zip(Class::VARIANTS.iter().cycle()) {
        let map = map_of(rank(RANK_NUMBER), seed);
        if omens_seen.insert(map.omen()) {
            let trials = Trials::play_to_lair(2, class, rank(RANK_NUMBER), seed);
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
        let trials = Trials::play_to_lair(1, Class::Knight, rank(rank_number), seed);
        assert!(trials.wins_against(hp) >= wins_needed);
        assert!(trials.wins_against(DragonHp::nearest(hp.get() + 1)) < wins_needed);
    }
}

#[test]
fn on_other_dice_the_apprentice_wins_within_four_points_of_the_rank() {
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
fn the_dragon_has_the_least_hp_if_even_that_gives_too_few_wins() {
    let seed = 76;
    let trials = Trials::play_to_lair(2, Class::Mage, Rank::FIRST, seed);
    let wins_needed = TRIAL_COUNT * 95 / 100;
    assert!(trials.wins_against(DragonHp::MIN) < wins_needed);
    assert_eq!(fitted_hp(Class::Mage, Rank::FIRST, seed), DragonHp::MIN.get());
}

#[test]
fn the_search_for_a_quest_skips_the_seeds_whose_dragon_is_too_small_or_too_large() {
    let cases = [(Rank::FIRST, 21, 47, 23), (Rank::LAST, 28, 202, 30)];
    for (rank, rejected_seed, rejected_hp, accepted_seed) in cases {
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
    // The catalogue is a plain file, because a change to a snapshot is too easy to accept.
    assert_eq!(catalogue, include_str!("../../../tests/fixtures/fitted_hp.txt"));
}
