//! The history: deleting a game, damaged files, and replays.
//!
//! In the history, D asks to delete the selected game, and P replays it. `menu_with_history` stores
//! four games and one damaged file, so the list's counter starts at "1 / 5". The first game in the
//! list is unfinished, after three turns.

use ratatui::layout::Position;

use super::{MONSTERS, Player, TODAY, menu_with_history, open_daily_tactics, tactics};
use crate::rules::SeededGame;
use crate::rules::tests::attacked_to_the_end;
use crate::session::FirstScreen;
use crate::store::{Record, SeedOrigin, Speed, StoreError};
use crate::text::Lang;

const DELETE_BUTTON: Position = Position::new(50, 21);
const CONFIRM_BUTTON: Position = Position::new(10, 21);
const START_OF_REPLAY_BAR: Position = Position::new(2, 20);

#[test]
fn a_game_is_deleted_only_after_a_confirmation() {
    let mut player = Player::new(Lang::En, Speed::Instant, menu_with_history);
    player.press("select:history Enter");
    // The confirmation opens with "Keep" selected, so Enter keeps the game, as Esc does.
    player.press("d Enter d Esc").sees("1 / 5");
    // Left selects "Delete".
    player.press("d Left Enter").sees("1 / 4");
    assert_eq!(player.stored_game_count(), 3);
    // The menu no longer has an unfinished game to offer.
    player.press("Esc").does_not_see("Continue");
}

#[test]
fn repeated_clicks_delete_nothing_unconfirmed() {
    let mut player = Player::new(Lang::En, Speed::Instant, menu_with_history);
    player.press("select:history Enter").redraw();
    for _ in 0..2 {
        player.click_at(DELETE_BUTTON).wait_ms(120).redraw();
    }
    player.sees("1 / 5");
    // Three clicks on the confirmation delete only one of the four games.
    player.press("d").redraw();
    player.click_at(CONFIRM_BUTTON).click_at(CONFIRM_BUTTON).click_at(CONFIRM_BUTTON);
    assert_eq!(player.stored_game_count(), 3);
}

#[test]
fn the_menu_names_a_damaged_unfinished_game() {
    let mut player = Player::new(Lang::En, Speed::Instant, |services| {
        let id = services.start_game(SeededGame::new(MONSTERS, 1), SeedOrigin::Random).id().clone();
        services.wait_for_saves();
        std::fs::write(services.store().record_path(&id).unwrap(), "").unwrap();
        FirstScreen::Menu
    });
    player.sees("Can't read").does_not_see("Continue");
}

#[test]
fn todays_daily_cannot_be_deleted() {
    let mut player = Player::new(Lang::En, Speed::Instant, open_daily_tactics);
    player.press("Esc select:history Enter d").sees("can't be deleted until tomorrow");
    let entry = &player.services().history().entries[0];
    assert!(matches!(
        player.services().delete_game(entry, TODAY),
        Err(StoreError::CannotDeleteTodaysDaily)
    ));
    assert!(player.services().delete_game(entry, TODAY.tomorrow().unwrap()).is_ok());
}

#[test]
fn a_replay_steps_both_ways_plays_to_its_end_and_stores_nothing() {
    let mut player = Player::new(Lang::En, Speed::Instant, menu_with_history);
    let before = player.services().history().entries;
    player.press("select:history Enter p End").sees("Turn 4").press("Left").sees("Turn 3");
    // The replay's progress bar shows how many of the three actions have been played.
    player.wait_ms(1000).click_at(START_OF_REPLAY_BAR).sees("0 / 3").press("Right").sees("1 / 3");
    let hp_at_the_start = "110 / 110";
    player.press("Home").sees(hp_at_the_start);
    // Space plays the replay, which stops by itself at the end.
    player.press("Space").wait_ms(200).wait_ms(200).sees("Turn 4");
    assert_eq!(player.app.time_until_update(), None);
    assert_eq!(player.services().history().entries, before);
}

#[test]
fn the_end_of_a_replay_announces_no_coming_move() {
    let mut player = Player::new(Lang::En, Speed::Instant, |_| {
        FirstScreen::Replay(Record::new(attacked_to_the_end(tactics(), 1), SeedOrigin::Random))
    });
    // The game ends in turn 9. Left goes back to the start of that turn. Breath is a dragon's move.
    player.press("End").sees("Turn 9").does_not_see("Breath");
    player.press("Left").sees("Turn 9").sees("Breath in 3 turns");
}
