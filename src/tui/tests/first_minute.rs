//! What a newcomer meets.

use super::{Player, QUEST, first_launch, start_game, tactics};
use crate::store::Speed;
use crate::text::Lang;

#[test]
fn the_menu_opens_on_the_monsters_and_then_on_a_game_to_continue() {
    let mut player = Player::new(Lang::En, Speed::Instant, first_launch);
    player.sees("▸ Elemental Monsters").press("Down").sees("▸ Knight vs Dragon");
    player.press("Enter Enter Esc").sees("▸ Continue");
}

#[test]
fn whichever_game_comes_first_explains_itself_once() {
    let games = [
        ("@monsters", "h", ["Give an order", "last all three fights"]),
        ("@dragon", "Space", ["ten dice for initiative", "give the damage"]),
        ("@tactics", "a", ["dice face up", "that is its blow"]),
        ("@joust", "a", ["then the hero answers", "played all four"]),
    ];
    for (entry, key, [first, second]) in games {
        let mut player = Player::new(Lang::En, Speed::Instant, first_launch);
        player.press(entry).press("Enter Enter").sees(first).press(key).sees(second);
        player
            .press(key)
            .press(key)
            .press("Esc")
            .press(entry)
            .press("Enter Enter")
            .does_not_see(first);
    }
}

#[test]
fn the_hints_of_a_first_quest_leave_the_last_turn_in_sight() {
    let mut player =
        Player::new(Lang::En, Speed::Instant, |services| start_game(services, QUEST, 1));
    player.press("1 a").sees("that is its blow").sees("Turn 1  You dealt 9 and took 12.");
    player.press("a").sees("spends focus").sees("Turn 2  You dealt 12 and took 7.");
    player.press("a").sees("You take 8: roll 7, power +1");
}

#[test]
fn the_selection_leaves_a_button_that_can_no_longer_be_pressed() {
    let mut player = Player::playing(tactics(), 3, Speed::Normal);
    player.press("g").sees("▸ G Guard").tap("t", 1000).sees("▸ T Riposte");
    player.wait_ms(1000).sees("▸ A Attack").sees("Focus ○ ○");
}
