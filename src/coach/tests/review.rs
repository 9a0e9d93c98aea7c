//! Tests of a review: its verdict on each step, which is one action, the game's accuracy, and the
//! step that decided the game.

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

/// A game of Elemental Monsters after `heal_count` heals. Its champion can heal for ever.
fn after_heals(heal_count: usize) -> SeededGame {
    let mut seeded_game = SeededGame::new(MONSTERS, 5);
    for _ in 0..heal_count {
        seeded_game.play(Action::Heal).unwrap();
    }
    seeded_game
}

#[test]
fn a_review_in_brief_lacks_only_the_advice_at_the_best_doors() {
    let seeded_game = finished_by_first_actions(SeededGame::new(quest(Class::Knight), 1));
    let full = review_of(&seeded_game);
    let brief = Review::solve_skipping_good_doors(&seeded_game, &SHARED_SOLVERS).unwrap();
    assert_eq!(brief.steps, full.steps);
    assert_eq!(brief.lesson, full.lesson);

    let mut omitted_count = 0;
    for step in &full.steps {
        if brief.advice_at(step.index) != full.advice_at(step.index) {
            assert_eq!(step.turn, 0, "only the pick of a door has no turn");
            assert_eq!(step.played, step.best);
            assert_eq!(brief.advice_at(step.index), None);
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
    assert_eq!(percent_for(&[0.0, 7.5]), Some(75));
    assert_eq!(percent_for(&[15.0, 80.0]), Some(0));
    assert_eq!(percent_for(&[]), None);
    for seed in 0..20 {
        let review = review_of(&finished_by_coach(SeededGame::new(tactics(Class::Knight), seed)));
        assert_eq!(review.accuracy, Some(Accuracy::PERFECT));
    }
}

#[test]
fn choices_that_cannot_go_wrong_leave_the_accuracy_alone() {
    // On seed 2, no choice of the game changes its chance.
    assert_eq!(review_of(&attacked_to_the_end(MONSTERS, 2)).accuracy, None);
    let accuracy_with_heals = |heal_count| {
        review_of(&finished_by_first_actions(after_heals(heal_count))).accuracy.unwrap()
    };
    assert!(accuracy_with_heals(1) < Accuracy::PERFECT);
    assert_eq!(accuracy_with_heals(1), accuracy_with_heals(100));
}

#[test]
fn each_step_keeps_the_chances_of_its_position_and_the_reason_against_what_was_played() {
    for (setup, seed) in [(tactics(Class::Knight), 3), (Setup::Monsters { draft: true }, 5)] {
        let seeded_game = attacked_to_the_end(setup, seed);
        let review = review_of(&seeded_game);
        let solver = solver_of(&seeded_game);
        for step in &review.steps {
            let before = seeded_game.rewound(step.index);
            let kept = review.advice_at(step.index).unwrap();
            let recomputed = Advice::of(&solver, before.game()).unwrap();
            assert_eq!(kept.chances, recomputed.chances);
            assert_eq!(step.best, recomputed.best);
            if step.played != step.best {
                assert_eq!(Some(kept.reason), Reason::of(&solver, before.game(), step.played));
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
    let mut total_mistakes = 0.0;
    for seed in 0..GAME_COUNT {
        let review = Review::without_advice(&attacked_to_the_end(setup, seed), &solver).unwrap();
        total_luck += f64::from(review.luck_and_mistakes.luck);
        total_mistakes += f64::from(review.luck_and_mistakes.points_lost);
    }
    // A game's luck varies by about 40 points, so the mean of these games varies by 0.6.
    let mean_luck = total_luck / GAME_COUNT as f64;
    let mean_mistakes = total_mistakes / GAME_COUNT as f64;
    assert!(mean_luck.abs() < 2.0, "{mean_luck}");
    assert!(mean_mistakes > 30.0, "{mean_mistakes}");
}

#[test]
fn the_turning_point_of_a_game_lost_to_an_unbeatable_opponent_is_its_arrival() {
    let mut lost_after_first_step_count = 0;
    for seed in 0..60 {
        let seeded_game = finished_by_coach(SeededGame::new(MONSTERS, seed));
        let review = review_of(&seeded_game);
        let step = review.turning_point().unwrap();
        let luck_made_defeat_certain = review.luck_at(step).to == Chance::Impossible;
        if !review.ending.won && luck_made_defeat_certain {
            let foe = seeded_game.rewound(step.index).game().health().unwrap().foe;
            assert_eq!(foe.hp(), foe.start_hp(), "seed {seed}");
            assert!(review.luck_at(step).change() < Points::ZERO, "seed {seed}");
            if step.index > 0 {
                lost_after_first_step_count += 1;
            }
        }
    }
    assert!(lost_after_first_step_count > 5, "{lost_after_first_step_count}");
}

#[test]
fn the_turning_point_of_a_game_lost_to_its_choices_is_the_costliest_whatever_the_later_dice() {
    let review = review_of(&attacked_to_the_end(tactics(Class::Knight), 3));
    let step = review.turning_point().unwrap();
    assert_eq!(step.turn, 8);
    assert_eq!(step.points_lost(), Points::from(43.7));
    assert_eq!(step.verdict(), Some(Verdict::Blunder));
    assert_eq!(review.key_step_indices(), [6, 7, 8]);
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
    assert_eq!(lost_by_stage.len(), usize::from(review.ending.stage.unwrap()));
}

#[test]
fn ten_thousand_turns_that_repeat_keep_their_advice_once() {
    let seeded_game = after_heals(10_000);
    let review = review_of(&finished_by_coach(seeded_game.clone()));
    assert!(review.steps.len() > 10_000);
    assert!(review.advice_spans.len() < 100, "{}", review.advice_spans.len());

    // The advice that is kept must still be right far into the repetition.
    let before_last_heal = seeded_game.rewound(9_999);
    let expected =
        Advice::compared_with(&solver_of(&seeded_game), before_last_heal.game(), Action::Heal);
    assert_eq!(review.advice_at(9_999), expected.as_ref());
}

#[test]
fn a_fatal_action_is_a_slip_however_small_the_chance_that_it_throws_away() {
    let hard = Matchup { difficulty: Difficulty::Hard, ..Matchup::default() };
    let review = review_of(&played_by_letters(Setup::Tactics(hard), 32, "tggtgagaatghagga"));
    let last_step = review.steps[15];
    assert!(last_step.chance_before.probability() < 0.0005);
    assert!(!last_step.was_already_lost());
    assert_eq!(last_step.verdict(), Some(Verdict::Slip));
    assert!(review.accuracy.unwrap() < Accuracy::PERFECT);
}
