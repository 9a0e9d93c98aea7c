//! What all screens share: the settings, the library, notices, and work in the background.

use std::sync::{Arc, OnceLock};

use ratatui::layout::Rect;

use super::curve::Curve;
use super::notices::Notices;
use super::palette::Palette;
use super::widgets::page;
use crate::coach::Review;
use crate::odds::{Chance, Scenario, Solver};
use crate::rules::Duel;
use crate::session::{Library, Share, fresh_seed};
use crate::store::{Record, Setting, Settings};
use crate::text::{Lang, Locale};

pub struct Context {
    pub library: Library,
    pub settings: Settings,
    pub locale: Locale,
    pub palette: Palette,
    /// Where screens were last drawn, for the commands that depend on how much fits.
    pub page: Rect,
    /// Finished daily challenges, whose text to share is printed on the way out.
    pub dailies_played: Vec<FinishedDaily>,
    pub notices: Notices,
    /// For the loop to send to the clipboard. Not all terminals take it, and none says so.
    pub copied: Option<String>,
    /// Where the seeds of new games come from.
    pub seeds: fn() -> u64,
    /// Sends work to the background. Tests do it on the spot, or hold it back.
    pub run: Spawner,
    /// Of the game in the arena, while a large page has room to show it.
    pub curve: Curve,
    solving: Option<Pending<Chance>>,
}

/// One review serves its results and the way out.
#[derive(Clone)]
pub struct FinishedDaily {
    duel: Duel,
    pub reviewing: Reviewing,
    pub share: Pending<Option<Share>>,
}

pub type Work = Box<dyn FnOnce() + Send>;
pub type Spawner = Box<dyn Fn(Work)>;
/// Nothing for a game that isn't over.
pub type Reviewing = Pending<Option<Review>>;

/// The result of work in the background. The loop wakes when it is there. Clones share it.
#[derive(Clone)]
pub struct Pending<T>(Arc<OnceLock<T>>);

impl<T> Pending<T> {
    pub fn get(&self) -> Option<&T> {
        self.0.get()
    }

    /// Never while a screen is up: for other work in the background, and the way out.
    pub fn wait(&self) -> &T {
        self.0.wait()
    }

    /// Nothing while it is shared.
    pub fn take(&mut self) -> Option<T> {
        Arc::get_mut(&mut self.0)?.take()
    }
}

impl Context {
    pub fn new(library: Library, settings: Settings, palette: Palette, run: Spawner) -> Self {
        Self {
            library,
            settings,
            locale: Locale::new(settings),
            palette,
            page: Rect::ZERO,
            dailies_played: Vec::new(),
            notices: Notices::default(),
            copied: None,
            seeds: fresh_seed,
            run,
            curve: Curve::default(),
            solving: None,
        }
    }

    pub fn lang(&self) -> Lang {
        self.locale.lang
    }

    pub fn change(&mut self, setting: Setting) {
        self.settings.set(setting);
        self.locale = Locale::new(self.settings);
        self.library.save_setting(setting);
    }

    /// Starts on a finished daily's text to share, unless that is done. Nothing for other records.
    pub fn keep_to_share(&mut self, record: &Record) -> Option<FinishedDaily> {
        record.origin.daily().filter(|_| !record.is_blind())?;
        let kept = self.dailies_played.extract_if(.., |it| it.duel == record.duel).next();
        let daily = kept.unwrap_or_else(|| {
            let (duel, reviewing) = (record.duel.clone(), self.review(&record.duel));
            let (record, review) = (record.clone(), reviewing.clone());
            let share = self.spawn(move |library| library.share(&record, review.wait().as_ref()?));
            FinishedDaily { duel, reviewing, share }
        });
        self.dailies_played.push(daily.clone());
        Some(daily)
    }

    pub fn spawn<T: Send + Sync + 'static>(
        &self,
        work: impl FnOnce(&Library) -> T + Send + 'static,
    ) -> Pending<T> {
        let (result, library) = (Arc::new(OnceLock::new()), self.library.clone());
        let pending = Pending(Arc::clone(&result));
        (self.run)(Box::new(move || drop(result.set(work(&library)))));
        pending
    }

    /// Never waits: it starts whatever solving the duel needs, and the loop wakes when that is done.
    pub fn solver(&mut self, duel: &Duel) -> Option<Arc<Solver>> {
        let (scenario, solvers) = (Scenario::of(duel), self.library.solvers().clone());
        let ready = || solvers.solved(scenario).filter(|solver| solver.is_ready(duel.game()));
        self.solving.take_if(|solving| solving.get().is_some());
        if self.solving.is_none() && ready().is_none() {
            let game = duel.game().clone();
            self.solving =
                Some(self.spawn(move |library| library.solvers().solve(scenario).chance(&game)));
        }
        ready()
    }

    /// [`Context::solver`] for the duel in the arena, whose curve it keeps up to date.
    pub fn follow(&mut self, duel: &Duel) -> Option<Arc<Solver>> {
        let solver = self.solver(duel)?;
        if self.settings.win_chance && page::is_large(self.page) {
            let mut curve = std::mem::take(&mut self.curve);
            curve.follow(duel, &solver, self);
            self.curve = curve;
        }
        Some(solver)
    }

    /// The review of a finished duel, worked out in the background.
    pub fn review(&self, duel: &Duel) -> Reviewing {
        let duel = duel.clone();
        self.spawn(move |library| Review::solve(&duel, library.solvers()))
    }
}
