//! The coach's advice: the best action in a position, what every action is worth, and why.

use super::Reason;
use super::verdict::matters;
use crate::odds::{Chance, Solver};
use crate::rules::{Action, Game};

/// What the coach says of one choice.
#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    /// The chance of winning that each legal action leaves.
    pub chances: Vec<(Action, Chance)>,
    pub best: Action,
    pub reason: Reason,
}

impl Advice {
    /// Returns `None` when there is no choice to make.
    pub fn of(solver: &Solver, game: &Game) -> Option<Self> {
        Self::against(solver, game, solver.best_action(game)?)
    }

    /// Like [`Advice::of`], but its reason says why the best action beats `tempting`.
    pub fn against(solver: &Solver, game: &Game, tempting: Action) -> Option<Self> {
        let reason = Reason::of(solver, game, tempting)?;
        let chances = game
            .legal_actions()
            .map(|action| (action, solver.chance_after(game, action)))
            .collect();
        Some(Self { chances, best: reason.actions.best, reason })
    }

    /// The action to star, which is the best unless nothing is at stake.
    pub fn clear_best_action(&self) -> Option<Action> {
        matters(self.chances.iter().map(|&(_, chance)| chance)).then_some(self.best)
    }

    /// Returns `None` for an action that isn't legal.
    pub fn chance(&self, action: Action) -> Option<Chance> {
        self.chances.iter().find(|&&(legal, _)| legal == action).map(|&(_, chance)| chance)
    }
}
