//! The solvers, which give the exact chance of winning; simulation; and the fit of a ranked dragon.
//!
//! Solvers are given a `Game`, never a `Duel`, so they can't see the seed or the dice to come.

mod blend;
mod cache;
mod chance;
mod cores;
mod dragon;
mod fight;
mod fit;
mod kinds;
mod monsters;
mod quest;
mod rival;
mod roads;
mod scenario;
mod simulation;
mod solver;
mod solvers;

pub use blend::Blend;
pub use chance::{Chance, Points};
pub use dragon::DragonOdds;
pub use fight::{FightOdds, Reply};
pub use fit::{fit_fresh_quest, fit_quest};
pub use monsters::{MonstersOdds, Outlook};
pub use quest::QuestOdds;
pub use scenario::Scenario;
pub use simulation::{SimulationPolicy, simulate};
pub use solver::Solver;
pub use solvers::Solvers;

#[cfg(test)]
pub mod tests;
