//! Puzzles. What a script sees of fresh ones, and their shares, is tested from outside.

use crate::coach::{Advice, Mistake, Puzzle, Review, Verdict};
use crate::odds::Scenario;
use crate::odds::tests::{SOLVED, solved};
use crate::rules::quest::LAIR;
use crate::rules::{Action, Class, IllegalAction, Matchup, Phase, SeededGame, Setup};

fn attacking(setup: Setup, seed: u64) -> SeededGame {
    let mut seeded_game = SeededGame::new(setup, seed);
    seeded_game.play_with(|game| game.legal_actions().next());
    seeded_game
}

#[test]
fn the_mistakes_of_a_game_are_the_costliest_two_of_each_fight_that_was_still_open() {
    let thief = Setup::Tactics(Matchup { class: Class::Thief, ..Matchup::default() });
    for setup in [thief, Setup::Monsters { draft: true }] {
        let mut count = 0;
        for seeded_game in (0..40).map(|seed| attacking(setup, seed)) {
            let mut steps =
                Review::of(&seeded_game, &solved(Scenario::of(&seeded_game))).unwrap().steps;
            steps.retain(|step| {
                step.verdict() >= Some(Verdict::Mistake)
                    && step.turn > 0
                    && step.before.value() >= 0.25
            });
            steps.sort_by_key(|step| std::cmp::Reverse(step.points_lost()));
            steps.truncate(2);
            let mistakes = Mistake::all_in(&seeded_game, &SOLVED);
            assert_eq!(mistakes.len(), steps.len());
            for (mistake, step) in mistakes.iter().zip(steps) {
                assert_eq!(*mistake.seeded_game(), seeded_game.rewound(step.index));
                let puzzle = mistake.puzzle(&SOLVED);
                let again = puzzle.attempt(mistake.played()).unwrap();
                assert_eq!((again.is_correct(), again.lost), (false, step.points_lost()));
                assert!(puzzle.attempt(step.best).unwrap().is_correct());
                count += 1;
            }
        }
        assert!(count > 3, "{setup:?}");
    }
}

#[test]
fn a_quests_puzzles_have_the_chances_of_its_whole_map_though_the_lair_is_solved_alone() {
    let mut seeded_game = SeededGame::new(Setup::Quest(Matchup::default().into()), 1);
    let solver = solved(Scenario::of(&seeded_game));
    seeded_game.play_with(|game| solver.best_action(game));
    let mut stages = Vec::new();
    seeded_game.each_step(|then| {
        let Some(mistake) = Mistake::ending(then) else { return };
        let game = mistake.seeded_game().game();
        let stage = game.quest().unwrap().progress.stage;
        if game.phase() == Phase::Choose && !stages.contains(&stage) {
            stages.push(stage);
            let puzzle = mistake.puzzle(&SOLVED);
            let chances = &puzzle.attempt(Action::Attack).unwrap().advice.chances;
            assert_eq!(*chances, Advice::of(&solver, game).unwrap().chances);
        }
    });
    assert!(stages.contains(&1) && stages.contains(&LAIR));
}

#[test]
fn an_answer_is_right_if_it_loses_under_a_point() {
    let seeded_game = attacking(Setup::Tactics(Matchup::default()), 3);
    let (solver, mut near) = (solved(Scenario::of(&seeded_game)), 0);
    for seeded_game in (0..20).map(|seed| attacking(seeded_game.setup(), seed).rewound(1)) {
        let mistake = Mistake::ending(&seeded_game).unwrap();
        let (game, puzzle) = (mistake.seeded_game().game(), mistake.puzzle(&SOLVED));
        for action in game.legal_actions() {
            let lost = solver.chance(game).value() - solver.chance_after(game, action).value();
            assert_eq!(puzzle.attempt(action).unwrap().is_correct(), lost < 0.0095);
            near += usize::from(lost > 0.0 && lost < 0.0095);
        }
    }
    assert!(near > 0);
}

#[test]
fn a_fresh_puzzle_is_a_real_game_and_refuses_what_its_game_would() {
    let puzzle = Puzzle::fresh(1, &SOLVED);
    assert_eq!(puzzle.seeded_game, Puzzle::fresh(1, &SOLVED).seeded_game);
    assert_eq!(puzzle.seeded_game.game().quest().unwrap().progress.stage, LAIR);
    assert_eq!(puzzle.seeded_game, puzzle.seeded_game.rewound(usize::MAX));
    assert_eq!(puzzle.attempt(Action::First).unwrap_err(), IllegalAction::NotOffered);
}

#[test]
fn a_fresh_door_has_the_chances_of_its_whole_map() {
    let puzzle = Puzzle::fresh_doors(1);
    let (game, solver) = (puzzle.seeded_game.game(), solved(Scenario::of(&puzzle.seeded_game)));
    let advice = &puzzle.attempt(Action::First).unwrap().advice;
    assert_eq!(advice.chances, Advice::of(&solver, game).unwrap().chances);
    assert_eq!(puzzle.seeded_game, Puzzle::fresh_doors(1).seeded_game);
}
