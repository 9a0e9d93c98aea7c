//! A shared cache of solvers, with one solver for each scenario.
//!
//! A scenario is everything that a game's odds depend on, such as the class and the difficulty. A
//! solver holds those odds. Making a solver is the slow part, and is called solving the scenario.

use std::sync::Arc;

use super::cache::Cache;
use super::{Scenario, Solver};
use crate::rules::SeededGame;

/// How many solvers are kept. The least recently used one is dropped to make room.
const DEFAULT_CAPACITY: usize = 4;

/// The solvers of the most recently used scenarios. Clones share the same cache.
#[derive(Clone)]
pub struct SolverCache {
    cache: Arc<Cache<Scenario, Solver>>,
}

impl Default for SolverCache {
    fn default() -> Self {
        Self::with_capacity(DEFAULT_CAPACITY)
    }
}

impl SolverCache {
    pub fn with_capacity(capacity: usize) -> Self {
        Self { cache: Arc::new(Cache::new(capacity)) }
    }

    /// Returns the scenario's solver, and solves the scenario first if need be. If another thread is
    /// already solving the scenario, this waits for that thread.
    pub fn get_or_solve(&self, scenario: Scenario) -> Arc<Solver> {
        self.cache.get_or_solve(scenario, || Solver::new(scenario))
    }

    /// Like [`SolverCache::get_or_solve`], for the scenario of a game.
    pub fn get_or_solve_for_game(&self, seeded_game: &SeededGame) -> Arc<Solver> {
        self.get_or_solve(Scenario::of(seeded_game))
    }

    /// Returns the scenario's solver only if it is already in the cache. This never waits.
    pub fn get_if_solved(&self, scenario: Scenario) -> Option<Arc<Solver>> {
        self.cache.get(&scenario)
    }
}
