//! Solves Knight vs Dragon: the hero's chance for every pair of HP. On each turn both sides roll
//! for the *initiative*, and only the winner of that roll attacks.

use std::collections::BTreeMap;

use super::Chance;
use crate::rules::dice::DicePool;
use crate::rules::dragon::{
    self, BASE_HP, DAMAGE as DAMAGE_DICE, INITIATIVE as INITIATIVE_DICE, MAX_HP, Percentage,
};
use crate::rules::{BySide, Matchup, OptionalClass};

/// How many values a fighter's HP can have, 0 included.
const HP_VALUES: usize = MAX_HP as usize + 1;

/// The hero's chance at any point of Knight vs Dragon, for one class and difficulty.
pub struct DragonOdds {
    matchup: Matchup<OptionalClass>,
    /// The probability that the hero wins. It is indexed as `table[hero_hp][foe_hp]`.
    table: Vec<[f64; HP_VALUES]>,
}

impl DragonOdds {
    pub fn solve(matchup: Matchup<OptionalClass>) -> Self {
        let hero_attack_probability = probability_that_hero_wins_initiative(matchup);
        let damage_by_attacker = BySide::from_fn(|attacker| {
            Distribution::of_roll(DAMAGE_DICE)
                .adjusted_by_percentage(dragon::difficulty_percentage(matchup.difficulty, attacker))
                .adjusted_by_percentage(dragon::class_percentage(matchup.class, attacker))
        });

        // Every hit does damage, so each cell depends only on cells with less HP, which are
        // already filled. Row 0 keeps its zeros, because a hero with 0 HP has lost.
        let mut table = vec![[0.0; HP_VALUES]; HP_VALUES];
        for hero_hp in 1..HP_VALUES {
            // A foe with 0 HP is beaten.
            table[hero_hp][0] = 1.0;
            for foe_hp in 1..HP_VALUES {
                let chance_if_hero_attacks = damage_by_attacker
                    .hero
                    .mean_of(|damage| table[hero_hp][foe_hp.saturating_sub(damage.into())]);
                let chance_if_foe_attacks = damage_by_attacker
                    .foe
                    .mean_of(|damage| table[hero_hp.saturating_sub(damage.into())][foe_hp]);
                table[hero_hp][foe_hp] = hero_attack_probability * chance_if_hero_attacks
                    + (1.0 - hero_attack_probability) * chance_if_foe_attacks;
            }
        }
        Self { matchup, table }
    }

    /// The chance before the starting HP are rolled.
    pub fn starting_chance(&self) -> Chance {
        let hp_rolls = BySide::from_fn(|side| {
            Distribution::of_roll(dragon::hp_dice(self.matchup.difficulty, side))
        });
        let probability = hp_rolls.hero.mean_of(|hero_roll| {
            hp_rolls.foe.mean_of(|foe_roll| {
                let starting_hp = BySide { hero: BASE_HP + hero_roll, foe: BASE_HP + foe_roll };
                self.chance_at(starting_hp).probability()
            })
        });
        Chance::Uncertain(probability)
    }

    /// The chance while both sides have HP left. The winner is never certain, since either side
    /// could win every remaining roll for initiative.
    pub fn chance_at(&self, hp: BySide<u16>) -> Chance {
        let probability = self.table[usize::from(hp.hero)][usize::from(hp.foe)];
        // Rounding can carry a sum of probabilities just over 1.
        Chance::Uncertain(probability.min(1.0))
    }
}

/// The probability that the hero wins the initiative, given that a tie is rolled again.
fn probability_that_hero_wins_initiative(matchup: Matchup<OptionalClass>) -> f64 {
    let totals = BySide::from_fn(|side| {
        Distribution::of_roll(INITIATIVE_DICE)
            .adjusted_by_percentage(dragon::initiative_percentage(matchup.class, side))
    });
    let hero_wins = totals.hero.probability_of_beating(&totals.foe);
    let foe_wins = totals.foe.probability_of_beating(&totals.hero);
    hero_wins / (hero_wins + foe_wins)
}

/// Each value that a roll can give, with its probability, from the lowest value up.
struct Distribution {
    outcomes: Vec<(u16, f64)>,
}

impl Distribution {
    fn of_roll(pool: DicePool) -> Self {
        let combination_count = f64::from(pool.sides).powi(pool.count.into());
        let combinations_by_total = pool.ways_by_total();
        let outcomes = combinations_by_total
            .into_iter()
            .map(|(total, combinations)| (total, combinations as f64 / combination_count))
            .collect();
        Self { outcomes }
    }

    /// Raises or lowers every value by `percentage`, if there is one. The percentage is itself
    /// rolled on dice, as in +2D6 %.
    fn adjusted_by_percentage(self, percentage: Option<Percentage>) -> Self {
        let Some(percentage) = percentage else { return self };
        let percent_roll = Self::of_roll(percentage.pool);
        let mut probabilities = BTreeMap::new();
        for (percent, percent_probability) in percent_roll.outcomes {
            for &(value, value_probability) in &self.outcomes {
                let modified_value = percentage.apply(value, percent);
                *probabilities.entry(modified_value).or_default() +=
                    value_probability * percent_probability;
            }
        }
        Self { outcomes: probabilities.into_iter().collect() }
    }

    /// The mean of what `measure` returns for each value, weighted by the value's probability.
    fn mean_of(&self, measure: impl Fn(u16) -> f64) -> f64 {
        self.outcomes.iter().map(|&(value, probability)| probability * measure(value)).sum()
    }

    /// The probability that this roll is strictly higher than the `other`.
    fn probability_of_beating(&self, other: &Self) -> f64 {
        self.mean_of(|own_value| {
            other.mean_of(|other_value| if own_value > other_value { 1.0 } else { 0.0 })
        })
    }
}
