//! The daily challenges played, by date, and the streak of days that they make.

use std::collections::HashMap;
use std::sync::LazyLock;

use jiff::ToSpan;
use jiff::civil::{Date, DateTime};
use jiff::tz::TimeZone;
use strum::VariantArray;

use crate::rules::Ending;
use crate::rules::daily::DailyGame;
use crate::store::{Entry, History, Record};

/// How many days back a game of practice is looked for among the daily challenges.
const SEARCHED: usize = 3660;

/// How far the player is with one day's daily.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DailyStatus {
    Unplayed,
    Begun,
    Over(Ending),
}

impl DailyStatus {
    /// Returns the status of a daily that has a record.
    pub fn at(ending: Option<Ending>) -> Self {
        ending.map_or(Self::Begun, Self::Over)
    }
}

/// The status of each daily challenge that counts, by date.
#[derive(Clone, Debug, Default)]
pub struct Calendar(HashMap<(Date, DailyGame), DailyStatus>);

impl History {
    pub fn calendar(&self) -> Calendar {
        let attempts = self.entries.iter().filter_map(|entry| {
            let day = (entry.origin.daily()?, DailyGame::of(entry.setup.kind())?);
            Some((day, DailyStatus::at(entry.ending)))
        });
        Calendar(attempts.collect())
    }
}

impl Entry {
    /// When it was last played, on the player's own clock.
    pub fn local_time(&self) -> DateTime {
        static ZONE: LazyLock<TimeZone> = LazyLock::new(TimeZone::system);
        ZONE.to_datetime(self.date)
    }
}

impl Record {
    /// Which day's daily this is, if any. A record of practice has no date, but its seed tells.
    pub fn daily_game(&self, today: Date) -> Option<(DailyGame, Date)> {
        let (setup, seed) = (self.duel.setup(), self.duel.seed());
        let (game, drawn) = (DailyGame::of(setup.kind())?, (setup.class()?, seed));
        let gives_it = |day: &Date| game.draw(day.year(), day.month(), day.day()) == drawn;
        let past = || today.series(-1.day()).take(SEARCHED).find(gives_it);
        Some((game, self.origin.daily().or_else(past)?))
    }
}

impl Calendar {
    pub fn attempt(&self, date: Date, game: DailyGame) -> DailyStatus {
        self.0.get(&(date, game)).copied().unwrap_or(DailyStatus::Unplayed)
    }

    /// Counts the days in a row with a daily finished, won or lost. The streak may end yesterday,
    /// since today's daily can still be played.
    pub fn streak(&self, today: Date) -> u32 {
        match self.run_to(today) {
            0 => today.yesterday().map_or(0, |yesterday| self.run_to(yesterday)),
            days => days,
        }
    }

    pub fn best_streak(&self) -> u32 {
        let ends_a_run = |day: &Date| !day.tomorrow().is_ok_and(|next| self.is_done(next));
        self.0
            .keys()
            .map(|&(day, _)| day)
            .filter(ends_a_run)
            .map(|day| self.run_to(day))
            .max()
            .unwrap_or(0)
    }

    /// Whether a daily of `date` was finished, which is what a streak counts.
    pub fn is_done(&self, date: Date) -> bool {
        DailyGame::VARIANTS.iter().any(|&it| matches!(self.attempt(date, it), DailyStatus::Over(_)))
    }

    fn run_to(&self, last: Date) -> u32 {
        let days = std::iter::successors(Some(last), |day| day.yesterday().ok());
        days.take_while(|&day| self.is_done(day)).count() as u32
    }
}
