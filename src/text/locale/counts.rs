//! Quantities in words, such as "1 turn" or "3 potions".

use crate::odds::Points;
use crate::text::{Lang, Say};

/// The damage that a hit deals. English says only the number, but French adds a noun.
#[derive(Clone, Copy)]
pub struct Damage(pub u16);

impl Say for Damage {
    fn say(self, lang: Lang) -> String {
        let Self(damage) = self;
        match lang {
            Lang::En => damage.to_string(),
            Lang::Fr if damage < 2 => format!("{damage} dégât"),
            Lang::Fr => format!("{damage} dégâts"),
        }
    }
}

/// A number with its noun, in the singular or the plural.
#[derive(Clone, Copy)]
pub enum Count {
    Turns(u32),
    Days(u32),
    Games(u64),
    UnfinishedGames(u32),
    Wins(u64),
    Fights(u8),
    Potions(u8),
    /// The resource that pays for a hero's special attack.
    Focus(u8),
    /// A rough rating of a relic or a door in a quest. The rating can be negative.
    Stars(i32),
    /// Percentage points of win chance.
    Points(Points),
}

impl Count {
    fn number(self) -> f64 {
        match self {
            Self::Turns(count) | Self::Days(count) | Self::UnfinishedGames(count) => count.into(),
            Self::Games(count) | Self::Wins(count) => count as f64,
            Self::Fights(count) | Self::Potions(count) | Self::Focus(count) => count.into(),
            Self::Stars(count) => count.into(),
            Self::Points(points) => points.into(),
        }
    }

    fn decimal_places(self) -> usize {
        if matches!(self, Self::Points(_)) { 1 } else { 0 }
    }

    fn is_singular(self, lang: Lang) -> bool {
        match lang {
            // English writes "1 turn", but "1.0 points".
            Lang::En => self.number().abs() == 1.0 && self.decimal_places() == 0,
            // French keeps the singular below two, as in "0 tour" and "1,5 point".
            Lang::Fr => self.number().abs() < 2.0,
        }
    }

    fn noun(self, lang: Lang) -> &'static str {
        let (singular, plural) = match (self, lang) {
            (Self::Turns(_), Lang::En) => ("turn", "turns"),
            (Self::Turns(_), Lang::Fr) => ("tour", "tours"),
            (Self::Days(_), Lang::En) => ("day", "days"),
            (Self::Days(_), Lang::Fr) => ("jour", "jours"),
            (Self::Games(_), Lang::En) => ("game", "games"),
            (Self::Games(_), Lang::Fr) => ("partie", "parties"),
            (Self::UnfinishedGames(_), Lang::En) => ("unfinished", "unfinished"),
            (Self::UnfinishedGames(_), Lang::Fr) => ("partie inachevée", "parties inachevées"),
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
        if self.is_singular(lang) { singular } else { plural }
    }
}

impl Say for Count {
    fn say(self, lang: Lang) -> String {
        let number = lang.format_decimal(self.number(), self.decimal_places());
        format!("{number} {}", self.noun(lang))
    }
}
