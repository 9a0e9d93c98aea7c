//! Puzzles. A puzzle is one turn of a fight or one pair of doors, with its chances hidden.
//!
//! A puzzle is either one of the player's own mistakes, or fresh, which means made up from a seed.
//! The solver helps to choose a fresh puzzle, so a seed may give another puzzle in a later release.

mod fresh_doors;
mod fresh_fight;
mod mistake;
mod random_play;

pub use mistake::{MAX_PUZZLES_PER_FIGHT, Mistake};

use crate::coach::Advice;
use crate::odds::{FightOdds, Points, Solver};
use crate::rules::fight::Position;
use crate::rules::quest::LAIR_STAGE;
use crate::rules::{Action, Game, IllegalAction, SeededGame};

/// An answer that loses less than this is correct, because nobody could tell it from the best.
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
    /// For a wrong answer, the advice says why the best action beats that answer. For the best
    /// answer, the advice says why the most tempting answer is worse.
    pub advice: Advice,
}

impl GradedAnswer {
    pub fn is_correct(&self) -> bool {
        self.points_lost < CORRECT_BELOW
    }
}

impl Puzzle {
    /// `game` is the position to ask `solver` about. That is the game of `seeded_game`, except in a
    /// quest's lair, where it comes from [`as_single_fight`].
    fn new(seeded_game: SeededGame, game: &Game, solver: &Solver, tempting: Action) -> Self {
        let best = solver.best_action(game).expect("a puzzle offers a choice");
        let alternative_for = |action| if action == best { tempting } else { action };
        let mut graded_answers = Vec::<GradedAnswer>::new();
        for action in game.legal_actions() {
            let alternative = alternative_for(action);
            // The best and the tempting action share their advice, which can be slow to find.
            let with_same_advice = graded_answers
                .iter()
                .find(|earlier| alternative_for(earlier.action) == alternative);
            let advice = match with_same_advice {
                Some(earlier) => earlier.advice.clone(),
                None => Advice::compared_with(solver, game, alternative)
                    .expect("a puzzle offers a choice"),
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
        // The advice of any answer has the chances of all the actions.
        let chances = &self.graded_answers[0].advice.chances;
        chances.iter().any(|(_, chance)| chance.probability() >= MIN_WINNABLE_CHANCE)
    }

    /// How good `action` is as an answer, or why the game would refuse it.
    pub fn grade(&self, action: Action) -> Result<&GradedAnswer, IllegalAction> {
        self.seeded_game.game().check_legal(action)?;
        let answer = self.graded_answers.iter().find(|answer| answer.action == action);
        answer.ok_or(IllegalAction::NotOffered)
    }
}

fn points_lost_by(action: Action, game: &Game, solver: &Solver) -> Points {
    Points::from_probability(
        solver.chance(game).probability() - solver.chance_after(game, action).probability(),
    )
}

/// Solves only the dragon's fight, if `game` is in the lair, which is a quest's last stage. The rest
/// of the map would be slow to solve. Ask this solver about [`as_single_fight`], not about `game`.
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
