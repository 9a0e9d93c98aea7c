//! A face-up fight, solved: the hero's chance in every position, before the dice fall.
//!
//! Positions that differ only in the dragon's HP form a row of `f32`, so dealing damage is an
//! offset into a row and the inner loop vectorises. A cell is exactly 0 or 1 only when the end is
//! certain; any other is kept strictly between them.

use std::array::from_fn;
use std::ops::Range;

use wide::f32x4;

use super::Chance;
use crate::rules::fight::{ACTIONS, DICE, Encounter, Fight, Position, Supplies};
use crate::rules::{BySide, Health};

/// As many vectors as keep the inner loop within the 16 registers of baseline x86-64.
const VECTORS: usize = 3;
/// Cells worked on at once.
const LANES: usize = 4 * VECTORS;
/// How many different totals the dice have.
const TOTALS: usize = (DICE.count * (DICE.sides - 1) + 1) as usize;
/// Cells before a row's "0 HP" that also mean a slain dragon, as deep as the hardest hit.
const OVERKILL: usize = 2 * (DICE.count * DICE.sides) as usize;
/// Small enough to change no result, large enough that no sum of such cells underflows to 0.
const UNLIKELY: f32 = 1e-30;
const LIKELY: f32 = 1.0_f32.next_down();

pub struct FightOdds {
    start: Position,
    row_length: usize,
    cells: Vec<f32>,
}

/// What an action does with one pair of dice totals.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Move {
    healing: u16,
    taken: u16,
    /// The cell that it leads to, if the hero fell and the dragon had no HP to start with.
    offset: u32,
}

/// Positions that play by the same numbers: all but the two HP are equal, and so is rage.
struct Stretch {
    position: Position,
    foe_hp: Range<u16>,
    /// The legal actions that ignore the hero's roll, by the dragon's total.
    steady: Vec<[Move; TOTALS]>,
    /// The others, by the dragon's total and then the hero's.
    rolled: Vec<[[Move; TOTALS]; TOTALS]>,
}

impl FightOdds {
    pub fn solve(encounter: Encounter) -> Self {
        let (start, health) = (Position::start(encounter), encounter.full_health());
        let row_length = OVERKILL + 1 + usize::from(health.foe.start()) + LANES;
        let mut odds = Self { start, row_length, cells: Vec::new() };
        odds.cells = vec![0.0; odds.row(Supplies::FULL, encounter.foe.moves.len())];
        odds.cells.chunks_mut(row_length).for_each(|row| row[..=OVERKILL].fill(1.0));

        // Every turn costs a potion or some HP, so this order meets each position after all those
        // that it can lead to.
        let totals = DICE.ways();
        let ways = from_fn(|index| totals[index].1 as f32);
        for potions in 0..=Supplies::FULL.potions {
            let stretches = odds.stretches(potions);
            for hp in 1..=health.hero.start() {
                stretches.iter().for_each(|stretch| odds.fill(stretch, health.hero.at(hp), &ways));
            }
        }
        odds
    }

    pub fn start(&self) -> Chance {
        self.at(self.start)
    }

    pub fn at(&self, position: Position) -> Chance {
        match self.cells[self.cell(position, position.health.hp())] {
            0.0 => Chance::Impossible,
            1.0 => Chance::Certain,
            open => Chance::Open(open.into()),
        }
    }

    /// With this turn's dice on the table.
    pub fn facing(&self, game: &Fight) -> Chance {
        let outcomes = ACTIONS.into_iter().filter_map(|action| game.outcome(action).ok());
        let chances = outcomes.map(|(_, next)| self.at(next));
        chances.fold(Chance::Impossible, |best, chance| if chance > best { chance } else { best })
    }

    /// The cells of all the rows that differ only in the hero's HP.
    fn block(&self) -> usize {
        (usize::from(self.start.health.hero.start()) + 1) * self.row_length
    }

    /// Where the row of a hero at 0 HP begins.
    fn row(&self, supplies: Supplies, cycle: usize) -> usize {
        let supplies = supplies.potions * (Supplies::FULL.focus + 1) + supplies.focus;
        (usize::from(supplies) * self.start.encounter.foe.moves.len() + cycle) * self.block()
    }

    fn cell(&self, position: Position, hp: BySide<u16>) -> usize {
        let row = self.row(position.supplies, position.cycle);
        row + usize::from(hp.hero) * self.row_length + OVERKILL + usize::from(hp.foe)
    }

    fn stretches(&self, potions: u8) -> Vec<Stretch> {
        let dragon = self.start.health.foe;
        let mut stretches = Vec::new();
        for focus in 0..=Supplies::FULL.focus {
            for cycle in 0..self.start.encounter.foe.moves.len() {
                let calm = dragon.wounded_under();
                for foe_hp in [1..calm, calm..dragon.start() + 1] {
                    let health = BySide { foe: dragon.at(foe_hp.start), ..self.start.health };
                    let supplies = Supplies { potions, focus };
                    let position = Position { health, supplies, cycle, ..self.start };
                    stretches.push(self.stretch(position, foe_hp));
                }
            }
        }
        stretches
    }

    fn stretch(&self, position: Position, foe_hp: Range<u16>) -> Stretch {
        let mut stretch = Stretch { position, foe_hp, steady: Vec::new(), rolled: Vec::new() };
        for action in ACTIONS {
            let Ok(effect) = position.effect::<u16>(action, BySide { hero: 3, foe: 3 }) else {
                continue;
            };
            let supplies = effect.supplies;
            let row = self.row(supplies, position.next_cycle());
            let step = |hero: usize, foe: usize| {
                let totals = BySide { hero, foe }.map(|index| DICE.count + index as u16);
                let effect = position.effect::<u16>(action, totals).expect("legal");
                let offset = (row + OVERKILL - usize::from(effect.dealt)) as u32;
                Move { healing: effect.healing, taken: effect.taken, offset }
            };
            let moves: [[Move; TOTALS]; TOTALS] = from_fn(|foe| from_fn(|hero| step(hero, foe)));
            if moves.iter().all(|by_hero| by_hero.iter().all(|step| *step == by_hero[0])) {
                stretch.steady.push(moves.map(|by_hero| by_hero[0]));
            } else {
                stretch.rolled.push(moves);
            }
        }
        stretch
    }

    fn fill(&mut self, stretch: &Stretch, hero: Health, ways: &[f32; TOTALS]) {
        let target = |step: Move| {
            let hp = hero.healed(step.healing).hurt(step.taken).hp();
            step.offset + u32::from(hp) * self.row_length as u32
        };
        let steady: Vec<_> = stretch.steady.iter().map(|it| it.map(target)).collect();
        let rolled: Vec<_> = stretch.rolled.iter().map(|it| it.map(|it| it.map(target))).collect();

        for foe in stretch.foe_hp.clone().step_by(LANES) {
            let cells = &self.cells[usize::from(foe)..];
            // A count known at compile time lets the innermost loop unroll.
            let chances = match &rolled[..] {
                [a] => best_play(cells, ways, &steady, [a]),
                [a, b] => best_play(cells, ways, &steady, [a, b]),
                [a, b, c] => best_play(cells, ways, &steady, [a, b, c]),
                _ => unreachable!("attack always uses the hero's roll, and guard never does"),
            };
            let count = LANES.min(usize::from(stretch.foe_hp.end - foe));
            let first = self.cell(stretch.position, BySide { hero: hero.hp(), foe });
            self.cells[first..first + count].copy_from_slice(&chances[..count]);
        }
    }
}

/// The mean over all dice of the best action's chance, for [`LANES`] neighbouring cells.
fn best_play<const ROLLED: usize>(
    cells: &[f32],
    ways: &[f32; TOTALS],
    steady: &[[u32; TOTALS]],
    rolled: [&[[u32; TOTALS]; TOTALS]; ROLLED],
) -> [f32; LANES] {
    let or_better = |best: [f32x4; VECTORS], target: u32| {
        let (row, _) = cells[target as usize..target as usize + LANES].as_chunks();
        from_fn(|vector| f32x4::from_array(row[vector]).fast_max(best[vector]))
    };
    let (mut sum, mut worst) = ([f32x4::ZERO; VECTORS], [f32x4::ONE; VECTORS]);
    for foe in 0..TOTALS {
        let floor = steady.iter().map(|it| it[foe]).fold([f32x4::ZERO; VECTORS], or_better);
        for hero in 0..TOTALS {
            let best = rolled.iter().map(|it| it[foe][hero]).fold(floor, or_better);
            let weight = f32x4::splat(ways[foe] * ways[hero]);
            for vector in 0..VECTORS {
                sum[vector] += weight * best[vector];
                worst[vector] = worst[vector].fast_min(best[vector]);
            }
        }
    }
    let [sum, worst] = [sum, worst].map(|vectors| vectors.map(f32x4::to_array));
    let (sum, worst) = (sum.as_flattened(), worst.as_flattened());
    let throws = ways.iter().sum::<f32>().powi(2);
    from_fn(|lane| match (sum[lane], worst[lane]) {
        (_, 1.0) => 1.0,
        (0.0, _) => 0.0,
        (sum, _) => (sum / throws).clamp(UNLIKELY, LIKELY),
    })
}
