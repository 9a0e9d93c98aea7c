//! The screens, and the one function that opens them.

mod callout;
mod challenge;
mod daily;
mod epilogue;
mod fitting;
mod help;
mod history;
mod legend;
mod log;
mod menu;
mod play;
mod puzzle;
mod replay;
mod results;
mod review;
mod settings;
mod setup;
mod sharing;
mod spoils;
mod statistics;

use super::screen::{Layer, mount};
use super::{Context, Route};
use crate::rules::{Class, Kind, Offer, Phase};
use crate::session::{Session, TwoGames};
use play::{Choose, Doors, InPlay, Pick, Watch};

/// Builds the screen that `route` names.
pub fn open(route: Route, context: &mut Context) -> Box<dyn Layer> {
    match route {
        Route::Menu => mount(menu::Menu::new(context)),
        Route::Setup(Kind::Monsters) => mount(setup::ChampionSetup::new(context)),
        Route::Setup(Kind::Joust) => mount(setup::JoustSetup::default()),
        Route::Setup(Kind::Quest) => mount(setup::LadderSetup::new(context)),
        Route::Setup(kind @ (Kind::Dragon | Kind::Tactics)) => {
            mount(setup::MatchupSetup::new(kind, Class::default()))
        }
        Route::UnrankedQuest(class) => mount(setup::MatchupSetup::new(Kind::Quest, class)),
        Route::Fitting(outset) => mount(fitting::FittingScreen::new(outset, context)),
        Route::Legend(record, ending) => mount(legend::Legend { record, ending }),
        Route::Daily => mount(daily::Daily::new(context)),
        Route::Puzzles(syllabus) => mount(puzzle::PuzzleScreen::new(syllabus, context)),
        Route::History => mount(history::HistoryScreen::new(context)),
        Route::Statistics(history, ladder, first) => {
            mount(statistics::Statistics::new(&history, ladder, first))
        }
        Route::Settings => mount(settings::SettingsScreen::default()),
        Route::Help(topic, keys) => mount(help::Help::new(topic, keys)),
        Route::Game(session) => open_game(session, context),
        Route::Spoils(session) => mount(spoils::SpoilsScreen::new(session, context)),
        Route::Results(record, ending) => mount(results::Results::new(record, ending, context)),
        Route::Review(record, whose) => mount(review::ReviewScreen::new(record, whose, context)),
        Route::Replay(record) => mount(replay::Replay::new(record, context)),
        Route::Log(duel) => mount(log::LogScreen::new(&duel)),
        Route::Code(record) => mount(challenge::CodeScreen::new(record, context)),
        Route::Accept => mount(challenge::AcceptScreen::new()),
        Route::Comparison(games) => mount(challenge::ComparisonScreen::new(games, context)),
    }
}

fn open_game(session: Session, context: &mut Context) -> Box<dyn Layer> {
    context.begin(session.record());
    match session.duel().game().phase() {
        Phase::Pick(Offer::Doors) => mount(InPlay::new(Doors::default(), session, context)),
        Phase::Pick(Offer::Champions) => mount(InPlay::new(Pick, session, context)),
        Phase::Lay | Phase::Choose if session.duel().setup().seats().is_some() => {
            mount(InPlay::jousting(session, context))
        }
        Phase::Lay | Phase::Choose => {
            mount(InPlay::new(Choose::new(&session, context), session, context))
        }
        Phase::Watch => mount(InPlay::new(Watch, session, context)),
        Phase::Over(_) if let Some(games) = TwoGames::of(session.record()) => {
            open(Route::Comparison(games), context)
        }
        Phase::Over(ending) => match epilogue::Epilogue::of(session.record(), context) {
            Some(epilogue) => mount(epilogue),
            None => open(Route::Results(session.record().clone(), ending), context),
        },
    }
}
