//! The file that keeps the progress of puzzles: old formats, copies, and damage.
//!
//! In that file, `mistakes` lists the puzzles that were made from the player's games, and
//! `searched` lists the games that have already been searched for mistakes.

use std::{fs, thread};

use serde_json::{Value, json};

use crate::answers::always_attack;
use crate::assertions::assert_contains;
use crate::fixtures::{fixture, json_fixture};
use crate::home::Home;
use crate::puzzles::{TOMORROW, attack_first_puzzle};

const PROGRESS_FILE: &str = "puzzles.json";

fn list_length(progress: &Value, field: &str) -> usize {
    progress[field].as_array().unwrap().len()
}

fn sorted_mistakes(progress: &Value) -> Vec<Value> {
    let mut mistakes = progress["mistakes"].as_array().unwrap().clone();
    mistakes.sort_by_key(|mistake| mistake["actions"].to_string());
    mistakes
}

#[test]
fn progress_of_format_1_opens_whole() {
    let home = Home::new();
    let with_windows_line_ends = fixture("puzzles/v1.json").replace('\n', "\r\n");
    home.write(PROGRESS_FILE, format!("\u{feff}{with_windows_line_ends}"));
    let before = json_fixture("puzzles/v1.json");

    let puzzle = attack_first_puzzle(&home, TOMORROW);
    assert_eq!(puzzle.question["source"], "mistake");
    assert_eq!(puzzle.solution["tried"], before["tried"].as_u64().unwrap() + 1);

    let after = home.read_json(PROGRESS_FILE);
    assert_eq!(after["best_streak"], before["best_streak"]);
    assert_eq!(after["searched"], before["searched"]);
    assert_eq!(list_length(&after, "mistakes"), list_length(&before, "mistakes"));
    // A mistake that no longer makes a good puzzle is marked as skipped. Of the others, only the
    // mistake that was answered changes.
    let mut answered_count = 0;
    for (old, new) in sorted_mistakes(&before).into_iter().zip(sorted_mistakes(&after)) {
        assert_eq!(new["actions"], old["actions"]);
        if new != old && new["status"] != "skipped" {
            answered_count += 1;
        }
    }
    assert_eq!(answered_count, 1);
}

#[test]
fn progress_of_format_2_opens_whole() {
    let home = Home::new();
    home.write(PROGRESS_FILE, fixture("puzzles/v2.json"));
    let before = home.read_json(PROGRESS_FILE);

    let output = home.run("puzzle --doors --json JOUTE_TODAY=2030-01-01", "first\n");
    assert_eq!(output.first_json()["source"], "mistake");
    assert_eq!(output.stderr, "");

    let after = home.read_json(PROGRESS_FILE);
    assert_eq!(list_length(&after, "mistakes"), list_length(&before, "mistakes"));
    assert_eq!(after["searched"], before["searched"]);
}

#[test]
fn the_answers_of_two_programs_running_at_once_all_count() {
    let home = Home::new();
    let answer_six_puzzles = || {
        let output = home.run("puzzle --json", "attack\n".repeat(6));
        assert_eq!(output.stderr, "");
    };
    thread::scope(|scope| {
        scope.spawn(answer_six_puzzles);
        scope.spawn(answer_six_puzzles);
    });
    assert_eq!(home.read_json(PROGRESS_FILE)["tried"], 12);
}

#[test]
fn a_sync_tools_copy_is_merged_once_and_named() {
    let mut original = json_fixture("puzzles/v1.json");
    // The copy is ahead of the original: it has one more mistake, and more answers.
    let mut copy = original.clone();
    original["mistakes"].as_array_mut().unwrap().pop();
    copy["tried"] = json!(40);
    copy["searched"] = json!(["elsewhere"]);
    for mistake in copy["mistakes"].as_array_mut().unwrap() {
        mistake["status"] = json!("solved");
    }

    for copy_name in [
        "puzzles.sync-conflict-20261225-101500-ABCDEFG",
        "puzzles (conflicted copy 2026-12-25 101500)",
        "puzzles_conflict-20261225-101500",
        "puzzles-laptop",
        "puzzles 2",
        "Copy of puzzles",
    ] {
        let home = Home::new();
        home.write(PROGRESS_FILE, original.to_string());
        home.write(&format!("{copy_name}.json"), copy.to_string());
        let first_run = home.run("puzzle --json", "");
        assert_contains(&first_run.stderr, &format!("{copy_name}.json.merged-1"));

        let merged = home.read_json(PROGRESS_FILE);
        assert_eq!(merged["tried"], copy["tried"]);
        assert_eq!(merged["mistakes"], copy["mistakes"]);
        assert_eq!(list_length(&merged, "searched"), list_length(&original, "searched") + 1);
        assert_eq!(home.run("puzzle --json", "").stderr, "");
    }
}

#[test]
fn a_copy_that_cannot_be_read_is_named_and_left_alone() {
    let home = Home::new();
    home.write("puzzles 2.json", "{");
    let warnings = home.run("puzzle --json", "attack\nattack\n").stderr;
    assert_contains(&warnings, "puzzles 2.json");
    assert_contains(&warnings, "cut short");
    assert_eq!(warnings.lines().count(), 1);
    assert_eq!(home.read("puzzles 2.json"), "{");
}

#[test]
fn an_answer_that_could_not_be_saved_is_tried_again_on_exit() {
    let home = Home::new();
    let file_in_place_of_folder = home.write("mount", "");
    let mut bot = home.start_bot("JOUTE_HOME=mount/joute puzzle --json");
    bot.wait_for_reply();
    bot.answer("attack");
    // By the time of the next question, the save has been tried.
    bot.wait_for_reply();

    fs::remove_file(file_in_place_of_folder).unwrap();
    assert_eq!(bot.close_and_wait(), Some(0));
    assert_contains(&home.read("mount/joute/puzzles.json"), "\"tried\": 1,");
}

#[test]
fn a_damaged_file_is_named_and_set_aside() {
    let home = Home::new();
    let good = fixture("puzzles/v1.json");
    let cases = [
        (String::new(), "empty"),
        (good[..good.len() / 2].into(), "cut short"),
        (good.replace("\"streak\": ", "\"streak\": 9"), "\"streak\""),
        (good.replace("\"actions\": \"", "\"actions\": \"x"), "action 1"),
        (good.replace("\"new\"", "\"old\""), "\"status\""),
    ];
    for (index, (damaged, cause)) in cases.into_iter().enumerate() {
        home.write(PROGRESS_FILE, &damaged);
        let output = home.run("puzzle --json", "attack\n");
        let backup_name = format!("puzzles.json.unreadable-{}", index + 1);
        output.assert_success();
        assert_contains(&output.stderr, cause);
        assert_contains(&output.stderr, &backup_name);
        assert_eq!(output.stderr.lines().count(), 1);
        assert_eq!(home.read(&backup_name), damaged);
        assert_eq!(home.read_json(PROGRESS_FILE)["tried"], 1);
    }
}

#[test]
fn a_newer_file_is_left_alone_and_the_score_is_kept_in_memory() {
    let home = Home::new();
    let newer_file = r#"{"format": 3}"#;
    home.run("play tactics --seed 3 --json", always_attack());
    home.write(PROGRESS_FILE, newer_file);

    let output = home.run("puzzle --json", "attack\nattack\n");
    assert_contains(&output.stderr, "newer version");
    assert_eq!(output.stderr.lines().count(), 1);
    let lines = output.json_lines();
    let [first_question, _, second_question, second_solution, ..] = lines.as_slice() else {
        panic!("{lines:?}");
    };
    assert_eq!(first_question["source"], "mistake");
    assert_ne!(second_question, first_question);
    assert_eq!(second_solution["tried"], 2);
    assert_eq!(home.read(PROGRESS_FILE), newer_file);
}
