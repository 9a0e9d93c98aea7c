//! Tests of a game's review.
//!
//! A step is one action. A step's verdict depends on the points of win chance that it lost, and a slip
//! is a small mistake. The turning point is the step that did the most to decide the game.

use super::games::{
    MONSTERS, finished_by_coach, finished_by_first_actions, played_by_letters, quest, solver_of,
    tactics,
};
use crate::coach::{Accuracy, Advice, Reason, Review, Step, Verdict};
use crate::odds::tests::{SHARED_SOLVERS, solver_for_setup};
use crate::odds::{Chance, Points};
use crate::rules::tests::attacked_to_the_end;
use crate::rules::{Action, Class, Difficulty, Matchup, SeededGame, Setup};

fn review_of(seeded_game: &SeededGame) -> Review {
    Review::of(seeded_game, &solver_of(seeded_game)).unwrap()
}

/// A game of Elemental Monsters after `heal_count` heals. On this seed, healing never ends the game.
fn after_heals(heal_count: usize) -> SeededGame {
    let mut seeded_game = SeededGame::new(MONSTERS, 5);
    for _ in 0..heal_count {
        seeded_game.play(Action::Heal).unwrap();
    }
    seeded_game
}

#[test]
fn a_review_without_advice_on_the_best_doors_lacks_nothing_else() {
    let seeded_game = finished_by_first_actions(SeededGame::new(quest(Class::Knight), 1));
    let full = review_of(&seeded_game);
    let partial = Review::solve_without_best_door_advice(&seeded_game, &SHARED_SOLVERS).unwrap();
    assert_eq!(partial.steps, full.steps);
    assert_eq!(partial.lesson, full.lesson);

    let mut omitted_count = 0;
    for step in &full.steps {
        if partial.advice_at(step.index) != full.advice_at(step.index) {
            assert_eq!(step.turn, 0, "only the pick of a door has turn 0");
            assert_eq!(step.played, step.best);
            assert_eq!(partial.advice_at(step.index), None);
            omitted_count += 1;
        }
    }
    assert!(omitted_count > 0);
}

#[test]
fn a_verdict_goes_by_the_points_lost() {
    use Verdict::{Best, Blunder, Mistake, Slip};
    let losses = [0.0, 0.1, 4.9, 5.0, 14.9, 15.0, 100.0].map(Points::from);
    assert_eq!(losses.map(Verdict::of), [Best, Slip, Slip, Mistake, Mistake, Blunder, Blunder]);
}

#[test]
fn only_a_game_without_a_slip_is_perfectly_accurate() {
    let percent_for = |points_lost: &[f64]| {
        let losses: Vec<Points> = points_lost.iter().copied().map(Points::from).collect();
        Accuracy::of(&losses).map(Accuracy::percent)
    };
    assert_eq!(percent_for(&[0.0, 0.0]), Some(100));
    assert_eq!(percent_for(&[0.0, 0.0, 0.1]), Some(99));
    // The accuracy is the mean score. A choice's score falls from 100 to 0 as its loss rises to 15.
    assert_eq!(percent_for(&[0.0, 7.5]), Some(75));
    assert_eq!(percent_for(&[15.0, 80.0]), Some(0));
    assert_eq!(percent_for(&[]), None);
    for seed in 0..20 {
        let review = review_of(&finished_by_coach(SeededGame::new(tactics(Class::Knight), seed)));
        assert_eq!(review.accuracy, Some(Accuracy::PERFECT));
    }
}

#[test]
fn choices_that_cannot_change_the_chance_are_left_out_of_the_accuracy() {
    // On seed 2, no choice changes the win chance.
    assert_eq!(review_of(&attacked_to_the_end(MONSTERS, 2)).accuracy, None);
    let accuracy_with_heals = |heal_count| {
        review_of(&finished_by_first_actions(after_heals(heal_count))).accuracy.unwrap()
    };
    // With one heal, the game already has a mistake. The other 99 heals can't change the chance.
    assert!(accuracy_with_heals(1) < Accuracy::PERFECT);
    assert_eq!(accuracy_with_heals(1), accuracy_with_heals(100));
}

#[test]
fn the_advice_kept_for_each_step_matches_advice_that_is_worked_out_afresh() {
    for (setup, seed) in [(tactics(Class::Knight), 3), (Setup::Monsters { draft: true }, 5)] {
        let seeded_game = attacked_to_the_end(setup, seed);
        let review = review_of(&seeded_game);
        let solver = solver_of(&seeded_game);
        for step in &review.steps {
            let before = seeded_game.rewound_to(step.index);
            let kept = review.advice_at(step.index).unwrap();
            let recomputed = Advice::of(&solver, before.game()).unwrap();
            assert_eq!(kept.chances, recomputed.chances);
            assert_eq!(step.best, recomputed.best);
            if step.played != step.best {
                let reason_against_played = Reason::of(&solver, before.game(), step.played);
                assert_eq!(Some(kept.reason), reason_against_played);
            }
        }
    }
}

/// If a mistake were counted as luck, or luck as a mistake, a poor player's mean luck wouldn't be 0.
#[test]
fn luck_comes_to_nothing_over_many_games_however_badly_they_are_played() {
    const GAME_COUNT: u64 = 4000;
    let setup = tactics(Class::Knight);
    let solver = solver_for_setup(setup);
    let mut total_luck = 0.0;
    let mut total_points_lost = 0.0;
    for seed in 0..GAME_COUNT {
        let review = Review::without_advice(&attacked_to_the_end(setup, seed), &solver).unwrap();
        total_luck += f64::from(review.luck_and_mistakes.luck);
        total_points_lost += f64::from(review.luck_and_mistakes.points_lost);
    }
    // One game's luck varies by about 40 points, so the mean varies by about 40 / √4000 = 0.6.
    let mean_luck = total_luck / GAME_COUNT as f64;
    let mean_points_lost = total_points_lost / GAME_COUNT as f64;
    assert!(mean_luck.abs() < 2.0, "{mean_luck}");
    assert!(mean_points_lost > 30.0, "{mean_points_lost}");
}

#[test]
fn the_arrival_of_an_unbeatable_opponent_is_the_turning_point() {
    let mut mid_game_arrival_count = 0;
    for seed in 0..60 {
        let seeded_game = finished_by_coach(SeededGame::new(MONSTERS, seed));
        let review = review_of(&seeded_game);
        let step = review.turning_point().unwrap();
        let chance_after_luck = review.luck_at(step).to;
        if !review.ending.won && chance_after_luck == Chance::Impossible {
            let foe = seeded_game.rewound_to(step.index).game().health().unwrap().foe;
            assert_eq!(foe.hp(), foe.start_hp(), "seed {seed}: the foe has just arrived");
            assert!(review.luck_at(step).change() < Points::ZERO, "seed {seed}");
            if step.index > 0 {
                mid_game_arrival_count += 1;
            }
        }
    }
    assert!(mid_game_arrival_count > 5, "{mid_game_arrival_count}");
}

#[test]
fn the_costliest_choice_is_the_turning_point_of_a_game_lost_through_mistakes() {
    let review = review_of(&attacked_to_the_end(tactics(Class::Knight), 3));
    let step = review.turning_point().unwrap();
    assert_eq!(step.turn, 8);
    assert_eq!(step.points_lost(), Points::from(43.7));
    assert_eq!(step.verdict(), Some(Verdict::Blunder));
    assert_eq!(review.notable_step_indices(), [6, 7, 8]);
}

#[test]
fn choices_made_once_all_is_lost_are_not_counted_as_best() {
    let review = review_of(&attacked_to_the_end(MONSTERS, 2));
    assert!(review.steps.iter().any(Step::was_already_lost));
    assert_eq!(review.verdict_count(Verdict::Best), 0);
}

#[test]
fn a_wrong_door_counts_like_any_other_mistake_in_its_stage() {
    let mut seeded_game = SeededGame::new(quest(Class::Knight), 1);
    let best_door = solver_of(&seeded_game).best_action(seeded_game.game()).unwrap();
    let wrong_door = seeded_game.game().legal_actions().find(|&door| door != best_door).unwrap();
    seeded_game.play(wrong_door).unwrap();
    let review = review_of(&finished_by_coach(seeded_game));

    let door_step = review.steps[0];
    assert_ne!(door_step.verdict().unwrap(), Verdict::Best);
    assert!(review.accuracy.unwrap() < Accuracy::PERFECT);
    assert_eq!(review.costliest_steps(), [door_step]);
    assert_eq!(review.luck_and_mistakes.points_lost, door_step.points_lost());

    let lost_by_stage: Vec<Points> = review.steps_by_stage().map(Step::total_points_lost).collect();
    assert_eq!(lost_by_stage[0], door_step.points_lost());
    let last_stage_reached = review.ending.stage.unwrap();
    assert_eq!(lost_by_stage.len(), usize::from(last_stage_reached));
}

#[test]
fn advice_that_repeats_for_ten_thousand_turns_is_stored_once() {
    let seeded_game = after_heals(10_000);
    let review = review_of(&finished_by_coach(seeded_game.clone()));
    assert!(review.steps.len() > 10_000);
    // A span is a series of steps that have the same advice.
    assert!(review.advice_spans.len() < 100, "{}", review.advice_spans.len());

    let before_last_heal = seeded_game.rewound_to(9_999);
    let expected =
        Advice::compared_with(&solver_of(&seeded_game), before_last_heal.game(), Action::Heal);
    assert_eq!(review.advice_at(9_999), expected.as_ref());
}

#[test]
fn a_fatal_action_is_a_slip_however_small_the_chance_that_it_throws_away() {
    let hard = Matchup { difficulty: Difficulty::Hard, ..Matchup::default() };
    // Each letter is the key of one action. The last attack gets the hero killed.
    let review = review_of(&played_by_letters(Setup::Tactics(hard), 32, "tggtgagaatghagga"));
    let last_step = review.steps[15];
    assert!(last_step.chance_before.probability() < 0.0005);
    assert!(!last_step.was_already_lost());
    assert_eq!(last_step.verdict(), Some(Verdict::Slip));
    assert!(review.accuracy.unwrap() < Accuracy::PERFECT);
}
