//! Opens the dailies (daily challenges), and gathers the result that the player can share.
//! A daily counts only if it is started on its day, and finished before that day has ended in every
//! time zone. Any other game on the same dice is practice.

use jiff::civil::Date;

use super::{Calendar, GameStatusNotice, Services, Session};
use crate::coach::Review;
use crate::odds::fit_quest;
use crate::rules::daily::DailyGame;
use crate::rules::quest::Rank;
use crate::rules::{Class, Difficulty, Matchup, SeededGame, Setup};
use crate::store::{GameId, Record, SeedOrigin, StoreError, set_aside};

/// The result of a daily, as the player shares it with friends.
#[derive(Clone)]
pub struct DailyShare {
    pub date: Date,
    pub game: DailyGame,
    pub class: Class,
    pub rank: Option<Rank>,
    pub review: Review,
    /// The number of days in a row with a daily finished.
    pub streak: u32,
}

/// The rank at which the daily of `date` is played. Dragon Tactics has no ranks.
pub fn daily_rank(game: DailyGame, date: Date) -> Option<Rank> {
    match game {
        DailyGame::Tactics => None,
        DailyGame::Quest => Some(daily_quest_rank(date)),
    }
}

fn daily_quest_rank(date: Date) -> Rank {
    let days_since_monday = date.weekday().to_monday_zero_offset() as usize;
    Rank::BY_WEEKDAY[days_since_monday]
}

impl Session {
    /// Turns an unfinished daily into practice if the time to finish it has run out.
    pub(super) fn turn_late_daily_into_practice(&mut self) {
        if self.seeded_game().ending().is_none()
            && let Some(date) = self.record.origin.daily_date()
            && self.services.clock.is_too_late_for_daily(date)
        {
            self.record.origin = SeedOrigin::Practice;
            self.pending_notice = Some(GameStatusNotice::ExpiredDaily);
        }
    }
}

impl Services {
    /// Opens the daily of `date`. A past daily that was missed or finished late starts as practice.
    pub fn open_daily(&self, game: DailyGame, date: Date) -> Result<Session, StoreError> {
        if date == self.today() || self.has_daily_to_reopen(game, date) {
            self.open_or_start_daily(game, date)
        } else {
            Ok(self.start_game(self.new_daily_game(game, date), SeedOrigin::Practice))
        }
    }

    fn has_daily_to_reopen(&self, game: DailyGame, date: Date) -> bool {
        let Ok(record) = self.load_record(&GameId::daily(game, date)) else { return false };
        let has_become_practice = record.origin.daily_date().is_none();
        let was_finished_late = has_become_practice && record.seeded_game.ending().is_some();
        !was_finished_late
    }

    /// The daily game of `date`, before its first action.
    pub fn new_daily_game(&self, game: DailyGame, date: Date) -> SeededGame {
        let (class, seed) = game.class_and_seed(date.year(), date.month(), date.day());
        let setup = match game {
            DailyGame::Tactics => Setup::Tactics(Matchup { difficulty: Difficulty::Normal, class }),
            // `fit_quest` tunes the dragon's HP, so that the quest is as hard as its rank should be.
            DailyGame::Quest => Setup::Quest(fit_quest(class, daily_quest_rank(date), seed)),
        };
        SeededGame::new(setup, seed)
    }

    /// Opens the saved daily, finished or not. Starts the daily anew if its file is missing or damaged.
    fn open_or_start_daily(&self, game: DailyGame, date: Date) -> Result<Session, StoreError> {
        match self.open_game(GameId::daily(game, date)) {
            Err(StoreError::NoSuchGame(_)) => self.start_daily(game, date),
            Err(StoreError::Unreadable { fault, .. }) if fault.needs_repair() => {
                self.start_daily(game, date)
            }
            outcome => outcome,
        }
    }

    /// Starts a daily and saves it. If the daily has a damaged file, that file is renamed first.
    fn start_daily(&self, game: DailyGame, date: Date) -> Result<Session, StoreError> {
        let id = GameId::daily(game, date);
        let mut record_lock = self.lock_record(&id)?;
        // Read the file again now that it is locked: another running Joute may have just written it.
        let record = match self.store().load_record(&id) {
            Ok((_entry, record)) => record,
            Err(StoreError::NoSuchGame(_)) => self.recovered_or_new_daily(game, date),
            Err(StoreError::Unreadable { path, fault }) if fault.needs_repair() => {
                // `set_aside` returns a `StoreError` even on success, as a notice for the player.
                let notice = set_aside(&path, fault);
                let was_moved = matches!(notice, StoreError::SetAside { .. });
                if !was_moved {
                    // Don't overwrite the damaged file. A session without a lock never saves.
                    record_lock = None;
                }
                self.saver.report(notice);
                self.recovered_or_new_daily(game, date)
            }
            Err(error) => return Err(error),
        };
        let session = self.new_session(id, record, record_lock);
        session.save();
        Ok(session)
    }

    /// Recovers the daily from a copy that a file-syncing tool has left, or else makes a new record.
    fn recovered_or_new_daily(&self, game: DailyGame, date: Date) -> Record {
        let new_record = Record::new(self.new_daily_game(game, date), SeedOrigin::Daily(date));
        for copy in self.store().copies_of(&GameId::daily(game, date)) {
            let has_same_seed = copy.seeded_game.seed() == new_record.seeded_game.seed();
            if has_same_seed && copy.origin == new_record.origin {
                return copy;
            }
        }
        new_record
    }

    /// Gathers the result to share. Returns `None` unless the game is a daily that counts.
    pub fn daily_share(&self, record: &Record, review: &Review) -> Option<DailyShare> {
        let date = record.origin.daily_date()?;
        let setup = record.seeded_game.setup();
        let game = DailyGame::of(setup.kind())?;
        let class = record.seeded_game.game().class()?;
        let history = self.history_without_slow_grading();
        // The history demotes a daily to practice if another machine finished the same daily first.
        let was_demoted = history.origin_of(record) != record.origin;
        if was_demoted {
            return None;
        }
        // The streak includes this day even if the game couldn't be saved.
        let streak = Calendar::of(&history).streak(date).max(1);
        Some(DailyShare { date, game, class, rank: setup.rank(), review: review.clone(), streak })
    }
}
