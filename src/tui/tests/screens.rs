//! Checks every screen against a snapshot in each language, at many sizes, and without colour or
//! Unicode.
//!
//! In a string of keys, a letter is a shortcut, such as `a` to attack or `v` to review, and
//! `select:history` moves down the menu to History. A `Player` drives the app, and fails the test
//! whenever the app draws text that is cut short.

use ratatui::style::Color;
use strum::VariantArray;

use super::review::results_of_attacking;
use super::{
    ATTACK_TO_THE_END, MONSTERS, Player, QUEST, challenge, joust, menu_with_history,
    open_daily_tactics, open_game, played_by_coach_until, ranks, start_game, tactics, text_of,
};
use crate::rules::fight::Omen;
use crate::rules::quest::{LAIR_STAGE, Quest};
use crate::rules::{Class, Difficulty, Matchup, OptionalClass, SeededGame, Setup};
use crate::session::{FirstScreen, Services};
use crate::store::{GameId, Speed};
use crate::text::{Glyphs, Lang};
use crate::tui::terminal::palette::{self, Palette};

/// A snapshot's name, the screen that the app opens on, and the keys to press from there.
type Scene = (&'static str, fn(&Services) -> FirstScreen, &'static str);

fn menu(_: &Services) -> FirstScreen {
    FirstScreen::Menu
}

fn start_hard_dragon(services: &Services) -> FirstScreen {
    start_game(
        services,
        Setup::Dragon(Matchup { difficulty: Difficulty::Hard, class: OptionalClass::Mage }),
        5,
    )
}

/// Opens a quest that the coach has played for `action_count` actions, or up to the dragon's lair
/// if that comes first.
fn quest_after_actions(services: &Services, action_count: usize) -> FirstScreen {
    let mut actions_played = 0;
    let should_stop = |quest: &Quest| {
        if actions_played == action_count || quest.progress.stage == LAIR_STAGE {
            return true;
        }
        actions_played += 1;
        false
    };
    open_game(services, played_by_coach_until(SeededGame::new(QUEST, 1), should_stop))
}

const SCENES: &[Scene] = &[
    ("menu", super::menu_on_first_launch, ""),
    ("menu_continue", menu_with_history, ""),
    ("setup_monsters", menu, "select:monsters Enter"),
    ("setup_dragon", menu, "select:dragon Enter Right Down Right"),
    ("setup_tactics", menu, "select:tactics Enter"),
    ("draft", |services| start_game(services, Setup::Monsters { draft: true }, 5), "c"),
    ("fight_monsters", |services| start_game(services, MONSTERS, 5), "a h"),
    ("fight_fatal", |services| start_game(services, MONSTERS, 2), "a a"),
    ("fight_dragon_start", start_hard_dragon, ""),
    ("fight_dragon", start_hard_dragon, "Space Space Space"),
    ("fight_tactics", |services| start_game(services, tactics(), 3), "t a a a a a a a c"),
    ("setup_ladder", ranks::menu_with_knight_at_rank_4, ranks::TO_THE_LADDER),
    (
        "ranked_map",
        |services| open_game(services, ranks::quest_with_omen(Omen::Moon, Class::Thief)),
        "",
    ),
    (
        "ranked_fight",
        |services| open_game(services, ranks::quest_with_omen(Omen::Moon, Class::Thief)),
        "1 a a a",
    ),
    ("results_promotion", ranks::open_won_first_quest, "Enter"),
    ("legend", ranks::open_won_last_rank_quest, "Enter"),
    ("quest_map", |services| start_game(services, QUEST, 1), ""),
    ("quest_map_harsh", |services| start_game(services, super::quest::THIEF_QUEST, 2), ""),
    ("quest_map_lair", |services| start_game(services, QUEST, 1), "End"),
    ("quest_fight", |services| quest_after_actions(services, 14), "Right"),
    ("quest_spoils", |services| start_game(services, QUEST, 1), "1 a t a a a"),
    ("quest_lair", |services| quest_after_actions(services, usize::MAX), ""),
    ("quest_help", |services| quest_after_actions(services, 14), "?"),
    ("setup_joust", menu, "select:joust Enter Right Down Down Right Down"),
    ("joust_hero", |services| start_game(services, joust::AS_HERO, 3), "a"),
    ("joust_dragon", |services| start_game(services, joust::AS_DRAGON, 3), "4 c"),
    ("joust_two", |services| start_game(services, joust::TWO_PLAYERS, 3), "2 a Right"),
    ("joust_help", |services| start_game(services, joust::AS_DRAGON, 3), "?"),
    ("results_joust", |services| joust::joust_results(services, joust::AS_DRAGON), ""),
    ("results_joust_two", |services| joust::joust_results(services, joust::TWO_PLAYERS), ""),
    ("review_joust", |services| joust::joust_results(services, joust::AS_DRAGON), "v"),
    ("review_joust_rival", |services| joust::joust_results(services, joust::AS_HERO), "v Home"),
    ("review_joust_two", |services| joust::joust_results(services, joust::TWO_PLAYERS), "v"),
    (
        "replay_joust",
        |services| joust::joust_results(services, joust::TWO_PLAYERS),
        "p Right Right",
    ),
    ("daily", super::daily::menu_with_streak, "select:daily Enter Right Up"),
    ("fight_daily", open_daily_tactics, "c"),
    ("results_monsters", |services| start_game(services, MONSTERS, 5), ATTACK_TO_THE_END),
    ("results_dragon", start_hard_dragon, "s"),
    ("results_daily", open_daily_tactics, ATTACK_TO_THE_END),
    ("review_tactics", |services| start_game(services, tactics(), 3), "a a a a a a a a a a v"),
    ("review_details", |services| results_of_attacking(services, tactics(), 3), "v d"),
    ("review_dragon", start_hard_dragon, "s p v"),
    ("journal", start_hard_dragon, "s l"),
    ("review_monsters", |services| results_of_attacking(services, MONSTERS, 1), "v"),
    (
        "review_draft",
        |services| results_of_attacking(services, Setup::Monsters { draft: true }, 5),
        "v Home",
    ),
    ("review_quest", |services| results_of_attacking(services, QUEST, 1), "v"),
    ("review_door", |services| results_of_attacking(services, QUEST, 1), "v d"),
    ("review_quest_fight", |services| results_of_attacking(services, QUEST, 1), "v 4"),
    ("epilogue", super::review::open_won_quest, ""),
    ("log", |services| results_of_attacking(services, tactics(), 3), "l"),
    ("replay_quest", |services| results_of_attacking(services, QUEST, 1), "p Right Right"),
    ("replay_doors", |services| results_of_attacking(services, QUEST, 1), "p"),
    ("history", menu_with_history, "select:history Enter Down"),
    ("history_mixed", super::review::menu_with_every_ending, "select:history Enter Down"),
    ("history_delete", menu_with_history, "select:history Enter d"),
    ("history_empty", menu, "select:history Enter"),
    ("statistics_first_games", menu_with_history, "select:history Enter s"),
    ("statistics", super::review::menu_with_many_games, "select:history Enter s"),
    ("field", menu, "select:friend Enter"),
    ("comparison", challenge::comparison_with_better_friend, ""),
    ("comparison_quest", challenge::comparison_with_helped_friend, ""),
    ("comparison_alike", challenge::comparison_of_equal_games, ""),
    ("code", challenge::comparison_with_helped_friend, "c"),
    ("daily_first", menu, "select:daily Enter"),
    ("help_menu", menu, "select:history ?"),
    ("replay", menu_with_history, "select:history Enter Down p Right Right Right Left"),
    ("puzzle_lair", menu, "select:puzzles Enter"),
    ("puzzle_own", super::puzzles::puzzles_from_own_games, "a"),
    ("puzzle_doors", super::puzzles::door_puzzles, ""),
    ("puzzle_doors_answered", super::puzzles::door_puzzles, "1"),
    ("settings", menu, "select:settings Enter"),
    ("help", |services| start_game(services, tactics(), 3), "?"),
];

fn play_scene(scene: Scene, lang: Lang) -> Player {
    let (_, first_screen, keys) = scene;
    let mut player = Player::new(lang, Speed::Normal, first_screen);
    player.press(keys);
    player
}

/// The screen's text, with placeholders for paths, dates and times, which depend on the machine.
fn portable_screen(player: &mut Player) -> String {
    // The home is a temporary folder. The screen may shorten that path, so look only for the first
    // characters, such as `/tmp`.
    let start_of_home: String = player.home.path().to_string_lossy().chars().take(4).collect();
    let mut portable = String::new();
    for line in player.screen().lines() {
        if let Some((before_the_path, _)) = line.split_once(&start_of_home) {
            portable += &format!("{before_the_path}HOME");
        } else if is_heading_of_a_day(line) {
            portable += " DAY";
        } else {
            let words: Vec<&str> = line.split(' ').map(hide_time).collect();
            portable += &words.join(" ");
        }
        portable += "\n";
    }
    portable
}

/// The history groups games under a heading for each day. The tests' games are from 2026.
fn is_heading_of_a_day(line: &str) -> bool {
    let is_today = line == " Today" || line == " Aujourd'hui";
    let ends_with_a_date = line.ends_with(" 2026");
    // A screen's title may end with a date too, but only a title has a horizontal line.
    let is_screen_title = line.contains('─');
    is_today || (ends_with_a_date && !is_screen_title)
}

fn hide_time(word: &str) -> &str {
    let is_time = word.len() == 5 && word.parse::<jiff::civil::Time>().is_ok();
    if is_time { "HH:MM" } else { word }
}

#[test]
fn each_screen_matches_its_snapshot() {
    for &scene in SCENES {
        let (name, ..) = scene;
        let english = portable_screen(&mut play_scene(scene, Lang::En));
        let french = portable_screen(&mut play_scene(scene, Lang::Fr));
        let separator = "=".repeat(80);
        let both_languages = format!("{english}{separator}\n{french}");
        insta::assert_snapshot!(name, both_languages);
    }
}

#[test]
fn each_screen_fits_its_footer_and_loses_nothing_to_ascii_or_no_colour() {
    for &scene in SCENES {
        let (name, ..) = scene;
        for &lang in Lang::VARIANTS {
            let mut buffer = play_scene(scene, lang).draw(80, 24);
            let screen = text_of(&buffer);
            // A footer ends with Q, to quit. But in the field for a friend's code, Q only types a
            // letter, so that screen's footer ends with the key that returns to the menu.
            let is_code_field = name == "field";
            let end_of_footer =
                if is_code_field { "menu".into() } else { lang.quit_label().to_lowercase() };
            assert!(screen.trim_end().ends_with(&end_of_footer), "{screen}");
            assert!(buffer.content.iter().all(|cell| cell.bg == Color::Reset), "{name}");

            palette::adapt_frame(&mut buffer, Palette::None, Glyphs::Ascii);
            let ascii = text_of(&buffer);
            assert!(ascii.is_ascii(), "{ascii}");
            // A glyph that has no ASCII form would become a question mark.
            assert_eq!(ascii.matches('?').count(), screen.matches('?').count(), "{ascii}");
            assert!(buffer.content.iter().all(|cell| cell.fg == Color::Reset), "{name}");
        }
    }
}

#[test]
fn each_screen_survives_every_size_and_is_intact_afterwards() {
    let widths = [0, 1, 2, 7, 40, 79, 80, 81, 89, 92, 100, 117, 118, 140, 300];
    let heights = [0, 1, 2, 12, 23, 24, 25, 29, 30, 33, 34, 36, 40, 100];
    for &scene in SCENES {
        let mut player = play_scene(scene, Lang::Fr);
        let before = player.screen();
        for width in widths {
            for height in heights {
                let screen = text_of(&player.draw(width, height));
                let has_room_for_a_warning = width >= 40 && height >= 12;
                if has_room_for_a_warning {
                    let is_too_small = width < 80 || height < 24;
                    let shows_size_warning = screen.contains("80×24");
                    assert_eq!(shows_size_warning, is_too_small, "{screen}");
                }
            }
        }
        assert_eq!(player.screen(), before);
    }
}

#[test]
fn every_turn_is_animated_at_any_size_for_under_a_second() {
    const FRAME_MS: u64 = 50;
    const FRAMES_IN_UNDER_A_SECOND: usize = 1000 / FRAME_MS as usize - 1;
    let mut setups = vec![MONSTERS];
    for &class in Class::VARIANTS {
        let matchup = Matchup { class, ..Matchup::default() };
        setups.push(Setup::Tactics(matchup));
        setups.push(Setup::Dragon(matchup.into()));
    }
    for setup in setups {
        let mut player = Player::playing(setup, 5, Speed::Normal);
        player.wait_ms(1000);
        for key in "t h a g a a a a a a a a a a a a a a a a".split(' ') {
            let action_count_before = player.saved_action_count();
            player.press_after_ms(key, 1000);
            // A key plays nothing if its action is illegal, or if the game is over.
            let has_played = player.saved_action_count() > action_count_before;
            let is_animating = player.app.time_until_update().is_some();
            assert_eq!(is_animating, has_played);
            // A large screen adds a chart of the win chance. The chart is loaded now, or else its
            // late appearance would count as animation.
            player.draw(300, 100);
            player.tick().tick();

            let sizes = [(80, 24), (300, 100), (101, 30)];
            let mut distinct_frames = std::collections::HashSet::new();
            for (width, height) in sizes.into_iter().cycle().take(FRAMES_IN_UNDER_A_SECOND) {
                distinct_frames.insert(text_of(&player.wait_ms(FRAME_MS).draw(width, height)));
            }
            assert_eq!(player.app.time_until_update(), None);
            // A still screen gives one distinct frame for each size.
            let has_moved = distinct_frames.len() > sizes.len();
            assert_eq!(has_moved, has_played);
        }
    }
}

#[test]
fn nothing_is_cut_short_at_any_point_of_a_game() {
    let tactics = Matchup::all().map(Setup::Tactics);
    for (seed, setup) in (0..).zip(tactics.chain([MONSTERS; 5])) {
        for &lang in Lang::VARIANTS {
            let mut player =
                Player::new(lang, Speed::Instant, |services| start_game(services, setup, seed));
            for key in "h t t g a t h g".split(' ').chain(["a"; 40]) {
                // `redraw` panics on any text that is cut short.
                player.press(key).redraw();
            }
            assert!(player.has_finished_game());
        }
    }
}

#[test]
fn a_long_game_keeps_its_log_and_its_review_in_order() {
    let mut player = Player::playing(MONSTERS, 5, Speed::Instant);
    let heal_1000_times = "h ".repeat(1000);
    player.press_after_ms(&heal_1000_times, 1).sees("Turn 1000 Your champion regains");
    player
        .press(&"a ".repeat(40))
        .press("v")
        .sees("Turning point")
        .press("Home Right")
        .sees("Turn 2 ");
}

#[test]
fn the_statistics_show_large_counts_whole() {
    let mut player = Player::new(Lang::Fr, Speed::Instant, |services| {
        let menu = menu_with_history(services);
        let won_daily = include_str!("../../../tests/fixtures/v1/games/daily-2026-12-25.json");
        // Removing the challenge's date turns a daily challenge into an ordinary game.
        let won_ordinary_game = won_daily.replace("\"2026-12-25\"", "null");
        for index in 0..1100 {
            let path = services.store().record_path(&GameId::numbered(index)).unwrap();
            std::fs::write(path, &won_ordinary_game).unwrap();
        }
        menu
    });
    player.press("select:history Enter s").sees(" 1100 / 1100 ");
}

#[test]
fn a_fight_is_played_while_its_solver_is_still_loading() {
    let mut player = Player::with_unready_solver(tactics(), 3);
    player.press("a c").sees("Turn 2").sees("One moment");
    player.does_not_see("chance").does_not_see("Coach:");
    player.with_jobs_resumed().sees("Win chance").sees("Coach:");
}
