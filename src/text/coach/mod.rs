//! The words of the coach, the review and the puzzles.

mod circumstance;
mod comparison;
mod doors;
mod grammar;
mod joust;
mod lay;
mod lessons;
mod puzzles;
mod reasons;
mod review;
mod trade;
mod verdicts;

#[cfg(test)]
mod tests;
