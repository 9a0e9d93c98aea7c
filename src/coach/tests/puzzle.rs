//! Tests of puzzles. A fresh puzzle is made up from a seed. The tests in `tests/outside` cover the
//! JSON of fresh puzzles, and how often each answer is the right one.

use std::cmp::Reverse;
use std::iter::zip;

use super::games::{finished_by_coach, finished_by_first_actions, quest, solver_of, tactics};
use crate::coach::{Advice, Mistake, Puzzle, Review, Step};
use crate::odds::tests::SHARED_SOLVERS;
use crate::rules::quest::LAIR_STAGE;
use crate::rules::{Action, Class, IllegalAction, Phase, SeededGame, Setup};

/// The two costliest mistakes or blunders that were made in a fight, with a chance of 25% or more.
fn steps_worth_a_puzzle(seeded_game: &SeededGame) -> Vec<Step> {
    let mut steps = Review::of(seeded_game, &solver_of(seeded_game)).unwrap().steps;
    steps.retain(|step| {
        let is_in_a_fight = step.turn > 0;
        step.is_mistake_or_worse() && is_in_a_fight && step.chance_before.probability() >= 0.25
    });
    steps.sort_by_key(|step| Reverse(step.points_lost()));
    steps.truncate(2);
    steps
}

#[test]
fn the_mistakes_of_a_game_are_the_costliest_two_of_each_fight_that_was_still_open() {
    for setup in [tactics(Class::Thief), Setup::Monsters { draft: true }] {
        let mut mistake_count = 0;
        for seed in 0..40 {
            let seeded_game = finished_by_first_actions(SeededGame::new(setup, seed));
            let steps = steps_worth_a_puzzle(&seeded_game);
            let mistakes = Mistake::all_in(&seeded_game, &SHARED_SOLVERS);
            assert_eq!(mistakes.len(), steps.len());
            for (mistake, step) in zip(mistakes, steps) {
                assert_eq!(*mistake.seeded_game(), seeded_game.rewound(step.index));
                let puzzle = mistake.to_puzzle(&SHARED_SOLVERS);
                let same_mistake = puzzle.grade(mistake.played()).unwrap();
                assert!(!same_mistake.is_correct());
                assert_eq!(same_mistake.points_lost, step.points_lost());
                assert!(puzzle.grade(step.best).unwrap().is_correct());
                mistake_count += 1;
            }
        }
        assert!(mistake_count > 3, "{setup:?}");
    }
}

#[test]
fn a_quests_puzzles_have_the_chances_of_its_whole_map_though_the_lair_is_solved_alone() {
    let seeded_game = finished_by_coach(SeededGame::new(quest(Class::Knight), 1));
    let solver = solver_of(&seeded_game);
    let mut checked_stages = Vec::new();
    seeded_game.for_each_step(|so_far| {
        let Some(mistake) = Mistake::from_last_action(so_far) else { return };
        let game = mistake.seeded_game().game();
        let stage = game.quest().unwrap().progress.stage;
        if game.phase() == Phase::HeroAction && !checked_stages.contains(&stage) {
            checked_stages.push(stage);
            let puzzle = mistake.to_puzzle(&SHARED_SOLVERS);
            let chances = &puzzle.grade(Action::Attack).unwrap().advice.chances;
            assert_eq!(*chances, Advice::of(&solver, game).unwrap().chances);
        }
    });
    assert!(checked_stages.contains(&1));
    assert!(checked_stages.contains(&LAIR_STAGE));
}

#[test]
fn an_answer_is_right_if_it_loses_under_a_point() {
    // A loss is rounded to a tenth of a point, so this is the least that counts as a whole point.
    const ONE_POINT: f64 = 0.0095;
    let mut near_miss_count = 0;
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
            assert_eq!(puzzle.grade(action).unwrap().is_correct(), lost < ONE_POINT);
            if lost > 0.0 && lost < ONE_POINT {
                near_miss_count += 1;
            }
        }
    }
    assert!(near_miss_count > 0);
}

#[test]
fn a_fresh_puzzle_is_a_real_game_and_refuses_what_its_game_would() {
    // An odd seed gives a puzzle in a quest's lair.
    let puzzle = Puzzle::fresh_fight(1, &SHARED_SOLVERS);
    assert_eq!(puzzle.seeded_game, Puzzle::fresh_fight(1, &SHARED_SOLVERS).seeded_game);
    assert_eq!(puzzle.seeded_game.game().quest().unwrap().progress.stage, LAIR_STAGE);
    // Rewinding replays the game from its start. Here it keeps every action.
    let replayed = puzzle.seeded_game.rewound(usize::MAX);
    assert_eq!(puzzle.seeded_game, replayed);
    assert_eq!(puzzle.grade(Action::First).unwrap_err(), IllegalAction::NotOffered);
}

#[test]
fn a_fresh_door_has_the_chances_of_its_whole_map() {
    let puzzle = Puzzle::fresh_doors(1);
    let solver = solver_of(&puzzle.seeded_game);
    let advice = &puzzle.grade(Action::First).unwrap().advice;
    assert_eq!(advice.chances, Advice::of(&solver, puzzle.seeded_game.game()).unwrap().chances);
    assert_eq!(puzzle.seeded_game, Puzzle::fresh_doors(1).seeded_game);
}
