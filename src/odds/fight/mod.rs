//! A face-up fight, solved: the hero's chance in every position, before the dice fall.

mod cells;
mod grid;
mod mean;
mod stretch;
mod sweep;
mod turn;
mod worth;

use fearless_simd::Level;

pub use worth::Worth;

use super::Chance;
use crate::rules::Side;
use crate::rules::fight::{ACTIONS, Encounter, Fight, Position, Supplies};
use crate::rules::quest::Reserves;

pub struct FightOdds {
    encounter: Encounter,
    exits: Worth,
    /// By potions, focus, cycle, the hero's HP and the foe's. Each is the chance of losing or, if
    /// that is the greater, minus the chance of winning: a float is only precise near 0.
    cells: cells::Cells,
}

impl FightOdds {
    /// `exits` is what the hero's chance becomes when the foe falls.
    pub fn solve(encounter: Encounter, exits: Worth) -> Self {
        Self::solve_with(Level::new(), encounter, exits)
    }

    /// A fight that ends the game: Tactics, or a lair.
    pub fn last(encounter: Encounter) -> Self {
        Self::solve(encounter, Worth::certain(encounter.kit.hp))
    }

    /// Every `level` gives the same bits.
    pub(super) fn solve_with(level: Level, encounter: Encounter, exits: Worth) -> Self {
        Self { encounter, cells: sweep::solve(level, encounter, &exits), exits }
    }

    pub fn start(&self) -> Chance {
        self.at(Position::start(self.encounter))
    }

    pub fn at(&self, position: Position) -> Chance {
        let Position { health, supplies: Supplies { potions, focus }, cycle, .. } = position;
        match health.winner() {
            Some(Side::Hero) => return self.exits.at(Reserves { health: health.hero, potions }),
            Some(Side::Foe) => return Chance::Impossible,
            None => {}
        }
        let Encounter { foe, kit } = self.encounter;
        let supplies = usize::from(potions * (Supplies::FULL.focus + 1) + focus);
        let block = supplies * foe.moves.len() + cycle;
        let row = block * usize::from(kit.hp) + usize::from(health.hero.hp() - 1);
        let cell = self.cells[row * usize::from(foe.hp) + usize::from(health.foe.hp() - 1)];
        match cell.is_sign_positive() {
            true => Chance::of_losing(cell.into()),
            false => Chance::of_winning((-cell).into()),
        }
    }

    /// With this turn's dice on the table.
    pub fn facing(&self, fight: &Fight) -> Chance {
        let outcomes = ACTIONS.into_iter().filter_map(|action| fight.outcome(action).ok());
        Chance::best(outcomes.map(|(_, next)| self.at(next)))
    }
}
