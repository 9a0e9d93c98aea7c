//! A slow, simple solver of fights with the dice face up. It takes no shortcuts, and tries every
//! action through the real rules. The tests check the fast solver against it.

use crate::odds::fight::ChanceByHpAndPotions;
use crate::rules::fight::{ACTIONS, DICE, Position, Supplies};
use crate::rules::quest::HpAndPotions;
use crate::rules::{BySide, Side};

/// How many values the hero's count of potions can take, including 0.
const POTION_VALUES: usize = Supplies::FULL.potions as usize + 1;
/// The same for focus, which the hero spends on a special attack.
const FOCUS_VALUES: usize = Supplies::FULL.focus as usize + 1;
/// How many values [`foe_move_state`] can take.
const MOVE_STATE_VALUES: usize = 16;
/// In how many ways six dice can fall, three for each side.
const TOTAL_WAYS: f64 = 46_656.0;

/// The hero's probabilities of winning and of losing. Each is summed over the dice separately,
/// because `1.0 - winning` would round a tiny risk of losing to 0.
#[derive(Clone, Copy, Default)]
pub struct Probabilities {
    pub winning: f64,
    pub losing: f64,
}

impl Probabilities {
    const WON: Self = Self { winning: 1.0, losing: 0.0 };
    const LOST: Self = Self { winning: 0.0, losing: 1.0 };
}

/// Solves every position that can be reached from `start`. In the list returned, `start` comes last.
///
/// More fights may follow this one. `exit_chances` is the chance of winning all of those, by the HP
/// and potions that the hero has left after this fight.
pub fn solve(
    start: Position,
    exit_chances: &ChanceByHpAndPotions,
) -> Vec<(Position, Probabilities)> {
    let full_hp = start.encounter.full_health().hp();
    let hp_pair_count = usize::from(full_hp.hero + 1) * usize::from(full_hp.foe + 1);
    let mut solver = SimpleSolver {
        exit_chances,
        ways_by_total: &DICE.ways_by_total(),
        memo: vec![None; hp_pair_count * POTION_VALUES * FOCUS_VALUES * MOVE_STATE_VALUES],
        solved_in_order: Vec::new(),
    };
    solver.solve(start);
    solver.solved_in_order
}

struct SimpleSolver<'a> {
    exit_chances: &'a ChanceByHpAndPotions,
    /// Each total that three dice can show, with the number of ways to roll that total.
    ways_by_total: &'a [(u16, u64)],
    /// The results so far, indexed by [`memo_index`]. Hashing a position would be slow.
    memo: Vec<Option<Probabilities>>,
    solved_in_order: Vec<(Position, Probabilities)>,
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
        self.solved_in_order.push((position, probabilities));
        probabilities
    }

    fn mean_over_dice(&mut self, position: Position) -> Probabilities {
        let mut mean = Probabilities::default();
        for &(hero_total, hero_ways) in self.ways_by_total {
            for &(foe_total, foe_ways) in self.ways_by_total {
                let dice = BySide { hero: hero_total, foe: foe_total };
                let with_these_dice = self.after_foes_best_move(position, dice);
                let weight = (hero_ways * foe_ways) as f64 / TOTAL_WAYS;
                mean.winning += with_these_dice.winning * weight;
                mean.losing += with_these_dice.losing * weight;
            }
        }
        mean
    }

    /// Only a joust's dragon has a choice of moves. Any other foe has one possible move.
    fn after_foes_best_move(&mut self, position: Position, dice: BySide<u16>) -> Probabilities {
        let mut worst_for_hero = Probabilities::WON;
        for with_move in position.with_each_foe_move() {
            let Probabilities { winning, losing } = self.after_heros_best_action(with_move, dice);
            worst_for_hero.winning = worst_for_hero.winning.min(winning);
            worst_for_hero.losing = worst_for_hero.losing.max(losing);
        }
        worst_for_hero
    }

    fn after_heros_best_action(&mut self, position: Position, dice: BySide<u16>) -> Probabilities {
        let mut best = Probabilities::LOST;
        for action in ACTIONS {
            let Ok((_, next_position)) = position.outcome(action, dice) else {
                // The action isn't legal here.
                continue;
            };
            let Probabilities { winning, losing } = self.solve(next_position);
            best.winning = best.winning.max(winning);
            best.losing = best.losing.min(losing);
        }
        best
    }
}

/// Numbers a fight's positions by the hero's HP, the foe's HP, potions, focus and move state.
fn memo_index(position: Position) -> usize {
    let hp = position.health.hp();
    let mut index = usize::from(hp.hero);
    index = index * usize::from(position.encounter.foe.hp + 1) + usize::from(hp.foe);
    index = index * POTION_VALUES + usize::from(position.supplies.potions);
    index = index * FOCUS_VALUES + usize::from(position.supplies.focus);
    index * MOVE_STATE_VALUES + foe_move_state(position)
}

/// A joust's dragon picks from a `hand` of unplayed moves. Any other foe follows a fixed cycle.
fn foe_move_state(position: Position) -> usize {
    let place_in_cycle = position.move_index;
    match position.hand {
        Some(unplayed_moves) => unplayed_moves.index(),
        None => place_in_cycle,
    }
}
