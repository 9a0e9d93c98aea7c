//! What seeds produce, which no release may change.

use std::fmt::Write;

use super::{attacked_to_the_end, setups};
use crate::rules::daily::DailyGame;
use crate::rules::dice::{Dice, SeededDice};
use crate::rules::{Event, GameKind, Matchup, SeededGame, Setup};

/// The values come from a separate implementation of SplitMix64, xoshiro256++ and the die.
#[test]
fn the_generator_is_pinned() {
    assert_eq!(SeededDice::new(0).next_seed(), 5_987_356_902_031_041_503);
    let mut dice = SeededDice::new(42);
    assert_eq!([6, 6, 6, 10, 10, 21, 3, 7].map(|sides| dice.die(sides)), [5, 2, 6, 8, 8, 13, 1, 5]);
}

#[test]
fn the_catalogue_of_seeds_is_unchanged() {
    let mut catalogue = String::new();
    let games = [GameKind::Monsters, GameKind::Dragon, GameKind::Tactics];
    for setup in setups().into_iter().filter(|setup| games.contains(&setup.kind())) {
        for seed in [0, 42, u64::MAX] {
            let seeded_game = attacked_to_the_end(setup, seed);
            let hits = seeded_game.all_events().filter_map(|event| event.hp());
            let hits: Vec<_> = hits.map(|hp| format!("{}-{}", hp.hero, hp.foe)).collect();
            let setup = serde_json::to_string(&setup).unwrap();
            writeln!(catalogue, "{setup} seed {seed}: {}", hits.join(" ")).unwrap();
        }
    }
    for (year, month, day) in [(2026, 12, 25), (2027, 1, 1), (2028, 2, 29)] {
        let seeded_game = on_normal(DailyGame::Tactics, year, month, day);
        let setup = serde_json::to_string(&seeded_game.setup()).unwrap();
        writeln!(catalogue, "daily {year}-{month}-{day}: {setup} seed {}", seeded_game.seed())
            .unwrap();
    }
    // A plain file and not a snapshot, so that no tool can accept a change to it.
    assert_eq!(catalogue, include_str!("../../../tests/fixtures/seeds.txt"));
}

#[test]
fn the_catalogue_of_quests_is_unchanged() {
    let mut catalogue = String::new();
    for setup in setups().into_iter().filter(|setup| setup.kind() == GameKind::Quest) {
        for seed in [0, 42, u64::MAX] {
            let story = attacked_to_the_end(setup, seed).all_events().collect::<Vec<_>>();
            let hits =
                story.iter().filter_map(Event::hp).map(|hp| format!(" {}-{}", hp.hero, hp.foe));
            let (setup, map) = (serde_json::json!(setup), serde_json::json!(story[0]));
            writeln!(catalogue, "{setup} seed {seed}: {map}{}", hits.collect::<String>()).unwrap();
        }
    }
    for (year, month, day) in [(2026, 12, 25), (2027, 1, 1), (2028, 2, 29)] {
        let seeded_game = on_normal(DailyGame::Quest, year, month, day);
        let setup = serde_json::json!(seeded_game.setup());
        writeln!(catalogue, "daily {year}-{month}-{day}: {setup} seed {}", seeded_game.seed())
            .unwrap();
    }
    assert_eq!(catalogue, include_str!("../../../tests/fixtures/quests.txt"));
}

/// The class and the seed of a date, as the catalogues name them: in a game on normal.
fn on_normal(challenge: DailyGame, year: i16, month: i8, day: i8) -> SeededGame {
    let (class, seed) = challenge.draw(year, month, day);
    SeededGame::new(
        Setup::new(challenge.kind(), Matchup { class, ..Matchup::default() }, false),
        seed,
    )
}
