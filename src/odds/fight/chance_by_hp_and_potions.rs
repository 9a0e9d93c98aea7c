//! A table of the hero's chance of winning the game, by HP and potions. Each table holds the
//! chances at one moment, which is either the start or the end of a fight.

use crate::odds::Chance;
use crate::rules::Health;
use crate::rules::fight::Supplies;
use crate::rules::quest::HpAndPotions;

/// A chance for each count of potions and each HP that a hero can carry between fights.
#[derive(Clone, Debug, PartialEq)]
pub struct ChanceByHpAndPotions {
    /// The outer index is the count of potions, and the inner one is the hero's HP, from 0.
    chances: Vec<Vec<Chance>>,
}

impl ChanceByHpAndPotions {
    /// Fills the table by calling `chance_for`, first for 0 potions, then for 1, and so on. A hero
    /// with 0 HP has lost, so those entries are filled without a call.
    pub fn from_fn(full_hp: u16, mut chance_for: impl FnMut(HpAndPotions) -> Chance) -> Self {
        let mut chances = Vec::new();
        let max_potions = Supplies::FULL.potions;
        for potions in 0..=max_potions {
            let mut by_hp = vec![Chance::Impossible; usize::from(full_hp) + 1];
            for hp in 1..=full_hp {
                let health = Health::full(full_hp).with_hp(hp);
                by_hp[usize::from(hp)] = chance_for(HpAndPotions { health, potions });
            }
            chances.push(by_hp);
        }
        Self { chances }
    }

    /// The table for the end of a game's last fight, where any hero with HP left is certain to win.
    pub fn certain(full_hp: u16) -> Self {
        Self::from_fn(full_hp, |_| Chance::Certain)
    }

    pub fn get(&self, hp_and_potions: HpAndPotions) -> Chance {
        self.chances[usize::from(hp_and_potions.potions)][usize::from(hp_and_potions.health.hp())]
    }

    /// All the chances in one list, where the index of each is `potions * (full_hp + 1) + hp`.
    pub(super) fn flattened(&self) -> impl Iterator<Item = Chance> {
        self.chances.iter().flatten().copied()
    }
}
