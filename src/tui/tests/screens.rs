//! Every screen: its snapshot in each language, at every size, and on poorer terminals.

use ratatui::style::Color;
use strum::VariantArray;

use super::review::finished_game;
use super::{
    ATTACK_TO_THE_END, MONSTERS, Player, QUEST, challenge, joust, open_game, played_by_coach_until,
    ranks, start_game, start_todays_duel, tactics, text_of, with_history,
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

fn dragon(services: &Services) -> FirstScreen {
    start_game(
        services,
        Setup::Dragon(Matchup { difficulty: Difficulty::Hard, class: OptionalClass::Mage }),
        5,
    )
}

/// Opens a quest that the coach has played for `action_count` actions, or as far as the lair.
fn quest_after(services: &Services, action_count: usize) -> FirstScreen {
    let mut choices_seen = 0;
    let should_stop = |quest: &Quest| {
        choices_seen += 1;
        choices_seen > action_count || quest.progress.stage == LAIR_STAGE
    };
    open_game(services, played_by_coach_until(SeededGame::new(QUEST, 1), should_stop))
}

const SCENES: &[Scene] = &[
    ("menu", super::first_launch, ""),
    ("menu_continue", with_history, ""),
    ("setup_monsters", menu, "@monsters Enter"),
    ("setup_dragon", menu, "@dragon Enter Right Down Right"),
    ("setup_tactics", menu, "@tactics Enter"),
    ("draft", |services| start_game(services, Setup::Monsters { draft: true }, 5), "c"),
    ("fight_monsters", |services| start_game(services, MONSTERS, 5), "a h"),
    ("fight_fatal", |services| start_game(services, MONSTERS, 2), "a a"),
    ("fight_dragon_start", dragon, ""),
    ("fight_dragon", dragon, "Space Space Space"),
    ("fight_tactics", |services| start_game(services, tactics(), 3), "t a a a a a a a c"),
    ("setup_ladder", ranks::menu_with_knight_at_rank_4, ranks::TO_THE_LADDER),
    (
        "ranked_map",
        |services| open_game(services, ranks::quest_under(Omen::Moon, Class::Thief)),
        "",
    ),
    (
        "ranked_fight",
        |services| open_game(services, ranks::quest_under(Omen::Moon, Class::Thief)),
        "1 a a a",
    ),
    ("results_promotion", ranks::promoted, "Enter"),
    ("legend", ranks::legend, "Enter"),
    ("quest_map", |services| start_game(services, QUEST, 1), ""),
    ("quest_map_harsh", |services| start_game(services, super::quest::THIEF, 2), ""),
    ("quest_map_lair", |services| start_game(services, QUEST, 1), "End"),
    ("quest_fight", |services| quest_after(services, 14), "Right"),
    ("quest_spoils", |services| start_game(services, QUEST, 1), "1 a t a a a"),
    ("quest_lair", |services| quest_after(services, usize::MAX), ""),
    ("quest_help", |services| quest_after(services, 14), "?"),
    ("setup_joust", menu, "@joust Enter Right Down Down Right Down"),
    ("joust_hero", |services| start_game(services, joust::HERO, 3), "a"),
    ("joust_dragon", |services| start_game(services, joust::DRAGON, 3), "4 c"),
    ("joust_two", |services| start_game(services, joust::BOTH, 3), "2 a Right"),
    ("joust_help", |services| start_game(services, joust::DRAGON, 3), "?"),
    ("results_joust", |services| joust::finished_joust(services, joust::DRAGON), ""),
    ("results_joust_two", |services| joust::finished_joust(services, joust::BOTH), ""),
    ("review_joust", |services| joust::finished_joust(services, joust::DRAGON), "v"),
    ("review_joust_rival", |services| joust::finished_joust(services, joust::HERO), "v Home"),
    ("review_joust_two", |services| joust::finished_joust(services, joust::BOTH), "v"),
    ("replay_joust", |services| joust::finished_joust(services, joust::BOTH), "p Right Right"),
    ("daily", super::daily::with_a_streak, "@daily Enter Right Up"),
    ("fight_daily", start_todays_duel, "c"),
    ("results_monsters", |services| start_game(services, MONSTERS, 5), ATTACK_TO_THE_END),
    ("results_dragon", dragon, "s"),
    ("results_daily", start_todays_duel, ATTACK_TO_THE_END),
    ("review_tactics", |services| start_game(services, tactics(), 3), "a a a a a a a a a a v"),
    ("review_details", |services| finished_game(services, tactics(), 3), "v d"),
    ("review_dragon", dragon, "s p v"),
    ("journal", dragon, "s l"),
    ("review_monsters", |services| finished_game(services, MONSTERS, 1), "v"),
    (
        "review_draft",
        |services| finished_game(services, Setup::Monsters { draft: true }, 5),
        "v Home",
    ),
    ("review_quest", |services| finished_game(services, QUEST, 1), "v"),
    ("review_door", |services| finished_game(services, QUEST, 1), "v d"),
    ("review_quest_fight", |services| finished_game(services, QUEST, 1), "v 4"),
    ("epilogue", super::review::quest_won, ""),
    ("log", |services| finished_game(services, tactics(), 3), "l"),
    ("replay_quest", |services| finished_game(services, QUEST, 1), "p Right Right"),
    ("replay_doors", |services| finished_game(services, QUEST, 1), "p"),
    ("history", with_history, "@history Enter Down"),
    ("history_mixed", super::review::with_every_ending, "@history Enter Down"),
    ("history_delete", with_history, "@history Enter d"),
    ("history_empty", menu, "@history Enter"),
    ("statistics_first_games", with_history, "@history Enter s"),
    ("statistics", super::review::with_many_games, "@history Enter s"),
    ("field", menu, "@friend Enter"),
    ("comparison", challenge::outplayed, ""),
    ("comparison_quest", challenge::against_a_helped_quest, ""),
    ("comparison_alike", challenge::played_alike, ""),
    ("code", challenge::against_a_helped_quest, "c"),
    ("daily_first", menu, "@daily Enter"),
    ("help_menu", menu, "@history ?"),
    ("replay", with_history, "@history Enter Down p Right Right Right Left"),
    ("puzzle_lair", menu, "@puzzles Enter"),
    ("puzzle_own", super::puzzles::from_own_games, "a"),
    ("puzzle_doors", super::puzzles::doors, ""),
    ("puzzle_doors_answered", super::puzzles::doors, "1"),
    ("settings", menu, "@settings Enter"),
    ("help", |services| start_game(services, tactics(), 3), "?"),
];

fn play_scene(scene: Scene, lang: Lang) -> Player {
    let (_, first_screen, keys) = scene;
    let mut player = Player::new(lang, Speed::Normal, first_screen);
    player.press(keys);
    player
}

/// The screen, without what depends on the machine: its folders, and dates in its time zone.
fn portable_screen(player: &mut Player) -> String {
    // A long path may be shortened on screen, so only its start is looked for.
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

fn is_heading_of_a_day(line: &str) -> bool {
    let is_today = line == " Today" || line == " Aujourd'hui";
    let is_date = line.ends_with(" 2026") && !line.contains('─');
    is_today || is_date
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
            // The field for a code has no key to quit, because Q is typed into it.
            let end_of_footer =
                if name == "field" { "menu".into() } else { lang.quit_label().to_lowercase() };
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
                    assert_eq!(screen.contains("80×24"), is_too_small, "{screen}");
                }
            }
        }
        assert_eq!(player.screen(), before);
    }
}

#[test]
fn every_turn_moves_at_any_size_and_is_over_within_a_second() {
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
            let played = player.action_count();
            player.tap(key, 1000);
            assert_eq!(player.app.time_until_update().is_some(), player.action_count() > played);
            // Let the curve of the win chance be drawn first, so that it isn't counted as movement.
            player.draw(300, 100);
            player.wait_ms(0).wait_ms(0);
            let mut frames = std::collections::HashSet::new();
            for (width, height) in [(80, 24), (300, 100), (101, 30)].into_iter().cycle().take(19) {
                frames.insert(text_of(&player.wait_ms(50).draw(width, height)));
            }
            assert_eq!(player.app.time_until_update(), None);
            assert_eq!(frames.len() > 3, player.action_count() > played);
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
                player.press(key).screen();
            }
            assert!(player.has_finished_game());
        }
    }
}

#[test]
fn a_long_game_keeps_its_log_and_its_review_in_order() {
    let mut player = Player::playing(MONSTERS, 5, Speed::Instant);
    player.tap(&"h ".repeat(1000), 1).sees("Turn 1000 Your champion regains");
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
        with_history(services);
        let won = include_str!("../../../tests/fixtures/v1/games/daily-2026-12-25.json");
        let won = won.replace("\"2026-12-25\"", "null");
        for index in 0..1100 {
            std::fs::write(services.store().record_path(&GameId::numbered(index)).unwrap(), &won)
                .unwrap();
        }
        FirstScreen::Menu
    });
    player.press("@history Enter s").sees(" 1100 / 1100 ");
}

#[test]
fn a_fight_is_played_while_its_solver_is_still_loading() {
    let mut player = Player::with_unready_solver(tactics(), 3);
    player.press("a c").sees("Turn 2").sees("One moment");
    player.does_not_see("chance").does_not_see("Coach:");
    player.with_work_released().sees("Win chance").sees("Coach:");
}
