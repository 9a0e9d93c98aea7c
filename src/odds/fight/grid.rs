//! The solver's working table. Each cell holds the hero's chance in one position of a fight.
//! Positions that differ only in the foe's HP form a row. So dealing damage is a move to the left,
//! and one SIMD vector can solve several neighbouring cells.
//!
//! A grid covers one *strip*, which is a range of the foe's HP. The HP rises from left to right:
//!
//! ```text
//! | left margin | solved columns | right margin |
//! ```
//!
//! The left margin is as wide as the hero's hardest hit. In the lowest strip, the left margin
//! stands for a slain foe. Otherwise, it copies the last columns of the strip with lower HP.
//! The right margin is as wide as the foe's largest *drain*, a move that heals the foe. A foe can't
//! heal beyond its full HP, so the right margin repeats the cell of full HP.
//!
//! Rows that differ only in the hero's HP form a *block*, in which the hero's HP rises from 0. All
//! the blocks lie end to end in one flat list, and a *cell index* is an index into that list.
//!
//! For precision, the grid keeps two such lists, one for each [`Scale`]. The losing scale holds the
//! probability of losing. The winning scale holds the probability of winning, negated.

use std::iter::zip;
use std::ops::Range;

use super::block;
use super::chunk::LANES;
use super::model::FightModel;
use super::scale::Scale;
use super::strip::Strip;
use crate::odds::Chance;
use crate::rules::fight::{Encounter, Position};

/// The cells are aligned to this, because a vector that straddles two cache lines loads slowly.
const CACHE_LINE_BYTES: usize = 64;

/// A layer holds all the blocks in which the hero has n potions. Solving a layer only needs the
/// layer with n − 1 potions, so two layers take turns in the same memory.
const POTION_LAYERS: usize = 2;

/// The memory for a grid's cells. A thread reuses its buffer for each fight, because newly
/// allocated memory is slow on first use.
#[derive(Clone, Default)]
pub struct GridBuffer(Vec<f32>);

impl GridBuffer {
    /// Returns `cell_count` cells for each scale, starting on a cache line. The cells may hold
    /// values from an earlier fight. That is harmless, as every cell is written before it is read.
    fn cells_by_scale(&mut self, cell_count: usize) -> [&mut [f32]; 2] {
        let total_count = Scale::BOTH.len() * cell_count;
        // Cells are skipped at the start, up to the next cache line. This many is more than enough.
        let max_padding_cells = CACHE_LINE_BYTES;
        if self.0.len() < total_count + max_padding_cells {
            self.0 = vec![0.0; total_count + max_padding_cells];
        }
        let padding_cells = self.0.as_ptr().align_offset(CACHE_LINE_BYTES).min(max_padding_cells);
        let aligned_cells = &mut self.0[padding_cells..padding_cells + total_count];
        aligned_cells.split_at_mut(cell_count).into()
    }
}

/// The cells of one strip, on both scales.
pub struct Grid<'a> {
    cells_by_scale: [&'a mut [f32]; 2],
    /// How many cells a row has, with both margins.
    pub row_length: usize,
    /// A block has a row for each of the hero's HP, 0 included.
    rows_per_block: usize,
    blocks_per_potion_layer: usize,
    /// The foe's HP in column 0. In the lowest strip, the left margin makes this negative.
    first_column_hp: i32,
    /// The columns between the margins. Their number is rounded up to whole SIMD vectors, so some
    /// may stand for HP that the foe can't have.
    pub solved_columns: Range<usize>,
    /// The solved columns in which the foe has from 1 HP to its full HP.
    living_columns: Range<usize>,
}

impl<'a> Grid<'a> {
    pub fn new(model: &FightModel, strip: &Strip, buffer: &'a mut GridBuffer) -> Self {
        let Encounter { foe, hero_stats } = model.start.encounter;
        let round_up_to_vectors = |column_count: usize| column_count.next_multiple_of(LANES);
        let left_margin_width = round_up_to_vectors(model.max_dealt());
        let right_margin_width = round_up_to_vectors(model.max_drained());
        let solved_columns = left_margin_width..left_margin_width + strip.hp_range().len();
        let row_length = solved_columns.end + right_margin_width;

        let rows_per_block = usize::from(hero_stats.max_hp) + 1;
        let blocks_per_potion_layer = block::count_with_same_potions(model.start);
        let row_count = POTION_LAYERS * blocks_per_potion_layer * rows_per_block;

        let first_column_hp = strip.hp_range().start - left_margin_width as i32;
        // An HP that lies left of the grid gives column 0.
        let clamped_column = |foe_hp: u16| (i32::from(foe_hp) - first_column_hp).max(0) as usize;
        let living_hp = strip.living_hp_range(foe);
        let mut grid = Self {
            cells_by_scale: buffer.cells_by_scale(row_count * row_length),
            row_length,
            rows_per_block,
            blocks_per_potion_layer,
            first_column_hp,
            solved_columns,
            living_columns: clamped_column(living_hp.start)..clamped_column(living_hp.end),
        };
        // The foe is slain in every column left of 1 HP. A higher strip may have no such column.
        let slain_column_count = clamped_column(1);
        grid.fill_finished_positions(slain_column_count);
        grid
    }

    /// Marks a cell as lost if the hero has 0 HP, and as won if the foe is slain. A cell with both
    /// is won, because a slain foe doesn't strike back.
    fn fill_finished_positions(&mut self, slain_column_count: usize) {
        for (scale, cells) in zip(Scale::BOTH, &mut self.cells_by_scale) {
            let lost = scale.encode(Chance::Impossible);
            let won = scale.encode(Chance::Certain);
            for block in cells.chunks_mut(self.rows_per_block * self.row_length) {
                let fallen_hero_row = &mut block[..self.row_length];
                fallen_hero_row.fill(lost);
                for row in block.chunks_mut(self.row_length) {
                    row[..slain_column_count].fill(won);
                }
            }
        }
    }

    pub fn cells(&self, scale: Scale) -> &[f32] {
        self.cells_by_scale[scale.index()]
    }

    pub fn cells_mut(&mut self, scale: Scale) -> &mut [f32] {
        self.cells_by_scale[scale.index()]
    }

    /// The cell index of column 0 in the row of `hero_hp`, in the block that `position` belongs to.
    #[inline]
    pub fn row_start(&self, position: Position, hero_hp: u16) -> usize {
        let potion_layer = usize::from(position.supplies.potions) % POTION_LAYERS;
        let block_index =
            potion_layer * self.blocks_per_potion_layer + block::index_among_same_potions(position);
        let row_index = block_index * self.rows_per_block + usize::from(hero_hp);
        row_index * self.row_length
    }

    /// The column of `foe_hp`. Adding it to a row's start gives a cell index.
    pub fn column(&self, foe_hp: i32) -> usize {
        (foe_hp - self.first_column_hp) as usize
    }

    /// Only the grid of a foe that drains has a right margin.
    pub fn can_foe_heal(&self) -> bool {
        self.row_length > self.solved_columns.end
    }

    /// Repairs a solved row of a foe that drains. Such a foe has a single strip, so the row has both
    /// ends of the foe's HP. The solver gets those ends wrong: it lets a slain foe drain back to
    /// life, and lets a living foe heal beyond full HP.
    pub fn restore_row_ends(&mut self, row_start: usize) {
        let slain_columns = self.solved_columns.start..self.living_columns.start;
        let full_hp_column = self.living_columns.end - 1;
        for (scale, cells) in zip(Scale::BOTH, &mut self.cells_by_scale) {
            let row = &mut cells[row_start..row_start + self.row_length];
            let full_hp_cell = row[full_hp_column];
            row[slain_columns.clone()].fill(scale.encode(Chance::Certain));
            row[full_hp_column..].fill(full_hp_cell);
        }
    }

    /// Copies the last solved columns of these rows, to be the left margin of the strip with higher
    /// HP. The result is ordered by row, and within a row by scale.
    pub fn margin_for_strip_above(&self, row_starts: &[usize]) -> Vec<f32> {
        let margin_width = self.solved_columns.start;
        let mut margin = Vec::with_capacity(row_starts.len() * Scale::BOTH.len() * margin_width);
        for &row_start in row_starts {
            let solved_end = row_start + self.solved_columns.end;
            for scale in Scale::BOTH {
                margin.extend_from_slice(&self.cells(scale)[solved_end - margin_width..solved_end]);
            }
        }
        margin
    }

    /// Fills the left margin of these rows. `margin` comes from [`Grid::margin_for_strip_above`].
    pub fn set_left_margin(&mut self, row_starts: &[usize], margin: &[f32]) {
        let margin_width = self.solved_columns.start;
        let margin_by_row = margin.chunks(Scale::BOTH.len() * margin_width);
        for (&row_start, row_margin) in zip(row_starts, margin_by_row) {
            for (scale, cells) in zip(Scale::BOTH, row_margin.chunks(margin_width)) {
                self.cells_mut(scale)[row_start..row_start + margin_width].copy_from_slice(cells);
            }
        }
    }

    /// One cell for each living column of a row. Each cell comes from the scale on which it is
    /// nearer to 0, where an `f32` is more precise. Cells on the winning scale are negative.
    pub fn most_precise_cells(&self, row_start: usize) -> impl DoubleEndedIterator<Item = f32> {
        let living_start = row_start + self.living_columns.start;
        let living_end = row_start + self.living_columns.end;
        let losing_cells = &self.cells(Scale::Losing)[living_start..living_end];
        let winning_cells = &self.cells(Scale::Winning)[living_start..living_end];
        zip(losing_cells, winning_cells).map(|(&losing_cell, &winning_cell)| {
            let winning_probability = -winning_cell;
            if losing_cell < winning_probability { losing_cell } else { winning_cell }
        })
    }
}
