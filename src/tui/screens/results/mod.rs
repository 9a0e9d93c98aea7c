//! The results of a game. Most games end on a summary. A game played from a friend's code ends on a
//! comparison with the friend's game.

mod comparison;
mod summary;

use crate::session::TwoGames;
use crate::store::Record;
use crate::tui::context::Context;
use crate::tui::navigation::AnyScreen;
use comparison::ComparisonScreen;
use summary::SummaryScreen;

/// The screen that a game ends on.
pub enum ResultsScreen {
    Summary(Box<SummaryScreen>),
    Comparison(Box<ComparisonScreen>),
}

impl ResultsScreen {
    /// The game of `record` must be finished.
    pub fn new(record: Record, context: &mut Context) -> Self {
        if let Some(own_and_friends_games) = TwoGames::of(&record) {
            return Self::from_two_games(own_and_friends_games, context);
        }
        // Only a won quest has an epilogue.
        Self::Summary(Box::new(SummaryScreen::with_epilogue_if_any(record, context)))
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
