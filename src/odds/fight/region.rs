//! Finds the cells that each action leads to from a row of the grid. These cells are the action's
//! *targets*.
//!
//! A row is the positions that differ only in the foe's HP, and a *block* is the rows that differ
//! only in the hero's HP. A *chunk* is a part of a row that is solved at once. An *exit cell* holds
//! the chance of a hero who has slain the foe and leaves the fight.

use std::iter::zip;
use std::ops::Range;

use super::chunk::{ActionTargets, MoveTargets};
use super::grid::Grid;
use super::model::FightModel;
use super::strip::Strip;
use super::throws::{ActionTable, ThrowTable};
use crate::rules::Health;
use crate::rules::fight::Position;

/// The positions of a block in which the same sides are wounded. For given dice, an action does
/// the same in all these positions, so one set of tables serves the whole region.
pub struct Region<'a> {
    /// Any position of the region.
    pub sample: Position,
    /// One table for each move that the foe may make.
    pub tables: Vec<&'a ThrowTable>,
    /// The foe's HP in each chunk that is both in this region and in the strip being solved.
    pub chunks: Vec<Range<i32>>,
    /// `destinations[m][a]` belongs to `tables[m].actions[a]`.
    destinations: Vec<Vec<Destination>>,
}

/// The base indices from which an action's targets are counted. They depend on neither the dice nor
/// the hero's HP.
#[derive(Clone, Copy)]
struct Destination {
    /// An index into the grid's cells. It is in the block that the action leads to, at the first
    /// solved column of the row of 0 HP. `find_targets` moves on by one row for each HP that the
    /// hero has left, and by one column for each HP that the foe gains or loses.
    base_cell_index: i32,
    /// An index into the exit cells, for 0 HP and the potions that are left after the action.
    /// `find_targets` adds the hero's HP.
    base_exit_index: i32,
    /// See [`ActionTargets::max_foe_hp_for_exit`].
    max_foe_hp_for_exit: i32,
}

impl<'a> Region<'a> {
    /// The region of `sample`, as far as it lies in `strip`.
    pub fn new(
        sample: Position,
        tables: Vec<&'a ThrowTable>,
        model: &FightModel,
        strip: &Strip,
        grid: &Grid,
    ) -> Self {
        let mut chunks = strip.chunks.clone();
        chunks.retain(|chunk| {
            let is_enraged = chunk.start <= i32::from(model.max_enraged_hp());
            is_enraged == sample.is_enraged()
        });

        let mut destinations = Vec::new();
        for (position, table) in zip(sample.with_each_foe_move(), &tables) {
            let destination_of = |action| Destination::new(position, action, model, grid);
            destinations.push(table.actions.iter().map(destination_of).collect());
        }
        Self { sample, tables, chunks, destinations }
    }

    /// Whether the row of a hero with this health is in the region.
    pub fn includes(&self, hero: Health) -> bool {
        hero.is_wounded() == self.sample.health.hero.is_wounded()
    }

    /// Writes to `targets_by_move` where each action leads from the row of `hero`. That is done
    /// once for all the chunks of the row.
    #[inline(always)]
    pub fn find_targets(&self, hero: Health, grid: &Grid, targets_by_move: &mut [MoveTargets]) {
        let moves = zip(&self.tables, &self.destinations);
        for ((table, destinations), move_targets) in zip(moves, targets_by_move) {
            let actions = zip(&table.actions, destinations);
            for ((action, destination), targets) in zip(actions, move_targets) {
                destination.find_targets(action, hero, grid.row_length as i32, targets);
            }
        }
    }
}

impl Destination {
    /// Where an action leads against the foe's move in `position`.
    fn new(position: Position, table: &ActionTable, model: &FightModel, grid: &Grid) -> Self {
        let spending = position.supply_change(table.action).expect("a table's actions are legal");
        let next_block =
            Position { supplies: spending.after_foe_move, ..position.with_next_foe_move() };
        let base_cell_index = grid.row_start(next_block, 0) + grid.solved_columns.start;

        let exits_per_potion_count = i32::from(position.health.hero.start_hp() + 1);
        let base_exit_index =
            i32::from(spending.after_hero_action.potions) * exits_per_potion_count;

        // The grid's cells for a slain foe say that the game is won. That is wrong if more fights
        // follow. And a drain is added to the target's column even after a kill, so a slain foe
        // could seem alive. In both cases, a kill is read from the exit cells.
        let grid_handles_kills = model.is_last_fight && table.max_drained == 0;
        let needs_exits = table.max_dealt > 0 && !grid_handles_kills;
        Self {
            base_cell_index: base_cell_index as i32,
            base_exit_index,
            max_foe_hp_for_exit: if needs_exits { table.max_dealt.into() } else { i32::MIN },
        }
    }

    #[inline(always)]
    fn find_targets(
        self,
        table: &ActionTable,
        hero: Health,
        row_length: i32,
        targets: &mut ActionTargets,
    ) {
        let hp = i32::from(hero.hp());
        let full_hp = i32::from(hero.start_hp());
        // The slices are all cut to one length first, so that the loops below vectorise.
        let entry_count = table.taken.len();
        let healing = &table.healing[..entry_count];
        let taken = &table.taken[..entry_count];
        let foe_hp_change = &table.foe_hp_change[..entry_count];
        let cell_indices = &mut targets.cell_indices[..entry_count];
        let exit_indices = &mut targets.exit_indices[..entry_count];

        for entry in 0..entry_count {
            let healed_hp = (hp + healing[entry]).min(full_hp);
            let hp_left = (healed_hp - taken[entry]).max(0);
            let cell_index = self.base_cell_index + hp_left * row_length + foe_hp_change[entry];
            cell_indices[entry] = cell_index as u32;
        }
        targets.max_foe_hp_for_exit = self.max_foe_hp_for_exit;
        let needs_exits = self.max_foe_hp_for_exit > 0;
        if needs_exits {
            targets.dealt[..entry_count].copy_from_slice(&table.dealt);
            for entry in 0..entry_count {
                // A slain foe doesn't strike back, so the hero takes nothing.
                let healed_hp = (hp + healing[entry]).min(full_hp);
                exit_indices[entry] = (self.base_exit_index + healed_hp) as u32;
            }
        }
    }
}
