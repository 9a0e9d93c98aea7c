//! Puzzles. A puzzle is a turn of a fight or a choice of quest doors, with the win chances hidden.
//!
//! A puzzle comes from one of the player's own mistakes, or is generated from a seed. The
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

/// One percentage point of win chance. An answer that loses less counts as correct, because nobody
/// could tell it from the best.
const MIN_LOSS_OF_WRONG_ANSWER: Points = Points { tenths: 10 };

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
    /// Says why the best action beats this answer. The best answer itself is compared with the
    /// likeliest mistake.
    pub advice: Advice,
}

impl GradedAnswer {
    pub fn is_correct(&self) -> bool {
        self.points_lost < MIN_LOSS_OF_WRONG_ANSWER
    }
}

impl Puzzle {
    /// `game` is the position that `solver` grades: either the `shown_game` itself, or only its
    /// current fight (see [`as_single_fight`]).
    fn new(shown_game: SeededGame, game: &Game, solver: &Solver, likely_mistake: Action) -> Self {
        let best = solver.best_action(game).expect("a puzzle offers a choice");
        let advice_against =
            |action| Advice::compared_with(solver, game, action).expect("a puzzle offers a choice");
        // Advice can be slow to find, so this one is found once and used for two answers.
        let advice_against_likely_mistake = advice_against(likely_mistake);
        let mut graded_answers = Vec::new();
        for action in game.legal_actions() {
            let advice = if action == best || action == likely_mistake {
                advice_against_likely_mistake.clone()
            } else {
                advice_against(action)
            };
            graded_answers.push(GradedAnswer {
                action,
                points_lost: points_lost_by(action, game, solver),
                advice,
            });
        }
        Self { seeded_game: shown_game, graded_answers }
    }

    /// Whether the best action leaves a fair chance of winning.
    pub fn is_winnable(&self) -> bool {
        // Every answer's advice lists the chances of all the actions.
        let chance_by_action = &self.graded_answers[0].advice.chances;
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
    let chance_with_best_action = solver.chance(game).probability();
    let chance_after = solver.chance_after(game, action).probability();
    Points::from_probability(chance_with_best_action - chance_after)
}

/// Solves the dragon's fight in the lair, a quest's last stage, without the slow work of solving
/// the whole map. Returns `None` if `game` isn't in the lair. The solver that is returned knows
/// only this fight, so it must be given [`as_single_fight`] of `game`, and not `game` itself.
fn solve_lair(game: &Game) -> Option<Solver> {
    let quest = game.quest()?;
    if quest.progress.stage != LAIR_STAGE {
        return None;
    }
    let encounter = quest.fight()?.position.encounter;
    Some(Solver::Fight(FightOdds::solve_last_fight(Position::start(encounter))))
}

/// The game's current fight as a game of Tactics, which is won when the foe falls.
fn as_single_fight(game: &Game) -> Option<Game> {
    game.fight().cloned().map(Game::Tactics)
}
