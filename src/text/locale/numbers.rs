//! Writes numbers, chances and dice in the player's language.

use crate::odds::{Chance, Points};
use crate::rules::Health;
use crate::rules::dice::{DicePool, Roll};
use crate::rules::dragon::{Modifier, Percentage};
use crate::text::{Lang, Say};

/// A chance above this percentage is written as ">99.9%", unless the win is certain.
const HIGHEST_PERCENT_SHOWN: f64 = 99.9;
/// The typographic minus, which is longer than a hyphen.
const MINUS_SIGN: &str = "−";

macro_rules! say_with_to_string {
    ($($type:ty),*) => {
        $(impl Say for $type {
            fn say(self, _: Lang) -> String {
                self.to_string()
            }
        })*
    };
}
say_with_to_string!(u8, u16, u32, u64, usize, jiff::civil::Date);

sentences! {
    with_percent_sign(number: String) { En "{number}%" Fr "{number} %" }
    decimal_mark() { En "." Fr "," }
}

impl Lang {
    pub(super) fn format_decimal(self, number: f64, places: usize) -> String {
        format!("{number:.places$}").replace('.', &self.decimal_mark()).replace('-', MINUS_SIGN)
    }

    /// Formats a chance with `places` decimals, or with one decimal above 99%. A chance reads 0% or
    /// 100% only when the result is certain.
    fn format_chance(self, chance: Chance, places: usize) -> String {
        let percent = 100.0 * chance.probability();
        let lowest_percent_shown = 0.1_f64.powi(places as i32);
        let is_too_small_to_show = percent < lowest_percent_shown;
        let number = match chance {
            Chance::Impossible | Chance::Certain => self.format_decimal(percent, 0),
            Chance::Uncertain(_) if is_too_small_to_show => "<1".into(),
            Chance::Uncertain(_) if percent > HIGHEST_PERCENT_SHOWN => {
                format!(">{}", self.format_decimal(HIGHEST_PERCENT_SHOWN, 1))
            }
            Chance::Uncertain(_) if percent > 99.0 => self.format_decimal(percent, 1),
            Chance::Uncertain(_) => self.format_decimal(percent, places),
        };
        self.with_percent_sign(number)
    }

    /// Formats a chance with one decimal, so that close chances can be told apart. Any uncertain
    /// chance under 1% reads "<1%".
    pub fn format_chance_to_compare(self, chance: Chance) -> String {
        let is_at_least_one_percent = chance.probability() >= 0.01;
        let places = if is_at_least_one_percent { 1 } else { 0 };
        self.format_chance(chance, places)
    }

    /// Formats 25 tenths as "2.5", and 30 tenths as "3".
    pub fn format_tenths(self, tenths: u16) -> String {
        let places = if tenths.is_multiple_of(10) { 0 } else { 1 };
        self.format_decimal(f64::from(tenths) / 10.0, places)
    }

    /// Formats a `rate` from 0 to 1 as a percentage. Unlike a chance, a rate may round to 0% or 100%.
    pub fn format_rate(self, rate: f64) -> String {
        self.with_percent_sign(self.format_decimal(100.0 * rate, 2))
    }
}

impl Say for Chance {
    fn say(self, lang: Lang) -> String {
        lang.format_chance(self, 0)
    }
}

/// A chance that is written with one decimal.
#[derive(Clone, Copy)]
pub struct PreciseChance(pub Chance);

impl Say for PreciseChance {
    fn say(self, lang: Lang) -> String {
        lang.format_chance(self.0, 1)
    }
}

/// Percentage points of win chance, as in "3.5".
impl Say for Points {
    fn say(self, lang: Lang) -> String {
        lang.format_decimal(self.into(), 1)
    }
}

impl Say for Health {
    fn say(self, _: Lang) -> String {
        format!("{} / {}", self.hp(), self.start_hp())
    }
}

impl Say for DicePool {
    fn say(self, _: Lang) -> String {
        format!("{}D{}", self.count, self.sides)
    }
}

impl Say for &Roll {
    fn say(self, _: Lang) -> String {
        let faces: Vec<_> = self.faces.iter().map(u16::to_string).collect();
        format!("{} = {}", faces.join("+"), self.total)
    }
}

pub fn sign(is_positive: bool) -> char {
    if is_positive { '+' } else { '−' }
}

/// A bonus or a penalty that has yet to be rolled, as in "+2D6%".
impl Say for Percentage {
    fn say(self, lang: Lang) -> String {
        let is_bonus = self.sign > 0;
        lang.with_percent_sign(format!("{}{}", sign(is_bonus), lang.say(self.pool)))
    }
}

/// A bonus or a penalty that has been rolled, as in "+7%".
impl Say for &Modifier {
    fn say(self, lang: Lang) -> String {
        let is_bonus = self.percent > 0;
        let unsigned_percent = self.roll.total;
        lang.with_percent_sign(format!("{}{unsigned_percent}", sign(is_bonus)))
    }
}
