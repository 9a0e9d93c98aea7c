//! What a hero's HP and potions are worth on the way into a fight, or out of it.

use crate::odds::Chance;
use crate::rules::Health;
use crate::rules::fight::Supplies;
use crate::rules::quest::Reserves;

/// A chance for all that a hero can carry, by potions and then by HP.
#[derive(Clone, Debug, PartialEq)]
pub struct Worth(Vec<Vec<Chance>>);

impl Worth {
    /// `chance` is only asked about a hero who stands, from the fewest potions up.
    pub fn of(full_hp: u16, mut chance: impl FnMut(Reserves) -> Chance) -> Self {
        let mut at = |potions, hp| match hp {
            0 => Chance::Impossible,
            _ => chance(Reserves { health: Health::full(full_hp).with_hp(hp), potions }),
        };
        let by_hp = |potions| (0..=full_hp).map(|hp| at(potions, hp)).collect();
        Self((0..=Supplies::FULL.potions).map(by_hp).collect())
    }

    /// The exits of a last fight: a hero who survives it has won.
    pub fn certain(full_hp: u16) -> Self {
        Self::of(full_hp, |_| Chance::Certain)
    }

    pub fn at(&self, reserves: Reserves) -> Chance {
        self.0[usize::from(reserves.potions)][usize::from(reserves.health.hp())]
    }

    /// Every chance, by potions and then by HP from 0.
    pub(super) fn chances(&self) -> impl Iterator<Item = Chance> {
        self.0.iter().flatten().copied()
    }
}
