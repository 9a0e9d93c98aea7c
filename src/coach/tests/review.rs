//! Verdicts, accuracy, and the moment that decided a game.

use crate::coach::{Accuracy, Advice, LuckAndMistakes, Reason, Review, Step, Verdict};
use crate::odds::tests::{SOLVED, solved};
use crate::odds::{Chance, Points, Scenario};
use crate::rules::tests::attacked_to_the_end;
use crate::rules::{Action, Matchup, SeededGame, Setup};

const MONSTERS: Setup = Setup::Monsters { draft: false };

fn tactics() -> Setup {
    Setup::Tactics(Matchup::default())
}

fn review(seeded_game: &SeededGame) -> Review {
    Review::of(seeded_game, &solved(Scenario::of(seeded_game))).unwrap()
}

fn coached(mut seeded_game: SeededGame) -> SeededGame {
    let solver = solved(Scenario::of(&seeded_game));
    seeded_game.play_with(|game| solver.best_action(game));
    seeded_game
}

#[test]
fn a_review_in_brief_lacks_only_the_advice_at_the_best_doors() {
    let mut seeded_game = SeededGame::new(Setup::Quest(Matchup::default().into()), 1);
    seeded_game.play_with(|game| game.legal_actions().next());
    let full = review(&seeded_game);
    let brief = Review::in_brief(&seeded_game, &SOLVED).unwrap();
    assert_eq!((&brief.steps, &brief.lesson), (&full.steps, &full.lesson));

    let mut left_out = 0;
    for step in &full.steps {
        if brief.advice(step.index) != full.advice(step.index) {
            assert_eq!((step.turn, step.played), (0, step.best));
            assert_eq!(brief.advice(step.index), None);
            left_out += 1;
        }
    }
    assert!(left_out > 0);
}

#[test]
fn a_verdict_goes_by_the_points_lost() {
    use Verdict::{Best, Blunder, Mistake, Slip};
    let verdicts = [0.0, 0.1, 4.9, 5.0, 14.9, 15.0, 100.0].map(|it| Verdict::of(it.into()));
    assert_eq!(verdicts, [Best, Slip, Slip, Mistake, Mistake, Blunder, Blunder]);
}

#[test]
fn only_a_game_without_a_slip_is_perfectly_accurate() {
    let games: [&[f64]; 5] = [&[0.0, 0.0], &[0.0, 0.0, 0.1], &[0.0, 7.5], &[15.0, 80.0], &[]];
    let accuracy = |lost: &[f64]| Accuracy::of(&Vec::from_iter(lost.iter().map(|&it| it.into())));
    let percents = games.map(|lost| accuracy(lost).map(Accuracy::percent));
    assert_eq!(percents, [Some(100), Some(99), Some(75), Some(0), None]);
    for seed in 0..20 {
        let review = review(&coached(SeededGame::new(tactics(), seed)));
        assert_eq!(review.accuracy, Some(Accuracy::PERFECT));
    }
}

#[test]
fn choices_that_cannot_go_wrong_leave_the_accuracy_alone() {
    assert_eq!(review(&attacked_to_the_end(MONSTERS, 2)).accuracy, None);
    let after_heals = |heals| {
        let mut seeded_game = SeededGame::new(MONSTERS, 5);
        (0..heals).for_each(|_| seeded_game.play(Action::Heal).unwrap());
        seeded_game.play_with(|game| game.legal_actions().next());
        review(&seeded_game).accuracy.unwrap()
    };
    assert!(after_heals(1) < Accuracy::PERFECT && after_heals(1) == after_heals(100));
}

#[test]
fn each_step_keeps_the_chances_of_its_position_and_the_reason_against_what_was_played() {
    for (setup, seed) in [(tactics(), 3), (Setup::Monsters { draft: true }, 5)] {
        let seeded_game = attacked_to_the_end(setup, seed);
        let (review, solver) = (review(&seeded_game), solved(Scenario::of(&seeded_game)));
        for step in &review.steps {
            let (then, kept) =
                (seeded_game.rewound(step.index), review.advice(step.index).unwrap());
            let advice = Advice::of(&solver, then.game()).unwrap();
            assert_eq!((&kept.chances, step.best), (&advice.chances, advice.best));
            if step.played != step.best {
                assert_eq!(Some(kept.reason), Reason::of(&solver, then.game(), step.played));
            }
        }
    }
}

/// If a loss were booked as luck, or luck as a loss, the mean luck of a poor player would show it.
#[test]
fn luck_comes_to_nothing_over_many_games_however_badly_they_are_played() {
    const GAMES: u64 = 4000;
    let solver = solved(Scenario::Tactics(Matchup::default()));
    let account = |seed| {
        Review::without_advice(&attacked_to_the_end(tactics(), seed), &solver).unwrap().account
    };
    let accounts: Vec<_> = (0..GAMES).map(account).collect();
    let mean = |part: fn(&LuckAndMistakes) -> Points| {
        accounts.iter().map(|it| f64::from(part(it))).sum::<f64>() / GAMES as f64
    };
    // A game's luck varies by about 40 points, so its mean varies by 0.6.
    assert!(
        mean(|it| it.luck).abs() < 2.0 && mean(|it| it.mistakes) > 30.0,
        "{}",
        mean(|it| it.luck)
    );
}

#[test]
fn a_game_lost_to_an_opponent_turns_on_its_arrival() {
    let mut lost_later = 0;
    for seed in 0..60 {
        let seeded_game = coached(SeededGame::new(MONSTERS, seed));
        let review = review(&seeded_game);
        let step = review.turning_point().unwrap();
        if !review.ending.won && review.luck(step).to == Chance::Impossible {
            let foe = seeded_game.rewound(step.index).game().health().unwrap().foe;
            assert_eq!(foe.hp(), foe.start(), "seed {seed}");
            assert!(review.luck(step).gain() < Points::ZERO, "seed {seed}");
            lost_later += usize::from(step.index > 0);
        }
    }
    assert!(lost_later > 5, "{lost_later}");
}

#[test]
fn a_game_lost_to_its_choices_turns_on_the_costliest_whatever_the_dice_did_after() {
    let review = review(&attacked_to_the_end(tactics(), 3));
    let step = review.turning_point().unwrap();
    assert_eq!(
        (step.turn, step.points_lost(), step.verdict()),
        (8, 43.7.into(), Some(Verdict::Blunder))
    );
    assert_eq!(review.key_moments(), [6, 7, 8]);
}

#[test]
fn choices_made_once_all_is_lost_are_not_counted_as_best() {
    let review = review(&attacked_to_the_end(MONSTERS, 2));
    assert!(review.steps.iter().any(Step::is_too_late));
    assert_eq!(review.count(Verdict::Best), 0);
}

#[test]
fn a_wrong_door_counts_like_any_other_mistake_in_its_stage() {
    let mut seeded_game = SeededGame::new(Setup::Quest(Matchup::default().into()), 1);
    let solver = solved(Scenario::of(&seeded_game));
    let wrong = seeded_game
        .game()
        .legal_actions()
        .find(|&door| Some(door) != solver.best_action(seeded_game.game()));
    seeded_game.play(wrong.unwrap()).unwrap();
    let review = review(&coached(seeded_game));
    let (door, stages) = (review.steps[0], review.stages().map(Step::lost_in).collect::<Vec<_>>());
    assert!(door.verdict() > Some(Verdict::Best) && review.accuracy < Some(Accuracy::PERFECT));
    assert_eq!((review.costliest(), review.account.mistakes), (vec![door], door.points_lost()));
    assert_eq!(
        (stages[0], stages.len()),
        (door.points_lost(), review.ending.stage.unwrap().into())
    );
}

#[test]
fn ten_thousand_turns_that_repeat_keep_their_advice_once() {
    let mut seeded_game = SeededGame::new(MONSTERS, 5);
    (0..10_000).for_each(|_| seeded_game.play(Action::Heal).unwrap());
    let review = review(&coached(seeded_game.clone()));
    assert!(review.steps.len() > 10_000 && review.advice.len() < 100, "{}", review.advice.len());
    // What is kept must still be the right advice, far into the repetition too.
    let (late, solver) = (seeded_game.rewound(9_999), solved(Scenario::of(&seeded_game)));
    assert_eq!(review.advice(9_999), Advice::against(&solver, late.game(), Action::Heal).as_ref());
}

#[test]
fn a_fatal_action_is_a_slip_however_small_the_chance_that_it_throws_away() {
    let hard = Matchup { difficulty: crate::rules::Difficulty::Hard, ..Matchup::default() };
    let mut seeded_game = SeededGame::new(Setup::Tactics(hard), 32);
    for letter in "tggtgagaatghagga".chars() {
        seeded_game.play(crate::rules::fight::ACTIONS["aght".find(letter).unwrap()]).unwrap();
    }
    let review = review(&seeded_game);
    let last = review.steps[15];
    assert!(last.before.value() < 0.0005 && !last.is_too_late());
    assert_eq!(last.verdict(), Some(Verdict::Slip));
    assert!(review.accuracy < Some(Accuracy::PERFECT));
}
