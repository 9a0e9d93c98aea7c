//! The dailies (daily challenges) that were played, by date, and the streak of days played in a row.
//! Each date has two dailies: a game of Dragon Tactics and a quest.

use std::collections::HashMap;

use jiff::civil::Date;
use strum::VariantArray;

use crate::rules::Ending;
use crate::rules::daily::DailyGame;
use crate::store::History;

/// How far the player has got in one daily.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DailyStatus {
    Unplayed,
    Begun,
    Over(Ending),
}

impl DailyStatus {
    /// Returns the status of a daily that has been begun. `ending` is `None` until the game is over.
    pub fn from_ending(ending: Option<Ending>) -> Self {
        match ending {
            Some(ending) => Self::Over(ending),
            None => Self::Begun,
        }
    }
}

/// The status of each daily, by date. A daily that was played late counts as unplayed.
#[derive(Clone, Debug, Default)]
pub struct Calendar {
    statuses: HashMap<(Date, DailyGame), DailyStatus>,
}

impl Calendar {
    pub fn of(history: &History) -> Self {
        let mut statuses = HashMap::new();
        for entry in &history.entries {
            if let Some(date) = entry.origin.daily_date()
                && let Some(game) = DailyGame::of(entry.setup.kind())
            {
                statuses.insert((date, game), DailyStatus::from_ending(entry.ending));
            }
        }
        Self { statuses }
    }

    pub fn status(&self, date: Date, game: DailyGame) -> DailyStatus {
        self.statuses.get(&(date, game)).copied().unwrap_or(DailyStatus::Unplayed)
    }

    /// Counts the days in a row on which a daily was finished, whether won or lost. Today doesn't break
    /// the streak, since there is still time to play.
    pub fn streak(&self, today: Date) -> u32 {
        if !self.has_finished_daily(today)
            && let Ok(yesterday) = today.yesterday()
        {
            return self.streak_ending_on(yesterday);
        }
        self.streak_ending_on(today)
    }

    pub fn best_streak(&self) -> u32 {
        let mut best_streak = 0;
        for &(date, _game) in self.statuses.keys() {
            let streak_goes_on =
                date.tomorrow().is_ok_and(|next_day| self.has_finished_daily(next_day));
            // To save time, a streak is only measured from its last day.
            if !streak_goes_on {
                best_streak = best_streak.max(self.streak_ending_on(date));
            }
        }
        best_streak
    }

    /// Whether at least one of the two dailies of `date` was finished.
    pub fn has_finished_daily(&self, date: Date) -> bool {
        let mut statuses = DailyGame::VARIANTS.iter().map(|&game| self.status(date, game));
        statuses.any(|status| matches!(status, DailyStatus::Over(_)))
    }

    fn streak_ending_on(&self, last_day: Date) -> u32 {
        let days_backwards = std::iter::successors(Some(last_day), |day| day.yesterday().ok());
        days_backwards.take_while(|&day| self.has_finished_daily(day)).count() as u32
    }
}
