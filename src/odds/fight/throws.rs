//! Tables of what each action does on every throw of the dice. The solver's inner loop reads these
//! tables, which is faster than asking the rules.
//!
//! A throw is a pair of totals, the hero's and the foe's. Its *ways* are how many combinations of
//! faces give those totals. In a mean over all throws, each throw is weighted by its ways.

use std::sync::LazyLock;

use crate::rules::fight::{ACTIONS, DICE, Effect, TurnContext, all_throws};
use crate::rules::{Action, BySide};

/// Each of the two fighters rolls `DICE`.
const DICE_PER_THROW: u32 = 2 * DICE.count as u32;

/// The sum of the ways of all throws.
pub const TOTAL_WAYS: f32 = DICE.sides.pow(DICE_PER_THROW) as f32;

/// How many different totals one fighter can roll.
const TOTALS_PER_FIGHTER: usize = DICE.count as usize * (DICE.sides as usize - 1) + 1;

/// How many different throws there are.
pub const THROW_COUNT: usize = TOTALS_PER_FIGHTER * TOTALS_PER_FIGHTER;

#[derive(Clone, Copy)]
struct Throw {
    totals: BySide<u16>,
    ways: f32,
}

/// Every throw, sorted by the foe's total and then by the hero's total.
static ALL_THROWS: LazyLock<Vec<Throw>> = LazyLock::new(|| {
    all_throws().map(|(totals, ways)| Throw { totals, ways: ways as f32 }).collect()
});

/// One throw in eight. The ways are scaled up, so that their sum is still [`TOTAL_WAYS`].
static SAMPLED_THROWS: LazyLock<Vec<Throw>> = LazyLock::new(|| {
    let mut sampled = ALL_THROWS.clone();
    // The `% 8` keeps one throw in eight. The 3 and the 2 are chosen so that every total of each
    // fighter appears in the sample.
    sampled.retain(|throw| (throw.totals.hero + 3 * throw.totals.foe) % 8 == 2);
    let sampled_fraction = sampled.iter().map(|throw| throw.ways).sum::<f32>() / TOTAL_WAYS;
    for throw in &mut sampled {
        throw.ways /= sampled_fraction;
    }
    sampled
});

/// The throws that a fight is solved on.
#[derive(Clone, Copy)]
pub enum ThrowSet {
    /// Every throw, which gives the exact odds.
    All,
    /// One throw in eight, which is much faster but only gives an estimate.
    Sample,
}

/// The part of an action's [`Effect`] that decides the next position.
///
/// Don't reorder the fields. Throws are sorted by these fields, and the solver adds up floats in the
/// sorted order. Another order would round differently.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct HpChanges {
    /// The damage that the hero takes.
    taken: u16,
    /// The damage that the hero deals.
    dealt: u16,
    /// The HP that the hero regains.
    healing: u16,
    /// The HP that the foe regains.
    drained: u16,
}

/// What each action does on one throw, or on several throws that have the same effect.
#[derive(PartialEq)]
struct ThrowEffect {
    /// This is in the order of [`ACTIONS`], until a [`ThrowTable`] puts it in its own order.
    by_action: [HpChanges; ACTIONS.len()],
    ways: f32,
}

/// What each of the [`ACTIONS`], legal or not, does on every throw in one [`TurnContext`]. A context
/// is everything besides the dice that affects a turn, such as the foe's move.
#[derive(PartialEq)]
pub struct ThrowEffects(Vec<ThrowEffect>);

impl ThrowEffects {
    pub fn new(context: TurnContext, throw_set: ThrowSet) -> Self {
        let throws = match throw_set {
            ThrowSet::All => &ALL_THROWS,
            ThrowSet::Sample => &SAMPLED_THROWS,
        };
        let mut effects = Vec::with_capacity(throws.len());
        for &Throw { totals, ways } in throws.iter() {
            effects.push(ThrowEffect { by_action: hp_changes_by_action(context, totals), ways });
        }
        Self(effects)
    }

    /// Whether two turn contexts have equal effects. This stops at the first throw that differs,
    /// so it is faster than building two `ThrowEffects`.
    pub fn are_equal_in(first: TurnContext, second: TurnContext) -> bool {
        ALL_THROWS.iter().all(|throw| {
            hp_changes_by_action(first, throw.totals) == hp_changes_by_action(second, throw.totals)
        })
    }

    /// Whether the action at this index of [`ACTIONS`] does the same whatever the hero rolls.
    fn ignores_heros_dice(&self, action_index: usize) -> bool {
        // The throws are sorted by the foe's total, so that total is the same throughout a chunk.
        self.0.chunks(TOTALS_PER_FIGHTER).all(|throws_with_same_foe_total| {
            let first = throws_with_same_foe_total[0].by_action[action_index];
            throws_with_same_foe_total.iter().all(|throw| throw.by_action[action_index] == first)
        })
    }

    /// Copies the throws for a [`ThrowTable`]. Each copy lists the actions at `action_indices`, in
    /// that order, and then zeros.
    fn select_actions(&self, action_indices: &[usize]) -> Vec<ThrowEffect> {
        let mut selected = Vec::with_capacity(self.0.len());
        for throw in &self.0 {
            let mut by_action = [HpChanges::default(); ACTIONS.len()];
            for (new_index, &action_index) in action_indices.iter().enumerate() {
                by_action[new_index] = throw.by_action[action_index];
            }
            selected.push(ThrowEffect { by_action, ways: throw.ways });
        }
        selected
    }
}

fn hp_changes_by_action(context: TurnContext, totals: BySide<u16>) -> [HpChanges; ACTIONS.len()] {
    ACTIONS.map(|action| {
        let Effect { healing, dealt, taken, drained, .. } = context.effect(action, totals);
        HpChanges { taken, dealt, healing, drained }
    })
}

/// What the legal actions of a turn do on each throw.
///
/// Some actions, such as a guard, do the same on many throws. Those throws are put next to each
/// other, in a *run*. The inner loop looks up such an action only once per run.
pub struct ThrowTable {
    /// A table for each legal action. The actions that are looked up once per run come first.
    pub action_tables: Vec<ActionTable>,
    pub per_run_action_count: usize,
    /// How many consecutive throws each run has.
    pub run_lengths: Vec<usize>,
    /// The ways of each throw.
    pub ways: Vec<f32>,
}

/// How a [`ThrowTable`] orders its throws.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    /// Throws with the same effect are merged, which gives the fewest throws. A run is all the
    /// throws on which the parries do the same.
    Merged,
    /// Every throw keeps its index, so tables for different moves of the foe line up throw by throw.
    /// A run is all the throws in which the foe has the same total.
    InOrder,
}

impl ThrowTable {
    /// `is_legal` has an entry for each of the [`ACTIONS`].
    pub fn new(
        context: TurnContext,
        effects: &ThrowEffects,
        is_legal: [bool; ACTIONS.len()],
        layout: Layout,
    ) -> Self {
        let is_per_run = |&action_index: &usize| match layout {
            // In some quests a heal also parries. But healing varies with the hero's dice, so
            // treating a heal as per-run would make the runs very short.
            Layout::Merged => {
                let action = ACTIONS[action_index];
                context.parries(action) && action != Action::Heal
            }
            Layout::InOrder => effects.ignores_heros_dice(action_index),
        };
        let legal_indices = (0..ACTIONS.len()).filter(|&action_index| is_legal[action_index]);
        let (per_run_indices, per_throw_indices): (Vec<_>, Vec<_>) =
            legal_indices.partition(is_per_run);
        let per_run_action_count = per_run_indices.len();
        // For each action of this table, its index in `ACTIONS`.
        let action_indices = [per_run_indices, per_throw_indices].concat();

        let mut throws = effects.select_actions(&action_indices);
        let runs = match layout {
            Layout::Merged => merge_into_runs(&mut throws, per_run_action_count),
            Layout::InOrder => throws.chunks(TOTALS_PER_FIGHTER).collect(),
        };
        let run_lengths = runs.iter().map(|run| run.len()).collect();
        let every_throw: Vec<&ThrowEffect> = runs.iter().copied().flatten().collect();
        let first_of_each_run: Vec<&ThrowEffect> = runs.iter().map(|run| &run[0]).collect();

        let mut action_tables = Vec::new();
        for (index_in_table, action_index) in action_indices.into_iter().enumerate() {
            let listed_throws = if index_in_table < per_run_action_count {
                &first_of_each_run
            } else {
                &every_throw
            };
            let changes: Vec<_> =
                listed_throws.iter().map(|throw| throw.by_action[index_in_table]).collect();
            action_tables.push(ActionTable::new(ACTIONS[action_index], &changes));
        }
        let ways = every_throw.iter().map(|throw| throw.ways).collect();
        Self { action_tables, per_run_action_count, run_lengths, ways }
    }
}

/// Merges the throws that have the same effect, and splits the result into runs. Each of the first
/// `per_run_action_count` actions has the same effect throughout a run.
fn merge_into_runs(
    throws: &mut Vec<ThrowEffect>,
    per_run_action_count: usize,
) -> Vec<&[ThrowEffect]> {
    throws.sort_by_key(|throw| throw.by_action);
    throws.dedup_by(|throw, kept| {
        let is_duplicate = throw.by_action == kept.by_action;
        if is_duplicate {
            kept.ways += throw.ways;
        }
        is_duplicate
    });
    let in_same_run = |throw: &ThrowEffect, next: &ThrowEffect| {
        throw.by_action[..per_run_action_count] == next.by_action[..per_run_action_count]
    };
    throws.chunk_by(in_same_run).collect()
}

/// What one action does, with an entry for each throw or for each run. Each kind of HP change is in
/// a separate list, so that loops over the entries can use SIMD.
pub struct ActionTable {
    pub action: Action,
    /// The HP that the hero regains.
    pub healing: Vec<i32>,
    /// The damage that the hero deals. It is a float because the inner loop compares it with floats.
    pub dealt: Vec<f32>,
    /// The damage that the hero takes.
    pub taken: Vec<i32>,
    /// The foe's net gain of HP, if the foe survives: the HP drained, minus the damage dealt.
    pub foe_hp_change: Vec<i32>,
    pub max_dealt: u16,
    pub max_drained: u16,
}

impl ActionTable {
    fn new(action: Action, entries: &[HpChanges]) -> Self {
        let foe_hp_change = |entry: &HpChanges| i32::from(entry.drained) - i32::from(entry.dealt);
        Self {
            action,
            healing: entries.iter().map(|entry| entry.healing.into()).collect(),
            dealt: entries.iter().map(|entry| entry.dealt.into()).collect(),
            taken: entries.iter().map(|entry| entry.taken.into()).collect(),
            foe_hp_change: entries.iter().map(foe_hp_change).collect(),
            max_dealt: entries.iter().map(|entry| entry.dealt).max().unwrap_or(0),
            max_drained: entries.iter().map(|entry| entry.drained).max().unwrap_or(0),
        }
    }
}
