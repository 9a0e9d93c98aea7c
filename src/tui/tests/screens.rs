//! Every screen: its snapshot in each language, at every size, and on poorer terminals.

use ratatui::style::Color;
use strum::VariantArray;

use super::review::finished;
use super::{
    MONSTERS, Player, QUEST, challenge, coached, joust, open, ranks, start, tactics, text,
    todays_duel, with_history,
};
use crate::rules::fight::Omen;
use crate::rules::quest::{LAIR, Quest};
use crate::rules::{Class, Difficulty, Matchup, OptionalClass, SeededGame, Setup};
use crate::session::{FirstScreen, Services};
use crate::store::{GameId, Speed};
use crate::text::{Glyphs, Lang};
use crate::tui::context::Context;
use crate::tui::terminal::palette::{self, Palette};

type Scene = (&'static str, fn(&Services) -> FirstScreen, &'static str);

const TO_THE_END: &str = "a a a a a a a a a a a a a a";

fn menu(_: &Services) -> FirstScreen {
    FirstScreen::Menu
}

fn dragon(services: &Services) -> FirstScreen {
    start(
        services,
        Setup::Dragon(Matchup { difficulty: Difficulty::Hard, class: OptionalClass::Mage }),
        5,
    )
}

/// Played by the coach for that many actions, or as far as the lair.
fn quest_after(services: &Services, actions: usize) -> FirstScreen {
    let mut left = 0..actions;
    let is_there = |it: &Quest| left.next().is_none() || it.progress.stage == LAIR;
    open(services, coached(SeededGame::new(QUEST, 1), is_there))
}

const SCENES: &[Scene] = &[
    ("menu", super::newcomer, ""),
    ("menu_continue", with_history, ""),
    ("setup_monsters", menu, "@monsters Enter"),
    ("setup_dragon", menu, "@dragon Enter Right Down Right"),
    ("setup_tactics", menu, "@tactics Enter"),
    ("draft", |it| start(it, Setup::Monsters { draft: true }, 5), "c"),
    ("fight_monsters", |it| start(it, MONSTERS, 5), "a h"),
    ("fight_fatal", |it| start(it, MONSTERS, 2), "a a"),
    ("fight_dragon_start", dragon, ""),
    ("fight_dragon", dragon, "Space Space Space"),
    ("fight_tactics", |it| start(it, tactics(), 3), "t a a a a a a a c"),
    (
        "setup_ladder",
        |it| {
            ranks::knight_at(it, 4);
            FirstScreen::Menu
        },
        ranks::TO_THE_LADDER,
    ),
    ("ranked_map", |it| open(it, ranks::under(Omen::Moon, Class::Thief)), ""),
    ("ranked_fight", |it| open(it, ranks::under(Omen::Moon, Class::Thief)), "1 a a a"),
    ("results_promotion", ranks::promoted, "Enter"),
    ("legend", ranks::legend, "Enter"),
    ("quest_map", |it| start(it, QUEST, 1), ""),
    ("quest_map_harsh", |it| start(it, super::quest::THIEF, 2), ""),
    ("quest_map_lair", |it| start(it, QUEST, 1), "End"),
    ("quest_fight", |it| quest_after(it, 14), "Right"),
    ("quest_spoils", |it| start(it, QUEST, 1), "1 a t a a a"),
    ("quest_lair", |it| quest_after(it, usize::MAX), ""),
    ("quest_help", |it| quest_after(it, 14), "?"),
    ("setup_joust", menu, "@joust Enter Right Down Down Right Down"),
    ("joust_hero", |it| start(it, joust::HERO, 3), "a"),
    ("joust_dragon", |it| start(it, joust::DRAGON, 3), "4 c"),
    ("joust_two", |it| start(it, joust::BOTH, 3), "2 a Right"),
    ("joust_help", |it| start(it, joust::DRAGON, 3), "?"),
    ("results_joust", |it| joust::over(it, joust::DRAGON), ""),
    ("results_joust_two", |it| joust::over(it, joust::BOTH), ""),
    ("review_joust", |it| joust::over(it, joust::DRAGON), "v"),
    ("review_joust_rival", |it| joust::over(it, joust::HERO), "v Home"),
    ("review_joust_two", |it| joust::over(it, joust::BOTH), "v"),
    ("replay_joust", |it| joust::over(it, joust::BOTH), "p Right Right"),
    ("daily", super::daily::with_a_streak, "@daily Enter Right Up"),
    ("fight_daily", todays_duel, "c"),
    ("results_monsters", |it| start(it, MONSTERS, 5), TO_THE_END),
    ("results_dragon", dragon, "s"),
    ("results_daily", todays_duel, TO_THE_END),
    ("review_tactics", |it| start(it, tactics(), 3), "a a a a a a a a a a v"),
    ("review_details", |it| finished(it, tactics(), 3), "v d"),
    ("review_dragon", dragon, "s p v"),
    ("journal", dragon, "s l"),
    ("review_monsters", |it| finished(it, MONSTERS, 1), "v"),
    ("review_draft", |it| finished(it, Setup::Monsters { draft: true }, 5), "v Home"),
    ("review_quest", |it| finished(it, QUEST, 1), "v"),
    ("review_door", |it| finished(it, QUEST, 1), "v d"),
    ("review_quest_fight", |it| finished(it, QUEST, 1), "v 4"),
    ("epilogue", super::review::quest_won, ""),
    ("log", |it| finished(it, tactics(), 3), "l"),
    ("replay_quest", |it| finished(it, QUEST, 1), "p Right Right"),
    ("replay_doors", |it| finished(it, QUEST, 1), "p"),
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
    ("puzzle_own", super::puzzles::own, "a"),
    ("puzzle_doors", super::puzzles::doors, ""),
    ("puzzle_doors_answered", super::puzzles::doors, "1"),
    ("settings", menu, "@settings Enter"),
    ("help", |it| start(it, tactics(), 3), "?"),
];

fn reach((_, open, keys): Scene, lang: Lang) -> Player {
    let mut player = Player::new(lang, Speed::Normal, open);
    player.press(keys);
    player
}

/// Hides what depends on the machine: its folders, and dates in its time zone.
fn masked(player: &mut Player) -> String {
    let home: String = player.home.path().to_string_lossy().chars().take(4).collect();
    let screen = player.screen();
    let is_time = |word: &str| word.len() == 5 && word.parse::<jiff::civil::Time>().is_ok();
    let is_day = |line: &str| {
        [" Today", " Aujourd'hui"].contains(&line) || line.ends_with(" 2026") && !line.contains('─')
    };
    let lines = screen.lines().map(|line| match line.split_once(&home) {
        Some((before, _)) => format!("{before}HOME\n"),
        None if is_day(line) => " DAY\n".into(),
        None => {
            let words = line.split(' ').map(|word| if is_time(word) { "HH:MM" } else { word });
            Vec::from_iter(words).join(" ") + "\n"
        }
    });
    lines.collect()
}

#[test]
fn each_screen_matches_its_snapshot() {
    for &scene in SCENES {
        let screens = Lang::VARIANTS.iter().map(|&lang| masked(&mut reach(scene, lang)));
        insta::assert_snapshot!(
            scene.0,
            screens.collect::<Vec<_>>().join(&format!("{:=<80}\n", ""))
        );
    }
}

#[test]
fn each_screen_fits_its_footer_and_loses_nothing_to_ascii_or_no_colour() {
    for (scene, &lang) in
        SCENES.iter().copied().flat_map(|it| Lang::VARIANTS.iter().map(move |lang| (it, lang)))
    {
        let mut buffer = reach(scene, lang).draw(80, 24);
        let full = text(&buffer);
        // In a field, Q is a letter like any other.
        let last_key = if scene.0 == "field" { "menu".into() } else { lang.quit().to_lowercase() };
        assert!(full.trim_end().ends_with(&last_key), "{full}");
        assert!(buffer.content.iter().all(|cell| cell.bg == Color::Reset), "{}", scene.0);

        palette::adapt(&mut buffer, Palette::None, Glyphs::Ascii);
        let bare = text(&buffer);
        assert!(
            bare.is_ascii() && bare.matches('?').count() == full.matches('?').count(),
            "{bare}"
        );
        assert!(buffer.content.iter().all(|cell| cell.fg == Color::Reset), "{}", scene.0);
    }
}

#[test]
fn each_screen_survives_every_size_and_is_intact_afterwards() {
    let widths = [0, 1, 2, 7, 40, 79, 80, 81, 89, 92, 100, 117, 118, 140, 300];
    let heights = [0, 1, 2, 12, 23, 24, 25, 29, 30, 33, 34, 36, 40, 100];
    for &scene in SCENES {
        let mut player = reach(scene, Lang::Fr);
        let before = player.screen();
        for (width, height) in widths.into_iter().flat_map(|width| heights.map(|it| (width, it))) {
            let screen = text(&player.draw(width, height));
            if width >= 40 && height >= 12 {
                assert_eq!(screen.contains("80×24"), width < 80 || height < 24, "{screen}");
            }
        }
        assert_eq!(player.screen(), before);
    }
}

#[test]
fn every_turn_moves_at_any_size_and_is_over_within_a_second() {
    let class = |class| Matchup { class, ..Matchup::default() };
    let games = Class::VARIANTS
        .iter()
        .flat_map(|&it| [Setup::Tactics(class(it)), Setup::Dragon(class(it).into())]);
    for setup in games.chain([MONSTERS]) {
        let mut player = Player::playing(setup, 5, Speed::Normal);
        player.wait(1000);
        for key in "t h a g a a a a a a a a a a a a a a a a".split(' ') {
            let played = player.actions();
            player.tap(key, 1000);
            assert_eq!(player.app.wake_in().is_some(), player.actions() > played);
            // The curve catches up, which isn't a movement.
            player.draw(300, 100);
            player.wait(0).wait(0);
            let mut frames = std::collections::HashSet::new();
            for (width, height) in [(80, 24), (300, 100), (101, 30)].into_iter().cycle().take(19) {
                frames.insert(text(&player.wait(50).draw(width, height)));
            }
            assert_eq!(player.app.wake_in(), None);
            assert_eq!(frames.len() > 3, player.actions() > played);
        }
    }
}

#[test]
fn nothing_is_cut_short_at_any_point_of_a_game() {
    let tactics = Matchup::all().map(Setup::Tactics);
    for (seed, setup) in (0..).zip(tactics.chain([MONSTERS; 5])) {
        for &lang in Lang::VARIANTS {
            let mut player = Player::new(lang, Speed::Instant, |it| start(it, setup, seed));
            for key in "h t t g a t h g".split(' ').chain(["a"; 40]) {
                player.press(key).screen();
            }
            assert!(player.saved().seeded_game.ending().is_some());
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
            std::fs::write(services.store().path(&GameId::numbered(index)).unwrap(), &won).unwrap();
        }
        FirstScreen::Menu
    });
    player.press("@history Enter s").sees(" 1100 / 1100 ");
}

#[test]
fn a_fight_is_played_while_its_solver_is_still_loading() {
    let hold = |context: &mut Context| {
        context.services =
            context.services.clone().sharing(Default::default(), context.services.queue().clone());
    };
    let mut player = Player::with(Lang::En, Speed::Instant, |it| start(it, tactics(), 3), hold);
    let screen = player.press("a c").sees("Turn 2").sees("One moment").screen();
    assert!(!screen.contains("chance") && !screen.contains("Coach:"), "{screen}");
    player.working().sees("Win chance").sees("Coach:");
}
