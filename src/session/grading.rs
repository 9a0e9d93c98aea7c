//! Giving finished games the figures of their review, when they end or when they are next seen.

use super::Library;
use super::saver::Subject;
use crate::coach::Review;
use crate::odds::Scenario;
use crate::rules::Kind;
use crate::store::{Entry, GameId, Record, StoreError};

/// Whether its solver takes so little time that a list may wait for it.
fn is_quick(kind: Kind) -> bool {
    match kind {
        Kind::Monsters | Kind::Dragon | Kind::Tactics => true,
        Kind::Quest => false,
    }
}

impl Library {
    /// Never waits for a solver.
    pub(super) fn add_grades_if_solved(&self, record: &mut Record) {
        if record.duel.ending().is_some()
            && is_quick(record.duel.setup().kind())
            && let Some(solver) = self.solvers().solved(Scenario::of(&record.duel))
            && let Some(review) = Review::of(&record.duel, &solver)
        {
            record.take_grades(&review);
        }
    }

    pub(super) fn review_saved(&self, id: &GameId, record: &Record) -> Result<(), StoreError> {
        self.store().path(id).map(|path| self.review_later(vec![Entry::new(path, record)]))
    }

    /// Reviews, in the background, those that lack their figures.
    pub(super) fn review_later(&self, mut entries: Vec<Entry>) {
        entries.retain(Entry::lacks_grades);
        if !entries.is_empty() {
            let library = self.clone();
            self.reviewer.run(move || library.review(entries.iter_mut().collect()));
        }
    }

    pub(super) fn review_quick_games(&self, entries: &mut [Entry]) {
        let is_due = |entry: &&mut Entry| entry.lacks_grades() && is_quick(entry.setup.kind());
        self.review(entries.iter_mut().filter(is_due).collect());
    }

    /// Takes a setup at a time, so that each is solved once.
    fn review(&self, mut entries: Vec<&mut Entry>) {
        while let Some(setup) = entries.first().map(|entry| entry.setup) {
            for entry in entries.extract_if(.., |entry| entry.setup == setup) {
                self.review_one(entry);
            }
        }
    }

    fn review_one(&self, entry: &mut Entry) {
        let Ok(mut record) = entry.read() else { return };
        if record.lacks_grades()
            && let Some(review) = Review::solve(&record.duel, self.solvers())
        {
            record.take_grades(&review);
            let (entry, record) = (entry.clone(), record.clone());
            // The game itself is safe, so a failure is no news: it is reviewed when next seen.
            self.saver.run(Subject::Games, move || entry.save_grades(&record).or(Ok(())));
            // One at a time, so that the way out never waits behind a queue of them.
            self.flush();
        }
        *entry = Entry { id: entry.id.clone(), ..Entry::new(entry.path.clone(), &record) };
    }
}
