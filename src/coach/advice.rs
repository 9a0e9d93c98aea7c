//! The coach's advice: the best action in a position, every action's chance, and a reason.

use super::Reason;
use super::verdict::is_anything_at_stake;
use crate::odds::{Chance, Solver};
use crate::rules::{Action, Game};

/// What the coach says about one choice.
#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    /// The chance of winning that each legal action leaves.
    pub chances: Vec<(Action, Chance)>,
    pub best: Action,
    pub reason: Reason,
}

impl Advice {
    /// Advises the best action, and says why it beats the most tempting other action. Returns `None`
    /// when there is no choice to make.
    pub fn of(solver: &Solver, game: &Game) -> Option<Self> {
        let best = solver.best_action(game)?;
        // Given the best action itself, `compared_with` falls back on the most tempting other one.
        Self::compared_with(solver, game, best)
    }

    /// Advises the best action, and says why it beats `alternative`. If `alternative` is the best
    /// action, the comparison is with the most tempting other action instead.
    pub fn compared_with(solver: &Solver, game: &Game, alternative: Action) -> Option<Self> {
        let reason = Reason::of(solver, game, alternative)?;
        let chances = game
            .legal_actions()
            .map(|action| (action, solver.chance_after(game, action)))
            .collect();
        Some(Self { chances, best: reason.actions.best, reason })
    }

    /// The best action, or `None` if all the actions are equally good.
    pub fn best_action_if_it_matters(&self) -> Option<Action> {
        let chances: Vec<_> = self.chances.iter().map(|&(_, chance)| chance).collect();
        if is_anything_at_stake(&chances) { Some(self.best) } else { None }
    }

    /// The chance that `action` leaves, or `None` if it isn't legal.
    pub fn chance_after(&self, action: Action) -> Option<Chance> {
        for &(legal_action, chance) in &self.chances {
            if legal_action == action {
                return Some(chance);
            }
        }
        None
    }
}
