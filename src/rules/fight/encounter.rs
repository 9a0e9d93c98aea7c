//! Who fights whom, as data.

use serde::Serialize;
use strum::VariantArray;

use super::{BySide, Class, Element, Health, Relic, Relics};

/// What the side whose element beats the other's adds to its dice.
pub const EDGE: u16 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Encounter {
    pub foe: Foe,
    pub kit: Kit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Foe {
    #[serde(rename = "name")]
    pub creature: Creature,
    pub element: Option<Element>,
    pub hp: u16,
    /// Added to every blow.
    pub might: u16,
    /// Made in order, one a turn, and then over again.
    pub moves: &'static [Move],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Creature {
    /// Only dragons become enraged, and their smash is their breath.
    Dragon,
    #[serde(untagged)]
    Monster(Species),
}

/// In the order that a seed picks among them.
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, VariantArray)]
#[serde(rename_all = "lowercase")]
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
pub struct Kit {
    pub class: Class,
    pub hp: u16,
    pub element: Option<Element>,
    pub relics: Relics,
}

impl Kit {
    pub fn bare(class: Class, hp: u16) -> Self {
        Self { class, hp, element: None, relics: Relics::NONE }
    }
}

impl Encounter {
    pub fn full_health(self) -> BySide<Health> {
        BySide { hero: self.kit.hp, foe: self.foe.hp }.map(Health::full)
    }

    /// What each side adds to its dice.
    pub fn edge(self) -> BySide<u16> {
        let (hero, foe) = (self.kit.element, self.foe.element);
        let beats = |own: Option<Element>, other| own.is_some_and(|it| Some(it.beats()) == other);
        let heros = if self.kit.relics.has(Relic::Prism) { Relic::Prism.amount() } else { EDGE };
        BySide {
            hero: heros * u16::from(beats(hero, foe)),
            foe: EDGE * u16::from(beats(foe, hero)),
        }
    }
}
