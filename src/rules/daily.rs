//! The daily challenges: the games that a date gives, the same for everyone.

use strum::{IntoStaticStr, VariantArray};

use super::dice::{Dice, SeededDice};
use super::{Class, GameKind};

/// One of the two games that each date has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum DailyGame {
    #[default]
    Tactics,
    Quest,
}

impl DailyGame {
    pub fn of(kind: GameKind) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|game| game.kind() == kind)
    }

    pub fn kind(self) -> GameKind {
        match self {
            Self::Tactics => GameKind::Tactics,
            Self::Quest => GameKind::Quest,
        }
    }

    /// The class and the seed that a date gives this daily.
    pub fn class_and_seed(self, year: i16, month: i8, day: i8) -> (Class, u64) {
        let yyyymmdd = i64::from(year) * 10_000 + i64::from(month) * 100 + i64::from(day);
        let mut dice = SeededDice::new(yyyymmdd.cast_unsigned());
        // Both dailies of a date draw on the same dice, and Tactics draws first.
        let for_tactics = draw_class_and_seed(&mut dice);
        let for_quest = draw_class_and_seed(&mut dice);
        match self {
            Self::Tactics => for_tactics,
            Self::Quest => for_quest,
        }
    }
}

fn draw_class_and_seed(dice: &mut SeededDice) -> (Class, u64) {
    let class = Class::VARIANTS[dice.pick_index(Class::VARIANTS.len())];
    (class, dice.next_seed())
}
