//! The coach's advice, and the account of a review.

use proptest::prelude::*;

use crate::coach::reason::{FightReason, MonstersReason, ReasonKind};
use crate::coach::{Advice, Reason, Review};
use crate::odds::tests::rivals::pairings;
use crate::odds::tests::{solved, solver};
use crate::odds::{Chance, MonstersOdds, Points, Scenario};
use crate::rules::monsters::{Monster, Monsters};
use crate::rules::tests::{any_duel, attacked_to_the_end, seeded_cases};
use crate::rules::{Action, BySide, Element, Game, Health, Matchup, SeededGame, Setup};

const MONSTERS: Setup = Setup::Monsters { draft: false };

/// A champion that deals 2 and heals `healing`, against an opponent that deals 4.
fn fight(fight: u8, healing: u16, hero: u16, foe: u16) -> Game {
    let monster = |strength| Monster { strength, intelligence: healing - 1, element: Element::Air };
    Game::Monsters(Monsters {
        fighters: BySide { hero: monster(1), foe: monster(3) },
        health: BySide { hero: Health::full(40).with_hp(hero), foe: Health::full(foe) },
        fight,
        turns_played: 0,
    })
}

#[test]
fn the_coach_heals_only_when_that_gains_something() {
    use MonstersReason::*;
    let cases = [
        (fight(1, 4, 9, 30), Action::Attack, Outmatched { attacks: 15, turns: 3 }),
        (fight(1, 4, 30, 6), Action::Attack, HealingFallsBehind { regained: 4, taken: 4 }),
        (fight(1, 4, 4, 30), Action::Attack, Outmatched { attacks: 15, turns: 1 }),
        (fight(1, 2, 2, 30), Action::Attack, BothFatal { hp: 2 }),
        (fight(1, 9, 4, 30), Action::Heal, Survives { left: 9 }),
        (fight(1, 5, 10, 2), Action::Heal, HealsFirst { gain: 1, hp: 10 }),
        (fight(3, 9, 10, 2), Action::Attack, Kills { taken: 4 }),
        (fight(3, 9, 30, 6), Action::Attack, HealingCanWait { hp: 30, taken: 4 }),
    ];
    for (game, best, why) in cases {
        let advice = Advice::of(&solver(MONSTERS), &game).unwrap();
        assert_eq!((advice.best, advice.reason.why), (best, ReasonKind::Monsters(why)), "{game:?}");
    }
}

#[test]
fn a_fatal_attack_is_not_blamed_for_enraging_the_dragon() {
    let mut seeded_game = SeededGame::new(Setup::Tactics(Matchup::default()), 6);
    (0..8).for_each(|_| seeded_game.play(Action::Attack).unwrap());
    let reason =
        Reason::of(&solved(Scenario::of(&seeded_game)), seeded_game.game(), Action::Attack)
            .unwrap();
    assert_eq!(reason.actions.best, Action::Guard);
    assert!(matches!(reason.why, ReasonKind::Fight(_, FightReason::Survives { .. })));
}

#[test]
fn a_random_champion_wins_as_many_fights_as_the_reference_says() {
    let outlook = MonstersOdds::solve().start(false);
    for (fights, reference) in (0..).zip([0.275_095, 0.209_760, 0.146_748, 0.368_397]) {
        assert!((outlook.chance_of(fights).value() - reference).abs() < 1e-6, "{fights} fights");
    }
}

#[test]
fn the_dragon_game_is_all_luck_and_turns_towards_its_winner() {
    let setup = Setup::Dragon(Matchup::default());
    for seed in 0..20 {
        let review = Review::of(&attacked_to_the_end(setup, seed), &solver(setup)).unwrap();
        assert_eq!((review.account.mistakes, review.coach), (Points::ZERO, None));
        let turn = review.turning_point().unwrap();
        assert_eq!(turn.after > turn.before, review.ending.won);
        let was_behind = (turn.before.value() < 0.5) == review.ending.won;
        assert!(turn.turn < review.ending.turns || was_behind, "seed {seed}");
    }
}

#[test]
fn an_unfinished_game_has_no_review() {
    assert_eq!(Review::of(&SeededGame::new(MONSTERS, 1), &solver(MONSTERS)), None);
}

/// Any duel, but for quests on one map only and few pairings of the Joust, which take a while to solve.
fn solvable_duel() -> impl Strategy<Value = SeededGame> {
    let is_solved = |seeded_game: &SeededGame| match seeded_game.setup() {
        Setup::Joust(joust_setup) => pairings().any(|it| it == joust_setup.pairing),
        _ => true,
    };
    any_duel().prop_filter("another pairing", is_solved).prop_map(|seeded_game| {
        if seeded_game.game().quest().is_none() {
            return seeded_game;
        }
        let (mut quest, mut whims) = (
            SeededGame::new(Setup::Quest(Matchup::default().into()), 1),
            seeded_game.actions().iter(),
        );
        quest.play_with(|game| {
            whims
                .next()
                .copied()
                .filter(|&it| game.check(it).is_ok())
                .or(game.legal_actions().next())
        });
        quest
    })
}

proptest! {
    #![proptest_config(seeded_cases(300))]

    #[test]
    fn the_mistakes_are_what_each_choice_gave_up_against_the_best(seeded_game in solvable_duel()) {
        let solver = solved(Scenario::of(&seeded_game));
        let Review { steps, account, .. } = Review::of(&seeded_game, &solver).unwrap();
        let gave_up = |(index, &played)| {
            let then = seeded_game.rewound(index);
            let chances = then.game().legal_actions().map(|action| solver.chance_after(then.game(), action));
let lost = Chance::best(chances).value() - solver.chance_after(then.game(), played).value();
if then.game().side_to_play() == then.game().player_side() { (lost, 0.0) } else { (0.0, lost) }
        };
        let (own, others): (Vec<_>, Vec<_>) = seeded_game.actions().iter().enumerate().map(gave_up).unzip();
        for (given_up, counted) in [(own, account.mistakes), (others, account.gifts)] {
            let gap = 100.0 * given_up.iter().sum::<f64>() - f64::from(counted);
            prop_assert!(gap.abs() <= 0.1 * steps.len() as f64);
        }
        prop_assert_eq!(account.result.tenths, if seeded_game.ending().unwrap().won { 1000 } else { 0 });
        prop_assert!(steps.iter().all(|step| step.points_lost() >= Points::ZERO));
    }

    #[test]
    fn following_the_coach_from_anywhere_ends_loses_nothing_and_keeps_certainties(seeded_game in solvable_duel(), cut in 0..30_usize) {
        let (solver, mut seeded_game) = (solved(Scenario::of(&seeded_game)), seeded_game.rewound(cut));
        let (promised, cut, mut patience) = (solver.chance(seeded_game.game()), seeded_game.actions().len(), 0..2_000);
        seeded_game.play_with(|game| {
            assert_eq!(Advice::of(&solver, game).is_some(), game.legal_actions().count() > 1);
            patience.next().and(solver.best_action(game))
        });
        let review = Review::of(&seeded_game, &solver).unwrap();
        prop_assert!(review.steps[cut..].iter().all(|step| step.points_lost() == Points::ZERO));
        prop_assert_ne!(promised, Chance::settled(!review.ending.won));
    }
}
