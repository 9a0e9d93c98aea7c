//! A puzzle: one turn of a fight or one pair of doors, with what every answer to it is worth.

mod doors;
mod fresh;
mod mistake;

pub use mistake::{Mistake, PER_FIGHT};

use crate::coach::Advice;
use crate::odds::{FightOdds, Points, Solver};
use crate::rules::fight::Position;
use crate::rules::quest::LAIR;
use crate::rules::{Action, Game, IllegalAction, SeededGame};

/// An answer that loses less is right: nobody can tell it from the best.
const CLOSE: Points = Points { tenths: 10 };

/// The least chance that a puzzle's best action leaves. Below it, all is nearly lost anyway.
const WINNABLE: f64 = 0.25;

/// A position of a real game, with every answer to it already marked.
#[derive(Clone, Debug)]
pub struct Puzzle {
    pub seeded_game: SeededGame,
    /// There is one for each legal action.
    attempts: Vec<Attempt>,
}

/// An answer, marked.
#[derive(Clone, Debug)]
pub struct Attempt {
    pub action: Action,
    pub lost: Points,
    /// Its reason sets the best action against this one or, if it is this one, the tempting one.
    pub advice: Advice,
}

impl Attempt {
    pub fn is_correct(&self) -> bool {
        self.lost < CLOSE
    }
}

impl Puzzle {
    /// `game` is the duel's, in the form that `solver` knows.
    fn new(seeded_game: SeededGame, game: &Game, solver: &Solver, tempting: Action) -> Self {
        let best = solver.best_action(game);
        let foil = |action| if Some(action) == best { tempting } else { action };
        let mut attempts = Vec::<Attempt>::new();
        for action in game.legal_actions() {
            let known = attempts
                .iter()
                .find(|it| foil(it.action) == foil(action))
                .map(|it| it.advice.clone());
            let advice = known.or_else(|| Advice::against(solver, game, foil(action)));
            let advice = advice.expect("a puzzle offers a choice");
            attempts.push(Attempt { action, lost: lost_by(action, game, solver), advice });
        }
        Self { seeded_game, attempts }
    }

    /// Whether the best action leaves a fair chance.
    pub fn is_winnable(&self) -> bool {
        self.attempts[0].advice.chances.iter().any(|(_, chance)| chance.value() >= WINNABLE)
    }

    pub fn attempt(&self, action: Action) -> Result<&Attempt, IllegalAction> {
        self.seeded_game.game().check(action)?;
        self.attempts.iter().find(|it| it.action == action).ok_or(IllegalAction::NotOffered)
    }
}

fn lost_by(action: Action, game: &Game, solver: &Solver) -> Points {
    Points::of_probability(solver.chance(game).value() - solver.chance_after(game, action).value())
}

/// A lair owes nothing to its map, so it is solved as a fight of Tactics, and asked about [`alone`].
fn solve_lair(game: &Game) -> Option<Solver> {
    let fight = game.quest().filter(|quest| quest.progress.stage == LAIR)?.fight()?;
    Some(Solver::Fight(FightOdds::last(Position::start(fight.position.encounter))))
}

/// The game's fight, as if it were the whole game.
fn alone(game: &Game) -> Option<Game> {
    game.fight().cloned().map(Game::Tactics)
}
