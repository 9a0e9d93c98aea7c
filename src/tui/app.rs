//! The app: a stack of screens over the menu, which inputs update and frames show.

use std::time::{Duration, Instant};

use crossterm::event::KeyCode;
use ratatui::Frame;
use ratatui::layout::{Position, Rect};

use super::context::Context;
use super::input::{Cadence, Input, Press};
use super::keys::{Binding, Clicks, is_arrow};
use super::route::{Go, Route};
use super::screen::{Layer, Screen};
use super::widgets::footer::Footer;
use super::widgets::page::Surround;
use super::{palette, screens, theme};
use crate::session::{Opening, Task};
use crate::store::StoreError;
use crate::text::Answer;

/// Everything that the full screen shows and remembers.
pub struct App {
    /// The last is shown. With none left, the player has quit.
    stack: Vec<Box<dyn Layer>>,
    pub context: Context,
    cadence: Cadence,
    /// A change of screen that is waiting for the disk.
    errand: Option<Errand>,
    /// Whether the last frame had room for a screen.
    has_room: bool,
    /// The keys in the last frame's footer. It is `None` once that frame is out of date, so that no
    /// click counts before the next.
    footer: Option<Clicks<KeyCode>>,
    clock: Instant,
}

struct Errand {
    task: Task<Result<Option<Go>, StoreError>>,
    /// The keys that have come since, which are meant for the screen to come.
    typed_ahead: Vec<KeyCode>,
}

/// What a key does on every screen that has no use of its own for it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Global {
    Help,
    Back,
    Quit,
}

impl App {
    pub fn new(opening: Opening, mut context: Context, now: Instant) -> Self {
        let first = match opening {
            Opening::Menu => None,
            Opening::Play(session) => Some(Route::Game(session)),
            Opening::SetOut(outset) => Some(Route::Fitting(outset)),
            Opening::Puzzles(syllabus) => Some(Route::Puzzles(syllabus)),
            Opening::Compare(games) => Some(Route::Comparison(games)),
            Opening::Replay(record) => Some(Route::Replay(record)),
        };
        let routes = [Route::Menu].into_iter().chain(first);
        let stack = routes.map(|route| screens::open(route, &mut context)).collect();
        let cadence = Cadence::default();
        Self { stack, context, cadence, errand: None, has_room: false, footer: None, clock: now }
    }

    pub fn update(&mut self, input: Input, now: Instant) {
        self.advance(now);
        let input = if self.takes_text() { input } else { input.with_digits() };
        if let Some(key) = self.cadence.take_deferred(&input, now) {
            self.press(key, Press::New);
        }
        match input {
            Input::Key(KeyCode::Char(typed), _) | Input::Repeat(KeyCode::Char(typed), _)
                if self.takes_text() =>
            {
                self.write(&typed.to_string())
            }
            Input::Paste(text) => self.write(&text),
            Input::Editing(key) if self.takes_text() => self.obey(key),
            Input::Key(key, at) => {
                self.cadence.key(key, at).into_iter().for_each(|it| self.press(key, it))
            }
            Input::Repeat(key, at) => {
                self.cadence.repeat(key, at).into_iter().for_each(|it| self.press(key, it))
            }
            Input::Release(key) => self.cadence.release(key),
            Input::Wheel(arrow) => self.obey(arrow),
            Input::Click(position, at) => self.click(position, at),
            Input::NotSaved(error) => self.context.notices.add(self.context.lang().alarm(&error)),
            Input::Editing(_) | Input::Tick | Input::Refresh => {}
        }
        self.context.notices.advance(now);
    }

    /// Draws the top screen, and notes where it can be clicked.
    pub fn draw(&mut self, frame: &mut Frame) {
        let (area, lang) = (frame.area(), self.context.lang());
        frame.render_widget(Surround { lang }, area);
        let page = Surround::page(area);
        self.has_room = page.is_some();
        if let (Some(page), Some(layer)) = (page, self.stack.last_mut()) {
            self.context.page = page;
            layer.draw(frame, page, &self.context);
            frame.render_widget(&self.context.notices, page);
            let (keys, row) = (self.keys(), Rect { y: page.bottom(), height: 1, ..page });
            let clicks = self.footer.insert(Clicks::new());
            frame.render_stateful_widget(Footer { keys: &keys, lang }, row, clicks);
        }
        let buffer = frame.buffer_mut();
        let selection = area.positions().find(|&at| buffer[at].symbol() == theme::MARKER);
        palette::adapt(buffer, self.context.palette, self.context.locale.glyphs);
        // The cursor stays hidden, but braille displays and magnifiers follow it.
        frame.set_cursor_position(selection.unwrap_or_default());
    }

    /// How long the loop may sleep. `None` is for ever.
    pub fn wake_in(&self) -> Option<Duration> {
        let deferred = self.cadence.deferred_until().map(|until| until - self.clock);
        let next_frame = self.top().filter(|_| self.has_room).and_then(Screen::wake_in);
        let soonest = deferred.into_iter().chain(next_frame).min();
        // At midnight there are new daily challenges to show.
        soonest.or_else(|| self.context.library.clock.until_tomorrow())
    }

    pub fn is_done(&self) -> bool {
        self.stack.is_empty()
    }

    /// Ends every screen, and with them the game being played.
    pub fn close(self) -> Context {
        self.context
    }

    fn top(&self) -> Option<&dyn Screen> {
        self.stack.last().map(|layer| layer.screen())
    }

    fn takes_text(&self) -> bool {
        self.has_room && self.top().is_some_and(Screen::takes_text)
    }

    /// Text does nothing on a screen that has no field.
    fn write(&mut self, text: &str) {
        if self.takes_text() {
            self.close_notices();
            self.stack.last_mut().into_iter().for_each(|layer| layer.screen_mut().write(text));
        }
    }

    fn own_keys(&self) -> Vec<Binding<()>> {
        self.stack.last().map(|layer| layer.keys(&self.context)).unwrap_or_default()
    }

    fn global_keys(&self, own: &[Binding<()>]) -> Vec<Binding<Global>> {
        let lang = self.context.lang();
        let help = self.top().and_then(Screen::help).map(|_| {
            Binding::letter(lang.to_help(), Answer::Rules.letter(lang), Global::Help)
                .or(KeyCode::F(1), Global::Help)
        });
        let esc_is_free = own.iter().all(|binding| binding.command(KeyCode::Esc).is_none());
        let back = (esc_is_free && self.stack.len() > 1).then(|| {
            let label = if self.stack.len() == 2 { lang.menu() } else { lang.to_go_back() };
            Binding::key(label.to_lowercase(), KeyCode::Esc, Global::Back)
        });
        let quit = (!self.takes_text()).then(|| Binding::answer(Answer::Quit, Global::Quit, lang));
        [help, back, quit].into_iter().flatten().collect()
    }

    /// The screen's own keys, then those that work everywhere.
    fn keys(&self) -> Vec<Binding<()>> {
        let mut keys = self.own_keys();
        keys.extend(self.global_keys(&keys).into_iter().map(Binding::erased));
        keys
    }

    fn global(&self, key: KeyCode) -> Option<Global> {
        let own = self.own_keys();
        let is_free = own.iter().all(|binding| binding.command(key).is_none());
        self.global_keys(&own).iter().find_map(|binding| binding.command(key)).filter(|_| is_free)
    }

    fn press(&mut self, key: KeyCode, press: Press) {
        let binding = self.keys().into_iter().find(|binding| binding.command(key).is_some());
        let is_deliberate = binding.as_ref().is_some_and(|binding| binding.deliberate);
        if press == Press::Repeat {
            return if !is_deliberate && self.errand.is_none() {
                self.obey(key)
            };
        }
        // Quitting and moving the selection spend nothing, so they need not wait for a second key.
        if self.close_notices() && !is_arrow(key) && self.global(key) != Some(Global::Quit) {
            return self.cadence.latch();
        }
        // Any key skips ahead. Those that act see to it themselves.
        if let Some(layer) = self.stack.last_mut().filter(|_| is_arrow(key) || binding.is_none()) {
            layer.screen_mut().hurry();
        }
        if is_deliberate {
            self.cadence.latch();
        }
        self.obey(key);
    }

    /// Does what `key` is bound to.
    fn obey(&mut self, key: KeyCode) {
        let go = match (self.global(key), &mut self.errand) {
            (Some(Global::Quit), _) => Some(Go::Quit),
            // Nothing is played on a screen too small to show it.
            _ if !self.has_room => None,
            (_, Some(errand)) => return errand.typed_ahead.push(key),
            (Some(Global::Back), _) => Some(Go::Back),
            (Some(Global::Help), _) => self
                .top()
                .and_then(Screen::help)
                .map(|topic| Go::Push(Route::Help(topic, self.keys()))),
            (None, _) => {
                self.stack.last_mut().and_then(|layer| layer.press(key, &mut self.context))
            }
        };
        go.into_iter().for_each(|go| self.go(go));
        self.advance(self.clock);
    }

    fn click(&mut self, position: Position, at: Instant) {
        if !self.cadence.click(position, at) || self.close_notices() || !self.has_room {
            return;
        }
        let Some(footer) = self.footer.take() else { return };
        if let Some(&(_, key)) = footer.iter().find(|(area, _)| area.contains(position)) {
            return self.obey(key);
        }
        let layer = self.stack.last_mut().filter(|_| self.errand.is_none());
        let go = layer.and_then(|layer| layer.click(position, &mut self.context));
        go.into_iter().for_each(|go| self.go(go));
        self.advance(self.clock);
    }

    fn close_notices(&mut self) -> bool {
        self.has_room && self.context.notices.close(self.clock)
    }

    /// Tells the screen on top how much time has passed, and takes in finished work.
    fn advance(&mut self, now: Instant) {
        let since = now - std::mem::replace(&mut self.clock, now);
        let mut elapsed = if self.has_room { since } else { Duration::ZERO };
        self.finish_errand();
        while let Some(layer) = self.stack.last_mut()
            && let Some(go) =
                layer.screen_mut().advance(std::mem::take(&mut elapsed), &mut self.context)
        {
            self.go(go);
        }
    }

    fn finish_errand(&mut self) {
        let Some(outcome) = self.errand.as_mut().and_then(|errand| errand.task.take()) else {
            return;
        };
        let typed_ahead = self.errand.take().into_iter().flat_map(|errand| errand.typed_ahead);
        match outcome {
            Ok(Some(go)) => {
                self.go(go);
                typed_ahead.for_each(|key| self.obey(key));
            }
            Ok(None) => {}
            Err(error) => self.context.notices.add(self.context.lang().say(&error)),
        }
    }

    fn go(&mut self, go: Go) {
        let has_moved_on = matches!(go, Go::Replace(_));
        let (kept, routes) = match go {
            Go::MovedOn => return self.cadence.latch(),
            Go::Later(task) => {
                self.errand = Some(Errand { task, typed_ahead: Vec::new() });
                return self.cadence.latch();
            }
            Go::Push(route) => (self.stack.len(), vec![route]),
            Go::Replace(route) => (self.stack.len() - 1, vec![route]),
            Go::Restart(route) => (0, vec![Route::Menu, route]),
            Go::Back => (self.stack.len() - 1, Vec::new()),
            Go::Menu => (1, Vec::new()),
            Go::Quit => (0, Vec::new()),
        };
        self.stack.truncate(kept);
        if let Some(layer) = self.stack.last_mut().filter(|_| routes.is_empty()) {
            layer.screen_mut().on_return(&self.context);
        }
        self.stack.extend(routes.into_iter().map(|route| screens::open(route, &mut self.context)));
        (self.footer, self.errand) = (None, None);
        self.context.forget_closed_screens();
        self.cadence.change_screen(has_moved_on && self.top().is_some_and(Screen::stops_presses));
    }
}
