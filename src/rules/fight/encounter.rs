//! Who fights whom, as data.

use serde::Serialize;
use strum::{IntoStaticStr, VariantArray};

use super::{BySide, Class, Element, Health, Omen, Relic, Relics, STORM};

/// What the side whose element beats the other's adds to its dice.
pub const EDGE: u16 = 2;

/// All that stays the same through a fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Encounter {
    pub foe: Foe,
    pub loadout: Loadout,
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
    /// The foe makes each of these once, and then starts over. Unless it holds them as a hand, it
    /// makes them in order.
    pub moves: &'static [Move],
}

/// What kind of foe it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Creature {
    Dragon,
    #[serde(untagged)]
    Monster(Species),
}

impl Creature {
    /// A dragon's smash is called its breath.
    pub fn is_dragon(self) -> bool {
        self == Self::Dragon
    }
}

/// The monsters of the Quest, in the order that a seed picks among them.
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

/// What a foe does on a turn.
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
pub struct Loadout {
    pub class: Class,
    pub hp: u16,
    pub element: Option<Element>,
    pub relics: Relics,
    /// The omen that the hero travels under.
    pub omen: Option<Omen>,
}

impl Loadout {
    /// A hero with no element, no relic and no omen.
    pub fn bare(class: Class, hp: u16) -> Self {
        Self { class, hp, element: None, relics: Relics::NONE, omen: None }
    }
}

impl Encounter {
    pub fn has_omen(self, omen: Omen) -> bool {
        self.loadout.omen == Some(omen)
    }

    pub fn full_health(self) -> BySide<Health> {
        BySide { hero: self.loadout.hp, foe: self.foe.hp }.map(Health::full)
    }

    /// R and S: the totals of the `dice`, with the edge.
    pub fn totals(self, dice: BySide<u16>) -> BySide<u16> {
        let edge = self.element_bonus();
        BySide::from_fn(|side| dice[side] + edge[side])
    }

    /// What each side adds to its dice.
    pub fn element_bonus(self) -> BySide<u16> {
        let (hero, foe) = (self.loadout.element, self.foe.element);
        let beats = |own: Option<Element>, other| own.is_some_and(|it| Some(it.beats()) == other);
        let heros =
            if self.loadout.relics.has(Relic::Prism) { Relic::Prism.amount() } else { EDGE };
        let weather = if self.has_omen(Omen::Storm) { STORM } else { 1 };
        BySide {
            hero: weather * heros * u16::from(beats(hero, foe)),
            foe: weather * EDGE * u16::from(beats(foe, hero)),
        }
    }
}
