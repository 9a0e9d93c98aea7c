//! The mistakes of a finished game that are worth a puzzle.

use std::cmp::Reverse;

use super::{Puzzle, WINNABLE, alone, lost_by, solve_lair};
use crate::coach::Verdict;
use crate::odds::Solvers;
use crate::rules::{Action, Duel, Game, Offer, Phase};

/// A puzzle is stored with the actions that lead to it, and a healer can play for ever.
const MOST_ACTIONS: usize = 500;

/// No more puzzles than this come from one fight, since the rest would repeat their lesson.
pub const PER_FIGHT: usize = 2;

/// A turn of a fight or a pair of doors, and the legal action that was played there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    duel: Duel,
    played: Action,
}

impl Mistake {
    /// The last action of `duel`, if it was chosen in a fight or at a door.
    pub fn ending(duel: &Duel) -> Option<Self> {
        let (&played, earlier) = duel.actions().split_last()?;
        let duel = duel.rewound(earlier.len());
        can_be_asked(duel.game()).then_some(Self { duel, played })
    }

    /// Returns those made with a fair chance, the costliest first, and only a few from each fight.
    /// It waits for the duel's solver. A joust gives none, since a puzzle's screen has no rival.
    pub fn all_in(duel: &Duel, solvers: &Solvers) -> Vec<Self> {
        if duel.setup().seats().is_some() {
            return Vec::new();
        }
        let (solver, mut found) = (solvers.of(duel), Vec::new());
        let mut actions = duel.actions().iter().take(MOST_ACTIONS);
        duel.each_step(|then| {
            if let Some(&played) = actions.next()
                && can_be_asked(then.game())
                && solver.chance(then.game()).value() >= WINNABLE
            {
                let lost = lost_by(played, then.game(), &solver);
                if Verdict::of(lost) >= Verdict::Mistake {
                    found.push((lost, Self { duel: then.clone(), played }));
                }
            }
        });
        found.sort_by_key(|&(lost, _)| Reverse(lost));
        let mut kept = Vec::<Self>::new();
        for (_, mistake) in found {
            if kept.iter().filter(|it| it.shares_a_fight(&mistake)).count() < PER_FIGHT {
                kept.push(mistake);
            }
        }
        kept
    }

    pub fn is_at_doors(&self) -> bool {
        self.duel.game().phase() == Phase::Pick(Offer::Doors)
    }

    /// Whether both were made in the same fight, on the same dice.
    pub fn shares_a_fight(&self, other: &Self) -> bool {
        let fight = |it: &Self| {
            let number = match it.duel.game() {
                Game::Monsters(game) => Some(game.fight),
                Game::Quest(quest) => Some(quest.place.stage),
                Game::Draft(_) | Game::Dragon(_) | Game::Tactics(_) | Game::Joust(_) => None,
            };
            (it.duel.seed(), it.duel.setup(), number, it.is_at_doors())
        };
        fight(self) == fight(other)
    }

    pub fn duel(&self) -> &Duel {
        &self.duel
    }

    pub fn played(&self) -> Action {
        self.played
    }

    /// Waits for a solver: the whole map's, for a quest before its lair.
    pub fn puzzle(&self, solvers: &Solvers) -> Puzzle {
        let (duel, game) = (self.duel.clone(), self.duel.game());
        match solve_lair(game).zip(alone(game)) {
            Some((solver, game)) => Puzzle::new(duel, &game, &solver, self.played),
            None => Puzzle::new(duel, game, &solvers.of(&self.duel), self.played),
        }
    }
}

fn can_be_asked(game: &Game) -> bool {
    game.seats().is_none() && matches!(game.phase(), Phase::Choose | Phase::Pick(Offer::Doors))
}
