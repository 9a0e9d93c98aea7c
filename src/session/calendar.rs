//! The daily challenges played, by date, and the streak of days that they make.

use std::collections::HashMap;

use jiff::civil::Date;
use strum::VariantArray;

use crate::rules::Ending;
use crate::rules::daily::DailyGame;
use crate::store::History;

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

impl Calendar {
    pub fn of(history: &History) -> Self {
        let mut statuses = HashMap::new();
        for entry in &history.entries {
            if let Some(date) = entry.origin.daily()
                && let Some(game) = DailyGame::of(entry.setup.kind())
            {
                statuses.insert((date, game), DailyStatus::at(entry.ending));
            }
        }
        Self(statuses)
    }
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
