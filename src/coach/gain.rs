//! Breaks down the difference between two actions of a face-up fight: damage, HP, focus and potions.

use std::cmp::Reverse;

use crate::rules::rule_of_thumb::{ActionScore, FOCUS_WORTH, POTION_WORTH};

/// One advantage that an action has over another. Its number is the difference, in HP or in focus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gain {
    /// The action deals damage, and the other deals none.
    Deals(u16),
    DealsMore(u16),
    Regains(u16),
    TakesLess(u16),
    /// The other action spends this focus, or loses it to a hex.
    KeepsFocus(u8),
    /// The action gains focus, and the other leaves the focus as it is.
    GainsFocus(u8),
    /// The action gains focus, and the other spends some.
    MoreFocus(u8),
    KeepsPotion,
}

impl Gain {
    /// Every advantage that `own` has over `other`, the largest first by the rule of thumb.
    pub fn all_between(own: ActionScore, other: ActionScore) -> Vec<Self> {
        let mut gains = Vec::new();
        // Damage beyond a kill is no use.
        let both_kill = own.kills_foe && other.kills_foe;
        if own.dealt > other.dealt && !both_kill {
            let extra_damage = own.dealt - other.dealt;
            if other.dealt == 0 {
                gains.push(Self::Deals(extra_damage));
            } else {
                gains.push(Self::DealsMore(extra_damage));
            }
        }
        if own.regained > other.regained {
            gains.push(Self::Regains(own.regained - other.regained));
        }
        if own.taken < other.taken {
            gains.push(Self::TakesLess(other.taken - own.taken));
        }
        // Focus doesn't carry over to the next fight.
        let either_kills = own.kills_foe || other.kills_foe;
        if own.focus_change > other.focus_change && !either_kills {
            let extra_focus = (own.focus_change - other.focus_change) as u8;
            if own.focus_change <= 0 {
                gains.push(Self::KeepsFocus(extra_focus));
            } else if other.focus_change == 0 {
                gains.push(Self::GainsFocus(extra_focus));
            } else {
                gains.push(Self::MoreFocus(extra_focus));
            }
        }
        if own.potions_spent < other.potions_spent {
            gains.push(Self::KeepsPotion);
        }
        gains.sort_by_key(|gain| Reverse(gain.worth_in_hp()));
        gains
    }

    /// How many HP the rule of thumb counts this gain as.
    pub fn worth_in_hp(self) -> u16 {
        match self {
            Self::Deals(hp) | Self::DealsMore(hp) | Self::Regains(hp) | Self::TakesLess(hp) => hp,
            Self::KeepsFocus(focus) | Self::GainsFocus(focus) | Self::MoreFocus(focus) => {
                FOCUS_WORTH as u16 * u16::from(focus)
            }
            Self::KeepsPotion => POTION_WORTH as u16,
        }
    }

    /// The amount of focus, if this is a gain of focus.
    pub fn focus(self) -> Option<u8> {
        match self {
            Self::KeepsFocus(focus) | Self::GainsFocus(focus) | Self::MoreFocus(focus) => {
                Some(focus)
            }
            _ => None,
        }
    }

    /// Whether the gain is in either side's HP, and not in focus or potions.
    pub fn is_hp(self) -> bool {
        self.focus().is_none() && self != Self::KeepsPotion
    }
}
