//! Finds where each action leads in the solver's *grid*, a table with a cell for each position's
//! chance. The cells that an action leads to are its *targets*.
//!
//! - A *row* is the positions that differ only in the foe's HP, with one column for each HP.
//! - A *block* is the rows that differ only in the hero's HP.
//! - A *strip* is the range of columns that one core solves. A *chunk* is a few columns of a strip.
//! - The *exit cells* are outside the grid. They hold the hero's chance once the foe is slain, with
//!   a cell for each count of potions and each HP that the hero may have left.

use std::iter::zip;
use std::ops::Range;

use super::chunk::{ActionTargets, MoveTargets};
use super::grid::Grid;
use super::model::FightModel;
use super::strip::Strip;
use super::throws::{ActionTable, ThrowTable};
use crate::rules::Health;
use crate::rules::fight::Position;

/// The `max_foe_hp_for_exit` of an action that never leads to an exit cell. No foe's HP is this low.
const NO_EXITS: i32 = i32::MIN;

/// A part of a block in which an action's effect depends only on the dice and the foe's move.
/// A block has several regions, because low HP changes the rules: the hero becomes wounded, and the
/// foe becomes enraged.
pub struct Region<'a> {
    /// Any position of the region.
    pub sample: Position,
    /// For each move that the foe may make, a table of what the hero's actions do on any dice.
    pub tables: Vec<&'a ThrowTable>,
    /// The strip's chunks that lie in this region, as ranges of the foe's HP.
    pub chunks: Vec<Range<i32>>,
    /// A destination for each action of each of the `tables`, in the same order.
    destinations: Vec<Vec<Destination>>,
}

/// The part of an action's targets that depends on neither the dice nor the hero's HP.
#[derive(Clone, Copy)]
struct Destination {
    /// The cell that the targets are counted from. It is in the block that the action leads to, in the
    /// row for a hero with 0 HP, and in the strip's first column.
    base_cell_index: i32,
    /// The exit cell for a hero with 0 HP and the potions that the action leaves.
    base_exit_index: i32,
    /// The action may slay a foe that has this much HP or less, and so lead to an exit cell. This is
    /// `NO_EXITS` if the action needs no exit cells.
    max_foe_hp_for_exit: i32,
}

impl<'a> Region<'a> {
    /// The region that `sample` is in, cut down to the columns of `strip`.
    pub fn new(
        sample: Position,
        tables: Vec<&'a ThrowTable>,
        model: &FightModel,
        strip: &Strip,
        grid: &Grid,
    ) -> Self {
        let mut chunks = strip.chunks.clone();
        chunks.retain(|chunk| {
            // The foe is enraged in all of a chunk's columns or in none, so the first column will do.
            let is_enraged = chunk.start <= i32::from(model.max_enraged_hp());
            is_enraged == sample.is_enraged()
        });

        let mut destinations = Vec::new();
        for (position, table) in zip(sample.with_each_foe_move(), &tables) {
            let destination_of =
                |action_table| Destination::new(position, action_table, model, grid);
            destinations.push(table.action_tables.iter().map(destination_of).collect());
        }
        Self { sample, tables, chunks, destinations }
    }

    /// Whether the row of a hero with this health is in the region.
    pub fn includes(&self, hero_health: Health) -> bool {
        hero_health.is_wounded() == self.sample.health.hero.is_wounded()
    }

    /// Fills `targets_by_move` with each action's targets, from the row in which the hero has this
    /// health. All the chunks of the row share these targets.
    #[inline(always)]
    pub fn find_targets(
        &self,
        hero_health: Health,
        grid: &Grid,
        targets_by_move: &mut [MoveTargets],
    ) {
        let row_length = grid.row_length as i32;
        let foe_moves = zip(&self.tables, &self.destinations);
        for ((table, destinations), move_targets) in zip(foe_moves, targets_by_move) {
            let hero_actions = zip(&table.action_tables, destinations);
            for ((action_table, destination), targets) in zip(hero_actions, move_targets) {
                destination.find_targets(action_table, hero_health, row_length, targets);
            }
        }
    }
}

impl Destination {
    /// Where the action of `table` leads from `position`. The position includes the foe's move.
    fn new(position: Position, table: &ActionTable, model: &FightModel, grid: &Grid) -> Self {
        let supplies = position.supply_change(table.action).expect("a table's actions are legal");
        let next_position =
            Position { supplies: supplies.after_foe_move, ..position.with_next_foe_move() };
        let zero_hp_row_start = grid.row_start(next_position, 0);
        let base_cell_index = zero_hp_row_start + grid.solved_columns.start;

        // Each count of potions has an exit cell for every HP from 0 to full.
        let exits_per_potion_count = i32::from(position.health.hero.start_hp() + 1);
        let base_exit_index =
            i32::from(supplies.after_hero_action.potions) * exits_per_potion_count;

        // The grid treats a slain foe as a won game, which is true only in the last fight. It also
        // sums the damage and the foe's drain, which could bring a slain foe back to life.
        let foe_may_drain = table.max_drained > 0;
        let grid_handles_kills = model.is_last_fight && !foe_may_drain;
        let needs_exits = table.max_dealt > 0 && !grid_handles_kills;
        Self {
            base_cell_index: base_cell_index as i32,
            base_exit_index,
            max_foe_hp_for_exit: if needs_exits { table.max_dealt.into() } else { NO_EXITS },
        }
    }

    #[inline(always)]
    fn find_targets(
        self,
        table: &ActionTable,
        hero_health: Health,
        row_length: i32,
        targets: &mut ActionTargets,
    ) {
        let hp = i32::from(hero_health.hp());
        let full_hp = i32::from(hero_health.start_hp());
        // The table has an entry for each outcome of the dice. Cutting all the slices to one length
        // lets the compiler vectorise the loops below.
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
        let needs_exits = self.max_foe_hp_for_exit != NO_EXITS;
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
