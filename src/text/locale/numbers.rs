//! Numbers, chances, dice and counted nouns.

use crate::odds::{Chance, Points};
use crate::rules::Health;
use crate::rules::dice::{DicePool, Roll};
use crate::rules::dragon::{Modifier, Percentage};
use crate::text::{Lang, Say};

/// Any chance that is higher, but not certain, is said to be over this.
const HIGHEST_PERCENT: f64 = 99.9;

macro_rules! say_as_written {
    ($($type:ty),*) => {
        $(impl Say for $type {
            fn say(self, _: Lang) -> String {
                self.to_string()
            }
        })*
    };
}
say_as_written!(u8, u16, u32, u64, usize, jiff::civil::Date);

sentences! {
    percent(number: String) { En "{number}%" Fr "{number} %" }
    decimal_mark() { En "." Fr "," }
}

impl Lang {
    fn decimal(self, number: f64, places: usize) -> String {
        format!("{number:.places$}").replace('.', &self.decimal_mark()).replace('-', "−")
    }

    /// A chance reads 0% or 100% only when the end is certain. Above 99% it always has a decimal.
    fn chance(self, chance: Chance, places: usize) -> String {
        let percent = 100.0 * chance.value();
        let smallest_shown = 0.1_f64.powi(places as i32);
        self.percent(match chance {
            Chance::Open(_) if percent < smallest_shown => "<1".into(),
            Chance::Open(_) if percent > HIGHEST_PERCENT => {
                format!(">{}", self.decimal(HIGHEST_PERCENT, 1))
            }
            Chance::Open(_) if percent > 99.0 => self.decimal(percent, 1),
            Chance::Open(_) => self.decimal(percent, places),
            _ => self.decimal(percent, 0),
        })
    }

    /// A chance to set beside others in a sentence.
    pub fn comparable(self, chance: Chance) -> String {
        self.chance(chance, (chance.value() >= 0.01).into())
    }

    /// Formats a number that is counted in tenths, without its decimal if it is whole.
    pub fn tenths(self, tenths: u16) -> String {
        let places = if tenths.is_multiple_of(10) { 0 } else { 1 };
        self.decimal(f64::from(tenths) / 10.0, places)
    }

    /// Formats a measured share, which unlike a chance may well be 0% or 100%.
    pub fn rate(self, share: f64) -> String {
        self.percent(self.decimal(100.0 * share, 2))
    }
}

impl Say for Chance {
    fn say(self, lang: Lang) -> String {
        lang.chance(self, 0)
    }
}

/// A chance to a tenth of a point.
#[derive(Clone, Copy)]
pub struct PreciseChance(pub Chance);

impl Say for PreciseChance {
    fn say(self, lang: Lang) -> String {
        lang.chance(self.0, 1)
    }
}

impl Say for Points {
    fn say(self, lang: Lang) -> String {
        lang.decimal(self.into(), 1)
    }
}

impl Say for Health {
    fn say(self, _: Lang) -> String {
        format!("{} / {}", self.hp(), self.start())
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

pub fn sign(positive: bool) -> char {
    if positive { '+' } else { '−' }
}

impl Say for Percentage {
    fn say(self, lang: Lang) -> String {
        lang.percent(format!("{}{}", sign(self.sign > 0), lang.say(self.pool)))
    }
}

impl Say for &Modifier {
    fn say(self, lang: Lang) -> String {
        lang.percent(format!("{}{}", sign(self.percent > 0), self.roll.total))
    }
}

/// The damage that a hit deals. French needs the noun after the number.
#[derive(Clone, Copy)]
pub struct Damage(pub u16);

impl Say for Damage {
    fn say(self, lang: Lang) -> String {
        match (lang, self.0) {
            (Lang::En, damage) => damage.to_string(),
            (Lang::Fr, damage @ 0..2) => format!("{damage} dégât"),
            (Lang::Fr, damage) => format!("{damage} dégâts"),
        }
    }
}

/// A number with its noun, in the singular or the plural.
#[derive(Clone, Copy)]
pub enum Count {
    Turns(u32),
    Days(u32),
    Games(u64),
    Unfinished(u32),
    Wins(u64),
    Fights(u8),
    Potions(u8),
    Focus(u8),
    Stars(i32),
    Points(Points),
}

impl Say for Count {
    fn say(self, lang: Lang) -> String {
        let (number, places): (f64, usize) = match self {
            Self::Turns(count) | Self::Days(count) | Self::Unfinished(count) => (count.into(), 0),
            Self::Games(count) | Self::Wins(count) => (count as f64, 0),
            Self::Fights(count) | Self::Potions(count) | Self::Focus(count) => (count.into(), 0),
            Self::Stars(count) => (count.into(), 0),
            Self::Points(points) => (points.into(), 1),
        };
        let (one, many) = match (self, lang) {
            (Self::Turns(_), Lang::En) => ("turn", "turns"),
            (Self::Turns(_), Lang::Fr) => ("tour", "tours"),
            (Self::Days(_), Lang::En) => ("day", "days"),
            (Self::Days(_), Lang::Fr) => ("jour", "jours"),
            (Self::Games(_), Lang::En) => ("game", "games"),
            (Self::Games(_), Lang::Fr) => ("partie", "parties"),
            (Self::Unfinished(_), Lang::En) => ("unfinished", "unfinished"),
            (Self::Unfinished(_), Lang::Fr) => ("partie inachevée", "parties inachevées"),
            (Self::Wins(_), Lang::En) => ("win", "wins"),
            (Self::Wins(_), Lang::Fr) => ("victoire", "victoires"),
            (Self::Fights(_), Lang::En) => ("fight", "fights"),
            (Self::Fights(_), Lang::Fr) => ("combat", "combats"),
            (Self::Potions(_), Lang::En | Lang::Fr) => ("potion", "potions"),
            (Self::Focus(_), Lang::En) => ("focus", "focus"),
            (Self::Focus(_), Lang::Fr) => ("point d'élan", "points d'élan"),
            (Self::Stars(_), Lang::En) => ("star", "stars"),
            (Self::Stars(_), Lang::Fr) => ("étoile", "étoiles"),
            (Self::Points(_), Lang::En | Lang::Fr) => ("point", "points"),
        };
        let singular = match lang {
            Lang::En => number.abs() == 1.0 && places == 0,
            Lang::Fr => number.abs() < 2.0,
        };
        format!("{} {}", lang.decimal(number, places), if singular { one } else { many })
    }
}
