//! The Quest through pipes: its odds, its JSON, its words and its records.

use serde_json::json;

use crate::assertions::{assert_close, assert_contains};
use crate::fixtures::json_fixture;
use crate::home::Home;

/// Finishes a quest by always taking door 2, and attacking. A word that doesn't fit is refused.
fn always_second_and_attack() -> String {
    "second\nattack\n".repeat(100)
}

#[test]
fn odds_match_the_reference_figures() {
    let references = json_fixture("quest_odds.json");
    let chance_by_setup = references.as_object().unwrap();
    assert_eq!(chance_by_setup.len(), 8);
    for (setup, expected) in chance_by_setup {
        let odds = Home::new().run(&format!("odds {setup} --json"), "").last_json();
        let difference = odds["win"].as_f64().unwrap() - expected.as_f64().unwrap();
        assert!(difference.abs() < 1e-4, "{setup}: {odds}");
    }
}

#[test]
fn a_simulation_lands_within_four_standard_errors_of_the_exact_odds() {
    const GAME_COUNT: u32 = 4000;
    let arguments = format!("simulate quest --class thief --seed 2 --games {GAME_COUNT} --json");
    let simulation = Home::new().run(&arguments, "").last_json();
    let exact = simulation["exact"].as_f64().unwrap();
    let standard_error = (exact * (1.0 - exact) / f64::from(GAME_COUNT)).sqrt();
    assert_close(simulation["rate"].as_f64().unwrap(), exact, 4.0 * standard_error);
}

#[test]
fn odds_and_simulations_need_a_seed_and_say_why() {
    for arguments in ["odds quest", "simulate quest"] {
        Home::new().run(arguments, "").assert_wrong_usage("depend on its map");
    }
}

#[test]
fn a_script_sees_the_map_at_a_door_and_the_foes_move_in_a_fight() {
    let home = Home::new();
    let mut bot = home.start_bot("play quest --seed 1 --json");
    let first_question = bot.wait_for_reply();
    assert_eq!(first_question["actions"], json!(["first", "second"]));

    let at_doors = &first_question["state"];
    let hero = json!({ "hp": 110, "start_hp": 110, "potions": 2, "element": null, "relics": [] });
    let third_stage = json!([{ "monster": "blaze", "relic": "salve" }, { "camp": true }]);
    assert_eq!(at_doors["stage"], 1);
    assert_eq!(at_doors["hero"], hero);
    assert_eq!(at_doors["map"]["stages"][2], third_stage);
    // The stars rate the relic behind each door: the lance first, and then the pavise.
    assert_eq!(at_doors["stars"], json!({ "first": 3, "second": 2 }));

    let in_fight = &bot.answer("second")["state"];
    assert_eq!(in_fight["turn"], 1);
    assert_eq!(in_fight["foe"]["name"], "crab");
    assert_eq!(in_fight["foe"]["element"], "water");
    assert_eq!(in_fight["foe"]["move"], "shell");
    assert_eq!(in_fight["foe"]["hp"], 35);
    assert_eq!(in_fight["map"], at_doors["map"]);
    assert_eq!(in_fight.get("turns_to_breath"), None);
    assert_eq!(in_fight.get("stars"), None);
}

#[test]
fn a_quest_is_played_in_words_reviewed_and_tried_again_from_any_door() {
    let home = Home::new();
    // These ask the coach, take door 2, and ask for the map again.
    let answers = format!("c\nporte 2\ncarte\n{}", always_second_and_attack());
    let text = home.run("play quest --seed 1 --lang fr", answers).stdout;
    for words in ["Porte 2 : Crabe (eau), 35 PV", "étoiles", "Nouvelle relique ! Pavois", "Analyse"]
    {
        assert_contains(&text, words);
    }
    assert_eq!(text.matches("Antre : Dragon (air)").count(), 2);

    let id = home.latest_id();
    let at_stage_2 = home.run(&format!("retry {id} --stage 2 --json"), "").last_json();
    assert_eq!(at_stage_2["state"]["stage"], 2);
    assert_eq!(at_stage_2["state"]["hero"]["relics"], json!(["pavise"]));
    let at_turn_9 = home.run(&format!("retry {id} --turn 9 --json"), "").last_json();
    assert_eq!(at_turn_9["state"]["turn"], 9);
    assert_eq!(home.run("resume --json", "").last_json()["state"]["turn"], 9);
}

#[test]
fn stored_quests_open_whole() {
    let home = Home::new();
    home.add_fixture_game("quest");
    home.add_fixture_game("quest-unfinished");
    let end = home.run("replay quest --json", "").last_json();
    assert_eq!(end["won"], false);
    assert_eq!(end["stage"], 6);
    assert_eq!(end["turns"], 28);
    assert_eq!(end["hp"], json!({"hero": 0, "foe": 24}));
    assert_eq!(home.run("resume --json", "").last_json()["state"]["stage"], 2);
}

/// A daily's text to share has a row for each stage, with a symbol for each choice.
fn is_stage_row(line: &str) -> bool {
    !line.is_empty() && line.chars().all(|symbol| "+~xX.".contains(symbol))
}

#[test]
fn the_daily_quest_is_separate_from_the_daily_tactics_and_shares_a_row_for_each_stage() {
    let home = Home::new();
    assert!(home.run("daily quête --json", "").last_json()["state"]["win_chance"].is_null());
    assert_eq!(home.run("daily --json", "").last_json()["state"]["game"], "tactics");

    let text = home.run("daily quest --ascii", always_second_and_attack()).stdout;
    let lines_to_share =
        text.lines().skip_while(|line| !line.starts_with("Joute 2026-12-25 - Quest"));
    let row_count = lines_to_share.filter(|line| is_stage_row(line)).count();
    let game = home.latest_game();
    assert_eq!(game["id"], "daily-quest-2026-12-25");
    assert_eq!(game["stage"], row_count, "{text}");
    assert_contains(&home.run("history", "").stdout, "Daily streak: 1 day");

    home.run("daily quest --date 2026-12-24 --json", "");
    assert_eq!(home.latest_game()["practice"], true);
    assert_eq!(home.run("daily --date 2026-12-26", "").status, Some(2));
}
