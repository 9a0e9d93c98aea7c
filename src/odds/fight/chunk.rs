//! The inner loop. It solves a *chunk*: a few neighbouring cells of a row, which differ only in the
//! foe's HP. For each *throw*, or pair of dice totals, it finds the cells that best play leads to.
//! The chunk is the mean of those cells. A lower cell is better for the hero.
//!
//! A throw's *ways* are its weight in the mean. A *run* is a group of consecutive throws. An action
//! that does the same all through each run is looked up once per run, and not once per throw.
//!
//! Vectors have the same lanes on every processor, and no multiplication is fused with an
//! addition. So AVX2, SSE2 and NEON all give the same bits.

use std::iter::zip;

use fearless_simd::{f32x8, prelude::*};

use super::throws::{THROW_COUNT, TOTAL_WAYS, ThrowTable};
use crate::rules::fight::ACTIONS;

/// How many cells a vector holds.
pub const LANES: usize = 8;
/// The fewest vectors that a chunk has.
pub const MIN_VECTORS: usize = 2;
/// The most vectors that a chunk has. Wider chunks are no faster.
pub const MAX_VECTORS: usize = 4;

/// A positive probability is stored as at least this, so that it can't underflow to 0, which means
/// "never". This value is too small to change a result.
const MIN_STORED_PROBABILITY: f32 = 1e-30;

/// The cells of a chunk on one scale, as vectors.
pub type Vectors<S, const VECTORS: usize> = [f32x8<S>; VECTORS];

/// Where one action leads from one row. The arrays have an entry for each run or for each throw,
/// as the action's [`ActionTable`](super::throws::ActionTable) does.
pub struct ActionTargets {
    /// The index of the cell that the action leads to from the row's first solved column. From `n`
    /// columns further right, the action leads to this index plus `n`.
    pub cell_indices: [u32; THROW_COUNT],
    /// If the foe has this much HP or less, a kill must be looked up in [`Chunk::exit_cells`], and
    /// not in the grid. The two arrays below are only filled if this is positive.
    pub max_foe_hp_for_exit: i32,
    /// The damage that the action deals.
    pub dealt: [f32; THROW_COUNT],
    /// The index into [`Chunk::exit_cells`] of the hero's potions and HP, if the action kills.
    pub exit_indices: [u32; THROW_COUNT],
}

impl ActionTargets {
    pub const EMPTY: Self = Self {
        cell_indices: [0; THROW_COUNT],
        max_foe_hp_for_exit: 0,
        dealt: [0.0; THROW_COUNT],
        exit_indices: [0; THROW_COUNT],
    };
}

/// Where each action leads against one move of the foe's, in the order of [`ThrowTable::actions`].
/// The entries beyond those legal actions are unused.
pub type MoveTargets = [ActionTargets; ACTIONS.len()];

/// For each throw, the worst cells for the hero that any of the foe's moves has led to so far. It
/// is indexed by throw, by vector and by lane.
#[repr(align(64))]
pub struct WorstByThrow([[[f32; LANES]; MAX_VECTORS]; THROW_COUNT]);

impl WorstByThrow {
    pub const EMPTY: Self = Self([[[0.0; LANES]; MAX_VECTORS]; THROW_COUNT]);

    #[inline(always)]
    fn set<S: Simd, const VECTORS: usize>(&mut self, throw: usize, cells: Vectors<S, VECTORS>) {
        for (vector, stored) in zip(cells, &mut self.0[throw]) {
            vector.store_array(stored);
        }
    }

    /// Whichever is worse for the hero, lane by lane: `cells`, or those stored for `throw`.
    #[inline(always)]
    fn worse_of<S: Simd, const VECTORS: usize>(
        &self,
        simd: S,
        throw: usize,
        mut cells: Vectors<S, VECTORS>,
    ) -> Vectors<S, VECTORS> {
        for (vector, stored) in zip(&mut cells, &self.0[throw]) {
            *vector = vector.max(f32x8::load_array_ref(simd, stored));
        }
        cells
    }
}

/// Neighbouring cells of a row, and everything that they depend on, on one scale.
#[derive(Clone, Copy)]
pub struct Chunk<'a> {
    /// A table for each move that the foe may make. A `move_index` is an index into this.
    pub tables: &'a [&'a ThrowTable],
    /// The targets for each move, in the same order.
    pub targets: &'a [MoveTargets],
    /// The grid's cells without the first `n`, for a chunk that starts `n` columns after the first
    /// solved column. With this shift, all chunks of a row share [`ActionTargets::cell_indices`].
    pub shifted_cells: &'a [f32],
    /// The chances of a hero who has slain the foe, on the same scale.
    pub exit_cells: &'a [f32],
    /// The foe's HP in the chunk's first cell, which is the lowest.
    pub first_foe_hp: i32,
}

impl Chunk<'_> {
    /// Returns the chunk's cells as positive probabilities, without the sign of their scale.
    #[inline(always)]
    pub fn solve<S: Simd, const VECTORS: usize>(
        &self,
        simd: S,
        worst: &mut WorstByThrow,
    ) -> Vectors<S, VECTORS> {
        let mut sums = if self.tables.len() == 1 {
            self.sum_against_only_move(simd)
        } else {
            self.sum_against_worst_moves(simd, worst)
        };
        for sum in &mut sums {
            let mean = (sum.abs() / TOTAL_WAYS).max(MIN_STORED_PROBABILITY);
            // A sum of exactly 0 stays 0, and only loses its sign.
            *sum = sum.simd_eq(0.0).select(sum.abs(), mean);
        }
        sums
    }

    /// Sums the best action's cells over the throws, each weighted by its number of ways.
    #[inline(always)]
    fn sum_against_only_move<S: Simd, const VECTORS: usize>(&self, simd: S) -> Vectors<S, VECTORS> {
        self.fold_throws(
            simd,
            0,
            [f32x8::splat(simd, 0.0); VECTORS],
            #[inline(always)]
            |sums, best, _, ways| add_weighted(sums, best, ways),
        )
    }

    /// Like `sum_against_only_move`, for a foe that chooses among moves. On each throw, the foe
    /// makes the move that is worst for the hero. Memory traffic limits the speed of these loops,
    /// so the first move only writes to `worst`, and the last move only reads it.
    #[inline(always)]
    fn sum_against_worst_moves<S: Simd, const VECTORS: usize>(
        &self,
        simd: S,
        worst: &mut WorstByThrow,
    ) -> Vectors<S, VECTORS> {
        let last_move_index = self.tables.len() - 1;
        self.fold_throws(
            simd,
            0,
            &mut *worst,
            #[inline(always)]
            |worst, best: Vectors<S, VECTORS>, throw, _| worst.set(throw, best),
        );
        for move_index in 1..last_move_index {
            self.fold_throws(
                simd,
                move_index,
                &mut *worst,
                #[inline(always)]
                |worst, best: Vectors<S, VECTORS>, throw, _| {
                    worst.set(throw, worst.worse_of(simd, throw, best));
                },
            );
        }
        self.fold_throws(
            simd,
            last_move_index,
            [f32x8::splat(simd, 0.0); VECTORS],
            #[inline(always)]
            |sums, best, throw, ways| add_weighted(sums, worst.worse_of(simd, throw, best), ways),
        )
    }

    /// Goes through the throws against one move. For each, it calls `accumulate` with the state,
    /// the cells that the best action leads to, the throw's index and its number of ways.
    #[inline(always)]
    fn fold_throws<S: Simd, const VECTORS: usize, State>(
        &self,
        simd: S,
        move_index: usize,
        state: State,
        accumulate: impl Fn(&mut State, Vectors<S, VECTORS>, usize, f32),
    ) -> State {
        let table = self.tables[move_index];
        let per_throw_action_count = table.actions.len() - table.per_run_action_count;
        let legal_targets = &self.targets[move_index][..table.actions.len()];
        let may_exit =
            legal_targets.iter().any(|action| action.max_foe_hp_for_exit >= self.first_foe_hp);
        // With these two values as constants, the compiler unrolls the loop over the actions, and
        // drops the code for exits where it isn't needed.
        let specialised = match (per_throw_action_count, may_exit) {
            (1, false) => Self::fold_throws_specialised::<S, VECTORS, 1, false, State>,
            (2, false) => Self::fold_throws_specialised::<S, VECTORS, 2, false, State>,
            (3, false) => Self::fold_throws_specialised::<S, VECTORS, 3, false, State>,
            (1, true) => Self::fold_throws_specialised::<S, VECTORS, 1, true, State>,
            (2, true) => Self::fold_throws_specialised::<S, VECTORS, 2, true, State>,
            (3, true) => Self::fold_throws_specialised::<S, VECTORS, 3, true, State>,
            _ => Self::fold_throws_specialised::<S, VECTORS, 4, true, State>,
        };
        specialised(self, simd, move_index, state, accumulate)
    }

    /// This is never inlined, because `state` would then no longer stay in registers.
    #[inline(never)]
    fn fold_throws_specialised<
        S: Simd,
        const VECTORS: usize,
        const PER_THROW_ACTIONS: usize,
        const MAY_EXIT: bool,
        State,
    >(
        &self,
        simd: S,
        move_index: usize,
        state: State,
        accumulate: impl Fn(&mut State, Vectors<S, VECTORS>, usize, f32),
    ) -> State {
        simd.vectorize(
            #[inline(always)]
            move || {
                // Local copies stay in registers. `self` would be read again after each store.
                let chunk = *self;
                let table = self.tables[move_index];
                let mut state = state;
                let (per_run_actions, other_actions) =
                    self.targets[move_index].split_at(table.per_run_action_count);
                let per_throw_actions = &other_actions[..PER_THROW_ACTIONS];
                let ways = &table.ways[..];
                // Checking the bounds here lets the compiler leave out a check at each throw.
                assert!(ways.len() <= THROW_COUNT && chunk.shifted_cells.len() >= VECTORS * LANES);

                let mut run_start = 0;
                for (run, &run_length) in table.run_lengths.iter().enumerate() {
                    // No cell is above 1, so any action is at least as good as this.
                    let mut run_best = [f32x8::splat(simd, 1.0); VECTORS];
                    for action in per_run_actions {
                        chunk.keep_better::<S, VECTORS, MAY_EXIT>(simd, &mut run_best, action, run);
                    }
                    #[expect(clippy::needless_range_loop, reason = "a zip takes more instructions")]
                    for throw in run_start..ways.len().min(run_start + run_length) {
                        let mut best = run_best;
                        for action in per_throw_actions {
                            chunk.keep_better::<S, VECTORS, MAY_EXIT>(
                                simd, &mut best, action, throw,
                            );
                        }
                        accumulate(&mut state, best, throw, ways[throw]);
                    }
                    run_start += run_length;
                }
                state
            },
        )
    }

    /// Lowers `best` in each lane where `action` leads to a lower cell, which is a better one.
    /// `entry` is the index of a run or of a throw, whichever the action's arrays are indexed by.
    #[inline(always)]
    fn keep_better<S: Simd, const VECTORS: usize, const MAY_EXIT: bool>(
        &self,
        simd: S,
        best: &mut Vectors<S, VECTORS>,
        action: &ActionTargets,
        entry: usize,
    ) {
        let first_cell = action.cell_indices[entry] as usize;
        // This check takes one comparison. Left to the slicing, it would take an addition too.
        assert!(first_cell <= self.shifted_cells.len() - VECTORS * LANES);
        let (next_cells, _) = self.shifted_cells[first_cell..][..VECTORS * LANES].as_chunks();

        if MAY_EXIT && action.max_foe_hp_for_exit >= self.first_foe_hp {
            let exit_cell = self.exit_cells[action.exit_indices[entry] as usize];
            let if_killed = f32x8::splat(simd, exit_cell);
            let dealt = action.dealt[entry];
            let lane_offsets = f32x8::load_array(simd, [0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0]);
            let first_vector_hp = lane_offsets + self.first_foe_hp as f32;
            for vector in 0..VECTORS {
                let foe_hp = first_vector_hp + (vector * LANES) as f32;
                let is_killed = foe_hp.simd_le(dealt);
                let if_alive = f32x8::load_array_ref(simd, &next_cells[vector]);
                best[vector] = best[vector].min(is_killed.select(if_killed, if_alive));
            }
        } else {
            for vector in 0..VECTORS {
                best[vector] = best[vector].min(f32x8::load_array_ref(simd, &next_cells[vector]));
            }
        }
    }
}

#[inline(always)]
fn add_weighted<S: Simd, const VECTORS: usize>(
    sums: &mut Vectors<S, VECTORS>,
    cells: Vectors<S, VECTORS>,
    weight: f32,
) {
    for vector in 0..VECTORS {
        sums[vector] += cells[vector] * weight;
    }
}
