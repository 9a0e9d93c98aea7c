//! The protocol for scripts.

use std::process::Command;

use serde_json::Value;

use crate::home::{Home, JOUTE, attacks};

/// Lines without the one field that differs from run to run.
fn transcript(home: &Home, arguments: &str, input: &str) -> Vec<Value> {
    let mut lines = home.run(arguments, input).lines();
    lines[0].as_object_mut().unwrap().remove("id");
    lines
}

#[test]
fn a_bot_plays_over_live_pipes_and_previews_come_true() {
    let home = Home::new();
    let mut bot = home.bot("play tactics --class mage --json");
    let mut line = bot.listen();
    while line["type"] == "choose" {
        assert!(!line.to_string().contains("seed"));
        let (state, action) =
            (line["state"].clone(), line["actions"].as_array().unwrap().last().unwrap().clone());
        let preview = &state["previews"][action.as_str().unwrap()];
        line = bot.answer(action.as_str().unwrap());
        assert_eq!(line["type"] == "end", preview["kills"] == true || preview["fatal"] == true);
        if let Some(hp) = line["state"]["foe"]["hp"].as_u64() {
            assert_eq!(state["foe"]["hp"], hp + preview["dealt"].as_u64().unwrap());
        }
    }
    assert!(line["seed"].is_string());
    assert_eq!(home.history()[0]["won"], line["won"]);
}

#[test]
#[ignore = "needs python3"]
fn the_bot_in_the_docs_finishes_a_game() {
    let page = include_str!("../../docs/scripting.md");
    let script = page.split("```python\n").nth(1).unwrap().split("```").next().unwrap();
    let home = Home::new();
    let script = script.replace("\"joute\"", &format!("{JOUTE:?}"));
    let output = Command::new("python3")
        .args(["-c", &script])
        .env("JOUTE_HOME", home.path())
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    assert_eq!(home.history()[0]["finished"], true);
}

#[test]
fn a_bad_line_gets_an_error_and_the_question_again() {
    let input = format!("dance\n\n{}\n \tTECHNIQUE \r\ntechnique\n", "x".repeat(100_000));
    let lines = Home::new()
        .run("play tactics --seed 3 --json", [input.as_bytes(), b"\xff\n"].concat())
        .lines();
    let errors: Vec<_> = lines.windows(3).filter(|it| it[1]["type"] == "error").collect();
    assert!(errors.iter().all(|it| it[0] == it[2] && it[0]["type"] == "choose"));
    let codes: Vec<_> = errors.iter().map(|it| &it[1]["error"]).collect();
    assert_eq!(codes, ["unknown", "unknown", "too_long", "unavailable", "unknown"]);
    assert_eq!(lines.last().unwrap()["state"]["turn"], 2);
}

#[test]
fn played_resumed_and_replayed_games_tell_the_same_events_in_any_language() {
    for (game, opening) in
        [("monsters --draft", "third\nheal\n"), ("tactics", "guard\n"), ("dragon", "")]
    {
        let (whole, cut) = (Home::new(), Home::new());
        let arguments = format!("play {game} --seed 8 --json");
        let events = |mut lines: Vec<Value>| {
            lines.retain(|line| line["type"] != "choose");
            lines
        };
        let played = transcript(&whole, &arguments, &(opening.to_owned() + &attacks()));
        assert_eq!(
            transcript(
                &Home::new(),
                &format!("{arguments} --lang fr"),
                &(opening.to_owned() + &attacks())
            ),
            played
        );

        let id = whole.history()[0]["id"].as_str().unwrap().to_owned();
        assert_eq!(transcript(&whole, &format!("replay {id} --json"), ""), events(played.clone()));
        if !opening.is_empty() {
            assert_eq!(cut.run(&arguments, opening).last()["type"], "choose");
            assert_eq!(events(transcript(&cut, "resume --json", &attacks())), events(played));
        }
    }
}

#[test]
fn the_daily_is_the_same_for_everyone_and_tells_neither_odds_nor_seed_before_its_end() {
    let (mine, yours) = (Home::new(), Home::new());
    let started = mine.run("daily --json", "guard\n");
    assert_eq!(started.last()["state"]["win_chance"], Value::Null);
    let id = mine.history()[0]["id"].as_str().unwrap().to_owned();
    for told in
        [started.out, mine.run("history --json", "").out, mine.run(&format!("replay {id}"), "").out]
    {
        assert!(!told.to_lowercase().contains("seed"), "{told}");
    }
    let end = mine.run("daily --json", attacks()).last();
    assert_eq!(yours.run("daily --json", format!("guard\n{}", attacks())).last(), end);
    assert_eq!((mine.run("daily --json", "").last(), mine.history().len()), (end, 1));
}

/// These are promised. A field may be added to a snapshot, but none may change or go.
#[test]
fn every_kind_of_line_keeps_its_fields() {
    let games = [
        ("monsters --draft --seed 1", "first\nheal\n"),
        ("dragon --difficulty easy --class mage --seed 1", ""),
        ("dragon --class thief --seed 1", ""),
        ("tactics --seed 3", "technique\ntechnique\nguard\nheal\n"),
    ];
    let mut samples = Vec::new();
    for (game, opening) in games {
        let mut seen = std::collections::HashSet::new();
        for mut line in transcript(
            &Home::new(),
            &format!("play {game} --json"),
            &(opening.to_owned() + &attacks()),
        ) {
            if let Some(chance) = line.pointer_mut("/state/win_chance") {
                *chance = format!("{:.4}", chance.as_f64().unwrap()).into();
            }
            if seen.insert(format!("{} {} {}", line["type"], line["cause"], line["actions"][0])) {
                samples.push(line.to_string());
            }
        }
    }
    insta::assert_snapshot!(samples.join("\n"));
}
