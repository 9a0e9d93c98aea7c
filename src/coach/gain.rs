//! The difference between two buttons of a face-up fight, part by part.

use std::cmp::Reverse;

use crate::rules::rule_of_thumb::{ActionScore, FOCUS_WORTH, POTION_WORTH};

/// One thing that an action has over another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gain {
    /// The other deals nothing.
    Deals(u16),
    DealsMore(u16),
    Regains(u16),
    TakesLess(u16),
    /// The other spends this focus, or loses it to a hex.
    KeepsFocus(u8),
    /// The other leaves the focus as it is.
    GainsFocus(u8),
    /// One gains focus, and the other spends some.
    MoreFocus(u8),
    KeepsPotion,
}

impl Gain {
    /// All that `own` has over `other`, from the largest by the rule of thumb.
    pub fn list(own: ActionScore, other: ActionScore) -> Vec<Self> {
        let mut gains = Vec::new();
        // Damage beyond a kill is no use, and focus ends with the fight.
        let both_kill = own.kills && other.kills;
        let either_kills = own.kills || other.kills;
        if own.dealt > other.dealt && !both_kill {
            let more = own.dealt - other.dealt;
            gains.push(if other.dealt == 0 { Self::Deals(more) } else { Self::DealsMore(more) });
        }
        if own.regained > other.regained {
            gains.push(Self::Regains(own.regained - other.regained));
        }
        if own.taken < other.taken {
            gains.push(Self::TakesLess(other.taken - own.taken));
        }
        if own.focus_change > other.focus_change && !either_kills {
            let more = (own.focus_change - other.focus_change) as u8;
            gains.push(match (own.focus_change, other.focus_change) {
                (..=0, _) => Self::KeepsFocus(more),
                (_, 0) => Self::GainsFocus(more),
                _ => Self::MoreFocus(more),
            });
        }
        if own.potions_spent < other.potions_spent {
            gains.push(Self::KeepsPotion);
        }
        gains.sort_by_key(|gain| Reverse(gain.worth()));
        gains
    }

    /// What the rule of thumb counts it for, in HP.
    pub fn worth(self) -> u16 {
        match self {
            Self::Deals(hp) | Self::DealsMore(hp) | Self::Regains(hp) | Self::TakesLess(hp) => hp,
            Self::KeepsFocus(focus) | Self::GainsFocus(focus) | Self::MoreFocus(focus) => {
                FOCUS_WORTH as u16 * u16::from(focus)
            }
            Self::KeepsPotion => POTION_WORTH as u16,
        }
    }

    pub fn focus(self) -> Option<u8> {
        match self {
            Self::KeepsFocus(focus) | Self::GainsFocus(focus) | Self::MoreFocus(focus) => {
                Some(focus)
            }
            _ => None,
        }
    }

    /// Whether it is in HP, the hero's or the foe's, and not in supplies.
    pub fn is_hp(self) -> bool {
        self.focus().is_none() && self != Self::KeepsPotion
    }
}
