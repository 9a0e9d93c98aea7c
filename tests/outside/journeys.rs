//! Whole games, played by keystrokes on the real screen.

use serde_json::Value;

use crate::ansi::{DOWN, ENTER, ESC, RIGHT};
use crate::answers::always_attack;
use crate::assertions::{assert_contains, assert_lacks, assert_starts_with};
use crate::home::Home;
use crate::pty::{Pty, TIMEOUT};

#[test]
fn monsters_from_the_menu_to_the_results_through_a_draft() {
    let home = Home::new();
    let mut pty = Pty::joute(&home, "--speed instant");
    pty.open_menu_entry("Elemental Monsters").wait_for("a coach");
    pty.send(RIGHT).wait_for("▸ 2");
    pty.send(ENTER).wait_for("● Fight 1");
    let results = pty.attack_to_the_end().screen();
    pty.send("m").wait_for("Daily challenge").quit();

    let fights_won = &home.latest_game()["fights_won"];
    assert_contains(&results, &format!("Fights won: {fights_won} / 3"));
}

#[test]
fn the_dragon_from_the_menu_to_the_results_in_french_with_animation() {
    let home = Home::new();
    let mut pty = Pty::joute(&home, "LANG=fr_FR.UTF-8");
    pty.open_menu_entry("Chevalier vs Dragon").wait_for("Difficulté");
    pty.send(RIGHT).send(DOWN).send(RIGHT).wait_for("vitesse");
    pty.send(ENTER).wait_for("Départ");
    pty.send(" ").wait_for("Tour 1  ");
    // P starts auto-play, and S skips to the end.
    pty.send("p").wait_for("Tour 3");
    pty.send("s").wait_for("Vainqueur").quit();

    let game = home.latest_game();
    assert_eq!(game["difficulty"], "hard");
    assert_eq!(game["class"], "thief");
    assert_eq!(game["finished"], true);
    assert_eq!(game["practice"], false);
}

#[test]
fn tactics_from_the_menu_to_its_review_and_a_retry() {
    let home = Home::new();
    let mut pty = Pty::joute(&home, "--speed instant");
    pty.wait_for("▸ Elemental Monsters");
    pty.send(DOWN).wait_for("▸ Knight vs Dragon");
    pty.send(DOWN).wait_for("▸ Dragon Tactics");
    pty.send(ENTER).wait_for("86.7%");
    pty.send(ENTER).wait_for("Your roll");
    pty.send("c").wait_for("Coach: ").attack_to_the_end();
    pty.send("v").wait_for("You played");
    // Space retries the game from the turn that the review shows.
    pty.send(" ").wait_for("Practice").attack_to_the_end();
    pty.send(ESC).wait_for("Review · ").quit();

    // The retry is listed first.
    assert_eq!(home.history_column("practice"), [true, false]);
    assert_eq!(home.history_column("coached"), [false, true]);
}

/// The rows of a fight's screen that are above its buttons and its log.
fn arena_rows(screen: &str) -> Vec<&str> {
    const ARENA_HEIGHT: usize = 15;
    screen.lines().take(ARENA_HEIGHT).map(str::trim_end).collect()
}

#[test]
fn a_killed_game_comes_first_in_the_menu_and_goes_on_with_the_same_dice() {
    let home = Home::new();
    let mut pty = Pty::joute(&home, "play tactics --seed 3 --speed instant");
    pty.wait_for("Your roll").send("t").wait_for("Turn 2");
    let screen_before = pty.wait_for("Win chance").screen();
    // The screen doesn't wait for saving, so the file may be a moment behind.
    while home.history_column("turns") != [1] {
        assert!(pty.started_at.elapsed() < TIMEOUT, "the turn was never saved");
    }
    pty.kill();

    let mut relaunched = Pty::joute(&home, "--speed instant");
    relaunched.wait_for("▸ Continue").send(ENTER).wait_for("Win chance");
    assert_eq!(arena_rows(&relaunched.screen()), arena_rows(&screen_before));
}

#[test]
fn the_daily_hides_its_help_until_the_end_and_leaves_a_line_to_share() {
    let home = Home::new();
    let mut pty = Pty::joute(&home, "daily --speed instant");
    pty.wait_for("Your roll").send("c").send("g").wait_for("Turn 2");
    for hidden in ["chance", "Coach", "coach", "Seed"] {
        assert_lacks(&pty.screen(), hidden);
    }
    pty.attack_to_the_end().wait_for("Daily streak").quit();
    let text_to_share = pty.screen();
    assert_starts_with(&text_to_share, "Joute 2026-12-25");
    assert_contains(&text_to_share, "Accuracy");

    let mut relaunched = Pty::joute(&home, "daily");
    relaunched.wait_for("Daily streak").quit();
    assert_eq!(relaunched.screen(), text_to_share);
    assert_eq!(home.history().len(), 1);
}

#[test]
fn a_setting_changed_on_screen_holds_at_the_next_launch_unless_a_flag_overrides_it() {
    let home = Home::new();
    let mut pty = Pty::joute(&home, "");
    pty.open_menu_entry("Settings").wait_for("Language");
    pty.send(RIGHT).send(RIGHT).wait_for("Langue").quit();

    Pty::joute(&home, "").wait_for("Réglages");
    Pty::joute(&home, "--lang en").wait_for("Settings");
}

fn latest_record_without_date(home: &Home) -> Value {
    let mut record: Value = serde_json::from_str(&home.latest_record()).unwrap();
    record["date"] = Value::Null;
    record
}

#[test]
fn the_same_seed_and_actions_give_the_same_game_on_screen_in_words_and_in_json() {
    let arguments = "play tactics --class thief --seed 11 --speed instant";

    let screen_home = Home::new();
    let mut pty = Pty::joute(&screen_home, arguments);
    pty.wait_for("Your roll");
    pty.send("t").wait_for("Turn 2");
    pty.send("g").wait_for("Turn 3");
    pty.send("h").wait_for("Turn 4");
    let results_screen = pty.attack_to_the_end().screen();
    pty.quit();

    let plain_home = Home::new();
    // These are the same three actions.
    // The thief's technique is the swap, and "soigner" is to heal.
    let plain_answers = format!("swap\ng\nsoigner\n{}", always_attack());
    let plain_text = plain_home.run(arguments, plain_answers).stdout;

    let json_home = Home::new();
    let json_answers = format!("technique\nguard\nheal\n{}", always_attack());
    let end = json_home.run(&format!("{arguments} --json"), json_answers).last_json();

    let summary =
        format!("You fell on turn {}. The dragon had {} HP left.", end["turns"], end["hp"]["foe"]);
    assert_contains(&results_screen, &summary);
    assert_contains(&plain_text, &summary);
    let screen_record = latest_record_without_date(&screen_home);
    assert_eq!(latest_record_without_date(&plain_home), screen_record);
    assert_eq!(latest_record_without_date(&json_home), screen_record);
}

#[test]
fn a_quest_from_its_map_through_a_fight_to_the_next_doors() {
    let home = Home::new();
    let mut pty = Pty::joute(&home, "play quest --seed 1 --speed instant");
    pty.wait_for("Best play wins 93.").send(DOWN).send(ENTER).wait_for("SHELL → Strike");

    let has_won = |pty: &Pty| pty.screen().contains("Stage 1 won!");
    // A and Enter both attack. They take turns, so that the game doesn't see a held key.
    let attack_keys = ["a", ENTER].into_iter().cycle();
    for (turn, key) in (1..).zip(attack_keys) {
        let title_end = format!("Turn {turn}\n");
        pty.wait_until(|pty| pty.screen().contains(&title_end) || has_won(pty));
        pty.wait_for_end_of_frame();
        if has_won(&pty) {
            break;
        }
        pty.send(key);
    }
    pty.wait_for("Pavise ★★").wait_for("Serpent").quit();
    assert_eq!(home.latest_game()["game"], "quest");
}
