//! The thread that draws waits neither for a solver nor for the disk.
//!
//! `press` takes a list of keys. In that list, `select:history` moves to the menu's History entry.

use super::{MONSTERS, Player, menu_with_history};
use crate::store::Speed;
use crate::text::Lang;

#[test]
fn every_screen_answers_while_the_disk_is_stuck() {
    let open_a_setup_screen = ("select:monsters", "Enter", "a coach");
    let ask_for_a_replay = ("select:history Enter", "p", "History");
    let delete_one_game_of_five = ("select:history Enter d Left", "Enter", "1 / 4");
    let start_a_daily = ("select:daily Enter", "Enter", "Daily");
    let cases = [open_a_setup_screen, ask_for_a_replay, delete_one_game_of_five, start_a_daily];
    for (keys_before, key_while_stuck, expected_text) in cases {
        let mut player = Player::new(Lang::En, Speed::Instant, menu_with_history);
        player.press(keys_before);
        player.are_jobs_paused = true;
        // Every save now waits until `unstick_disk` sends a message, or until a timeout.
        let unstick_disk = player.services().block_saves();
        player.press(key_while_stuck).sees(expected_text).press("q");
        assert!(player.app.has_quit());
        // Sending fails if the timeout has already released the saves.
        let is_disk_still_stuck = unstick_disk.send(()).is_ok();
        assert!(is_disk_still_stuck, "{keys_before} waited for the disk");
    }
}

#[test]
fn keys_typed_while_a_game_is_read_from_the_disk_are_played() {
    let mut player = Player::playing(MONSTERS, 5, Speed::Instant);
    player.press("a Esc").sees("▸ Continue");
    player.are_jobs_paused = true;
    // Enter continues the game, and H heals. The job that reads the game is paused, so the menu stays.
    player.press("Enter h").sees("▸ Continue");
    assert_eq!(player.with_jobs_resumed().sees("Turn 3").saved_action_count(), 2);
}

#[test]
fn the_work_of_a_screen_that_was_left_is_dropped() {
    let mut player = Player::new(Lang::En, Speed::Instant, menu_with_history);
    player.press("select:history Enter Down p").sees("Replay").press("Esc Esc");
    player.are_jobs_paused = true;
    // This opens the history twice, and leaves it each time before its job can run.
    player.press("Enter Esc Enter Esc");
    // Only one job is left: the menu's search for a game to continue.
    let queue = player.services().queue();
    assert!(queue.run_next_job());
    assert!(!queue.run_next_job());
}
