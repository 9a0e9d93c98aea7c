//! Setups and played games that several of the coach's tests use.

use std::sync::Arc;

use crate::odds::tests::shared_solver;
use crate::odds::{Scenario, Solver};
use crate::rules::{Class, Matchup, SeededGame, Setup};
use crate::text::Lang;

/// Elemental Monsters with a random champion, rather than a champion that the player drafts.
pub const MONSTERS: Setup = Setup::Monsters { draft: false };

/// Dragon Tactics on normal difficulty.
pub fn tactics(class: Class) -> Setup {
    Setup::Tactics(Matchup { class, ..Matchup::default() })
}

/// A quest on normal difficulty.
pub fn quest(class: Class) -> Setup {
    let matchup = Matchup { class, ..Matchup::default() };
    Setup::Quest(matchup.into())
}

pub fn solver_of(seeded_game: &SeededGame) -> Arc<Solver> {
    shared_solver(Scenario::of(seeded_game))
}

/// Starts a game, and plays an action for each of the `letters`. A letter is an action's English
/// hotkey: `a` attacks, `g` guards, `h` heals, and `t` uses the class's special action. A digit picks
/// a door.
pub fn played_by_letters(setup: Setup, seed: u64, letters: &str) -> SeededGame {
    let mut seeded_game = SeededGame::new(setup, seed);
    for letter in letters.chars() {
        let action = seeded_game
            .game()
            .legal_actions()
            .find(|&action| Lang::En.action_hotkey(action).eq_ignore_ascii_case(&letter));
        seeded_game.play(action.unwrap()).unwrap();
    }
    seeded_game
}

pub fn finished_by_coach(mut seeded_game: SeededGame) -> SeededGame {
    let solver = solver_of(&seeded_game);
    seeded_game.play_with(|game| solver.best_action(game));
    seeded_game
}

/// Finishes a game by always playing the first legal action: the attack, or the first champion or door.
pub fn finished_by_first_actions(mut seeded_game: SeededGame) -> SeededGame {
    seeded_game.play_with(|game| game.legal_actions().next());
    seeded_game
}
