//! Tests how a fight is drawn: the fighters' poses, skipping an animation, and the *curve*. The curve
//! plots the win chance after each action, and appears only on a large terminal.
//!
//! A `Player` is a simulated person, who presses keys and reads the screen.

use ratatui::style::Modifier;

use super::{
    MONSTERS, Player, QUEST, open_daily_tactics, open_game, played_by_coach_until, tactics, text_of,
};
use crate::rules::quest::{LAIR_STAGE, Quest};
use crate::rules::{Action, Matchup, SeededGame, Setup};
use crate::session::{FirstScreen, Services};
use crate::store::{Setting, Speed};
use crate::text::{Glyphs, Lang};
use crate::tui::arena::ChanceHistory;
use crate::tui::terminal::palette::{self, Palette};

const MAX_CURVE_ROWS: usize = 7;

impl Player {
    /// Draws twice. The first drawing may start background jobs, and the second shows their results.
    fn large_screen(&mut self) -> String {
        self.draw(120, 36);
        text_of(&self.tick().tick().draw(120, 36))
    }

    /// How many columns the curve of the win chance takes, or `None` if it is hidden.
    fn curve_width(&mut self) -> Option<usize> {
        let screen = self.large_screen();
        let top_row = screen.lines().position(|line| line.contains("100% ┤"))?;
        let axis_column = screen.lines().nth(top_row)?.chars().position(|glyph| glyph == '┤')?;
        let mut width = 0;
        for row in screen.lines().skip(top_row).take(MAX_CURVE_ROWS) {
            let is_bottom_border = row.ends_with('╯');
            if is_bottom_border {
                break;
            }
            let row_up_to_curves_end = row.trim_end_matches([' ', '│']);
            let end_column = row_up_to_curves_end.chars().count();
            let start_column = axis_column + 1;
            width = width.max(end_column.saturating_sub(start_column));
        }
        Some(width)
    }
}

/// Runs the paused background jobs, and returns how many there were.
fn run_queued_jobs(player: &Player) -> usize {
    let mut job_count = 0;
    while player.services().queue().run_next_job() {
        job_count += 1;
    }
    job_count
}

/// Opens a quest that has been played with the best choices until `should_stop` is true.
fn quest_until(should_stop: fn(&Quest) -> bool) -> impl Fn(&Services) -> FirstScreen {
    move |services| {
        open_game(services, played_by_coach_until(SeededGame::new(QUEST, 1), should_stop))
    }
}

#[test]
fn the_large_fight_and_map_match_their_snapshots_and_lose_nothing_to_ascii() {
    // The lair is the quest's last fight. At stage 3, the hero is on the map, choosing a door.
    let scenes = [
        ("large_lair", quest_until(|quest| quest.progress.stage == LAIR_STAGE)),
        ("large_map", quest_until(|quest| quest.progress.stage == 3)),
    ];
    for (name, first_screen) in scenes {
        let mut player = Player::new(Lang::Fr, Speed::Instant, first_screen);
        let screen = player.large_screen();
        insta::assert_snapshot!(name, screen);
        let mut buffer = player.draw(120, 36);
        palette::adapt_frame(&mut buffer, Palette::None, Glyphs::Ascii);
        // A glyph that has no ASCII form would become a question mark.
        assert_eq!(text_of(&buffer).matches('?').count(), screen.matches('?').count());
        // Without colour, the backdrop is dimmed so that the fighters stand out.
        assert!(buffer.content.iter().any(|cell| cell.modifier.contains(Modifier::DIM)));
    }
}

#[test]
fn the_hero_is_seen_to_attack_and_to_guard() {
    let attacking_helmet = "[>_o]";
    let guarding_helmet = "[o_o|";
    for (key, helmet_in_pose) in [("a", attacking_helmet), ("g", guarding_helmet)] {
        let mut player = Player::playing(tactics(), 3, Speed::Normal);
        player.wait_ms(1000).does_not_see(helmet_in_pose);
        player.press_after_ms(key, 1000).wait_ms(40).sees(helmet_in_pose);
        player.wait_ms(1000).does_not_see(helmet_in_pose);
    }
}

#[test]
fn a_key_without_an_action_skips_to_the_end_of_a_turn() {
    for key in ["z", "Right", "Up"] {
        let mut player = Player::playing(tactics(), 3, Speed::Normal);
        player.wait_ms(1000).press_after_ms("a", 1000).redraw();
        assert!(player.app.time_until_update().is_some(), "the attack is being animated");
        player.press_after_ms(key, 300).sees("Turn 2");
        assert_eq!(player.app.time_until_update(), None, "{key} ends the animation");
        assert_eq!(player.saved_action_count(), 1, "{key} plays no action");
    }
}

#[test]
fn the_arithmetic_under_the_dice_has_room_in_french() {
    for (seed, matchup) in (0..).zip(Matchup::all()) {
        let mut player =
            Player::playing_with_jobs_paused(Lang::Fr, Setup::Dragon(matchup.into()), seed);
        let text_on_results_screen = Lang::Fr.new_game_button();
        while !player.press("Space").screen().contains(&text_on_results_screen) {
            // Drawing panics in a test if any text is cut off.
            player.draw(118, 34);
        }
    }
}

#[test]
fn the_curve_has_a_point_for_each_turn_and_gives_nothing_away() {
    let mut player = Player::playing(tactics(), 3, Speed::Normal);
    let columns_per_point = 8;
    assert_eq!(player.curve_width(), Some(columns_per_point));
    assert_eq!(
        player.press_after_ms("a", 1000).curve_width(),
        Some(columns_per_point),
        "a second point would give away the next dice while the attack is still being animated"
    );
    assert_eq!(player.wait_ms(1000).curve_width(), Some(2 * columns_per_point));
    player.app.context.change_setting(Setting::WinChance(false));
    assert_eq!(player.curve_width(), None);

    let mut daily_player = Player::new(Lang::En, Speed::Instant, open_daily_tactics);
    assert_eq!(daily_player.press("a").curve_width(), None, "a daily challenge hides the odds");
}

#[test]
fn the_curve_of_a_long_game_is_traced_once_in_the_background() {
    // The curve of Elemental Monsters shows only in the replay of a finished game.
    let mut seeded_game = SeededGame::new(MONSTERS, 5);
    seeded_game.play_with(|game| {
        Some(if game.turns_played() < 300 { Action::Heal } else { Action::Attack })
    });
    let mut player =
        Player::new(Lang::En, Speed::Instant, |services| open_game(services, seeded_game));
    // Open the replay, jump to its end, and go back three actions.
    player.press("p End Left Left Left");
    player.are_jobs_paused = true;

    assert_eq!(player.curve_width(), Some(0), "the curve is empty until its job has run");
    assert_eq!(run_queued_jobs(&player), 1);
    assert_eq!(player.press("Right Right Right").curve_width(), Some(25));
    assert_eq!(run_queued_jobs(&player), 0, "moving through the replay starts no new job");
}

#[test]
fn a_curve_has_a_chance_for_the_start_and_for_each_action() {
    let player = Player::at_menu(Speed::Instant);
    let services = player.services();
    let mut seeded_game = SeededGame::new(MONSTERS, 5);
    let solver = services.solvers().get_or_solve_for_game(&seeded_game);
    let mut curve = ChanceHistory::default();
    curve.catch_up_with(&seeded_game, &solver, services);
    run_queued_jobs(&player);
    for action in [Action::Heal, Action::Heal, Action::Attack] {
        seeded_game.play(action).unwrap();
        curve.catch_up_with(&seeded_game, &solver, services);
        assert_eq!(curve.known_percents(&seeded_game).len(), seeded_game.actions().len() + 1);
    }
}
