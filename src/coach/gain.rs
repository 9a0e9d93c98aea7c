//! Lists the ways in which one of the hero's actions does better than another on this turn.
//!
//! The actions are compared on damage, HP, potions and focus. Focus is a resource that the hero
//! spends on special moves.

use std::cmp::Reverse;

use crate::rules::rule_of_thumb::{ActionScore, FOCUS_WORTH, POTION_WORTH};

/// One advantage that an action has over another. Each number is a difference of HP or of focus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gain {
    /// The action deals damage, and the other deals none.
    Deals(u16),
    DealsMore(u16),
    /// The action regains more HP than the other, which may regain none.
    Regains(u16),
    TakesLess(u16),
    /// Neither action gains focus, and this action loses less than the other.
    KeepsFocus(u8),
    /// The action gains focus, and the other leaves the focus as it is.
    GainsFocus(u8),
    /// The action gains focus, and the other loses some.
    MoreFocus(u8),
    KeepsPotion,
}

impl Gain {
    /// Every advantage that `action` has over `other`. The gain worth the most HP comes first.
    pub fn of_first_over_second(action: ActionScore, other: ActionScore) -> Vec<Self> {
        let mut gains = Vec::new();
        // If both actions kill the foe, the extra damage is no use.
        let both_kill = action.kills_foe && other.kills_foe;
        if action.dealt > other.dealt && !both_kill {
            let extra_damage = action.dealt - other.dealt;
            if other.dealt == 0 {
                gains.push(Self::Deals(extra_damage));
            } else {
                gains.push(Self::DealsMore(extra_damage));
            }
        }
        if action.regained > other.regained {
            gains.push(Self::Regains(action.regained - other.regained));
        }
        if action.taken < other.taken {
            gains.push(Self::TakesLess(other.taken - action.taken));
        }
        // A kill ends the fight, and any focus that is left is then lost.
        let either_kills = action.kills_foe || other.kills_foe;
        if action.focus_change > other.focus_change && !either_kills {
            let extra_focus = (action.focus_change - other.focus_change) as u8;
            if action.focus_change <= 0 {
                gains.push(Self::KeepsFocus(extra_focus));
            } else if other.focus_change == 0 {
                gains.push(Self::GainsFocus(extra_focus));
            } else {
                gains.push(Self::MoreFocus(extra_focus));
            }
        }
        if action.potions_spent < other.potions_spent {
            gains.push(Self::KeepsPotion);
        }
        gains.sort_by_key(|gain| Reverse(gain.worth_in_hp()));
        gains
    }

    /// What this gain is worth in HP. The rates for focus and potions are those of the player's guide.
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

    /// Whether this gain is measured in HP.
    pub fn is_hp(self) -> bool {
        matches!(self, Self::Deals(_) | Self::DealsMore(_) | Self::Regains(_) | Self::TakesLess(_))
    }
}
