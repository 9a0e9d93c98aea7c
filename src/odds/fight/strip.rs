//! Splits a fight's table of chances into strips, one for each processor core.
//!
//! The table has a row for each HP of the hero, and a column for each HP of the foe. A *strip* is a
//! range of columns. A strip is made of *chunks*: a few columns that are solved together with SIMD.
//!
//! The strip *below* another is the one where the foe has less HP. Unless the foe can regain HP, a
//! strip depends only on the strip below. So the cores can work at the same time, each a few rows
//! behind the core that solves the strip below.

use std::ops::Range;
use std::sync::mpsc::{Receiver, Sender, channel};

use super::chunk::{
    LANES as HP_PER_VECTOR, MAX_VECTORS as MAX_VECTORS_PER_CHUNK,
    MIN_VECTORS as MIN_VECTORS_PER_CHUNK,
};
use super::model::FightModel;
use crate::rules::fight::Foe;

/// A range of the foe's HP that one core solves, with its channels to the neighbouring strips.
pub struct Strip {
    /// The foe's HP in each chunk, lowest first. A chunk is a whole number of SIMD vectors wide, so
    /// the outer chunks may reach below 1 HP or above the foe's full HP.
    pub chunks: Vec<Range<i32>>,
    /// Receives the highest columns of the strip below, as its rows are solved.
    pub from_below: Option<Receiver<Vec<f32>>>,
    /// Sends this strip's highest columns to the strip above.
    pub to_above: Option<Sender<Vec<f32>>>,
}

impl Strip {
    /// Returns at most `max_strip_count` strips, lowest HP first. The chunks are the same for any
    /// number of strips, so the solved chances are exactly the same too.
    pub fn split_fight(model: &FightModel, max_strip_count: usize) -> Vec<Self> {
        let chunks = all_chunks(model);
        let can_foe_regain_hp = model.max_drained() > 0;
        let strip_count = if can_foe_regain_hp { 1 } else { max_strip_count as i32 };
        let lowest_hp = chunks[0].start;
        let total_width = chunks[chunks.len() - 1].end - lowest_hp;
        // The width is divided evenly among the strips. A chunk joins the strip that holds its middle.
        let strip_index_of = |chunk: &Range<i32>| {
            let middle_hp = chunk.start.midpoint(chunk.end);
            (middle_hp - lowest_hp) * strip_count / total_width
        };
        let chunks_by_strip =
            chunks.chunk_by(|chunk, next| strip_index_of(chunk) == strip_index_of(next));

        let mut strips: Vec<Self> = Vec::new();
        for strip_chunks in chunks_by_strip {
            let mut strip =
                Self { chunks: strip_chunks.to_vec(), from_below: None, to_above: None };
            if let Some(strip_below) = strips.last_mut() {
                let (sender, receiver) = channel();
                strip_below.to_above = Some(sender);
                strip.from_below = Some(receiver);
            }
            strips.push(strip);
        }
        strips
    }

    /// The HP that the chunks cover, including any that the foe can't have.
    pub fn hp_range(&self) -> Range<i32> {
        self.chunks[0].start..self.chunks[self.chunks.len() - 1].end
    }

    /// The part of [`Strip::hp_range`] in which `foe` has from 1 HP to its full HP.
    pub fn living_hp_range(&self, foe: Foe) -> Range<u16> {
        let covered = self.hp_range();
        let start = covered.start.max(1) as u16;
        let end = (covered.end as u16).min(foe.hp + 1);
        start..end
    }
}

/// The chunks that cover the foe's HP, lowest first. Some foes are *enraged* at low HP, and deal
/// more damage than when *calm*. So no chunk may mix enraged and calm HP.
fn all_chunks(model: &FightModel) -> Vec<Range<i32>> {
    let max_enraged_hp = model.max_enraged_hp();
    let enraged_widths = chunk_widths(max_enraged_hp);
    let calm_widths = chunk_widths(model.start.encounter.foe.hp - max_enraged_hp);

    // The enraged chunks must end exactly where the calm HP begin.
    let min_calm_hp = i32::from(max_enraged_hp + 1);
    let total_enraged_width: i32 = enraged_widths.iter().sum();
    let mut start_hp = min_calm_hp - total_enraged_width;
    let mut chunks = Vec::new();
    for width in enraged_widths.into_iter().chain(calm_widths) {
        chunks.push(start_hp..start_hp + width);
        start_hp += width;
    }
    chunks
}

/// The widths, in HP, of the fewest chunks that cover `hp_count` values. Each width is a whole
/// number of vectors, and the widths are as equal as possible.
fn chunk_widths(hp_count: u16) -> Vec<i32> {
    let vector_count = usize::from(hp_count).div_ceil(HP_PER_VECTOR);
    let chunk_count = vector_count.div_ceil(MAX_VECTORS_PER_CHUNK);
    let mut widths = Vec::new();
    for chunk_index in 0..chunk_count {
        // This shares the vectors out evenly. For example, 10 vectors in 3 chunks give 3, 3 and 4.
        let share = (vector_count + chunk_index) / chunk_count;
        let vectors_in_chunk = share.max(MIN_VECTORS_PER_CHUNK);
        widths.push((vectors_in_chunk * HP_PER_VECTOR) as i32);
    }
    widths
}
