//! The solvers wanted lately, each solved when it is first wanted.

use std::sync::Arc;

use super::cache::Cache;
use super::{Scenario, Solver};
use crate::rules::SeededGame;

/// How many solvers are kept. Those wanted longest ago are let go.
const KEPT: usize = 4;

/// Clones share what is solved.
#[derive(Clone)]
pub struct Solvers {
    solved: Arc<Cache<Scenario, Solver>>,
}

impl Default for Solvers {
    fn default() -> Self {
        Self::keeping(KEPT)
    }
}

impl Solvers {
    pub fn keeping(kept: usize) -> Self {
        Self { solved: Cache::new(kept).into() }
    }

    /// Solves `scenario`, or waits for the thread that already is.
    pub fn solve(&self, scenario: Scenario) -> Arc<Solver> {
        self.solved.get_or(scenario, || Solver::new(scenario))
    }

    pub fn of(&self, seeded_game: &SeededGame) -> Arc<Solver> {
        self.solve(Scenario::of(seeded_game))
    }

    /// Returns the solver if it is ready, and never waits.
    pub fn solved(&self, scenario: Scenario) -> Option<Arc<Solver>> {
        self.solved.get(&scenario)
    }
}
