//! What is built on the solvers: advice and its reasons, verdicts, the review with its lesson, the
//! comparison of two games, and puzzles.

mod advice;
mod best_road;
mod comparison;
mod explain;
mod gain;
mod lesson;
mod performance;
mod puzzle;
pub mod reason;
mod review;
mod step;
mod verdict;

pub use advice::Advice;
pub use comparison::{ComparedPlayer, Comparison, FirstDifference};
pub use gain::Gain;
pub use lesson::{Habit, Habits, Lesson};
pub use performance::Performance;
pub use puzzle::{Attempt, Mistake, PER_FIGHT, Puzzle};
pub use reason::Reason;
pub use review::{LuckAndMistakes, LuckSwing, Review};
pub use step::{Author, Step};
pub use verdict::{Accuracy, Verdict};

#[cfg(test)]
pub mod tests;
