//! What keys and clicks do. A key that is held, or pressed in haste, must not do too much.
//!
//! In a fight, A attacks, G guards, H heals and T uses the class's technique. `press` takes a list of
//! keys, in which `select:daily` moves to that entry of the menu. `press_after_ms` waits before each
//! key in its list. `Player::playing` starts a game from a setup and a seed.

use std::time::Duration;

use crossterm::event::KeyCode;
use ratatui::layout::Position;
use strum::VariantArray;

use super::review::results_of_attacking;
use super::{
    MONSTERS, NEW_GAME_SEED, Player, QUEST, knight_vs_dragon, open_daily_tactics, start_game,
    tactics,
};
use crate::odds::tests::SHARED_SOLVERS;
use crate::rules::{Action, Difficulty, Matchup, Setup};
use crate::session::{Queue, Services};
use crate::store::{SeedOrigin, Speed, Store};
use crate::text::Lang;
use crate::tui::terminal::input::Input;

const ATTACK_BUTTON: Position = Position::new(5, 17);
/// The usual time between the repeats of a held key.
const REPEAT_GAP_MS: u64 = 33;
/// A second press looks like the start of a held key. The app acts only if no repeat comes this soon.
const WAIT_FOR_REPEAT_MS: u64 = 108;
/// Long enough for the app to act on the last key.
const SETTLE_MS: u64 = WAIT_FOR_REPEAT_MS + 2;

/// Holds a key down as a terminal reports it: a press, a delay, and then quick repeats.
fn hold(player: &mut Player, key: &str) {
    let first_repeat_delay_ms = 500;
    player
        .press_after_ms(key, 1000)
        .press_after_ms(key, first_repeat_delay_ms)
        .press_after_ms(&format!("{key} ").repeat(100), REPEAT_GAP_MS);
}

#[test]
fn every_press_plays_its_turn_at_every_pace_and_speed() {
    let easy = Setup::Tactics(Matchup { difficulty: Difficulty::Easy, ..Matchup::default() });
    // In the game of monsters, the seven presses run on from the first opponent to the second.
    let games =
        [(easy, 3, "g"), (easy, 3, "Enter"), (MONSTERS, 5, "a"), (knight_vs_dragon(), 5, "Space")];
    for (setup, seed, key) in games {
        for &speed in Speed::VARIANTS {
            for gap_ms in [125, 143, 210, 333, 690] {
                let mut player = Player::playing(setup, seed, speed);
                player.press_after_ms(&format!("{key} ").repeat(7), gap_ms).wait_ms(SETTLE_MS);
                assert_eq!(
                    player.saved_action_count(),
                    7,
                    "{setup:?}, {speed:?}, {key}, {gap_ms} ms"
                );
            }
        }
    }
    let mut player = Player::playing(easy, 3, Speed::Normal);
    player.press_after_ms("a g", 700).press_after_ms("t", 0);
    assert_eq!(player.saved_actions(), [Action::Attack, Action::Guard, Action::Technique]);
}

#[test]
fn presses_never_run_on_into_the_results_or_through_a_door() {
    for &speed in Speed::VARIANTS {
        for gap_ms in [125, 333, 600] {
            // One of the fight keys would also leave the results, if pressed there. In French, P guards
            // in a fight and opens the replay from the results.
            for (lang, fight_keys, key_to_leave_results) in
                [(Lang::En, "Enter ", "Enter"), (Lang::Fr, "p a a ", "p")]
            {
                let mut player =
                    Player::new(lang, speed, |services| start_game(services, tactics(), 3));
                let button_on_results = lang.same_dice_button();
                player.press_after_ms(&fight_keys.repeat(30), gap_ms).sees(&button_on_results);
                player.press(key_to_leave_results).does_not_see(&button_on_results);
            }
            // The key 1 opens the first door. Enter then plays the fight, but must open no more doors.
            let mut player = Player::playing(QUEST, 1, speed);
            player
                .press("1")
                .press_after_ms(&"Enter ".repeat(30), gap_ms)
                .wait_ms(1000)
                .sees("Pick a door");
            let seeded_game = player.saved_record().seeded_game;
            assert_eq!(seeded_game.game().quest().unwrap().doors_taken, [0]);
        }
    }
}

#[test]
fn a_held_key_stops_at_the_next_fight_until_it_is_pressed_again() {
    for speed in [Speed::Normal, Speed::Instant] {
        let mut player = Player::playing(MONSTERS, 5, speed);
        hold(&mut player, "a");
        player.sees("● Fight 2").sees("Turn 6");
        player.press_after_ms("a", 300).wait_ms(SETTLE_MS);
        assert_eq!(player.saved_action_count(), 6);
    }
}

#[test]
fn a_key_held_from_the_killing_blow_does_not_leave_the_results() {
    for speed in [Speed::Normal, Speed::Instant] {
        let mut player = Player::playing(MONSTERS, 2, speed);
        hold(player.press("a a"), "Enter");
        player.sees("Fights won: 0 / 3").sees("Same dice");
    }
}

#[test]
fn in_tactics_a_held_key_plays_only_one_turn() {
    for &speed in Speed::VARIANTS {
        for (delay_ms, gap_ms) in [(660, 40), (500, 30), (600, 40), (500, 83), (250, 92)] {
            let mut player = Player::playing(tactics(), 3, speed);
            player.press_after_ms("a", 1000).press_after_ms("a", delay_ms);
            player.press_after_ms(&"a ".repeat(20), gap_ms);
            // A remote connection stalls, and then delivers the delayed repeats all at once.
            let stall_ms = 250;
            let delayed_repeats = "a ".repeat((stall_ms / gap_ms) as usize);
            player.press_after_ms("a", stall_ms + gap_ms).press_after_ms(&delayed_repeats, 0);
            player.press_after_ms(&"a ".repeat(20), gap_ms).wait_ms(1000);
            assert_eq!(player.saved_action_count(), 1, "{speed:?}, {delay_ms} ms, {gap_ms} ms");
        }
    }
    let mut player = Player::playing(tactics(), 3, Speed::Instant);
    player.press_after_ms(&"a ".repeat(50), REPEAT_GAP_MS);
    assert_eq!(player.saved_action_count(), 1);
}

#[test]
fn in_tactics_a_second_press_acts_after_a_wait_for_repeats() {
    for speed in [Speed::Fast, Speed::Instant] {
        let mut player = Player::playing(tactics(), 3, speed);
        player.press_after_ms("a", 1000).press_after_ms("a", 500);
        assert_eq!(player.saved_action_count(), 1);
        assert_eq!(player.app.time_until_update(), Some(Duration::from_millis(WAIT_FOR_REPEAT_MS)));
        assert_eq!(player.wait_ms(WAIT_FOR_REPEAT_MS).saved_action_count(), 2);
        // Any other key ends the wait at once.
        assert_eq!(player.press_after_ms("a", 500).press_after_ms("q", 50).saved_action_count(), 3);
    }
}

#[test]
fn timing_is_ignored_if_the_terminal_reports_repeats_and_releases() {
    let attack_key = KeyCode::Char('a');
    let mut player = Player::playing(tactics(), 3, Speed::Instant);
    // A reported repeat plays nothing, however late it comes.
    for _ in 0..3 {
        player.wait_ms(900);
        player.send(Input::Repeat(attack_key, player.now)).press_after_ms("Right Left", 50);
    }
    assert_eq!(player.saved_action_count(), 0);
    // A press after a release plays at once, however soon it comes.
    for (press_count, gap_ms) in [(1, 50), (2, 50), (3, 500)] {
        assert_eq!(player.press_after_ms("a", gap_ms).saved_action_count(), press_count);
        player.wait_ms(900);
        player.send(Input::Repeat(attack_key, player.now)).send(Input::Release(attack_key));
    }
    assert_eq!(player.saved_action_count(), 3);
    assert_eq!(player.app.time_until_update(), None);
}

#[test]
fn enter_held_from_the_menu_stops_at_the_next_screen() {
    for (keys, words_on_next_screen) in
        [("", "Leave it to the dice"), ("select:daily", "Daily quest")]
    {
        let mut player = Player::at_menu(Speed::Normal);
        hold(player.press(keys), "Enter");
        player.sees(words_on_next_screen);
        assert_eq!(player.services().history().entries, []);
    }
}

/// The menu sets a timer for midnight, when the daily challenge changes. The usual test services have
/// a fixed date and so no timer. This test replaces them with services that use the real date.
#[test]
fn a_held_arrow_keeps_moving_in_the_menu_while_the_midnight_timer_runs() {
    let mut player = Player::at_menu(Speed::Instant);
    let ignore_save_errors = |_error| {};
    player.app.context.services = Services::new(Store::at(player.home.path()), ignore_save_errors)
        .with_solvers_and_queue(SHARED_SOLVERS.clone(), Queue::with_threads(0));
    player
        .press_after_ms("Up", 1000)
        .press_after_ms("Up", 500)
        .press_after_ms("Up Up", REPEAT_GAP_MS)
        .sees("▸ Puzzles");
    assert!(player.app.time_until_update().unwrap() <= Duration::from_hours(24));
}

#[test]
fn the_first_key_scrolls_after_the_window_has_grown() {
    // L opens the game's log.
    for (keys_to_end_of_log, key_to_scroll_back) in [("l End", "Up"), ("l Home", "Down")] {
        let mut player = Player::new(Lang::En, Speed::Instant, |services| {
            results_of_attacking(services, QUEST, 1)
        });
        player.press(keys_to_end_of_log);
        // The window grows from the usual 24 rows to 29.
        let before_scrolling = player.draw(80, 29);
        assert_ne!(player.press(key_to_scroll_back).draw(80, 29), before_scrolling);
    }
}

#[test]
fn clicks_sent_together_play_one_turn_of_tactics() {
    let mut player = Player::playing(tactics(), 3, Speed::Instant);
    player.wait_ms(100);
    for _ in 0..4 {
        player.click_at(ATTACK_BUTTON);
    }
    assert_eq!(player.saved_action_count(), 1);
}

#[test]
fn a_double_or_triple_click_is_one_click() {
    // Each case gives the wait before each click, and the number of turns that get played.
    let cases = [
        (vec![1000, 380], 1),
        (vec![1000, 500, 250], 1),
        (vec![1000, 60, 510], 2),
        (vec![1000, 200, 200, 200], 2),
    ];
    for (gaps_ms, turns) in cases {
        let mut player = Player::playing(MONSTERS, 5, Speed::Instant);
        for (index, &gap_ms) in gaps_ms.iter().enumerate() {
            player.wait_ms(gap_ms).redraw();
            // A hand moves a little between clicks.
            let drift = index as u16 % 2;
            player.click_at(Position::new(ATTACK_BUTTON.x + drift, ATTACK_BUTTON.y));
        }
        assert_eq!(player.saved_action_count(), turns, "{gaps_ms:?}");
    }
}

#[test]
fn a_daily_can_be_shared_before_its_last_animation_ends() {
    let mut player = Player::new(Lang::En, Speed::Normal, open_daily_tactics);
    while !player.has_finished_game() {
        assert!(player.app.context.finished_dailies.is_empty());
        player.press_after_ms("a", 1000);
    }
    assert!(player.app.time_until_update().is_some(), "the last animation is still running");
    assert_eq!(player.app.context.finished_dailies.len(), 1);
    // M goes to the menu. The daily page calls its game of Tactics a duel.
    player.press("m select:daily").sees("Duel: defeat in ");
}

#[test]
fn both_the_english_h_and_the_french_s_heal() {
    let mut player = Player::playing(MONSTERS, 5, Speed::Instant);
    assert_eq!(player.press("h s").saved_actions(), [Action::Heal; 2]);
}

#[test]
fn the_arrows_reach_the_advice_button_and_advice_marks_the_game_as_coached() {
    let mut player = Player::playing(MONSTERS, 5, Speed::Instant);
    assert!(!player.saved_record().coached);
    player.press("Right Right Right").sees("▸C advice").press("Enter").sees("Advice ─");
    assert!(player.saved_record().coached);
}

#[test]
fn auto_play_goes_on_until_it_is_paused() {
    let mut player = Player::playing(knight_vs_dragon(), 5, Speed::Instant);
    let start_or_pause_key = "p";
    player.press_after_ms(start_or_pause_key, 1000).wait_ms(200).wait_ms(200);
    player.press_after_ms(start_or_pause_key, 100).wait_ms(5000);
    // All three turns were played before the pause.
    assert_eq!(player.saved_action_count(), 3);
    assert_eq!(player.app.time_until_update(), None);
}

#[test]
fn nothing_is_played_while_the_terminal_is_too_small() {
    let mut player = Player::playing(MONSTERS, 5, Speed::Instant);
    player.draw(79, 24);
    assert_eq!(player.press("a Enter Esc").sees("Turn 1").saved_action_count(), 0);
    player.draw(79, 24);
    assert!(player.press("q").app.has_quit());
}

#[test]
fn games_on_dice_already_seen_are_practice_and_a_new_game_is_not() {
    let keys_to_lose = "a a a a a a a a a a";
    let mut player = Player::playing(tactics(), 3, Speed::Instant);
    // V opens the review on turn 8, and Enter retries the game from that turn.
    let retry =
        player.press(keys_to_lose).press("v Enter").sees("Turn 8").press("a").saved_record();
    assert_eq!(retry.origin, SeedOrigin::Practice);
    assert_eq!(retry.seeded_game.actions().len(), 8);

    // On the results, R plays the same dice again, and N starts a new game.
    let same_dice = player.press(keys_to_lose).press("r").saved_record();
    assert_eq!(same_dice.origin, SeedOrigin::Practice);
    assert_eq!(same_dice.seeded_game.seed(), 3);

    let new_game = player.press(keys_to_lose).press("n").saved_record();
    assert_eq!(new_game.origin, SeedOrigin::Random);
    assert_eq!(new_game.seeded_game.seed(), NEW_GAME_SEED);
}

#[test]
fn leaving_a_fight_puts_continue_at_the_head_of_the_menu() {
    let mut player = Player::at_menu(Speed::Instant);
    player
        .press("select:tactics Enter Enter a Esc")
        .sees("▸ Continue")
        .press("Enter")
        .sees("Turn 2");
}

#[test]
fn a_setting_applies_at_once_and_is_kept() {
    let mut player = Player::at_menu(Speed::Instant);
    let (turn_off_win_chance, switch_to_french) = ("Up Right", "Down Right");
    player.press("select:settings Enter").press(turn_off_win_chance);
    player.press(switch_to_french).sees("Langue");
    player.services().wait_for_saves();
    let (stored, _) = player.services().store().read_settings_without_aliases();
    assert_eq!(stored.language, Some(Lang::Fr));
    assert!(!stored.win_chance);
    // `Speed::Instant` above applies only to this run, so the file keeps the default speed.
    assert_eq!(stored.speed, Speed::Normal);
    player.press("Esc select:tactics Enter Enter").sees("Tour 1").does_not_see("Chances");
}

#[test]
fn the_mouse_opens_entries_presses_buttons_and_scrolls_the_log() {
    let mut player = Player::at_menu(Speed::Instant);
    player.click("Dragon Tactics").click("Mage").click("Fight!").click("Fireball").click("Guard");
    assert_eq!(player.saved_actions(), [Action::Technique, Action::Guard]);
    // The first turn has scrolled out of the log.
    player.does_not_see("Turn 1 ");
    for _ in 0..9 {
        player.send(Input::Wheel(KeyCode::Up));
    }
    player.sees("Turn 1  Dice").click("help").sees("Keys");
}
