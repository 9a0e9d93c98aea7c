//! Tests of the solvers. The odds quoted in the docs are checked elsewhere, by the tests of the
//! command line.

mod fight;
mod fit;
mod monsters;
mod quest;
pub mod rivals;
mod simple_fight_solver;
mod simulation;

use std::sync::{Arc, LazyLock};

use super::{Scenario, Solver, SolverCache};
use crate::rules::dice::{Dice, SeededDice};
use crate::rules::{Action, Matchup, Setup};

/// A quest takes a while to solve, so all the tests share their solvers.
pub static SHARED_SOLVERS: LazyLock<SolverCache> =
    LazyLock::new(|| SolverCache::with_capacity(usize::MAX));

/// The shared solver of a scenario, which is everything that a game's odds depend on.
pub fn shared_solver(scenario: Scenario) -> Arc<Solver> {
    let solver = SHARED_SOLVERS.get_or_solve(scenario);
    if let Solver::Quest(odds) = &*solver {
        // A quest's solver normally keeps only a few solved fights, and would solve the rest again.
        odds.keep_every_fight();
    }
    solver
}

/// The shared solver of a setup. For a quest, it solves the map of seed 0.
pub fn solver_for_setup(setup: Setup) -> Arc<Solver> {
    shared_solver(Scenario::new(setup, 0))
}

/// Rolls one die to choose among `actions`, which must not be empty.
pub fn random_action(actions: &[Action], dice: &mut SeededDice) -> Action {
    let face = dice.roll_die(actions.len() as u16);
    actions[usize::from(face) - 1]
}

#[test]
fn the_cache_drops_the_least_recently_used_solvers() {
    let solvers = SolverCache::default();
    let mut weak_solvers = Vec::new();

    for matchup in Matchup::all() {
        let solver = solvers.get_or_solve(Scenario::Dragon(matchup.into()));
        weak_solvers.push(Arc::downgrade(&solver));
    }
    let matchup_count = 9;
    let cache_capacity = 4;
    let dropped_count = weak_solvers.iter().take_while(|solver| solver.upgrade().is_none()).count();
    assert_eq!(weak_solvers.len(), matchup_count);
    assert_eq!(dropped_count, matchup_count - cache_capacity);
}
