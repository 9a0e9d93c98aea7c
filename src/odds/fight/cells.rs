//! Large tables whose memory a thread keeps for its next fight.
//!
//! musl gives freed ones back to the system at once, and faulting them in again is slow.

use std::cell::Cell;
use std::ops::{Deref, DerefMut};

#[derive(Clone, Copy)]
pub enum Purpose {
    Grid,
    Answers,
}

thread_local! {
    static SPARE: [Cell<Vec<f32>>; 2] = const { [const { Cell::new(Vec::new()) }; 2] };
}

pub struct Cells(Vec<f32>, Purpose);

impl Cells {
    /// Empty, but with whatever room the last one had.
    pub fn new(purpose: Purpose) -> Self {
        Self(SPARE.with(|spare| spare[purpose as usize].take()), purpose)
    }
}

impl Drop for Cells {
    fn drop(&mut self) {
        self.0.clear();
        // A thread that is ending has no next fight.
        let _ = SPARE.try_with(|spare| spare[self.1 as usize].set(std::mem::take(&mut self.0)));
    }
}

impl Deref for Cells {
    type Target = Vec<f32>;

    fn deref(&self) -> &Vec<f32> {
        &self.0
    }
}

impl DerefMut for Cells {
    fn deref_mut(&mut self) -> &mut Vec<f32> {
        &mut self.0
    }
}
