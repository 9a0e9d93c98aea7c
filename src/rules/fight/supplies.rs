//! Potions and focus, and what each action does to them.

use serde::Serialize;

use super::{Action, Class, IllegalAction};

/// The focus that a class's technique spends.
pub fn technique_cost(class: Class) -> u8 {
    match class {
        Class::Thief => 1,
        Class::Knight | Class::Mage => 2,
    }
}

/// What the hero can spend in a fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Supplies {
    pub potions: u8,
    pub focus: u8,
}

impl Supplies {
    /// What the hero starts with, and the most that the hero can hold.
    pub const FULL: Self = Self { potions: 2, focus: 2 };
    pub const NONE: Self = Self { potions: 0, focus: 0 };

    pub(super) fn with_one_more_focus(self) -> Self {
        Self { focus: (self.focus + 1).min(Self::FULL.focus), ..self }
    }

    /// Returns what is left after `action`, or why the hero can't afford it.
    pub(super) fn after_action(self, action: Action, class: Class) -> Result<Self, IllegalAction> {
        let Self { mut potions, mut focus } = self;
        match action {
            Action::Attack => {}
            Action::Guard => return Ok(self.with_one_more_focus()),
            Action::Heal => potions = potions.checked_sub(1).ok_or(IllegalAction::NoPotion)?,
            Action::Technique => {
                let needed = technique_cost(class);
                focus = focus.checked_sub(needed).ok_or(IllegalAction::NoFocus { needed })?;
            }
            _ => return Err(IllegalAction::NotOffered),
        }
        Ok(Self { potions, focus })
    }
}
