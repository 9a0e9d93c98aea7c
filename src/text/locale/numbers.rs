//! Numbers, chances, dice and counted nouns.

use crate::odds::{Chance, Points};
use crate::rules::Health;
use crate::rules::dice::{Pool, Roll};
use crate::rules::dragon::{Modifier, Percentage};
use crate::rules::quest::Rank;
use crate::text::{Lang, Say};

/// The solvers are not precise enough for more decimals than these, or for a rarer loss.
const MOST_PLACES: usize = 4;
const RAREST: u32 = 1_000_000;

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
    thousands_mark() { En "," Fr "\u{a0}" }
    one_in(under: &str, count: String) { En "{under}1 in {count}" Fr "{under}1 fois sur {count}" }
    one_out_of(under: &str, count: String) { En "{under}1 in {count}" Fr "{under}1 sur {count}" }
    loses(risk: String) { En "loses {risk}" Fr "perd {risk}" }
}

impl Lang {
    fn decimal(self, number: f64, places: usize) -> String {
        format!("{number:.places$}").replace('.', &self.decimal_mark())
    }

    /// A chance reads 0% or 100% only when the end is certain. Above 99% it takes as many decimals as
    /// it needs to show what is left.
    fn chance(self, chance: Chance, places: usize) -> String {
        let last_digit = |places: usize| 0.1_f64.powi(places as i32);
        self.percent(match (chance, 100.0 * chance.value()) {
            (Chance::Open(_), percent) if percent < last_digit(places) => "<1".into(),
            (Chance::Open(_), percent) => match (places..=MOST_PLACES)
                .find(|&it| percent <= 100.0 - last_digit(it))
            {
                Some(places) => self.decimal(percent, places),
                None => format!(">{}", self.decimal(100.0 - last_digit(MOST_PLACES), MOST_PLACES)),
            },
            (_, percent) => self.decimal(percent, 0),
        })
    }

    /// A chance to set beside others in a sentence.
    pub fn comparable(self, chance: Chance) -> String {
        self.chance(chance, (chance.value() >= 0.01).into())
    }

    /// What an action leaves: its chance or, if that is nearly certain, its risk.
    pub fn prospect(self, chance: Chance) -> String {
        Risk::of(chance).map_or_else(|| self.comparable(chance), |risk| self.loses(self.say(risk)))
    }

    /// Like [`Lang::prospect`], in twelve columns at most, as in "loses 1/12k".
    pub fn brief_prospect(self, chance: Chance) -> String {
        match Risk::of(chance) {
            None => self.comparable(chance),
            Some(Risk(count @ ..1000)) => self.loses(format!("1/{count}")),
            Some(Risk(count @ ..100_000)) => self.loses(format!("1/{}k", count / 1000)),
            Some(_) => self.loses("<1/99k".into()),
        }
    }

    /// A risk under a heading that says what it is.
    pub fn one_in_short(self, risk: Risk) -> String {
        self.one_out_of(risk.bound(), self.grouped(risk.0.min(RAREST)))
    }

    fn grouped(self, number: u32) -> String {
        match number / 1000 {
            0 => number.to_string(),
            more => format!("{}{}{:03}", self.grouped(more), self.thousands_mark(), number % 1000),
        }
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
pub struct Precise(pub Chance);

impl Say for Precise {
    fn say(self, lang: Lang) -> String {
        lang.chance(self.0, 1)
    }
}

/// How rarely a game is lost: once in so many.
#[derive(Clone, Copy)]
pub struct Risk(u32);

impl Risk {
    /// Returns `None` unless the chance is over 99% and short of certain. It keeps two digits.
    pub fn of(chance: Chance) -> Option<Self> {
        let Chance::Open(chance @ 0.99..) = chance else { return None };
        let count = (1.0 / (1.0 - chance)).round() as u32;
        Some(Self(count - count % 10_u32.pow(count.ilog10() - 1)))
    }

    pub fn of_rank(rank: Rank) -> Self {
        Self(rank.one_in().into())
    }

    fn bound(self) -> &'static str {
        if self.0 > RAREST { "<" } else { "" }
    }
}

impl Say for Risk {
    fn say(self, lang: Lang) -> String {
        lang.one_in(self.bound(), lang.grouped(self.0.min(RAREST)))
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

impl Say for Pool {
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
    Points(Points),
}

impl Say for Count {
    fn say(self, lang: Lang) -> String {
        let (number, places) = match self {
            Self::Turns(count) | Self::Days(count) | Self::Unfinished(count) => (count.into(), 0),
            Self::Games(count) | Self::Wins(count) => (count as f64, 0),
            Self::Fights(count) | Self::Potions(count) | Self::Focus(count) => (count.into(), 0),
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
            (Self::Points(_), Lang::En | Lang::Fr) => ("point", "points"),
        };
        let singular = match lang {
            Lang::En => number == 1.0 && places == 0,
            Lang::Fr => number < 2.0,
        };
        format!("{} {}", lang.decimal(number, places), if singular { one } else { many })
    }
}
