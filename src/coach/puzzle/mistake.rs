//! The mistakes of a finished game that are worth a puzzle.

use std::cmp::Reverse;

use super::{Puzzle, alone, lost_by, solve_lair};
use crate::coach::Verdict;
use crate::odds::Solvers;
use crate::rules::{Action, Duel, Phase};

/// A puzzle is stored with the actions that lead to it, and a healer can play for ever.
const MOST_ACTIONS: usize = 500;

/// A turn of a fight, and the legal action that was played there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    duel: Duel,
    played: Action,
}

impl Mistake {
    /// The last action of `duel`, if it was chosen in a fight.
    pub fn ending(duel: &Duel) -> Option<Self> {
        let (&played, earlier) = duel.actions().split_last()?;
        let duel = duel.rewound(earlier.len());
        (duel.game().phase() == Phase::Choose).then_some(Self { duel, played })
    }

    /// The costliest first. Waits for the duel's solver.
    pub fn all_in(duel: &Duel, solvers: &Solvers) -> Vec<Self> {
        let (solver, mut found) = (solvers.of(duel), Vec::new());
        let mut actions = duel.actions().iter().take(MOST_ACTIONS);
        duel.each_step(|then| {
            if let (Some(&played), Phase::Choose) = (actions.next(), then.game().phase()) {
                let lost = lost_by(played, then.game(), &solver);
                if Verdict::of(lost) >= Verdict::Mistake {
                    found.push((lost, Self { duel: then.clone(), played }));
                }
            }
        });
        found.sort_by_key(|&(lost, _)| Reverse(lost));
        found.into_iter().map(|(_, mistake)| mistake).collect()
    }

    pub fn duel(&self) -> &Duel {
        &self.duel
    }

    pub fn played(&self) -> Action {
        self.played
    }

    /// Waits for a solver: the whole map's, for a quest's fight before the lair.
    pub fn puzzle(&self, solvers: &Solvers) -> Puzzle {
        let (duel, game) = (self.duel.clone(), self.duel.game());
        match solve_lair(game).zip(alone(game)) {
            Some((solver, game)) => Puzzle::new(duel, &game, &solver, self.played),
            None => Puzzle::new(duel, game, &solvers.of(&self.duel), self.played),
        }
    }
}
