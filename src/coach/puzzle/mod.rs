//! Puzzles. A puzzle is one turn of a fight or one pair of doors, with its chances hidden.
//!
//! A puzzle comes from one of the player's own mistakes, or is *fresh*: generated from a seed. The
//! generator asks the solver, so a change to the solver may change the puzzle that a seed gives.

mod generated_doors;
mod generated_fight;
mod mistake;
mod random_play;

pub use mistake::{MAX_PUZZLES_PER_FIGHT, Mistake};

use crate::coach::Advice;
use crate::odds::{FightOdds, Points, Solver};
use crate::rules::fight::Position;
use crate::rules::quest::LAIR_STAGE;
use crate::rules::{Action, Game, IllegalAction, SeededGame};

/// An answer is correct if it loses less than one percentage point of the chance of winning. Nobody
/// could tell such an answer from the best.
const CORRECT_BELOW: Points = Points { tenths: 10 };

/// A puzzle's best action must leave at least this chance. A nearly lost game makes a poor puzzle.
const MIN_WINNABLE_CHANCE: f64 = 0.25;

/// A position of a real game, with every possible answer already graded.
#[derive(Clone, Debug)]
pub struct Puzzle {
    pub seeded_game: SeededGame,
    /// There is one answer for each legal action.
    graded_answers: Vec<GradedAnswer>,
}

/// One possible answer to a puzzle, and how good it is.
#[derive(Clone, Debug)]
pub struct GradedAnswer {
    pub action: Action,
    /// The points that the action loses against the best one.
    pub points_lost: Points,
    /// Says why the best action beats this answer. If this answer is the best, the advice says why
    /// it beats the most tempting mistake.
    pub advice: Advice,
}

impl GradedAnswer {
    pub fn is_correct(&self) -> bool {
        self.points_lost < CORRECT_BELOW
    }
}

impl Puzzle {
    /// `solver` is asked about `game`. Usually `game` is the game in `seeded_game`, but it may be
    /// only the current fight: see [`solve_lair`]. `tempting` is the most tempting mistake.
    fn new(seeded_game: SeededGame, game: &Game, solver: &Solver, tempting: Action) -> Self {
        let best = solver.best_action(game).expect("a puzzle offers a choice");
        let advice_against =
            |action| Advice::compared_with(solver, game, action).expect("a puzzle offers a choice");
        // Two answers need this advice, and it can be slow to find.
        let advice_against_tempting = advice_against(tempting);
        let mut graded_answers = Vec::new();
        for action in game.legal_actions() {
            let advice = if action == best || action == tempting {
                advice_against_tempting.clone()
            } else {
                advice_against(action)
            };
            graded_answers.push(GradedAnswer {
                action,
                points_lost: points_lost_by(action, game, solver),
                advice,
            });
        }
        Self { seeded_game, graded_answers }
    }

    /// Whether the best action leaves a fair chance of winning.
    pub fn is_winnable(&self) -> bool {
        let any_answer = &self.graded_answers[0];
        let chance_by_action = &any_answer.advice.chances;
        chance_by_action.iter().any(|(_, chance)| chance.probability() >= MIN_WINNABLE_CHANCE)
    }

    /// How good `action` is as an answer, or why the game would refuse it.
    pub fn grade(&self, action: Action) -> Result<&GradedAnswer, IllegalAction> {
        self.seeded_game.game().check_legal(action)?;
        let answer = self.graded_answers.iter().find(|answer| answer.action == action);
        answer.ok_or(IllegalAction::NotOffered)
    }
}

fn points_lost_by(action: Action, game: &Game, solver: &Solver) -> Points {
    let chance_before = solver.chance(game).probability();
    let chance_after = solver.chance_after(game, action).probability();
    Points::from_probability(chance_before - chance_after)
}

/// Solves the dragon's fight in the lair, a quest's last stage, without the slow work of solving
/// the whole map. Returns `None` if `game` isn't in the lair.
///
/// The solver knows only that fight, so ask it about [`as_single_fight`] of the game.
fn solve_lair(game: &Game) -> Option<Solver> {
    let quest = game.quest()?;
    if quest.progress.stage != LAIR_STAGE {
        return None;
    }
    let start = Position::start(quest.fight()?.position.encounter);
    Some(Solver::Fight(FightOdds::solve_last_fight(start)))
}

/// The game's current fight as a game of Tactics, which is won when the foe falls.
fn as_single_fight(game: &Game) -> Option<Game> {
    game.fight().cloned().map(Game::Tactics)
}
