//! What a newcomer meets, and the ways out of a grind.

use super::{MONSTERS, Player, newcomer};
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
    let second = player.press("Down Down Down Enter Enter").sees("Turn 1").screen();
    assert!(!second.contains("dice face up"), "{second}");
}

#[test]
fn a_champion_stays_until_it_is_played() {
    let mut player = Player::at_menu(Speed::Instant);
    player.press("Enter Esc").app.context.seeds = || 6;
    assert_eq!(player.press("Enter Enter").saved().duel.seed(), 5);
    assert_eq!(player.press("Esc Down Enter Enter").saved().duel.seed(), 6);
}

#[test]
fn the_coach_finishes_one_fight_and_marks_the_game() {
    let mut player = Player::playing(MONSTERS, 5, Speed::Normal);
    assert!(player.press("f").sees("Fight 2 of 3").saved().coached);
}
