//! The ranks that each class has reached.

mod class_ranks;
mod file;

pub use class_ranks::{ClassRanks, RankResult};
