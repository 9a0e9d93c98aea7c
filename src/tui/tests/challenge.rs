//! A friend's challenge: its field, its blind game, the comparison and the reply.

use strum::VariantArray;

use super::{
    ATTACK_TO_THE_END, MONSTERS, Player, QUEST, TODAY, played_by_coach_until, tactics, text_of,
};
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

const TO_THE_FIELD: &str = "@friend Enter";

fn played_perfectly(setup: Setup, seed: u64) -> SeededGame {
    let mut seeded_game = SeededGame::new(setup, seed);
    let solver = SHARED_SOLVERS.get_or_solve_for_game(&seeded_game);
    seeded_game.play_with(|game| solver.best_action(game));
    seeded_game
}

fn friends_code() -> Code {
    code_of(played_perfectly(tactics(), 3))
}

fn at_the_field(lang: Lang) -> Player {
    let mut player = Player::new(lang, Speed::Normal, |_| FirstScreen::Menu);
    player.press(TO_THE_FIELD).screen();
    player
}

fn accepting(code: Code) -> impl FnOnce(&Services) -> FirstScreen {
    |services| match services.accept_challenge(&code.into()).unwrap() {
        AcceptedCode::Play(session) => FirstScreen::Play(session),
        AcceptedCode::Compare(games) => FirstScreen::Compare(games),
    }
}

fn comparing(yours: SeededGame, theirs: Code, lang: Lang) -> Player {
    Player::new(lang, Speed::Normal, |_| compared(yours, theirs))
}

fn compared(yours: SeededGame, theirs: Code) -> FirstScreen {
    FirstScreen::Compare(TwoGames {
        own_record: Record::new(yours, SeedOrigin::Fresh),
        friend_code: theirs.into(),
    })
}

pub fn outplayed(_: &Services) -> FirstScreen {
    compared(attacked_to_the_end(tactics(), 3), friends_code())
}

pub fn against_a_helped_quest(_: &Services) -> FirstScreen {
    let theirs = Code::new(attacked_to_the_end(QUEST, 1), HelpUsed { coached: true, retry: true });
    compared(played_by_coach_until(SeededGame::new(QUEST, 1), |_| false), theirs.unwrap())
}

pub fn played_alike(_: &Services) -> FirstScreen {
    compared(played_perfectly(MONSTERS, 5), code_of(played_perfectly(MONSTERS, 5)))
}

#[test]
fn a_mistyped_code_is_refused_in_words_that_fit() {
    for &lang in Lang::VARIANTS {
        at_the_field(lang)
            .paste(&friends_code().accept_command().replacen('A', "0", 1))
            .sees(" I, ");
    }
}

#[test]
fn the_players_own_ending_is_shown_until_both_games_are_reviewed() {
    let own_record = Record::new(attacked_to_the_end(tactics(), 3), SeedOrigin::Fresh);
    let opening = FirstScreen::Compare(TwoGames { own_record, friend_code: friends_code().into() });
    let mut player = Player::with_work_held(Lang::En, Speed::Normal, |_| opening, |_| {});
    player.sees("You fell on turn 10").sees("Comparing");
    player.with_work_released().sees("Your friend chose better");
}

#[test]
fn no_comparison_is_cut_short() {
    let mage = Setup::Tactics(Matchup { class: Class::Mage, ..Matchup::default() });
    let setups = [tactics(), mage, MONSTERS, Setup::Monsters { draft: true }];
    for (seed, setup) in (0..24).zip(setups.into_iter().cycle()) {
        for &lang in Lang::VARIANTS {
            let yours = attacked_to_the_end(setup, seed);
            let theirs = played_perfectly(setup, seed);
            let is_alike = yours == theirs;
            let screen = comparing(yours, code_of(theirs), lang).screen();
            assert_eq!(screen.contains(&lang.first_difference_label()), !is_alike, "{screen}");
        }
    }
}

#[test]
fn every_entry_of_the_menu_has_room_for_its_words() {
    for &lang in Lang::VARIANTS {
        for open in [super::first_launch, super::with_history] {
            let mut player = Player::new(lang, Speed::Instant, open);
            let screens: Vec<_> = (0..12).map(|_| player.press("Down").screen()).collect();
            assert!(screens.iter().all(|screen| screen.contains(&lang.quit_label())));
        }
    }
}

#[test]
fn a_pasted_code_is_played_blind_and_then_compared_and_answered() {
    let mut player = at_the_field(Lang::En);
    player
        .paste(&format!("“{}”\r\n", friends_code().accept_command()))
        .sees("Press Enter to accept");
    player.press("Enter a c").sees("Turn 2").does_not_see("%").does_not_see("coach");
    assert!(!text_of(&player.draw(120, 36)).contains('%') && !player.saved_record().coached);
    player.press("Esc Enter").sees("Turn 2").does_not_see("%");

    player.press(ATTACK_TO_THE_END).sees("Your friend chose better").sees("First difference");
    player.press("Enter").sees("Review").sees("Defeat").press("Esc");
    player.press("Down Enter").sees("Your friend's game").sees("Victory").sees("Their chance");
    player.does_not_see("You played").press("Esc");
    player.press("r").sees("Same dice").press("Esc").click("Your friend  ").sees("Victory");

    let reply = player.saved_record().challenge_code().unwrap().accept_command();
    player.press("Esc c").sees(&reply);
    assert_eq!(player.take_copied_text(), reply);
    assert_eq!(player.press("c").take_copied_text(), reply);
    assert_eq!(player.app.context.shared_challenges, [reply]);

    player.press("Esc Esc").does_not_see("Continue");
    assert_eq!(player.stored_game_count(), 1);
}

#[test]
fn a_code_can_be_typed_at_any_speed_and_mended() {
    // The code has a Q, which quits on every other screen, and a doubled letter, like a held key.
    let word = friends_code().to_string().to_lowercase();
    assert!(word.contains('q') && word.contains("aa"));
    let keys: Vec<_> = word.chars().map(String::from).collect();
    let mut player = at_the_field(Lang::En);
    player
        .tap(&keys.join(" "), 5)
        .sees("Press Enter")
        .press("Left Left x")
        .does_not_see("Press Enter");
    player.does_not_see("extra character").press("Enter").sees("extra character");
    player.press("Backspace").sees("Press Enter").press("Home Delete").does_not_see("Press Enter");
    player.press("a").sees("Press Enter").send(Input::EditingKey(ctrl_key('u')));
    player.press("Enter").sees("no code here");
    assert!(player.services().history().entries.is_empty());
    player.paste("wrong\x1b[2J").sees("WRONG?[2J").paste(&word).does_not_see("WRONG");
    player.press("Enter").sees("Turn 1");
}

#[test]
fn a_huge_paste_is_refused_and_a_paste_does_nothing_outside_the_field() {
    let mut player = at_the_field(Lang::En);
    player.paste(&"界A".repeat(30_000)).sees("over 20000 characters");
    let menu = player.press("Esc").screen();
    assert_eq!(player.paste(&friends_code().accept_command()).screen(), menu);
}

#[test]
fn a_daily_to_come_is_declined_in_the_field() {
    let mut player = at_the_field(Lang::En);
    let tomorrow = TODAY.tomorrow().unwrap();
    let daily = player.services().new_daily_game(DailyGame::Tactics, tomorrow);
    let code = code_of(attacked_to_the_end(daily.setup(), daily.seed()));
    player.paste(&code.accept_command()).press("Enter").sees("daily of 2026-12-26");
    assert!(player.services().history().entries.is_empty());
}

#[test]
fn a_reply_goes_straight_to_the_comparison() {
    let mut player = Player::playing(tactics(), 3, Speed::Instant);
    player.press(ATTACK_TO_THE_END).press("Esc").press(TO_THE_FIELD).screen();
    player.paste(&friends_code().accept_command()).press("Enter").sees("Your friend chose better");
    assert_eq!(player.stored_game_count(), 1);
}

#[test]
fn a_second_game_on_the_same_dice_gives_the_first_ones_code_and_says_so() {
    let mut player = Player::playing(tactics(), 3, Speed::Instant);
    let first =
        player.press(ATTACK_TO_THE_END).saved_record().challenge_code().unwrap().accept_command();
    player
        .press("f")
        .sees(&first)
        .does_not_see("first game")
        .press("Esc r g")
        .press(ATTACK_TO_THE_END);
    assert_ne!(player.saved_record().challenge_code().unwrap().accept_command(), first);
    player.press("f").sees(&first).sees("first game");
}

#[test]
fn a_challenge_finished_after_another_game_on_its_dice_compares_that_game_and_says_so() {
    let mut player = Player::new(Lang::En, Speed::Instant, |services| {
        let challenge = accepting(friends_code())(services);
        services.start_game(played_perfectly(tactics(), 3), SeedOrigin::Practice);
        challenge
    });
    player.press(ATTACK_TO_THE_END).sees("You made the same choices").sees("your first game");
}

#[test]
fn a_challenge_says_that_it_is_blind_and_no_arrow_reaches_the_coach() {
    for setup in [Setup::Monsters { draft: true }, tactics(), super::joust::HERO] {
        let theirs = match setup {
            Setup::Joust(_) => crate::odds::tests::rivals::play_random_joust(setup, 3),
            _ => played_perfectly(setup, 3),
        };
        for presses in 1..=4 {
            let mut player =
                Player::new(Lang::En, Speed::Instant, accepting(code_of(theirs.clone())));
            player.sees("A friend's challenge").press(&"Right ".repeat(presses)).press("Enter");
            assert!(!player.does_not_see("★").does_not_see("Win chance").saved_record().coached);
        }
    }
}

#[test]
fn quotes_typed_around_a_code_are_not_a_french_keyboards_digits() {
    let quoted = format!("\"{}'", friends_code());
    let keys: Vec<String> = quoted.chars().map(String::from).collect();
    at_the_field(Lang::En).press(&keys.join(" ")).sees("Press Enter to accept");
}
