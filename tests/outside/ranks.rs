//! Ranked quests through pipes: the command line, JSON, and what is stored.
//!
//! The apprentice is a computer player who follows a rule of thumb. A ranked dragon's HP is fitted
//! to its map, which means chosen so that the apprentice wins as often as the rank says.

use crate::answers::always_first_and_attack;
use crate::assertions::assert_contains;
use crate::fixtures::fixture;
use crate::home::{Home, TODAY};

#[test]
fn odds_give_the_fitted_dragon_and_the_omen() {
    let odds = Home::new().run("odds quest --rank 9 --class mage --seed 9 --json", "").last_json();
    let dragon_hp = &odds["dragon_hp"];
    let expected_line = format!(r#"{{"rank":9,"dragon_hp":{dragon_hp},"class":"mage"}} seed 9"#);
    assert!(fixture("fitted_hp.txt").lines().any(|line| line == expected_line), "{odds}");
    assert!(odds["omen"].is_string(), "{odds}");
    assert!(odds["win"].as_f64().unwrap() > 0.1, "{odds}");
    assert_eq!(odds.get("difficulty"), None);
}

#[test]
fn anyone_can_check_a_rank_by_simulating_the_apprentice() {
    const WIN_RATE_AT_RANK_4: f64 = 0.55;
    let arguments = "simulate quest --rank 4 --class thief --seed 4 --policy apprentice --json";
    let simulation = Home::new().run(arguments, "").last_json();
    assert_eq!(simulation["policy"], "apprentice");
    let win_rate = simulation["rate"].as_f64().unwrap();
    assert!((win_rate - WIN_RATE_AT_RANK_4).abs() <= 0.04, "{simulation}");
    assert!(simulation["exact"].as_f64().unwrap() > win_rate, "{simulation}");
}

#[test]
fn the_daily_quest_runs_from_rank_3_on_monday_to_9_on_sunday() {
    for (date, rank) in [("2026-12-14", 3), ("2026-12-20", 9)] {
        let start = Home::new().run(&format!("daily quest --date {date} --json"), "").first_json();
        assert_eq!(start["rank"], rank);
    }
}

#[test]
fn a_rank_out_of_range_or_beside_a_difficulty_is_wrong_usage() {
    for arguments in [
        "play quest --rank 0",
        "play quest --rank 11",
        "play quest --rank -1",
        "play quest --rank 3 --difficulty hard",
        "play tactics --rank 3",
    ] {
        let home = Home::new();
        home.run(arguments, "").assert_wrong_usage("--rank");
        assert!(home.history().is_empty());
    }
}

#[test]
fn a_quest_at_the_current_rank_counts_even_if_the_rank_is_given_as_a_number() {
    let home = Home::new();
    home.write("ranks.json", fixture("ranks/v1.json"));
    let ranks = home.run("ranks --json", "").last_json();
    let class_count = ranks.as_object().unwrap().len();
    assert_eq!(class_count, 3);
    assert_eq!(ranks["thief"], 1);
    assert!(ranks["knight"].as_u64().unwrap() > 1);
    assert_contains(
        &home.run("ranks", "").stdout,
        "Thief: rank 1 (Page). An apprentice wins 95% of its quests there.",
    );

    let output = home.run("play quest --rank 1 --class thief --json", always_first_and_attack());
    assert_eq!(output.first_json()["rank"], 1);
    assert!(output.first_json()["omen"].is_null());
    let game = home.latest_game();
    assert_eq!(game["practice"], false);

    // The map is random. A win earns one rank, and so does a game that loses few points.
    let mut expected_rank = 1;
    if game["won"] == true {
        expected_rank += 1;
    }
    let points_lost = game["mistakes"].as_f64().unwrap();
    if points_lost < 5.0 {
        expected_rank += 1;
    }
    // The new rank is stored before the program exits, so it doesn't depend on the game's record.
    std::fs::remove_dir_all(home.path().join("games")).unwrap();
    assert_eq!(home.run("ranks --json", "").last_json()["thief"], expected_rank);
}

#[test]
fn a_stored_ranked_quest_opens_and_one_with_an_impossible_dragon_is_refused_by_name() {
    let home = Home::new();
    home.write("kept.json", fixture("v1/ranked/quest.json"));
    let record = home.read_json("kept.json");
    let start = home.run("replay kept.json --json", "").first_json();
    assert_eq!(start["rank"], record["rank"]);
    assert_eq!(start["dragon_hp"], record["dragon_hp"]);

    for (field, wrong_value) in [("dragon_hp", 401), ("dragon_hp", 29), ("rank", 11)] {
        let mut wrong_record = record.clone();
        wrong_record[field] = wrong_value.into();
        home.write("wrong.json", wrong_record.to_string());
        home.run("replay wrong.json", "").assert_failure(field);
    }
}

#[test]
fn a_daily_quest_stored_without_a_rank_is_finished_without_one() {
    let home = Home::new();
    let file_name = "daily-quest-2026-12-25.json";
    home.write(&format!("games/{file_name}"), fixture(&format!("v1/daily/{file_name}")));
    let output = home.run("daily quest --json", always_first_and_attack());
    let start = output.first_json();
    assert_eq!(start["difficulty"], "normal");
    assert_eq!(start.get("rank"), None);
    assert_eq!(output.last_json()["type"], "end");
    assert_eq!(home.latest_game()["daily"], TODAY);
}
