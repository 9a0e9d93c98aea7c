//! Tests of the coach's advice, and of how a review splits a result into luck and mistakes. A review
//! has one *step* for each action, and measures mistakes in percentage *points* of win chance.

use std::iter::zip;

use proptest::prelude::*;

use super::games::{MONSTERS, played_by_letters, quest, solver_of, tactics};
use crate::coach::reason::{FightReason, MonstersReason, ReasonKind};
use crate::coach::{Advice, Reason, Review};
use crate::odds::tests::rivals::sample_pairings;
use crate::odds::tests::solver_for_setup;
use crate::odds::{Chance, MonstersOdds, Points, Solver};
use crate::rules::monsters::{CHAMPION_HP, Monster, Monsters};
use crate::rules::tests::{any_finished_game, attacked_to_the_end, repeatable_cases};
use crate::rules::{Action, BySide, Class, Element, Game, Health, Matchup, SeededGame, Setup};

/// A fight of Elemental Monsters. The champion deals 2 and heals `healing`. The opponent deals 4.
fn fight(fight_number: u8, healing: u16, champion_hp: u16, opponent_hp: u16) -> Game {
    // These monsters deal 1 more than their strength, and heal 1 more than their intelligence.
    let monster = |strength| Monster { strength, intelligence: healing - 1, element: Element::Air };
    let health = BySide {
        hero: Health::full(CHAMPION_HP).with_hp(champion_hp),
        foe: Health::full(opponent_hp),
    };
    Game::Monsters(Monsters {
        fighters: BySide { hero: monster(1), foe: monster(3) },
        health,
        fight_number,
        turns_played: 0,
    })
}

#[test]
fn the_coach_heals_only_when_that_gains_something() {
    use MonstersReason::*;
    // The arguments are the fight's number out of 3, the healing, and the two fighters' HP.
    let cases = [
        (fight(1, 4, 9, 30), Action::Attack, Outmatched { attacks: 15, turns: 3 }),
        (fight(1, 4, 30, 6), Action::Attack, HealingFallsBehind { regained: 4, taken: 4 }),
        (fight(1, 4, 4, 30), Action::Attack, Outmatched { attacks: 15, turns: 1 }),
        (fight(1, 2, 2, 30), Action::Attack, BothFatal { hp: 2 }),
        (fight(1, 9, 4, 30), Action::Heal, Survives { hp_left: 9 }),
        (fight(1, 5, 10, 2), Action::Heal, HealsFirst { gain: 1, hp: 10 }),
        (fight(3, 9, 10, 2), Action::Attack, Kills { taken: 4 }),
        (fight(3, 9, 30, 6), Action::Attack, HealingCanWait { hp: 30, taken: 4 }),
    ];
    for (game, best, reason) in cases {
        let advice = Advice::of(&solver_for_setup(MONSTERS), &game).unwrap();
        assert_eq!(advice.best, best, "{game:?}");
        assert_eq!(advice.reason.kind, ReasonKind::Monsters(reason), "{game:?}");
    }
}

#[test]
fn a_fatal_attack_is_not_blamed_for_enraging_the_dragon() {
    let seeded_game = played_by_letters(tactics(Class::Knight), 6, "aaaaaaaa");
    let reason = Reason::of(&solver_of(&seeded_game), seeded_game.game(), Action::Attack).unwrap();
    assert_eq!(reason.actions.best, Action::Guard);
    assert!(matches!(reason.kind, ReasonKind::Fight(_, FightReason::Survives { .. })));
}

#[test]
fn a_random_champion_has_the_documented_chances_of_winning_0_to_3_fights() {
    let has_draft = false;
    let odds = MonstersOdds::solve().at_start(has_draft);
    for (fights_won, expected) in zip(0.., [0.275_095, 0.209_760, 0.146_748, 0.368_397]) {
        let error = odds.chance_of_winning_exactly(fights_won).probability() - expected;
        assert!(error.abs() < 1e-6, "{fights_won} fights");
    }
}

#[test]
fn the_dragon_game_is_all_luck_and_its_turning_point_favours_the_winner() {
    let setup = Setup::Dragon(Matchup::default());
    for seed in 0..20 {
        let review =
            Review::of(&attacked_to_the_end(setup, seed), &solver_for_setup(setup)).unwrap();
        assert_eq!(review.luck_and_mistakes.points_lost, Points::ZERO);
        // Only a game with choices says how it would have ended with the coach's choices.
        assert_eq!(review.coach_ending, None);

        let turning_point = review.turning_point().unwrap();
        let helped_the_player = turning_point.chance_after_dice > turning_point.chance_before;
        assert_eq!(helped_the_player, review.ending.won);
        let player_was_behind = turning_point.chance_before.probability() < 0.5;
        let winner_was_behind =
            if review.ending.won { player_was_behind } else { !player_was_behind };
        if turning_point.turn >= review.ending.turns {
            assert!(winner_was_behind, "seed {seed}: the last turn only confirmed a lead");
        }
    }
}

#[test]
fn an_unfinished_game_has_no_review() {
    assert_eq!(Review::of(&SeededGame::new(MONSTERS, 1), &solver_for_setup(MONSTERS)), None);
}

/// Any finished game that is quick to solve. A new solver is slow to make, and one is needed for each
/// quest map and each pairing of hero and dragon. So only one map and three pairings are used.
fn quickly_solved_game() -> impl Strategy<Value = SeededGame> {
    let has_allowed_pairing = |seeded_game: &SeededGame| match seeded_game.setup() {
        Setup::Joust(joust_setup) => {
            sample_pairings().any(|pairing| pairing == joust_setup.pairing)
        }
        _ => true,
    };
    any_finished_game().prop_filter("another pairing", has_allowed_pairing).prop_map(
        |seeded_game| {
            if seeded_game.game().quest().is_some() {
                replay_on_shared_map(seeded_game.actions())
            } else {
                seeded_game
            }
        },
    )
}

/// Plays `actions` on the knight's map of seed 1. Where an action is illegal, and once the actions
/// run out, the first legal action is played.
fn replay_on_shared_map(actions: &[Action]) -> SeededGame {
    let mut seeded_game = SeededGame::new(quest(Class::Knight), 1);
    let mut actions = actions.iter().copied();
    seeded_game.play_with(|game| match actions.next() {
        Some(action) if game.check_legal(action).is_ok() => Some(action),
        _ => game.legal_actions().next(),
    });
    seeded_game
}

/// The points that `played` loses against the best action, without rounding.
fn exact_points_lost(solver: &Solver, game: &Game, played: Action) -> f64 {
    let best = Chance::best(game.legal_actions().map(|action| solver.chance_after(game, action)));
    100.0 * (best.probability() - solver.chance_after(game, played).probability())
}

proptest! {
    #![proptest_config(repeatable_cases(300))]

    #[test]
    fn the_points_lost_are_the_sum_of_what_each_choice_lost(
        seeded_game in quickly_solved_game(),
    ) {
        let solver = solver_of(&seeded_game);
        let Review { steps, luck_and_mistakes, .. } = Review::of(&seeded_game, &solver).unwrap();
        let mut lost_by_player = 0.0;
        let mut lost_by_other_side = 0.0;
        for (index, &played) in seeded_game.actions().iter().enumerate() {
            let before = seeded_game.rewound_to(index);
            let game = before.game();
            if game.side_to_play() == game.player_side() {
                lost_by_player += exact_points_lost(&solver, game, played);
            } else {
                lost_by_other_side += exact_points_lost(&solver, game, played);
            }
        }

        // Rounding can change each step's loss by a tenth of a point.
        let tolerance = 0.1 * steps.len() as f64;
        let is_close = |exact: f64, rounded: Points| (exact - f64::from(rounded)).abs() <= tolerance;
        prop_assert!(is_close(lost_by_player, luck_and_mistakes.points_lost));
        prop_assert!(is_close(lost_by_other_side, luck_and_mistakes.opponent_points_lost));
        let final_percent = if seeded_game.ending().unwrap().won { 100 } else { 0 };
        let final_tenths_of_a_percent = 10 * final_percent;
        prop_assert_eq!(luck_and_mistakes.result.tenths, final_tenths_of_a_percent);
        prop_assert!(steps.iter().all(|step| step.points_lost() >= Points::ZERO));
    }

    #[test]
    fn the_coach_can_take_over_any_game_and_finish_it_without_losing_points(
        finished in quickly_solved_game(),
        max_kept_actions in 0..30_usize,
    ) {
        let solver = solver_of(&finished);
        let mut seeded_game = finished.rewound_to(max_kept_actions);
        let kept_action_count = seeded_game.actions().len();
        let chance_at_takeover = solver.chance(seeded_game.game());
        // With this limit, a game that never ends fails the test instead of hanging it.
        for _ in 0..2_000 {
            let game = seeded_game.game();
            let has_a_choice = game.legal_actions().count() > 1;
            assert_eq!(Advice::of(&solver, game).is_some(), has_a_choice);
            let Some(best) = solver.best_action(game) else { break };
            seeded_game.play(best).unwrap();
        }

        let review = Review::of(&seeded_game, &solver).unwrap();
        let coached_steps = &review.steps[kept_action_count..];
        prop_assert!(coached_steps.iter().all(|step| step.points_lost() == Points::ZERO));
        if review.ending.won {
            prop_assert_ne!(chance_at_takeover, Chance::Impossible);
        } else {
            prop_assert_ne!(chance_at_takeover, Chance::Certain);
        }
    }
}
