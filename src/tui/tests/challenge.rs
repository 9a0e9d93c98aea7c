//! A friend's challenge: the text field for its code, the game, the comparison and the reply.
//!
//! The game is played blind, which means without the win chance or the coach. The reply is the
//! code of the player's own game, to send back.
//!
//! A `Player` drives the app with keys. In a fight, `a` attacks, `g` guards and `c` asks the coach.

use strum::VariantArray;

use super::{ATTACK_TO_THE_END, MONSTERS, Player, QUEST, TODAY, played_by_coach, tactics, text_of};
use crate::challenge::tests::code_of;
use crate::challenge::{Code, HelpUsed};
use crate::odds::tests::SHARED_SOLVERS;
use crate::rules::daily::DailyGame;
use crate::rules::tests::attacked_to_the_end;
use crate::rules::{Class, Matchup, SeededGame, Setup};
use crate::session::{AcceptedCode, FirstScreen, Services, TwoGames};
use crate::store::{Record, SeedOrigin, Speed};
use crate::text::Lang;
use crate::tui::keys::ctrl_key;
use crate::tui::terminal::input::Input;

/// The keys that select the menu's entry for a friend's challenge, and open it.
const TO_THE_CODE_FIELD: &str = "select:friend Enter";
const FRIENDS_SEED: u64 = 3;

fn played_perfectly(setup: Setup, seed: u64) -> SeededGame {
    let mut seeded_game = SeededGame::new(setup, seed);
    let solver = SHARED_SOLVERS.get_or_solve_for_game(&seeded_game);
    seeded_game.play_with(|game| solver.best_action(game));
    seeded_game
}

fn friends_code() -> Code {
    code_of(played_perfectly(tactics(), FRIENDS_SEED))
}

fn at_the_code_field(lang: Lang) -> Player {
    let mut player = Player::new(lang, Speed::Normal, |_| FirstScreen::Menu);
    player.press(TO_THE_CODE_FIELD).redraw();
    player
}

/// For `Player::new`: starts the app as if `code` had just been accepted.
fn accepting(code: Code) -> impl FnOnce(&Services) -> FirstScreen {
    |services| match services.accept_challenge(&code.into()).unwrap() {
        AcceptedCode::Play(session) => FirstScreen::Play(session),
        AcceptedCode::Compare(games) => FirstScreen::Compare(games),
    }
}

fn open_comparison(own_game: SeededGame, friend_code: Code) -> FirstScreen {
    FirstScreen::Compare(TwoGames {
        own_record: Record::new(own_game, SeedOrigin::Random),
        friend_code: friend_code.into(),
    })
}

pub fn comparison_with_better_friend(_: &Services) -> FirstScreen {
    open_comparison(attacked_to_the_end(tactics(), FRIENDS_SEED), friends_code())
}

pub fn comparison_with_helped_friend(_: &Services) -> FirstScreen {
    let help_used = HelpUsed { coached: true, retry: true };
    let friend_code = Code::new(attacked_to_the_end(QUEST, 1), help_used).unwrap();
    open_comparison(played_by_coach(SeededGame::new(QUEST, 1)), friend_code)
}

pub fn comparison_of_equal_games(_: &Services) -> FirstScreen {
    open_comparison(played_perfectly(MONSTERS, 5), code_of(played_perfectly(MONSTERS, 5)))
}

#[test]
fn a_mistyped_code_is_refused_with_a_message_that_fits_the_screen() {
    let mistyped = friends_code().accept_command().replacen('A', "0", 1);
    for &lang in Lang::VARIANTS {
        // The message lists the characters that a code never has. " I, " is in both languages' lists.
        at_the_code_field(lang).paste(&mistyped).sees(" I, ");
    }
}

#[test]
fn the_players_own_ending_is_shown_until_both_games_are_reviewed() {
    // The reviews are background jobs.
    let first_screen = comparison_with_better_friend;
    let mut player = Player::with_jobs_paused(Lang::En, Speed::Normal, first_screen, |_context| {});
    player.sees("You fell on turn 10").sees("Comparing");
    player.with_jobs_resumed().sees("Your friend chose better");
}

/// In a test, drawing a screen panics if any text is cut for lack of room.
#[test]
fn no_comparison_is_cut_short() {
    let mage = Setup::Tactics(Matchup { class: Class::Mage, ..Matchup::default() });
    let setups = [tactics(), mage, MONSTERS, Setup::Monsters { draft: true }];
    for (seed, setup) in (0..24).zip(setups.into_iter().cycle()) {
        for &lang in Lang::VARIANTS {
            let own_game = attacked_to_the_end(setup, seed);
            let friends_game = played_perfectly(setup, seed);
            let games_differ = own_game != friends_game;
            let comparison = open_comparison(own_game, code_of(friends_game));
            let screen = Player::new(lang, Speed::Normal, |_| comparison).screen();
            assert_eq!(screen.contains(&lang.first_difference_label()), games_differ, "{screen}");
        }
    }
}

#[test]
fn every_entry_of_the_menu_has_room_for_its_words() {
    const PRESSES_TO_VISIT_EVERY_ENTRY: usize = 12;
    for &lang in Lang::VARIANTS {
        for first_screen in [super::menu_on_first_launch, super::menu_with_history] {
            let mut player = Player::new(lang, Speed::Instant, first_screen);
            let screens: Vec<_> =
                (0..PRESSES_TO_VISIT_EVERY_ENTRY).map(|_| player.press("Down").screen()).collect();
            assert!(screens.iter().all(|screen| screen.contains(&lang.quit_label())));
        }
    }
}

#[test]
fn a_pasted_code_is_played_blind_and_then_compared_and_answered() {
    let mut player = at_the_code_field(Lang::En);
    player
        .paste(&format!("“{}”\r\n", friends_code().accept_command()))
        .sees("Press Enter to accept");
    // The game shows no chance and has no coach, even after it is left and continued.
    player.press("Enter a c").sees("Turn 2").does_not_see("%").does_not_see("coach");
    assert!(!text_of(&player.draw(120, 36)).contains('%'));
    assert!(!player.saved_record().coached);
    player.press("Esc Enter").sees("Turn 2").does_not_see("%");

    // The comparison leads to a review of each of the two games.
    player.press(ATTACK_TO_THE_END).sees("Your friend chose better").sees("First difference");
    player.press("Enter").sees("Review").sees("Defeat").press("Esc");
    player.press("Down Enter").sees("Your friend's game").sees("Victory").sees("Their chance");
    player.does_not_see("You played").press("Esc");
    // R opens the player's own results. A click on the friend's row opens the friend's review again.
    player.press("r").sees("Same dice").press("Esc");
    player.click("Your friend  ").sees("Victory");

    // On the comparison, C shows the reply and copies it.
    let reply = player.saved_record().challenge_code().unwrap().accept_command();
    player.press("Esc c").sees(&reply);
    assert_eq!(player.take_copied_text(), reply);
    assert_eq!(player.press("c").take_copied_text(), reply);
    let codes_to_print_on_exit = &player.app.context.accept_commands_to_print;
    assert_eq!(*codes_to_print_on_exit, [reply]);

    player.press("Esc Esc").does_not_see("Continue");
    assert_eq!(player.stored_game_count(), 1);
}

#[test]
fn a_code_can_be_typed_at_any_speed_and_mended() {
    // The app must not take the code's "q" for the key that quits, nor its "aa" for a held key.
    let code = friends_code().to_string().to_lowercase();
    assert!(code.contains('q') && code.contains("aa"));
    let keys: Vec<_> = code.chars().map(String::from).collect();
    let mut player = at_the_code_field(Lang::En);
    player
        .press_after_ms(&keys.join(" "), 5)
        .sees("Press Enter")
        .press("Left Left x")
        .does_not_see("Press Enter");
    // The fault is named only once Enter is pressed.
    player.does_not_see("extra character").press("Enter").sees("extra character");
    player.press("Backspace").sees("Press Enter").press("Home Delete").does_not_see("Press Enter");
    // The deleted letter was an "a", so typing it mends the code. Ctrl-U then empties the field.
    player.press("a").sees("Press Enter").send(Input::EditingShortcut(ctrl_key('u')));
    player.press("Enter").sees("no code here");
    assert!(player.services().history().entries.is_empty());
    // An escape character is shown as "?", and a paste replaces the field's text.
    player.paste("wrong\x1b[2J").sees("WRONG?[2J").paste(&code).does_not_see("WRONG");
    player.press("Enter").sees("Turn 1");
}

#[test]
fn a_huge_paste_is_refused_and_a_paste_does_nothing_outside_the_field() {
    let mut player = at_the_code_field(Lang::En);
    player.paste(&"界A".repeat(30_000)).sees("over 20000 characters");
    let menu = player.press("Esc").screen();
    assert_eq!(player.paste(&friends_code().accept_command()).screen(), menu);
}

#[test]
fn the_code_of_a_future_daily_is_refused() {
    let mut player = at_the_code_field(Lang::En);
    let tomorrow = TODAY.tomorrow().unwrap();
    let daily = player.services().new_daily_game(DailyGame::Tactics, tomorrow);
    let code = code_of(attacked_to_the_end(daily.setup(), daily.seed()));
    player.paste(&code.accept_command()).press("Enter").sees(&format!("daily of {tomorrow}"));
    assert!(player.services().history().entries.is_empty());
}

#[test]
fn a_reply_goes_straight_to_the_comparison() {
    let mut player = Player::playing(tactics(), FRIENDS_SEED, Speed::Instant);
    player.press(ATTACK_TO_THE_END).press("Esc").press(TO_THE_CODE_FIELD).redraw();
    player.paste(&friends_code().accept_command()).press("Enter").sees("Your friend chose better");
    assert_eq!(player.stored_game_count(), 1);
}

#[test]
fn a_second_game_on_the_same_dice_gives_the_first_ones_code_and_says_so() {
    let mut player = Player::playing(tactics(), FRIENDS_SEED, Speed::Instant);
    let latest_code =
        |player: &Player| player.saved_record().challenge_code().unwrap().accept_command();
    let first_code = latest_code(player.press(ATTACK_TO_THE_END));
    // F shows the code for a friend.
    player.press("f").sees(&first_code).does_not_see("first game");
    // R plays the same dice again, and G guards, so that the second game differs.
    player.press("Esc r g").press(ATTACK_TO_THE_END);
    assert_ne!(latest_code(&player), first_code);
    player.press("f").sees(&first_code).sees("first game");
}

#[test]
fn the_comparison_uses_the_first_game_finished_on_the_dice_and_says_so() {
    // The player accepts the challenge, but finishes a perfect game on the same dice first.
    let mut player = Player::new(Lang::En, Speed::Instant, |services| {
        let challenge = accepting(friends_code())(services);
        services.start_game(played_perfectly(tactics(), FRIENDS_SEED), SeedOrigin::Practice);
        challenge
    });
    player.press(ATTACK_TO_THE_END).sees("You made the same choices").sees("your first game");
}

#[test]
fn a_challenge_says_that_it_is_blind_and_no_arrow_reaches_the_coach() {
    for setup in [Setup::Monsters { draft: true }, tactics(), super::joust::AS_HERO] {
        let friends_game = match setup {
            Setup::Joust(_) => crate::odds::tests::rivals::play_random_joust(setup, FRIENDS_SEED),
            _ => played_perfectly(setup, FRIENDS_SEED),
        };
        for presses in 1..=4 {
            let mut player =
                Player::new(Lang::En, Speed::Instant, accepting(code_of(friends_game.clone())));
            player.sees("A friend's challenge").press(&"Right ".repeat(presses)).press("Enter");
            let mark_of_best_action = "★";
            player.does_not_see(mark_of_best_action).does_not_see("Win chance");
            assert!(!player.saved_record().coached);
        }
    }
}

/// On a French keyboard, the keys for 3 and 4 type `"` and `'`. Other screens therefore read those
/// two quotes as digits, but the code field must not.
#[test]
fn quotes_typed_around_a_code_are_not_a_french_keyboards_digits() {
    let quoted = format!("\"{}'", friends_code());
    let keys: Vec<String> = quoted.chars().map(String::from).collect();
    at_the_code_field(Lang::En).press(&keys.join(" ")).sees("Press Enter to accept");
}
