//! A slow, simple solver of fights with the dice face up. It only plays the real rules, so the
//! tests use it to check the fast solver.

use crate::odds::fight::ChanceByHpAndPotions;
use crate::rules::fight::{ACTIONS, DICE, Position, Supplies};
use crate::rules::quest::HpAndPotions;
use crate::rules::{BySide, Side};

const POTION_VALUES: usize = Supplies::FULL.potions as usize + 1;
const FOCUS_VALUES: usize = Supplies::FULL.focus as usize + 1;
/// A move state is the foe's place in its cycle of moves or, in a joust, the set of moves that the
/// dragon has left. No foe has more move states than this.
const MOVE_STATES: usize = 16;
/// In how many ways six dice can fall, three for each side.
const TOTAL_WAYS: f64 = 46_656.0;

/// The probabilities of both results. Neither is computed as 1 minus the other. So a small
/// probability stays precise, and is only 0 if its result never happens.
#[derive(Clone, Copy, Default)]
pub struct Probabilities {
    pub winning: f64,
    pub losing: f64,
}

impl Probabilities {
    const WON: Self = Self { winning: 1.0, losing: 0.0 };
    const LOST: Self = Self { winning: 0.0, losing: 1.0 };
}

/// Solves every position that play can reach from `start`, and returns them with `start` last.
pub fn solve(
    start: Position,
    exit_chances: &ChanceByHpAndPotions,
) -> Vec<(Position, Probabilities)> {
    let full_hp = start.encounter.full_health().hp();
    let hp_pair_count = usize::from(full_hp.hero + 1) * usize::from(full_hp.foe + 1);
    let mut solver = SimpleSolver {
        exit_chances,
        ways_by_total: &DICE.ways_by_total(),
        memo: vec![None; hp_pair_count * POTION_VALUES * FOCUS_VALUES * MOVE_STATES],
        reached: Vec::new(),
    };
    solver.solve(start);
    solver.reached
}

struct SimpleSolver<'a> {
    exit_chances: &'a ChanceByHpAndPotions,
    /// Each total of one side's dice, with its number of ways.
    ways_by_total: &'a [(u16, u64)],
    /// The results so far, indexed by [`memo_index`]. Hashing a position would be slow.
    memo: Vec<Option<Probabilities>>,
    reached: Vec<(Position, Probabilities)>,
}

impl SimpleSolver<'_> {
    fn solve(&mut self, position: Position) -> Probabilities {
        let index = memo_index(position);
        if let Some(known) = self.memo[index] {
            return known;
        }
        let probabilities = match position.health.winner() {
            Some(Side::Hero) => {
                let potions = position.supplies.potions;
                let hp_and_potions = HpAndPotions { health: position.health.hero, potions };
                let winning = self.exit_chances.get(hp_and_potions).probability();
                Probabilities { winning, losing: 1.0 - winning }
            }
            Some(Side::Foe) => Probabilities::LOST,
            None => self.mean_over_dice(position),
        };
        self.memo[index] = Some(probabilities);
        self.reached.push((position, probabilities));
        probabilities
    }

    fn mean_over_dice(&mut self, position: Position) -> Probabilities {
        let mut mean = Probabilities::default();
        for &(hero_total, hero_ways) in self.ways_by_total {
            for &(foe_total, foe_ways) in self.ways_by_total {
                let dice = BySide { hero: hero_total, foe: foe_total };
                let worst = self.after_worst_move(position, dice);
                let weight = (hero_ways * foe_ways) as f64 / TOTAL_WAYS;
                mean.winning += worst.winning * weight;
                mean.losing += worst.losing * weight;
            }
        }
        mean
    }

    fn after_worst_move(&mut self, position: Position, dice: BySide<u16>) -> Probabilities {
        let mut worst = Probabilities::WON;
        for with_move in position.with_each_foe_move() {
            let Probabilities { winning, losing } = self.after_best_action(with_move, dice);
            worst.winning = worst.winning.min(winning);
            worst.losing = worst.losing.max(losing);
        }
        worst
    }

    fn after_best_action(&mut self, position: Position, dice: BySide<u16>) -> Probabilities {
        let mut best = Probabilities::LOST;
        for action in ACTIONS {
            let Ok((_, next)) = position.outcome(action, dice) else { continue };
            let Probabilities { winning, losing } = self.solve(next);
            best.winning = best.winning.max(winning);
            best.losing = best.losing.min(losing);
        }
        best
    }
}

/// Numbers a fight's positions by the hero's HP, the foe's HP, potions, focus and move state.
fn memo_index(position: Position) -> usize {
    let hp = position.health.hp();
    let move_state = match position.hand {
        Some(hand) => hand.index(),
        None => position.move_index,
    };
    let mut index = usize::from(hp.hero);
    index = index * usize::from(position.encounter.foe.hp + 1) + usize::from(hp.foe);
    index = index * POTION_VALUES + usize::from(position.supplies.potions);
    index = index * FOCUS_VALUES + usize::from(position.supplies.focus);
    index * MOVE_STATES + move_state
}
