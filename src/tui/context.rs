//! What all screens share: the settings, the library, notices, and work in the background.

use std::collections::HashSet;
use std::mem;
use std::sync::Arc;

use ratatui::layout::Rect;

use super::terminal::input::RepeatFilter;
use super::terminal::palette::Palette;
use crate::coach::Review;
use crate::odds::{Scenario, Solver};
use crate::rules::SeededGame;
use crate::session::{DailyShare, Promotion, Services, Task, fresh_seed};
use crate::store::{Record, Setting, Settings};
use crate::text::{Lang, Locale};

/// The state that outlives any one screen.
pub struct Context {
    pub services: Services,
    pub settings: Settings,
    pub locale: Locale,
    pub palette: Palette,
    /// Where screens were last drawn, for the commands that depend on how much fits.
    pub page: Rect,
    /// The daily challenges finished since the launch, whose texts are printed on the way out.
    pub dailies_played: Vec<FinishedDaily>,
    /// The lines that challenge a friend, shown since the launch. They are printed on the way out too.
    pub codes_given: Vec<String>,
    /// Tells held keys from new presses. A screen whose game moves on stops the held key.
    pub repeats: RepeatFilter,
    /// The notices that have yet to be put on screen, and those that are never given twice.
    new_notices: Vec<String>,
    notices_given_once: HashSet<String>,
    /// Text for the loop to send to the clipboard, and the work of handing it to tmux.
    pub copied: Option<String>,
    pub copying: Option<Task<std::io::Result<()>>>,
    /// The source of new games' seeds.
    pub seeds: fn() -> u64,

    /// Only the scenario that was last asked for is wanted.
    solving: Option<(Scenario, Task<()>)>,
    /// The reviews that screens hold, so that a game's results, replay and review share one.
    reviews: Vec<(SeededGame, ReviewTask)>,
}

/// A daily challenge that is over, and its text to share.
pub struct FinishedDaily {
    seeded_game: SeededGame,
    pub share: Task<Option<DailyShare>>,
}

/// What a ranked quest did for its class.
pub type PromotionTask = Task<Option<Promotion>>;

/// The review of a game, which is `None` if the game isn't over.
pub type ReviewTask = Task<Option<Review>>;

impl Context {
    pub fn new(services: Services, settings: Settings, palette: Palette) -> Self {
        Self {
            services,
            settings,
            locale: Locale::new(settings),
            palette,
            page: Rect::ZERO,
            dailies_played: Vec::new(),
            codes_given: Vec::new(),
            repeats: RepeatFilter::default(),
            new_notices: Vec::new(),
            notices_given_once: HashSet::new(),
            copied: None,
            copying: None,
            seeds: fresh_seed,
            solving: None,
            reviews: Vec::new(),
        }
    }

    pub fn lang(&self) -> Lang {
        self.locale.lang
    }

    pub fn change(&mut self, setting: Setting) {
        self.settings.set(setting);
        self.locale = Locale::new(self.settings);
        self.services.save_setting(setting);
    }

    /// Tells the player what went wrong, in a box over the screen.
    pub fn notify(&mut self, notice: String) {
        self.new_notices.push(notice);
    }

    /// Gives a notice that would otherwise come up again at every visit to a screen.
    pub fn notify_once(&mut self, notice: String) {
        if self.notices_given_once.insert(notice.clone()) {
            self.notify(notice);
        }
    }

    pub fn take_notices(&mut self) -> Vec<String> {
        mem::take(&mut self.new_notices)
    }

    /// Sends `text` toward the clipboard.
    pub fn copy(&mut self, text: String) {
        self.copied = Some(text);
    }

    /// Copies a line that challenges a friend, and keeps it to print.
    pub fn give_code(&mut self, line: &str) {
        self.codes_given.retain(|given| given != line);
        self.codes_given.push(line.to_owned());
        self.copy(line.to_owned());
    }

    /// Starts on a finished daily's text to share, unless that is done. Returns `None` for any other
    /// record.
    pub fn keep_to_share(&mut self, record: &Record) -> Option<Task<Option<DailyShare>>> {
        if record.origin.daily().is_none() || record.seeded_game.ending().is_none() {
            return None;
        }
        let kept =
            self.dailies_played.extract_if(.., |it| it.seeded_game == record.seeded_game).next();
        let share = kept.map(|daily| daily.share).unwrap_or_else(|| {
            let (record, review) = (record.clone(), self.review(&record.seeded_game));
            self.services.spawn(move |services| services.share(&record, review.wait().as_ref()?))
        });
        self.dailies_played
            .push(FinishedDaily { seeded_game: record.seeded_game.clone(), share: share.clone() });
        Some(share)
    }

    /// Returns the duel's solver if it can answer at once. Otherwise it starts whatever solving the
    /// duel needs, and the loop wakes when that is done.
    pub fn solver(&mut self, seeded_game: &SeededGame) -> Option<Arc<Solver>> {
        let scenario = Scenario::of(seeded_game);
        self.solving.take_if(|(wanted, task)| *wanted != scenario || task.get().is_some());
        let ready =
            self.services.solvers().solved(scenario).filter(|it| it.is_ready(seeded_game.game()));
        if ready.is_none() && self.solving.is_none() {
            let game = seeded_game.game().clone();
            let solve =
                move |services: &Services| _ = services.solvers().solve(scenario).chance(&game);
            self.solving = Some((scenario, self.services.spawn(solve)));
        }
        ready
    }

    /// The review of a duel, worked out in the background.
    pub fn review(&mut self, seeded_game: &SeededGame) -> ReviewTask {
        if let Some((_, review)) = self.reviews.iter().find(|(reviewed, _)| reviewed == seeded_game)
        {
            return review.clone();
        }
        let reviewed = seeded_game.clone();
        let review =
            self.services.spawn(move |services| Review::solve(&reviewed, services.solvers()));
        self.reviews.push((seeded_game.clone(), review.clone()));
        review
    }

    /// What a finished quest did for its class, worked out in the background. Returns `None` unless the
    /// quest is ranked.
    pub fn promotion(&mut self, record: &Record) -> Option<PromotionTask> {
        record.seeded_game.setup().rank()?;
        let (record, review) = (record.clone(), self.review(&record.seeded_game));
        Some(
            self.services
                .spawn(move |services| services.promotion(&record, review.wait().as_ref()?)),
        )
    }

    /// Drops the work that only screens now closed were waiting for.
    pub fn forget_closed_screens(&mut self) {
        self.reviews.retain(|(_, review)| review.is_shared());
        self.solving = None;
    }
}
