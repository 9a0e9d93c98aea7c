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
use super::widgets::text::cut::CUT;
use crate::odds::tests::SOLVED;
use crate::rules::daily::DailyGame;
use crate::rules::quest::{Quest, QuestDifficulty, QuestSetup};
use crate::rules::{Class, Difficulty, GameKind, Matchup, SeededGame, Setup};
use crate::session::{FirstScreen, Queue, Services};
use crate::store::{GameId, Record, SeedOrigin, Settings, Speed, Store};
use crate::text::{Glyphs, Lang, Locale};

const TODAY: jiff::civil::Date = jiff::civil::date(2026, 12, 25);
const MONSTERS: Setup = Setup::Monsters { draft: false };
const QUEST: Setup = Setup::Quest(QuestSetup {
    difficulty: QuestDifficulty::Unranked { difficulty: Difficulty::Normal },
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
    fn new(lang: Lang, speed: Speed, open: impl FnOnce(&Services) -> FirstScreen) -> Self {
        Self::with(lang, speed, open, |_| {}).working()
    }

    /// Work in the background is held back until [`Player::working`].
    fn with(
        lang: Lang,
        speed: Speed,
        open: impl FnOnce(&Services) -> FirstScreen,
        prepare: impl FnOnce(&mut Context),
    ) -> Self {
        let home = tempfile::tempdir().unwrap();
        std::fs::create_dir(home.path().join("games")).unwrap();
        let store = Store::at(home.path());
        let services = Services::new(store, |error| panic!("{error:?}"));
        let services = services.pinned_to(TODAY).sharing(SOLVED.clone(), Queue::with_threads(0));
        let opening = open(&services);
        let settings = Settings { language: Some(lang), speed, ..Settings::default() };
        let mut context = Context::new(services, settings, Palette::Full);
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
        Self::new(Lang::En, speed, |services| start(services, setup, seed))
    }

    fn at_menu(speed: Speed) -> Self {
        Self::new(Lang::En, speed, |_| FirstScreen::Menu)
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
        while !self.holds_work && self.services().queue().run_next() {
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
            "monsters" => lang.say(GameKind::Monsters),
            "dragon" => lang.say(GameKind::Dragon),
            "tactics" => lang.say(GameKind::Tactics),
            "quest" => lang.say(GameKind::Quest),
            "joust" => lang.say(GameKind::Joust),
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

    fn services(&self) -> &Services {
        &self.app.context.services
    }

    /// The latest game, as it is on disk.
    fn saved(&self) -> Record {
        self.services().load(&self.services().history().entries[0].id).unwrap()
    }

    fn actions(&self) -> usize {
        self.saved().seeded_game.actions().len()
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        self.services().flush();
    }
}

fn start(services: &Services, setup: Setup, seed: u64) -> FirstScreen {
    open(services, SeededGame::new(setup, seed))
}

fn open(services: &Services, seeded_game: SeededGame) -> FirstScreen {
    FirstScreen::Play(services.start(seeded_game, SeedOrigin::Fresh))
}

fn todays_duel(services: &Services) -> FirstScreen {
    FirstScreen::Play(services.daily_game(DailyGame::Tactics, TODAY).unwrap())
}

/// A quest played by the coach to its end, or until `is_there`.
fn coached(mut seeded_game: SeededGame, mut is_there: impl FnMut(&Quest) -> bool) -> SeededGame {
    let solver = SOLVED.of(&seeded_game);
    seeded_game
        .play_with(|game| solver.best_action(game).filter(|_| !is_there(game.quest().unwrap())));
    seeded_game
}

/// Not even a folder for games.
fn newcomer(services: &Services) -> FirstScreen {
    let game = services.store().path(&GameId::numbered(0)).unwrap();
    std::fs::remove_dir(game.parent().unwrap()).unwrap();
    FirstScreen::Menu
}

/// Fills the history with the fixtures, and one bad file.
fn with_history(services: &Services) -> FirstScreen {
    let folder = services.store().path(&GameId::numbered(0)).unwrap().with_file_name("");
    std::fs::create_dir_all(&folder).unwrap();
    for name in ["monsters", "dragon", "tactics", "unfinished"].map(|name| format!("{name}.json")) {
        std::fs::copy(format!("tests/fixtures/v1/games/{name}"), folder.join(name)).unwrap();
    }
    std::fs::write(folder.join("torn.json"), "{").unwrap();
    FirstScreen::Menu
}

fn text(buffer: &Buffer) -> String {
    let rows = buffer.content.chunks(usize::from(buffer.area.width).max(1));
    let lines = rows.map(|row| row.iter().map(|cell| cell.symbol()).collect::<String>());
    lines.map(|line| line.trim_end().to_owned() + "\n").collect()
}
