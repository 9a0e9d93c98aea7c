//! Compares simulations with the exact odds, and with games that are played one after another.

use super::solver_for_setup;
use crate::odds::simulation::WinCount;
use crate::odds::{SimulationPolicy, simulate};
use crate::rules::dice::SeededDice;
use crate::rules::tests::{attacked_to_the_end, classless_dragon_setup};
use crate::rules::{Class, Difficulty, Matchup, Setup};

/// Elemental Monsters with a random champion. In a `draft`, the player would pick the champion.
const MONSTERS: Setup = Setup::Monsters { draft: false };
const SEED: u64 = 7;

/// A simulation yields a running count after each batch of games. This returns the last count.
fn final_count(setup: Setup, policy: SimulationPolicy, seed: u64, game_count: u64) -> WinCount {
    simulate(setup, policy, seed, game_count, &solver_for_setup(setup)).last().unwrap()
}

/// Asserts that the simulated win rate is within four standard errors of `exact_rate`.
fn assert_wins_about(exact_rate: f64, setup: Setup, policy: SimulationPolicy, game_count: u64) {
    let count = final_count(setup, policy, SEED, game_count);
    let rate = count.wins as f64 / game_count as f64;
    let standard_error = f64::sqrt(exact_rate * (1.0 - exact_rate) / game_count as f64);
    assert!((rate - exact_rate).abs() < 4.0 * standard_error, "{setup:?}: {rate}");
}

#[test]
fn simulations_land_within_four_standard_errors_of_the_exact_odds() {
    const GAME_COUNT: u64 = 20_000;
    let matchup = Matchup::default();
    let setups = [
        MONSTERS,
        Setup::Monsters { draft: true },
        Setup::Dragon(matchup.into()),
        classless_dragon_setup(Difficulty::Hard),
        Setup::Tactics(matchup),
    ];
    for setup in setups {
        // The solver assumes best play, and the `Coach` policy always plays the best action.
        let exact_rate = solver_for_setup(setup).starting_chance().probability();
        assert_wins_about(exact_rate, setup, SimulationPolicy::Coach, GAME_COUNT);
    }
    // The solver has no figure for this policy, so the rate was worked out apart from it.
    let exact_rate_if_always_attacking = 0.262_725;
    assert_wins_about(
        exact_rate_if_always_attacking,
        MONSTERS,
        SimulationPolicy::Attack,
        GAME_COUNT,
    );
}

#[test]
fn a_simulation_on_several_cores_counts_the_same_games_as_one_after_another() {
    const GAMES_PER_CORE_AT_A_TIME: u64 = 8192;
    for games in [1, GAMES_PER_CORE_AT_A_TIME, GAMES_PER_CORE_AT_A_TIME + 1, 40_001] {
        let mut seed_source = SeededDice::new(SEED);
        let mut wins = 0;
        for _ in 0..games {
            let finished_game = attacked_to_the_end(MONSTERS, seed_source.next_seed());
            if finished_game.ending().unwrap().won {
                wins += 1;
            }
        }
        let count = final_count(MONSTERS, SimulationPolicy::Attack, SEED, games);
        assert_eq!(count, WinCount { games, wins });
    }
}

#[test]
fn a_seed_fixes_the_count_of_a_simulation_of_tactics() {
    let setup = Setup::Tactics(Matchup::default());
    let seed = 2;
    let count = final_count(setup, SimulationPolicy::Coach, seed, 50_000);
    assert_eq!(count, WinCount { games: 50_000, wins: 43_446 });
}

/// The apprentice is an imagined player who follows a rule of thumb. The exact rates come from a
/// separate implementation of Tactics and of that rule.
#[test]
fn the_apprentice_wins_tactics_as_often_as_computed_independently() {
    let exact_rates =
        [(Class::Knight, 0.764_83), (Class::Thief, 0.677_93), (Class::Mage, 0.747_56)];
    for (class, exact_rate) in exact_rates {
        let setup = Setup::Tactics(Matchup { difficulty: Difficulty::Normal, class });
        assert_wins_about(exact_rate, setup, SimulationPolicy::Apprentice, 40_000);
    }
}

#[test]
fn the_confidence_interval_is_a_wilson_score_interval() {
    let [low, high] = WinCount { games: 100, wins: 50 }.confidence_interval();
    assert!((low - 0.403_83).abs() < 1e-5);
    assert!((high - 0.596_17).abs() < 1e-5);
    let [_, high_without_wins] = WinCount { games: 10, wins: 0 }.confidence_interval();
    assert!(high_without_wins > 0.27);
}
