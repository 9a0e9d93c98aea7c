//! What is built on the solvers: advice and its reasons, verdicts, the review with its lesson, the
//! comparison of two games, and puzzles.

mod advice;
mod comparison;
mod gain;
mod lesson;
mod performance;
mod puzzle;
pub mod reason;
mod review;
mod road;
mod step;
mod verdict;
mod why;

pub use advice::Advice;
pub use comparison::{Comparison, Parting, Whose};
pub use gain::Gain;
pub use lesson::{Habit, Habits, Lesson};
pub use performance::Performance;
pub use puzzle::{Attempt, Mistake, PER_FIGHT, Puzzle};
pub use reason::Reason;
pub use review::{Account, Review, Swing};
pub use step::{Author, Step};
pub use verdict::{Accuracy, Verdict};

#[cfg(test)]
pub mod tests;
