//! The thread that draws waits neither for a solver nor for the disk.

use super::{MONSTERS, Player, with_history};
use crate::store::Speed;
use crate::text::Lang;

#[test]
fn every_screen_answers_while_the_disk_is_stuck() {
    let cases = [
        ("@monsters", "Enter", "a coach"),
        ("@history Enter", "p", "History"),
        ("@history Enter d Left", "Enter", "1 / 4"),
        ("@daily Enter", "Enter", "Daily"),
    ];
    for (keys_before, key_while_stuck, expected) in cases {
        let mut player = Player::new(Lang::En, Speed::Instant, with_history);
        player.press(keys_before);
        player.is_work_held = true;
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
    player.is_work_held = true;
    player.press("Enter h").sees("▸ Continue");
    assert_eq!(player.with_work_released().sees("Turn 3").action_count(), 2);
}

#[test]
fn the_work_of_a_screen_that_was_left_is_dropped() {
    let mut player = Player::new(Lang::En, Speed::Instant, with_history);
    player.press("@history Enter Down p").sees("Replay").press("Esc Esc");
    player.is_work_held = true;
    player.press("Enter Esc Enter Esc");
    // Only the menu's own search for a game to continue is left.
    let queue = player.services().queue();
    assert!(queue.run_next_job());
    assert!(!queue.run_next_job());
}
