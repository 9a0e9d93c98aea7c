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
