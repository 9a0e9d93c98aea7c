//! A scripted player, who presses keys, clicks, lets time pass and reads the screen.

use std::time::{Duration, Instant};

use crossterm::event::KeyCode;
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::Position;
use tempfile::TempDir;

use super::{TODAY, start_game, text_of};
use crate::odds::tests::SHARED_SOLVERS;
use crate::rules::{Action, GameKind, Setup};
use crate::session::{FirstScreen, Queue, Services};
use crate::store::{Record, Settings, Speed, Store};
use crate::text::{Glyphs, Lang, Locale};
use crate::tui::app::App;
use crate::tui::context::Context;
use crate::tui::terminal::input::Input;
use crate::tui::terminal::palette::Palette;
use crate::tui::widgets::text::cut::CUT_LINES;

/// The seed that the app gets whenever it asks for a random seed.
pub const NEW_GAME_SEED: u64 = 5;

const MAX_MENU_ENTRIES: usize = 20;

/// The app under test, with its own clock and its own folder.
pub struct Player {
    pub app: App,
    pub now: Instant,
    /// The folder where the app stores its files.
    pub home: TempDir,
    /// Unless they are paused, all background jobs, such as working out the odds, run after each input.
    pub are_jobs_paused: bool,
}

impl Player {
    pub fn new(
        lang: Lang,
        speed: Speed,
        first_screen: impl FnOnce(&Services) -> FirstScreen,
    ) -> Self {
        let paused_player = Self::with_jobs_paused(lang, speed, first_screen, |_| {});
        paused_player.with_jobs_resumed()
    }

    /// No background job runs until [`Player::with_jobs_resumed`].
    pub fn with_jobs_paused(
        lang: Lang,
        speed: Speed,
        first_screen: impl FnOnce(&Services) -> FirstScreen,
        change_context: impl FnOnce(&mut Context),
    ) -> Self {
        let home = tempfile::tempdir().unwrap();
        std::fs::create_dir(home.path().join("games")).unwrap();
        // With no threads, jobs run only inside `Player::send`.
        let job_queue = Queue::with_threads(0);
        let panic_on_store_error = |error| panic!("{error:?}");
        let services = Services::new(Store::at(home.path()), panic_on_store_error)
            .with_fixed_date(TODAY)
            .with_solvers_and_queue(SHARED_SOLVERS.clone(), job_queue);
        let first_screen = first_screen(&services);

        let settings = Settings { language: Some(lang), speed, ..Settings::default() };
        let mut context = Context::new(services, settings, Palette::Full);
        context.locale = Locale { lang, glyphs: Glyphs::All };
        context.generate_seed = || NEW_GAME_SEED;
        change_context(&mut context);

        let now = Instant::now();
        let app = App::new(first_screen, context, now);
        let mut player = Self { app, now, home, are_jobs_paused: true };
        player.redraw().tick();
        player
    }

    pub fn with_jobs_resumed(mut self) -> Self {
        self.are_jobs_paused = false;
        self.tick();
        self
    }

    pub fn playing(setup: Setup, seed: u64, speed: Speed) -> Self {
        Self::new(Lang::En, speed, |services| start_game(services, setup, seed))
    }

    pub fn at_menu(speed: Speed) -> Self {
        Self::new(Lang::En, speed, |_| FirstScreen::Menu)
    }

    /// For a test that doesn't need the odds. They may be known anyway, since all tests share one cache
    /// of solved odds.
    pub fn playing_with_jobs_paused(lang: Lang, setup: Setup, seed: u64) -> Self {
        let first_screen = |services: &Services| start_game(services, setup, seed);
        Self::with_jobs_paused(lang, Speed::Instant, first_screen, |_| {})
    }

    /// Starts a game with an empty cache of its own, so the odds stay unknown until the jobs resume.
    pub fn with_unready_solver(setup: Setup, seed: u64) -> Self {
        let first_screen = |services: &Services| start_game(services, setup, seed);
        Self::with_jobs_paused(Lang::En, Speed::Instant, first_screen, |context| {
            let queue = context.services.queue().clone();
            let empty_cache = Default::default();
            context.services = context.services.clone().with_solvers_and_queue(empty_cache, queue);
        })
    }

    /// Draws the app, and fails the test if any text was cut for lack of room.
    pub fn draw(&mut self, width: u16, height: u16) -> Buffer {
        let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
        let buffer = terminal.draw(|frame| self.app.draw(frame)).unwrap().buffer.clone();
        // In tests, the widgets record each line that they cut in `CUT_LINES`.
        let cut_texts = CUT_LINES.take();
        assert!(cut_texts.is_empty(), "{cut_texts:?} cut in:\n{}", text_of(&buffer));
        buffer
    }

    /// Draws at 80×24, so that the app knows where a click would land.
    pub fn redraw(&mut self) -> &mut Self {
        self.draw(80, 24);
        self
    }

    /// The text of the screen at 80×24.
    pub fn screen(&mut self) -> String {
        text_of(&self.draw(80, 24))
    }

    #[track_caller]
    pub fn sees(&mut self, words: &str) -> &mut Self {
        let screen = self.screen();
        assert!(screen.contains(words), "no {words:?} in:\n{screen}");
        self
    }

    #[track_caller]
    pub fn does_not_see(&mut self, words: &str) -> &mut Self {
        let screen = self.screen();
        assert!(!screen.contains(words), "{words:?} in:\n{screen}");
        self
    }

    pub fn send(&mut self, input: Input) -> &mut Self {
        self.app.update(input, self.now);
        while !self.are_jobs_paused && self.services().queue().run_next_job() {
            self.app.update(Input::Refresh, self.now);
        }
        self
    }

    /// Lets the app update without any time passing.
    pub fn tick(&mut self) -> &mut Self {
        self.wait_ms(0)
    }

    pub fn wait_ms(&mut self, milliseconds: u64) -> &mut Self {
        self.now += Duration::from_millis(milliseconds);
        self.send(Input::Tick)
    }

    /// Presses keys a second apart, so that every animation ends.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.press_after_ms(keys, 1000).wait_ms(1000)
    }

    /// Presses the `keys`, which are separated by spaces, and waits `gap_ms` before each press. A key
    /// is a letter or a name like `Enter`. The special form `select:history` presses Down until the
    /// menu's History entry is selected.
    pub fn press_after_ms(&mut self, keys: &str, gap_ms: u64) -> &mut Self {
        for key in keys.split_whitespace() {
            if let Some(entry) = key.strip_prefix("select:") {
                self.select_menu_entry(entry);
            } else {
                self.wait_ms(gap_ms);
                self.send(Input::Key(key_code(key), self.now));
            }
        }
        self
    }

    fn select_menu_entry(&mut self, entry: &str) {
        let label = menu_label(entry, self.app.context.lang());
        for _ in 0..MAX_MENU_ENTRIES {
            if self.screen().contains(&format!("▸ {label}")) {
                return;
            }
            self.press_after_ms("Down", 1000);
        }
        panic!("no {label:?} in:\n{}", self.screen());
    }

    pub fn click_at(&mut self, position: Position) -> &mut Self {
        self.send(Input::Click(position, self.now))
    }

    /// Clicks on the first place where the screen shows `words`.
    pub fn click(&mut self, words: &str) -> &mut Self {
        let screen = self.screen();
        for (y, line) in screen.lines().enumerate() {
            if let Some((before, _)) = line.split_once(words) {
                let x = before.chars().count();
                // The wait keeps two clicks from counting as a double click.
                return self.wait_ms(600).click_at(Position::new(x as u16, y as u16));
            }
        }
        panic!("no {words:?} in:\n{screen}");
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.send(Input::Paste(text.into()))
    }

    pub fn services(&self) -> &Services {
        &self.app.context.services
    }

    /// The latest game, as it is on disk.
    pub fn saved_record(&self) -> Record {
        let history = self.services().history();
        self.services().load_record(&history.entries[0].id).unwrap()
    }

    pub fn saved_actions(&self) -> Vec<Action> {
        self.saved_record().seeded_game.actions().to_vec()
    }

    pub fn saved_action_count(&self) -> usize {
        self.saved_actions().len()
    }

    pub fn stored_game_count(&self) -> usize {
        self.services().history().entries.len()
    }

    pub fn has_finished_game(&self) -> bool {
        self.saved_record().seeded_game.ending().is_some()
    }

    /// Takes what the app has put on the clipboard.
    pub fn take_copied_text(&mut self) -> String {
        self.app.context.text_to_copy.take().unwrap()
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        self.services().wait_for_saves();
    }
}

fn key_code(name: &str) -> KeyCode {
    match name {
        "Up" => KeyCode::Up,
        "Down" => KeyCode::Down,
        "Left" => KeyCode::Left,
        "Right" => KeyCode::Right,
        "Enter" => KeyCode::Enter,
        "Esc" => KeyCode::Esc,
        "Backspace" => KeyCode::Backspace,
        "Delete" => KeyCode::Delete,
        "Home" => KeyCode::Home,
        "End" => KeyCode::End,
        "Space" => KeyCode::Char(' '),
        letter => KeyCode::Char(letter.parse().unwrap()),
    }
}

fn menu_label(entry: &str, lang: Lang) -> String {
    match entry {
        "monsters" => lang.say(GameKind::Monsters),
        "dragon" => lang.say(GameKind::Dragon),
        "tactics" => lang.say(GameKind::Tactics),
        "quest" => lang.say(GameKind::Quest),
        "joust" => lang.say(GameKind::Joust),
        "friend" => lang.friends_challenge_label(),
        "daily" => lang.daily_challenge_label(),
        "puzzles" => lang.puzzles_label(),
        "history" => lang.history_label(),
        "settings" => lang.settings_label(),
        other => panic!("the menu has no entry {other:?}"),
    }
}
