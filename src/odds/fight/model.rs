//! The tables that the solver builds from the rules before solving any position.
//!
//! - A *throw* is a pair of dice totals, the hero's and the foe's.
//! - A *block* is all the positions that differ only in HP.
//! - The rules change when a fighter is *wounded*, or low on HP. That splits a block into up to four
//!   *regions*. A throw has the same effect everywhere in a region.
//! - A *sample* is one position that stands for its whole block or region.
//! - An *exit chance* is the chance of winning the rest of the game, once this fight is won.

use std::iter::zip;

use fearless_simd::Level;

use super::block;
use super::chance_by_hp_and_potions::ChanceByHpAndPotions;
use super::scale::Scale;
use super::throws::{ActionTable, Layout, ThrowEffects, ThrowSet, ThrowTable};
use crate::odds::interner::Interner;
use crate::rules::BySide;
use crate::rules::fight::{ACTIONS, Encounter, Position, Supplies, TurnContext};

/// A fight as tables: what each throw does in each region, and the exit chances.
pub struct FightModel {
    pub simd_level: Level,
    pub start: Position,
    block_samples: Vec<Position>,
    regions: Vec<RegionTables>,
    tables: Vec<ThrowTable>,
    /// One list of the exit chances for each [`Scale`], which is a way to store a chance in an `f32`.
    /// If the hero wins with `potions` and `hp` left, the index is `potions * (full_hp + 1) + hp`.
    pub exit_cells: [Vec<f32>; 2],
    /// Whether a hero who wins this fight has won the game.
    pub is_last_fight: bool,
}

/// The tables of one region.
struct RegionTables {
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
        let encode_exit_chances =
            |scale: Scale| exit_chances.flattened().map(|chance| scale.encode(chance)).collect();
        let exit_cells = Scale::BOTH.map(encode_exit_chances);
        let certain_win = ChanceByHpAndPotions::certain(start.encounter.hero_stats.max_hp);
        Self {
            simd_level,
            start,
            block_samples: block::all(start),
            regions,
            tables: builder.tables.into_values(),
            exit_cells,
            is_last_fight: *exit_chances == certain_win,
        }
    }

    pub fn block_count(&self) -> usize {
        self.block_samples.len()
    }

    /// A sample of each block in which the hero has this number of `potions`.
    pub fn one_position_per_block(&self, potions: u8) -> impl Iterator<Item = Position> {
        self.block_samples.iter().copied().filter(move |sample| sample.supplies.potions == potions)
    }

    /// A sample of each region in which the hero has this number of `potions`. Each sample comes
    /// with a table for each move that the foe may make.
    pub fn regions_with_potions(&self, potions: u8) -> Vec<(Position, Vec<&ThrowTable>)> {
        let mut regions = Vec::new();
        for RegionTables { sample, table_indices } in &self.regions {
            if sample.supplies.potions == potions {
                let tables = table_indices.iter().map(|&index| &self.tables[index]).collect();
                regions.push((*sample, tables));
            }
        }
        regions
    }

    /// The highest HP at which the foe is enraged, or 0 if it never is. Some foes become enraged
    /// once they are wounded.
    pub fn max_enraged_hp(&self) -> u16 {
        let min_unwounded_hp = self.start.health.foe.wounded_threshold();
        if self.start.can_rage() { min_unwounded_hp - 1 } else { 0 }
    }

    /// The most HP that the foe can lose in a turn.
    pub fn max_dealt(&self) -> usize {
        self.action_tables().map(|table| table.max_dealt).max().unwrap_or(0).into()
    }

    /// The most HP that the foe can regain in a turn.
    pub fn max_drained(&self) -> usize {
        self.action_tables().map(|table| table.max_drained).max().unwrap_or(0).into()
    }

    /// The least damage that the hero can take in a turn.
    pub fn min_taken(&self) -> usize {
        let amounts_taken = self.action_tables().flat_map(|table| &table.taken);
        *amounts_taken.min().expect("attacking is always legal") as usize
    }

    fn action_tables(&self) -> impl Iterator<Item = &ActionTable> {
        self.tables.iter().flat_map(|table| &table.action_tables)
    }
}

/// Builds each distinct table once, since many regions have equal tables. An [`Interner`] is a list
/// without duplicates, which gives each key an index.
struct TableBuilder {
    throw_set: ThrowSet,
    /// The distinct effects met so far.
    effects: Interner<ThrowEffects>,
    /// For each context met so far, an index into `effects`. A turn's damage and healing depend only
    /// on its context, the action and the dice.
    effects_index_by_context: Interner<TurnContext, usize>,
    tables: Interner<TableKey, ThrowTable>,
}

/// Positions with the same key share a table.
#[derive(PartialEq)]
struct TableKey {
    /// An index into [`TableBuilder::effects`].
    effects_index: usize,
    is_legal_by_action: [bool; ACTIONS.len()],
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

    /// Returns the index in `tables` of the position's table, and builds that table if it is missing.
    fn table_index(&mut self, position: Position) -> usize {
        let context = position.turn_context();
        let effects_index = *self.effects_index_by_context.get_or_insert_with(context, || {
            self.effects.intern(ThrowEffects::new(context, self.throw_set))
        });
        let can_afford = |action| position.supply_change(action).is_ok();
        let is_legal_by_action = ACTIONS.map(can_afford);
        // Merging throws of equal effect shortens a table. But if the foe has a choice, the solver
        // compares the moves' tables throw by throw, so every throw must keep its place.
        let layout = if position.foe_has_a_choice() { Layout::InOrder } else { Layout::Merged };
        let key = TableKey { effects_index, is_legal_by_action, layout };
        self.tables.intern_with(key, || {
            let effects = self.effects.key(effects_index);
            ThrowTable::new(context, effects, is_legal_by_action, layout)
        })
    }
}

/// A sample of each region.
fn region_samples(start: Position) -> Vec<Position> {
    let full = start.health;
    let wounded = full.map(|health| health.with_hp(1));
    let mut foe_healths = Vec::new();
    // A foe that can't become enraged fights the same when wounded, so it needs no second region.
    if start.can_rage() {
        foe_healths.push(wounded.foe);
    }
    foe_healths.push(full.foe);

    let mut samples = Vec::new();
    for foe_health in foe_healths {
        for hero_health in [wounded.hero, full.hero] {
            let health = BySide { hero: hero_health, foe: foe_health };
            samples.extend(block::all(Position { health, ..start }));
        }
    }
    samples
}

/// Whether two fights start alike, and every action has the same effect in both. If so, and if their
/// exit chances are equal too, the two fights have the same solution.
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
    let changes_supplies_alike =
        |action| first.supply_change(action) == second.supply_change(action);
    if !ACTIONS.into_iter().all(changes_supplies_alike) {
        return false;
    }
    // Comparing every throw is slow, and supplies such as potions don't affect a throw. So the throws
    // are compared only for the samples that have no supplies.
    if first.supplies != Supplies::NONE {
        return true;
    }
    ThrowEffects::are_equal_in(first.turn_context(), second.turn_context())
}
