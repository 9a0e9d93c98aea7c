//! The daily challenge: the game that a date gives, the same for everyone.

use strum::VariantArray;

use super::dice::{Dice, Seeded};
use super::{Class, Difficulty, Duel, Matchup, Setup};

pub fn duel(year: i16, month: i8, day: i8) -> Duel {
    let date = i64::from(year) * 10_000 + i64::from(month) * 100 + i64::from(day);
    let mut dice = Seeded::new(date.cast_unsigned());
    let class = Class::VARIANTS[usize::from(dice.die(3) - 1)];
    Duel::new(Setup::Tactics(Matchup { difficulty: Difficulty::Normal, class }), dice.next_seed())
}
