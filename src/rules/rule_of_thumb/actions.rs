//! The rule of thumb in a face-up fight: what each action scores, and which one to take.

use super::fight::{ACTIONS, Position};
use super::{Action, BySide};

/// What one focus counts for, in HP.
pub const FOCUS_WORTH: i32 = 4;
/// What one potion counts for, in HP.
pub const POTION_WORTH: i32 = 10;

/// The figures on an action's button, which the rule of thumb adds up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ActionScore {
    pub dealt: u16,
    pub regained: u16,
    pub taken: u16,
    /// The focus gained, less any that is spent or lost to a hex.
    pub focus_change: i32,
    pub potions_spent: u8,
    pub kills_foe: bool,
    pub kills_hero: bool,
}

impl ActionScore {
    /// Returns `None` if the action isn't legal. `dice` are the totals without the element bonus.
    pub fn of(position: Position, dice: BySide<u16>, action: Action) -> Option<Self> {
        let (preview, next_position) = position.outcome(action, dice).ok()?;
        Some(Self {
            dealt: preview.dealt,
            regained: preview.regained,
            taken: preview.taken,
            focus_change: i32::from(next_position.supplies.focus)
                - i32::from(position.supplies.focus),
            potions_spent: position.supplies.potions - next_position.supplies.potions,
            kills_foe: preview.kills_foe,
            kills_hero: preview.kills_hero,
        })
    }

    /// What the change of focus adds to the score, in HP.
    pub fn focus_score(self) -> i32 {
        FOCUS_WORTH * self.focus_change
    }

    /// What the potion adds to the score, in HP. It is 0 or less.
    pub fn potion_score(self) -> i32 {
        -POTION_WORTH * i32::from(self.potions_spent)
    }

    /// The score, in HP.
    pub fn total(self) -> i32 {
        let hp_balance = i32::from(self.dealt) + i32::from(self.regained) - i32::from(self.taken);
        hp_balance + self.focus_score() + self.potion_score()
    }

    /// Whether the rule prefers this action: a kill comes first, then staying alive, then the score.
    pub fn beats(self, other: Self) -> bool {
        if self.kills_foe != other.kills_foe {
            return self.kills_foe;
        }
        if self.kills_hero != other.kills_hero {
            return other.kills_hero;
        }
        self.total() > other.total()
    }
}

/// Returns the action that the rule of thumb takes. A tie goes to the earlier action. `dice` are the
/// totals without the element bonus.
pub fn best_action(position: Position, dice: BySide<u16>) -> Action {
    let [mut best, other_actions @ ..] = ACTIONS;
    let mut best_score = ActionScore::of(position, dice, best).expect("one can always attack");
    for action in other_actions {
        if let Some(score) = ActionScore::of(position, dice, action)
            && score.beats(best_score)
        {
            best = action;
            best_score = score;
        }
    }
    best
}
