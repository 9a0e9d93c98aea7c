//! The review in words, the accuracy that is stored, and retries that are left.

use std::fs;

use serde_json::{Value, json};

use crate::home::{Home, attacks, fixture};

#[test]
fn a_record_keeps_its_accuracy_and_one_with_only_its_mistakes_is_left_without() {
    let home = Home::new();
    let names = ["tactics", "retry", "retry-unfinished"];
    let texts = names.map(|id| fixture(&format!("v1/games/{id}.json")));
    let paths = [0, 1, 2].map(|it| home.write(&format!("games/{}.json", names[it]), &texts[it]));
    let history = home.history();
    let fields = names.map(|id| {
        let game = history.iter().find(|game| game["id"] == id).unwrap();
        json!([game["finished"], game["accuracy"], game["retry"]])
    });
    assert_eq!(json!(fields), json!([[true, null, false], [true, 68, true], [false, null, true]]));
    assert_eq!(paths.map(|path| fs::read_to_string(path).unwrap()), texts);
}

#[test]
fn the_review_and_the_history_give_the_same_accuracy() {
    let home = Home::new();
    let told = home.run("play tactics --seed 3", attacks()).out;
    let accuracy = &home.history()[0]["accuracy"];
    let tally = format!("Accuracy {accuracy}%: 3 best, 4 slips, 1 mistake, 1 blunder.");
    for words in [&tally, "Turning point: turn 8.", "Attack 44.7% (played)", "--turn 8"] {
        assert!(told.contains(words), "{words}: {told}");
    }
}

#[test]
fn a_replay_in_words_gives_the_actions_on_offer_and_the_coach_once_the_game_is_over() {
    let home = Home::new();
    for (id, offers, has_chances) in [("tactics", 11, true), ("unfinished", 3, false)] {
        home.write(id, fixture(&format!("v1/games/{id}.json")));
        let told = home.run(&format!("replay {id}"), "").out;
        let story = told.split("\nReview.").next().unwrap();
        assert_eq!(story.matches("On offer: Attack").count(), offers, "{told}");
        assert_eq!(story.contains('%'), has_chances, "{told}");
    }
}

#[test]
fn an_abandoned_retry_is_never_continue_and_is_resumed_by_its_id() {
    let home = Home::new();
    home.write("games/tactics.json", fixture("v1/games/tactics.json"));
    let turn =
        |arguments: &str| -> Value { home.run(arguments, "").last()["state"]["turn"].clone() };
    let left = home.run("retry tactics --turn 5", "a\n").out;
    let command = left.trim_end().rsplit_once("joute ").unwrap().1;
    assert!(!home.run("--plain", "").out.contains("Continue"));
    assert_eq!(turn("resume --json"), 6);

    home.run("play tactics", "");
    assert_eq!(turn(&format!("{command} --json")), 6);
    assert_eq!(turn("resume --json"), 1);
}

#[test]
fn resume_passes_over_a_retry_that_is_open_elsewhere() {
    let home = Home::new();
    home.write("games/tactics.json", fixture("v1/games/tactics.json"));
    home.run("retry tactics --turn 3 --json", "");
    let mut elsewhere = home.bot("retry tactics --turn 5 --json");
    elsewhere.listen();
    assert_eq!(home.run("resume --json", "").last()["state"]["turn"], 3);
}
