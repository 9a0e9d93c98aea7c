//! What a newcomer meets, and the ways out of a grind.

use super::{MONSTERS, Player, QUEST, newcomer, start, tactics};
use crate::store::Speed;
use crate::text::Lang;

#[test]
fn enter_twice_starts_a_newcomer_on_tactics_which_explains_itself_once() {
    let mut player = Player::new(Lang::En, Speed::Instant, newcomer);
    player
        .sees("New here?")
        .press("Enter")
        .sees("Thief · 84.6%")
        .press("Enter")
        .sees("dice face up");
    player.press("a").sees("that is its blow").press("a").sees("spends focus").press("a Esc");
    player.sees("▸ Continue").misses("New here?");
    let second = player.press("@tactics Enter Enter").sees("Turn 1").screen();
    assert!(!second.contains("dice face up"), "{second}");
}

#[test]
fn the_hints_of_a_first_quest_leave_the_last_turn_in_sight() {
    let mut player = Player::new(Lang::En, Speed::Instant, |it| start(it, QUEST, 1));
    player.press("1 a").sees("that is its blow").sees("Turn 1  You dealt 9 and took 12.");
    player.press("a").sees("spends focus").sees("Turn 2  You dealt 12 and took 7.");
    player.press("a").sees("You take 8: roll 7, power +1");
}

#[test]
fn the_selection_leaves_a_button_that_can_no_longer_be_pressed() {
    let mut player = Player::playing(tactics(), 3, Speed::Normal);
    player.press("g").sees("▸G Guard").tap("t", 1000).sees("▸T Riposte");
    player.wait(1000).sees("▸A Attack").sees("Focus ○ ○");
}

#[test]
fn a_champion_stays_until_it_is_played() {
    let mut player = Player::at_menu(Speed::Instant);
    player.press("Enter Esc").app.context.seeds = || 6;
    assert_eq!(player.press("Enter Enter").saved().duel.seed(), 5);
    assert_eq!(player.press("Esc @monsters Enter Enter").saved().duel.seed(), 6);
}

#[test]
fn the_coach_finishes_one_fight_and_marks_the_game() {
    let mut player = Player::playing(MONSTERS, 5, Speed::Normal);
    assert!(player.press("f").sees("Fight 2 of 3").saved().coached);
}
