//! The daily challenges: opening today's or a past one, and what there is to share of it.

use jiff::civil::Date;

use super::{Calendar, CountingNote, Services, Session};
use crate::coach::Review;
use crate::odds::fit_quest;
use crate::rules::daily::DailyGame;
use crate::rules::quest::Rank;
use crate::rules::{Class, Difficulty, Matchup, SeededGame, Setup};
use crate::store::{GameId, Record, SeedOrigin, StoreError, set_aside};

/// A finished daily challenge, as it is told to others.
#[derive(Clone)]
pub struct DailyShare {
    pub date: Date,
    pub game: DailyGame,
    pub class: Class,
    pub rank: Option<Rank>,
    pub review: Review,
    pub streak: u32,
}

/// The rank of a date's daily game. Only the quest has one.
pub fn daily_rank(game: DailyGame, date: Date) -> Option<Rank> {
    match game {
        DailyGame::Tactics => None,
        DailyGame::Quest => Some(rank_of_the_quest(date)),
    }
}

fn rank_of_the_quest(date: Date) -> Rank {
    Rank::BY_WEEKDAY[date.weekday().to_monday_zero_offset() as usize]
}

impl Session {
    /// Turns an unfinished daily challenge into practice once it is too late for it to count.
    pub(super) fn lapse_if_late(&mut self) {
        let is_late = |date| self.services.clock.is_late_for(date);
        if self.seeded_game().ending().is_none() && self.record.origin.daily().is_some_and(is_late)
        {
            self.record.origin = SeedOrigin::Practice;
            self.new_remark = Some(CountingNote::LapsedDaily);
        }
    }

    /// Whether this was begun as a daily challenge, and has become practice since.
    pub(super) fn has_lapsed(&self) -> bool {
        self.record.origin == SeedOrigin::Practice && self.id.daily_date().is_some()
    }
}

impl Services {
    /// Opens today's daily, or a past one as practice. One that was begun on its day opens as it
    /// was left, unless it was finished as practice.
    pub fn daily_game(&self, game: DailyGame, date: Date) -> Result<Session, StoreError> {
        let is_kept = |it: Record| it.origin.daily().is_some() || it.seeded_game.ending().is_none();
        let begun = || self.load(&GameId::daily(game, date)).is_ok_and(is_kept);
        match date == self.today() || begun() {
            true => self.daily(game, date),
            false => Ok(self.start(self.daily_duel(game, date), SeedOrigin::Practice)),
        }
    }

    /// The game that a date gives.
    pub fn daily_duel(&self, game: DailyGame, date: Date) -> SeededGame {
        let (class, seed) = game.draw(date.year(), date.month(), date.day());
        let setup = match game {
            DailyGame::Tactics => Setup::Tactics(Matchup { difficulty: Difficulty::Normal, class }),
            DailyGame::Quest => Setup::Quest(fit_quest(class, rank_of_the_quest(date), seed)),
        };
        SeededGame::new(setup, seed)
    }

    /// Starts the daily of `date`, or returns to it, finished or not. A damaged record is set
    /// aside, so that it doesn't cost the day.
    fn daily(&self, game: DailyGame, date: Date) -> Result<Session, StoreError> {
        let id = GameId::daily(game, date);
        match self.open(id.clone()) {
            Err(StoreError::NoSuchGame(_)) => {}
            Err(StoreError::Unreadable { fault, .. }) if fault.is_lasting() => {}
            opened => return opened,
        }
        let mut claim = self.claim(&id)?;
        // Another Joute may have started or mended the record before we got the claim.
        match self.store().load(&id) {
            Ok((_, record)) => return Ok(self.begin(id, record, claim)),
            Err(StoreError::NoSuchGame(_)) => {}
            Err(StoreError::Unreadable { path, fault }) if fault.is_lasting() => {
                let outcome = set_aside(&path, fault);
                claim = claim.filter(|_| matches!(outcome, StoreError::SetAside { .. }));
                self.saver.report(outcome);
            }
            Err(error) => return Err(error),
        }
        let fresh = Record::new(self.daily_duel(game, date), SeedOrigin::Daily(date));
        let copy = (self.store().copies_of(&id)).find(|it| {
            (it.origin, it.seeded_game.seed()) == (fresh.origin, fresh.seeded_game.seed())
        });
        Ok(self.begin(id, copy.unwrap_or(fresh), claim))
    }

    /// Reads the history for the streak. Returns `None` for any game but a daily that counts.
    pub fn share(&self, record: &Record, review: &Review) -> Option<DailyShare> {
        let (date, seeded_game) = (record.origin.daily()?, &record.seeded_game);
        let (game, class) =
            (DailyGame::of(seeded_game.setup().kind())?, seeded_game.game().class()?);
        let history = self.quick_history();
        if history.origin_of(record) != record.origin {
            return None;
        }
        // This day counts even where nothing can be saved.
        let streak = Calendar::of(&history).streak(date).max(1);
        Some(DailyShare {
            date,
            game,
            class,
            rank: seeded_game.setup().rank(),
            review: review.clone(),
            streak,
        })
    }
}
