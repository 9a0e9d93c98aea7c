//! What all screens share: the settings, the library, notices, and work in the background.

use std::collections::HashSet;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::thread;

use ratatui::layout::Rect;

use super::curve::Curve;
use super::inbox::Waker;
use super::palette::Palette;
use super::widgets::page;
use crate::odds::{Chance, Review, Scenario, Solver};
use crate::rules::Duel;
use crate::session::{Library, fresh_seed};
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
    pub dailies_played: Vec<Record>,
    pub notices: Vec<String>,
    /// For the loop to send to the clipboard.
    pub copied: Option<String>,
    /// Where the seeds of new games come from.
    pub seeds: fn() -> u64,
    /// Sends work to the background. Tests do it on the spot, or hold it back.
    pub run: Box<dyn Fn(Work)>,
    /// Of the game in the arena, while a large page has room to show it.
    pub curve: Curve,
    solving: Option<Pending<Chance>>,
    told: HashSet<String>,
}

pub type Work = Box<dyn FnOnce() + Send>;

/// The result of work in the background. The loop wakes when it is there.
pub struct Pending<T>(Receiver<T>);

impl<T> Pending<T> {
    pub fn take(&self) -> Option<T> {
        self.0.try_recv().ok()
    }
}

impl Context {
    pub fn new(
        library: Library,
        settings: Settings,
        palette: Palette,
        waker: Option<Waker>,
    ) -> Self {
        Self {
            library,
            settings,
            locale: Locale::new(settings),
            palette,
            page: Rect::ZERO,
            dailies_played: Vec::new(),
            notices: Vec::new(),
            copied: None,
            seeds: fresh_seed,
            run: Box::new(move |work| match waker.clone() {
                Some(waker) => drop(thread::spawn(move || {
                    work();
                    waker.wake();
                })),
                None => work(),
            }),
            curve: Curve::default(),
            solving: None,
            told: HashSet::new(),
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

    pub fn keep_to_share(&mut self, record: &Record) {
        if record.origin.daily().is_some() && !record.is_blind() {
            self.dailies_played.retain(|kept| kept.duel != record.duel);
            self.dailies_played.push(record.clone());
        }
    }

    /// Asks the terminal to put `text` on the clipboard. Not all do, and none says whether it has.
    pub fn copy(&mut self, text: String) {
        self.copied = Some(text);
    }

    pub fn notify(&mut self, notice: String) {
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }

    /// For what would otherwise come up again at every visit to a screen.
    pub fn notify_once(&mut self, notice: String) {
        if self.told.insert(notice.clone()) {
            self.notify(notice);
        }
    }

    pub fn spawn<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Library) -> T + Send + 'static,
    ) -> Pending<T> {
        let ((result, pending), library) = (mpsc::channel(), self.library.clone());
        (self.run)(Box::new(move || drop(result.send(work(&library)))));
        Pending(pending)
    }

    /// Never waits: it starts whatever solving the duel needs, and the loop wakes when that is done.
    pub fn solver(&mut self, duel: &Duel) -> Option<Arc<Solver>> {
        let (scenario, solvers) = (Scenario::of(duel), self.library.solvers().clone());
        let ready = || solvers.solved(scenario).filter(|solver| solver.is_ready(duel.game()));
        self.solving.take_if(|solving| solving.take().is_some());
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
    pub fn review(&self, duel: &Duel) -> Pending<Option<Review>> {
        let duel = duel.clone();
        self.spawn(move |library| library.solvers().review(&duel))
    }
}
