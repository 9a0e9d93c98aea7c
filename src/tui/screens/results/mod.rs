//! The results of a game: its summary or, after a friend's challenge, the comparison of both games.

mod comparison;
mod summary;

use crate::session::TwoGames;
use crate::store::Record;
use crate::tui::context::Context;
use crate::tui::navigation::AnyScreen;
use comparison::ComparisonScreen;
use summary::SummaryScreen;

/// The screen that a game ends on.
pub enum Results {
    Summary(Box<SummaryScreen>),
    Comparison(Box<ComparisonScreen>),
}

impl Results {
    /// The game of `record` must be finished.
    pub fn new(record: Record, context: &mut Context) -> Self {
        match TwoGames::of(&record) {
            Some(games) => Self::from_two_games(games, context),
            None => Self::Summary(Box::new(SummaryScreen::with_epilogue(record, context))),
        }
    }

    pub fn from_two_games(games: TwoGames, context: &mut Context) -> Self {
        Self::Comparison(Box::new(ComparisonScreen::new(games, context)))
    }

    pub fn screen(&mut self) -> &mut dyn AnyScreen {
        match self {
            Self::Summary(screen) => screen.as_mut(),
            Self::Comparison(screen) => screen.as_mut(),
        }
    }
}
