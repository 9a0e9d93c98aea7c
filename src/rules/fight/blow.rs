//! The foe's blow, as the player is shown it.

use serde::Serialize;

use super::{Action, Calculation, Move, Omen, Position, RunningTotal};

/// The foe's damage before any parry, and how it was worked out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Blow {
    #[serde(flatten)]
    pub calculation: Calculation,
    /// Whether it is a dragon's smash, which is called its breath.
    pub breath: bool,
    pub enraged: bool,
    pub total: u16,
    #[serde(rename = "move")]
    pub foe_move: Move,
    /// The omen that changes this turn's arithmetic, if any does.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub omen: Option<Omen>,
}

impl Blow {
    /// `hero_action` is `None` until the hero has chosen.
    pub(super) fn new(
        position: Position,
        hero_action: Option<Action>,
        calculation: Calculation,
    ) -> Self {
        let foe_move = position.foe_move();
        Self {
            breath: position.encounter.foe.creature.is_dragon() && foe_move == Move::Smash,
            enraged: position.is_enraged(),
            total: calculation.total(),
            calculation,
            foe_move,
            omen: position.turn_context().omen_that_applies(hero_action),
        }
    }
}
