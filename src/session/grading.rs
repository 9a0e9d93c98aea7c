//! Grades finished games. To *grade* a game is to review it, and to store three results in its record:
//! the chance lost to mistakes, the kinds of mistake, and how close the choices were to the best.
//!
//! A game is graded when it ends. If Joute quits first, the game is graded the next time it is loaded.

use super::{Services, Task, Urgency, lock};
use crate::coach::Review;
use crate::odds::Scenario;
use crate::rules::GameKind;
use crate::store::{GameId, History, HistoryEntry, Record, StoreError};

/// Once this many games are queued, a game is added only if the player is waiting for its grades.
/// Any other game stays ungraded until the next time it is loaded.
const MAX_QUEUED_GAMES: usize = 64;

/// The statistics wait for at most this many games to be graded, since each may need a slow solver.
const GAMES_GRADED_FOR_STATISTICS: usize = 5;

/// A game that is being graded in the background.
pub(super) struct GradingJob {
    id: GameId,
    urgency: Urgency,
    task: Task<()>,
}

impl GradingJob {
    fn is_done(&self) -> bool {
        self.task.get().is_some()
    }
}

/// A function that is called with the number of games graded so far, and the total to grade.
/// In the last call, the two numbers are equal.
pub(super) type GradingWatcher = Box<dyn FnMut(usize, usize) + Send>;

/// Whether this kind of game is solved quickly enough to be graded while the player waits.
pub(super) fn has_quick_solver(kind: GameKind) -> bool {
    match kind {
        GameKind::Monsters | GameKind::Dragon | GameKind::Tactics => true,
        GameKind::Quest | GameKind::Joust => false,
    }
}

impl Services {
    /// Sets the [`GradingWatcher`]. It isn't told of the games that are graded in the background.
    pub fn watch_grading(&self, watcher: impl FnMut(usize, usize) + Send + 'static) {
        *lock(&self.grading_watcher) = Some(Box::new(watcher));
    }

    pub fn stop_watching_grading(&self) {
        *lock(&self.grading_watcher) = None;
    }

    pub(super) fn report_grading_progress(&self, graded_count: usize, total_count: usize) {
        if let Some(watcher) = lock(&self.grading_watcher).as_mut() {
            watcher(graded_count, total_count);
        }
    }

    /// Grades a finished game in memory, if the game has a quick solver that has already run.
    pub(super) fn grade_if_already_solved(&self, record: &mut Record) {
        if record.seeded_game.ending().is_some()
            && has_quick_solver(record.seeded_game.setup().kind())
            && let Some(solver) = self.solvers().get_if_solved(Scenario::of(&record.seeded_game))
            && let Some(review) = Review::without_advice(&record.seeded_game, &solver)
        {
            record.set_grades(&review);
        }
    }

    /// Queues a game that has just been saved, if it needs grading.
    pub(super) fn queue_saved_game_for_grading(
        &self,
        id: &GameId,
        record: &Record,
    ) -> Result<(), StoreError> {
        let entry = HistoryEntry::new(self.store().record_path(id)?, record);
        self.grade_in_background([entry], Urgency::Awaited);
        Ok(())
    }

    /// Queues those of `entries` that need grading.
    pub(super) fn grade_in_background(
        &self,
        entries: impl IntoIterator<Item = HistoryEntry>,
        urgency: Urgency,
    ) {
        let mut jobs = lock(&self.grading_jobs);
        jobs.retain(|job| !job.is_done());
        for entry in entries.into_iter().filter(HistoryEntry::needs_grading) {
            let is_queued = jobs.iter().any(|job| job.id == entry.id);
            let has_room = jobs.len() < MAX_QUEUED_GAMES;
            // An awaited game is queued even if it already has a job, as that job may not be urgent.
            if urgency == Urgency::Awaited || (has_room && !is_queued) {
                jobs.push(self.spawn_grading_job(entry, urgency));
            }
        }
    }

    fn spawn_grading_job(&self, mut entry: HistoryEntry, urgency: Urgency) -> GradingJob {
        let id = entry.id.clone();
        let services = self.clone();
        let task = self.queue().spawn(urgency, move || {
            services.grade(&mut entry);
            let is_ranked_quest = entry.setup.rank().is_some();
            // A quest's grading is awaited only when the quest has just ended.
            if urgency == Urgency::Awaited && is_ranked_quest {
                services.save_promotions();
            }
        });
        GradingJob { id, urgency, task }
    }

    /// Saves any new rank, so that the rank is kept even if the player deletes the game that won it.
    fn save_promotions(&self) {
        // Working out the ranks also saves them.
        self.class_ranks();
    }

    /// Waits until every save is on disk, and every awaited job is done. This covers each game that has
    /// ended since the launch. The other queued games are left for a later launch.
    pub fn wait_for_saves_and_grades(&self) {
        self.wait_for_saves();
        let mut jobs = std::mem::take(&mut *lock(&self.grading_jobs));
        // The jobs that aren't awaited are dropped here, which cancels them.
        jobs.retain(|job| job.urgency == Urgency::Awaited);
        for job in &jobs {
            job.task.wait();
        }
        // The awaited jobs may have started more saves.
        self.wait_for_saves();
    }

    /// Grades the newest few ungraded games, so that the statistics can include them.
    pub fn grade_latest_games(&self, history: &mut History) {
        let ungraded = history.entries.iter_mut().filter(|entry| entry.needs_grading());
        self.grade_all(ungraded.take(GAMES_GRADED_FOR_STATISTICS).collect());
    }

    pub(super) fn grade_games_with_quick_solvers(&self, entries: &mut [HistoryEntry]) {
        let mut ungraded = Vec::new();
        for entry in entries {
            if entry.needs_grading() && has_quick_solver(entry.setup.kind()) {
                ungraded.push(entry);
            }
        }
        // Games with the same setup share a solver. Grading them in a row runs that solver only once.
        let mut grouped_by_setup = Vec::new();
        while let Some(first) = ungraded.first() {
            let setup = first.setup;
            let games_with_this_setup = ungraded.extract_if(.., |entry| entry.setup == setup);
            grouped_by_setup.extend(games_with_this_setup);
        }
        self.grade_all(grouped_by_setup);
    }

    fn grade_all(&self, entries: Vec<&mut HistoryEntry>) {
        let total_count = entries.len();
        for (graded_count, entry) in entries.into_iter().enumerate() {
            self.report_grading_progress(graded_count, total_count);
            self.grade(entry);
        }
        self.report_grading_progress(total_count, total_count);
    }

    /// Grades a game, saves the grades, and updates `entry`. This blocks while the solver runs.
    pub(super) fn grade(&self, entry: &mut HistoryEntry) {
        let Ok(mut record) = entry.read_record() else { return };
        if record.needs_grading() {
            let solver = self.solvers().get_or_solve_for_game(&record.seeded_game);
            if let Some(review) = Review::without_advice(&record.seeded_game, &solver) {
                record.set_grades(&review);
                self.save_grades(entry.clone(), record.clone());
            }
        }
        // A tool that syncs folders may have left copies of this game's file. `record` is only one copy,
        // so the old `entry`, which covers all the copies, supplies these two fields.
        *entry = HistoryEntry {
            id: entry.id.clone(),
            is_from_friends_code: entry.is_from_friends_code,
            ..HistoryEntry::new(entry.path.clone(), &record)
        };
    }

    fn save_grades(&self, entry: HistoryEntry, graded_record: Record) {
        self.saver.run(move || {
            // A failure isn't reported: the game itself is safe, and can be graded again later.
            let _ = entry.save_grades(&graded_record);
        });
        // Without this wait, saves could pile up, and quitting would have to wait for them all.
        self.wait_for_saves();
    }
}
