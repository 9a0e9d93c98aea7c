//! Solves a fight in which the hero sees the dice before choosing. The result is the hero's chance
//! of winning from every position, before that turn's dice are rolled.
//!
//! ```text
//! chance(position) =
//!     0                                   if the hero is knocked out
//!     exit_chances(hero's HP, potions)    if the foe is knocked out
//!     otherwise the mean, over every throw of the dice, of
//!         the lowest, over every move that the foe may make, of
//!             the highest, over every legal action, of
//!                 chance(position.outcome(action, throw))
//! ```
//!
//! A *throw* is a pair of dice totals, the hero's and the foe's. An *exit chance* is the chance of
//! winning the rest of the game, for a hero who leaves this fight with some HP and potions.
//!
//! The solver fills a table that has a *cell* for each position. Every turn costs the hero a potion
//! or some HP. So the table is filled from the fewest potions and the least HP upward, and each
//! outcome is solved before it is needed.
//!
//! A *block* holds the positions that differ only in HP. It has a row for each value of the hero's HP,
//! and a column for each value of the foe's HP. The table stacks the blocks, and a *strip* is a range
//! of the table's columns.
//!
//! The submodules make the filling fast:
//!
//! | module | job |
//! |---|---|
//! | `throws`, `model` | ask the rules once what each action does on each throw |
//! | `block`, `grid`, `scale` | lay out the table and its working copy, and say what a cell holds |
//! | `strip` | divides the table into strips, so that the cores can share the work |
//! | `strip_solver` | fills one strip, row by row |
//! | `region` | finds the cells that each action leads to from a row |
//! | `chunk` | takes the mean over the throws, for many cells at once |
//!
//! The submodules repeat some of the rules' arithmetic, so the tests compare this solver with a
//! simple solver that only plays the real rules.

mod block;
mod chance_by_hp_and_potions;
mod chunk;
mod grid;
mod model;
mod region;
mod scale;
mod strip;
mod strip_solver;
mod throws;

use std::ops::Range;

use fearless_simd::Level;

pub use chance_by_hp_and_potions::ChanceByHpAndPotions;
pub use grid::GridBuffer;
pub use model::are_equivalent;
pub use throws::ThrowSet;

use self::model::FightModel;
use self::strip::Strip;
use self::strip_solver::StripSolver;
use super::{Chance, cores};
use crate::rules::fight::{ACTIONS, Encounter, Fight, Position, Supplies};
use crate::rules::quest::{HpAndPotions, Quest};
use crate::rules::{Action, BySide, Preview, Side};

/// The hero's chance with best play in every position of one fight.
pub struct FightOdds {
    start: Position,
    exit_chances: ChanceByHpAndPotions,
    /// The strips are in order, from the foe's lowest HP to its highest.
    strips: Vec<SolvedStrip>,
}

/// The chances of all the positions in which the foe's HP is in one range.
struct SolvedStrip {
    foe_hp_range: Range<u16>,
    /// The strip's rows, end to end, sorted by [`block::index`] and then by the hero's HP from 1 up.
    /// [`scale::decode`] turns a cell into a chance.
    cells: Vec<f32>,
}

/// The hero's answer to the foe's move: an action, its effect and the position that follows.
#[derive(Clone, Copy)]
pub struct Reply {
    pub action: Action,
    pub preview: Preview,
    pub next_position: Position,
}

impl FightOdds {
    /// Solves a fight. `exit_chances` says what the hero's chance becomes when the foe falls.
    pub fn solve(encounter: Encounter, exit_chances: ChanceByHpAndPotions) -> Self {
        Self::solve_with(Level::new(), cores::count(), Position::start(encounter), exit_chances)
    }

    /// Solves a fight that ends the game: Tactics, a joust or a quest's dragon.
    pub fn solve_last_fight(start: Position) -> Self {
        // Once this foe falls, the win is certain.
        let exit_chances = ChanceByHpAndPotions::certain(start.encounter.hero_stats.max_hp);
        Self::solve_with(Level::new(), cores::count(), start, exit_chances)
    }

    /// The result is exactly the same for every `simd_level` and `core_count`.
    pub(super) fn solve_with(
        simd_level: Level,
        core_count: usize,
        start: Position,
        exit_chances: ChanceByHpAndPotions,
    ) -> Self {
        let model = FightModel::new(simd_level, ThrowSet::All, start, &exit_chances);
        let unsolved_strips = Strip::split_fight(&model, core_count);
        let strips =
            cores::map(core_count, unsolved_strips, |strip| SolvedStrip::solve(&model, strip));
        Self { start, exit_chances, strips }
    }

    pub fn starting_chance(&self) -> Chance {
        self.chance_at(self.start)
    }

    /// The hero's chance before the dice fall.
    pub fn chance_at(&self, position: Position) -> Chance {
        match position.health.winner() {
            Some(Side::Hero) => {
                let potions = position.supplies.potions;
                self.exit_chances.get(HpAndPotions { health: position.health.hero, potions })
            }
            Some(Side::Foe) => Chance::Impossible,
            None => scale::decode(self.cell_of(position)),
        }
    }

    /// Both sides must have at least 1 HP in `position`.
    fn cell_of(&self, position: Position) -> f32 {
        let hp = position.health.hp();
        let strip_index = self.strips.partition_point(|strip| strip.foe_hp_range.end <= hp.foe);
        let strip = &self.strips[strip_index];

        let rows_per_block = usize::from(self.start.encounter.hero_stats.max_hp);
        let row = block::index(position) * rows_per_block + usize::from(hp.hero - 1);
        let column = usize::from(hp.foe - strip.foe_hp_range.start);
        strip.cells[row * strip.foe_hp_range.len() + column]
    }

    /// The hero's chance with this turn's dice on the table.
    pub fn chance_with_dice(&self, fight: &Fight) -> Chance {
        let dice = fight.dice_totals();
        match fight.side_to_play {
            Side::Hero => self.chance_against_move(fight.position, dice),
            // The dragon of a joust chooses the move that is worst for the hero.
            Side::Foe => {
                let positions = fight.position.with_each_foe_move();
                let chances = positions.map(|position| self.chance_against_move(position, dice));
                Chance::worst(chances)
            }
        }
    }

    /// The hero's chance with the best action against the foe's move in `position`.
    fn chance_against_move(&self, position: Position, dice: BySide<u16>) -> Chance {
        let outcomes = ACTIONS.into_iter().filter_map(|action| position.outcome(action, dice).ok());
        Chance::best(outcomes.map(|(_, next_position)| self.chance_at(next_position)))
    }

    /// The hero's best action against the foe's move in `position`. If several actions give the
    /// same chance, this picks the action that leaves the foe the least HP.
    pub fn best_reply(&self, position: Position, dice: BySide<u16>) -> Reply {
        let reply_and_chance_if_legal = |action| {
            let (preview, next_position) = position.outcome(action, dice).ok()?;
            Some((Reply { action, preview, next_position }, self.chance_at(next_position)))
        };
        let legal_replies = ACTIONS.map(reply_and_chance_if_legal).into_iter().flatten();
        let best_chance = Chance::best(legal_replies.clone().map(|(_reply, chance)| chance));
        let best_replies = legal_replies
            .filter(|(_reply, chance)| chance.ties_with(best_chance))
            .map(|(reply, _chance)| reply);
        let foe_hp_left = |reply: &Reply| reply.next_position.health.foe.hp();
        best_replies.min_by_key(foe_hp_left).expect("attacking is always legal")
    }
}

impl SolvedStrip {
    fn solve(model: &FightModel, strip: Strip) -> Self {
        let Encounter { foe, hero_stats } = model.start.encounter;
        let foe_hp_range = strip.living_hp_range(foe);
        let row_count = model.block_count() * usize::from(hero_stats.max_hp);
        let mut cells = Vec::with_capacity(row_count * foe_hp_range.len());

        let mut buffer = GridBuffer::default();
        let mut solver = StripSolver::new(model, strip, &mut buffer);
        // The solver works in a grid, and overwrites the cells for fewer potions as it goes. So the
        // cells for each number of potions are copied out as soon as they are solved.
        for potions in 0..=Supplies::FULL.potions {
            let grid = solver.solve_up_to(potions);
            for position_in_block in model.one_position_per_block(potions) {
                for hero_hp in 1..=hero_stats.max_hp {
                    let row_start = grid.row_start(position_in_block, hero_hp);
                    // The grid holds the probabilities of both winning and losing. Only the more
                    // precise of the two is kept.
                    cells.extend(grid.most_precise_cells(row_start));
                }
            }
        }
        Self { foe_hp_range, cells }
    }
}

/// The hero's chance at the start of a quest's fight, for any HP and potions that the hero brings.
/// This solves the fight on one core, and keeps only the chances of the opening positions.
pub fn entry_chances(
    encounter: Encounter,
    exit_chances: &ChanceByHpAndPotions,
    throw_set: ThrowSet,
    buffer: &mut GridBuffer,
) -> ChanceByHpAndPotions {
    let model = FightModel::new(Level::new(), throw_set, Position::start(encounter), exit_chances);
    let core_count = 1;
    let only_strip = Strip::split_fight(&model, core_count).remove(0);
    let mut solver = StripSolver::new(&model, only_strip, buffer);
    // `from_fn` goes from the fewest potions upward, which is the order that the solver needs.
    ChanceByHpAndPotions::from_fn(encounter.hero_stats.max_hp, |hp_and_potions| {
        let opening = Quest::starting_position(encounter, hp_and_potions);
        let grid = solver.solve_up_to(opening.supplies.potions);
        let row_start = grid.row_start(opening, hp_and_potions.health.hp());
        let mut cells_by_foe_hp = grid.most_precise_cells(row_start);
        let cell_for_foe_at_full_hp = cells_by_foe_hp.next_back().expect("a foe has HP");
        scale::decode(cell_for_foe_at_full_hp)
    })
}
