//! The thread that draws waits neither for a solver nor for the disk.

use super::{MONSTERS, Player, with_history};
use crate::store::Speed;
use crate::text::Lang;

#[test]
fn every_screen_answers_while_the_disk_is_stuck() {
    let walks = [
        ("Enter", "a coach"),
        ("@history Enter p", "History"),
        ("@history Enter d Left Enter", "1 / 4"),
        ("@daily Enter Enter", "Daily"),
    ];
    for (keys, screen) in walks {
        let mut player = Player::new(Lang::En, Speed::Instant, with_history);
        let (walk, last) = keys.rsplit_once(' ').unwrap_or(("Down", keys));
        player.press(walk).holds_work = true;
        let stuck = player.services().stall_saves();
        player.press(last).sees(screen).press("q");
        assert!(player.app.has_quit() && stuck.send(()).is_ok(), "{keys} waited for the disk");
    }
}

#[test]
fn keys_typed_while_a_game_is_read_from_the_disk_are_played() {
    let mut player = Player::playing(MONSTERS, 5, Speed::Instant);
    player.press("a Esc").sees("▸ Continue").holds_work = true;
    player.press("Enter h").sees("▸ Continue");
    assert_eq!(player.working().sees("Turn 3").actions(), 2);
}

#[test]
fn the_work_of_a_screen_that_was_left_is_dropped() {
    let mut player = Player::new(Lang::En, Speed::Instant, with_history);
    player.press("@history Enter Down p").sees("Replay").press("Esc Esc").holds_work = true;
    player.press("Enter Esc Enter Esc");
    // Only the menu's own search for a game to continue is left.
    let queue = player.services().queue();
    assert!(queue.run_next() && !queue.run_next());
}
