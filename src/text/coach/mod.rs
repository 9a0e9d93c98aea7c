//! The words of the coach, the review and the puzzles.

mod action_gains;
mod doors;
mod dragon_move;
mod fight;
mod grammar;
mod joust;
mod lessons;
mod monsters;
mod player_comparison;
mod puzzles;
mod reasons;
mod review;
mod turn_or_stage;
mod verdicts;

#[cfg(test)]
mod tests;
