//! How hard a quest is, and every number that follows from that.

use serde::Serialize;

use super::{Class, Dice, Difficulty, DragonHp, Element, Map, Matchup, Rank, bestiary};

/// How hard a quest is: a difficulty, or a rank with the dragon that was fitted to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(untagged)]
pub enum QuestDifficulty {
    Unranked { difficulty: Difficulty },
    Ranked { rank: Rank, dragon_hp: DragonHp },
}

/// The setup of a quest: how hard it is, and the hero's class.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct QuestSetup {
    #[serde(flatten)]
    pub difficulty: QuestDifficulty,
    pub class: Class,
}

impl From<Matchup> for QuestSetup {
    fn from(Matchup { difficulty, class }: Matchup) -> Self {
        Self { difficulty: QuestDifficulty::Unranked { difficulty }, class }
    }
}

impl QuestDifficulty {
    pub fn difficulty(self) -> Option<Difficulty> {
        match self {
            Self::Unranked { difficulty } => Some(difficulty),
            Self::Ranked { .. } => None,
        }
    }

    pub fn rank(self) -> Option<Rank> {
        match self {
            Self::Unranked { .. } => None,
            Self::Ranked { rank, .. } => Some(rank),
        }
    }

    pub fn roll_map(self, dice: &mut impl Dice) -> Map {
        match self {
            Self::Unranked { .. } => Map::roll(dice),
            Self::Ranked { rank, .. } => Map::roll_ranked(rank, dice),
        }
    }

    /// What the foe of a `stage` adds to its blows.
    pub fn foe_power(self, stage: u8) -> u16 {
        match self {
            Self::Unranked { difficulty: Difficulty::Easy } => u16::from(stage / 2),
            Self::Unranked { difficulty: Difficulty::Normal } => u16::from(stage),
            Self::Unranked { difficulty: Difficulty::Hard } => u16::from(stage + 2),
            Self::Ranked { rank, .. } => rank.foe_power(),
        }
    }

    /// The HP that a rest gives, before any relic.
    pub fn rest_hp(self) -> u16 {
        match self {
            Self::Unranked { difficulty: Difficulty::Easy } => 30,
            Self::Unranked { difficulty: Difficulty::Normal | Difficulty::Hard } => 20,
            Self::Ranked { .. } => 10,
        }
    }

    pub fn dragon_hp(self, dragon: Element) -> u16 {
        match self {
            Self::Unranked { .. } => bestiary::dragon(dragon).hp,
            Self::Ranked { dragon_hp, .. } => dragon_hp.get(),
        }
    }
}
