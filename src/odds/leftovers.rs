//! What the front ends still ask of the old fit and the old policies. It goes with its last caller.

use strum::{IntoStaticStr, VariantArray};

use super::{Solvers, fit_quest};
use crate::rules::Class;
use crate::rules::dice::Seeded;
use crate::rules::quest::{Map, Rank, Venture};

/// The arguments of [`fit_quest`], and the map that they give.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fitting {
    class: Class,
    rank: Rank,
    seed: u64,
    pub map: Map,
}

impl Fitting {
    pub fn new(class: Class, rank: Rank, seed: u64) -> Self {
        Self { class, rank, seed, map: Map::roll_ranked(rank, &mut Seeded::new(seed)) }
    }
}

impl Solvers {
    pub fn fit(&self, Fitting { class, rank, seed, .. }: Fitting) -> Venture {
        fit_quest(class, rank, seed)
    }

    pub fn fit_while(&self, fitting: Fitting, _: impl Fn() -> bool) -> Venture {
        self.fit(fitting)
    }

    /// A fit is too quick to wait for.
    pub fn is_fitted(&self, _: Fitting) -> bool {
        true
    }
}

impl Rank {
    /// How rarely best play lost, when the ranks were fitted to it.
    pub fn one_in(self) -> u16 {
        [10_000, 2_000, 500, 100, 50, 20, 10, 5, 3, 2][usize::from(self.number() - 1)]
    }
}

/// Replaced by [`SimulationPolicy`](super::SimulationPolicy).
#[derive(Clone, Copy, VariantArray, IntoStaticStr)]
#[allow(dead_code)]
pub enum Policy {
    Coach,
    Attack,
}
