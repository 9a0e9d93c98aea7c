//! What a newcomer meets: the first menu, and the hints of a first game.

use super::{Player, QUEST, menu_on_first_launch, start_game, tactics};
use crate::store::Speed;
use crate::text::Lang;

#[test]
fn the_menu_selects_elemental_monsters_at_first_and_the_continue_entry_once_a_game_is_begun() {
    let mut player = Player::new(Lang::En, Speed::Instant, menu_on_first_launch);
    player.sees("▸ Elemental Monsters").press("Down").sees("▸ Knight vs Dragon");
    // Start that game, and then go back to the menu.
    player.press("Enter Enter Esc").sees("▸ Continue");
}

#[test]
fn a_game_shows_its_hints_only_the_first_time() {
    // Each row has a menu entry, a key that plays a turn, and words from the first two hints.
    let games = [
        ("monsters", "h", ["Give an order", "last all three fights"]),
        ("dragon", "Space", ["ten dice for initiative", "give the damage"]),
        ("tactics", "a", ["dice face up", "that is its blow"]),
        ("joust", "a", ["then the hero answers", "played all four"]),
    ];
    for (menu_entry, turn_key, [first_hint, second_hint]) in games {
        let start_keys = format!("select:{menu_entry} Enter Enter");
        let mut player = Player::new(Lang::En, Speed::Instant, menu_on_first_launch);
        player.press(&start_keys).sees(first_hint).press(turn_key).sees(second_hint);
        // Play through the other hints, leave, and start the same game again.
        player.press(turn_key).press(turn_key).press("Esc");
        player.press(&start_keys).does_not_see(first_hint);
    }
}

#[test]
fn the_hints_of_a_first_quest_leave_the_last_turn_in_sight() {
    let seed = 1;
    let mut player =
        Player::new(Lang::En, Speed::Instant, |services| start_game(services, QUEST, seed));
    // "1" opens the first door, and "a" attacks.
    player.press("1 a").sees("that is its blow").sees("Turn 1  You dealt 9 and took 12.");
    player.press("a").sees("spends focus").sees("Turn 2  You dealt 12 and took 7.");
    player.press("a").sees("You take 8: roll 7, power +1");
}

#[test]
fn the_selection_leaves_a_button_that_can_no_longer_be_pressed() {
    let seed = 3;
    let mut player = Player::playing(tactics(), seed, Speed::Normal);
    player.press("g").sees("▸ G Guard").press_after_ms("t", 1000).sees("▸ T Riposte");
    // The riposte has spent all the knight's focus, so the Riposte button is disabled.
    player.wait_ms(1000).sees("▸ A Attack").sees("Focus ○ ○");
}
