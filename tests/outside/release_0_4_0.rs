//! A player's folder and challenge codes as version 0.4.0 wrote them. They must always open whole.

use std::fs;

use serde_json::{Value, json};

use crate::assertions::assert_contains;
use crate::fixtures::fixture;
use crate::home::Home;

/// The day on which the folder's games were played.
const ON_THAT_DAY: &str = "JOUTE_TODAY=2027-01-03";

fn released_home() -> Home {
    let home = Home::new();
    let source = format!("{}/tests/fixtures/releases/0.4.0/home", env!("CARGO_MANIFEST_DIR"));
    for folder in [".", "games"] {
        for entry in fs::read_dir(format!("{source}/{folder}")).unwrap() {
            let path = entry.unwrap().path();
            if path.is_file() {
                let name = path.file_name().unwrap().to_str().unwrap();
                home.write(&format!("{folder}/{name}"), fs::read(&path).unwrap());
            }
        }
    }
    home
}

#[test]
fn the_history_has_every_game_with_every_field_that_the_release_listed() {
    let output = released_home().run(&format!("{ON_THAT_DAY} history --json"), "");
    assert_eq!(output.stderr, "");
    let history = output.last_json();
    let released_history = fixture("releases/0.4.0/history.jsonl");
    assert_eq!(history.as_array().unwrap().len(), released_history.lines().count());
    for (index, line) in released_history.lines().enumerate() {
        let released_game: Value = serde_json::from_str(line).unwrap();
        for (field, value) in released_game.as_object().unwrap() {
            assert_eq!(&history[index][field], value, "{field} of {line}");
        }
    }
}

#[test]
fn the_unfinished_quest_goes_on() {
    let question = released_home().run("resume --json", "").last_json();
    assert_eq!(question["type"], "choose");
    assert_eq!(question["state"]["turn"], 4);
}

#[test]
fn the_ranks_hold_without_the_games_that_earned_them() {
    let home = released_home();
    fs::remove_dir_all(home.path().join("games")).unwrap();
    let ranks = home.run("ranks --json", "").last_json();
    assert_eq!(ranks, json!({ "knight": 1, "thief": 3, "mage": 1 }));
}

#[test]
fn the_settings_apply() {
    let output = released_home().run("ranks", "");
    assert_contains(&output.stdout, "Voleur");
    assert_eq!(output.stderr, "");
}

#[test]
fn the_puzzles_go_on_from_their_count_and_their_stored_mistakes() {
    let home = released_home();
    fs::remove_dir_all(home.path().join("games")).unwrap();
    let output = home.run("JOUTE_TODAY=2027-01-04 puzzle --json", "attack\n");
    assert_eq!(output.first_json()["source"], "mistake");
    assert_eq!(output.json_lines_of_type("answer")[0]["tried"], 4);
}

#[test]
fn each_code_still_holds_the_game_that_it_was_made_from() {
    let home = released_home();
    for line in fixture("releases/0.4.0/codes.txt").lines() {
        let (id, code) = line.split_once(' ').unwrap();
        let comparison = home.run(&format!("{ON_THAT_DAY} accept {code} --json"), "").last_json();
        assert_eq!(comparison["type"], "comparison", "{id}");
        assert_eq!(comparison["you"], comparison["them"], "{id}");
        assert_eq!(comparison["first_difference"], Value::Null, "{id}");
    }
}
