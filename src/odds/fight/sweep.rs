//! Fills the grid. Every turn costs a potion or some HP, so going up by potions and then by the
//! hero's HP meets each position after all those that it can lead to.

use std::collections::HashMap;
use std::ops::Range;

use fearless_simd::{Level, f32x8, prelude::*};

use super::Worth;
use super::cells::{Cells, Purpose};
use super::grid::{Grid, View};
use super::mean::{Chunk, LANES, NARROW, Targets, WIDE};
use super::stretch::{Stretch, blocks, samples};
use super::turn::{Choice, Key, Turn};
use crate::rules::Health;
use crate::rules::fight::{ACTIONS, Encounter, Position, Supplies};

/// Up to this, taking a chance from 1 costs at most a digit of its precision.
const FAR_FROM_ONE: f32 = 0.9;

struct Sweep {
    level: Level,
    grid: Grid,
    /// In each view.
    exits: [Vec<f32>; 2],
    /// Of the row being solved.
    targets: [Targets; ACTIONS.len()],
}

/// The cells of a [`FightOdds`](super::FightOdds).
pub fn solve(level: Level, encounter: Encounter, exits: &Worth) -> Cells {
    let start = Position::start(encounter);
    let (samples, mut turns) = (samples(start), HashMap::new());
    for &position in &samples {
        turns.entry(Key::of(position)).or_insert_with(|| Turn::at(position));
    }
    let choices = || turns.values().flat_map(|turn| &turn.choices);
    let most = |figure: fn(&Choice) -> u16| choices().map(figure).fold(0, u16::max).into();
    let grid = Grid::new(start, most(|it| it.most_dealt), most(|it| it.most_drained));

    let is_last = *exits == Worth::certain(encounter.kit.hp);
    let stretches: Vec<_> = (samples.into_iter())
        .map(|position| Stretch::new(position, &turns[&Key::of(position)], &grid, is_last))
        .collect();
    let least_taken = choices().flat_map(|it| &it.taken).min().expect("one can always attack");
    let exits = View::BOTH.map(|view| exits.chances().map(|it| view.of(it)).collect());
    let sweep = Sweep { level, grid, exits, targets: [Targets::NONE; _] };
    sweep.run(start, &stretches, *least_taken as usize)
}

impl Sweep {
    fn run(mut self, start: Position, stretches: &[Stretch], least_taken: usize) -> Cells {
        let hero = start.health.hero;
        let heroes: Vec<_> = (1..=hero.start()).map(|hp| hero.at(hp)).collect();
        let mut cells = Cells::new(Purpose::Answers);
        cells.reserve_exact(blocks(start).count() * heroes.len() * self.grid.standing.len());
        for potions in 0..=Supplies::FULL.potions {
            let has_potions = |position: &Position| position.supplies.potions == potions;
            // Rows closer than the lightest blow can't lead to each other, so they can be solved
            // together, while the cells that they all read are in the cache.
            for band in heroes.chunks(least_taken) {
                for stretch in stretches.iter().filter(|it| has_potions(&it.position)) {
                    for &hero in band.iter().filter(|&&hero| stretch.includes(hero)) {
                        self.dispatch(stretch, hero);
                    }
                }
            }
            for Position { supplies, cycle, .. } in blocks(start).filter(has_potions) {
                for hero in &heroes {
                    cells.extend(self.grid.precise(self.grid.row(supplies, cycle, hero.hp())));
                }
            }
        }
        cells
    }

    /// `dispatch!` would build four copies for x86-64, where two are enough.
    fn dispatch(&mut self, stretch: &Stretch, hero: Health) {
        #[cfg(target_arch = "x86_64")]
        match self.level.as_avx2() {
            Some(avx2) => avx2.vectorize(
                #[inline(always)]
                || self.fill(avx2, stretch, hero),
            ),
            None => self.fill(self.level.as_sse2().expect("x86-64 has SSE2"), stretch, hero),
        }
        #[cfg(not(target_arch = "x86_64"))]
        fearless_simd::dispatch!(self.level, simd => self.fill(simd, stretch, hero));
    }

    /// Solves the part of a row that is in `stretch`.
    #[inline(always)]
    fn fill<S: Simd>(&mut self, simd: S, stretch: &Stretch, hero: Health) {
        stretch.aim(hero, &self.grid, &mut self.targets);
        let row = self.grid.row(stretch.position.supplies, stretch.position.cycle, hero.hp());
        let Range { start: mut column, end } = stretch.columns;
        while column < end {
            column += match (end - column) % (WIDE * LANES) {
                0 => self.fill_chunk::<S, WIDE>(simd, stretch, row, column),
                _ => self.fill_chunk::<S, NARROW>(simd, stretch, row, column),
            };
        }
        if self.grid.has_drain() {
            self.grid.mend(row);
        }
    }

    /// Solves `N` vectors in the view where they are likely to be small, going by the row below.
    /// The other view is their complement, unless that would be imprecise. Returns their length.
    #[inline(always)]
    fn fill_chunk<S: Simd, const N: usize>(
        &mut self,
        simd: S,
        stretch: &Stretch,
        row: usize,
        column: usize,
    ) -> usize {
        let cells = row + column..row + column + N * LANES;
        let below = cells.start.midpoint(cells.end) - self.grid.row_length;
        let is_likely = self.grid.view(View::Losing)[below] < 0.5;
        let first = if is_likely { View::Losing } else { View::Winning };
        for view in [first, first.other()] {
            let chunk = Chunk {
                turn: stretch.turn,
                targets: &self.targets,
                cells: &self.grid.view(view)[column - stretch.columns.start..],
                exits: &self.exits[view as usize],
                foe_hp: self.grid.foe_hp(column),
            };
            let mut chances = chunk.solve::<S, N>(simd);
            self.store(view, cells.start, chances);
            let mut highest = f32x8::splat(simd, 0.0);
            for chance in &mut chances {
                (highest, *chance) = (highest.max(*chance), -*chance + 1.0);
            }
            if view == first && highest.reduce_max() <= FAR_FROM_ONE {
                self.store(view.other(), cells.start, chances);
                break;
            }
        }
        cells.len()
    }

    #[inline(always)]
    fn store<S: Simd, const N: usize>(&mut self, view: View, first: usize, chances: [f32x8<S>; N]) {
        let (cells, _) = self.grid.view_mut(view)[first..first + N * LANES].as_chunks_mut();
        for vector in 0..N {
            (chances[vector] * view.sign()).store_array(&mut cells[vector]);
        }
    }
}
