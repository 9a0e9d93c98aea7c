//! The inner loop: the mean, over all throws, of the cell that best play leads to.
//!
//! Vectors have the same lanes on every processor and no multiply is fused with an add, so every
//! instruction set gives the same bits.

use std::iter::zip;

use fearless_simd::{f32x8, prelude::*};

use super::throws::{TOTALS, ThrowTable, WAYS};
use crate::rules::fight::ACTIONS;

pub const LANES: usize = 8;
/// How many vectors are solved at once, at least and at most. More are no quicker.
pub const NARROWEST: usize = 2;
pub const WIDEST: usize = 4;

/// How many pairs of totals the dice have.
const THROWS: usize = TOTALS * TOTALS;
/// The least chance that is stored, too small to change a result. It keeps a chance from
/// underflowing, so that 0 means "never".
const UNLIKELY: f32 = 1e-30;

/// Where one action leads from one row, by run or by throw.
pub struct Targets {
    /// The cell that the first column to solve leads to.
    pub cells: [u32; THROWS],
    /// Up to this HP of the foe's, a kill is looked up among the exits and not in the grid.
    pub reach: i32,
    /// What the action deals.
    pub dealt: [f32; THROWS],
    /// The exit that the hero takes if the foe falls.
    pub exits: [u32; THROWS],
}

impl Targets {
    pub const NONE: Self =
        Self { cells: [0; THROWS], reach: 0, dealt: [0.0; THROWS], exits: [0; THROWS] };
}

/// Where each action leads, against one move.
pub type Aimed = [Targets; ACTIONS.len()];

/// For each throw, the cells of the move that is worst for the hero so far.
#[repr(align(64))]
pub struct Worst([[[f32; LANES]; WIDEST]; THROWS]);

impl Worst {
    pub const NONE: Self = Self([[[0.0; _]; _]; _]);

    #[inline(always)]
    fn set<S: Simd, const N: usize>(&mut self, throw: usize, cells: [f32x8<S>; N]) {
        for (vector, kept) in zip(cells, &mut self.0[throw]) {
            vector.store_array(kept);
        }
    }

    /// Whichever is worse for the hero, lane by lane: `cells`, or those set for the `throw`.
    #[inline(always)]
    fn worse<S: Simd, const N: usize>(
        &self,
        simd: S,
        throw: usize,
        mut cells: [f32x8<S>; N],
    ) -> [f32x8<S>; N] {
        for (vector, kept) in zip(&mut cells, &self.0[throw]) {
            *vector = vector.max(f32x8::load_array_ref(simd, kept));
        }
        cells
    }
}

/// Neighbouring cells of a row, and all that they depend on on one scale.
#[derive(Clone, Copy)]
pub struct Chunk<'a> {
    /// These two have an entry for each move that the foe may make.
    pub tables: &'a [&'a ThrowTable],
    pub aimed: &'a [Aimed],
    /// The grid, shifted by the chunk's place among the columns to solve.
    pub cells: &'a [f32],
    pub exits: &'a [f32],
    /// The foe's HP in the first lane.
    pub foe_hp: i32,
}

impl Chunk<'_> {
    /// The chunk's `N` vectors, without their sign.
    #[inline(always)]
    pub fn solve<S: Simd, const N: usize>(&self, simd: S, worst: &mut Worst) -> [f32x8<S>; N] {
        let mut sums = match self.tables {
            [_] => self.fold(
                simd,
                0,
                [f32x8::splat(simd, 0.0); N],
                #[inline(always)]
                |sums, best, _, ways| add(sums, best, ways),
            ),
            _ => self.sum_of_worst(simd, worst),
        };
        for sum in &mut sums {
            *sum = sum.simd_eq(0.0).select(sum.abs(), (sum.abs() / WAYS).max(UNLIKELY));
        }
        sums
    }

    /// For a foe with a hand, each throw counts the move that is worst for the hero. Memory limits
    /// these loops, so the first move only writes `worst`, and the last only reads it.
    #[inline(always)]
    fn sum_of_worst<S: Simd, const N: usize>(&self, simd: S, worst: &mut Worst) -> [f32x8<S>; N] {
        let last = self.tables.len() - 1;
        self.fold(
            simd,
            0,
            &mut *worst,
            #[inline(always)]
            |worst, best: [_; N], throw, _| worst.set(throw, best),
        );
        for laid in 1..last {
            self.fold(
                simd,
                laid,
                &mut *worst,
                #[inline(always)]
                |worst, best: [_; N], throw, _| worst.set(throw, worst.worse(simd, throw, best)),
            );
        }
        self.fold(
            simd,
            last,
            [f32x8::splat(simd, 0.0); N],
            #[inline(always)]
            |sums, best, throw, ways| add(sums, worst.worse(simd, throw, best), ways),
        )
    }

    /// Goes through the throws against the move of index `laid`. `take` adds to `state` the best
    /// action's cells for each throw, given its index and its number of ways.
    #[inline(always)]
    fn fold<S: Simd, const N: usize, T>(
        &self,
        simd: S,
        laid: usize,
        state: T,
        take: impl Fn(&mut T, [f32x8<S>; N], usize, f32),
    ) -> T {
        let actions = self.tables[laid].actions.len();
        let exits = self.aimed[laid][..actions].iter().any(|it| it.reach >= self.foe_hp);
        // What is known at compile time unrolls, or drops out of the loop.
        let fold = match (actions - self.tables[laid].parries, exits) {
            (1, false) => Self::fold_with::<S, N, 1, false, T>,
            (2, false) => Self::fold_with::<S, N, 2, false, T>,
            (3, false) => Self::fold_with::<S, N, 3, false, T>,
            (1, true) => Self::fold_with::<S, N, 1, true, T>,
            (2, true) => Self::fold_with::<S, N, 2, true, T>,
            (3, true) => Self::fold_with::<S, N, 3, true, T>,
            _ => Self::fold_with::<S, N, 4, true, T>,
        };
        fold(self, simd, laid, state, take)
    }

    /// This is never inlined, or its `state` wouldn't stay in registers.
    #[inline(never)]
    fn fold_with<S: Simd, const N: usize, const OTHERS: usize, const EXITS: bool, T>(
        &self,
        simd: S,
        laid: usize,
        state: T,
        take: impl Fn(&mut T, [f32x8<S>; N], usize, f32),
    ) -> T {
        simd.vectorize(
            #[inline(always)]
            move || {
                // A copy stays in registers, where `self` would be read again after each store.
                let (chunk, table, mut state) = (*self, self.tables[laid], state);
                let (parries, others) = self.aimed[laid].split_at(table.parries);
                let (others, ways) = (&others[..OTHERS], &table.ways[..]);
                // These are checked once here, so that the compiler needn't at each throw.
                assert!(ways.len() <= THROWS && chunk.cells.len() >= N * LANES);
                let mut first = 0;
                for (run, &length) in table.runs.iter().enumerate() {
                    let mut parried = [f32x8::splat(simd, 1.0); N];
                    for parry in parries {
                        chunk.improve::<S, N, EXITS>(simd, &mut parried, parry, run);
                    }
                    #[expect(clippy::needless_range_loop, reason = "a zip takes more instructions")]
                    for throw in first..ways.len().min(first + length) {
                        let mut best = parried;
                        for other in others {
                            chunk.improve::<S, N, EXITS>(simd, &mut best, other, throw);
                        }
                        take(&mut state, best, throw, ways[throw]);
                    }
                    first += length;
                }
                state
            },
        )
    }

    /// Lowers `best` wherever an action does better.
    #[inline(always)]
    fn improve<S: Simd, const N: usize, const EXITS: bool>(
        &self,
        simd: S,
        best: &mut [f32x8<S>; N],
        action: &Targets,
        throw: usize,
    ) {
        let first = action.cells[throw] as usize;
        // This takes one comparison, where slicing alone takes an addition too.
        assert!(first <= self.cells.len() - N * LANES);
        let (cells, _) = self.cells[first..][..N * LANES].as_chunks();
        if EXITS && action.reach >= self.foe_hp {
            let exit = f32x8::splat(simd, self.exits[action.exits[throw] as usize]);
            let (hp, dealt) = (self.foe_hp as f32, action.dealt[throw]);
            let lanes = f32x8::load_array(simd, [0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0]) + hp;
            for vector in 0..N {
                let falls = (lanes + (vector * LANES) as f32).simd_le(dealt);
                let stands = f32x8::load_array_ref(simd, &cells[vector]);
                best[vector] = best[vector].min(falls.select(exit, stands));
            }
        } else {
            for vector in 0..N {
                best[vector] = best[vector].min(f32x8::load_array_ref(simd, &cells[vector]));
            }
        }
    }
}

#[inline(always)]
fn add<S: Simd, const N: usize>(sums: &mut [f32x8<S>; N], cells: [f32x8<S>; N], ways: f32) {
    for vector in 0..N {
        sums[vector] += cells[vector] * ways;
    }
}
