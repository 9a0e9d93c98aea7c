//! What keys and clicks do, and what held or hasty keys don't.

use std::time::Duration;

use crossterm::event::KeyCode;
use strum::VariantArray;

use super::review::finished;
use super::{MONSTERS, Player, QUEST, TODAY, start, tactics, todays_duel, with_history};
use crate::odds::tests::SOLVED;
use crate::rules::tests::attacked_to_the_end;
use crate::rules::{Action, Difficulty, Matchup, SeededGame, Setup};
use crate::session::{FirstScreen, Queue, Services};
use crate::store::{GameId, Record, SeedOrigin, Speed, Store, StoreError};
use crate::text::Lang;
use crate::tui::terminal::input::Input;

fn hold(player: &mut Player, key: &str) {
    player.tap(key, 1000).tap(key, 500).tap(&format!("{key} ").repeat(100), 33);
}

fn dragon() -> Setup {
    Setup::Dragon(Matchup::default())
}

#[test]
fn every_press_plays_its_turn_at_every_pace_and_speed() {
    let easy = Setup::Tactics(Matchup { difficulty: Difficulty::Easy, ..Matchup::default() });
    // The champion's sixth attack is on its second opponent.
    let games = [(easy, 3, "g"), (easy, 3, "Enter"), (MONSTERS, 5, "a"), (dragon(), 5, "Space")];
    for (setup, seed, key) in games {
        for (&speed, gap) in
            Speed::VARIANTS.iter().flat_map(|it| [125, 143, 210, 333, 690].map(|gap| (it, gap)))
        {
            let mut player = Player::playing(setup, seed, speed);
            player.tap(&format!("{key} ").repeat(7), gap).wait(110);
            assert_eq!(player.actions(), 7, "{setup:?}, {speed:?}, {key} every {gap} ms");
        }
    }
    let mut player = Player::playing(easy, 3, Speed::Normal);
    player.tap("a g", 700).tap("t", 0);
    assert_eq!(
        player.saved().seeded_game.actions(),
        [Action::Attack, Action::Guard, Action::Technique]
    );
}

#[test]
fn presses_never_run_on_into_the_results_or_through_a_door() {
    for (&speed, gap) in Speed::VARIANTS.iter().flat_map(|it| [125, 333, 600].map(|gap| (it, gap)))
    {
        // In French, P parries in a fight and opens the replay from the results.
        for (lang, keys) in [(Lang::En, "Enter "), (Lang::Fr, "p a a ")] {
            let mut player = Player::new(lang, speed, |it| start(it, tactics(), 3));
            player.tap(&keys.repeat(30), gap).sees(&lang.same_seed());
            player.press(&keys[..keys.find(' ').unwrap()]).misses(&lang.same_seed());
        }
        let mut player = Player::playing(QUEST, 1, speed);
        player.press("1").tap(&"Enter ".repeat(30), gap).wait(1000).sees("Pick a door");
        let seeded_game = player.saved().seeded_game;
        assert_eq!(seeded_game.game().quest().unwrap().road, [0]);
    }
}

#[test]
fn a_held_key_stops_at_the_next_fight_until_it_has_paused() {
    for speed in [Speed::Normal, Speed::Instant] {
        let mut player = Player::playing(MONSTERS, 5, speed);
        hold(&mut player, "a");
        player.sees("● Fight 2").sees("Turn 6");
        player.tap("a", 300).wait(110);
        assert_eq!(player.actions(), 6);
    }
}

#[test]
fn a_key_held_from_the_killing_blow_does_not_leave_the_results() {
    for speed in [Speed::Normal, Speed::Instant] {
        let mut player = Player::playing(MONSTERS, 2, speed);
        hold(player.press("a a"), "Enter");
        player.sees("Fights won: 0 / 3").sees("Same dice");
    }
}

#[test]
fn in_tactics_a_held_key_does_not_play_on() {
    for &speed in Speed::VARIANTS {
        for (delay, gap) in [(660, 40), (500, 30), (600, 40), (500, 83), (250, 92)] {
            let mut player = Player::playing(tactics(), 3, speed);
            player.tap("a", 1000).tap("a", delay).tap(&"a ".repeat(20), gap);
            // The link stalls, and then delivers what it held back.
            player.tap("a", 250 + gap).tap(&"a ".repeat(250 / gap as usize), 0);
            player.tap(&"a ".repeat(20), gap).wait(1000);
            assert_eq!(player.actions(), 1, "{speed:?}, after {delay} ms, every {gap} ms");
        }
    }
    let mut player = Player::playing(tactics(), 3, Speed::Instant);
    player.tap(&"a ".repeat(50), 33);
    assert_eq!(player.actions(), 1);
}

#[test]
fn in_tactics_a_key_pressed_again_acts_once_no_repeat_has_followed() {
    for speed in [Speed::Fast, Speed::Instant] {
        let mut player = Player::playing(tactics(), 3, speed);
        player.tap("a", 1000).tap("a", 500);
        assert_eq!((player.actions(), player.app.wake_in()), (1, Some(Duration::from_millis(108))));
        assert_eq!(player.wait(108).actions(), 2);
        assert_eq!(player.tap("a", 500).tap("q", 50).actions(), 3);
    }
}

#[test]
fn where_the_terminal_reports_repeats_and_releases_timing_plays_no_part() {
    let a = KeyCode::Char('a');
    let repeat: fn(&mut Player) -> &mut Player =
        |it| it.send(Input::Repeat(KeyCode::Char('a'), it.now));
    let mut player = Player::playing(tactics(), 3, Speed::Instant);
    for _ in 0..3 {
        repeat(player.wait(900)).tap("Right Left", 50);
    }
    assert_eq!(player.actions(), 0);
    for (turns, gap) in [(1, 50), (2, 50), (3, 500)] {
        assert_eq!(player.tap("a", gap).actions(), turns);
        repeat(player.wait(900)).send(Input::Release(a));
    }
    assert_eq!((player.actions(), player.app.wake_in()), (3, None));
}

#[test]
fn enter_held_from_the_menu_stops_at_the_next_screen() {
    for (keys, screen) in [("", "Leave it to the dice"), ("@daily", "Daily quest")] {
        let mut player = Player::at_menu(Speed::Normal);
        hold(player.press(keys), "Enter");
        assert_eq!(player.sees(screen).services().history().entries, []);
    }
}

/// The date isn't pinned, so there is a midnight to wake for. Any date will do.
#[test]
fn a_held_arrow_goes_on_through_the_menu_while_the_game_waits_for_midnight() {
    let mut player = Player::at_menu(Speed::Instant);
    player.app.context.services = Services::new(Store::at(player.home.path()), drop)
        .sharing(SOLVED.clone(), Queue::with_threads(0));
    player.tap("Up", 1000).tap("Up", 500).tap("Up Up", 33).sees("▸ Puzzles");
    assert!(player.app.wake_in().is_some_and(|it| it <= Duration::from_secs(24 * 3600)));
}

#[test]
fn the_first_key_scrolls_after_the_window_has_grown() {
    let to_the_far_end = [("l End", "Up"), ("l Home", "Down")];
    let moves = to_the_far_end.map(|(keys, back)| {
        let mut player = Player::new(Lang::En, Speed::Instant, |it| finished(it, QUEST, 1));
        let before = player.press(keys).draw(80, 29);
        player.press(back).draw(80, 29) != before
    });
    assert_eq!(moves, [true, true]);
}

#[test]
fn clicks_sent_together_play_one_turn_of_tactics() {
    let mut player = Player::playing(tactics(), 3, Speed::Instant);
    player.wait(100);
    for _ in 0..4 {
        player.click_at(5, 17);
    }
    assert_eq!(player.actions(), 1);
}

#[test]
fn a_double_or_triple_click_is_one_click() {
    for (gaps, turns) in [(&[380][..], 1), (&[500, 250], 1), (&[60, 510], 2), (&[200; 3], 2)] {
        let mut player = Player::playing(MONSTERS, 5, Speed::Instant);
        for (gap, x) in [1000].iter().chain(gaps).zip([10, 11].into_iter().cycle()) {
            player.wait(*gap).screen();
            player.click_at(x, 17);
        }
        assert_eq!(player.actions(), turns, "{gaps:?}");
    }
}

#[test]
fn a_daily_is_there_to_share_from_its_last_blow() {
    let mut player = Player::new(Lang::En, Speed::Normal, todays_duel);
    while player.saved().seeded_game.ending().is_none() {
        assert!(player.app.context.dailies_played.is_empty());
        player.tap("a", 1000);
    }
    assert!(player.app.wake_in().is_some() && player.app.context.dailies_played.len() == 1);
    player.press("m @daily").sees("Duel: defeat in ");
}

#[test]
fn heal_answers_to_h_and_s_in_any_language() {
    let mut player = Player::playing(MONSTERS, 5, Speed::Instant);
    assert_eq!(player.press("h s").saved().seeded_game.actions(), [Action::Heal; 2]);
}

#[test]
fn the_arrows_reach_the_coach_who_marks_the_game() {
    let mut player = Player::playing(MONSTERS, 5, Speed::Instant);
    assert!(!player.saved().coached);
    player.press("Right Right Right").sees("▸C advice").press("Enter").sees("Advice ─");
    assert!(player.saved().coached);
}

#[test]
fn auto_play_goes_on_until_it_is_paused() {
    let mut player = Player::playing(dragon(), 5, Speed::Instant);
    player.tap("p", 1000).wait(200).wait(200).tap("p", 100).wait(5000);
    assert_eq!((player.actions(), player.app.wake_in()), (3, None));
}

#[test]
fn nothing_is_played_while_the_terminal_is_too_small() {
    let mut player = Player::playing(MONSTERS, 5, Speed::Instant);
    player.draw(79, 24);
    assert_eq!(player.press("a Enter Esc").sees("Turn 1").actions(), 0);
    player.draw(79, 24);
    assert!(player.press("q").app.has_quit());
}

#[test]
fn a_retry_and_the_same_seed_are_practice_and_a_new_game_is_not() {
    let lose = "a a a a a a a a a a";
    let mut player = Player::playing(tactics(), 3, Speed::Instant);
    player.press(lose).press("v Enter").sees("Turn 8").press("a");
    assert_eq!((player.saved().origin, player.actions()), (SeedOrigin::Practice, 8));
    player.press(lose).press("r");
    assert_eq!(
        (player.saved().origin, player.saved().seeded_game.seed()),
        (SeedOrigin::Practice, 3)
    );
    player.press(lose).press("n");
    assert_eq!((player.saved().origin, player.saved().seeded_game.seed()), (SeedOrigin::Fresh, 5));
}

#[test]
fn leaving_a_fight_puts_continue_at_the_head_of_the_menu() {
    let mut player = Player::at_menu(Speed::Instant);
    player.press("@tactics Enter Enter a Esc").sees("▸ Continue").press("Enter").sees("Turn 2");
}

#[test]
fn a_game_is_deleted_only_after_a_confirmation() {
    let mut player = Player::new(Lang::En, Speed::Instant, with_history);
    player.press("@history Enter d Enter d Esc").sees("1 / 5");
    player.press("d Left Enter").sees("1 / 4");
    assert_eq!(player.services().history().entries.len(), 3);
    player.press("Esc").misses("Continue");
}

#[test]
fn repeated_clicks_delete_nothing_unconfirmed() {
    let mut player = Player::new(Lang::En, Speed::Instant, with_history);
    player.press("@history Enter").screen();
    for _ in 0..2 {
        player.click_at(50, 21).wait(120).screen();
    }
    player.sees("1 / 5").press("d").screen();
    player.click_at(10, 21).click_at(10, 21).click_at(10, 21);
    assert_eq!(player.services().history().entries.len(), 3);
}

#[test]
fn the_menu_names_a_damaged_unfinished_game() {
    let mut player = Player::new(Lang::En, Speed::Instant, |services| {
        let id = services.start(SeededGame::new(MONSTERS, 1), SeedOrigin::Fresh).id().clone();
        services.flush();
        std::fs::write(services.store().path(&id).unwrap(), "").unwrap();
        FirstScreen::Menu
    });
    player.sees("Can't read").misses("Continue");
}

#[test]
fn todays_daily_cannot_be_deleted() {
    let mut player = Player::new(Lang::En, Speed::Instant, todays_duel);
    player.press("Esc @history Enter d").sees("can't be deleted until tomorrow");
    let entry = &player.services().history().entries[0];
    assert!(matches!(player.services().delete(entry, TODAY), Err(StoreError::TodaysDaily)));
    assert!(player.services().delete(entry, TODAY.tomorrow().unwrap()).is_ok());
}

#[test]
fn a_notice_stays_until_there_has_been_time_to_read_it() {
    let mut player = Player::playing(MONSTERS, 5, Speed::Instant);
    player.send(Input::NotSaved(StoreError::NoHome));
    player.tap("h", 300).sees("not being saved");
    player.tap("h", 800).misses("not being saved");
}

#[test]
fn what_closes_a_notice_plays_no_turn() {
    let closings: [fn(&mut Player) -> &mut Player; 5] = [
        |player| player.press("a"),
        |player| player.press("Enter"),
        |player| player.press("Esc"),
        |player| player.press("x"),
        |player| player.wait(1000).click("Attack"),
    ];
    for close in closings {
        let mut player = Player::playing(tactics(), 3, Speed::Instant);
        player.send(Input::NotSaved(StoreError::NoHome));
        close(&mut player).sees("Turn 1").misses("not being saved");
        assert_eq!((player.actions(), player.press("a").actions()), (0, 1));
    }
}

#[test]
fn a_replay_steps_both_ways_plays_to_its_end_and_stores_nothing() {
    let mut player = Player::new(Lang::En, Speed::Instant, with_history);
    let before = player.services().history().entries;
    player.press("@history Enter p End").sees("Turn 4").press("Left").sees("Turn 3");
    player.wait(1000).click_at(2, 20).sees("0 / 3").press("Right").sees("1 / 3");
    player.press("Home").sees("110 / 110").press("Space").wait(200).wait(200).sees("Turn 4");
    assert_eq!((player.app.wake_in(), player.services().history().entries), (None, before));
}

#[test]
fn a_replays_last_frame_shows_no_turn_to_come() {
    let mut player = Player::new(Lang::En, Speed::Instant, |_| {
        FirstScreen::Replay(Record::new(attacked_to_the_end(tactics(), 1), SeedOrigin::Fresh))
    });
    player.press("End").sees("Turn 9").misses("Breath");
    player.press("Left").sees("Turn 9").sees("Breath in 3 turns");
}

#[test]
fn a_long_notice_leaves_the_menu_in_sight() {
    let mut player = Player::new(Lang::En, Speed::Instant, with_history);
    player.send(Input::NotSaved(StoreError::NoSuchGame(GameId::typed("x ".repeat(400)))));
    player.sees("not being saved").sees("▸ Continue");
}

#[test]
fn notices_that_have_no_room_wait_their_turn() {
    let mut player = Player::at_menu(Speed::Instant);
    (1..=8).for_each(|number| player.app.context.notify(format!("Notice {number}")));
    player.wait(0).sees("Notice 6").misses("Notice 7");
    player.press("x").sees("Notice 8").press("x").misses("Notice");
}

#[test]
fn a_setting_applies_at_once_and_is_kept() {
    let mut player = Player::at_menu(Speed::Instant);
    player.press("@settings Enter Up Right Down Right").sees("Langue");
    player.services().flush();
    let (kept, _) = player.services().store().settings();
    assert_eq!(
        (kept.language, kept.win_chance, kept.speed),
        (Some(Lang::Fr), false, Speed::Normal)
    );
    player.press("Esc @tactics Enter Enter").sees("Tour 1").misses("Chances");
}

#[test]
fn the_mouse_opens_entries_presses_buttons_and_scrolls_the_log() {
    let mut player = Player::at_menu(Speed::Instant);
    player.click("Dragon Tactics").click("Mage").click("Fight!").click("Fireball").click("Guard");
    assert_eq!(player.saved().seeded_game.actions(), [Action::Technique, Action::Guard]);
    player.misses("Turn 1 ");
    for _ in 0..9 {
        player.send(Input::Wheel(KeyCode::Up));
    }
    player.sees("Turn 1  Dice").click("help").sees("Keys");
}
