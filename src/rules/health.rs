//! Hit points, which always stay between 0 and the fighter's starting HP.

use serde::Serialize;

use super::{BySide, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Health {
    hp: u16,
    #[serde(rename = "start_hp")]
    start: u16,
}

impl Health {
    pub fn full(start: u16) -> Self {
        Self { hp: start, start }
    }

    pub fn hp(self) -> u16 {
        self.hp
    }

    pub fn start(self) -> u16 {
        self.start
    }

    pub fn with_hp(self, hp: u16) -> Self {
        Self { hp: hp.min(self.start), ..self }
    }

    pub fn hurt(self, damage: u16) -> Self {
        self.with_hp(self.hp.saturating_sub(damage))
    }

    pub fn healed(self, amount: u16) -> Self {
        self.with_hp(self.hp.saturating_add(amount))
    }

    pub fn is_knocked_out(self) -> bool {
        self.hp == 0
    }

    /// The least HP that is not strictly under 30% of the start.
    pub fn wounded_under(self) -> u16 {
        (self.start * 3).div_ceil(10)
    }

    pub fn is_wounded(self) -> bool {
        self.hp < self.wounded_under()
    }

    /// How many of a gauge's `cells` are filled: none only at 0 HP, all only at starting HP.
    pub fn filled(self, cells: u16) -> u16 {
        if self.is_knocked_out() {
            0
        } else if self.hp == self.start {
            cells
        } else {
            let (hp, start) = (u32::from(self.hp), u32::from(self.start));
            let nearest = (hp * u32::from(cells) + start / 2) / start;
            (nearest as u16).max(1).min(cells.saturating_sub(1))
        }
    }
}

impl BySide<Health> {
    pub fn hp(self) -> BySide<u16> {
        self.map(Health::hp)
    }

    /// The side left standing, once the other is out.
    pub fn winner(self) -> Option<Side> {
        Side::BOTH.into_iter().find(|side| self[side.other()].is_knocked_out())
    }
}
