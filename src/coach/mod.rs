//! The coach, which is built on the solvers. It gives advice with reasons, judges choices, reviews
//! and compares finished games, and sets puzzles.

mod advice;
mod best_road;
mod comparison;
mod explain;
mod gain;
mod habit;
mod lesson;
mod performance;
mod puzzle;
pub mod reason;
mod review;
mod step;
mod turning_point;
mod verdict;

pub use advice::Advice;
pub use comparison::{ComparedPlayer, Comparison, FirstDifference};
pub use gain::Gain;
pub use habit::{Habit, PointsLostByHabit};
pub use lesson::Lesson;
pub use performance::Performance;
pub use puzzle::{GradedAnswer, MAX_PUZZLES_PER_FIGHT, Mistake, Puzzle};
pub use reason::Reason;
pub use review::{ChanceSwing, LuckAndMistakes, Review};
pub use step::{Chooser, Step};
pub use verdict::{Accuracy, Verdict};

#[cfg(test)]
pub mod tests;
