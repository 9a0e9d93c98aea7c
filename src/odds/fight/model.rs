//! The tables that the solver builds from the rules before solving any position.
//!
//! A *throw* is a pair of dice totals, the hero's and the foe's. A *block* is all the positions
//! that differ only in HP. A *region* is the part of a block in which neither side crosses the HP
//! at which it is wounded, so a throw has the same effect all over a region.

use std::iter::zip;

use fearless_simd::Level;

use super::block;
use super::chance_by_hp_and_potions::ChanceByHpAndPotions;
use super::scale::Scale;
use super::throws::{ActionTable, Layout, ThrowEffects, ThrowSet, ThrowTable};
use crate::odds::interner::Interner;
use crate::rules::BySide;
use crate::rules::fight::{ACTIONS, Encounter, Position, Supplies, TurnContext};

/// A fight as tables: what each throw does in each region, and the chances on leaving the fight.
pub struct FightModel {
    pub simd_level: Level,
    pub start: Position,
    /// One position of each block.
    blocks: Vec<Position>,
    regions: Vec<RegionTables>,
    tables: Vec<ThrowTable>,
    /// The chances on leaving the fight, encoded for each of [`Scale::BOTH`]. The index of a cell
    /// is `potions * (full_hp + 1) + hp`, for the potions and HP that the hero leaves with.
    pub exit_cells: [Vec<f32>; 2],
    /// Whether a hero who wins this fight has won the game.
    pub is_last_fight: bool,
}

/// The tables of one region.
struct RegionTables {
    /// Any position of the region.
    sample: Position,
    /// An index into [`FightModel::tables`] for each move that the foe may make.
    table_indices: Vec<usize>,
}

impl FightModel {
    pub fn new(
        simd_level: Level,
        throw_set: ThrowSet,
        start: Position,
        exit_chances: &ChanceByHpAndPotions,
    ) -> Self {
        let mut builder = TableBuilder::new(throw_set);
        let mut regions = Vec::new();
        for sample in region_samples(start) {
            let table_indices =
                sample.with_each_foe_move().map(|position| builder.table_index(position));
            regions.push(RegionTables { sample, table_indices: table_indices.collect() });
        }
        let exit_cells = Scale::BOTH
            .map(|scale| exit_chances.flattened().map(|chance| scale.encode(chance)).collect());
        Self {
            simd_level,
            start,
            blocks: block::all(start),
            regions,
            tables: builder.tables.into_values(),
            exit_cells,
            is_last_fight: *exit_chances
                == ChanceByHpAndPotions::certain(start.encounter.hero_stats.max_hp),
        }
    }

    pub fn block_count(&self) -> usize {
        self.blocks.len()
    }

    /// One position of each block in which the hero has that many potions.
    pub fn blocks_with(&self, potions: u8) -> impl Iterator<Item = Position> {
        self.blocks.iter().copied().filter(move |block| block.supplies.potions == potions)
    }

    /// One position of each region in which the hero has that many potions, with a table for each
    /// move that the foe may make there.
    pub fn regions_with(&self, potions: u8) -> Vec<(Position, Vec<&ThrowTable>)> {
        let mut regions = Vec::new();
        for RegionTables { sample, table_indices } in &self.regions {
            if sample.supplies.potions == potions {
                let tables = table_indices.iter().map(|&index| &self.tables[index]).collect();
                regions.push((*sample, tables));
            }
        }
        regions
    }

    /// The most HP at which the foe is enraged, or 0 if it can't rage. A foe rages once wounded.
    pub fn max_enraged_hp(&self) -> u16 {
        if self.start.can_rage() { self.start.health.foe.wounded_threshold() - 1 } else { 0 }
    }

    /// The most HP that the foe can lose in a turn.
    pub fn max_dealt(&self) -> usize {
        self.action_tables().map(|table| table.max_dealt).max().unwrap_or(0).into()
    }

    /// The most HP that the foe can regain in a turn.
    pub fn max_drained(&self) -> usize {
        self.action_tables().map(|table| table.max_drained).max().unwrap_or(0).into()
    }

    /// The least HP that the foe can take from the hero in a turn.
    pub fn min_taken(&self) -> usize {
        let amounts_taken = self.action_tables().flat_map(|table| &table.taken);
        *amounts_taken.min().expect("one can always attack") as usize
    }

    fn action_tables(&self) -> impl Iterator<Item = &ActionTable> {
        self.tables.iter().flat_map(|table| &table.actions)
    }
}

/// Builds each distinct table once. Most positions of a fight share their table with many others.
struct TableBuilder {
    throw_set: ThrowSet,
    /// The distinct effects met so far.
    effects: Interner<ThrowEffects>,
    /// For each turn context met so far, an index into `effects`.
    effects_index_by_context: Interner<TurnContext, usize>,
    tables: Interner<TableKey, ThrowTable>,
}

/// Positions with the same key share a table.
#[derive(PartialEq)]
struct TableKey {
    /// An index into [`TableBuilder::effects`].
    effects_index: usize,
    is_legal: [bool; ACTIONS.len()],
    layout: Layout,
}

impl TableBuilder {
    fn new(throw_set: ThrowSet) -> Self {
        Self {
            throw_set,
            effects: Interner::new(),
            effects_index_by_context: Interner::new(),
            tables: Interner::new(),
        }
    }

    /// Returns the index in `tables` of the position's table. A new table is built first.
    fn table_index(&mut self, position: Position) -> usize {
        let context = position.turn_context();
        let effects_index = *self.effects_index_by_context.get_or_insert_with(context, || {
            self.effects.intern(ThrowEffects::new(context, self.throw_set))
        });
        let is_legal = ACTIONS.map(|action| position.supply_change(action).is_ok());
        let layout = if position.foe_has_a_choice() { Layout::InOrder } else { Layout::Merged };
        self.tables.intern_with(TableKey { effects_index, is_legal, layout }, || {
            ThrowTable::new(context, self.effects.key(effects_index), is_legal, layout)
        })
    }
}

/// One position of each region. A block has up to four regions: the hero is wounded or not, and the
/// foe is enraged or not. A sample gives a side 1 HP to make it wounded or enraged.
fn region_samples(start: Position) -> Vec<Position> {
    let full = start.health;
    let mut foe_healths = Vec::new();
    if start.can_rage() {
        foe_healths.push(full.foe.with_hp(1));
    }
    foe_healths.push(full.foe);

    let mut samples = Vec::new();
    for foe in foe_healths {
        for hero in [full.hero.with_hp(1), full.hero] {
            samples.extend(block::all(Position { health: BySide { hero, foe }, ..start }));
        }
    }
    samples
}

/// Whether two fights start alike, and every action has the same effect in both. An example is two
/// heroes who differ only by a relic that acts between fights. Equivalent fights have the same
/// solution, provided that the chances on leaving them are the same.
///
/// This compares only the effects that the rules give, so it needs to know no particular relic.
pub fn are_equivalent(first: Encounter, second: Encounter) -> bool {
    let first_start = Position::start(first);
    let second_start = Position::start(second);
    let start_alike = first_start.health == second_start.health
        && first_start.supplies == second_start.supplies
        && first_start.move_index == second_start.move_index
        && first_start.can_rage() == second_start.can_rage()
        && first.foe.moves.len() == second.foe.moves.len();
    if !start_alike {
        return false;
    }
    zip(region_samples(first_start), region_samples(second_start))
        .all(|(first_sample, second_sample)| actions_have_same_effects(first_sample, second_sample))
}

fn actions_have_same_effects(first: Position, second: Position) -> bool {
    let spends_alike = |action| first.supply_change(action) == second.supply_change(action);
    if !ACTIONS.into_iter().all(spends_alike) {
        return false;
    }
    // The effects of a throw don't depend on the supplies. The caller passes samples with every
    // value of the supplies, so the slow comparison is only made for the samples with none.
    if first.supplies != Supplies::NONE {
        return true;
    }
    ThrowEffects::are_equal_in(first.turn_context(), second.turn_context())
}
