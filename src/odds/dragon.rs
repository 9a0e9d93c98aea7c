//! Knight vs Dragon, solved: the hero's chance for every pair of HP.

use super::Chance;
use crate::rules::dice::DicePool;
use crate::rules::dragon::{self, BASE_HP, DAMAGE, INITIATIVE, MAX_HP, Percentage};
use crate::rules::{BySide, Matchup, OptionalClass, Side};

const SIZE: usize = MAX_HP as usize + 1;

/// The probability of each value.
type Spread = Vec<(u16, f64)>;

pub struct DragonOdds {
    matchup: Matchup<OptionalClass>,
    /// By the hero's HP, then the dragon's.
    table: Vec<[f64; SIZE]>,
}

impl DragonOdds {
    pub fn solve(matchup: Matchup<OptionalClass>) -> Self {
        let first = hero_initiative(matchup);
        let damage = BySide::from_fn(|attacker| {
            let rolled = spread(DAMAGE);
            let rolled =
                modified(rolled, dragon::difficulty_percentage(matchup.difficulty, attacker));
            modified(rolled, dragon::class_percentage(matchup.class, attacker))
        });
        let left = |hp: usize, damage: u16| hp.saturating_sub(damage.into());

        // Every hit does damage, so each cell needs only cells with less HP.
        let mut table = vec![[0.0; SIZE]; SIZE];
        for hero in 1..SIZE {
            table[hero][0] = 1.0;
            for foe in 1..SIZE {
                let hits = mean(&damage.hero, |damage| table[hero][left(foe, damage)]);
                let is_hit = mean(&damage.foe, |damage| table[left(hero, damage)][foe]);
                table[hero][foe] = first * hits + (1.0 - first) * is_hit;
            }
        }
        Self { matchup, table }
    }

    /// Before starting HP is rolled.
    pub fn start(&self) -> Chance {
        let rolls = BySide::from_fn(|side| spread(dragon::hp_dice(self.matchup.difficulty, side)));
        let given = |hero, foe| self.at(BySide { hero, foe }.map(|roll| BASE_HP + roll)).value();
        Chance::Open(mean(&rolls.hero, |hero| mean(&rolls.foe, |foe| given(hero, foe))))
    }

    /// Never certain while both stand, since either may win every initiative from here on.
    pub fn at(&self, hp: BySide<u16>) -> Chance {
        Chance::Open(self.table[usize::from(hp.hero)][usize::from(hp.foe)].min(1.0))
    }
}

/// The chance that the hero attacks, with ties rolled again.
fn hero_initiative(matchup: Matchup<OptionalClass>) -> f64 {
    let totals = BySide::from_fn(|side| {
        modified(spread(INITIATIVE), dragon::initiative_percentage(matchup.class, side))
    });
    let wins = |side: Side| {
        mean(&totals[side], |own| mean(&totals[side.other()], |other| f64::from(own > other)))
    };
    wins(Side::Hero) / (wins(Side::Hero) + wins(Side::Foe))
}

fn spread(pool: DicePool) -> Spread {
    let throws = f64::from(pool.sides).powi(pool.count.into());
    pool.ways().into_iter().map(|(total, ways)| (total, ways as f64 / throws)).collect()
}

fn modified(values: Spread, percentage: Option<Percentage>) -> Spread {
    let Some(percentage) = percentage else { return values };
    let mut merged = std::collections::BTreeMap::new();
    for (rolled, rolled_chance) in spread(percentage.pool) {
        for &(value, chance) in &values {
            *merged.entry(percentage.apply(value, rolled)).or_default() += chance * rolled_chance;
        }
    }
    merged.into_iter().collect()
}

fn mean(spread: &Spread, of: impl Fn(u16) -> f64) -> f64 {
    spread.iter().map(|&(value, chance)| chance * of(value)).sum()
}
