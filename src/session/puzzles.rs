//! A sitting of puzzles: which comes next, and keeping the score.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use super::saver::Subject;
use super::{Library, locked};
use crate::coach::{Attempt, Mistake, Puzzle, Verdict};
use crate::rules::{Action, Illegal};
use crate::store::{Entry, Progress, ProgressUpdate, Status, Tally};

/// How long games are searched for one puzzle. The search resumes before the next puzzle.
const PATIENCE: Duration = Duration::from_secs(3);

/// One fresh puzzle in this many is a pair of doors, where they are mixed with fights.
const DOORS_EVERY: u64 = 3;

/// What a sitting asks about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Syllabus {
    pub mix: Mix,
    /// With a seed, the sitting is that one fresh puzzle, and nothing is stored.
    pub seed: Option<u64>,
}

/// Which kinds of puzzle a sitting has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mix {
    #[default]
    Both,
    Fights,
    Doors,
}

impl Mix {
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
pub struct Puzzles {
    library: Library,
    syllabus: Syllabus,
    /// The mistake that the last puzzle came from, so that the next is from another fight.
    last: Arc<Mutex<Option<Mistake>>>,
    /// The games still to search, the newest last. They are listed once, when first needed.
    games: Arc<Mutex<Option<Vec<Entry>>>>,
}

/// A puzzle as it is put to the player.
pub struct Question {
    pub puzzle: Puzzle,
    pub source: Source,
    /// This is `None` for a puzzle that doesn't count.
    pub tally: Option<Tally>,
}

/// Where a puzzle comes from: a seed, or one of the player's own mistakes.
pub enum Source {
    Fresh { seed: u64 },
    Own { mistake: Box<Mistake>, was_missed: bool },
}

impl Question {
    pub fn mistake(&self) -> Option<&Mistake> {
        if let Source::Own { mistake, .. } = &self.source { Some(mistake) } else { None }
    }
}

impl Puzzles {
    pub fn new(library: &Library, syllabus: Syllabus) -> Self {
        if syllabus.seed.is_none() {
            let (store, saver) = (library.store().clone(), library.saver.clone());
            library.saver.run(move || store.merge_copies::<Progress>(|news| saver.report(news)));
        }
        Self { library: library.clone(), syllabus, last: Arc::default(), games: Arc::default() }
    }

    pub fn is_single(&self) -> bool {
        self.syllabus.seed.is_some()
    }

    /// Returns a mistake that is due, or else the puzzle of `seed`. It waits for the disk and solvers.
    pub fn next(&self, seed: u64) -> Question {
        if let Some(seed) = self.syllabus.seed {
            return self.fresh(seed, None);
        }
        let (mut progress, last) = (self.progress(), locked(&self.last).take());
        let suits = |it: &Mistake| {
            self.syllabus.mix.allows(it)
                && !last.as_ref().is_some_and(|last| last.shares_a_fight(it))
        };
        let due = |progress: &Progress| {
            progress.due(self.library.today()).find(|(it, _)| suits(it)).cloned()
        };
        if due(&progress).is_none()
            && progress.has_room()
            && let Some(update) = self.search(&progress, suits)
        {
            progress.apply(&update);
            self.save(update);
        }
        while let Some((mistake, status)) = due(&progress) {
            let puzzle = mistake.puzzle(self.library.solvers());
            if puzzle.is_winnable() {
                *locked(&self.last) = Some(mistake.clone());
                let source =
                    Source::Own { mistake: mistake.into(), was_missed: status != Status::New };
                return Question { puzzle, source, tally: Some(progress.tally) };
            }
            let update = ProgressUpdate::Skipped(mistake.into());
            progress.apply(&update);
            self.save(update);
        }
        self.fresh(seed, Some(progress.tally))
    }

    fn fresh(&self, seed: u64, tally: Option<Tally>) -> Question {
        let puzzle = match self.syllabus.mix {
            Mix::Doors => Puzzle::fresh_doors(seed),
            Mix::Both if seed.is_multiple_of(DOORS_EVERY) => Puzzle::fresh_doors(seed),
            Mix::Both | Mix::Fights => Puzzle::fresh(seed, self.library.solvers()),
        };
        Question { puzzle, source: Source::Fresh { seed }, tally }
    }

    /// Marks `action` and counts it, without waiting for the disk. An illegal action is not counted.
    pub fn answer(&self, question: &mut Question, action: Action) -> Result<Attempt, Illegal> {
        let attempt = question.puzzle.attempt(action)?.clone();
        if let Some(tally) = question.tally {
            let (is_correct, date) = (attempt.is_correct(), self.library.today());
            let mistake = question.mistake().cloned().map(Box::new);
            question.tally = Some(tally.after(is_correct));
            self.save(ProgressUpdate::Answered { mistake, is_correct, date });
        }
        Ok(attempt)
    }

    fn progress(&self) -> Progress {
        self.library.flush();
        let mut progress = self.library.store().progress().unwrap_or_else(|_| {
            // Saving sets a damaged file aside, or tells why nothing can be saved.
            self.save(ProgressUpdate::Searched { games: Vec::new(), found: Vec::new() });
            self.library.flush();
            self.library.store().progress().unwrap_or_default()
        });
        for update in locked(&self.library.unsaved_progress).iter() {
            progress.apply(update);
        }
        progress
    }

    /// Goes back through the finished games, as far as the first with a new mistake that `suits`.
    fn search(
        &self,
        progress: &Progress,
        suits: impl Fn(&Mistake) -> bool,
    ) -> Option<ProgressUpdate> {
        let mut left = locked(&self.games);
        let left = left.get_or_insert_with(|| {
            let mut games = self.library.store().history().entries;
            games.retain(may_hold_a_puzzle);
            games.retain(|it| self.syllabus.mix != Mix::Doors || it.setup.kind().has_a_map());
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
                let mistakes = Mistake::all_in(&record.duel, self.library.solvers());
                found.extend(mistakes.into_iter().filter(|mistake| !progress.knows(mistake)));
                games.push(entry.id);
            }
        }
        (!games.is_empty()).then_some(ProgressUpdate::Searched { games, found })
    }

    /// Saves `update` in the background, with whatever could not be saved before.
    fn save(&self, update: ProgressUpdate) {
        // The lock is held while the disk is written, so only the saving thread waits for it.
        let unsaved = Arc::clone(&self.library.unsaved_progress);
        self.library.saver.run(move || locked(&unsaved).push(update));

        let library = self.library.clone();
        self.library.saver.save(Subject::Puzzles, move || {
            let mut unsaved = locked(&library.unsaved_progress);
            if !unsaved.is_empty() {
                library.store().save_progress(&unsaved, |moved| library.saver.report(moved))?;
                unsaved.clear();
            }
            Ok(())
        });
    }
}

fn may_hold_a_puzzle(game: &Entry) -> bool {
    game.ending.is_some()
        && !game.retry
        && game.setup.kind().has_choices()
        && game.mistakes.is_none_or(|lost| Verdict::of(lost) >= Verdict::Mistake)
}
