//! The review in words, the accuracy that is stored, and retries that are left unfinished.
//!
//! A retry plays a finished game again from one of its turns.

use serde_json::{Value, json};

use crate::answers::{always_attack, one_letter_a_line};
use crate::assertions::{assert_contains, assert_lacks, assert_starts_with};
use crate::fixtures::fixture;
use crate::home::Home;

#[test]
fn a_record_keeps_its_accuracy_and_an_older_one_is_not_rewritten_to_get_one() {
    let home = Home::new();
    let games = [
        ("tactics", json!({"finished": true, "accuracy": null, "retry": false})),
        ("retry", json!({"finished": true, "accuracy": 68, "retry": true})),
        ("retry-unfinished", json!({"finished": false, "accuracy": null, "retry": true})),
    ];
    for (id, _) in &games {
        home.add_fixture_game(id);
    }
    let history = home.history();
    for (id, expected) in games {
        let entry = history.iter().find(|entry| entry["id"] == id).unwrap();
        for field in ["finished", "accuracy", "retry"] {
            assert_eq!(entry[field], expected[field], "{id} {field}");
        }
        assert_eq!(home.read(&format!("games/{id}.json")), fixture(&format!("v1/games/{id}.json")));
    }
}

#[test]
fn the_review_and_the_history_give_the_same_accuracy() {
    let home = Home::new();
    let text = home.run("play tactics --seed 3", always_attack()).stdout;
    let accuracy = &home.latest_game()["accuracy"];
    let summary = format!("Accuracy {accuracy}% (3 best, 4 small mistakes, 1 mistake, 1 blunder).");
    for words in [&summary, "Turning point: turn 8.", "Attack 44.7% (played)", "--turn 8"] {
        assert_contains(&text, words);
    }
}

#[test]
fn a_replay_in_words_gives_the_actions_on_offer_and_the_chances_once_the_game_is_over() {
    let home = Home::new();
    let replay_text_without_review = |name: &str| {
        home.write(name, fixture(&format!("v1/games/{name}.json")));
        let text = home.run(&format!("replay {name}"), "").stdout;
        text.split("\nReview.").next().unwrap().to_owned()
    };

    let finished = replay_text_without_review("tactics");
    assert_eq!(finished.matches("On offer: Attack").count(), 11, "{finished}");
    assert_contains(&finished, "%");

    let unfinished = replay_text_without_review("unfinished");
    assert_eq!(unfinished.matches("On offer: Attack").count(), 3, "{unfinished}");
    assert_lacks(&unfinished, "%");
}

/// The turn of the game that these arguments open.
fn opened_turn(home: &Home, arguments: &str) -> Value {
    home.run(&format!("{arguments} --json"), "").last_json()["state"]["turn"].clone()
}

#[test]
fn the_menu_never_offers_an_abandoned_retry_but_its_id_resumes_it() {
    let home = Home::new();
    home.add_fixture_game("tactics");
    let text = home.run("retry tactics --turn 5", "a\n").stdout;
    // The text ends with the command that resumes this retry by its id.
    let (_, suggested_arguments) = text.trim_end().rsplit_once("joute ").unwrap();
    assert_lacks(&home.run("--plain", "").stdout, "Continue");
    assert_eq!(opened_turn(&home, "resume"), 6);

    home.run("play tactics", "");
    assert_eq!(opened_turn(&home, suggested_arguments), 6);
    assert_eq!(opened_turn(&home, "resume"), 1);
}

#[test]
fn resume_passes_over_a_retry_that_is_open_elsewhere() {
    let home = Home::new();
    home.add_fixture_game("tactics");
    home.run("retry tactics --turn 3 --json", "");
    let mut other_program = home.start_bot("retry tactics --turn 5 --json");
    other_program.wait_for_reply();
    assert_eq!(opened_turn(&home, "resume"), 3);
}

#[test]
fn a_game_and_its_review_end_with_the_lesson_and_the_history_names_a_habit_after_ten_games() {
    let home = Home::new();
    let play_game = || home.run("play tactics --seed 6", one_letter_a_line("atagaaaaaaa"));
    let game_text = play_game().stdout;
    let lesson = game_text.lines().last().unwrap();
    assert_starts_with(lesson, "Lesson: You ");
    let review_text = home.run(&format!("review {}", home.latest_id()), "").stdout;
    assert_eq!(review_text.lines().last(), Some(lesson));
    assert_lacks(&home.run("history", "").stdout, "Costliest habit");

    for _ in 2..=10 {
        play_game();
    }
    let history_on_one_line = home.run("history", "").stdout.replace('\n', " ");
    assert_contains(&history_on_one_line, "Costliest habit in Tactics: You ");
    assert_contains(&history_on_one_line, "It came up in 5 of your last 5 games");
}

#[test]
fn a_review_in_json_has_a_line_for_each_choice_and_a_summary() {
    let home = Home::new();
    home.run("play quest --seed 14 --class mage", one_letter_a_line("1ta1tgat22gtaat2tahhatg"));
    let game = home.latest_game();
    let lines = home.run(&format!("review {} --json", home.latest_id()), "").json_lines();
    let (summary, choices) = lines.split_last().unwrap();

    assert_eq!(summary["mistakes"], game["mistakes"]);
    assert_eq!(summary["accuracy"], game["accuracy"]);
    assert_contains(summary["lesson"].as_str().unwrap(), "an element that the dragon beats");

    assert_eq!(choices.len(), 23);
    assert!(choices.iter().all(|choice| choice["type"] == "choice"));
    assert!(choices.iter().any(|choice| choice["verdict"].is_null()));
    // `lost` is the points of win chance that a choice gave up.
    let wrong_door = choices.iter().find(|choice| choice["lost"] == 94.5).unwrap();
    assert_eq!(wrong_door["played"], "second");
    assert_eq!(wrong_door["best"], "first");
    assert_eq!(wrong_door["verdict"], "blunder");
    assert!(wrong_door["turn"].is_null());
}

#[test]
fn a_game_that_is_not_over_has_no_review() {
    let home = Home::new();
    home.write("game.json", fixture("v1/games/unfinished.json"));
    let output = home.run("review game.json --json", "");
    output.assert_failure("isn't over");
    assert_eq!(output.stdout, "");
}
