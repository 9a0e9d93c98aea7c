//! The pictures of the docs are real screens, and these tests fail when one is out of date.
//! Run the tests with `UPDATE_PICTURE=1` to write the pictures again.
//!
//! A picture is an SVG *film*: a series of frames, each shown for some milliseconds.

use std::fs;

use super::svg_film::{COLUMNS, ROWS, SvgFilm};
use super::{Player, open_game, played_by_coach_until, ranks, start_game, tactics};
use crate::rules::quest::{QuestDifficulty, QuestSetup};
use crate::rules::{Class, Difficulty, SeededGame, Setup};
use crate::session::FirstScreen;
use crate::store::Speed;
use crate::text::Lang;
use crate::tui::context::Context;

const GUIDE_SEED: u64 = 3;
/// The time between two frames while something moves.
const FRAME_MS: u64 = 70;

#[test]
fn the_readmes_picture_is_up_to_date() {
    let mut film = SvgFilm::default();
    // This seed offers a champion of each element.
    let fix_the_seed = |context: &mut Context| context.generate_seed = || 4;
    // The jobs needn't pause, but only this constructor can change the context.
    let mut player =
        Player::with_jobs_paused(Lang::En, Speed::Normal, |_| FirstScreen::Menu, fix_the_seed)
            .with_jobs_resumed();

    // Some viewers show only the first frame, so the film opens on the choice of champions.
    player.press("select:monsters Enter");
    film.add_frame(&player.draw(COLUMNS, ROWS), 3500);
    for (key, pause_ms) in [("Right", 1000), ("Enter", 2200), ("a", 1300), ("a", 1300), ("h", 1800)]
    {
        press_and_film(&mut film, &mut player, key, pause_ms);
    }

    player.press("Esc select:dragon Enter");
    film.add_frame(&player.draw(COLUMNS, ROWS), 2500);
    for key in ["Enter", "Space", "Space", "Space"] {
        press_and_film(&mut film, &mut player, key, 1600);
    }

    check_picture("picture.svg", &film);
}

#[test]
fn the_guides_pictures_are_up_to_date() {
    for (lang, extension) in [(Lang::En, "svg"), (Lang::Fr, "fr.svg")] {
        let screens = [
            ("fight", tactics_after(lang, "a a a")),
            ("map", quest_at_stage_4(lang)),
            ("ladder", ladder(lang)),
            // Attack until the game ends, and then press V for the review.
            ("review", tactics_after(lang, "a a a a a a a a a a v")),
        ];
        for (name, mut player) in screens {
            let mut film = SvgFilm::default();
            // A film of one frame is a still picture, so the duration is arbitrary.
            film.add_frame(&player.draw(COLUMNS, ROWS), 1);
            check_picture(&format!("guide-{name}.{extension}"), &film);
        }
    }
}

fn tactics_after(lang: Lang, keys: &str) -> Player {
    let mut player =
        Player::new(lang, Speed::Instant, |services| start_game(services, tactics(), GUIDE_SEED));
    player.press(keys);
    player
}

fn quest_at_stage_4(lang: Lang) -> Player {
    let setup = Setup::Quest(QuestSetup {
        difficulty: QuestDifficulty::Unranked { difficulty: Difficulty::Hard },
        class: Class::Mage,
    });
    let quest = played_by_coach_until(SeededGame::new(setup, GUIDE_SEED), |quest| {
        quest.progress.stage == 4
    });
    let mut player = Player::new(lang, Speed::Instant, |services| open_game(services, quest));
    player.wait_ms(1000);
    player
}

/// The ladder is the screen that shows the ten ranks.
fn ladder(lang: Lang) -> Player {
    let mut player = Player::new(lang, Speed::Instant, ranks::menu_with_knight_at_rank_4);
    player.press(ranks::TO_THE_LADDER);
    player
}

/// Waits a second off camera, presses `key`, films what moves, and holds the screen for `pause_ms`.
fn press_and_film(film: &mut SvgFilm, player: &mut Player, key: &str, pause_ms: u64) {
    player.press_after_ms(key, 1000).tick();
    let is_animating = |player: &mut Player| player.app.time_until_update().is_some();
    while is_animating(player) {
        film.add_frame(&player.draw(COLUMNS, ROWS), FRAME_MS);
        player.wait_ms(FRAME_MS);
    }
    film.add_frame(&player.draw(COLUMNS, ROWS), pause_ms);
}

fn check_picture(file_name: &str, film: &SvgFilm) {
    let path = format!("{}/docs/{file_name}", env!("CARGO_MANIFEST_DIR"));
    let svg = film.to_svg();
    if std::env::var_os("UPDATE_PICTURE").is_some() {
        fs::write(&path, &svg).unwrap();
    }
    let is_up_to_date = fs::read_to_string(path).unwrap() == svg;
    assert!(is_up_to_date, "{file_name} is out of date: run this test with UPDATE_PICTURE=1");
}
