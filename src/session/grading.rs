//! Gives finished games their grades (the mistakes, habits and accuracy that their review finds),
//! when they end or when they are next seen.

use super::{Services, Task, Urgency, locked};
use crate::coach::Review;
use crate::odds::Scenario;
use crate::rules::GameKind;
use crate::store::{GameId, History, HistoryEntry, Record, StoreError};

/// No more older games than this wait for their grades. The others are graded when next seen.
const BACKLOG: usize = 64;

/// How many games the statistics wait for, among those that need a slow solver.
const AWAITED_BY_STATISTICS: usize = 5;

/// A game that is being graded in the background.
pub(super) struct Grading {
    id: GameId,
    urgency: Urgency,
    task: Task<()>,
}

/// Is told how many games have been graded, out of how many. The two are equal at the end.
pub(super) type Watcher = Box<dyn FnMut(usize, usize) + Send>;

/// Whether a game's solver takes so little time that a list may wait for it.
pub(super) fn is_quick(kind: GameKind) -> bool {
    match kind {
        GameKind::Monsters | GameKind::Dragon | GameKind::Tactics => true,
        GameKind::Quest | GameKind::Joust => false,
    }
}

impl Services {
    /// Has `watcher` follow each run of grading that something waits for. See [`Watcher`].
    pub fn watch_grading(&self, watcher: impl FnMut(usize, usize) + Send + 'static) {
        *locked(&self.watcher) = Some(Box::new(watcher));
    }

    pub fn stop_watching_grading(&self) {
        *locked(&self.watcher) = None;
    }

    pub(super) fn tell_graded(&self, done: usize, total: usize) {
        if let Some(watcher) = locked(&self.watcher).as_mut() {
            watcher(done, total);
        }
    }

    /// Grades a record that is about to be saved, if that takes no wait for a solver.
    pub(super) fn grade_if_solved(&self, record: &mut Record) {
        if record.seeded_game.ending().is_some()
            && is_quick(record.seeded_game.setup().kind())
            && let Some(solver) = self.solvers().solved(Scenario::of(&record.seeded_game))
            && let Some(review) = Review::without_advice(&record.seeded_game, &solver)
        {
            record.take_grades(&review);
        }
    }

    pub(super) fn grade_saved(&self, id: &GameId, record: &Record) -> Result<(), StoreError> {
        let entry = HistoryEntry::new(self.store().path(id)?, record);
        self.grade_later([entry], Urgency::Awaited);
        Ok(())
    }

    /// Queues those of `entries` that lack their grades.
    pub(super) fn grade_later(
        &self,
        entries: impl IntoIterator<Item = HistoryEntry>,
        urgency: Urgency,
    ) {
        let mut queued = locked(&self.grading);
        queued.retain(|grading| grading.task.get().is_none());
        for mut entry in entries.into_iter().filter(HistoryEntry::lacks_grades) {
            let is_queued = queued.iter().any(|grading| grading.id == entry.id);
            if urgency == Urgency::Awaited || (!is_queued && queued.len() < BACKLOG) {
                let (id, services) = (entry.id.clone(), self.clone());
                let task = self.queue().spawn(urgency, move || {
                    services.grade(&mut entry);
                    // A promotion is stored as soon as it is known, so that it outlives the record.
                    if urgency == Urgency::Awaited && entry.setup.rank().is_some() {
                        services.ladder();
                    }
                });
                queued.push(Grading { id, urgency, task });
            }
        }
    }

    /// Waits until every save is on disk, and every game that has ended here has its grades. Older
    /// games that are still queued are left for another time.
    pub fn finish(&self) {
        self.flush();
        let mut queued = std::mem::take(&mut *locked(&self.grading));
        queued.retain(|grading| grading.urgency == Urgency::Awaited);
        queued.iter().for_each(|grading| *grading.task.wait());
        self.flush();
    }

    /// Grades the latest games that lack their grades, so that the statistics count them.
    pub fn grade_latest(&self, history: &mut History) {
        let ungraded = history.entries.iter_mut().filter(|entry| entry.lacks_grades());
        self.grade_all(ungraded.take(AWAITED_BY_STATISTICS).collect());
    }

    /// Takes a setup at a time, so that each is solved once.
    pub(super) fn grade_quick_games(&self, entries: &mut [HistoryEntry]) {
        let is_due =
            |entry: &&mut HistoryEntry| entry.lacks_grades() && is_quick(entry.setup.kind());
        let mut due: Vec<_> = entries.iter_mut().filter(is_due).collect();
        let mut by_setup = Vec::new();
        while let Some(setup) = due.first().map(|entry| entry.setup) {
            by_setup.extend(due.extract_if(.., |entry| entry.setup == setup));
        }
        self.grade_all(by_setup);
    }

    fn grade_all(&self, entries: Vec<&mut HistoryEntry>) {
        let total = entries.len();
        for (done, entry) in entries.into_iter().enumerate() {
            self.tell_graded(done, total);
            self.grade(entry);
        }
        self.tell_graded(total, total);
    }

    pub(super) fn grade(&self, entry: &mut HistoryEntry) {
        let Ok(mut record) = entry.read() else { return };
        if record.lacks_grades()
            && let Some(review) =
                Review::without_advice(&record.seeded_game, &self.solvers().of(&record.seeded_game))
        {
            record.take_grades(&review);
            let (entry, record) = (entry.clone(), record.clone());
            // The game itself is safe, so a failure is no news: it is graded when next seen.
            self.saver.run(move || drop(entry.save_grades(&record)));
            // Each is saved before the next, so that the way out never waits behind many.
            self.flush();
        }
        let (id, answers_a_friend) = (entry.id.clone(), entry.answers_a_friend);
        *entry =
            HistoryEntry { id, answers_a_friend, ..HistoryEntry::new(entry.path.clone(), &record) };
    }
}
