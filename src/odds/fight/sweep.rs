//! Fills the grid. Every turn costs a potion or some HP, so going up by potions and then by the
//! hero's HP meets each position after all those that it can lead to.

use fearless_simd::{f32x8, prelude::*};

use super::grid::{Grid, Memory};
use super::mean::{Aimed, Chunk, LANES, NARROWEST, Targets, WIDEST, Worst};
use super::model::Model;
use super::scale::Scale;
use super::stretch::Stretch;
use super::strip::Strip;
use crate::rules::Health;

/// Up to this, taking a chance from 1 costs at most a digit of its precision.
const FAR_FROM_ONE: f32 = 0.9;
/// How much of the hero's HP is solved before the next strip is told. Waking it takes a while.
const BATCH: usize = 12;

/// The solving of one strip, which goes as far as it is asked to.
pub struct Sweep<'a> {
    model: &'a Model,
    strip: Strip,
    grid: Grid<'a>,
    /// The fewest potions that aren't solved.
    unsolved: u8,
    /// Where each action leads from the row being solved, for each move that the foe may make.
    aimed: Vec<Aimed>,
    /// It is kept from chunk to chunk, since clearing a new one would be slow.
    worst: Worst,
}

impl<'a> Sweep<'a> {
    pub fn new(model: &'a Model, strip: Strip, memory: &'a mut Memory) -> Self {
        let grid = Grid::new(model, &strip, memory);
        let aimed = model.start.lays().map(|_| [Targets::NONE; _]).collect();
        Self { model, strip, grid, unsolved: 0, aimed, worst: Worst::NONE }
    }

    /// Goes on until the grid holds the positions with so many `potions`.
    pub fn solve(&mut self, potions: u8) -> &Grid<'a> {
        while self.unsolved <= potions {
            self.solve_next();
            self.unsolved += 1;
        }
        &self.grid
    }

    fn solve_next(&mut self) {
        let (model, potions) = (self.model, self.unsolved);
        let stretches: Vec<_> = (model.samples())
            .filter(|(position, _)| position.supplies.potions == potions)
            .map(|(position, tables)| {
                Stretch::new(position, tables, model, &self.strip, &self.grid)
            })
            .filter(|stretch| !stretch.chunks.is_empty())
            .collect();
        let (hero, least_taken) = (model.start.health.hero, model.least_taken());
        let heroes: Vec<_> = (1..=hero.start()).map(|hp| hero.with_hp(hp)).collect();
        for batch in heroes.chunks(BATCH) {
            let mut rows = Vec::new();
            for block in model.blocks().filter(|it| it.supplies.potions == potions) {
                rows.extend(batch.iter().map(|it| self.grid.row(block, it.hp())));
            }
            if let Some(below) = &self.strip.from_below {
                self.grid.set_margin(&rows, &below.recv().expect("every strip is solved"));
            }
            // Rows closer than the lightest blow can't lead to each other, so they can be solved
            // together, while the cells that they all read are in the cache.
            for band in batch.chunks(least_taken) {
                for stretch in &stretches {
                    for &hero in band.iter().filter(|&&hero| stretch.includes(hero)) {
                        self.dispatch(stretch, hero);
                    }
                }
            }
            if let Some(above) = &self.strip.to_above {
                above.send(self.grid.top(&rows)).expect("every strip is solved");
            }
        }
    }

    /// `dispatch!` would build four copies for x86-64, where two are enough.
    fn dispatch(&mut self, stretch: &Stretch, hero: Health) {
        #[cfg(target_arch = "x86_64")]
        match self.model.level.as_avx2() {
            Some(avx2) => avx2.vectorize(
                #[inline(always)]
                || self.fill(avx2, stretch, hero),
            ),
            None => self.fill(self.model.level.as_sse2().expect("x86-64 has SSE2"), stretch, hero),
        }
        #[cfg(not(target_arch = "x86_64"))]
        fearless_simd::dispatch!(self.model.level, simd => self.fill(simd, stretch, hero));
    }

    /// Solves the part of a row that is in `stretch`.
    #[inline(always)]
    fn fill<S: Simd>(&mut self, simd: S, stretch: &Stretch, hero: Health) {
        stretch.aim(hero, &self.grid, &mut self.aimed);
        let row = self.grid.row(stretch.position, hero.hp());
        for chunk in &stretch.chunks {
            match chunk.len() / LANES {
                NARROWEST => self.fill_chunk::<S, NARROWEST>(simd, stretch, row, chunk.start),
                WIDEST => self.fill_chunk::<S, WIDEST>(simd, stretch, row, chunk.start),
                _ => self.fill_chunk::<S, { WIDEST - 1 }>(simd, stretch, row, chunk.start),
            }
        }
        if self.grid.has_drain() {
            self.grid.mend(row);
        }
    }

    /// Solves `N` vectors on the scale where they are likely to be small, going by the row below.
    /// The other scale is their complement, unless that would be imprecise.
    #[inline(always)]
    fn fill_chunk<S: Simd, const N: usize>(
        &mut self,
        simd: S,
        stretch: &Stretch,
        row: usize,
        foe_hp: i32,
    ) {
        let column = self.grid.column(foe_hp);
        let cells = row + column..row + column + N * LANES;
        let below = cells.start.midpoint(cells.end) - self.grid.row_length;
        let is_likely = self.grid.cells(Scale::Losing)[below] < 0.5;
        let first = if is_likely { Scale::Losing } else { Scale::Winning };
        for scale in [first, first.other()] {
            let chunk = Chunk {
                tables: &stretch.tables,
                aimed: &self.aimed,
                cells: &self.grid.cells(scale)[column - self.grid.solved.start..],
                exits: &self.model.exits[scale as usize],
                foe_hp,
            };
            let mut chances = chunk.solve::<S, N>(simd, &mut self.worst);
            self.store(scale, cells.start, chances);
            let mut highest = f32x8::splat(simd, 0.0);
            for chance in &mut chances {
                (highest, *chance) = (highest.max(*chance), -*chance + 1.0);
            }
            if scale == first && highest.reduce_max() <= FAR_FROM_ONE {
                self.store(scale.other(), cells.start, chances);
                break;
            }
        }
    }

    #[inline(always)]
    fn store<S: Simd, const N: usize>(
        &mut self,
        scale: Scale,
        first: usize,
        chances: [f32x8<S>; N],
    ) {
        let (cells, _) = self.grid.cells_mut(scale)[first..first + N * LANES].as_chunks_mut();
        for vector in 0..N {
            (chances[vector] * scale.sign()).store_array(&mut cells[vector]);
        }
    }
}
