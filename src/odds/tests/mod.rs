//! Tests of the solvers, the coach and the review. The reference odds are tested from outside.

mod coach;
mod simple_solvers;

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex};

use super::{Solver, Solvers};
use crate::rules::{Matchup, Setup};

fn solver(setup: Setup) -> Arc<Solver> {
    static SOLVED: LazyLock<Mutex<HashMap<Setup, Arc<Solver>>>> = LazyLock::new(Mutex::default);
    Arc::clone(SOLVED.lock().unwrap().entry(setup).or_insert_with(|| Solver::new(setup).into()))
}

#[test]
fn the_cache_lets_go_of_the_solvers_wanted_longest_ago() {
    let (solvers, setups) = (Solvers::default(), Matchup::all().map(Setup::Dragon));
    let solved: Vec<_> = setups.map(|setup| Arc::downgrade(&solvers.solve(setup))).collect();
    assert_eq!(solved.iter().position(|solver| solver.upgrade().is_some()), Some(5));
}
