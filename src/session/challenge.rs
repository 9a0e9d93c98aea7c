//! Accepts a friend's challenge: finds or starts the player's own game on its dice.

use std::iter;

use jiff::civil::Date;
use strum::VariantArray;

use super::{Library, Session};
use crate::challenge::{Code, Help};
use crate::coach::{Review, Whose};
use crate::rules::Duel;
use crate::rules::daily::DailyGame;
use crate::store::{Entry, Origin, Record, StoreError};

/// A code is checked against the dailies of so many days to come, which make a century.
const DAYS_AHEAD: usize = 36_525;

/// Where a code leads.
pub enum Accepted {
    Play(Session),
    Compare(TwoGames),
}

/// Why a good code is not played now.
#[derive(Debug)]
pub enum Declined {
    Store(StoreError),
    /// It has the dice of the daily of this date, which is still to come.
    DailyToCome(Date),
    /// It has the dice of a daily that can still count, and can't be played as that daily.
    DailyFirst(DailyGame, Date),
}

impl From<StoreError> for Declined {
    fn from(error: StoreError) -> Self {
        Self::Store(error)
    }
}

/// The player's finished game, and a friend's on the same dice.
#[derive(Clone, Debug)]
pub struct TwoGames {
    pub yours: Record,
    pub theirs: Box<Code>,
}

impl TwoGames {
    /// Returns `None` unless the game answers a challenge and is over.
    pub fn of(record: &Record) -> Option<Self> {
        record.duel.ending()?;
        Some(Self { theirs: record.friend_code.clone()?, yours: record.clone() })
    }

    pub fn duel(&self, player: Whose) -> &Duel {
        match player {
            Whose::You => &self.yours.duel,
            Whose::Them => self.theirs.duel(),
        }
    }

    pub fn help(&self, player: Whose) -> Help {
        match player {
            Whose::You => self.yours.help(),
            Whose::Them => self.theirs.help(),
        }
    }

    /// Reviews one of the games, and waits for the solver.
    pub fn review(&self, player: Whose, library: &Library) -> Review {
        Review::solve(self.duel(player), library.solvers()).expect("both games are over")
    }
}

impl Library {
    /// Takes up a friend's challenge, so that its dice are played only once. It reads the history,
    /// and for today's daily quest it may wait for the dragon to be fitted.
    pub fn accept(&self, code: Code) -> Result<Accepted, Declined> {
        let (setup, seed) = (code.duel().setup(), code.duel().seed());
        self.flush();
        let mut games = self.store().history().entries;
        games.retain(|game| game.seed == seed && !game.retry);
        let oldest_first = || games.iter().rev().filter(|game| game.setup == setup);

        if let Some(first) = oldest_first().find(|game| game.ending.is_some()) {
            return Ok(Accepted::Compare(TwoGames { yours: first.read()?, theirs: code.into() }));
        }
        let mut session = match self.daily_at_stake(seed, &games) {
            Some((_, date)) if date > self.today() => return Err(Declined::DailyToCome(date)),
            Some((daily, date)) => {
                if date < self.today() || self.daily_duel(daily, date).setup() != setup {
                    return Err(Declined::DailyFirst(daily, date));
                }
                self.daily_game(daily, date)?
            }
            None => match oldest_first().find(|game| game.answers_a_friend) {
                Some(begun) => self.open(begun.id.clone())?,
                None => self.create(Record::new(code.duel().rewound(0), Origin::Practice)),
            },
        };
        session.record.friend_code = Some(code.into());
        session.save();
        Ok(Accepted::Play(session))
    }

    /// Finds a daily with this seed that can still count: today's, one to come, or one that was
    /// begun in time. `games` are those that were played on the seed.
    fn daily_at_stake(&self, seed: u64, games: &[Entry]) -> Option<(DailyGame, Date)> {
        let dailies = || games.iter().filter_map(|game| Some((game.origin.daily()?, game.ending)));
        if dailies().any(|(_, ending)| ending.is_some()) {
            return None;
        }
        let begun = dailies().map(|(date, _)| date).filter(|&date| !self.clock.is_late_for(date));
        let coming = iter::successors(Some(self.today()), |date| date.tomorrow().ok());
        begun.chain(coming.take(DAYS_AHEAD)).find_map(|date| {
            let has_the_seed = |daily: &&DailyGame| {
                let (_, drawn) = daily.draw(date.year(), date.month(), date.day());
                drawn == seed
            };
            Some((*DailyGame::VARIANTS.iter().find(has_the_seed)?, date))
        })
    }
}
