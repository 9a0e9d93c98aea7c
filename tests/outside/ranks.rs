//! Ranked quests through pipes: the command line, JSON, and what is stored.

use serde_json::{Value, json};

use crate::home::{Home, fixture};

fn to_the_end() -> String {
    "first\nattack\n".repeat(150)
}

#[test]
fn odds_tell_the_fitted_dragon_and_the_omen() {
    let odds = Home::new().run("odds quest --rank 9 --class mage --seed 9 --json", "").last();
    let dragon_hp = &odds["dragon_hp"];
    let entry = format!(r#"{{"rank":9,"dragon_hp":{dragon_hp},"class":"mage"}} seed 9"#);
    assert!(fixture("fitted_hp.txt").lines().any(|line| line == entry), "{odds}");
    assert!(odds["omen"].is_string() && odds["win"].as_f64() > Some(0.1), "{odds}");
    assert_eq!(odds.get("difficulty"), None);
}

#[test]
fn anyone_can_check_a_rank_by_simulating_the_apprentice() {
    let arguments = "simulate quest --rank 4 --class thief --seed 4 --policy apprentice --json";
    let answer = Home::new().run(arguments, "").last();
    assert_eq!(answer["policy"], "apprentice");
    let [rate, exact] = ["rate", "exact"].map(|field| answer[field].as_f64().unwrap());
    assert!((rate - 0.55).abs() <= 0.04 && exact > rate, "{answer}");
}

#[test]
fn the_daily_quest_runs_from_rank_3_on_monday_to_9_on_sunday() {
    for (date, rank) in [("2026-12-14", 3), ("2026-12-20", 9)] {
        let lines = Home::new().run(&format!("daily quest --date {date} --json"), "").lines();
        assert_eq!(lines[0]["rank"], rank);
    }
}

#[test]
fn a_rank_out_of_range_or_beside_a_difficulty_is_wrong_usage() {
    for arguments in [
        "quest --rank 0",
        "quest --rank 11",
        "quest --rank -1",
        "quest --rank 3 --difficulty hard",
        "tactics --rank 3",
    ] {
        let home = Home::new();
        let run = home.run(&format!("play {arguments}"), "");
        assert!(run.status == Some(2) && run.err.contains("--rank"), "{arguments}: {}", run.err);
        assert_eq!(home.history(), [] as [Value; 0]);
    }
}

#[test]
fn a_quest_at_the_classs_own_rank_counts_however_it_is_named() {
    let home = Home::new();
    home.write("ranks.json", fixture("ranks/v1.json"));
    let own = home.run("ranks --json", "").last();
    assert_eq!((&own["thief"], own.as_object().unwrap().len()), (&json!(1), 3));
    assert!(
        own["knight"].as_u64() > Some(1)
            && home
                .run("ranks", "")
                .out
                .contains("Thief: rank 1 (Page). An apprentice wins 95% of its quests there.")
    );

    let lines = home.run("play quest --rank 1 --class thief --json", to_the_end()).lines();
    assert_eq!([&lines[0]["rank"], &lines[0]["omen"]], [&json!(1), &Value::Null]);
    let game = home.history().remove(0);
    let earned = u64::from(game["won"] == true) + u64::from(game["mistakes"].as_f64() < Some(5.0));
    // The promotion is stored by the time the last line is read, so it outlives the record.
    std::fs::remove_dir_all(home.path().join("games")).unwrap();
    assert_eq!(
        (&game["practice"], &home.run("ranks --json", "").last()["thief"]),
        (&json!(false), &json!(1 + earned))
    );
}

#[test]
fn a_stored_ranked_quest_opens_and_one_with_an_impossible_dragon_is_refused_by_name() {
    let (home, record) = (Home::new(), fixture("v1/ranked/quest.json"));
    home.write("kept.json", &record);
    let start = home.run("replay kept.json --json", "").lines().remove(0);
    let stored: Value = serde_json::from_str(&record).unwrap();
    assert_eq!([&start["rank"], &start["dragon_hp"]], [&stored["rank"], &stored["dragon_hp"]]);
    for (field, value) in [("dragon_hp", 401), ("dragon_hp", 29), ("rank", 11)] {
        let mut wrong = stored.clone();
        wrong[field] = value.into();
        home.write("wrong.json", wrong.to_string());
        let run = home.run("replay wrong.json", "");
        assert!(run.status == Some(1) && run.err.contains(field), "{}", run.err);
    }
}

#[test]
fn a_daily_quest_stored_without_a_rank_finishes_as_it_was() {
    let home = Home::new();
    home.write(
        "games/daily-quest-2026-12-25.json",
        fixture("v1/daily/daily-quest-2026-12-25.json"),
    );
    let lines = home.run("daily quest --json", to_the_end()).lines();
    assert_eq!((&lines[0]["difficulty"], lines[0].get("rank")), (&json!("normal"), None));
    assert_eq!(
        (&lines.last().unwrap()["type"], &home.history()[0]["daily"]),
        (&json!("end"), &json!("2026-12-25"))
    );
}
