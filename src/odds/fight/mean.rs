//! The inner loop: the mean, over all throws, of the best action's cell.
//!
//! Vectors have the same lanes on every processor and no multiply is fused with an add, so every
//! instruction set gives the same bits.

use fearless_simd::{f32x8, prelude::*};

use super::throws::{ThrowTable, WAYS};
use crate::rules::fight::{ACTIONS, DICE};

pub const LANES: usize = 8;
/// How many vectors are solved at once, at least and at most. More are no quicker.
pub const NARROWEST: usize = 2;
pub const WIDEST: usize = 4;

/// How many pairs of totals the dice have.
const THROWS: usize = (DICE.count as usize * (DICE.sides as usize - 1) + 1).pow(2);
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

/// Neighbouring cells of a row, and all that they depend on on one scale.
pub struct Chunk<'a> {
    pub table: &'a ThrowTable,
    pub targets: &'a [Targets; ACTIONS.len()],
    /// The grid, shifted by the chunk's place among the columns to solve.
    pub cells: &'a [f32],
    pub exits: &'a [f32],
    /// The foe's HP in the first lane.
    pub foe_hp: i32,
}

impl Chunk<'_> {
    /// The chunk's `N` vectors, without their sign.
    #[inline(always)]
    pub fn solve<S: Simd, const N: usize>(&self, simd: S) -> [f32x8<S>; N] {
        let actions = self.table.actions.len();
        let exits = self.targets[..actions].iter().any(|it| it.reach >= self.foe_hp);
        // What is known at compile time unrolls, or drops out of the loop.
        let mut sums = match (actions - self.table.parries, exits) {
            (1, false) => self.sum::<S, N, 1, false>(simd),
            (2, false) => self.sum::<S, N, 2, false>(simd),
            (_, false) => self.sum::<S, N, 3, false>(simd),
            (1, true) => self.sum::<S, N, 1, true>(simd),
            (2, true) => self.sum::<S, N, 2, true>(simd),
            (_, true) => self.sum::<S, N, 3, true>(simd),
        };
        for sum in &mut sums {
            *sum = sum.simd_eq(0.0).select(sum.abs(), (sum.abs() / WAYS).max(UNLIKELY));
        }
        sums
    }

    /// This is never inlined, or its sums wouldn't stay in registers.
    #[inline(never)]
    fn sum<S: Simd, const N: usize, const OTHERS: usize, const EXITS: bool>(
        &self,
        simd: S,
    ) -> [f32x8<S>; N] {
        simd.vectorize(
            #[inline(always)]
            || {
                let (parries, others) = self.targets.split_at(self.table.parries);
                let (others, ways) = (&others[..OTHERS], &self.table.ways[..]);
                // These are checked once here, so that the compiler needn't at each throw.
                assert!(ways.len() <= THROWS && self.cells.len() >= N * LANES);
                let (mut sums, mut first) = ([f32x8::splat(simd, 0.0); N], 0);
                for (run, &length) in self.table.runs.iter().enumerate() {
                    let mut parried = [f32x8::splat(simd, 1.0); N];
                    for parry in parries {
                        self.improve::<S, N, EXITS>(simd, &mut parried, parry, run);
                    }
                    #[expect(clippy::needless_range_loop, reason = "a zip takes more instructions")]
                    for throw in first..ways.len().min(first + length) {
                        let mut best = parried;
                        for other in others {
                            self.improve::<S, N, EXITS>(simd, &mut best, other, throw);
                        }
                        for vector in 0..N {
                            sums[vector] += best[vector] * ways[throw];
                        }
                    }
                    first += length;
                }
                sums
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
