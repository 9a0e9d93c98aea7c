//! What stands between the player and the screen on top: it turns keys and clicks into that screen's
//! commands, and draws the footer and the notices around it.

mod dispatch;
mod key_table;
mod notices;

use std::collections::VecDeque;
use std::mem;
use std::task::Poll;
use std::time::{Duration, Instant};

use crossterm::event::KeyCode;
use ratatui::Frame;
use ratatui::layout::Rect;

pub use key_table::WayBack;

use super::context::Context;
use super::keys::Clicks;
use super::navigation::{AnyCommand, AnyScreen, PendingLoad, Transition};
use super::terminal::input::Input;
use super::terminal::palette;
use super::theme;
use super::widgets::footer::Footer;
use super::widgets::page::PageFrame;
use notices::Notices;

/// The input that has yet to reach a screen, and what is needed to route it.
pub struct Controls {
    pub way_back: WayBack,
    input: Option<Input>,
    now: Instant,
    /// The time that the screen has yet to be told of.
    elapsed: Duration,
    /// Whether the last frame had room for a screen.
    has_room: bool,
    /// It is `None` once the last frame is out of date, so that no click counts before the next.
    clickable: Option<Clickable>,
    loading: Option<PendingLoad>,
    /// The keys that came during a load, which are meant for the screen to come.
    typed_ahead: VecDeque<KeyCode>,
    notices: Notices,
}

/// Where the last frame can be clicked.
struct Clickable {
    screen: Clicks<AnyCommand>,
    footer: Clicks<KeyCode>,
}

impl Controls {
    pub fn new(now: Instant) -> Self {
        Self {
            way_back: WayBack::Nowhere,
            input: None,
            now,
            elapsed: Duration::ZERO,
            has_room: false,
            clickable: None,
            loading: None,
            typed_ahead: VecDeque::new(),
            notices: Notices::default(),
        }
    }

    /// Takes an input, which [`Controls::run`] then hands on.
    pub fn receive(&mut self, input: Input, now: Instant) {
        // Nothing moves on a screen too small to show it.
        if self.has_room {
            self.elapsed = now - self.now;
        }
        self.now = now;
        self.input = Some(input);
    }

    /// Gives `screen` the time that has passed and the input that waits, and stops at the first
    /// transition. Call it again, with the new screen, until it returns `None`.
    pub fn run(&mut self, screen: &mut dyn AnyScreen, context: &mut Context) -> Option<Transition> {
        loop {
            if let Some(transition) = self.finish_loading(context) {
                return Some(transition);
            }
            if let Some(transition) = screen.advance(mem::take(&mut self.elapsed), context) {
                return Some(transition);
            }
            let transition = if self.loading.is_none()
                && let Some(key) = self.typed_ahead.pop_front()
            {
                self.dispatch_key(key, screen, context)
            } else if let Some(input) = self.input.take() {
                self.dispatch_input(input, screen, context)
            } else {
                self.notices.add(context.take_notices());
                self.notices.advance(self.now);
                return None;
            };
            if transition.is_some() {
                return transition;
            }
        }
    }

    /// Keeps input that was meant for this screen from reaching the one that `transition` leads to.
    pub fn prepare_for(&mut self, transition: &Transition, context: &mut Context) {
        match transition {
            Transition::Wait(_) => return context.repeats.stop_held_key(),
            // The player may still be tapping the key that ended the game.
            Transition::Finish(_) => context.repeats.stop_tapped_keys(),
            _ => context.repeats.start_new_screen(),
        }
        if self.loading.take().is_some() {
            self.typed_ahead.clear();
        }
        self.clickable = None;
        self.elapsed = Duration::ZERO;
    }

    /// Keeps the screen up, and holds keys back, until `load` is done.
    pub fn wait_for(&mut self, load: PendingLoad) {
        self.loading = Some(load);
    }

    fn finish_loading(&mut self, context: &mut Context) -> Option<Transition> {
        let Poll::Ready(transition) = self.loading.as_mut()?.poll(context) else { return None };
        self.loading = None;
        if transition.is_none() {
            self.typed_ahead.clear();
        }
        transition
    }

    /// Draws `screen` with its footer and any notices, and notes where it can be clicked.
    pub fn draw(&mut self, frame: &mut Frame, screen: &dyn AnyScreen, context: &mut Context) {
        let area = frame.area();
        let lang = context.lang();
        frame.render_widget(PageFrame { lang }, area);
        let page = PageFrame::page(area);
        self.has_room = page.is_some();
        if let Some(page) = page {
            context.page = page;
            let mut clickable =
                Clickable { screen: screen.draw(frame, page, context), footer: Clicks::new() };
            self.notices.add(context.take_notices());
            frame.render_widget(&self.notices, page);
            let keys = key_table::all_keys(screen, self.way_back, context);
            let row = Rect { y: page.bottom(), height: 1, ..page };
            frame.render_stateful_widget(Footer { keys: &keys, lang }, row, &mut clickable.footer);
            self.clickable = Some(clickable);
        }
        let buffer = frame.buffer_mut();
        let selection = area.positions().find(|&cell| buffer[cell].symbol() == theme::MARKER);
        palette::adapt(buffer, context.palette, context.locale.glyphs);
        // The cursor stays hidden, but braille displays and magnifiers follow it.
        frame.set_cursor_position(selection.unwrap_or_default());
    }

    /// How long the loop may sleep. `None` is for ever.
    pub fn wake_in(&self, screen: &dyn AnyScreen, context: &Context) -> Option<Duration> {
        let deferred_key = context.repeats.deferred_until().map(|until| until - self.now);
        let next_frame = if self.has_room { screen.wake_in() } else { None };
        let soonest = deferred_key.into_iter().chain(next_frame).min();
        // At midnight there are new daily challenges to show.
        soonest.or_else(|| context.services.clock.until_tomorrow())
    }
}
