//! Tests of the full screen. The app draws to a buffer, and only the test makes time pass.
//!
//! A function that returns a `FirstScreen` prepares a test. The function saves any games that the
//! test needs, and says on which screen the app should open.

mod challenge;
mod daily;
mod dragon;
mod first_minute;
mod history;
mod input;
mod joust;
mod monsters;
mod notices;
#[cfg(unix)]
mod panic;
mod pictures;
mod player;
mod puzzles;
mod quest;
mod ranks;
mod review;
mod scene;
mod screens;
mod svg_film;
mod waiting;

use std::path::PathBuf;

use ratatui::buffer::Buffer;

use self::player::{NEW_GAME_SEED, Player};
use crate::odds::tests::SHARED_SOLVERS;
use crate::rules::daily::DailyGame;
use crate::rules::quest::{Quest, QuestDifficulty, QuestSetup};
use crate::rules::{Class, Difficulty, Game, Matchup, SeededGame, Setup};
use crate::session::{FirstScreen, Services};
use crate::store::{GameId, SeedOrigin};

const TODAY: jiff::civil::Date = jiff::civil::date(2026, 12, 25);
const MONSTERS: Setup = Setup::Monsters { draft: false };
const QUEST: Setup = Setup::Quest(QuestSetup {
    difficulty: QuestDifficulty::Unranked { difficulty: Difficulty::Normal },
    class: Class::Knight,
});

/// Presses of the attack key, enough to finish the short games in these tests.
const ATTACK_TO_THE_END: &str = "a a a a a a a a a a a a a a";

fn tactics() -> Setup {
    Setup::Tactics(Matchup::default())
}

fn knight_vs_dragon() -> Setup {
    Setup::Dragon(Matchup::default())
}

fn start_game(services: &Services, setup: Setup, seed: u64) -> FirstScreen {
    open_game(services, SeededGame::new(setup, seed))
}

/// Opens on the game's fight, or on its results if it is over.
fn open_game(services: &Services, seeded_game: SeededGame) -> FirstScreen {
    FirstScreen::Play(services.start_game(seeded_game, SeedOrigin::Random))
}

fn open_daily_tactics(services: &Services) -> FirstScreen {
    FirstScreen::Play(services.open_daily(DailyGame::Tactics, TODAY).unwrap())
}

/// Plays a quest to its end with the coach's choices.
fn played_by_coach(seeded_game: SeededGame) -> SeededGame {
    played_by_coach_until(seeded_game, |_| false)
}

/// Plays a quest with the coach's choices, until it ends or `should_stop` says so.
fn played_by_coach_until(
    mut seeded_game: SeededGame,
    mut should_stop: impl FnMut(&Quest) -> bool,
) -> SeededGame {
    let solver = SHARED_SOLVERS.get_or_solve_for_game(&seeded_game);
    seeded_game.play_with(|game| {
        let best_action = solver.best_action(game)?;
        if should_stop(game.quest().unwrap()) { None } else { Some(best_action) }
    });
    seeded_game
}

/// Always attacks in a fight, and always takes the first door in a quest. Stops when the game ends
/// or `should_stop` says so.
fn attack_until(seeded_game: &mut SeededGame, should_stop: fn(&Game) -> bool) {
    seeded_game.play_with(|game| {
        // In a fight, attack is the first legal action.
        let attack_or_first_door = game.legal_actions().next();
        if should_stop(game) { None } else { attack_or_first_door }
    });
}

fn games_folder(services: &Services) -> PathBuf {
    let path_of_any_game = services.store().record_path(&GameId::numbered(0)).unwrap();
    path_of_any_game.parent().unwrap().to_owned()
}

/// Opens the menu as on a first launch, when there is no folder for games yet.
fn menu_on_first_launch(services: &Services) -> FirstScreen {
    std::fs::remove_dir(games_folder(services)).unwrap();
    FirstScreen::Menu
}

/// Opens the menu with four stored games and one damaged file.
fn menu_with_history(services: &Services) -> FirstScreen {
    let folder = games_folder(services);
    std::fs::create_dir_all(&folder).unwrap();
    for name in ["monsters.json", "dragon.json", "tactics.json", "unfinished.json"] {
        std::fs::copy(format!("tests/fixtures/v1/games/{name}"), folder.join(name)).unwrap();
    }
    let damaged_file = folder.join("torn.json");
    std::fs::write(damaged_file, "{").unwrap();
    FirstScreen::Menu
}

fn text_of(buffer: &Buffer) -> String {
    let mut text = String::new();
    let width = usize::from(buffer.area.width).max(1);
    for row in buffer.content.chunks(width) {
        let line: String = row.iter().map(|cell| cell.symbol()).collect();
        text += line.trim_end();
        text += "\n";
    }
    text
}
