//! Starts the game that a player asks for. A ranked quest's dragon must first be fitted to its map.

use jiff::civil::Date;

use super::{Library, Opening, Session, Task, Urgency, fresh_seed};
use crate::odds::Fitting;
use crate::rules::daily::DailyGame;
use crate::rules::quest::Rank;
use crate::rules::{Class, Duel, Kind, Setup};
use crate::store::{GameId, Origin, StoreError};

/// A game as a player asks for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wish {
    Setup(Setup),
    /// A ranked quest, whose setup isn't known until its dragon is fitted. No rank means the class's own.
    Ranked(Class, Option<Rank>),
}

impl Wish {
    pub fn kind(self) -> Kind {
        match self {
            Self::Setup(setup) => setup.kind(),
            Self::Ranked(..) => Kind::Quest,
        }
    }
}

/// A ranked quest that is about to begin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outset {
    pub class: Class,
    pub rank: Rank,
    pub seed: u64,
    pub origin: Origin,
}

impl Outset {
    /// A quest on fresh dice. It counts only if `rank` is the class's `own`.
    pub fn fresh(class: Class, rank: Rank, own: Rank, seed: u64) -> Self {
        Self {
            class,
            rank,
            seed,
            origin: if rank == own { Origin::Fresh } else { Origin::Practice },
        }
    }

    /// The daily quest of `date`.
    pub fn daily(date: Date) -> Self {
        let (class, seed) = DailyGame::Quest.draw(date.year(), date.month(), date.day());
        let rank = Rank::BY_WEEKDAY[date.weekday().to_monday_zero_offset() as usize];
        Self { class, rank, seed, origin: Origin::Daily(date) }
    }

    pub fn fitting(self) -> Fitting {
        Fitting::new(self.class, self.rank, self.seed)
    }
}

impl Library {
    /// Begins the game that was asked for. A chosen `seed` makes it practice.
    pub fn grant(&self, wish: Wish, seed: Option<u64>) -> Opening {
        let (seed, origin) =
            seed.map_or_else(|| (fresh_seed(), Origin::Fresh), |it| (it, Origin::Practice));
        match wish {
            Wish::Setup(setup) => Opening::Play(self.start(Duel::new(setup, seed), origin)),
            Wish::Ranked(class, Some(rank)) if origin == Origin::Practice => {
                Opening::SetOut(Outset { class, rank, seed, origin })
            }
            Wish::Ranked(class, rank) => {
                let own = self.ladder().rank(class);
                let fresh = Outset::fresh(class, rank.unwrap_or(own), own, seed);
                Opening::SetOut(if origin == Origin::Fresh {
                    fresh
                } else {
                    Outset { origin, ..fresh }
                })
            }
        }
    }

    /// The setup that was asked for, on the map of `seed`. It waits for a ranked dragon to be fitted.
    pub fn setup_for(&self, wish: Wish, seed: u64) -> Setup {
        match wish {
            Wish::Setup(setup) => setup,
            Wish::Ranked(class, rank) => {
                let rank = rank.unwrap_or_else(|| self.ladder().rank(class));
                Setup::Quest(self.solvers().fit(Fitting::new(class, rank, seed)))
            }
        }
    }

    /// Whether [`Library::set_out`] would take no wait for a solver.
    pub fn is_ready_for(&self, outset: Outset) -> bool {
        let is_begun = |date| self.store().has(&GameId::daily(DailyGame::Quest, date));
        outset.origin.daily().is_some_and(is_begun) || self.solvers().is_fitted(outset.fitting())
    }

    /// Fits the quest's dragon ahead of time, for as long as the task is kept.
    pub fn prepare(&self, outset: Outset) -> Task<()> {
        let library = self.clone();
        self.queue().spawn(Urgency::Spare, move |is_wanted| {
            if !library.is_ready_for(outset) {
                library.solvers().fit_while(outset.fitting(), is_wanted);
            }
        })
    }

    /// Starts the quest, and waits for its dragon to be fitted if it isn't yet.
    pub fn set_out(&self, outset: Outset) -> Result<Session, StoreError> {
        match outset.origin {
            Origin::Daily(date) => self.daily_game(DailyGame::Quest, date),
            Origin::Fresh | Origin::Practice => Ok(self.start(self.fitted(outset), outset.origin)),
        }
    }

    pub(super) fn fitted(&self, outset: Outset) -> Duel {
        Duel::new(Setup::Quest(self.solvers().fit(outset.fitting())), outset.seed)
    }
}
