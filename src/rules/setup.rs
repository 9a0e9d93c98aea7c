//! What is chosen before a game starts.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::Side;
use super::joust::{JoustSetup, Pairing, Seats};
use super::quest::{QuestDifficulty, QuestSetup, Rank};

/// One of the five games.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray, IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum GameKind {
    Monsters,
    Dragon,
    Tactics,
    Quest,
    Joust,
}

/// How hard Knight vs Dragon, Tactics or an unranked quest is.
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
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
}

/// The hero's class.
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
pub enum Class {
    #[default]
    Knight,
    Thief,
    Mage,
}

/// The hero of Knight vs Dragon, the only game that can be played without a class.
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
pub enum OptionalClass {
    #[default]
    Knight,
    Thief,
    Mage,
    /// The hero has no class, as in the brief's base game, so no die is rolled for a class's bonus.
    None,
}

impl OptionalClass {
    pub fn to_class(self) -> Option<Class> {
        match self {
            Self::Knight => Some(Class::Knight),
            Self::Thief => Some(Class::Thief),
            Self::Mage => Some(Class::Mage),
            Self::None => None,
        }
    }
}

impl From<Class> for OptionalClass {
    fn from(class: Class) -> Self {
        match class {
            Class::Knight => Self::Knight,
            Class::Thief => Self::Thief,
            Class::Mage => Self::Mage,
        }
    }
}

/// Which hero plays, at which difficulty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Matchup<C = Class> {
    pub difficulty: Difficulty,
    pub class: C,
}

/// A game, and all that is chosen before it starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(tag = "game", rename_all = "lowercase")]
pub enum Setup {
    Monsters { draft: bool },
    Dragon(Matchup<OptionalClass>),
    Tactics(Matchup),
    Quest(QuestSetup),
    Joust(JoustSetup),
}

impl Setup {
    /// Returns a setup of `kind`, with as much of `matchup` as applies to that game.
    pub fn new(kind: GameKind, matchup: Matchup) -> Self {
        match kind {
            GameKind::Monsters => Self::Monsters { draft: false },
            GameKind::Dragon => Self::Dragon(matchup.into()),
            GameKind::Tactics => Self::Tactics(matchup),
            GameKind::Quest => Self::Quest(matchup.into()),
            GameKind::Joust => {
                let pairing = Pairing { class: matchup.class, ..Pairing::default() };
                Self::Joust(JoustSetup { pairing, seats: Seats::default() })
            }
        }
    }

    pub fn kind(self) -> GameKind {
        match self {
            Self::Monsters { .. } => GameKind::Monsters,
            Self::Dragon(_) => GameKind::Dragon,
            Self::Tactics(_) => GameKind::Tactics,
            Self::Quest(_) => GameKind::Quest,
            Self::Joust(_) => GameKind::Joust,
        }
    }

    /// Returns `None` for anything but a joust.
    pub fn seats(self) -> Option<Seats> {
        if let Self::Joust(joust_setup) = self { Some(joust_setup.seats) } else { None }
    }

    /// The side whose win is a victory.
    pub fn player_side(self) -> Side {
        match self.seats() {
            Some(seats) => seats.player_side(),
            None => Side::Hero,
        }
    }

    /// Returns the hero's class if two people play. Sentences then name that class instead of "you".
    pub fn class_if_two_people_play(self) -> Option<Class> {
        if self.is_between_two_people() { self.class() } else { None }
    }

    /// Whether exactly one person makes choices in this game. Only such a game can be graded, or
    /// sent to a friend.
    pub fn is_single_player_with_choices(self) -> bool {
        self.kind().has_choices() && !self.is_between_two_people()
    }

    pub fn is_between_two_people(self) -> bool {
        self.seats() == Some(Seats::Both)
    }

    pub fn difficulty(self) -> Option<Difficulty> {
        match self {
            Self::Monsters { .. } | Self::Joust(_) => None,
            Self::Dragon(matchup) => Some(matchup.difficulty),
            Self::Tactics(matchup) => Some(matchup.difficulty),
            Self::Quest(quest_setup) => quest_setup.difficulty.difficulty(),
        }
    }

    /// The revision of the rules that a record of this setup needs. Ranks came with revision 2.
    pub fn rules_revision(self) -> u64 {
        if self.rank().is_some() { 2 } else { 1 }
    }

    /// Returns `None` for anything but a ranked quest.
    pub fn rank(self) -> Option<Rank> {
        match self {
            Self::Quest(quest_setup) => quest_setup.difficulty.rank(),
            Self::Monsters { .. } | Self::Dragon(_) | Self::Tactics(_) | Self::Joust(_) => None,
        }
    }

    /// Returns `None` for Elemental Monsters, and for a hero who has no class.
    pub fn class(self) -> Option<Class> {
        match self {
            Self::Monsters { .. } => None,
            Self::Dragon(matchup) => matchup.class.to_class(),
            Self::Joust(joust_setup) => Some(joust_setup.pairing.class),
            Self::Tactics(Matchup { class, .. }) | Self::Quest(QuestSetup { class, .. }) => {
                Some(class)
            }
        }
    }

    /// Returns `None` if this game has no difficulties.
    pub fn with_difficulty(mut self, difficulty: Difficulty) -> Option<Self> {
        match &mut self {
            Self::Monsters { .. } | Self::Joust(_) => return None,
            Self::Dragon(matchup) => matchup.difficulty = difficulty,
            Self::Tactics(matchup) => matchup.difficulty = difficulty,
            Self::Quest(quest_setup) => {
                quest_setup.difficulty = QuestDifficulty::Unranked { difficulty };
            }
        }
        Some(self)
    }

    /// Returns `None` if this game doesn't offer that class.
    pub fn with_class(mut self, class: OptionalClass) -> Option<Self> {
        match &mut self {
            Self::Monsters { .. } => return None,
            Self::Dragon(matchup) => matchup.class = class,
            Self::Tactics(matchup) => matchup.class = class.to_class()?,
            Self::Quest(quest_setup) => quest_setup.class = class.to_class()?,
            Self::Joust(joust_setup) => joust_setup.pairing.class = class.to_class()?,
        }
        Some(self)
    }

    /// Returns each class that this game offers, paired with this setup changed to that class.
    pub fn with_each_class(self) -> impl Iterator<Item = (OptionalClass, Self)> {
        let classes = OptionalClass::VARIANTS.iter();
        classes.filter_map(move |&class| Some((class, self.with_class(class)?)))
    }
}

impl Matchup {
    pub fn all() -> impl Iterator<Item = Self> {
        Difficulty::VARIANTS.iter().flat_map(|&difficulty| {
            Class::VARIANTS.iter().map(move |&class| Self { difficulty, class })
        })
    }
}

impl From<Matchup> for Matchup<OptionalClass> {
    fn from(Matchup { difficulty, class }: Matchup) -> Self {
        Self { difficulty, class: class.into() }
    }
}

impl GameKind {
    /// The latest revision of this game's rules. Raise it if one of its seeds or actions ever plays
    /// differently, and keep the old rules for the old records.
    pub fn latest_rules_revision(self) -> u64 {
        match self {
            Self::Monsters | Self::Dragon | Self::Tactics | Self::Joust => 1,
            Self::Quest => 2,
        }
    }

    /// Whether no die is rolled during a fight. The win chance of such a fight reveals its result.
    pub fn has_fights_without_dice(self) -> bool {
        match self {
            Self::Monsters => true,
            Self::Dragon | Self::Tactics | Self::Quest | Self::Joust => false,
        }
    }

    /// Whether the game starts with a map, which makes its odds depend on the seed.
    pub fn has_a_map(self) -> bool {
        match self {
            Self::Quest => true,
            Self::Monsters | Self::Dragon | Self::Tactics | Self::Joust => false,
        }
    }

    /// Whether the game can be played for a rank.
    pub fn has_ranks(self) -> bool {
        match self {
            Self::Quest => true,
            Self::Monsters | Self::Dragon | Self::Tactics | Self::Joust => false,
        }
    }

    /// Whether the player decides anything after the setup.
    pub fn has_choices(self) -> bool {
        match self {
            Self::Monsters | Self::Tactics | Self::Quest | Self::Joust => true,
            Self::Dragon => false,
        }
    }
}
