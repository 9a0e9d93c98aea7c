//! What all screens share: the settings, the services, notices, and work in the background.

use std::collections::HashSet;
use std::sync::Arc;
use std::{io, mem};

use ratatui::layout::Rect;

use super::terminal::input::RepeatFilter;
use super::terminal::palette::Palette;
use crate::coach::Review;
use crate::odds::{Scenario, Solver};
use crate::rules::SeededGame;
use crate::session::{DailyShare, Promotion, Services, Task, random_seed};
use crate::store::{Record, Setting, Settings};
use crate::text::{Lang, Locale};

/// The state that outlives any one screen.
pub struct Context {
    /// The stored files, the solvers and the background threads.
    pub services: Services,
    pub settings: Settings,
    pub locale: Locale,
    pub palette: Palette,
    /// Where the current screen was last drawn. Keys that scroll need the size of this area.
    pub page_area: Rect,
    /// Detects a key that is held down, so that a fight can ignore that key when a new foe appears.
    pub repeat_filter: RepeatFilter,
    /// Picks the seed of a new game. Tests replace it.
    pub generate_seed: fn() -> u64,

    /// The daily challenges finished since the launch. Their results are printed on exit.
    pub finished_dailies: Vec<FinishedDaily>,
    /// The `joute accept` commands shown since the launch. They are printed on exit too.
    pub accept_commands_to_print: Vec<String>,
    /// Text that the event loop has yet to send to the clipboard.
    pub text_to_copy: Option<String>,
    /// The task that fills tmux's clipboard. It is kept here because dropping a task cancels it.
    pub copy_task: Option<Task<io::Result<()>>>,

    /// The notices that have yet to be put on screen.
    new_notices: Vec<String>,
    /// The notices that [`Context::notify_once`] must not give again.
    notices_given_once: HashSet<String>,
    /// The last task that [`Context::request_solver`] started, with the scenario that the task solves.
    /// A scenario holds whatever decides a game's odds, such as the class and the difficulty.
    solver_task: Option<(Scenario, Task<()>)>,
    /// The reviews that open screens are using. All the screens about one game share one review.
    review_tasks: Vec<(SeededGame, ReviewTask)>,
}

/// A daily challenge that is over.
pub struct FinishedDaily {
    seeded_game: SeededGame,
    pub share_task: ShareTask,
}

/// The background work that sums up a daily challenge, for a message to the player's friends.
type ShareTask = Task<Option<DailyShare>>;

/// The background work that updates the player's rank after a ranked quest.
pub type PromotionTask = Task<Option<Promotion>>;

/// The background work that reviews a game. It gives `None` if the game isn't over.
pub type ReviewTask = Task<Option<Review>>;

impl Context {
    pub fn new(services: Services, settings: Settings, palette: Palette) -> Self {
        Self {
            services,
            settings,
            locale: Locale::new(settings),
            palette,
            page_area: Rect::ZERO,
            repeat_filter: RepeatFilter::default(),
            generate_seed: random_seed,
            finished_dailies: Vec::new(),
            accept_commands_to_print: Vec::new(),
            text_to_copy: None,
            copy_task: None,
            new_notices: Vec::new(),
            notices_given_once: HashSet::new(),
            solver_task: None,
            review_tasks: Vec::new(),
        }
    }

    pub fn lang(&self) -> Lang {
        self.locale.lang
    }

    /// Applies a setting at once, and saves it.
    pub fn change_setting(&mut self, setting: Setting) {
        self.settings.set(setting);
        self.locale = Locale::new(self.settings);
        self.services.save_setting(setting);
    }

    /// Tells the player what went wrong, in a box over the screen.
    pub fn notify(&mut self, notice: String) {
        self.new_notices.push(notice);
    }

    /// Like [`Context::notify`], but does nothing if this method has already given the same notice.
    pub fn notify_once(&mut self, notice: String) {
        let is_first_time = self.notices_given_once.insert(notice.clone());
        if is_first_time {
            self.notify(notice);
        }
    }

    pub fn take_notices(&mut self) -> Vec<String> {
        mem::take(&mut self.new_notices)
    }

    /// Asks the event loop to copy `text` to the clipboard.
    pub fn copy_to_clipboard(&mut self, text: String) {
        self.text_to_copy = Some(text);
    }

    /// Copies the command with which a friend accepts a challenge, and keeps it to print on exit.
    pub fn copy_challenge_command(&mut self, command: &str) {
        // A command that is copied twice is printed only once.
        self.accept_commands_to_print.retain(|earlier| earlier != command);
        self.accept_commands_to_print.push(command.to_owned());
        self.copy_to_clipboard(command.to_owned());
    }

    /// Adds the game to `finished_dailies`, and returns the task that sums it up. Returns `None` if
    /// the game is not a daily challenge, or is not over.
    pub fn remember_finished_daily(&mut self, record: &Record) -> Option<ShareTask> {
        let seeded_game = &record.seeded_game;
        let is_daily = record.origin.daily_date().is_some();
        let is_over = seeded_game.ending().is_some();
        if !is_daily || !is_over {
            return None;
        }
        // A daily that is already in the list keeps its task, and moves to the end.
        let existing_index =
            self.finished_dailies.iter().position(|daily| daily.seeded_game == *seeded_game);
        let share_task = match existing_index {
            Some(index) => self.finished_dailies.remove(index).share_task,
            None => self.start_share_task(record),
        };
        let daily =
            FinishedDaily { seeded_game: seeded_game.clone(), share_task: share_task.clone() };
        self.finished_dailies.push(daily);
        Some(share_task)
    }

    fn start_share_task(&mut self, record: &Record) -> ShareTask {
        let record = record.clone();
        let review_task = self.request_review(&record.seeded_game);
        self.services.spawn(move |services| {
            let review = review_task.wait().as_ref()?;
            services.daily_share(&record, review)
        })
    }

    /// Returns the game's solver if the odds are ready. Otherwise starts solving in the background,
    /// and returns `None`. The event loop wakes when the solving is done.
    pub fn request_solver(&mut self, seeded_game: &SeededGame) -> Option<Arc<Solver>> {
        let scenario = Scenario::of(seeded_game);
        // Drop a task that is done or that solves another scenario, so that a new task can start.
        if !self.is_solving(scenario) {
            self.solver_task = None;
        }
        // A quest's solver solves one fight at a time, so it may exist and still lack this fight.
        if let Some(solver) = self.services.solvers().get_if_solved(scenario)
            && solver.is_solved_for(seeded_game.game())
        {
            return Some(solver);
        }
        if self.solver_task.is_none() {
            let game = seeded_game.game().clone();
            let task = self.services.spawn(move |services| {
                // The chance isn't needed here. Asking for it gets the current fight solved.
                let _ = services.solvers().get_or_solve(scenario).chance(&game);
            });
            self.solver_task = Some((scenario, task));
        }
        None
    }

    fn is_solving(&self, scenario: Scenario) -> bool {
        let Some((task_scenario, task)) = &self.solver_task else { return false };
        let is_done = task.get().is_some();
        !is_done && *task_scenario == scenario
    }

    /// Returns the task that reviews a game. The task is started unless it exists already.
    pub fn request_review(&mut self, seeded_game: &SeededGame) -> ReviewTask {
        for (reviewed_game, task) in &self.review_tasks {
            if reviewed_game == seeded_game {
                return task.clone();
            }
        }
        let game_to_review = seeded_game.clone();
        let task =
            self.services.spawn(move |services| Review::solve(&game_to_review, services.solvers()));
        self.review_tasks.push((seeded_game.clone(), task.clone()));
        task
    }

    /// Starts updating the player's rank after a finished quest. An unranked game gives `None`.
    pub fn request_promotion(&mut self, record: &Record) -> Option<PromotionTask> {
        let is_ranked = record.seeded_game.setup().rank().is_some();
        if !is_ranked {
            return None;
        }
        let record = record.clone();
        let review_task = self.request_review(&record.seeded_game);
        let task = self.services.spawn(move |services| {
            let review = review_task.wait().as_ref()?;
            services.apply_quest_to_ranks(&record, review)
        });
        Some(task)
    }

    /// Cancels the background work of screens that have closed.
    pub fn drop_unwanted_tasks(&mut self) {
        // Keep a review only while a screen or another task holds a clone of the review's task.
        self.review_tasks.retain(|(_, task)| task.is_shared());
        // A screen that still needs the solver will request it again.
        self.solver_task = None;
    }
}
