//! Today's date for the player. The date decides the daily challenge, and which puzzles are due.

use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

/// The system's clock and time zone, unless a fixed date stands in for them.
#[derive(Clone, Copy)]
pub struct Clock {
    pub(super) fixed_date: Option<Date>,
}

impl Clock {
    /// The environment variable `JOUTE_TODAY` fixes the date, so that tests run the same on any day.
    pub fn new() -> Self {
        let date_text = std::env::var("JOUTE_TODAY").unwrap_or_default();
        Self { fixed_date: date_text.parse().ok() }
    }

    pub fn today(self) -> Date {
        match self.fixed_date {
            Some(date) => date,
            None => TimeZone::system().to_datetime(Timestamp::now()).date(),
        }
    }

    /// Returns `None` for a fixed date, which never changes.
    pub fn time_until_tomorrow(self) -> Option<Duration> {
        if self.fixed_date.is_some() {
            return None;
        }
        time_until_midnight(Timestamp::now(), &TimeZone::system())
    }

    /// Whether it is too late to finish the daily challenge of `date`. The player has until that
    /// date has ended in every time zone.
    pub fn is_too_late_for_daily(self, date: Date) -> bool {
        if self.fixed_date == Some(date) {
            // A fixed date never ends.
            return false;
        }
        has_ended_everywhere(date, Timestamp::now())
    }
}

fn time_until_midnight(now: Timestamp, zone: &TimeZone) -> Option<Duration> {
    let tomorrow = zone.to_datetime(now).date().tomorrow().ok()?;
    let midnight = zone.to_timestamp(tomorrow.at(0, 0, 0, 0)).ok()?;
    now.duration_until(midnight).try_into().ok()
}

/// The last time zone is 12 hours behind UTC, so a date ends there at noon UTC on the next day.
fn has_ended_everywhere(date: Date, now: Timestamp) -> bool {
    let Ok(next_day) = date.tomorrow() else { return false };
    let noon_on_next_day = next_day.at(12, 0, 0, 0);
    TimeZone::UTC.to_datetime(now) > noon_on_next_day
}

#[cfg(test)]
mod tests {
    use super::*;

    const SECONDS_PER_HOUR: u64 = 3600;

    #[test]
    fn a_date_ends_at_noon_utc_on_the_next_day() {
        let date = jiff::civil::date(2026, 3, 2);
        let has_ended_at = |now: &str| has_ended_everywhere(date, now.parse().unwrap());
        assert!(!has_ended_at("2026-03-03T12:00:00Z"));
        assert!(has_ended_at("2026-03-03T12:00:01Z"));
    }

    #[test]
    fn the_day_changes_at_local_midnight_even_when_the_clocks_change() {
        let los_angeles = TimeZone::posix("PST8PDT,M3.2.0,M11.1.0").unwrap();
        let hours_until_midnight = |now: &str| {
            let time_left = time_until_midnight(now.parse().unwrap(), &los_angeles).unwrap();
            time_left.as_secs() / SECONDS_PER_HOUR
        };
        assert_eq!(hours_until_midnight("2026-03-02T15:00-08:00"), 9);
        // The clocks go forward on this day.
        assert_eq!(hours_until_midnight("2026-03-08T00:00-08:00"), 23);
    }
}
