//! The two sides of a face-up fight, as data: the foe, and what the hero brings.

use serde::Serialize;
use strum::{IntoStaticStr, VariantArray};

use super::{Affinity, BySide, Class, Element, Health, Omen, Relic, Relics, STORM_FACTOR};

/// What the side whose element beats the other's adds to its dice.
pub const ELEMENT_BONUS: u16 = 2;

/// All that stays the same through a fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Encounter {
    pub foe: Foe,
    pub hero_stats: HeroStats,
}

/// A monster or a dragon, as it enters a fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Foe {
    #[serde(rename = "name")]
    pub creature: Creature,
    pub element: Option<Element>,
    pub hp: u16,
    /// What the foe adds to every blow.
    #[serde(rename = "might")]
    pub power: u16,
    /// The foe makes each of these moves once, and then starts over. The Joust's dragon chooses
    /// their order, and any other foe follows this one.
    pub moves: &'static [Move],
}

/// The kind of a foe.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Creature {
    Dragon,
    #[serde(untagged)]
    Monster(Species),
}

impl Creature {
    pub fn is_dragon(self) -> bool {
        self == Self::Dragon
    }
}

/// The monsters of the Quest. A die picks one by its index, so the order must not change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, VariantArray)]
#[serde(rename_all = "lowercase")]
pub enum Species {
    Blaze,
    Salamander,
    Golem,
    Wave,
    Serpent,
    Crab,
    Gale,
    Harpy,
    Mirage,
}

/// What a foe does on a turn. `turn_context.rs` has the arithmetic of each move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, VariantArray, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Move {
    Strike,
    Gather,
    Smash,
    Shell,
    Lunge,
    Pierce,
    Drain,
    Thorns,
    Mimic,
    Hex,
}

/// What the hero brings to a fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct HeroStats {
    pub class: Class,
    pub max_hp: u16,
    pub element: Option<Element>,
    pub relics: Relics,
    /// The omen of the quest that this fight is part of.
    pub omen: Option<Omen>,
}

impl HeroStats {
    /// A hero with no element, no relic and no omen.
    pub fn bare(class: Class, max_hp: u16) -> Self {
        Self { class, max_hp, element: None, relics: Relics::NONE, omen: None }
    }
}

impl Encounter {
    pub fn has_omen(self, omen: Omen) -> bool {
        self.hero_stats.omen == Some(omen)
    }

    pub fn full_health(self) -> BySide<Health> {
        BySide { hero: self.hero_stats.max_hp, foe: self.foe.hp }.map(Health::full)
    }

    /// Adds each side's element bonus to the total of its `dice`.
    pub fn totals_with_bonus(self, dice: BySide<u16>) -> BySide<u16> {
        let bonus = self.element_bonus();
        BySide::from_fn(|side| dice[side] + bonus[side])
    }

    /// What each side adds to its dice. Only a side whose element beats the other's adds anything.
    pub fn element_bonus(self) -> BySide<u16> {
        let mut bonus = BySide { hero: 0, foe: 0 };
        let Some(hero_element) = self.hero_stats.element else { return bonus };
        let Some(foe_element) = self.foe.element else { return bonus };

        let storm_factor = if self.has_omen(Omen::Storm) { STORM_FACTOR } else { 1 };
        let has_prism = self.hero_stats.relics.has(Relic::Prism);
        match hero_element.affinity_against(foe_element) {
            Affinity::Strong if has_prism => bonus.hero = storm_factor * Relic::Prism.amount(),
            Affinity::Strong => bonus.hero = storm_factor * ELEMENT_BONUS,
            Affinity::Weak => bonus.foe = storm_factor * ELEMENT_BONUS,
            Affinity::Even => {}
        }
        bonus
    }
}
