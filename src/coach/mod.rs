//! What is built on the solvers: advice and its reasons, verdicts, the review and puzzles.

mod advice;
mod puzzle;
pub mod reason;
mod review;
mod verdict;
mod why;

pub use advice::Advice;
pub use puzzle::{Attempt, Mistake, Puzzle};
pub use reason::Reason;
pub use review::{Account, Review, Step, Swing};
pub use verdict::{Accuracy, Verdict};

#[cfg(test)]
pub mod tests;
