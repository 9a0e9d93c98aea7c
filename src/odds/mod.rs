//! Exact odds, and what is built on them: the coach, the review and simulation.
//!
//! Solvers are given a `Game`, never a `Duel`, so they can't see the seed or the dice to come.

mod cache;
mod chance;
mod coach;
mod cores;
mod dragon;
mod fight;
mod monsters;
mod puzzle;
mod quest;
pub mod reason;
mod review;
mod scenario;
mod simulation;
mod solver;
mod solvers;
mod verdict;

pub use chance::{Chance, Points};
pub use coach::Advice;
pub use dragon::DragonOdds;
pub use monsters::{MonstersOdds, Outlook};
pub use puzzle::{Attempt, Mistake, Puzzle};
pub use reason::Reason;
pub use review::{Account, Review, Step, Swing};
pub use scenario::Scenario;
pub use simulation::{Policy, simulate};
pub use solver::{Solver, Unwinnable};
pub use solvers::Solvers;
pub use verdict::{Accuracy, Verdict};

#[cfg(test)]
pub mod tests;
