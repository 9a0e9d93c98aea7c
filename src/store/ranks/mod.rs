//! Stores the rank that the player has reached in the Quest with each class of hero.

mod class_ranks;
mod file;

pub use class_ranks::{ClassRanks, RankResult};
