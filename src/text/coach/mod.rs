//! The words of the coach, the review and the puzzles.

mod comparison;
mod doors;
mod dragon_move;
mod fight;
mod gains;
mod grammar;
mod joust;
mod lessons;
mod moment;
mod monsters;
mod puzzles;
mod reasons;
mod review;
mod verdicts;

#[cfg(test)]
mod tests;
