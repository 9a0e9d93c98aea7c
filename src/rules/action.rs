//! What a player can order, what it would do, and why it may be refused.

use serde::Serialize;
use strum::IntoStaticStr;

use super::fight::Move;
use super::{BySide, Health};

/// What a player orders.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Action {
    Attack,
    Guard,
    Heal,
    Technique,
    /// Picks the first champion or the first door.
    First,
    /// Picks the second champion or the second door.
    Second,
    /// Picks the third champion.
    Third,
    /// Lets the dice play one turn of Knight vs Dragon.
    Roll,
    /// Plays one of the dragon's moves, in the Joust. It is written as the move's name.
    #[serde(untagged)]
    #[strum(transparent)]
    DragonMove(Move),
}

impl Action {
    /// Returns the move that this action plays, if it is one of the dragon's actions.
    pub fn dragon_move(self) -> Option<Move> {
        if let Self::DragonMove(dragon_move) = self { Some(dragon_move) } else { None }
    }
}

/// Why an action is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IllegalAction {
    GameOver,
    NotOffered,
    NoPotion,
    NoFocus {
        needed: u8,
    },
    /// The move has left the dragon's hand.
    MoveAlreadyUsed,
}

/// Exactly what an action will do this turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Preview {
    /// The damage that the hero deals.
    pub dealt: u16,
    /// The HP that the hero regains.
    pub regained: u16,
    /// The damage that the hero takes.
    pub taken: u16,
    /// Whether the foe is knocked out.
    #[serde(rename = "kills")]
    pub kills_foe: bool,
    /// Whether the hero is knocked out.
    #[serde(rename = "fatal")]
    pub kills_hero: bool,
    #[serde(skip)]
    pub health_after: BySide<Health>,
}

impl Preview {
    /// The hero heals and strikes, and then the foe strikes back unless it is knocked out.
    pub(super) fn new(before: BySide<Health>, healing: u16, dealt: u16, foe_damage: u16) -> Self {
        let healed_hero = before.hero.healed(healing);
        let foe = before.foe.hurt(dealt);
        let taken = if foe.is_knocked_out() { 0 } else { foe_damage };
        let hero = healed_hero.hurt(taken);
        Self {
            dealt,
            regained: healed_hero.hp() - before.hero.hp(),
            taken,
            kills_foe: foe.is_knocked_out(),
            kills_hero: hero.is_knocked_out(),
            health_after: BySide { hero, foe },
        }
    }

    /// Both sides' HP once the hero has acted, before the foe strikes back.
    pub(super) fn hp_after_hero_action(self, before: BySide<Health>) -> BySide<u16> {
        BySide { hero: before.hero.hp() + self.regained, foe: before.foe.hurt(self.dealt).hp() }
    }
}
