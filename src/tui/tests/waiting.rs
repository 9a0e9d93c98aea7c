//! The thread that draws waits neither for a solver nor for the disk.

use super::{MONSTERS, Player, menu_with_history};
use crate::store::Speed;
use crate::text::Lang;

#[test]
fn every_screen_answers_while_the_disk_is_stuck() {
    let cases = [
        ("select:monsters", "Enter", "a coach"),
        ("select:history Enter", "p", "History"),
        ("select:history Enter d Left", "Enter", "1 / 4"),
        ("select:daily Enter", "Enter", "Daily"),
    ];
    for (keys_before, key_while_stuck, expected) in cases {
        let mut player = Player::new(Lang::En, Speed::Instant, menu_with_history);
        player.press(keys_before);
        player.are_jobs_paused = true;
        // Saves wait for a message on this channel. Sending fails if they have given up waiting.
        let unstick_disk = player.services().block_saves();
        player.press(key_while_stuck).sees(expected).press("q");
        assert!(player.app.has_quit());
        assert!(unstick_disk.send(()).is_ok(), "{keys_before} waited for the disk");
    }
}

#[test]
fn keys_typed_while_a_game_is_read_from_the_disk_are_played() {
    let mut player = Player::playing(MONSTERS, 5, Speed::Instant);
    player.press("a Esc").sees("▸ Continue");
    player.are_jobs_paused = true;
    // The game is read by a background job, so the menu is still showing.
    player.press("Enter h").sees("▸ Continue");
    assert_eq!(player.with_jobs_resumed().sees("Turn 3").saved_action_count(), 2);
}

#[test]
fn the_work_of_a_screen_that_was_left_is_dropped() {
    let mut player = Player::new(Lang::En, Speed::Instant, menu_with_history);
    player.press("select:history Enter Down p").sees("Replay").press("Esc Esc");
    player.are_jobs_paused = true;
    player.press("Enter Esc Enter Esc");
    // One job is left, in which the menu looks for a game to continue.
    let queue = player.services().queue();
    assert!(queue.run_next_job());
    assert!(!queue.run_next_job());
}
