//! `joute history` in words, and `joute help`.

use serde_json::{Value, json};

use crate::home::{Home, fixture};

#[test]
fn the_history_shows_the_time_within_80_columns() {
    let home = Home::new();
    for id in ["daily-2026-12-25", "monsters", "tactics"] {
        home.write(&format!("games/{id}.json"), fixture(&format!("v1/games/{id}.json")));
    }
    let long = "a_name_that_the_player_gave_to_this_game";
    home.write(&format!("games/{long}.json"), fixture("v1/games/dragon.json"));
    home.run("play tactics --difficulty hard --seed 1", format!("coach\n{}", "a\n".repeat(99)));
    home.run("play tactics --difficulty hard", "a\n".repeat(99));
    for (lang, result, mark, day) in [
        ("en", "Defeat", "practice", "25 December 2026"),
        ("fr", "Défaite", "entraînement", "25 décembre 2026"),
    ] {
        let out = home.run(&format!("TZ=UTC history --lang {lang}"), "").out;
        assert!(out.lines().all(|line| line.chars().count() <= 80), "{out}");
        let game =
            out.split("\n06:52 ").find(|game| game.trim_end().ends_with(" tactics")).unwrap();
        assert!(game.contains(result) && game.contains(mark), "{out}");
        assert!(out.contains(long) && out.contains(&format!("\n{day}\n")), "{out}");
        assert!(!out.contains(['#', '+']), "{out}");
    }
}

#[test]
fn games_left_unfinished_show_beside_the_streak() {
    let home = Home::new();
    home.run("play tactics", "a\n".repeat(99));
    for left in ["tactics", "tactics", "tactics --seed 1", "tactics --difficulty hard"] {
        home.run(&format!("play {left}"), "guard\n");
    }
    let out = home.run("history", "").out;
    assert!(out.contains("), 2 unfinished.") && out.contains("yet, 1 unfinished."), "{out}");
}

#[test]
fn a_game_that_was_never_played_is_listed_only_in_json() {
    let home = Home::new();
    home.run("play tactics", "");
    let (out, id) = (home.run("history", "").out, home.history()[0]["id"].clone());
    assert!(out.contains("never played") && !out.contains(id.as_str().unwrap()), "{out}");
    assert!(!out.contains("unfinished"), "{out}");
}

#[test]
fn the_latest_quests_are_graded_for_the_trend_and_the_others_are_counted_apart() {
    let home = Home::new();
    let mut quest: Value = serde_json::from_str(&fixture("v1/games/quest.json")).unwrap();
    quest["mistakes"] = Value::Null;
    quest["practice"] = json!(false);
    quest["coached"] = json!(false);
    for day in 1..=7 {
        quest["date"] = json!(format!("2026-12-0{day}T12:00:00Z"));
        home.write(&format!("games/0000000{day}.json"), quest.to_string());
    }
    let out = home.run("history", "").out;
    assert!(out.contains("the trends: 2 games."), "{out}");
    let oldest = std::fs::read_to_string(home.path().join("games/00000001.json")).unwrap();
    assert!(oldest.contains("\"mistakes\":null"), "{oldest}");
    assert!(!home.run("history", "").out.contains("Not reviewed yet"));
}

#[test]
fn a_game_that_will_not_count_says_so_before_its_first_question() {
    for (arguments, remark) in [
        ("quest --rank 7", "Practice: this quest moves no rank."),
        ("tactics --seed 1", "Practice: this game counts separately."),
    ] {
        let out = Home::new().run(&format!("play {arguments}"), "").out;
        assert!(out.contains(remark), "{out}");
    }
    assert!(!Home::new().run("play quest --rank 1", "").out.contains("Practice"));
}

#[test]
fn help_as_a_command_is_the_same_as_the_flag() {
    let home = Home::new();
    for (command, flag) in [
        ("help", "--help"),
        ("help play", "play --help"),
        ("help odds --lang fr", "odds --help --lang fr"),
    ] {
        let run = home.run(command, "");
        assert_eq!((run.status, run.out), (Some(0), home.run(flag, "").out));
    }
    let wrong = home.run("help chess", "");
    assert!(wrong.status == Some(2) && wrong.err.contains("play, resume"), "{}", wrong.err);
}
