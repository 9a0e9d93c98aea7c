//! Hit points, which always stay between 0 and the fighter's starting HP.

use serde::Serialize;

use super::{BySide, Side};

/// A fighter is wounded under this many tenths of its starting HP.
const WOUNDED_UNDER_TENTHS: u16 = 3;

/// A fighter's current HP, and the HP that it started with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Health {
    hp: u16,
    start_hp: u16,
}

impl Health {
    pub fn full(start_hp: u16) -> Self {
        Self { hp: start_hp, start_hp }
    }

    pub fn hp(self) -> u16 {
        self.hp
    }

    pub fn start_hp(self) -> u16 {
        self.start_hp
    }

    pub fn with_hp(self, hp: u16) -> Self {
        Self { hp: hp.min(self.start_hp), ..self }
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

    /// A fighter is wounded when it has fewer HP than this.
    pub fn wounded_threshold(self) -> u16 {
        (self.start_hp * WOUNDED_UNDER_TENTHS).div_ceil(10)
    }

    pub fn is_wounded(self) -> bool {
        self.hp < self.wounded_threshold()
    }

    /// Returns how many cells of a gauge are filled. The gauge is empty only at 0 HP, and full only
    /// at the starting HP.
    pub fn filled_cells(self, cell_count: u16) -> u16 {
        if self.is_knocked_out() {
            return 0;
        }
        if self.hp == self.start_hp {
            return cell_count;
        }
        let hp = u32::from(self.hp);
        let start_hp = u32::from(self.start_hp);
        let rounded_cells = (hp * u32::from(cell_count) + start_hp / 2) / start_hp;
        let all_but_one_cell = cell_count.saturating_sub(1);
        (rounded_cells as u16).max(1).min(all_but_one_cell)
    }
}

impl BySide<Health> {
    pub fn hp(self) -> BySide<u16> {
        self.map(Health::hp)
    }

    /// The side left standing, once the other is knocked out.
    pub fn winner(self) -> Option<Side> {
        Side::BOTH.into_iter().find(|side| self[side.other()].is_knocked_out())
    }
}
