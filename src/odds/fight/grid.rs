//! The solver's working memory. Positions that differ only in the foe's HP form a row, so dealing
//! damage is an offset into a row, and neighbouring cells are solved together.
//!
//! ```text
//! | slain: as deep as the hardest hit | enraged | calm | full: as far as a drain overshoots |
//! ```

use std::ops::Range;

use super::cells::{Cells, Purpose};
use super::mean::{LANES, NARROW, WIDE};
use crate::odds::Chance;
use crate::rules::fight::{Position, Supplies};

/// The bytes of a cache line. A vector that straddles two is slower to load.
const LINE: usize = 64;

/// A float is only precise near 0, so each chance is kept from both ends. In both, less is better.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum View {
    /// The chance of losing.
    Losing,
    /// Minus the chance of winning.
    Winning,
}

impl View {
    pub const BOTH: [Self; 2] = [Self::Losing, Self::Winning];

    pub fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }

    pub fn sign(self) -> f32 {
        match self {
            Self::Losing => 1.0,
            Self::Winning => -1.0,
        }
    }

    pub fn of(self, chance: Chance) -> f32 {
        match self {
            Self::Losing => (1.0 - chance.value()) as f32,
            Self::Winning => -chance.value() as f32,
        }
    }
}

/// Holds two counts of potions at a time: the one being solved, and the one that healing leaves.
pub struct Grid {
    cells: Cells,
    /// The cells to skip for the first to begin a cache line.
    skipped: usize,
    pub row_length: usize,
    /// One for each HP of the hero's, from 0.
    rows: usize,
    cycles: usize,
    /// The columns where the foe stands, from 1 HP to full.
    pub standing: Range<usize>,
    /// The columns to solve, in whole vectors, where the foe is enraged and where it is calm.
    pub spans: [Range<usize>; 2],
}

impl Grid {
    pub fn new(start: Position, most_dealt: usize, most_drained: usize) -> Self {
        let foe = start.health.foe;
        let enraged = if start.can_rage() { usize::from(foe.wounded_under() - 1) } else { 0 };
        let calm = usize::from(foe.start()) - enraged;
        let span = |hp: usize| {
            let vectors = hp.div_ceil(LANES);
            vectors.max(vectors.div_ceil(WIDE) * NARROW) * LANES
        };
        let first = most_dealt.next_multiple_of(LANES);
        let (middle, end) = (first + span(enraged), first + span(enraged) + span(calm));
        let mut grid = Self {
            cells: Cells::new(Purpose::Grid),
            skipped: 0,
            row_length: end + most_drained.next_multiple_of(LANES),
            rows: usize::from(start.health.hero.start()) + 1,
            cycles: start.encounter.foe.moves.len(),
            standing: middle - enraged..middle + calm,
            spans: [first..middle, middle..end],
        };
        let count = View::BOTH.len() * grid.view_length() + LINE;
        grid.cells.reserve_exact(count);
        grid.cells.resize(count, 0.0);
        grid.skipped = grid.cells.as_ptr().align_offset(LINE).min(LINE);

        let (length, rows, slain) = (grid.row_length, grid.rows, grid.standing.start);
        for view in View::BOTH {
            for block in grid.view_mut(view).chunks_mut(rows * length) {
                block[..length].fill(view.of(Chance::Impossible));
                let won = view.of(Chance::Certain);
                block.chunks_mut(length).for_each(|row| row[..slain].fill(won));
            }
        }
        grid
    }

    fn view_length(&self) -> usize {
        2 * usize::from(Supplies::FULL.focus + 1) * self.cycles * self.rows * self.row_length
    }

    pub fn view(&self, view: View) -> &[f32] {
        &self.cells[self.skipped + view as usize * self.view_length()..][..self.view_length()]
    }

    pub fn view_mut(&mut self, view: View) -> &mut [f32] {
        let length = self.view_length();
        &mut self.cells[self.skipped + view as usize * length..][..length]
    }

    /// Where a row begins, in either view.
    pub fn row(&self, supplies: Supplies, cycle: usize, hero_hp: u16) -> usize {
        let supplies =
            usize::from(supplies.potions % 2 * (Supplies::FULL.focus + 1) + supplies.focus);
        ((supplies * self.cycles + cycle) * self.rows + usize::from(hero_hp)) * self.row_length
    }

    pub fn foe_hp(&self, column: usize) -> i32 {
        column as i32 + 1 - self.standing.start as i32
    }

    pub fn has_drain(&self) -> bool {
        self.row_length > self.spans[1].end
    }

    /// Whole vectors spill over both ends of a row. That only does harm where the foe drains.
    pub fn mend(&mut self, row: usize) {
        let (spilt, length) = (self.spans[0].start, self.row_length);
        let (slain, full) = (spilt..self.standing.start, self.standing.end - 1);
        for view in View::BOTH {
            let row = &mut self.view_mut(view)[row..row + length];
            let at_full = row[full];
            row[slain.clone()].fill(view.of(Chance::Certain));
            row[full..].fill(at_full);
        }
    }

    /// A row's chances, each in the view where it is nearer to 0.
    pub fn precise(&self, row: usize) -> impl Iterator<Item = f32> {
        let [losing, winning] = View::BOTH.map(|it| &self.view(it)[row..][self.standing.clone()]);
        losing.iter().zip(winning).map(|(&lose, &win)| if lose < -win { lose } else { win })
    }
}
