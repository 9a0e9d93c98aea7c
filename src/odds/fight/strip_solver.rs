//! Computes the odds of every position in one *strip*, which is a range of the foe's HP. Each strip
//! has its own thread, and its own grid with a cell for each position.
//!
//! Every turn costs the hero a potion or some HP. So the solver starts from no potions and 1 HP and
//! works upwards, and a turn always leads to a position that is already solved.
//!
//! - A *row* is the positions that differ only in the foe's HP.
//! - A *chunk* is a few SIMD vectors of a row, which are solved together.
//! - A *block* is the rows that differ only in the hero's HP.
//! - A [`Region`] is a part of a block. A new one starts where the hero becomes wounded or the foe
//!   becomes enraged, because the actions then have other effects.
//! - A [`Scale`] is one of the grid's two forms of the odds: the probability of losing, or the
//!   probability of winning. The grid keeps both, because an `f32` is precise only near 0.

use fearless_simd::{f32x8, prelude::*};

use super::chunk::{
    ActionTargets, Chunk, LANES, MAX_VECTORS, MIN_VECTORS, MoveTargets, Vectors,
    WorstForHeroByThrow,
};
use super::grid::{Grid, GridBuffer};
use super::model::FightModel;
use super::region::Region;
use super::scale::Scale;
use super::strip::Strip;
use crate::rules::Health;

/// As long as `p` is at most this, `1 - p` loses at most one digit, and can fill the other scale.
const MAX_FOR_PRECISE_COMPLEMENT: f32 = 0.9;
/// A strip sends its results to the next strip in batches, because each message wakes a thread.
/// A batch covers this many values of the hero's HP.
const HP_PER_BATCH: usize = 12;

/// Solves one strip: first the positions with no potions, then those with one potion, and so on.
pub struct StripSolver<'a> {
    model: &'a FightModel,
    strip: Strip,
    grid: Grid<'a>,
    lowest_unsolved_potions: u8,
    /// Where each action leads from the row being solved, for each move that the foe may make.
    targets: Vec<MoveTargets>,
    /// Working memory for [`Chunk::solve`]. Every chunk reuses it, as clearing new memory is slow.
    scratch: WorstForHeroByThrow,
}

impl<'a> StripSolver<'a> {
    pub fn new(model: &'a FightModel, strip: Strip, buffer: &'a mut GridBuffer) -> Self {
        let grid = Grid::new(model, &strip, buffer);
        let foe_move_count = model.start.with_each_foe_move().count();
        let mut targets: Vec<MoveTargets> = Vec::new();
        targets.resize_with(foe_move_count, || [ActionTargets::EMPTY; _]);
        let scratch = WorstForHeroByThrow::EMPTY;
        Self { model, strip, grid, lowest_unsolved_potions: 0, targets, scratch }
    }

    /// Solves each remaining count of potions, up to and including `potions`.
    pub fn solve_up_to(&mut self, potions: u8) -> &Grid<'a> {
        while self.lowest_unsolved_potions <= potions {
            self.solve_potion_count(self.lowest_unsolved_potions);
            self.lowest_unsolved_potions += 1;
        }
        &self.grid
    }

    fn solve_potion_count(&mut self, potions: u8) {
        let regions = self.regions_in_strip(potions);
        let min_damage_to_hero = self.model.min_taken();
        let full_health = self.model.start.health.hero;
        let healths: Vec<_> =
            (1..=full_health.start_hp()).map(|hp| full_health.with_hp(hp)).collect();
        for batch in healths.chunks(HP_PER_BATCH) {
            let row_starts = self.row_starts(potions, batch);
            // A hit can take the foe's HP down into the strip below. So each row starts with a
            // margin: a copy of that strip's last columns, which its thread sends.
            if let Some(from_below) = &self.strip.from_below {
                let margin = from_below.recv().expect("the strip below sends every batch");
                self.grid.set_left_margin(&row_starts, &margin);
            }
            // Rows that are less than `min_damage_to_hero` HP apart can't lead to each other. Such
            // rows are solved together, one region at a time, which suits the CPU's cache.
            for independent_healths in batch.chunks(min_damage_to_hero) {
                self.solve_rows(&regions, independent_healths);
            }
            if let Some(to_above) = &self.strip.to_above {
                let margin = self.grid.margin_for_strip_above(&row_starts);
                to_above.send(margin).expect("the strip above receives every batch");
            }
        }
    }

    /// The regions that overlap this strip, among those where the hero has `potions` potions.
    fn regions_in_strip(&self, potions: u8) -> Vec<Region<'a>> {
        let mut regions = Vec::new();
        for (sample_position, dice_tables) in self.model.regions_with_potions(potions) {
            let region =
                Region::new(sample_position, dice_tables, self.model, &self.strip, &self.grid);
            if !region.chunks.is_empty() {
                regions.push(region);
            }
        }
        regions
    }

    /// Where each row starts in the grid, for the rows with these `potions` and any of `healths`.
    fn row_starts(&self, potions: u8, healths: &[Health]) -> Vec<usize> {
        let mut row_starts = Vec::new();
        for position in self.model.one_position_per_block(potions) {
            row_starts.extend(healths.iter().map(|hero| self.grid.row_start(position, hero.hp())));
        }
        row_starts
    }

    fn solve_rows(&mut self, regions: &[Region], healths: &[Health]) {
        for region in regions {
            for &hero in healths {
                if region.includes(hero) {
                    self.solve_row(region, hero);
                }
            }
        }
    }

    /// Solves the part of a row that is in `region`, with the SIMD instructions that the CPU has.
    fn solve_row(&mut self, region: &Region, hero: Health) {
        let level = self.model.simd_level;
        // On x86-64, `dispatch!` would compile four copies of the solver. AVX2 and SSE2 are enough.
        #[cfg(target_arch = "x86_64")]
        match level.as_avx2() {
            Some(avx2) => avx2.vectorize(
                #[inline(always)]
                || self.solve_row_with(avx2, region, hero),
            ),
            None => self.solve_row_with(level.as_sse2().expect("x86-64 has SSE2"), region, hero),
        }
        #[cfg(not(target_arch = "x86_64"))]
        fearless_simd::dispatch!(level, simd => self.solve_row_with(simd, region, hero));
    }

    #[inline(always)]
    fn solve_row_with<S: Simd>(&mut self, simd: S, region: &Region, hero: Health) {
        region.find_targets(hero, &self.grid, &mut self.targets);
        let row_start = self.grid.row_start(region.sample, hero.hp());
        for chunk in &region.chunks {
            let foe_hp = chunk.start;
            match chunk.len() / LANES {
                MIN_VECTORS => self.solve_chunk::<S, MIN_VECTORS>(simd, region, row_start, foe_hp),
                MAX_VECTORS => self.solve_chunk::<S, MAX_VECTORS>(simd, region, row_start, foe_hp),
                // A chunk has 2, 3 or 4 vectors, so this arm is for 3.
                _ => self.solve_chunk::<S, { MAX_VECTORS - 1 }>(simd, region, row_start, foe_hp),
            }
        }
        // Chunks may reach below 1 HP and above the foe's full HP. If the foe can heal, those cells
        // come out wrong: a slain foe revives, and a living foe heals beyond full HP.
        if self.grid.can_foe_heal() {
            self.grid.restore_row_ends(row_start);
        }
    }

    /// Fills a chunk on both scales. The scale that is probably nearer to 0 is solved first. The
    /// other scale gets `1 - p` if that is precise enough, and is otherwise solved too.
    #[inline(always)]
    fn solve_chunk<S: Simd, const VECTORS: usize>(
        &mut self,
        simd: S,
        region: &Region,
        row_start: usize,
        first_foe_hp: i32,
    ) {
        let column = self.grid.column(first_foe_hp);
        let first_cell = row_start + column;
        let middle_cell = first_cell + VECTORS * LANES / 2;
        let first_scale = self.guess_smaller_scale(middle_cell);
        // This is a loop so that the large `Chunk::solve` is inlined only once.
        for scale in [first_scale, first_scale.other()] {
            // The targets were worked out once, for the row's first chunk. To reuse them here, the
            // cells are shifted by the distance from that chunk.
            let shift = column - self.grid.solved_columns.start;
            let chunk = Chunk {
                tables: &region.tables,
                targets: &self.targets,
                shifted_cells: &self.grid.cells(scale)[shift..],
                // The odds of a hero who has slain the foe, and leaves the fight.
                exit_cells: &self.model.exit_cells[scale.index()],
                first_foe_hp,
            };
            let probabilities = chunk.solve::<S, VECTORS>(simd, &mut self.scratch);
            self.store_signed(scale, first_cell, probabilities);

            let mut highest = f32x8::splat(simd, 0.0);
            let mut complements = probabilities;
            for vector in 0..VECTORS {
                highest = highest.max(probabilities[vector]);
                complements[vector] = -probabilities[vector] + 1.0;
            }
            if scale == first_scale && highest.reduce_max() <= MAX_FOR_PRECISE_COMPLEMENT {
                self.store_signed(scale.other(), first_cell, complements);
                break;
            }
        }
    }

    /// The scale on which an unsolved cell is probably nearer to 0. The guess comes from the cell
    /// in which the hero has 1 HP less, which is one row earlier.
    #[inline(always)]
    fn guess_smaller_scale(&self, cell_index: usize) -> Scale {
        let losing_probability = self.grid.cells(Scale::Losing)[cell_index - self.grid.row_length];
        if losing_probability < 0.5 { Scale::Losing } else { Scale::Winning }
    }

    /// Writes `probabilities` to the grid from the index `first_cell` on. Probabilities of winning
    /// are stored negated, so that on both scales a lower cell is better for the hero.
    #[inline(always)]
    fn store_signed<S: Simd, const VECTORS: usize>(
        &mut self,
        scale: Scale,
        first_cell: usize,
        probabilities: Vectors<S, VECTORS>,
    ) {
        let cells = &mut self.grid.cells_mut(scale)[first_cell..first_cell + VECTORS * LANES];
        let (cells_by_vector, _empty_remainder) = cells.as_chunks_mut();
        for vector in 0..VECTORS {
            (probabilities[vector] * scale.sign()).store_array(&mut cells_by_vector[vector]);
        }
    }
}
