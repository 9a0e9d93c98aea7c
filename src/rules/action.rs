//! What a player can order, what it would do, and why it may be refused.

use serde::Serialize;
use strum::IntoStaticStr;

use super::fight::Move;
use super::{BySide, Health};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Action {
    Attack,
    Guard,
    Heal,
    Technique,
    First,
    Second,
    Third,
    /// Lets the dice play one turn of Knight vs Dragon.
    Roll,
    /// Lays down one of the dragon's moves, in the Joust. It goes by the move's name.
    #[serde(untagged)]
    #[strum(transparent)]
    Lay(Move),
}

impl Action {
    /// The move that it lays, if it is one of the dragon's.
    pub fn dragon_move(self) -> Option<Move> {
        if let Self::Lay(made) = self { Some(made) } else { None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IllegalAction {
    GameOver,
    NotOffered,
    NoPotion,
    NoFocus {
        needed: u8,
    },
    /// The move has left the dragon's hand.
    Spent,
}

/// Exactly what an action will do this turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Preview {
    pub dealt: u16,
    pub regained: u16,
    pub taken: u16,
    pub kills: bool,
    pub fatal: bool,
    #[serde(skip)]
    pub after: BySide<Health>,
}

impl Preview {
    /// An exchange: the hero heals and strikes, then the foe, unless it is out, strikes back.
    pub(super) fn exchange(before: BySide<Health>, healing: u16, dealt: u16, blow: u16) -> Self {
        let healed = before.hero.healed(healing);
        let foe = before.foe.hurt(dealt);
        let taken = if foe.is_knocked_out() { 0 } else { blow };
        let hero = healed.hurt(taken);
        Self {
            dealt,
            regained: healed.hp() - before.hero.hp(),
            taken,
            kills: foe.is_knocked_out(),
            fatal: hero.is_knocked_out(),
            after: BySide { hero, foe },
        }
    }

    /// Both sides' HP once the hero has acted, before the foe strikes back.
    pub(super) fn midway(self, before: BySide<Health>) -> BySide<u16> {
        BySide { hero: before.hero.hp() + self.regained, foe: before.foe.hurt(self.dealt).hp() }
    }
}
