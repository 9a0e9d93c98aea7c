//! The Joust on screen: whose keys play, the rival's pace, and a match between two people.
//!
//! The rival is the computer player. Each turn, the dragon chooses a move by laying a card, with the
//! keys 1 to 4. The hero then answers with A (attack), G (guard), H (heal) or T (technique).

use ratatui::layout::Position;
use strum::VariantArray;

use super::{Player, open_game, start_game};
use crate::odds::tests::rivals::{play_random_joust, sample_pairings};
use crate::rules::fight::Move::{Hex, Smash, Strike};
use crate::rules::joust::{JoustSetup, Pairing, Rival, Role, Seats};
use crate::rules::{Action, Class, Element, Setup};
use crate::session::{FirstScreen, Services};
use crate::store::{Record, SeedOrigin, Speed};
use crate::text::{Lang, RivalName};

const SEED: u64 = 3;
/// A spot on the dragon's first card. On the hero's turn, the Attack button is at the same spot.
const FIRST_BUTTON: Position = Position::new(5, 17);

const fn joust(seats: Seats) -> Setup {
    Setup::Joust(JoustSetup {
        pairing: Pairing { class: Class::Knight, dragon: Element::Fire },
        seats,
    })
}

/// The player is the hero, against the veteran rival, whose name on screen is Bertrand.
pub const AS_HERO: Setup = joust(Seats::Hero(Rival::Veteran));
pub const AS_DRAGON: Setup = joust(Seats::Dragon(Rival::Novice));
pub const TWO_PLAYERS: Setup = joust(Seats::Both);

pub fn joust_results(services: &Services, setup: Setup) -> FirstScreen {
    open_game(services, play_random_joust(setup, SEED))
}

fn hero_actions(player: &Player) -> Vec<Action> {
    let mut actions = player.saved_actions();
    actions.retain(|action| action.dragon_move().is_none());
    actions
}

#[test]
fn the_setup_starts_the_joust_that_it_shows() {
    let mut player = Player::at_menu(Speed::Instant);
    player
        .click("The Joust")
        .sees("Knight wins 50.8%")
        .click("○ Dragon")
        .click("Thief")
        .click("Water");
    // These keys change the rival to the master, whose name is Maud.
    player.press("Down Down Down Right").sees("Maud. ").press("Enter").sees("Your turn");
    let pairing = Pairing { class: Class::Thief, dragon: Element::Water };
    assert_eq!(
        player.saved_record().seeded_game.setup(),
        Setup::Joust(JoustSetup { pairing, seats: Seats::Dragon(Rival::Master) })
    );
}

#[test]
fn the_rival_is_seen_choosing_its_card_before_the_heros_turn() {
    let mut player = Player::playing(AS_HERO, SEED, Speed::Normal);
    // Each wait updates the app once, and reaching the rival's turn takes two updates.
    player
        .wait_ms(300)
        .wait_ms(100)
        .sees("Bertrand's turn")
        .sees("4 Breath")
        .does_not_see("A Attack");
    player.wait_ms(1000).sees("Your turn").sees("A Attack");
    assert_eq!(player.saved_action_count(), 1);
}

#[test]
fn each_quick_press_plays_a_turn_against_a_rival_at_any_speed() {
    for &speed in Speed::VARIANTS {
        let mut player = Player::playing(AS_HERO, SEED, speed);
        player.press_after_ms("g a g g a g", 140).wait_ms(1000);
        assert_eq!(hero_actions(&player).len(), 6, "{speed:?}");
    }
}

#[test]
fn each_quick_enter_lays_an_unspent_card_even_before_the_rival_has_answered() {
    let mut player = Player::playing(AS_DRAGON, SEED, Speed::Normal);
    player.wait_ms(3000).press_after_ms("Enter Enter Enter", 140).wait_ms(1000);
    let dragon_move_count = player.saved_action_count() - hero_actions(&player).len();
    assert_eq!(dragon_move_count, 3);
}

#[test]
fn presses_wait_for_a_rival_whose_solver_is_not_ready() {
    let mut player = Player::with_unready_solver(AS_HERO, SEED);
    player.press("g a").sees("Bertrand's turn").sees("Turn 1");
    let mut player = player.with_jobs_resumed();
    player.sees("Turn 3");
    assert_eq!(hero_actions(&player), [Action::Guard, Action::Attack]);
}

#[test]
fn an_extra_press_or_click_never_makes_the_other_persons_choice() {
    let mut player = Player::playing(TWO_PLAYERS, SEED, Speed::Normal);
    // The dragon chooses first. Enter does nothing until an arrow has selected a button.
    player.press("Enter a g h t").sees("Player 2: dragon");
    assert_eq!(player.saved_action_count(), 0);
    // The first 4 lays the Smash card, and the keys after it must not answer for the hero.
    player.press("4 4 1 Enter Space").sees("Player 1: knight");
    assert_eq!(player.saved_action_count(), 1);
    // Right and Enter attack, and the keys after them must not lay a card for the dragon.
    player.press("Right Enter Enter a").sees("Player 2: dragon");
    // The first click lays a card, and the rest of a triple click must not answer for the hero.
    player.click("1 Strike");
    for _ in 0..2 {
        player.wait_ms(450).click_at(FIRST_BUTTON);
    }
    // G guards. The arrows and Enter lay the Hex card, and the last Enter must do nothing.
    player.press("g Right Right Enter Enter");
    assert_eq!(
        player.saved_actions(),
        [
            Action::DragonMove(Smash),
            Action::Attack,
            Action::DragonMove(Strike),
            Action::Guard,
            Action::DragonMove(Hex)
        ]
    );
}

#[test]
fn a_return_match_changes_the_sides_and_the_score_follows_the_people() {
    let mut player = Player::playing(TWO_PLAYERS, SEED, Speed::Instant);
    let keys_for_the_dragon_to_win = "1 g 2 g 3 g g ".repeat(8);
    player
        .press(&keys_for_the_dragon_to_win)
        .sees("Winner: Fire dragon")
        .sees("Player 1  0 – 1  Player 2");
    // N starts the next game.
    player.press("n").sees("0 – 1").sees("Player 1: dragon");
    player
        .press(&keys_for_the_dragon_to_win)
        .sees("Winner: Fire dragon")
        .sees("Player 1  1 – 1  Player 2");

    // V, Home and Enter retry the game from its start. A retry changes neither sides nor score.
    player.press("v Home Enter").sees("1 – 1").sees("Player 1: dragon");
    player
        .press(&keys_for_the_dragon_to_win)
        .sees("Winner: Fire dragon")
        .sees("Player 1  1 – 1  Player 2");
    player.press("n").sees("1 – 1").sees("Player 2: dragon");
}

#[test]
fn nothing_is_cut_short_at_any_point_of_a_joust_or_of_its_review() {
    for pairing in sample_pairings() {
        for &role in Role::VARIANTS {
            let seats = Seats::new(role, Rival::Veteran);
            for &lang in Lang::VARIANTS {
                play_and_review(Setup::Joust(JoustSetup { pairing, seats }), lang);
            }
        }
    }
}

/// Draws every turn of a joust and every choice in its review. A draw panics if any text is cut short.
fn play_and_review(setup: Setup, lang: Lang) {
    let seed = 8;
    let mut player =
        Player::new(lang, Speed::Instant, |services| start_game(services, setup, seed));
    // C asks the coach. A key that belongs to the other side does nothing.
    let keys_of_both_sides = "4 c t 1 Right a 2 c h 3 a";
    for key in keys_of_both_sides.split(' ').cycle() {
        player.press(key).draw(120, 36);
        let is_at_the_results = player.screen().contains(&lang.review_label());
        if is_at_the_results {
            break;
        }
    }
    // V opens the review, and D opens or closes the details of a choice.
    player.press("v Home");
    for _ in 0..player.saved_action_count() {
        player.press("Right").draw(80, 24);
        player.press("d").draw(80, 24);
        player.press("d").draw(120, 36);
    }
    assert!(player.has_finished_game());
}

#[test]
fn a_space_separates_a_replays_title_from_the_turn_status() {
    let seeded_game = play_random_joust(joust(Seats::Dragon(Rival::Veteran)), SEED);
    let has_two_digit_turns = seeded_game.game().turns_played() >= 10;
    assert!(has_two_digit_turns);
    for &lang in Lang::VARIANTS {
        let record = Record::new(seeded_game.clone(), SeedOrigin::Random);
        let mut player = Player::new(lang, Speed::Instant, |_| FirstScreen::Replay(record));
        let title_and_a_space = format!("{} ", lang.against_rival(RivalName(Rival::Veteran)));
        for _ in seeded_game.actions() {
            player.sees(&title_and_a_space).press("Right");
        }
    }
}
