//! The solvers wanted lately, each solved when it is first wanted.

use std::sync::{Arc, Mutex, PoisonError};

use super::cache::Cache;
use super::fit::{Fit, fit};
use super::{Scenario, Solver};
use crate::rules::dice::Seeded;
use crate::rules::quest::{Map, Rank, Venture};
use crate::rules::{Class, Duel};

/// How many solvers are kept. Those wanted longest ago are let go.
const KEPT: usize = 4;
/// How many fitted dragons are remembered. Each is only a few bytes.
const FITS_KEPT: usize = 64;

/// Clones share what is solved.
#[derive(Clone)]
pub struct Solvers {
    solved: Arc<Cache<Scenario, Solver>>,
    /// A thread holds a fitting's lock while it fits, so that others wait instead of fitting it too.
    fitted: Arc<Cache<Fitting, Mutex<Option<Venture>>>>,
}

/// All that a ranked quest's dragon is fitted to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fitting {
    pub class: Class,
    pub rank: Rank,
    pub map: Map,
}

impl Fitting {
    pub fn new(class: Class, rank: Rank, seed: u64) -> Self {
        Self { class, rank, map: Map::roll_ranked(rank, &mut Seeded::new(seed)) }
    }
}

impl Default for Solvers {
    fn default() -> Self {
        Self::keeping(KEPT)
    }
}

impl Solvers {
    pub fn keeping(kept: usize) -> Self {
        Self { solved: Cache::new(kept).into(), fitted: Cache::new(kept.max(FITS_KEPT)).into() }
    }

    /// Solves `scenario`, or waits for the thread that already is.
    pub fn solve(&self, scenario: Scenario) -> Arc<Solver> {
        self.solved.get_or(scenario, || Solver::new(scenario))
    }

    pub fn of(&self, duel: &Duel) -> Arc<Solver> {
        self.solve(Scenario::of(duel))
    }

    /// Fits a ranked quest's dragon, or waits for the thread that already is.
    pub fn fit(&self, fitting: Fitting) -> Venture {
        self.fit_while(fitting, || true).expect("a fit that is always wanted ends")
    }

    /// Like [`Solvers::fit`], but it gives up between two solves if the fit is no longer wanted. The
    /// quest's solver comes with the fit, and is kept like any other.
    pub fn fit_while(&self, fitting: Fitting, is_wanted: impl Fn() -> bool) -> Option<Venture> {
        let (slot, Fitting { class, rank, map }) =
            (self.fitted.get_or(fitting, Mutex::default), fitting);
        let mut fitted = slot.lock().unwrap_or_else(PoisonError::into_inner);
        if fitted.is_none() {
            let Fit { venture, odds } = fit(class, rank, map, is_wanted)?;
            self.solved.get_or(Scenario::Quest(venture, map), || Solver::Quest(odds.into()));
            *fitted = Some(venture);
        }
        *fitted
    }

    /// Whether [`Solvers::fit`] would answer at once. It never waits.
    pub fn is_fitted(&self, fitting: Fitting) -> bool {
        self.fitted.get(&fitting).is_some_and(|slot| slot.try_lock().is_ok_and(|it| it.is_some()))
    }

    /// Returns the solver if it is ready, and never waits.
    pub fn solved(&self, scenario: Scenario) -> Option<Arc<Solver>> {
        self.solved.get(&scenario)
    }
}
