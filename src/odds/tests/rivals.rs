//! The rivals of the Joust: how strong they are, and what their noise never does.

use std::fmt::Write;

use strum::VariantArray;

use super::solver;
use crate::odds::{Chance, SimulationPolicy, simulate};
use crate::rules::dice::{Dice, SeededDice};
use crate::rules::joust::{JoustSetup, Pairing, Rival, Seats};
use crate::rules::{Action, Game, SeededGame, Setup};

/// One pairing of each class and each dragon. Each takes a while to solve.
pub fn pairings() -> impl Iterator<Item = Pairing> {
    Pairing::all().step_by(4)
}

fn against(rival: Rival) -> impl Iterator<Item = Setup> {
    let seats = move |pairing| {
        [Seats::Hero(rival), Seats::Dragon(rival)].map(|seats| JoustSetup { pairing, seats })
    };
    pairings().flat_map(seats).map(Setup::Joust)
}

/// A whole joust, in which people choose at random.
pub fn jousted(setup: Setup, seed: u64) -> SeededGame {
    let (solver, mut whims, mut seeded_game) =
        (solver(setup), SeededDice::new(!seed), SeededGame::new(setup, seed));
    seeded_game.play_with(|game| {
        let whim = || {
            game.legal_actions()
                .nth(usize::from(whims.die(game.legal_actions().count().max(1) as u16)) - 1)
        };
        solver.rivals_action(game, seed).or_else(whim)
    });
    seeded_game
}

#[test]
fn best_play_beats_each_rival_as_often_as_promised_from_either_side() {
    const GAMES: u64 = 4000;
    for (&rival, promised) in Rival::VARIANTS.iter().zip([85.0, 72.0, 60.0, 50.0]) {
        for setup in against(rival) {
            let tally =
                simulate(setup, SimulationPolicy::Coach, 1, GAMES, &solver(setup)).last().unwrap();
            let rate = 100.0 * tally.wins as f64 / GAMES as f64;
            assert!((rate - promised).abs() < 5.0, "{setup:?}: {rate}");
        }
    }
}

#[test]
fn the_weakest_rival_never_misses_a_kill_nor_falls_when_it_need_not() {
    let (mut kills, mut escapes) = (0, 0);
    for (setup, seed) in against(Rival::Novice).flat_map(|it| (0..60).map(move |seed| (it, seed))) {
        let solver = solver(setup);
        jousted(setup, seed).each_step(|then| {
            let game = then.game();
            let Some(chosen) = solver.rivals_action(game, seed) else { return };
            if game.legal_actions().any(|it| is_a_kill(game, it)) {
                assert!(is_a_kill(game, chosen), "{game:?}");
                kills += 1;
            }
            let is_lost = |action| solver.chance_after(game, action) == Chance::Impossible;
            if game.legal_actions().any(is_lost) && !game.legal_actions().all(is_lost) {
                assert!(!is_lost(chosen), "{game:?}");
                escapes += 1;
            }
        });
    }
    assert!(kills > 100 && escapes > 20, "{kills} kills and {escapes} escapes");
}

fn is_a_kill(game: &Game, action: Action) -> bool {
    let Action::Lay(made) = action else { return game.preview(action).unwrap().kills };
    let laid = game.fight().unwrap().with_dragon_move(made).unwrap();
    laid.position.most_hp_left(laid.dice()) == 0
}

#[test]
fn the_perfect_rival_plays_as_the_coach_does() {
    for setup in against(Rival::Perfect) {
        let solver = solver(setup);
        jousted(setup, 3).each_step(|then| {
            let best = then.game().rival_to_play().and_then(|_| solver.best_action(then.game()));
            assert_eq!(solver.rivals_action(then.game(), 3), best);
        });
    }
}

#[test]
fn the_catalogue_of_jousts_is_unchanged() {
    let mut catalogue = String::new();
    for (seed, setup) in (1..).zip(Rival::VARIANTS.iter().copied().flat_map(against)) {
        write!(catalogue, "{} seed {seed}:", serde_json::json!(setup)).unwrap();
        jousted(setup, seed).each_step(|then| {
            let (hp, action) = (then.game().health().unwrap().hp(), then.actions().last());
            write!(catalogue, " {}@{}-{}", action.map_or("", <&str>::from), hp.hero, hp.foe)
                .unwrap();
        });
        catalogue.push('\n');
    }

    assert_eq!(catalogue, include_str!("../../../tests/fixtures/jousts.txt"));
}
