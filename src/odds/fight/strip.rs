//! Cuts the foe's HP into strips, one for each core. Unless it drains, a foe's HP only falls, so a
//! strip needs nothing but the top columns of the strip below, and can follow a few rows behind it.

use std::ops::Range;
use std::sync::mpsc::{Receiver, Sender, channel};

use super::mean::{LANES, NARROWEST, WIDEST};
use super::model::Model;
use crate::rules::fight::Foe;

/// A range of the foe's HP that one core solves, with its links to the strips beside it.
pub struct Strip {
    /// The foe's HP in each chunk, going up. They are whole vectors, so the ends may spill over.
    pub chunks: Vec<Range<i32>>,
    pub from_below: Option<Receiver<Vec<f32>>>,
    pub to_above: Option<Sender<Vec<f32>>>,
}

impl Strip {
    /// Returns at most `count` strips, from the lowest HP up. Their chunks don't depend on `count`.
    pub fn cut(model: &Model, count: usize) -> Vec<Self> {
        let (full, enraged) = (model.start.encounter.foe.hp, model.enraged_hp());
        // No chunk straddles the HP at which the foe is enraged.
        let mut hp = i32::from(enraged + 1) - widths(enraged).sum::<i32>();
        let mut chunks = Vec::new();
        for width in widths(enraged).chain(widths(full - enraged)) {
            chunks.push(hp..hp + width);
            hp += width;
        }

        let count = if model.most_drained() > 0 { 1 } else { count };
        // A chunk goes to the strip whose even share of the HP holds its middle.
        let lowest = chunks[0].start;
        let span = hp - lowest;
        let strip_of =
            |chunk: &Range<i32>| (chunk.start.midpoint(chunk.end) - lowest) * count as i32 / span;
        let mut strips: Vec<Self> = Vec::new();
        for chunks in chunks.chunk_by(|chunk, next| strip_of(chunk) == strip_of(next)) {
            let (sender, receiver) = channel();
            let from_below = strips.last_mut().map(|below| {
                below.to_above = Some(sender);
                receiver
            });
            strips.push(Self { chunks: chunks.to_vec(), from_below, to_above: None });
        }
        strips
    }

    /// The foe's HP that the chunks cover, with what spills over.
    pub fn span(&self) -> Range<i32> {
        self.chunks[0].start..self.chunks[self.chunks.len() - 1].end
    }

    /// The part of the span where `foe` has from 1 HP to its full HP.
    pub fn standing(&self, foe: Foe) -> Range<u16> {
        self.span().start.max(1) as u16..(self.span().end as u16).min(foe.hp + 1)
    }
}

/// The fewest chunks that cover this much HP, as even as they can be.
fn widths(hp: u16) -> impl Iterator<Item = i32> {
    let vectors = usize::from(hp).div_ceil(LANES);
    let count = vectors.div_ceil(WIDEST);
    (0..count).map(move |index| (LANES * NARROWEST.max((vectors + index) / count)) as i32)
}
