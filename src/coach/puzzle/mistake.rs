//! The mistakes of a finished game that are worth a puzzle.

use std::cmp::Reverse;

use super::{Puzzle, WINNABLE, alone, lost_by, solve_lair};
use crate::coach::Verdict;
use crate::odds::Solvers;
use crate::rules::{Action, Game, Offer, Phase, SeededGame};

/// A puzzle is stored with the actions that lead to it, and a healer can play for ever.
const MOST_ACTIONS: usize = 500;

/// No more puzzles than this come from one fight, since the rest would repeat their lesson.
pub const PER_FIGHT: usize = 2;

/// A turn of a fight or a pair of doors, and the legal action that was played there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    seeded_game: SeededGame,
    played: Action,
}

impl Mistake {
    /// The last action of `duel`, if it was chosen in a fight or at a door.
    pub fn ending(seeded_game: &SeededGame) -> Option<Self> {
        let (&played, earlier) = seeded_game.actions().split_last()?;
        let seeded_game = seeded_game.rewound(earlier.len());
        can_be_asked(seeded_game.game()).then_some(Self { seeded_game, played })
    }

    /// Returns those made with a fair chance, the costliest first, and only a few from each fight.
    /// It waits for the duel's solver. A joust gives none, since a puzzle's screen has no rival.
    pub fn all_in(seeded_game: &SeededGame, solvers: &Solvers) -> Vec<Self> {
        if seeded_game.setup().seats().is_some() {
            return Vec::new();
        }
        let (solver, mut found) = (solvers.of(seeded_game), Vec::new());
        let mut actions = seeded_game.actions().iter().take(MOST_ACTIONS);
        seeded_game.each_step(|then| {
            if let Some(&played) = actions.next()
                && can_be_asked(then.game())
                && solver.chance(then.game()).value() >= WINNABLE
            {
                let lost = lost_by(played, then.game(), &solver);
                if Verdict::of(lost) >= Verdict::Mistake {
                    found.push((lost, Self { seeded_game: then.clone(), played }));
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
        self.seeded_game.game().phase() == Phase::Pick(Offer::Doors)
    }

    /// Whether both were made in the same fight, on the same dice.
    pub fn shares_a_fight(&self, other: &Self) -> bool {
        let fight = |it: &Self| {
            let number = match it.seeded_game.game() {
                Game::Monsters(game) => Some(game.fight),
                Game::Quest(quest) => Some(quest.progress.stage),
                Game::Draft(_) | Game::Dragon(_) | Game::Tactics(_) | Game::Joust(_) => None,
            };
            (it.seeded_game.seed(), it.seeded_game.setup(), number, it.is_at_doors())
        };
        fight(self) == fight(other)
    }

    pub fn seeded_game(&self) -> &SeededGame {
        &self.seeded_game
    }

    pub fn played(&self) -> Action {
        self.played
    }

    /// Waits for a solver: the whole map's, for a quest before its lair.
    pub fn puzzle(&self, solvers: &Solvers) -> Puzzle {
        let (seeded_game, game) = (self.seeded_game.clone(), self.seeded_game.game());
        match solve_lair(game).zip(alone(game)) {
            Some((solver, game)) => Puzzle::new(seeded_game, &game, &solver, self.played),
            None => Puzzle::new(seeded_game, game, &solvers.of(&self.seeded_game), self.played),
        }
    }
}

fn can_be_asked(game: &Game) -> bool {
    game.seats().is_none() && matches!(game.phase(), Phase::Choose | Phase::Pick(Offer::Doors))
}
