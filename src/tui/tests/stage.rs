//! The stage: its poses and backdrops, skipping ahead, and what a large terminal adds.

use ratatui::style::Modifier;

use super::{MONSTERS, Player, QUEST, coached, open, tactics, text, todays_duel};
use crate::rules::quest::{LAIR, Quest};
use crate::rules::{Action, Matchup, SeededGame, Setup};
use crate::session::{FirstScreen, Services};
use crate::store::{Setting, Speed};
use crate::text::{Glyphs, Lang};
use crate::tui::arena::Curve;
use crate::tui::terminal::palette::{self, Palette};

impl Player {
    fn large_screen(&mut self) -> String {
        self.draw(120, 36);
        text(&self.wait(0).wait(0).draw(120, 36))
    }

    /// How many columns the curve takes. Nothing if it is hidden.
    fn curve(&mut self) -> Option<usize> {
        let screen = self.large_screen();
        let rows = screen.lines().skip_while(|line| !line.contains("100% ┤")).take(7);
        let plot = screen.lines().find_map(|line| line.chars().position(|it| it == '┤'))? + 1;
        let drawn =
            |row: &str| row.trim_end_matches([' ', '│']).chars().count().saturating_sub(plot);
        rows.take_while(|row| !row.ends_with('╯')).map(drawn).max()
    }
}

fn quest_until(is_there: fn(&Quest) -> bool) -> impl Fn(&Services) -> FirstScreen {
    move |services| open(services, coached(SeededGame::new(QUEST, 1), is_there))
}

#[test]
fn the_large_fight_and_map_match_their_snapshots_and_lose_nothing_to_ascii() {
    let scenes = [
        ("large_lair", quest_until(|it| it.progress.stage == LAIR)),
        ("large_map", quest_until(|it| it.progress.stage == 3)),
    ];
    for (name, open) in scenes {
        let mut player = Player::new(Lang::Fr, Speed::Instant, open);
        let full = player.large_screen();
        insta::assert_snapshot!(name, full);
        let mut buffer = player.draw(120, 36);
        palette::adapt(&mut buffer, Palette::None, Glyphs::Ascii);
        assert_eq!(text(&buffer).matches('?').count(), full.matches('?').count());
        assert!(buffer.content.iter().any(|cell| cell.modifier.contains(Modifier::DIM)));
    }
}

#[test]
fn the_hero_is_seen_to_attack_and_to_guard() {
    for (key, part) in [("a", "[>_o]"), ("g", "[o_o|")] {
        let mut player = Player::playing(tactics(), 3, Speed::Normal);
        player.wait(1000).misses(part);
        player.tap(key, 1000).wait(40).sees(part);
        player.wait(1000).misses(part);
    }
}

#[test]
fn a_key_that_is_no_action_skips_to_the_end_of_a_turn() {
    for key in ["z", "Right", "Up"] {
        let mut player = Player::playing(tactics(), 3, Speed::Normal);
        player.wait(1000).tap("a", 1000).screen();
        assert!(player.app.wake_in().is_some());
        player.tap(key, 300).sees("Turn 2");
        assert_eq!((player.app.wake_in(), player.actions()), (None, 1), "{key}");
    }
}

#[test]
fn the_arithmetic_under_the_dice_has_room_in_french() {
    for (seed, matchup) in (0..).zip(Matchup::all()) {
        let mut player = Player::without_solvers(Lang::Fr, Setup::Dragon(matchup.into()), seed);
        while !player.press("Space").screen().contains(&Lang::Fr.new_game()) {
            player.draw(118, 34);
        }
    }
}

#[test]
fn the_curve_has_a_step_for_each_turn_and_gives_nothing_away() {
    let mut player = Player::playing(tactics(), 3, Speed::Normal);
    assert_eq!(player.curve(), Some(8));
    assert_eq!(player.tap("a", 1000).curve(), Some(8), "the next dice are not yet shown");
    assert_eq!(player.wait(1000).curve(), Some(16));
    player.app.context.change(Setting::WinChance(false));
    assert_eq!(player.curve(), None);

    assert_eq!(Player::new(Lang::En, Speed::Instant, todays_duel).press("a").curve(), None);
}

#[test]
fn the_curve_of_a_long_game_is_traced_once_in_the_background() {
    // The curve of Elemental Monsters shows only in the replay of a finished game.
    let mut seeded_game = SeededGame::new(MONSTERS, 5);
    seeded_game.play_with(|game| {
        Some(if game.turns_played() < 300 { Action::Heal } else { Action::Attack })
    });
    let mut player = Player::new(Lang::En, Speed::Instant, |services| open(services, seeded_game));
    player.press("p End Left Left Left");
    player.holds_work = true;
    let jobs = |player: &Player| {
        std::iter::from_fn(|| player.services().queue().run_next().then_some(())).count()
    };
    assert_eq!(player.curve(), Some(0));
    assert_eq!(jobs(&player), 1);
    assert_eq!(player.press("Right Right Right").curve(), Some(25));
    assert_eq!(jobs(&player), 0);
}

#[test]
fn a_curve_has_a_chance_for_the_start_and_for_each_action() {
    let player = Player::at_menu(Speed::Instant);
    let services = player.services();
    let mut seeded_game = SeededGame::new(MONSTERS, 5);
    let solver = services.solvers().of(&seeded_game);
    let mut curve = Curve::default();
    curve.follow(&seeded_game, &solver, services);
    while services.queue().run_next() {}
    for action in [Action::Heal, Action::Heal, Action::Attack] {
        seeded_game.play(action).unwrap();
        curve.follow(&seeded_game, &solver, services);
        assert_eq!(curve.of(&seeded_game).len(), seeded_game.actions().len() + 1);
    }
}
