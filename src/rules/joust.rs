//! The Joust: a face-up fight in which the dragon chooses its moves, from a hand of four.

use serde::{Deserialize, Serialize};
use strum::{EnumDiscriminants, IntoStaticStr, VariantArray};

use super::Action::Lay;
use super::fight::Move::{Drain, Hex, Lunge, Mimic, Pierce, Shell, Smash, Strike, Thorns};
use super::fight::{Creature, Encounter, Fight, Foe, Hand, Move, Position};
use super::{Action, Class, Element, Side, tactics};

/// A joust in progress.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Joust {
    pub joust_setup: JoustSetup,
    pub fight: Fight,
}

/// The setup of a joust.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
pub struct JoustSetup {
    #[serde(flatten)]
    pub pairing: Pairing,
    #[serde(flatten)]
    pub seats: Seats,
}

/// Which hero meets which dragon. The odds depend on nothing else.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Pairing {
    pub class: Class,
    pub dragon: Element,
}

/// What people play, and the rival that takes the other side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, EnumDiscriminants)]
#[serde(tag = "plays", content = "rival", rename_all = "lowercase")]
#[strum_discriminants(
    name(Role),
    doc = "What people play in a joust.",
    derive(VariantArray, IntoStaticStr, Deserialize),
    serde(rename_all = "lowercase"),
    strum(serialize_all = "lowercase")
)]
pub enum Seats {
    Hero(Rival),
    Dragon(Rival),
    /// Two people share the keyboard.
    Both,
}

/// The computer as an opponent, from the weakest up.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    VariantArray,
    IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Rival {
    Novice,
    #[default]
    Veteran,
    Master,
    Perfect,
}

impl Default for Seats {
    fn default() -> Self {
        Self::Hero(Rival::default())
    }
}

impl Seats {
    /// Two people need no `rival`.
    pub fn new(role: Role, rival: Rival) -> Self {
        match role {
            Role::Hero => Self::Hero(rival),
            Role::Dragon => Self::Dragon(rival),
            Role::Both => Self::Both,
        }
    }

    /// The side whose win is a victory. Between two people it is the hero.
    pub fn player(self) -> Side {
        match self {
            Self::Hero(_) | Self::Both => Side::Hero,
            Self::Dragon(_) => Side::Foe,
        }
    }

    pub fn rival(self) -> Option<Rival> {
        match self {
            Self::Hero(rival) | Self::Dragon(rival) => Some(rival),
            Self::Both => None,
        }
    }

    /// Returns `None` if a person plays `side`.
    pub fn rival_on(self, side: Side) -> Option<Rival> {
        self.rival().filter(|_| side != self.player())
    }
}

const FIRE: [Move; Hand::SIZE] = [Strike, Thorns, Hex, Smash];
const WATER: [Move; Hand::SIZE] = [Strike, Drain, Shell, Smash];
const AIR: [Move; Hand::SIZE] = [Pierce, Mimic, Lunge, Smash];

impl Pairing {
    pub fn all() -> impl Iterator<Item = Self> {
        let against = |&dragon| Class::VARIANTS.iter().map(move |&class| Self { class, dragon });
        Element::VARIANTS.iter().flat_map(against)
    }

    /// The hero has no element, so the dragon's only tells which dragon it is.
    pub fn start(self) -> Position {
        let (moves, hp_by_class) = match self.dragon {
            Element::Fire => (&FIRE, [112, 105, 114]),
            Element::Water => (&WATER, [79, 75, 82]),
            Element::Air => (&AIR, [128, 130, 133]),
        };
        let (element, hp) = (Some(self.dragon), hp_by_class[self.class as usize]);
        let foe = Foe { creature: Creature::Dragon, element, hp, power: 0, moves };
        Position::start(Encounter { foe, loadout: tactics::loadout(self.class) })
            .holding(Hand::FULL)
    }

    /// A move's place in a hand, which is the same for every dragon that has it.
    pub fn place_of(made: Move) -> usize {
        let place = |hand: [Move; Hand::SIZE]| hand.iter().position(|&it| it == made);
        [FIRE, WATER, AIR].into_iter().find_map(place).unwrap_or_default()
    }

    /// The dragon's moves, as the actions that lay them.
    pub fn lays(self) -> &'static [Action] {
        const fn lays([a, b, c, d]: [Move; Hand::SIZE]) -> [Action; Hand::SIZE] {
            [Lay(a), Lay(b), Lay(c), Lay(d)]
        }
        match self.dragon {
            Element::Fire => const { &lays(FIRE) },
            Element::Water => const { &lays(WATER) },
            Element::Air => const { &lays(AIR) },
        }
    }
}
