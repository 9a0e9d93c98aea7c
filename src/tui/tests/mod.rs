//! Keys in, screens out: the app on a buffer, with a clock that the test moves.

mod challenge;
mod daily;
mod dragon;
mod first_minute;
mod input;
mod joust;
mod monsters;
#[cfg(unix)]
mod panic;
mod picture;
mod puzzles;
mod quest;
mod ranks;
mod review;
mod screens;
mod stage;
mod waiting;

use std::time::{Duration, Instant};

use crossterm::event::KeyCode;
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::Position;
use tempfile::TempDir;

use super::app::App;
use super::context::Context;
use super::terminal::input::Input;
use super::terminal::palette::Palette;
use super::widgets::words::cut::CUT;
use crate::odds::tests::SOLVED;
use crate::rules::daily::DailyGame;
use crate::rules::quest::{Quest, Terms, Venture};
use crate::rules::{Class, Difficulty, Duel, Kind, Matchup, Setup};
use crate::session::{Library, Opening, Queue};
use crate::store::{GameId, Origin, Record, Settings, Speed, Store};
use crate::text::{Glyphs, Lang, Locale};

const TODAY: jiff::civil::Date = jiff::civil::date(2026, 12, 25);
const MONSTERS: Setup = Setup::Monsters { draft: false };
const QUEST: Setup = Setup::Quest(Venture {
    terms: Terms::Unranked { difficulty: Difficulty::Normal },
    class: Class::Knight,
});

fn tactics() -> Setup {
    Setup::Tactics(Matchup::default())
}

struct Player {
    app: App,
    now: Instant,
    home: TempDir,
    /// Whether work stays on the queue, instead of being done after each input.
    holds_work: bool,
}

impl Player {
    fn new(lang: Lang, speed: Speed, open: impl FnOnce(&Library) -> Opening) -> Self {
        Self::with(lang, speed, open, |_| {}).working()
    }

    /// Work in the background is held back until [`Player::working`].
    fn with(
        lang: Lang,
        speed: Speed,
        open: impl FnOnce(&Library) -> Opening,
        prepare: impl FnOnce(&mut Context),
    ) -> Self {
        let home = tempfile::tempdir().unwrap();
        std::fs::create_dir(home.path().join("games")).unwrap();
        let store = Store::at(home.path());
        let library = Library::new(store, |error| panic!("{error:?}"));
        let library = library.pinned_to(TODAY).sharing(SOLVED.clone(), Queue::with_threads(0));
        let opening = open(&library);
        let settings = Settings { language: Some(lang), speed, ..Settings::default() };
        let mut context = Context::new(library, settings, Palette::Full);
        context.locale = Locale { lang, glyphs: Glyphs::All };
        context.seeds = || 5;
        prepare(&mut context);
        let now = Instant::now();
        let mut player = Self { app: App::new(opening, context, now), now, home, holds_work: true };
        player.screen();
        player.wait(0);
        player
    }

    fn working(mut self) -> Self {
        self.holds_work = false;
        self.wait(0);
        self
    }

    fn playing(setup: Setup, seed: u64, speed: Speed) -> Self {
        Self::new(Lang::En, speed, |library| start(library, setup, seed))
    }

    fn at_menu(speed: Speed) -> Self {
        Self::new(Lang::En, speed, |_| Opening::Menu)
    }

    /// No work in the background ever ends.
    fn without_solvers(lang: Lang, setup: Setup, seed: u64) -> Self {
        Self::with(lang, Speed::Instant, |it| start(it, setup, seed), |_| {})
    }

    /// Fails if any words or figures have no room, so every test checks that.
    fn draw(&mut self, width: u16, height: u16) -> Buffer {
        let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
        let buffer = terminal.draw(|frame| self.app.draw(frame)).unwrap().buffer.clone();
        let cut = CUT.take();
        assert!(cut.is_empty(), "{cut:?} cut in:\n{}", text(&buffer));
        buffer
    }

    fn screen(&mut self) -> String {
        text(&self.draw(80, 24))
    }

    #[track_caller]
    fn sees(&mut self, words: &str) -> &mut Self {
        let screen = self.screen();
        assert!(screen.contains(words), "no {words:?} in:\n{screen}");
        self
    }

    #[track_caller]
    fn misses(&mut self, words: &str) -> &mut Self {
        let screen = self.screen();
        assert!(!screen.contains(words), "{words:?} in:\n{screen}");
        self
    }

    fn send(&mut self, input: Input) -> &mut Self {
        self.app.update(input, self.now);
        while !self.holds_work && self.library().queue().run_next() {
            self.app.update(Input::Refresh, self.now);
        }
        self
    }

    fn click_at(&mut self, x: u16, y: u16) -> &mut Self {
        self.send(Input::Click(Position { x, y }, self.now))
    }

    fn wait(&mut self, milliseconds: u64) -> &mut Self {
        self.now += Duration::from_millis(milliseconds);
        self.send(Input::Tick)
    }

    /// Goes down the menu to the entry that `name` stands for.
    fn select_entry(&mut self, name: &str) {
        let lang = self.app.context.lang();
        let label = match name {
            "monsters" => lang.say(Kind::Monsters),
            "dragon" => lang.say(Kind::Dragon),
            "tactics" => lang.say(Kind::Tactics),
            "quest" => lang.say(Kind::Quest),
            "joust" => lang.say(Kind::Joust),
            "friend" => lang.friends_challenge(),
            "daily" => lang.daily_challenge(),
            "puzzles" => lang.puzzles(),
            "history" => lang.history(),
            "settings" => lang.settings(),
            other => panic!("the menu has no entry {other:?}"),
        };
        for _ in 0..20 {
            if self.screen().contains(&format!("▸ {label}")) {
                return;
            }
            self.tap("Down", 1000);
        }
        panic!("no {label:?} in:\n{}", self.screen());
    }

    /// Presses keys `gap` milliseconds apart. A word names a key, and a letter is itself. A word such
    /// as `@history` selects that entry of the menu.
    fn tap(&mut self, keys: &str, gap: u64) -> &mut Self {
        for key in keys.split_whitespace() {
            if let Some(entry) = key.strip_prefix('@') {
                self.select_entry(entry);
                continue;
            }
            let code = match key {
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
            };
            self.wait(gap);
            self.send(Input::Key(code, self.now));
        }
        self
    }

    /// Unhurried, so that every animation ends.
    fn press(&mut self, keys: &str) -> &mut Self {
        self.tap(keys, 1000).wait(1000)
    }

    fn click(&mut self, words: &str) -> &mut Self {
        let screen = self.screen();
        let (y, x) = (0..)
            .zip(screen.lines())
            .find_map(|(y, line)| Some((y, line[..line.find(words)?].chars().count())))
            .unwrap();
        self.wait(600).click_at(x as u16, y)
    }

    fn library(&self) -> &Library {
        &self.app.context.library
    }

    /// The latest game, as it is on disk.
    fn saved(&self) -> Record {
        self.library().load(&self.library().history().entries[0].id).unwrap()
    }

    fn actions(&self) -> usize {
        self.saved().duel.actions().len()
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        self.library().flush();
    }
}

fn start(library: &Library, setup: Setup, seed: u64) -> Opening {
    open(library, Duel::new(setup, seed))
}

fn open(library: &Library, duel: Duel) -> Opening {
    Opening::Play(library.start(duel, Origin::Fresh))
}

fn todays_duel(library: &Library) -> Opening {
    Opening::Play(library.daily_game(DailyGame::Tactics, TODAY).unwrap())
}

/// A quest played by the coach to its end, or until `is_there`.
fn coached(mut duel: Duel, mut is_there: impl FnMut(&Quest) -> bool) -> Duel {
    let solver = SOLVED.of(&duel);
    duel.play_on(|game| solver.best(game).filter(|_| !is_there(game.quest().unwrap())));
    duel
}

/// Not even a folder for games.
fn newcomer(library: &Library) -> Opening {
    let game = library.store().path(&GameId::numbered(0)).unwrap();
    std::fs::remove_dir(game.parent().unwrap()).unwrap();
    Opening::Menu
}

/// Fills the history with the fixtures, and one bad file.
fn with_history(library: &Library) -> Opening {
    let folder = library.store().path(&GameId::numbered(0)).unwrap().with_file_name("");
    std::fs::create_dir_all(&folder).unwrap();
    for name in ["monsters", "dragon", "tactics", "unfinished"].map(|name| format!("{name}.json")) {
        std::fs::copy(format!("tests/fixtures/v1/games/{name}"), folder.join(name)).unwrap();
    }
    std::fs::write(folder.join("torn.json"), "{").unwrap();
    Opening::Menu
}

fn text(buffer: &Buffer) -> String {
    let rows = buffer.content.chunks(usize::from(buffer.area.width).max(1));
    let lines = rows.map(|row| row.iter().map(|cell| cell.symbol()).collect::<String>());
    lines.map(|line| line.trim_end().to_owned() + "\n").collect()
}
