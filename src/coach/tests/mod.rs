//! Tests of the advice, its reasons, the review and the puzzles.

mod advice;
mod games;
mod guide;
mod lesson;
pub mod mistakes;
mod puzzle;
mod reasons;
mod review;
