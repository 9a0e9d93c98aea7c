//! Tests of puzzles. A puzzle either comes from a player's mistake, or is *fresh*: made up from a
//! seed. A *step* is one action of a reviewed game. A *point* is one percentage point of win chance.
//!
//! More tests of fresh puzzles are in `tests/outside`.

use std::cmp::Reverse;
use std::iter::zip;

use super::games::{finished_by_coach, finished_by_first_actions, quest, solver_of, tactics};
use crate::coach::{Advice, Mistake, Puzzle, Review, Step};
use crate::odds::tests::SHARED_SOLVERS;
use crate::rules::quest::LAIR_STAGE;
use crate::rules::{Action, Class, IllegalAction, Phase, SeededGame, Setup};

const OPEN_FIRST_DOOR: Action = Action::First;

/// The two costliest mistakes that were made in a fight while the chance was still 25% or more.
fn steps_worth_a_puzzle(seeded_game: &SeededGame) -> Vec<Step> {
    let mut steps = Review::of(seeded_game, &solver_of(seeded_game)).unwrap().steps;
    steps.retain(|step| {
        // The pick of a champion or of a door has turn 0.
        let is_in_a_fight = step.turn > 0;
        step.is_mistake_or_worse() && is_in_a_fight && step.chance_before.probability() >= 0.25
    });
    steps.sort_by_key(|step| Reverse(step.points_lost()));
    steps.truncate(2);
    steps
}

#[test]
fn a_fight_gives_puzzles_for_its_two_costliest_mistakes_made_while_it_was_winnable() {
    for setup in [tactics(Class::Thief), Setup::Monsters { draft: true }] {
        let mut mistake_count = 0;
        for seed in 0..40 {
            let seeded_game = finished_by_first_actions(SeededGame::new(setup, seed));
            let steps = steps_worth_a_puzzle(&seeded_game);
            let mistakes = Mistake::all_in(&seeded_game, &SHARED_SOLVERS);
            assert_eq!(mistakes.len(), steps.len());
            for (mistake, step) in zip(mistakes, steps) {
                let game_before_step = seeded_game.rewound_to(step.index);
                assert_eq!(*mistake.seeded_game(), game_before_step);
                let puzzle = mistake.to_puzzle(&SHARED_SOLVERS);
                let original_answer = puzzle.grade(mistake.played()).unwrap();
                assert!(!original_answer.is_correct());
                assert_eq!(original_answer.points_lost, step.points_lost());
                assert!(puzzle.grade(step.best).unwrap().is_correct());
                mistake_count += 1;
            }
        }
        assert!(mistake_count > 3, "{setup:?}");
    }
}

/// The last stage, the dragon's lair, is a special case: a puzzle there gets its chances from a solver
/// of that one fight. So the test must reach the lair.
#[test]
fn a_quest_puzzle_has_the_same_chances_as_the_solver_of_the_whole_quest() {
    let seeded_game = finished_by_coach(SeededGame::new(quest(Class::Knight), 1));
    let solver = solver_of(&seeded_game);
    let mut checked_stages = Vec::new();
    seeded_game.for_each_position(|game_so_far| {
        // A `Mistake` can be made from any choice, even a good choice.
        let Some(mistake) = Mistake::from_last_action(game_so_far) else { return };
        let game = mistake.seeded_game().game();
        let stage = game.quest().unwrap().progress.stage;
        if game.phase() == Phase::HeroAction && !checked_stages.contains(&stage) {
            checked_stages.push(stage);
            let puzzle = mistake.to_puzzle(&SHARED_SOLVERS);
            // The advice on any one answer holds the chances of every action.
            let chances = &puzzle.grade(Action::Attack).unwrap().advice.chances;
            assert_eq!(*chances, Advice::of(&solver, game).unwrap().chances);
        }
    });
    assert!(checked_stages.contains(&1));
    assert!(checked_stages.contains(&LAIR_STAGE));
}

#[test]
fn an_answer_is_right_if_it_loses_under_a_point() {
    // This probability is 0.95 points. Losses are rounded to a tenth, so 0.95 counts as a whole point.
    const MIN_LOSS_OF_WRONG_ANSWER: f64 = 0.0095;
    let mut forgiven_loss_count = 0;
    for seed in 0..20 {
        let mut seeded_game = SeededGame::new(tactics(Class::Knight), seed);
        seeded_game.play(Action::Attack).unwrap();
        let solver = solver_of(&seeded_game);
        let mistake = Mistake::from_last_action(&seeded_game).unwrap();
        let game = mistake.seeded_game().game();
        let puzzle = mistake.to_puzzle(&SHARED_SOLVERS);
        for action in game.legal_actions() {
            let lost =
                solver.chance(game).probability() - solver.chance_after(game, action).probability();
            assert_eq!(puzzle.grade(action).unwrap().is_correct(), lost < MIN_LOSS_OF_WRONG_ANSWER);
            if lost > 0.0 && lost < MIN_LOSS_OF_WRONG_ANSWER {
                forgiven_loss_count += 1;
            }
        }
    }
    assert!(forgiven_loss_count > 0);
}

#[test]
fn a_fresh_fight_puzzle_can_be_replayed_and_refuses_an_illegal_answer() {
    // An odd seed gives a puzzle in a quest's lair.
    let puzzle = Puzzle::generated_fight(1, &SHARED_SOLVERS);
    assert_eq!(puzzle.seeded_game, Puzzle::generated_fight(1, &SHARED_SOLVERS).seeded_game);
    assert_eq!(puzzle.seeded_game.game().quest().unwrap().progress.stage, LAIR_STAGE);
    // `rewound_to(n)` replays the first `n` actions from the start.
    let every_action = usize::MAX;
    let replayed = puzzle.seeded_game.rewound_to(every_action);
    assert_eq!(puzzle.seeded_game, replayed);
    assert_eq!(puzzle.grade(OPEN_FIRST_DOOR).unwrap_err(), IllegalAction::NotOffered);
}

#[test]
fn a_fresh_door_puzzle_has_the_same_chances_as_the_solver_of_the_whole_quest() {
    let puzzle = Puzzle::generated_doors(1);
    let solver = solver_of(&puzzle.seeded_game);
    let advice = &puzzle.grade(OPEN_FIRST_DOOR).unwrap().advice;
    assert_eq!(advice.chances, Advice::of(&solver, puzzle.seeded_game.game()).unwrap().chances);
    assert_eq!(puzzle.seeded_game, Puzzle::generated_doors(1).seeded_game);
}
