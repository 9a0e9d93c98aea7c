//! Tests of the solvers. The reference odds are tested from outside.

mod fight;
mod fit;
mod quest;
pub mod rivals;
mod simple_solvers;
mod simulation;

use std::sync::{Arc, LazyLock};

use super::{Scenario, Solver, Solvers};
use crate::rules::{Matchup, Setup};

pub fn solver(setup: Setup) -> Arc<Solver> {
    solved(Scenario::new(setup, 0))
}

/// A map takes a while to solve, so all tests share what is solved.
pub static SOLVED: LazyLock<Solvers> = LazyLock::new(|| Solvers::keeping(usize::MAX));

pub fn solved(scenario: Scenario) -> Arc<Solver> {
    let solver = SOLVED.solve(scenario);
    if let Solver::Quest(odds) = &*solver {
        odds.keep_every_fight();
    }
    solver
}

#[test]
fn the_cache_lets_go_of_the_solvers_wanted_longest_ago() {
    let (solvers, setups) =
        (Solvers::default(), Matchup::all().map(|it| Scenario::Dragon(it.into())));
    let solved: Vec<_> = setups.map(|setup| Arc::downgrade(&solvers.solve(setup))).collect();
    assert_eq!(solved.iter().position(|solver| solver.upgrade().is_some()), Some(5));
}
