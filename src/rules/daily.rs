//! The daily challenges: the games that a date gives, the same for everyone.

use strum::{IntoStaticStr, VariantArray};

use super::dice::{Dice, SeededDice};
use super::{Class, GameKind};

/// In the order that a date's dice draw them.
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
    pub fn draw(self, year: i16, month: i8, day: i8) -> (Class, u64) {
        let date = i64::from(year) * 10_000 + i64::from(month) * 100 + i64::from(day);
        let mut dice = SeededDice::new(date.cast_unsigned());
        let mut draw = || (Class::VARIANTS[usize::from(dice.die(3) - 1)], dice.next_seed());
        [draw(), draw()][self as usize]
    }
}
