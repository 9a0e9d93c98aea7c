//! The Quest through pipes: its odds, its JSON, its words and its records.

use serde_json::{Map, Value, json};

use crate::home::{Home, fixture};

/// Takes the second door and attacks, whichever is asked.
fn second_doors() -> String {
    "second\nattack\n".repeat(100)
}

#[test]
fn odds_match_the_reference_figures() {
    let references: Map<String, Value> = serde_json::from_str(&fixture("quest_odds.json")).unwrap();
    assert_eq!(references.len(), 8);
    for (arguments, reference) in references {
        let win = Home::new().run(&format!("odds {arguments} --json"), "").last()["win"].as_f64();
        assert!((win.unwrap() - reference.as_f64().unwrap()).abs() < 1e-4, "{arguments}: {win:?}");
    }
}

#[test]
fn a_simulation_lands_within_four_standard_errors_of_the_exact_odds() {
    let answer =
        Home::new().run("simulate quest --class thief --seed 2 --games 4000 --json", "").last();
    let [rate, exact] = ["rate", "exact"].map(|field| answer[field].as_f64().unwrap());
    assert!((rate - exact).abs() < 4.0 * (exact * (1.0 - exact) / 4000.0).sqrt(), "{answer}");
}

#[test]
fn odds_and_simulations_need_a_seed_and_say_why() {
    for command in ["odds", "simulate"] {
        let run = Home::new().run(&format!("{command} quest"), "");
        assert!(run.status == Some(2) && run.err.contains("depend on its map"), "{}", run.err);
    }
}

#[test]
fn a_script_sees_the_map_at_a_door_and_the_foes_move_in_a_fight() {
    let home = Home::new();
    let mut bot = home.bot("play quest --seed 1 --json");
    let door = bot.listen();
    assert_eq!(door["actions"], json!(["first", "second"]));
    let hero = json!({ "hp": 110, "start_hp": 110, "potions": 2, "element": null, "relics": [] });
    assert_eq!((&door["state"]["stage"], &door["state"]["hero"]), (&json!(1), &hero));
    let stage = json!([{ "monster": "blaze", "relic": "salve" }, { "camp": true }]);
    assert_eq!(door["state"]["map"]["stages"][2], stage);
    // The lance is behind the first door, and the pavise behind the second.
    assert_eq!(door["state"]["stars"], json!({ "first": 3, "second": 2 }));

    let fight = bot.answer("second")["state"].take();
    let foe = ["name", "element", "move", "hp"].map(|field| fight["foe"][field].clone());
    assert_eq!(
        (json!(foe), fight.get("turns_to_breath")),
        (json!(["crab", "water", "shell", 35]), None)
    );
    assert_eq!((&fight["map"], &fight["turn"]), (&door["state"]["map"], &json!(1)));
    assert_eq!(fight.get("stars"), None);
}

#[test]
fn a_quest_is_told_in_words_reviewed_and_tried_again_from_any_door() {
    let home = Home::new();
    let told = home
        .run("play quest --seed 1 --lang fr", "c\nporte 2\ncarte\n".to_owned() + &second_doors())
        .out;
    for words in ["Porte 2 : Crabe (eau), 35 PV", "étoiles", "Nouvelle relique ! Pavois", "Analyse"]
    {
        assert!(told.contains(words), "{words}: {told}");
    }
    assert_eq!(told.matches("Antre : Dragon (air)").count(), 2);
    let id = home.history()[0]["id"].as_str().unwrap().to_owned();
    let door = home.run(&format!("retry {id} --stage 2 --json"), "").last();
    assert_eq!(
        (&door["state"]["stage"], &door["state"]["hero"]["relics"]),
        (&json!(2), &json!(["pavise"]))
    );
    assert_eq!(home.run(&format!("retry {id} --turn 9 --json"), "").last()["state"]["turn"], 9);
    assert_eq!(home.run("resume --json", "").last()["state"]["turn"], 9);
}

#[test]
fn stored_quests_open_whole() {
    let home = Home::new();
    for id in ["quest", "quest-unfinished"] {
        home.write(&format!("games/{id}.json"), fixture(&format!("v1/games/{id}.json")));
    }
    let end = home.run("replay quest --json", "").last();
    assert_eq!(
        json!([end["won"], end["stage"], end["turns"], end["hp"]]),
        json!([false, 6, 28, {"hero": 0, "foe": 24}])
    );
    assert_eq!(home.run("resume --json", "").last()["state"]["stage"], 2);
}

#[test]
fn the_daily_quest_stands_beside_the_duel_and_shares_a_row_a_stage_in_ascii() {
    let home = Home::new();
    assert_eq!(home.run("daily quête --json", "").last()["state"]["win_chance"], Value::Null);
    assert_eq!(home.run("daily --json", "").last()["state"]["game"], "tactics");
    let told = home.run("daily quest --ascii", second_doors()).out;
    let shared: Vec<_> =
        told.lines().skip_while(|it| !it.starts_with("Joute 2026-12-25 - Quest")).collect();
    let rows =
        shared.iter().filter(|row| !row.is_empty() && row.chars().all(|it| "+~xX.".contains(it)));
    let game = &home.history()[0];
    assert_eq!(
        (&json!(rows.count()), &game["id"]),
        (&game["stage"], &json!("daily-quest-2026-12-25")),
        "{told}"
    );
    assert!(home.run("history", "").out.contains("Daily streak: 1 day"));

    home.run("daily quest --date 2026-12-24 --json", "");
    assert_eq!(home.history()[0]["practice"], true);
    assert_eq!(home.run("daily --date 2026-12-26", "").status, Some(2));
}
