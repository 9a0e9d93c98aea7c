//! Finds where each action leads in the solver's *grid*, a table with a cell for each position's
//! chance. The cells that an action leads to are its *targets*.
//!
//! - A *row* is the positions that differ only in the foe's HP, with one column for each HP.
//! - A *block* is the rows that differ only in the hero's HP.
//! - A *strip* is the range of columns that one core solves, a *chunk* of columns at a time.
//! - The *exit cells* are a separate list. They hold the hero's chance after slaying the foe, by
//!   the potions and HP that the hero has left.

use std::iter::zip;
use std::ops::Range;

use super::chunk::{ActionTargets, MoveTargets};
use super::grid::Grid;
use super::model::FightModel;
use super::strip::Strip;
use super::throws::{ActionTable, ThrowTable};
use crate::rules::Health;
use crate::rules::fight::Position;

/// A part of a block in which the rules don't vary. The rules change when HP is low: the hero is
/// then wounded, or the foe enraged. Within a region, an action's effect depends only on the dice
/// and the foe's move.
pub struct Region<'a> {
    /// Any position of the region.
    pub sample: Position,
    /// For each move that the foe may make, a table of what the hero's actions do on any dice.
    pub tables: Vec<&'a ThrowTable>,
    /// The strip's chunks that lie in this region, as ranges of the foe's HP.
    pub chunks: Vec<Range<i32>>,
    /// `destinations[m][a]` belongs to `tables[m].actions[a]`.
    destinations: Vec<Vec<Destination>>,
}

/// The part of an action's targets that depends on neither the dice nor the hero's HP.
#[derive(Clone, Copy)]
struct Destination {
    /// The grid's cell for a hero with 0 HP, in the strip's first column, in the block that the
    /// action leads to. `find_targets` adds a row for each HP that the hero has left. It also adds
    /// the change in the foe's HP.
    base_cell_index: i32,
    /// The exit cell for a hero with 0 HP and the potions that the action leaves. `find_targets`
    /// adds the hero's HP.
    base_exit_index: i32,
    /// A foe with this much HP or less may be slain, and the target is then an exit cell. This is
    /// negative if the action needs no exit cells.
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
            // No chunk straddles the HP at which rage starts.
            let is_enraged = chunk.start <= i32::from(model.max_enraged_hp());
            is_enraged == sample.is_enraged()
        });

        let mut destinations = Vec::new();
        for (position, table) in zip(sample.with_each_foe_move(), &tables) {
            let destination_of =
                |action_table| Destination::new(position, action_table, model, grid);
            destinations.push(table.actions.iter().map(destination_of).collect());
        }
        Self { sample, tables, chunks, destinations }
    }

    /// Whether the row of a hero with this health is in the region.
    pub fn includes(&self, hero: Health) -> bool {
        hero.is_wounded() == self.sample.health.hero.is_wounded()
    }

    /// Fills `targets_by_move` with each action's targets, from the row in which the hero has this
    /// health. All the chunks of the row share these targets.
    #[inline(always)]
    pub fn find_targets(&self, hero: Health, grid: &Grid, targets_by_move: &mut [MoveTargets]) {
        let moves = zip(&self.tables, &self.destinations);
        for ((table, destinations), move_targets) in zip(moves, targets_by_move) {
            let actions = zip(&table.actions, destinations);
            for ((action_table, destination), targets) in zip(actions, move_targets) {
                destination.find_targets(action_table, hero, grid.row_length as i32, targets);
            }
        }
    }
}

impl Destination {
    /// Where the action of `table` leads from `position`. The position includes the foe's move.
    fn new(position: Position, table: &ActionTable, model: &FightModel, grid: &Grid) -> Self {
        let supplies = position.supply_change(table.action).expect("a table's actions are legal");
        let next_block =
            Position { supplies: supplies.after_foe_move, ..position.with_next_foe_move() };
        let base_cell_index = grid.row_start(next_block, 0) + grid.solved_columns.start;

        // Each count of potions has an exit cell for every HP from 0 to full.
        let exits_per_potion_count = i32::from(position.health.hero.start_hp() + 1);
        let base_exit_index =
            i32::from(supplies.after_hero_action.potions) * exits_per_potion_count;

        // The grid marks a slain foe's columns as a won game, which is only right in the last fight.
        // Also, the grid adds any HP that the foe regains, which could bring a slain foe back to life.
        let foe_may_regain_hp = table.max_drained > 0;
        let grid_handles_kills = model.is_last_fight && !foe_may_regain_hp;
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
        // The table has an entry for each outcome of the dice. The slices are all cut to that length
        // first, so that the loops below vectorise.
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
