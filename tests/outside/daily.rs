//! Which attempts at a daily challenge count, and for which day.
//!
//! A game that doesn't count is practice.
//! `JOUTE_TODAY` sets the date that the program takes for today.

use jiff::Timestamp;
use jiff::tz::{TimeZone, offset};
use serde_json::{Value, json};

use crate::answers::{always_attack, always_guard};
use crate::assertions::{assert_contains, assert_lacks};
use crate::home::{Home, TODAY};

const DAILY_ID: &str = "daily-2026-12-25";

/// The two zones are 26 hours apart, so at any time at least one has a date other than UTC's.
#[test]
fn the_daily_follows_the_players_own_calendar_day() {
    for (zone, offset_hours) in [("WEST12", -12), ("EAST-14", 14)] {
        let time_zone = TimeZone::fixed(offset(offset_hours));
        let local_date = || time_zone.to_datetime(Timestamp::now()).date().to_string();
        let home = Home::new();
        // Midnight may pass during the run, so either date is accepted.
        let date_before = local_date();
        home.run(&format!("JOUTE_TODAY= TZ={zone} daily --json"), "");
        let date_played = home.latest_game()["daily"].clone();
        assert!(date_played == date_before || date_played == local_date(), "{date_played}");
    }
}

#[test]
fn a_daily_finished_after_its_date_has_ended_everywhere_is_practice() {
    let home = Home::new();
    home.run("JOUTE_TODAY=2020-03-02 daily --json", "guard\n");
    let text = home.run("JOUTE_TODAY=2020-03-23 resume", always_attack()).stdout;
    assert_contains(&text, "it is now practice");
    assert_lacks(&text, "Streak");

    assert_eq!(home.history_column("finished"), [true]);
    assert_eq!(home.history_column("practice"), [true]);
    assert_eq!(home.history_column("daily"), [Value::Null]);
    assert_lacks(&home.run("JOUTE_TODAY=2020-03-03 history", "").stdout, "Daily streak");
}

#[test]
fn a_daily_finished_on_the_date_that_joute_today_sets_is_not_late() {
    let home = Home::new();
    for day in 2..=4 {
        home.run(&format!("JOUTE_TODAY=2020-03-0{day} daily --json"), always_attack());
    }
    assert_contains(&home.run("JOUTE_TODAY=2020-03-05 history", "").stdout, "Daily streak: 3 days");
}

/// Today's daily, finished in a home of its own.
struct Attempt {
    record: String,
    turns: u64,
}

impl Attempt {
    fn play(answers: String) -> Self {
        let home = Home::new();
        let turns = home.run("daily --json", answers).last_json()["turns"].as_u64().unwrap();
        Self { record: home.read(&format!("games/{DAILY_ID}.json")), turns }
    }
}

/// This can't use `Home::run`, which would split an id that contains a space.
fn turns_in_replay(home: &Home, id: &str) -> Value {
    let output = home.command("replay --json").arg(id).output().unwrap();
    let text = String::from_utf8(output.stdout).unwrap();
    let end: Value = text.lines().last().unwrap().parse().unwrap();
    end["turns"].clone()
}

#[test]
fn of_two_attempts_the_one_finished_first_counts_and_the_other_is_practice() {
    // A record holds the time when it was last played, so the order of these two lines matters.
    let first = Attempt::play(always_attack());
    let second = Attempt::play(always_guard());
    assert!(second.turns > first.turns);

    for (original, copy) in [(&first, &second), (&second, &first)] {
        let home = Home::new();
        home.write(&format!("games/{DAILY_ID}.json"), &original.record);
        // Sync tools give such names to their copies of a file.
        for suffix in [".sync-conflict-20261225-101500-ABCDEFG", " 2"] {
            home.write(&format!("games/{DAILY_ID}{suffix}.json"), &copy.record);
        }
        assert_eq!(home.history_column("turns"), [second.turns, first.turns]);
        assert_eq!(home.history_column("practice"), [true, false]);
        assert_eq!(home.history_column("daily"), [Value::Null, json!(TODAY)]);

        assert_eq!(home.run("daily --json", "").last_json()["turns"], first.turns);
        let practice_id = home.latest_id();
        assert_eq!(turns_in_replay(&home, DAILY_ID), first.turns);
        assert_eq!(turns_in_replay(&home, &practice_id), second.turns);
    }
}
