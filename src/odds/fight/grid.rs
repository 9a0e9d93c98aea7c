//! The solver's working memory. Positions that differ only in the foe's HP form a row, so dealing
//! damage is an offset into a row, and neighbouring cells are solved together.
//!
//! ```text
//! | slain: as deep as the hardest hit | enraged | calm | full: as far as a drain overshoots |
//! ```
//!
//! A grid holds one strip of those columns. In place of the slain, a higher strip has a copy of the
//! top columns of the one below.

use std::ops::Range;

use super::mean::LANES;
use super::model::{Model, course, courses};
use super::scale::Scale;
use super::strip::Strip;
use crate::odds::Chance;
use crate::rules::fight::{Encounter, Position, Supplies};

/// The bytes of a cache line. A vector that straddles two is slower to load.
const LINE: usize = 64;

/// A grid's cells. A thread keeps them for its next fight, as fresh pages are slow to fault in.
#[derive(Clone, Default)]
pub struct Memory(Vec<f32>);

/// The cells of a strip, on both scales. It holds two counts of potions at a time: the one being
/// solved, and the one that healing leaves. A block is the rows that share supplies and a course.
pub struct Grid<'a> {
    scales: [&'a mut [f32]; 2],
    pub row_length: usize,
    /// The rows of a block: one for each of the hero's HP, from 0.
    rows: usize,
    courses: usize,
    /// The foe's HP in the first column.
    lowest: i32,
    /// The columns to solve. Those before them are the margin.
    pub solved: Range<usize>,
    /// The solved columns whose HP the foe can have, from 1 to full.
    standing: Range<usize>,
}

impl<'a> Grid<'a> {
    pub fn new(model: &Model, strip: &Strip, Memory(cells): &'a mut Memory) -> Self {
        let Encounter { foe, loadout } = model.start.encounter;
        let margin = model.most_dealt().next_multiple_of(LANES);
        let (solved, lowest) =
            (margin..margin + strip.span().len(), strip.span().start - margin as i32);
        let row_length = solved.end + model.most_drained().next_multiple_of(LANES);
        let (rows, courses) = (usize::from(loadout.hp) + 1, courses(model.start));
        let length = 2 * usize::from(Supplies::FULL.focus + 1) * courses * rows * row_length;

        // What an earlier fight left does no harm: every cell is written before it is read.
        if cells.len() < 2 * length + LINE {
            *cells = vec![0.0; 2 * length + LINE];
        }
        let skipped = cells.as_ptr().align_offset(LINE).min(LINE);
        let mut scales: [_; 2] = cells[skipped..][..2 * length].split_at_mut(length).into();
        let column = |hp: u16| (i32::from(hp) - lowest).max(0) as usize;
        for (scale, cells) in Scale::BOTH.into_iter().zip(&mut scales) {
            for block in cells.chunks_mut(rows * row_length) {
                block[..row_length].fill(scale.cell(Chance::Impossible));
                let won = scale.cell(Chance::Certain);
                block.chunks_mut(row_length).for_each(|row| row[..column(1)].fill(won));
            }
        }
        let standing = column(strip.standing(foe).start)..column(strip.standing(foe).end);
        Self { scales, row_length, rows, courses, lowest, solved, standing }
    }

    pub fn cells(&self, scale: Scale) -> &[f32] {
        self.scales[scale as usize]
    }

    pub fn cells_mut(&mut self, scale: Scale) -> &mut [f32] {
        self.scales[scale as usize]
    }

    /// Where a row of the `block` begins, on either scale.
    pub fn row(&self, block: Position, hero_hp: u16) -> usize {
        let Supplies { potions, focus } = block.supplies;
        let supplies = usize::from(potions % 2 * (Supplies::FULL.focus + 1) + focus);
        ((supplies * self.courses + course(block)) * self.rows + usize::from(hero_hp))
            * self.row_length
    }

    pub fn column(&self, foe_hp: i32) -> usize {
        (foe_hp - self.lowest) as usize
    }

    pub fn has_drain(&self) -> bool {
        self.row_length > self.solved.end
    }

    /// Restores the cells past both ends of a row, which whole vectors spill over. Only a foe that
    /// drains needs it.
    pub fn mend(&mut self, row: usize) {
        let (slain, full) = (self.solved.start..self.standing.start, self.standing.end - 1);
        for (scale, cells) in Scale::BOTH.into_iter().zip(&mut self.scales) {
            let row = &mut cells[row..row + self.row_length];
            let at_full = row[full];
            row[slain.clone()].fill(scale.cell(Chance::Certain));
            row[full..].fill(at_full);
        }
    }

    /// The top columns of `rows`: the margin of the strip above.
    pub fn top(&self, rows: &[usize]) -> Vec<f32> {
        let Range { start: margin, end } = self.solved;
        let tops = rows.iter().flat_map(|row| {
            Scale::BOTH.map(|scale| &self.cells(scale)[row + end - margin..row + end])
        });
        tops.collect::<Vec<_>>().concat()
    }

    /// Fills the margin with the [`top`](Self::top) of the strip below.
    pub fn set_margin(&mut self, rows: &[usize], top: &[f32]) {
        let margin = self.solved.start;
        let places = rows.iter().flat_map(|&row| Scale::BOTH.map(|scale| (scale, row)));
        for ((scale, row), cells) in places.zip(top.chunks(margin)) {
            self.cells_mut(scale)[row..row + margin].copy_from_slice(cells);
        }
    }

    /// A row's cells where the foe stands, each on the scale where it is nearer to 0.
    pub fn precise(&self, row: usize) -> impl DoubleEndedIterator<Item = f32> {
        let [losing, winning] = Scale::BOTH.map(|it| &self.cells(it)[row..][self.standing.clone()]);
        losing.iter().zip(winning).map(|(&lose, &win)| if lose < -win { lose } else { win })
    }
}
