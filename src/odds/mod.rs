//! The solvers, which give the exact chance of winning with best play. This module also simulates
//! games, and plays the computer's side of a joust. And it *fits* ranked quests: it chooses the
//! dragon's HP so that the quest is as hard as its rank should be.
//!
//! A solver can't see the dice to come. It is given a `Game`, which holds the position but no seed.

mod cache;
mod chance;
mod cores;
mod dragon;
mod fight;
mod fit;
mod interner;
mod mixed_doors;
mod monsters;
mod passages;
mod quest;
mod rival;
mod scenario;
mod simulation;
mod solver;
mod solver_cache;

pub use chance::{Chance, Points};
pub use dragon::DragonOdds;
pub use fight::{FightOdds, Reply};
pub use fit::{find_fitted_quest, fit_quest};
pub use mixed_doors::MixedDoor;
pub use monsters::{FightsWonOdds, MonstersOdds};
pub use quest::QuestOdds;
pub use scenario::Scenario;
pub use simulation::{SimulationPolicy, simulate};
pub use solver::Solver;
pub use solver_cache::SolverCache;

#[cfg(test)]
pub mod tests;
