//! The protocol for scripts. A line of the type `choose` is a question, which waits for an action.
//! A question has a preview of each action, which says what the action would do.

use std::collections::HashSet;
use std::process::Command;

use serde_json::Value;

use crate::answers::always_attack;
use crate::assertions::assert_lacks;
use crate::home::{Home, JOUTE_PATH};

/// The lines of a run, without the game's id, which differs from run to run.
fn transcript(home: &Home, arguments: &str, answers: &str) -> Vec<Value> {
    let mut lines = home.run(arguments, answers).json_lines();
    lines[0].as_object_mut().unwrap().remove("id");
    lines
}

fn without_questions(lines: &[Value]) -> Vec<&Value> {
    lines.iter().filter(|line| line["type"] != "choose").collect()
}

#[test]
fn a_bot_plays_over_live_pipes_and_previews_come_true() {
    let home = Home::new();
    let mut bot = home.start_bot("play tactics --class mage --json");
    let mut line = bot.wait_for_reply();
    while line["type"] == "choose" {
        assert_lacks(&line.to_string(), "seed");
        // The last action on offer varies from turn to turn, whereas the first is always an attack.
        let action = line["actions"].as_array().unwrap().last().unwrap().as_str().unwrap();
        let preview = &line["state"]["previews"][action];

        let next_line = bot.answer(action);
        let kills_foe = preview["kills"] == true;
        let kills_hero = preview["fatal"] == true;
        let should_end = kills_foe || kills_hero;
        assert_eq!(next_line["type"] == "end", should_end);
        if let Some(foe_hp_after) = next_line["state"]["foe"]["hp"].as_u64() {
            let damage = preview["dealt"].as_u64().unwrap();
            assert_eq!(line["state"]["foe"]["hp"], foe_hp_after + damage);
        }
        line = next_line;
    }
    assert!(line["seed"].is_string());
    assert_eq!(home.latest_game()["won"], line["won"]);
}

#[test]
#[ignore = "needs python3"]
fn the_bot_in_the_docs_finishes_a_game() {
    let page = include_str!("../../docs/scripting.md");
    let (_, from_the_script) = page.split_once("```python\n").unwrap();
    let (script, _) = from_the_script.split_once("```").unwrap();
    let script_for_this_build = script.replace("\"joute\"", &format!("{JOUTE_PATH:?}"));

    let home = Home::new();
    let output = Command::new("python3")
        .args(["-c", &script_for_this_build])
        .env("JOUTE_HOME", home.path())
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    assert_eq!(home.latest_game()["finished"], true);
}

#[test]
fn a_bad_line_gets_an_error_and_the_question_again() {
    let too_long = "x".repeat(100_000);
    let mut input = format!("dance\n\n{too_long}\n \tTECHNIQUE \r\ntechnique\n").into_bytes();
    let invalid_utf8 = b"\xff\n";
    input.extend(invalid_utf8);
    let lines = Home::new().run("play tactics --seed 3 --json", input).json_lines();

    let mut error_codes = Vec::new();
    for [before, line, after] in lines.array_windows() {
        if line["type"] == "error" {
            assert_eq!(before["type"], "choose");
            assert_eq!(after, before);
            error_codes.push(&line["error"]);
        }
    }
    assert_eq!(error_codes, ["unknown", "unknown", "too_long", "unavailable", "unknown"]);
    assert_eq!(lines.last().unwrap()["state"]["turn"], 2);
}

#[test]
fn played_resumed_and_replayed_games_give_the_same_events_in_any_language() {
    for (game, first_answers) in
        [("monsters --draft", "third\nheal\n"), ("tactics", "guard\n"), ("dragon", "")]
    {
        let arguments = format!("play {game} --seed 8 --json");
        let answers = format!("{first_answers}{}", always_attack());
        let home = Home::new();
        let played = transcript(&home, &arguments, &answers);

        let in_french = transcript(&Home::new(), &format!("{arguments} --lang fr"), &answers);
        assert_eq!(in_french, played);

        let replayed = transcript(&home, &format!("replay {} --json", home.latest_id()), "");
        assert_eq!(replayed.iter().collect::<Vec<_>>(), without_questions(&played));

        // Knight vs Dragon asks nothing, so it can't be left halfway.
        if !first_answers.is_empty() {
            let other_home = Home::new();
            assert_eq!(other_home.run(&arguments, first_answers).last_json()["type"], "choose");
            let resumed = transcript(&other_home, "resume --json", &always_attack());
            assert_eq!(without_questions(&resumed), without_questions(&played));
        }
    }
}

#[test]
fn the_daily_is_the_same_for_everyone_and_shows_neither_odds_nor_seed_before_its_end() {
    let home = Home::new();
    let first_turn = home.run("daily --json", "guard\n");
    assert!(first_turn.last_json()["state"]["win_chance"].is_null());
    let history = home.run("history --json", "");
    let replay = home.run(&format!("replay {}", home.latest_id()), "");
    for output in [first_turn, history, replay] {
        assert_lacks(&output.stdout.to_lowercase(), "seed");
    }

    let end = home.run("daily --json", always_attack()).last_json();
    let same_answers = format!("guard\n{}", always_attack());
    assert_eq!(Home::new().run("daily --json", same_answers).last_json(), end);
    assert_eq!(home.run("daily --json", "").last_json(), end);
    assert_eq!(home.history().len(), 1);
}

/// Scripts rely on these fields. The snapshot may gain a field, but no field may change or go.
#[test]
fn every_kind_of_line_keeps_its_fields() {
    let games = [
        ("monsters --draft --seed 1", "first\nheal\n"),
        ("dragon --difficulty easy --class mage --seed 1", ""),
        ("dragon --class thief --seed 1", ""),
        ("tactics --seed 3", "technique\ntechnique\nguard\nheal\n"),
    ];
    let mut samples = Vec::new();
    for (game, first_answers) in games {
        let answers = format!("{first_answers}{}", always_attack());
        let mut kinds_seen = HashSet::new();
        for mut line in transcript(&Home::new(), &format!("play {game} --json"), &answers) {
            // The chance is rounded, so that the snapshot doesn't depend on its last digits.
            if let Some(chance) = line.pointer_mut("/state/win_chance") {
                *chance = format!("{:.4}", chance.as_f64().unwrap()).into();
            }
            let kind = format!("{} {} {}", line["type"], line["cause"], line["actions"][0]);
            let is_first_of_its_kind = kinds_seen.insert(kind);
            if is_first_of_its_kind {
                samples.push(line.to_string());
            }
        }
    }
    insta::assert_snapshot!(samples.join("\n"));
}
