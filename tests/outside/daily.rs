//! Which attempts at a daily challenge count, and for which day.

use jiff::Timestamp;
use jiff::tz::{TimeZone, offset};
use serde_json::{Value, json};

use crate::home::{Home, attacks};

/// The values of `fields` for each stored game, newest first.
fn listed(home: &Home, fields: &[&str]) -> Value {
    let values = |game: &Value| fields.iter().map(|&field| game[field].clone()).collect::<Value>();
    home.history().iter().map(values).collect()
}

/// These two zones are 26 hours apart, so at any time one of them is not on UTC's date.
#[test]
fn the_daily_follows_the_players_own_calendar_day() {
    for (zone, hours) in [("WEST12", -12), ("EAST-14", 14)] {
        let today = || TimeZone::fixed(offset(hours)).to_datetime(Timestamp::now()).date();
        let (home, before) = (Home::new(), today());
        home.run(&format!("JOUTE_TODAY= TZ={zone} daily --json"), "");
        let played = &home.history()[0]["daily"];
        assert!([before, today()].iter().any(|date| *played == date.to_string()), "{played}");
    }
}

#[test]
fn a_daily_finished_after_its_date_has_ended_everywhere_is_practice() {
    let home = Home::new();
    home.run("JOUTE_TODAY=2020-03-02 daily --json", "guard\n");
    let told = home.run("JOUTE_TODAY=2020-03-23 resume", attacks()).out;
    assert!(told.contains("it is now practice") && !told.contains("Streak"), "{told}");
    assert_eq!(listed(&home, &["finished", "practice", "daily"]), json!([[true, true, null]]));
    assert!(!home.run("JOUTE_TODAY=2020-03-03 history", "").out.contains("Daily streak"));
}

#[test]
fn the_day_that_is_pinned_is_never_late_and_stays_counted() {
    let home = Home::new();
    for day in 2..=4 {
        home.run(&format!("JOUTE_TODAY=2020-03-0{day} daily --json"), attacks());
    }
    assert!(home.run("JOUTE_TODAY=2020-03-05 history", "").out.contains("Daily streak: 3 days"));
}

#[test]
fn of_two_attempts_the_one_finished_first_counts_and_the_other_is_practice() {
    const ID: &str = "daily-2026-12-25";
    let attempt = |answers: String| {
        let home = Home::new();
        let turns = home.run("daily --json", answers).last()["turns"].clone();
        (std::fs::read(home.path().join(format!("games/{ID}.json"))).unwrap(), turns)
    };
    let (first, turns) = attempt(attacks());
    let (second, more_turns) = attempt("guard\n".repeat(200));
    assert!(more_turns.as_u64() > turns.as_u64());
    let copy = format!("{ID}.sync-conflict-20261225-101500-ABCDEFG");
    for (own, other) in [(&first, &second), (&second, &first)] {
        let home = Home::new();
        home.write(&format!("games/{ID}.json"), own);
        home.write(&format!("games/{copy}.json"), other);
        home.write(&format!("games/{ID} 2.json"), other);
        let games = listed(&home, &["turns", "practice", "daily"]);
        assert_eq!(games, json!([[more_turns, true, null], [turns, false, "2026-12-25"]]));
        assert_eq!(home.run("daily --json", "").last()["turns"], turns);
        let practice = home.history()[0]["id"].as_str().unwrap().to_owned();
        for (id, turns) in [(ID, &turns), (&practice, &more_turns)] {
            let replay = home.command("replay --json").arg(id).output().unwrap().stdout;
            let end = String::from_utf8(replay).unwrap().lines().last().unwrap().parse::<Value>();
            assert_eq!(&end.unwrap()["turns"], turns, "{id}");
        }
    }
}
