//! Tests of the rivals. A rival is the computer as an opponent in a joust, at one of four strengths.

use std::fmt::Write;
use std::iter::zip;

use strum::VariantArray;

use super::{random_action, solver_for_setup};
use crate::odds::{Chance, SimulationPolicy, simulate};
use crate::rules::dice::SeededDice;
use crate::rules::joust::{JoustSetup, Pairing, Rival, Seats};
use crate::rules::{Action, Game, SeededGame, Setup};

/// Three pairings of a hero's class with a dragon. Solving all nine pairings would be slow.
pub fn sample_pairings() -> impl Iterator<Item = Pairing> {
    // Every fourth pairing lies on the diagonal of the 3×3 table. Each class and dragon appears once.
    Pairing::all().step_by(4)
}

/// Two jousts against `rival` for each of the [`sample_pairings`]. The person plays the hero in the
/// first, and the dragon in the second.
pub fn setups_against(rival: Rival) -> Vec<Setup> {
    let mut setups = Vec::new();
    for pairing in sample_pairings() {
        for seats in [Seats::Hero(rival), Seats::Dragon(rival)] {
            setups.push(Setup::Joust(JoustSetup { pairing, seats }));
        }
    }
    setups
}

/// Plays a whole joust. A rival plays as it normally would, and a person plays at random.
pub fn play_random_joust(setup: Setup, seed: u64) -> SeededGame {
    let solver = solver_for_setup(setup);
    // Inverting the seed makes these dice differ from the game's dice.
    let mut choice_dice = SeededDice::new(!seed);
    let mut seeded_game = SeededGame::new(setup, seed);
    seeded_game.play_with(|game| {
        if game.ending().is_some() {
            return None;
        }
        if let Some(action) = solver.rivals_action(game, seed) {
            return Some(action);
        }
        let legal: Vec<_> = game.legal_actions().collect();
        Some(random_action(&legal, &mut choice_dice))
    });
    seeded_game
}

/// How often best play is meant to beat `rival`.
fn promised_win_percent(rival: Rival) -> f64 {
    match rival {
        Rival::Novice => 85.0,
        Rival::Veteran => 72.0,
        Rival::Master => 60.0,
        Rival::Perfect => 50.0,
    }
}

#[test]
fn best_play_beats_each_rival_as_often_as_promised_from_either_side() {
    const GAME_COUNT: u64 = 4000;
    const SEED: u64 = 1;
    for &rival in Rival::VARIANTS {
        for setup in setups_against(rival) {
            let solver = solver_for_setup(setup);
            let best_play = SimulationPolicy::Coach;
            let running_totals = simulate(setup, best_play, SEED, GAME_COUNT, &solver);
            let wins = running_totals.last().unwrap().wins;
            let win_percent = 100.0 * wins as f64 / GAME_COUNT as f64;
            let error = (win_percent - promised_win_percent(rival)).abs();
            assert!(error < 5.0, "{setup:?}: {win_percent}");
        }
    }
}

#[test]
fn the_weakest_rival_always_takes_a_kill_and_avoids_a_sure_loss_if_it_can() {
    let mut kill_count = 0;
    let mut avoided_loss_count = 0;
    for setup in setups_against(Rival::Novice) {
        let solver = solver_for_setup(setup);
        for seed in 0..60 {
            play_random_joust(setup, seed).for_each_position(|so_far| {
                let game = so_far.game();
                let Some(chosen) = solver.rivals_action(game, seed) else { return };
                if game.legal_actions().any(|action| is_a_kill(game, action)) {
                    assert!(is_a_kill(game, chosen), "{game:?}");
                    kill_count += 1;
                }
                let is_sure_loss = |action| solver.chance_after(game, action) == Chance::Impossible;
                let some_action_loses = game.legal_actions().any(is_sure_loss);
                let every_action_loses = game.legal_actions().all(is_sure_loss);
                if some_action_loses && !every_action_loses {
                    assert!(!is_sure_loss(chosen), "{game:?}");
                    avoided_loss_count += 1;
                }
            });
        }
    }
    // Both situations must have come up often enough for the test to mean something.
    assert!(kill_count > 100, "{kill_count} kills");
    assert!(avoided_loss_count > 20, "{avoided_loss_count} avoided losses");
}

/// Whether `action` kills the opponent. The dragon's move is a kill if no action saves the hero.
fn is_a_kill(game: &Game, action: Action) -> bool {
    if let Action::DragonMove(dragon_move) = action {
        let heros_turn = game.fight().unwrap().with_dragon_move(dragon_move).unwrap();
        let hp_after_heros_best_reply = heros_turn.position.most_hp_left(heros_turn.dice_totals());
        return hp_after_heros_best_reply == 0;
    }
    game.preview(action).unwrap().kills_foe
}

#[test]
fn the_perfect_rival_always_plays_the_best_action() {
    let seed = 3;
    for setup in setups_against(Rival::Perfect) {
        let solver = solver_for_setup(setup);
        play_random_joust(setup, seed).for_each_position(|so_far| {
            let game = so_far.game();
            let is_rivals_turn = game.rival_to_play().is_some();
            let expected = if is_rivals_turn { solver.best_action(game) } else { None };
            assert_eq!(solver.rivals_action(game, seed), expected);
        });
    }
}

/// The catalogue is a file of sample jousts, one a line. Each action is followed by both sides' HP.
#[test]
fn the_catalogue_of_jousts_is_unchanged() {
    let mut catalogue = String::new();
    let setups = Rival::VARIANTS.iter().copied().flat_map(setups_against);
    for (seed, setup) in zip(1.., setups) {
        write!(catalogue, "{} seed {seed}:", serde_json::json!(setup)).unwrap();
        play_random_joust(setup, seed).for_each_position(|so_far| {
            let hp = so_far.game().health().unwrap().hp();
            let action_name: &str = match so_far.actions().last() {
                Some(action) => action.into(),
                // The first position is the start of the game, before any action.
                None => "",
            };
            write!(catalogue, " {action_name}@{}-{}", hp.hero, hp.foe).unwrap();
        });
        catalogue.push('\n');
    }

    assert_eq!(catalogue, include_str!("../../../tests/fixtures/jousts.txt"));
}
