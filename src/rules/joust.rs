//! The Joust: a face-up fight in which the dragon chooses its moves, from a hand of four.

use serde::{Deserialize, Serialize};
use strum::{EnumDiscriminants, IntoStaticStr, VariantArray};

use super::Action::DragonMove;
use super::fight::Move::{Drain, Hex, Lunge, Mimic, Pierce, Shell, Smash, Strike, Thorns};
use super::fight::{Creature, Encounter, Fight, Foe, Hand, Move, Position};
use super::{Action, Class, Element, Side, tactics};

/// A joust in progress.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Joust {
    pub setup: JoustSetup,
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

/// The side that the player takes, and the rival that takes the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, EnumDiscriminants)]
#[serde(tag = "plays", content = "rival", rename_all = "lowercase")]
#[strum_discriminants(
    name(Role),
    doc = "The side that the player takes in a joust, or both sides for two people.",
    derive(VariantArray, IntoStaticStr, Deserialize),
    serde(rename_all = "lowercase"),
    strum(serialize_all = "lowercase")
)]
pub enum Seats {
    /// The player is the hero, against this rival.
    Hero(Rival),
    /// The player is the dragon, against this rival.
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
    /// `rival` is ignored if two people play.
    pub fn new(role: Role, rival: Rival) -> Self {
        match role {
            Role::Hero => Self::Hero(rival),
            Role::Dragon => Self::Dragon(rival),
            Role::Both => Self::Both,
        }
    }

    /// The side whose win is a victory. Between two people it is the hero.
    pub fn player_side(self) -> Side {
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
    pub(super) fn rival_on(self, side: Side) -> Option<Rival> {
        if side == self.player_side() { None } else { self.rival() }
    }
}

const FIRE_MOVES: [Move; Hand::SIZE] = [Strike, Thorns, Hex, Smash];
const WATER_MOVES: [Move; Hand::SIZE] = [Strike, Drain, Shell, Smash];
const AIR_MOVES: [Move; Hand::SIZE] = [Pierce, Mimic, Lunge, Smash];

impl Pairing {
    pub fn all() -> impl Iterator<Item = Self> {
        Element::VARIANTS
            .iter()
            .flat_map(|&dragon| Class::VARIANTS.iter().map(move |&class| Self { class, dragon }))
    }

    /// Returns the position in which the joust starts. The hero has no element, so neither side
    /// gets an element bonus.
    pub fn starting_position(self) -> Position {
        let moves = match self.dragon {
            Element::Fire => &FIRE_MOVES,
            Element::Water => &WATER_MOVES,
            Element::Air => &AIR_MOVES,
        };
        let hp = self.dragon_hp();
        let foe =
            Foe { creature: Creature::Dragon, element: Some(self.dragon), hp, power: 0, moves };
        let encounter = Encounter { foe, hero_stats: tactics::hero_stats(self.class) };
        Position::start(encounter).with_hand(Hand::FULL)
    }

    fn dragon_hp(self) -> u16 {
        match (self.dragon, self.class) {
            (Element::Fire, Class::Knight) => 112,
            (Element::Fire, Class::Thief) => 105,
            (Element::Fire, Class::Mage) => 114,
            (Element::Water, Class::Knight) => 79,
            (Element::Water, Class::Thief) => 75,
            (Element::Water, Class::Mage) => 82,
            (Element::Air, Class::Knight) => 128,
            (Element::Air, Class::Thief) => 130,
            (Element::Air, Class::Mage) => 133,
        }
    }

    /// Returns a move's index in a hand, which is the same for every dragon that has the move. A
    /// move that no dragon has gets 0.
    pub fn index_in_hand(dragon_move: Move) -> usize {
        for hand in [FIRE_MOVES, WATER_MOVES, AIR_MOVES] {
            if let Some(index) = hand.iter().position(|&held_move| held_move == dragon_move) {
                return index;
            }
        }
        0
    }

    /// The dragon's moves, as the actions that play them.
    pub fn dragon_actions(self) -> &'static [Action] {
        match self.dragon {
            Element::Fire => const { &as_actions(FIRE_MOVES) },
            Element::Water => const { &as_actions(WATER_MOVES) },
            Element::Air => const { &as_actions(AIR_MOVES) },
        }
    }
}

const fn as_actions(moves: [Move; Hand::SIZE]) -> [Action; Hand::SIZE] {
    [DragonMove(moves[0]), DragonMove(moves[1]), DragonMove(moves[2]), DragonMove(moves[3])]
}
