//! Saved games: old ones, bad ones, killed processes and two programs at once.
//!
//! A record is the file of one game. It stores the actions as letters, such as `agth`. Its
//! `mistakes` field is the points of win chance that the player's choices lost.

use std::fs;

use serde_json::json;

use crate::answers::always_attack;
use crate::assertions::{assert_contains, assert_lacks};
use crate::fixtures::{fixture, tactics_record};
use crate::home::Home;

/// On this seed, a champion that only heals never falls.
const PLAY_ENDLESS_GAME: &str = "play monsters --seed 5 --json";

#[test]
fn version_1_records_open_whole() {
    let home = Home::new();
    for (id, expected_end, expected_entry) in [
        (
            "monsters",
            json!({"won": false, "turns": 10, "hp": {"hero": 0, "foe": 3}}),
            json!({"mistakes": 10.3, "coached": true, "practice": true}),
        ),
        (
            "dragon",
            json!({"won": false, "turns": 26, "hp": {"hero": 0, "foe": 36}}),
            json!({"mistakes": 0.0, "coached": false, "practice": true}),
        ),
        (
            "tactics",
            json!({"won": false, "turns": 11, "hp": {"hero": 0, "foe": 26}}),
            json!({"mistakes": 79.6, "coached": false, "practice": true}),
        ),
        (
            "daily-2026-12-25",
            json!({"won": true, "turns": 10, "hp": {"hero": 21, "foe": 0}}),
            json!({"mistakes": 5.9, "coached": false, "practice": false}),
        ),
    ] {
        home.add_fixture_game(id);
        let end = home.run(&format!("replay {id} --json"), "").last_json();
        for field in ["won", "turns", "hp"] {
            assert_eq!(end[field], expected_end[field], "{id} {field}");
        }
        let entry = home.history().into_iter().find(|entry| entry["id"] == id).unwrap();
        for field in ["mistakes", "coached", "practice"] {
            assert_eq!(entry[field], expected_entry[field], "{id} {field}");
        }
    }

    home.add_fixture_game("unfinished");
    let state = &home.run("resume --json", "").last_json()["state"];
    assert_eq!(state["turn"], 4);
    assert_eq!(state["hero"]["roll"]["faces"], json!([5, 4, 3]));
}

#[test]
fn a_record_plays_however_an_editor_saved_it_and_replaying_stores_nothing() {
    let home = Home::new();
    let replay = |bytes: &[u8]| {
        home.write("copy", bytes);
        home.run("replay copy --json", "").last_json()
    };
    let record = tactics_record();
    let expected_end = replay(record.as_bytes());

    let with_byte_order_mark = format!("\u{feff}{record}");
    let in_utf16: Vec<u8> =
        with_byte_order_mark.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(replay(&in_utf16), expected_end);
    for text in [
        with_byte_order_mark,
        record.replace('\n', "\r\n\t"),
        record.replace(['\n', ' '], ""),
        record.to_uppercase(),
    ] {
        assert_eq!(replay(text.as_bytes()), expected_end);
    }
    assert_eq!(home.file_names("."), ["copy"]);
}

#[test]
fn a_record_in_capitals_is_saved_over_and_keeps_its_unknown_fields() {
    let home = Home::new();
    let record = fixture("v1/games/unfinished.json").replacen('{', "{\"table\": 4,", 1);
    home.write("games/loud.json", record.to_uppercase());
    assert_eq!(home.run("resume --json", "attack\n").last_json()["state"]["turn"], 5);
    assert_eq!(home.file_names("games"), ["loud.json"]);
    assert_contains(&home.read("games/loud.json"), "\"table\": 4");
}

/// Damaged records, each with some words of the message that it should get.
fn bad_records() -> Vec<(String, &'static str)> {
    const ONE_MIB: usize = 1024 * 1024;
    // The good record has a mage, the seed "7", the actions "agthaaaaaaa", and 79.6 points lost.
    let good = tactics_record();
    vec![
        (String::new(), "empty"),
        (good[..good.len() / 2].to_owned(), "cut short"),
        (
            good.replace("\"format\": 1", "\"format\": 2").replace("seed", "germ"),
            "newer version of Joute (format 2)",
        ),
        (good.replace("\"rules\": 1", "\"rules\": 7"), "rules revision 7"),
        (good.replace("\"agth", "\"agtt"), "action 4 (\"t\") is illegal"),
        (good.replace("aaa\"", "aaaa\""), "action 12 (\"a\") is illegal"),
        (good.replace("\"agth", "\"\\u001b[2J"), "action 1 (\"?\") is illegal"),
        (good.replace("aaa\"", "aa\""), "recorded state"),
        (good.replace("\"lost\"", "\"won\""), "recorded state"),
        (fixture("v1/games/unfinished.json").replace("\"atg\"", "\"aag\""), "recorded state"),
        (good.replace("79.6", "1e300"), "\"mistakes\""),
        (good.replace("79.6", "79.6, \"accuracy\": 101"), "\"accuracy\""),
        (good.replace("79.6", "79.6, \"retry\": 1"), "\"retry\""),
        (good.replace("mage", "bard"), "\"class\""),
        (good.replace("\"7\"", "7"), "\"seed\""),
        (good.replace("\"rules\": 1,", "\"rules\": 1"), "line 4"),
        (good.clone() + &" ".repeat(ONE_MIB), "1 MiB"),
        ("[".repeat(100_000), "nested"),
        ("[1]".to_owned(), "not a record"),
    ]
}

#[test]
fn a_bad_record_is_named_with_its_cause_and_left_alone() {
    for (bad_record, cause) in bad_records() {
        let home = Home::new();
        home.write("games/bad.json", &bad_record);
        home.write("games/good.json", tactics_record());

        let replay = home.run("replay bad", "");
        replay.assert_failure(cause);
        assert_eq!(replay.stdout, "", "{cause}");
        let history = home.run("history --json", "");
        assert_eq!(history.last_json().as_array().unwrap().len(), 1);
        for message in [&replay.stderr, &history.stderr] {
            assert_contains(message, "bad.json");
            assert_contains(message, cause);
            assert_lacks(message, "\x1b");
        }
        assert_eq!(home.read("games/bad.json"), bad_record);
    }
}

#[test]
fn resume_names_an_unfinished_game_that_has_been_damaged() {
    let home = Home::new();
    home.run("play tactics", "");
    let path = home.latest_game()["path"].as_str().unwrap().to_owned();
    fs::write(&path, "{").unwrap();
    home.run("resume", "").assert_failure(&path);

    home.run("play monsters", "");
    let with_another_game = home.run("resume", "");
    with_another_game.assert_success();
    assert_contains(&with_another_game.stderr, &path);
}

#[cfg(unix)]
#[test]
fn a_file_name_sends_no_control_codes() {
    let home = Home::new();
    home.write("games/\x1b[2J\u{9b}good.json", fixture("v1/games/dragon.json"));
    home.write("games/\x1b[2J\u{9b}bad.json", "");
    for arguments in ["history", "history --json"] {
        let output = home.run(arguments, "");
        assert_contains(&output.stdout, "good");
        assert_contains(&output.stderr, "bad");
        let text = output.stdout + &output.stderr;
        assert!(!text.contains(['\x1b', '\u{9b}']));
    }
}

#[test]
fn a_killed_game_resumes_at_the_same_question() {
    let home = Home::new();
    let mut bot = home.start_bot("play tactics --json");
    bot.wait_for_reply();
    bot.answer("guard");
    let question = bot.answer("heal");
    drop(bot);
    assert_eq!(home.start_bot("resume --json").wait_for_reply(), question);
}

#[test]
fn two_programs_at_once_lose_nothing_and_cannot_share_a_game() {
    let home = Home::new();
    let mut tactics_bot = home.start_bot("play tactics --json");
    let mut daily_bot = home.start_bot("daily --json");
    tactics_bot.wait_for_reply();
    daily_bot.wait_for_reply();
    for _ in 0..3 {
        tactics_bot.answer("guard");
        daily_bot.answer("guard");
    }
    for arguments in ["resume", "daily"] {
        home.run(arguments, always_attack()).assert_failure("another copy");
    }

    drop(tactics_bot);
    drop(daily_bot);
    assert_eq!(home.history_column("turns"), [3, 3]);
    for _unfinished_game in 0..2 {
        assert_eq!(home.run("resume --json", always_attack()).last_json()["type"], "end");
    }
}

#[test]
fn a_save_that_failed_is_tried_again_on_exit() {
    let home = Home::new();
    let games_folder = home.path().join("games");
    let moved_folder = home.path().join("away");
    let mut bot = home.start_bot("play tactics --json");
    bot.wait_for_reply();

    // For one turn, a file stands where the folder should be.
    fs::rename(&games_folder, &moved_folder).unwrap();
    fs::write(&games_folder, "").unwrap();
    bot.answer("guard");
    fs::remove_file(&games_folder).unwrap();
    fs::rename(&moved_folder, &games_folder).unwrap();

    assert_eq!(bot.close_and_wait(), Some(0));
    assert_eq!(home.latest_game()["turns"], 1);
}

#[cfg(unix)]
#[test]
fn a_named_pipe_among_our_files_is_refused_instead_of_waited_for() {
    let home = Home::new();
    home.write("games/good.json", fixture("v1/games/dragon.json"));
    let pipe_paths = ["settings.toml", "games/pipe.json"].map(|name| home.path().join(name));
    assert!(std::process::Command::new("mkfifo").args(pipe_paths).status().unwrap().success());
    let warnings = home.run("history", "").stderr;
    assert_eq!(warnings.matches("not an ordinary file").count(), 2);
}

#[test]
fn a_folder_that_cannot_be_written_is_reported_once() {
    let home = Home::new();
    // No folder can be made inside a file.
    home.write("file", "");
    let output = home.run("JOUTE_HOME=file/joute play tactics --json", always_attack());
    assert_eq!(output.last_json()["type"], "end");
    assert_eq!(output.stderr.matches("not being saved").count(), 1);
    assert_lacks(&home.run("JOUTE_HOME=file/joute play tactics", "").stdout, "is saved");
}

#[cfg(unix)]
#[test]
fn a_game_longer_than_the_log_remembers_plays_on() {
    let home = Home::new();
    home.run(PLAY_ENDLESS_GAME, "heal\n".repeat(25_000));
    let mut pty = crate::pty::Pty::joute(&home, "resume");
    // The log shows the last turn played, and the title shows the next turn.
    pty.wait_for("Turn 25000").wait_for("Turn 25001").send("h").wait_for("Turn 25002");
}

#[test]
fn a_game_of_ten_thousand_turns_stays_small_and_resumes() {
    let home = Home::new();
    let last_question = home.run(PLAY_ENDLESS_GAME, "heal\n".repeat(10_000)).last_json();
    assert_eq!(last_question["state"]["turn"], 10_001);
    assert_eq!(home.run("resume --json", "").last_json(), last_question);
    assert!(home.latest_record().len() < 11_000);
}
