//! What seeds produce, which no release may change.

use std::fmt::Write;

use serde_json::json;

use super::{attacked_to_the_end, catalogued_setups};
use crate::rules::daily::DailyGame;
use crate::rules::dice::{Dice, SeededDice};
use crate::rules::{Event, GameKind, Matchup, Setup};

const SEEDS: [u64; 3] = [0, 42, u64::MAX];

/// The values come from a separate implementation of SplitMix64, xoshiro256++ and the die.
#[test]
fn the_generator_is_pinned() {
    assert_eq!(SeededDice::new(0).next_seed(), 5_987_356_902_031_041_503);
    let mut dice = SeededDice::new(42);
    let faces = [6, 6, 6, 10, 10, 21, 3, 7].map(|sides| dice.roll_die(sides));
    assert_eq!(faces, [5, 2, 6, 8, 8, 13, 1, 5]);
}

// The catalogues are plain files instead of snapshots, so that a change can't be accepted by mistake.

#[test]
fn the_catalogue_of_seeds_is_unchanged() {
    let mut catalogue = String::new();
    for setup in catalogued_setups().into_iter().filter(|setup| setup.kind() != GameKind::Quest) {
        for seed in SEEDS {
            let events: Vec<_> = attacked_to_the_end(setup, seed).all_events().collect();
            let setup_json = serde_json::to_string(&setup).unwrap();
            writeln!(catalogue, "{setup_json} seed {seed}:{}", hp_history(&events)).unwrap();
        }
    }
    catalogue += &daily_lines(DailyGame::Tactics);
    assert_eq!(catalogue, include_str!("../../../tests/fixtures/seeds.txt"));
}

#[test]
fn the_catalogue_of_quests_is_unchanged() {
    let mut catalogue = String::new();
    for setup in catalogued_setups().into_iter().filter(|setup| setup.kind() == GameKind::Quest) {
        for seed in SEEDS {
            let events: Vec<_> = attacked_to_the_end(setup, seed).all_events().collect();
            let map = json!(events[0]);
            let history = hp_history(&events);
            writeln!(catalogue, "{} seed {seed}: {map}{history}", json!(setup)).unwrap();
        }
    }
    catalogue += &daily_lines(DailyGame::Quest);
    assert_eq!(catalogue, include_str!("../../../tests/fixtures/quests.txt"));
}

/// Lists both sides' HP after each event that changes it, with a space before each pair.
fn hp_history(events: &[Event]) -> String {
    events.iter().filter_map(Event::hp).map(|hp| format!(" {}-{}", hp.hero, hp.foe)).collect()
}

/// Lists the class and the seed of a few dates. The class is written as a setup on normal.
fn daily_lines(daily: DailyGame) -> String {
    let mut lines = String::new();
    for (year, month, day) in [(2026, 12, 25), (2027, 1, 1), (2028, 2, 29)] {
        let (class, seed) = daily.class_and_seed(year, month, day);

        let setup = Setup::new(daily.kind(), Matchup { class, ..Matchup::default() });
        writeln!(lines, "daily {year}-{month}-{day}: {} seed {seed}", json!(setup)).unwrap();
    }
    lines
}
