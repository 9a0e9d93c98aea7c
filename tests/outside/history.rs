//! `joute history` in words, and which games count in it.

use serde_json::{Value, json};

use crate::answers::always_attack;
use crate::assertions::{assert_contains, assert_lacks};
use crate::fixtures::{fixture, json_fixture};
use crate::home::Home;

#[test]
fn the_history_shows_the_time_within_80_columns() {
    let home = Home::new();
    for id in ["daily-2026-12-25", "monsters", "tactics"] {
        home.add_fixture_game(id);
    }
    let long_id = "a_name_that_the_player_gave_to_this_game";
    home.write(&format!("games/{long_id}.json"), fixture("v1/games/dragon.json"));
    home.run("play tactics --difficulty hard --seed 1", format!("coach\n{}", always_attack()));
    home.run("play tactics --difficulty hard", always_attack());

    for (lang, result, practice_label, day) in [
        ("en", "Defeat", "practice", "25 December 2026"),
        ("fr", "Défaite", "entraînement", "25 décembre 2026"),
    ] {
        let text = home.run(&format!("TZ=UTC history --lang {lang}"), "").stdout;
        assert!(text.lines().all(|line| line.chars().count() <= 80), "{text}");
        assert_contains(&text, long_id);
        assert_contains(&text, &format!("\n{day}\n"));
        assert!(!text.contains(['#', '+']), "{text}");

        // A row starts with its time and ends with its id. The fixtures were played at 06:52.
        let mut rows = text.split("\n06:52 ");
        let tactics_row = rows.find(|row| row.trim_end().ends_with(" tactics")).unwrap();
        assert_contains(tactics_row, result);
        assert_contains(tactics_row, practice_label);
    }
}

#[test]
fn games_left_unfinished_show_beside_the_streak() {
    let home = Home::new();
    home.run("play tactics", always_attack());
    for game in ["tactics", "tactics", "tactics --seed 1", "tactics --difficulty hard"] {
        home.run(&format!("play {game}"), "guard\n");
    }
    let text = home.run("history", "").stdout;
    // Each difficulty has a line of its own.
    // The game on a chosen seed is practice, and is left out.
    assert_contains(&text, "), 2 unfinished.");
    assert_contains(&text, "yet, 1 unfinished.");
}

#[test]
fn a_game_that_was_never_played_is_listed_only_in_json() {
    let home = Home::new();
    home.run("play tactics", "");
    let text = home.run("history", "").stdout;
    assert_contains(&text, "never played");
    assert_lacks(&text, &home.latest_id());
    assert_lacks(&text, "unfinished");
}

#[test]
fn only_the_latest_quests_are_graded_for_the_trend_and_the_others_are_counted() {
    let home = Home::new();
    let mut quest = json_fixture("v1/games/quest.json");
    // A game is graded when its review has filled in this field.
    quest["mistakes"] = Value::Null;
    quest["practice"] = json!(false);
    quest["coached"] = json!(false);
    for day in 1..=7 {
        quest["date"] = json!(format!("2026-12-0{day}T12:00:00Z"));
        home.write(&format!("games/0000000{day}.json"), quest.to_string());
    }
    // One run grades the latest five quests, and says that two are not reviewed yet.
    assert_contains(&home.run("history", "").stdout, "the trends: 2 games.");
    assert_contains(&home.read("games/00000001.json"), "\"mistakes\":null");
    // A second run grades the two that were left.
    assert_lacks(&home.run("history", "").stdout, "Not reviewed yet");
}

#[test]
fn a_game_that_will_not_count_says_so_before_its_first_question() {
    let opening_text = |arguments: &str| Home::new().run(arguments, "").stdout;
    assert_contains(&opening_text("play quest --rank 7"), "Practice: this quest moves no rank.");
    assert_contains(
        &opening_text("play tactics --seed 1"),
        "Practice: this game counts separately.",
    );
    assert_lacks(&opening_text("play quest --rank 1"), "Practice");
}
