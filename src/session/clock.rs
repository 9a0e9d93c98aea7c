//! The player's calendar day, which picks the daily challenge and brings missed puzzles back.

use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

/// The system's clock and time zone, unless a date is pinned in their place.
#[derive(Clone, Copy)]
pub struct Clock {
    pub(super) pinned: Option<Date>,
}

impl Clock {
    /// `JOUTE_TODAY` pins the date, so that no test depends on the day that it runs.
    pub fn new() -> Self {
        Self { pinned: std::env::var("JOUTE_TODAY").ok().and_then(|date| date.parse().ok()) }
    }

    pub fn today(self) -> Date {
        self.pinned.unwrap_or_else(|| TimeZone::system().to_datetime(Timestamp::now()).date())
    }

    /// Returns `None` for a pinned date, which never changes.
    pub fn until_tomorrow(self) -> Option<Duration> {
        self.pinned.is_none().then(|| until_midnight(Timestamp::now(), &TimeZone::system()))?
    }

    /// Whether it is too late to finish the daily challenge of `date`. The pinned date never is.
    pub fn is_late_for(self, date: Date) -> bool {
        self.pinned != Some(date) && has_ended_everywhere(date, Timestamp::now())
    }
}

fn until_midnight(now: Timestamp, zone: &TimeZone) -> Option<Duration> {
    let midnight = zone.to_timestamp(zone.to_datetime(now).date().tomorrow().ok()?.into()).ok()?;
    now.duration_until(midnight).try_into().ok()
}

/// The last time zone is 12 hours behind UTC, so a date ends there at noon UTC on the next day.
fn has_ended_everywhere(date: Date, now: Timestamp) -> bool {
    date.tomorrow().is_ok_and(|next| TimeZone::UTC.to_datetime(now) > next.at(12, 0, 0, 0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_date_ends_at_noon_utc_on_the_next_day() {
        let date = jiff::civil::date(2026, 3, 2);
        let has_ended = |now: &str| has_ended_everywhere(date, now.parse().unwrap());
        assert_eq!(["2026-03-03T12:00:00Z", "2026-03-03T12:00:01Z"].map(has_ended), [false, true]);
    }

    #[test]
    fn the_day_changes_at_local_midnight_even_when_the_clocks_change() {
        let los_angeles = TimeZone::posix("PST8PDT,M3.2.0,M11.1.0").unwrap();
        let hours = |now: &str| {
            until_midnight(now.parse().unwrap(), &los_angeles).unwrap().as_secs() / 3600
        };
        assert_eq!(["2026-03-02T15:00-08:00", "2026-03-08T00:00-08:00"].map(hours), [9, 23]);
    }
}
