//! Simulations, against the exact odds and against games played one after another.

use super::solver;
use crate::odds::simulation::WinCount;
use crate::odds::{SimulationPolicy, simulate};
use crate::rules::dice::SeededDice;
use crate::rules::tests::{attacked_to_the_end, base_game};
use crate::rules::{Class, Difficulty, Matchup, Setup};

const MONSTERS: Setup = Setup::Monsters { draft: false };

#[test]
fn simulations_land_within_four_standard_errors_of_the_exact_odds() {
    const GAMES: u64 = 20_000;
    let matchup = Matchup::default();
    let coached = [
        MONSTERS,
        Setup::Monsters { draft: true },
        Setup::Dragon(matchup.into()),
        base_game(Difficulty::Hard),
        Setup::Tactics(matchup),
    ];
    let coached = coached
        .map(|setup| (setup, SimulationPolicy::Coach, solver(setup).starting_chance().value()));
    for (setup, policy, exact) in
        coached.into_iter().chain([(MONSTERS, SimulationPolicy::Attack, 0.262_725)])
    {
        let wins = simulate(setup, policy, 7, GAMES, &solver(setup)).last().unwrap().wins;
        let error = (exact * (1.0 - exact) / GAMES as f64).sqrt();
        assert!((wins as f64 / GAMES as f64 - exact).abs() < 4.0 * error, "{setup:?}: {wins}");
    }
}

#[test]
fn a_simulation_on_several_cores_counts_the_same_games_as_one_after_another() {
    for games in [1, 8192, 8193, 40_001] {
        let mut seeds = SeededDice::new(7);
        let won = |_: &u64| attacked_to_the_end(MONSTERS, seeds.next_seed()).ending().unwrap().won;
        let wins = (0..games).filter(won).count() as u64;
        let tally =
            simulate(MONSTERS, SimulationPolicy::Attack, 7, games, &solver(MONSTERS)).last();
        assert_eq!(tally, Some(WinCount { games, wins }));
    }
}

#[test]
fn a_seed_fixes_the_count_of_a_simulation_of_tactics() {
    let setup = Setup::Tactics(Matchup::default());
    let tally = simulate(setup, SimulationPolicy::Coach, 2, 50_000, &solver(setup)).last();
    assert_eq!(tally, Some(WinCount { games: 50_000, wins: 43_446 }));
}

/// The figures are exact, from a separate implementation of Tactics and of the rule of thumb.
#[test]
fn the_apprentice_wins_tactics_as_often_as_computed_independently() {
    const GAMES: u64 = 40_000;
    let figures = [(Class::Knight, 0.764_83), (Class::Thief, 0.677_93), (Class::Mage, 0.747_56)];
    for (class, exact) in figures {
        let setup = Setup::Tactics(Matchup { difficulty: Difficulty::Normal, class });
        let tally = simulate(setup, SimulationPolicy::Apprentice, 7, GAMES, &solver(setup)).last();
        let rate = tally.unwrap().wins as f64 / GAMES as f64;
        let error = f64::sqrt(exact * (1.0 - exact) / GAMES as f64);
        assert!((rate - exact).abs() < 4.0 * error, "{class:?}: {rate}");
    }
}

#[test]
fn the_interval_is_wilsons() {
    let [low, high] = WinCount { games: 100, wins: 50 }.interval();
    assert!((low - 0.403_83).abs() < 1e-5 && (high - 0.596_17).abs() < 1e-5);
    assert!(WinCount { games: 10, wins: 0 }.interval()[1] > 0.27);
}
