//! The app: a stack of screens over the menu, updated by inputs and drawn without changing.

use std::time::{Duration, Instant};

use crossterm::event::KeyCode;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::inbox::Input;
use super::input::{Cadence, Press};
use super::screen::Command;
use super::screens::{self, Help, Menu, PuzzleScreen, Replay};
use super::widgets::page;
use super::{Binding, Canvas, Clicks, Context, Go, Screen, palette, theme};
use crate::session::Opening;
use crate::text::Answer;

pub struct App {
    /// The last is shown. With none left, the player has quit.
    screens: Vec<Box<dyn Screen>>,
    pub context: Context,
    cadence: Cadence,
    drawn: Drawn,
    clock: Instant,
}

/// What the loop keeps of the last frame.
#[derive(Default)]
pub struct Drawn {
    /// None when the terminal is too small.
    pub page: Option<Rect>,
    /// Where the selection is marked, or else the corner.
    pub selection: Position,
    clicks: Clicks<Command>,
    #[cfg_attr(not(test), expect(dead_code))]
    pub cut: Vec<String>,
}

impl App {
    pub fn new(opening: Opening, mut context: Context, now: Instant) -> Self {
        let mut screens: Vec<Box<dyn Screen>> = vec![Box::new(Menu::new(&context))];
        match opening {
            Opening::Menu => {}
            Opening::Play(session) => screens.push(screens::play(session, &mut context)),
            Opening::Puzzles(only) => screens.push(Box::new(PuzzleScreen::new(only, &context))),
            Opening::Replay(record) => screens.push(Box::new(Replay::new(record, &context))),
        }
        Self { screens, context, cadence: Cadence::default(), drawn: Drawn::default(), clock: now }
    }

    pub fn update(&mut self, input: Input, now: Instant) {
        self.advance(now);
        if let Some(key) = self.cadence.take_deferred(&input, now)
            && let Some(command) = self.press(key, Press::New)
        {
            self.handle(command);
        }
        let command = match input {
            Input::Key(key, at) => self.cadence.key(key, at).and_then(|it| self.press(key, it)),
            Input::Repeat(key, at) => {
                self.cadence.repeat(key, at).and_then(|it| self.press(key, it))
            }
            Input::Release(key) => {
                self.cadence.release(key);
                None
            }
            Input::Wheel(arrow) => self.look_up(arrow).map(|(command, _)| command),
            Input::Click(position, at) => self.click(position, at),
            Input::NotSaved(error) => {
                self.context.notices.add(self.context.lang().alarm(&error));
                None
            }
            Input::Tick | Input::Refresh => None,
        };
        if let Some(command) = command {
            self.handle(command);
        }
        self.context.notices.advance(now);
    }

    pub fn draw(&self, buffer: &mut Buffer) -> Drawn {
        let (area, lang) = (buffer.area, self.context.lang());
        let (mut canvas, mut clicks) = (Canvas::new(buffer), Clicks::new());
        let page = page::frame(&mut canvas, area, lang);
        if let (Some(page), Some(screen)) = (page, self.screens.last()) {
            clicks = screen.draw_any(&mut canvas, page, &self.context);
            self.context.notices.draw(&mut canvas, page);
            clicks.extend(page::footer(&mut canvas, page, &self.keys(), lang));
        }
        let cut = canvas.cut;
        let selection = area.positions().find(|&at| buffer[at].symbol() == theme::MARKER);
        palette::adapt(buffer, self.context.palette, self.context.locale.glyphs);
        Drawn { page, selection: selection.unwrap_or_default(), clicks, cut }
    }

    pub fn shown(&mut self, drawn: Drawn) {
        self.context.page = drawn.page.unwrap_or(self.context.page);
        self.drawn = drawn;
    }

    /// How long the loop may sleep. None is for ever.
    pub fn wake_in(&self) -> Option<Duration> {
        let deferred = self.cadence.deferred_until().map(|until| until - self.clock);
        let soonest = deferred.into_iter().chain(self.next_frame()).min();
        // At midnight there are new daily challenges to show.
        soonest.or_else(|| self.context.library.clock.until_tomorrow())
    }

    /// When the screen next changes by itself, if anything on it is moving.
    fn next_frame(&self) -> Option<Duration> {
        self.drawn.page.and(self.screens.last()?.wake_in())
    }

    pub fn is_done(&self) -> bool {
        self.screens.is_empty()
    }

    /// Ends every screen, and with them the game being played.
    pub fn close(self) -> Context {
        self.context
    }

    /// The screen's own keys, then those that work everywhere.
    fn keys(&self) -> Vec<Binding<Command>> {
        let lang = self.context.lang();
        let mut keys = self.screens.last().map(|it| it.any_keys(&self.context)).unwrap_or_default();
        let help = self.screens.last().is_some_and(|screen| screen.help().is_some());
        keys.extend(help.then(|| {
            Binding::letter(lang.to_help(), Answer::Rules.letter(lang), Command::Help)
                .or(KeyCode::F(1), Command::Help)
        }));
        let esc_is_free = keys.iter().all(|binding| binding.command(KeyCode::Esc).is_none());
        if esc_is_free && self.screens.len() > 1 {
            let label = if self.screens.len() == 2 { lang.menu() } else { lang.to_go_back() };
            keys.push(Binding::key(label.to_lowercase(), KeyCode::Esc, Command::Back));
        }
        keys.push(Binding::answer(Answer::Quit, Command::Quit, lang));
        keys
    }

    /// What a key does now, and whether it is deliberate.
    fn look_up(&self, key: KeyCode) -> Option<(Command, bool)> {
        let found = self.keys().iter().find_map(|it| Some((it.command(key)?, it.deliberate)));
        // Nothing is played on a screen too small to show it.
        found.filter(|(command, _)| self.drawn.page.is_some() || matches!(command, Command::Quit))
    }

    fn press(&mut self, key: KeyCode, press: Press) -> Option<Command> {
        let found = self.look_up(key);
        // Quitting and moving the selection spend nothing, so they need not wait for a second key.
        let is_arrow = matches!(key, KeyCode::Up | KeyCode::Down | KeyCode::Left | KeyCode::Right);
        let is_harmless = is_arrow || matches!(found, Some((Command::Quit, _)));
        if press == Press::New && self.close_notices() && !is_harmless {
            self.cadence.latch();
            return None;
        }
        // Any key skips ahead. Those that act see to it themselves.
        if press == Press::New
            && (is_arrow || found.is_none())
            && let Some(screen) = self.screens.last_mut()
        {
            screen.hurry();
        }
        let (command, deliberate) = found?;
        if deliberate {
            self.cadence.latch();
        }
        (press == Press::New || !deliberate).then_some(command)
    }

    fn click(&mut self, position: Position, at: Instant) -> Option<Command> {
        if !self.cadence.click(position, at) || self.close_notices() {
            return None;
        }
        // What was drawn is out of date from here on, so no other click counts until the next frame.
        let mut clicks = std::mem::take(&mut self.drawn.clicks).into_iter();
        clicks.rfind(|(area, _)| area.contains(position)).map(|(_, command)| command)
    }

    fn close_notices(&mut self) -> bool {
        self.drawn.page.is_some() && self.context.notices.close(self.clock)
    }

    fn handle(&mut self, command: Command) {
        let Some(screen) = self.screens.last_mut() else { return };
        let go = match command {
            Command::Help => screen.help().map(|topic| Go::open(Help::new(topic, self.keys()))),
            Command::Back => Some(Go::Back),
            Command::Quit => Some(Go::Quit),
            Command::Screen(command) => screen.handle_any(&*command, &mut self.context),
        };
        if let Some(go) = go {
            self.go(go);
        }
        self.advance(self.clock);
    }

    /// Tells the screen on top how much time has passed, and lets it take in finished work.
    fn advance(&mut self, now: Instant) {
        let since = now - std::mem::replace(&mut self.clock, now);
        let mut elapsed = if self.drawn.page.is_some() { since } else { Duration::ZERO };
        while let Some(screen) = self.screens.last_mut() {
            let Some(go) = screen.advance(std::mem::take(&mut elapsed), &mut self.context) else {
                break;
            };
            self.go(go);
        }
    }

    fn go(&mut self, go: Go) {
        let has_moved_on = matches!(go, Go::NextPhase);
        match go {
            Go::MovedOn => return self.cadence.latch(),
            Go::NextPhase => {
                let next =
                    self.screens.pop().and_then(|screen| screen.into_next(&mut self.context));
                self.screens.extend(next);
            }
            Go::Open(screen) => self.screens.push(screen),
            Go::Start(screen) => self.screens = vec![Box::new(Menu::new(&self.context)), screen],
            Go::Back => drop(self.screens.pop()),
            Go::Menu => self.screens.truncate(1),
            Go::Quit => self.screens.clear(),
        }
        if let Some(screen) = self.screens.last_mut() {
            screen.on_show(&self.context);
        }
        self.drawn.clicks.clear();
        let stops_presses = self.screens.last().is_some_and(|screen| screen.stops_presses());
        self.cadence.change_screen(has_moved_on && stops_presses);
    }
}
