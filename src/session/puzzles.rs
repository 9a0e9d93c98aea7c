//! A sitting of puzzles: which comes next, and keeping the score.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use super::saver::SaveTarget;
use super::{Services, locked};
use crate::coach::{Attempt, Mistake, Puzzle, Verdict};
use crate::rules::{Action, IllegalAction};
use crate::store::{HistoryEntry, MistakeStatus, ProgressUpdate, PuzzleCounts, PuzzleProgress};

/// How long games are searched for one puzzle. The search resumes before the next puzzle.
const PATIENCE: Duration = Duration::from_secs(3);

/// One fresh puzzle in this many is a pair of doors, where they are mixed with fights.
const DOORS_EVERY: u64 = 3;

/// What a sitting asks about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PuzzleFilter {
    pub mix: PuzzleKinds,
    /// With a seed, the sitting is that one fresh puzzle, and nothing is stored.
    pub seed: Option<u64>,
}

/// Which kinds of puzzle a sitting has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PuzzleKinds {
    #[default]
    Both,
    Fights,
    Doors,
}

impl PuzzleKinds {
    fn allows(self, mistake: &Mistake) -> bool {
        match self {
            Self::Both => true,
            Self::Fights => !mistake.is_at_doors(),
            Self::Doors => mistake.is_at_doors(),
        }
    }
}

/// A sitting of puzzles, from opening them to leaving them. Its clones share it.
#[derive(Clone)]
pub struct PuzzleSession {
    services: Services,
    puzzle_filter: PuzzleFilter,
    /// The mistake that the last puzzle came from, so that the next is from another fight.
    last: Arc<Mutex<Option<Mistake>>>,
    /// The games still to search, the newest last. They are listed once, when first needed.
    games: Arc<Mutex<Option<Vec<HistoryEntry>>>>,
}

/// A puzzle as it is put to the player.
pub struct Question {
    pub puzzle: Puzzle,
    pub source: PuzzleSource,
    /// This is `None` for a puzzle that doesn't count.
    pub tally: Option<PuzzleCounts>,
}

/// Where a puzzle comes from: a seed, or one of the player's own mistakes.
pub enum PuzzleSource {
    Fresh { seed: u64 },
    Own { mistake: Box<Mistake>, was_missed: bool },
}

impl Question {
    pub fn mistake(&self) -> Option<&Mistake> {
        if let PuzzleSource::Own { mistake, .. } = &self.source { Some(mistake) } else { None }
    }
}

impl PuzzleSession {
    pub fn new(services: &Services, puzzle_filter: PuzzleFilter) -> Self {
        if puzzle_filter.seed.is_none() {
            let (store, saver) = (services.store().clone(), services.saver.clone());
            services
                .saver
                .run(move || store.merge_copies::<PuzzleProgress>(|news| saver.report(news)));
        }
        Self {
            services: services.clone(),
            puzzle_filter,
            last: Arc::default(),
            games: Arc::default(),
        }
    }

    pub fn is_single(&self) -> bool {
        self.puzzle_filter.seed.is_some()
    }

    /// Returns a mistake that is due, or else the puzzle of `seed`. It waits for the disk and solvers.
    pub fn next(&self, seed: u64) -> Question {
        if let Some(seed) = self.puzzle_filter.seed {
            return self.fresh(seed, None);
        }
        let (mut progress, last) = (self.progress(), locked(&self.last).take());
        let suits = |it: &Mistake| {
            self.puzzle_filter.mix.allows(it)
                && !last.as_ref().is_some_and(|last| last.shares_a_fight(it))
        };
        let due = |progress: &PuzzleProgress| {
            progress.due(self.services.today()).find(|(it, _)| suits(it)).cloned()
        };
        if due(&progress).is_none()
            && progress.has_room()
            && let Some(update) = self.search(&progress, suits)
        {
            progress.apply(&update);
            self.save(update);
        }
        while let Some((mistake, status)) = due(&progress) {
            let puzzle = mistake.puzzle(self.services.solvers());
            if puzzle.is_winnable() {
                *locked(&self.last) = Some(mistake.clone());
                let source = PuzzleSource::Own {
                    mistake: mistake.into(),
                    was_missed: status != MistakeStatus::New,
                };
                return Question { puzzle, source, tally: Some(progress.tally) };
            }
            let update = ProgressUpdate::Skipped(mistake.into());
            progress.apply(&update);
            self.save(update);
        }
        self.fresh(seed, Some(progress.tally))
    }

    fn fresh(&self, seed: u64, tally: Option<PuzzleCounts>) -> Question {
        let puzzle = match self.puzzle_filter.mix {
            PuzzleKinds::Doors => Puzzle::fresh_doors(seed),
            PuzzleKinds::Both if seed.is_multiple_of(DOORS_EVERY) => Puzzle::fresh_doors(seed),
            PuzzleKinds::Both | PuzzleKinds::Fights => Puzzle::fresh(seed, self.services.solvers()),
        };
        Question { puzzle, source: PuzzleSource::Fresh { seed }, tally }
    }

    /// Marks `action` and counts it, without waiting for the disk. An illegal action is not counted.
    pub fn answer(
        &self,
        question: &mut Question,
        action: Action,
    ) -> Result<Attempt, IllegalAction> {
        let attempt = question.puzzle.attempt(action)?.clone();
        if let Some(tally) = question.tally {
            let (is_correct, date) = (attempt.is_correct(), self.services.today());
            let mistake = question.mistake().cloned().map(Box::new);
            question.tally = Some(tally.after(is_correct));
            self.save(ProgressUpdate::Answered { mistake, is_correct, date });
        }
        Ok(attempt)
    }

    fn progress(&self) -> PuzzleProgress {
        self.services.flush();
        let mut progress = self.services.store().progress().unwrap_or_else(|_| {
            // Saving sets a damaged file aside, or tells why nothing can be saved.
            self.save(ProgressUpdate::Searched { games: Vec::new(), found: Vec::new() });
            self.services.flush();
            self.services.store().progress().unwrap_or_default()
        });
        for update in locked(&self.services.unsaved_progress).iter() {
            progress.apply(update);
        }
        progress
    }

    /// Goes back through the finished games, as far as the first with a new mistake that `suits`.
    fn search(
        &self,
        progress: &PuzzleProgress,
        suits: impl Fn(&Mistake) -> bool,
    ) -> Option<ProgressUpdate> {
        let mut left = locked(&self.games);
        let left = left.get_or_insert_with(|| {
            let mut games = self.services.store().history().entries;
            games.retain(may_hold_a_puzzle);
            games.retain(|it| {
                self.puzzle_filter.mix != PuzzleKinds::Doors || it.setup.kind().has_a_map()
            });
            games.into_iter().rev().collect()
        });
        let unsearched = progress.unsearched();
        let (mut games, mut found, start) = (Vec::new(), Vec::new(), Instant::now());
        while !found.iter().any(&suits)
            && start.elapsed() < PATIENCE
            && let Some(entry) = left.pop()
        {
            // It may have been deleted since it was listed.
            if unsearched(&entry.id)
                && let Ok(record) = entry.read()
            {
                let mistakes = Mistake::all_in(&record.seeded_game, self.services.solvers());
                found.extend(mistakes.into_iter().filter(|mistake| !progress.knows(mistake)));
                games.push(entry.id);
            }
        }
        (!games.is_empty()).then_some(ProgressUpdate::Searched { games, found })
    }

    /// Saves `update` in the background, with whatever could not be saved before.
    fn save(&self, update: ProgressUpdate) {
        // The lock is held while the disk is written, so only the saving thread waits for it.
        let unsaved = Arc::clone(&self.services.unsaved_progress);
        self.services.saver.run(move || locked(&unsaved).push(update));

        let services = self.services.clone();
        self.services.saver.save(SaveTarget::Puzzles, move || {
            let mut unsaved = locked(&services.unsaved_progress);
            if !unsaved.is_empty() {
                services.store().save_progress(&unsaved, |moved| services.saver.report(moved))?;
                unsaved.clear();
            }
            Ok(())
        });
    }
}

fn may_hold_a_puzzle(game: &HistoryEntry) -> bool {
    game.ending.is_some()
        && !game.retry
        && game.setup.kind().has_choices()
        && game.mistakes.is_none_or(|lost| Verdict::of(lost) >= Verdict::Mistake)
}
