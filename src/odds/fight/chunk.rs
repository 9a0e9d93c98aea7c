//! The solver's inner loop, which works on SIMD vectors.
//!
//! The solver's grid has a *cell* for each position of a fight. A cell holds either the probability of
//! losing, or minus the probability of winning. Either way, a lower cell is better for the hero. A
//! cell's value is the mean, over all throws, of the cell that best play leads to.
//!
//! - A *chunk* is a few neighbouring cells of a row. Along a row, only the foe's HP changes.
//! - A *throw* is a pair of dice totals. Its weight in the mean is the number of *ways* to roll it.
//! - A *run* is a group of consecutive throws. A *per-run* action, such as a guard, has the same effect
//!   throughout a run, and so is looked up only once. The other actions are *per-throw*.
//! - An *exit cell* holds the hero's odds for the rest of the game, once this foe is killed.
//!
//! Vectors have the same number of lanes on every processor, and no multiplication is fused with an
//! addition. So AVX2, SSE2 and NEON all give exactly the same result.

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

/// A positive probability is never stored as less than this. Otherwise it could underflow to 0, and
/// an unlikely event would seem impossible. This value is too small to change a result.
const MIN_STORED_PROBABILITY: f32 = 1e-30;

/// The cells of a chunk, as vectors.
pub type Vectors<S, const VECTORS: usize> = [f32x8<S>; VECTORS];

/// Where one action leads from one row. The arrays are indexed by run for a per-run action, and by
/// throw for a per-throw action.
pub struct ActionTargets {
    /// The grid index of the cell that the action leads to, from the first cell of the row's first
    /// chunk. To start `n` cells further along the row, add `n` to the index.
    pub cell_indices: [u32; THROW_COUNT],
    /// The action may lead to an exit cell only if the foe has this much HP or less. It is 0 or less
    /// for an action that never leads to one, and then `dealt` and `exit_indices` are not filled.
    pub max_foe_hp_for_exit: i32,
    /// The damage that the action deals.
    pub dealt: [f32; THROW_COUNT],
    /// Where a kill leads, as an index into [`Chunk::exit_cells`].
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

/// Where each legal action leads against one of the foe's moves, in the order of
/// [`ThrowTable::action_tables`]. If some actions are illegal, the last entries are unused.
pub type MoveTargets = [ActionTargets; ACTIONS.len()];

/// For each throw, the cells of the foe's strongest move so far, which are the worst for the hero.
/// The array is indexed by throw, by vector and by lane.
#[repr(align(64))]
pub struct WorstForHeroByThrow([[[f32; LANES]; MAX_VECTORS]; THROW_COUNT]);

impl WorstForHeroByThrow {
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

/// Everything that is needed to solve one chunk.
#[derive(Clone, Copy)]
pub struct Chunk<'a> {
    /// A table for each move that the foe may make. A `move_index` is an index into this.
    pub tables: &'a [&'a ThrowTable],
    /// The targets for each move, in the same order.
    pub targets: &'a [MoveTargets],
    /// The grid's cells, shifted by this chunk's distance from the row's first chunk. The shift lets
    /// every chunk of a row use the same [`ActionTargets::cell_indices`].
    pub shifted_cells: &'a [f32],
    /// An exit cell for each amount of HP and potions that the hero may have left.
    pub exit_cells: &'a [f32],
    /// The foe's HP in the chunk's first cell. Each later cell has one more HP.
    pub first_foe_hp: i32,
}

impl Chunk<'_> {
    /// Returns a probability for each cell of the chunk. The caller negates a probability of winning
    /// before storing it. `worst` is only working memory.
    #[inline(always)]
    pub fn solve<S: Simd, const VECTORS: usize>(
        &self,
        simd: S,
        worst: &mut WorstForHeroByThrow,
    ) -> Vectors<S, VECTORS> {
        let mut sums = if self.tables.len() == 1 {
            self.sum_against_only_move(simd)
        } else {
            self.sum_against_worst_moves(simd, worst)
        };
        for sum in &mut sums {
            let magnitude = sum.abs();
            let nonzero_mean = (magnitude / TOTAL_WAYS).max(MIN_STORED_PROBABILITY);
            // An impossible event stays at exactly 0, which is its `magnitude`.
            let is_impossible = sum.simd_eq(0.0);
            *sum = is_impossible.select(magnitude, nonzero_mean);
        }
        sums
    }

    /// Sums the best action's cells over the throws, each weighted by its number of ways.
    #[inline(always)]
    fn sum_against_only_move<S: Simd, const VECTORS: usize>(&self, simd: S) -> Vectors<S, VECTORS> {
        let only_move_index = 0;
        self.fold_throws(
            simd,
            only_move_index,
            [f32x8::splat(simd, 0.0); VECTORS],
            #[inline(always)]
            |sums, best, _throw, ways| add_weighted(sums, best, ways),
        )
    }

    /// Like `sum_against_only_move`, for a foe that chooses among moves. On each throw, the foe
    /// makes the move that is worst for the hero. Memory traffic limits the speed of these loops,
    /// so the first move only writes to `worst`, and the last move only reads it.
    #[inline(always)]
    fn sum_against_worst_moves<S: Simd, const VECTORS: usize>(
        &self,
        simd: S,
        worst: &mut WorstForHeroByThrow,
    ) -> Vectors<S, VECTORS> {
        let first_move_index = 0;
        let last_move_index = self.tables.len() - 1;
        self.fold_throws(
            simd,
            first_move_index,
            &mut *worst,
            #[inline(always)]
            |worst, best: Vectors<S, VECTORS>, throw, _ways| worst.set(throw, best),
        );
        for move_index in 1..last_move_index {
            self.fold_throws(
                simd,
                move_index,
                &mut *worst,
                #[inline(always)]
                |worst, best: Vectors<S, VECTORS>, throw, _ways| {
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

    /// Calls `accumulate` once for each throw, against one of the foe's moves. The arguments are the
    /// accumulator, the cells that the best action leads to, the throw's index and the throw's ways.
    #[inline(always)]
    fn fold_throws<S: Simd, const VECTORS: usize, Accumulator>(
        &self,
        simd: S,
        move_index: usize,
        accumulator: Accumulator,
        accumulate: impl Fn(&mut Accumulator, Vectors<S, VECTORS>, usize, f32),
    ) -> Accumulator {
        let table = self.tables[move_index];
        let per_throw_action_count = table.action_tables.len() - table.per_run_action_count;
        let legal_targets = &self.targets[move_index][..table.action_tables.len()];
        let may_exit =
            legal_targets.iter().any(|action| action.max_foe_hp_for_exit >= self.first_foe_hp);
        // With these two values as constants, the compiler unrolls the loop over the actions, and
        // drops the code for exits where it isn't needed.
        let specialised = match (per_throw_action_count, may_exit) {
            (1, false) => Self::fold_throws_specialised::<S, VECTORS, 1, false, Accumulator>,
            (2, false) => Self::fold_throws_specialised::<S, VECTORS, 2, false, Accumulator>,
            (3, false) => Self::fold_throws_specialised::<S, VECTORS, 3, false, Accumulator>,
            (1, true) => Self::fold_throws_specialised::<S, VECTORS, 1, true, Accumulator>,
            (2, true) => Self::fold_throws_specialised::<S, VECTORS, 2, true, Accumulator>,
            (3, true) => Self::fold_throws_specialised::<S, VECTORS, 3, true, Accumulator>,
            // The only other count is four. The version with exits is also right when there are none.
            _ => Self::fold_throws_specialised::<S, VECTORS, 4, true, Accumulator>,
        };
        specialised(self, simd, move_index, accumulator, accumulate)
    }

    /// The loop of `fold_throws`. If it were inlined, `accumulator` would not stay in registers.
    #[inline(never)]
    fn fold_throws_specialised<
        S: Simd,
        const VECTORS: usize,
        const PER_THROW_ACTIONS: usize,
        const MAY_EXIT: bool,
        Accumulator,
    >(
        &self,
        simd: S,
        move_index: usize,
        accumulator: Accumulator,
        accumulate: impl Fn(&mut Accumulator, Vectors<S, VECTORS>, usize, f32),
    ) -> Accumulator {
        simd.vectorize(
            #[inline(always)]
            move || {
                // These local copies stay in registers. `*self` would be reloaded after each write.
                let chunk = *self;
                let mut accumulator = accumulator;

                let table = self.tables[move_index];
                let (per_run_actions, other_actions) =
                    self.targets[move_index].split_at(table.per_run_action_count);
                let per_throw_actions = &other_actions[..PER_THROW_ACTIONS];
                let ways = &table.ways[..];
                // Checking the bounds here lets the compiler leave out a check at each throw.
                assert!(ways.len() <= THROW_COUNT && chunk.shifted_cells.len() >= VECTORS * LANES);

                let mut run_start = 0;
                for (run_index, &run_length) in table.run_lengths.iter().enumerate() {
                    // No cell is above 1, so any action is at least as good as this.
                    let mut run_best = [f32x8::splat(simd, 1.0); VECTORS];
                    for action in per_run_actions {
                        chunk.update_best::<S, VECTORS, MAY_EXIT>(
                            simd,
                            &mut run_best,
                            action,
                            run_index,
                        );
                    }
                    #[expect(clippy::needless_range_loop, reason = "a zip takes more instructions")]
                    for throw in run_start..ways.len().min(run_start + run_length) {
                        let mut best = run_best;
                        for action in per_throw_actions {
                            chunk.update_best::<S, VECTORS, MAY_EXIT>(
                                simd, &mut best, action, throw,
                            );
                        }
                        accumulate(&mut accumulator, best, throw, ways[throw]);
                    }
                    run_start += run_length;
                }
                accumulator
            },
        )
    }

    /// Updates `best` in each lane where `action` leads to a lower, and so better, cell. The index
    /// is a run's for a per-run action, and a throw's for a per-throw action.
    #[inline(always)]
    fn update_best<S: Simd, const VECTORS: usize, const MAY_EXIT: bool>(
        &self,
        simd: S,
        best: &mut Vectors<S, VECTORS>,
        action: &ActionTargets,
        run_or_throw_index: usize,
    ) {
        let first_target_cell = action.cell_indices[run_or_throw_index] as usize;
        // This assertion replaces the slower bounds checks of the slicing below.
        assert!(first_target_cell <= self.shifted_cells.len() - VECTORS * LANES);
        let (target_vectors, _) =
            self.shifted_cells[first_target_cell..][..VECTORS * LANES].as_chunks();

        if MAY_EXIT && action.max_foe_hp_for_exit >= self.first_foe_hp {
            let exit_cell = self.exit_cells[action.exit_indices[run_or_throw_index] as usize];
            let if_killed = f32x8::splat(simd, exit_cell);
            let dealt = action.dealt[run_or_throw_index];
            let lane_offsets = f32x8::load_array(simd, [0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0]);
            let foe_hp_in_first_vector = lane_offsets + self.first_foe_hp as f32;
            for vector in 0..VECTORS {
                let foe_hp = foe_hp_in_first_vector + (vector * LANES) as f32;
                let is_killed = foe_hp.simd_le(dealt);
                let if_alive = f32x8::load_array_ref(simd, &target_vectors[vector]);
                best[vector] = best[vector].min(is_killed.select(if_killed, if_alive));
            }
        } else {
            for vector in 0..VECTORS {
                best[vector] =
                    best[vector].min(f32x8::load_array_ref(simd, &target_vectors[vector]));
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
