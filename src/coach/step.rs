//! One action of a finished game, judged against the best.

use std::cmp::Reverse;

use super::verdict::{loss, matters};
use super::{Habit, Verdict};
use crate::odds::{Chance, Points, Solver};
use crate::rules::{Action, Game, Side};

/// One action of the game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Step {
    /// How many actions came before it.
    pub index: usize,
    /// It is 0 for the pick of a champion or a door.
    pub turn: u32,
    pub stage: Option<u8>,
    pub played: Action,
    pub best: Action,
    /// The chance while choosing, once chosen, and once the next dice have fallen.
    pub before: Chance,
    pub chosen: Chance,
    pub after: Chance,
    /// Who struck first, and for how much.
    pub hit: Option<(Side, u16)>,
    /// Whether some action would have lost anything here.
    pub matters: bool,
    /// What went wrong, if anything was lost.
    pub habit: Option<Habit>,
}

impl Step {
    /// Judges `played` in `game`. What the next dice do is still to be filled in.
    pub(super) fn new(index: usize, game: &Game, played: Action, solver: &Solver) -> Self {
        let chances: Vec<_> = game.legal().map(|action| solver.after(game, action)).collect();
        let chosen = solver.after(game, played);
        let step = Self {
            index,
            turn: game.turn().unwrap_or_default(),
            stage: game.quest().map(|quest| quest.place.stage),
            played,
            best: solver.best(game).unwrap_or(played),
            before: solver.chance(game),
            chosen,
            after: chosen,
            hit: None,
            matters: matters(chances.into_iter()),
            habit: None,
        };
        Self { habit: Habit::of(&step, game, solver), ..step }
    }

    pub fn lost(&self) -> Points {
        self.cost_of(self.chosen)
    }

    /// What an action that leaves `chance` would have lost here.
    pub fn cost_of(&self, chance: Chance) -> Points {
        loss(self.before, chance)
    }

    /// Whether all was lost before it, so that no choice was better than another.
    pub fn is_too_late(&self) -> bool {
        self.before == Chance::Impossible
    }

    /// A choice with nothing at stake gets no verdict.
    pub fn verdict(&self) -> Option<Verdict> {
        self.matters.then(|| Verdict::of(self.lost()))
    }

    /// The first of the `steps` that lost most, preferring one that matters. There must be a step.
    pub fn costliest(steps: &[Self]) -> Self {
        *steps
            .iter()
            .min_by_key(|step| Reverse((step.lost(), step.matters)))
            .expect("there is a step")
    }

    pub fn lost_in(steps: &[Self]) -> Points {
        Points { tenths: steps.iter().map(|step| step.lost().tenths).sum() }
    }
}
