//! Notices, which are messages laid over a screen: how long they stay, and what closes them.

use super::{MONSTERS, Player, menu_with_history, tactics};
use crate::store::{GameId, Speed, StoreError};
use crate::text::Lang;
use crate::tui::terminal::input::Input;

const ATTACK_KEY: &str = "a";

#[test]
fn a_notice_stays_until_there_has_been_time_to_read_it() {
    let mut player = Player::playing(MONSTERS, 5, Speed::Instant);
    player.send(Input::SaveFailed(StoreError::NoHome));
    // A key closes a notice, but not as soon as 300 ms after the notice appears.
    player.press_after_ms("h", 300).sees("not being saved");
    player.press_after_ms("h", 800).does_not_see("not being saved");
}

#[test]
fn the_key_or_click_that_closes_a_notice_plays_no_turn() {
    // `press` waits a second by itself, which is time enough to read the notice. `click` doesn't wait.
    let ways_to_close: [fn(&mut Player) -> &mut Player; 5] = [
        |player| player.press(ATTACK_KEY),
        |player| player.press("Enter"),
        |player| player.press("Esc"),
        |player| player.press("x"),
        |player| player.wait_ms(1000).click("Attack"),
    ];
    for close in ways_to_close {
        let mut player = Player::playing(tactics(), 3, Speed::Instant);
        player.send(Input::SaveFailed(StoreError::NoHome));
        close(&mut player).sees("Turn 1").does_not_see("not being saved");
        assert_eq!(player.saved_action_count(), 0);
        assert_eq!(player.press(ATTACK_KEY).saved_action_count(), 1);
    }
}

#[test]
fn a_long_notice_leaves_the_menu_in_sight() {
    let mut player = Player::new(Lang::En, Speed::Instant, menu_with_history);
    let very_long_id = GameId::from_name("x ".repeat(400));
    player.send(Input::SaveFailed(StoreError::NoSuchGame(very_long_id)));
    player.sees("not being saved").sees("▸ Continue");
}

#[test]
fn notices_that_have_no_room_wait_their_turn() {
    let mut player = Player::at_menu(Speed::Instant);
    for number in 1..=8 {
        player.app.context.notify(format!("Notice {number}"));
    }
    player.tick().sees("Notice 6").does_not_see("Notice 7");
    // Any key closes all the notices that are on screen.
    player.press("x").sees("Notice 8").press("x").does_not_see("Notice");
}
