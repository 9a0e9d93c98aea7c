//! Lists the ways in which one of the hero's actions does better than another this turn: damage,
//! HP, potions, and focus, which pays for the hero's technique.

use std::cmp::Reverse;

use crate::rules::rule_of_thumb::{ActionScore, FOCUS_WORTH, POTION_WORTH};

/// One advantage that an action has over another. Each number is a difference of HP or of focus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gain {
    /// The action deals damage, and the other deals none.
    Deals(u16),
    DealsMore(u16),
    Regains(u16),
    TakesLess(u16),
    /// The other action spends this much more focus, or loses the focus to the foe's hex.
    KeepsFocus(u8),
    /// The action gains focus, and the other leaves the focus as it is.
    GainsFocus(u8),
    /// The action gains focus, and the other spends some.
    MoreFocus(u8),
    KeepsPotion,
}

impl Gain {
    /// Every advantage that `own` has over `other`. The gain that is worth the most HP comes first.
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

    /// What this gain is worth in HP, at the rates that the guide teaches for focus and potions.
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

    /// Whether this is a gain of HP dealt, regained or saved.
    pub fn is_hp(self) -> bool {
        self.focus().is_none() && self != Self::KeepsPotion
    }
}
