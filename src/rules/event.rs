//! What happens in a game, with every die face and each step of the arithmetic.
//!
//! Scripts read these events through `--json`. A name may be added to that output, but none may change.

use serde::Serialize;

use super::dice::Roll;
use super::dragon::{Initiative, Modifier};
use super::fight::{Blow, Calculation, Foe, Move, Omen, Operation, Relic};
use super::monsters::{FIGHT_COUNT, Monster};
use super::quest::{Map, Room};
use super::{Action, Affinity, BySide, Class, Element, Side};

/// One thing that happened in a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    Draft {
        candidates: [Monster; 3],
    },
    Champion {
        #[serde(flatten)]
        monster: Monster,
        hp: u16,
    },
    Opponent {
        fight: u8,
        #[serde(flatten)]
        monster: Monster,
        hp: u16,
    },
    FightWon {
        fight: u8,
    },
    StartingHp {
        side: Side,
        base: u16,
        roll: Roll,
        hp: u16,
    },
    /// `winner` is `None` for a tie, after which both sides roll again.
    Initiative {
        turn: u32,
        #[serde(flatten)]
        rolls: BySide<Initiative>,
        winner: Option<Side>,
    },
    /// A face-up turn opens with both sides' dice.
    Dice {
        turn: u32,
        #[serde(flatten)]
        rolls: BySide<Roll>,
        /// A foe that holds a hand has no blow until it chooses a move.
        #[serde(skip_serializing_if = "Option::is_none")]
        blow: Option<Blow>,
        #[serde(rename = "edge")]
        element_bonus: BySide<u16>,
    },
    /// The dragon of a joust has chosen its move. `hand` holds the moves that it has left.
    #[serde(rename = "lay")]
    DragonMoveChosen {
        turn: u32,
        blow: Blow,
        hand: Vec<Move>,
    },
    Hit {
        turn: u32,
        attacker: Side,
        #[serde(flatten)]
        cause: DamageSource,
        damage: u16,
        hp: BySide<u16>,
    },
    /// `regained` is less than `amount` if the hero reaches full HP.
    Heal {
        turn: u32,
        amount: u16,
        regained: u16,
        hp: BySide<u16>,
    },
    /// The hero guards, and `gained` is how much its `focus` has risen.
    Guard {
        turn: u32,
        gained: u8,
        focus: u8,
    },
    /// An attack gains focus, thanks to the rosary.
    #[serde(rename = "focus")]
    FocusFromRosary {
        turn: u32,
        gained: u8,
        focus: u8,
    },
    /// The foe regains the HP that its blow took from the hero.
    Drain {
        turn: u32,
        regained: u16,
        hp: BySide<u16>,
    },
    /// The foe takes some focus, and the hero has `focus` left.
    Hex {
        turn: u32,
        focus: u8,
    },
    Map(Map),
    Door {
        stage: u8,
        door: Action,
        #[serde(flatten)]
        room: Room,
    },
    /// A fight of a quest begins.
    Foe {
        stage: u8,
        #[serde(flatten)]
        foe: Foe,
        /// The omen that changes how the fight starts, if any does.
        #[serde(skip_serializing_if = "Option::is_none")]
        omen: Option<Omen>,
    },
    /// The hero has beaten a monster, and takes its `element`.
    StageWon {
        stage: u8,
        element: Element,
    },
    /// The hero gets a relic.
    Relic {
        relic: Relic,
        /// Whether a thief took the relic from behind the other door.
        #[serde(rename = "pocketed")]
        stolen: bool,
    },
    Camp {
        potions: u8,
    },
    /// The hero rests after a stage. `regained` is less than `amount` if the hero reaches full HP.
    Rest {
        amount: u16,
        regained: u16,
        hero_hp: u16,
        /// The potions that the alembic adds.
        #[serde(rename = "brewed")]
        potions_brewed: u8,
        potions: u8,
    },
    End(Ending),
}

/// Where a hit's damage comes from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "cause", rename_all = "snake_case")]
pub enum DamageSource {
    /// A monster's strength + 1, before the elements.
    Strength {
        base: u16,
        #[serde(rename = "edge")]
        affinity: Affinity,
    },
    /// Knight vs Dragon's damage dice, then the difficulty's percentage, then the class's.
    Roll { roll: Roll, difficulty: Option<Modifier>, class: Option<Modifier> },
    /// A plain attack in a face-up fight.
    Attack(Calculation),
    Technique {
        class: Class,
        #[serde(flatten)]
        dealt: Calculation,
    },
    /// What a relic adds to a guard or a heal.
    Relic(Calculation),
    /// The foe's blow in a face-up fight, and the `operations` that lead from it to the damage taken.
    Blow {
        blow: Blow,
        halved: bool,
        #[serde(rename = "steps")]
        operations: Vec<Operation>,
    },
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Ending {
    /// Whether the player's side won. See [`Game::player_side`](super::Game::player_side).
    pub won: bool,
    pub turns: u32,
    pub hp: BySide<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fights_won: Option<u8>,
    /// How far a quest went.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stage: Option<u8>,
}

impl Ending {
    /// Whether a champion won all its fights, which nothing could improve on.
    pub fn won_every_fight(self) -> bool {
        self.fights_won == Some(FIGHT_COUNT)
    }

    pub fn winner(self) -> Side {
        if self.hp.hero > 0 { Side::Hero } else { Side::Foe }
    }
}

impl Event {
    pub fn turn(&self) -> Option<u32> {
        match *self {
            Self::Initiative { turn, .. }
            | Self::Dice { turn, .. }
            | Self::DragonMoveChosen { turn, .. }
            | Self::Hit { turn, .. }
            | Self::Heal { turn, .. }
            | Self::FocusFromRosary { turn, .. }
            | Self::Drain { turn, .. }
            | Self::Hex { turn, .. }
            | Self::Guard { turn, .. } => Some(turn),
            _ => None,
        }
    }

    /// Whether this event is the end of a fight.
    pub fn ends_a_fight(&self) -> bool {
        matches!(self, Self::FightWon { .. } | Self::StageWon { .. } | Self::End(_))
    }

    /// Both sides' HP after an event that changes it.
    pub fn hp(&self) -> Option<BySide<u16>> {
        match *self {
            Self::Hit { hp, .. } | Self::Heal { hp, .. } | Self::Drain { hp, .. } => Some(hp),
            _ => None,
        }
    }
}
