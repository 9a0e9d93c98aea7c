//! The review in words, the accuracy that is stored, and retries that are left.

use std::fs;

use serde_json::{Value, json};

use crate::home::{Home, attacks, fixture, keys};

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
    let tally = format!("Accuracy {accuracy}% (3 best, 4 small mistakes, 1 mistake, 1 blunder).");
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

#[test]
fn a_game_and_its_review_end_with_the_lesson_and_the_history_names_a_habit_after_ten_games() {
    let home = Home::new();
    let played = home.run("play tactics --seed 6", keys("atagaaaaaaa")).out;
    let id = home.history()[0]["id"].as_str().unwrap().to_owned();
    let lesson = played.lines().last().unwrap();
    assert!(lesson.starts_with("Lesson: You "), "{played}");
    assert_eq!(home.run(&format!("review {id}"), "").out.lines().last(), Some(lesson));
    assert!(!home.run("history", "").out.contains("Costliest habit"));
    for _ in 1..10 {
        home.run("play tactics --seed 6", keys("atagaaaaaaa"));
    }
    let history = home.run("history", "").out.replace('\n', " ");
    assert!(history.contains("Costliest habit in Tactics: You "), "{history}");
    assert!(history.contains("It came up in 5 of your last 5 games"), "{history}");
}

#[test]
fn a_review_in_json_has_a_line_for_each_choice_and_a_summary() {
    let home = Home::new();
    home.run("play quest --seed 14 --class mage", keys("1ta1tgat22gtaat2tahhatg"));
    let game = home.history().remove(0);
    let mut lines =
        home.run(&format!("review {} --json", game["id"].as_str().unwrap()), "").lines();
    let summary = lines.pop().unwrap();
    assert!(lines.len() == 23 && lines.iter().all(|line| line["type"] == "choice"));
    assert_eq!(
        [&summary["mistakes"], &summary["accuracy"]],
        [&game["mistakes"], &game["accuracy"]]
    );
    assert!(summary["lesson"].as_str().unwrap().contains("an element that the dragon beats"));
    let door = lines.iter().find(|line| line["lost"] == 94.5).unwrap();
    assert_eq!([&door["played"], &door["best"], &door["verdict"]], ["second", "first", "blunder"]);
    assert!(door["turn"].is_null() && lines.iter().any(|line| line["verdict"].is_null()));
}

#[test]
fn a_game_that_is_not_over_has_no_review() {
    let home = Home::new();
    home.write("game.json", fixture("v1/games/unfinished.json"));
    let run = home.run("review game.json --json", "");
    assert!(
        run.status == Some(1) && run.out.is_empty() && run.err.contains("isn't over"),
        "{}",
        run.err
    );
}
