//! Tests of the solvers, the coach and the review. The reference odds are tested from outside.

mod coach;
mod simple_solvers;

use std::sync::{Arc, LazyLock};

use super::{Solver, Solvers};
use crate::rules::Setup;

fn solver(setup: Setup) -> Arc<Solver> {
    static SOLVERS: LazyLock<Solvers> = LazyLock::new(Solvers::default);
    SOLVERS.solve(setup)
}
