//! Knight vs Dragon: initiative, damage and percentages, all left to the dice.

use std::cmp::Ordering;

use serde::Serialize;

use super::dice::{Dice, DicePool, Roll};
use super::{BySide, DamageSource, Difficulty, Event, Health, Matchup, OptionalClass, Side};

pub const BASE_HP: u16 = 100;
/// The most HP that a fighter can roll.
pub const MAX_HP: u16 = 200;
pub const INITIATIVE: DicePool = DicePool::new(10, 6);
pub const DAMAGE: DicePool = DicePool::new(3, 6);

/// The dice added to [`BASE_HP`].
pub fn hp_dice(difficulty: Difficulty, side: Side) -> DicePool {
    match (difficulty, side) {
        (Difficulty::Easy, Side::Foe) => DicePool::new(5, 10),
        (Difficulty::Hard, Side::Hero) => DicePool::new(7, 10),
        _ => DicePool::new(10, 10),
    }
}

pub fn difficulty_percentage(difficulty: Difficulty, attacker: Side) -> Option<Percentage> {
    match (difficulty, attacker) {
        (Difficulty::Easy, Side::Hero) => Some(Percentage::plus(2, 6)),
        (Difficulty::Easy, Side::Foe) => Some(Percentage::minus(2, 6)),
        (Difficulty::Normal, _) => None,
        (Difficulty::Hard, Side::Hero) => Some(Percentage::minus(1, 6)),
        (Difficulty::Hard, Side::Foe) => Some(Percentage::plus(1, 6)),
    }
}

/// The knight's armour and the mage's fireball.
pub fn class_percentage(class: OptionalClass, attacker: Side) -> Option<Percentage> {
    match (class, attacker) {
        (OptionalClass::Knight, Side::Foe) => Some(Percentage::minus(1, 10)),
        (OptionalClass::Mage, Side::Hero) => Some(Percentage::plus(1, 10)),
        _ => None,
    }
}

/// The thief's speed.
pub fn initiative_percentage(class: OptionalClass, side: Side) -> Option<Percentage> {
    match (class, side) {
        (OptionalClass::Thief, Side::Hero) => Some(Percentage::plus(1, 6)),
        _ => None,
    }
}

/// A rolled percentage, such as +2D6 %.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Percentage {
    /// It is 1 for a bonus, and -1 for a penalty.
    pub sign: i16,
    pub pool: DicePool,
}

impl Percentage {
    fn plus(count: u16, sides: u16) -> Self {
        Self { sign: 1, pool: DicePool::new(count, sides) }
    }

    fn minus(count: u16, sides: u16) -> Self {
        Self { sign: -1, pool: DicePool::new(count, sides) }
    }

    /// Adds `percent` % of `value` to it, or takes that away. The part is rounded to the nearest
    /// whole number, with halves up.
    pub fn apply(self, value: u16, percent: u16) -> u16 {
        let part = (value * percent + 50) / 100;
        value.saturating_add_signed(self.sign * part as i16)
    }

    fn roll_and_apply(self, value: &mut u16, dice: &mut impl Dice) -> Modifier {
        let roll = self.pool.roll(dice);
        let before = *value;
        *value = self.apply(before, roll.total);
        Modifier { percent: self.sign * roll.total as i16, roll, before, after: *value }
    }
}

/// A percentage as it was rolled and applied.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Modifier {
    pub roll: Roll,
    pub percent: i16,
    pub before: u16,
    pub after: u16,
}

/// One side's roll to decide who attacks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Initiative {
    pub roll: Roll,
    /// The thief's bonus.
    #[serde(rename = "class")]
    pub class_modifier: Option<Modifier>,
    pub total: u16,
}

/// A game of Knight vs Dragon in progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dragon {
    pub matchup: Matchup<OptionalClass>,
    pub health: BySide<Health>,
    pub turns_played: u32,
}

impl Dragon {
    pub fn start(
        matchup: Matchup<OptionalClass>,
        dice: &mut impl Dice,
        events: &mut Vec<Event>,
    ) -> Self {
        let health = BySide::from_fn(|side| {
            let roll = hp_dice(matchup.difficulty, side).roll(dice);
            let hp = BASE_HP + roll.total;
            events.push(Event::StartingHp { side, base: BASE_HP, roll, hp });
            Health::full(hp)
        });
        Self { matchup, health, turns_played: 0 }
    }

    pub(super) fn play_turn(&mut self, dice: &mut impl Dice, events: &mut Vec<Event>) {
        self.turns_played += 1;
        let attacker = self.roll_initiative(dice, events);

        let roll = DAMAGE.roll(dice);
        let mut damage = roll.total;
        let mut modify = |percentage: Percentage| percentage.roll_and_apply(&mut damage, dice);
        let difficulty = difficulty_percentage(self.matchup.difficulty, attacker).map(&mut modify);
        let class = class_percentage(self.matchup.class, attacker).map(&mut modify);

        let target = attacker.other();
        self.health[target] = self.health[target].hurt(damage);
        let cause = DamageSource::Roll { roll, difficulty, class };
        let hp = self.health.hp();
        events.push(Event::Hit { turn: self.turns_played, attacker, cause, damage, hp });
    }

    fn roll_initiative(&self, dice: &mut impl Dice, events: &mut Vec<Event>) -> Side {
        loop {
            let rolls = BySide::from_fn(|side| {
                let roll = INITIATIVE.roll(dice);
                let mut total = roll.total;
                let speed = initiative_percentage(self.matchup.class, side);
                let class_modifier = speed.map(|speed| speed.roll_and_apply(&mut total, dice));
                Initiative { roll, class_modifier, total }
            });
            let winner = match rolls.hero.total.cmp(&rolls.foe.total) {
                Ordering::Greater => Some(Side::Hero),
                Ordering::Less => Some(Side::Foe),
                Ordering::Equal => None,
            };
            events.push(Event::Initiative { turn: self.turns_played, rolls, winner });
            if let Some(winner) = winner {
                return winner;
            }
        }
    }
}
