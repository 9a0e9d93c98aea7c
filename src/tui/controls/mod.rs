//! Turns keys and clicks into commands for the screen on top, and draws the footer and the notices
//! around that screen. A notice is a short message that is shown over the screen.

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

pub use key_table::BackTarget;

use super::context::Context;
use super::keys::Clicks;
use super::navigation::{AnyCommand, AnyScreen, PendingLoad, Transition};
use super::terminal::input::Input;
use super::terminal::palette;
use super::theme;
use super::widgets::footer::Footer;
use super::widgets::page::PageFrame;
use notices::Notices;

/// Routes input to the screen on top, and holds input back until that screen can take it.
pub struct Controls {
    /// Where Esc leads.
    pub back_target: BackTarget,
    pending_input: Option<Input>,
    /// This serves as the current time, because the event loop's ticks count as input too.
    latest_input_time: Instant,
    elapsed_for_next_tick: Duration,
    /// Whether the terminal was large enough for the screen at the last frame.
    screen_fits: bool,
    /// This is `None` while the last frame is out of date. Clicks are then ignored.
    clickable_areas: Option<ClickableAreas>,
    /// A read from the disk that must end before the next screen can open.
    pending_load: Option<PendingLoad>,
    /// The keys that came during the pending load. They are meant for the next screen.
    typed_ahead: VecDeque<KeyCode>,
    notices: Notices,
}

/// Where the last frame can be clicked.
struct ClickableAreas {
    screen: Clicks<AnyCommand>,
    footer: Clicks<KeyCode>,
}

impl Controls {
    pub fn new(now: Instant) -> Self {
        Self {
            back_target: BackTarget::Nowhere,
            pending_input: None,
            latest_input_time: now,
            elapsed_for_next_tick: Duration::ZERO,
            screen_fits: false,
            clickable_areas: None,
            pending_load: None,
            typed_ahead: VecDeque::new(),
            notices: Notices::default(),
        }
    }

    /// Keeps an input for [`Controls::run_until_transition`] to dispatch.
    pub fn queue_input(&mut self, input: Input, now: Instant) {
        // Animations are paused while the terminal is too small to show them.
        if self.screen_fits {
            self.elapsed_for_next_tick = now - self.latest_input_time;
        }
        self.latest_input_time = now;
        self.pending_input = Some(input);
    }

    /// Advances `screen` by the elapsed time, and dispatches the queued input. Stops at the first
    /// transition, so call this again with the new screen until the result is `None`.
    pub fn run_until_transition(
        &mut self,
        screen: &mut dyn AnyScreen,
        context: &mut Context,
    ) -> Option<Transition> {
        loop {
            if let Some(transition) = self.poll_pending_load(context) {
                return Some(transition);
            }
            let elapsed = mem::take(&mut self.elapsed_for_next_tick);
            if let Some(transition) = screen.tick(elapsed, context) {
                return Some(transition);
            }
            let transition = if let Some(key) = self.next_typed_ahead_key() {
                self.dispatch_key(key, screen, context)
            } else if let Some(input) = self.pending_input.take() {
                self.dispatch_input(input, screen, context)
            } else {
                break;
            };
            if transition.is_some() {
                return transition;
            }
        }
        self.notices.add(context.take_notices());
        self.notices.restart_timer_if_changed(self.latest_input_time);
        None
    }

    /// Keeps the keys and clicks that were meant for the current screen away from the next one.
    pub fn prepare_for(&mut self, transition: &Transition, context: &mut Context) {
        match transition {
            Transition::WaitForDisk(_) => {
                // The current screen stays up during the wait, so nothing else is reset.
                context.repeat_filter.ignore_held_key();
                return;
            }
            // The game is over, but the player may still be tapping the key that ended it.
            Transition::Finish(_) => context.repeat_filter.block_tapped_keys(),
            _ => context.repeat_filter.start_new_screen(),
        }
        // This transition overrides any load that is still running.
        if self.pending_load.is_some() {
            self.pending_load = None;
            self.typed_ahead.clear();
        }
        self.clickable_areas = None;
        self.elapsed_for_next_tick = Duration::ZERO;
    }

    /// Keeps the screen up, and holds keys back, until `load` is done.
    pub fn wait_for(&mut self, load: PendingLoad) {
        self.pending_load = Some(load);
    }

    fn poll_pending_load(&mut self, context: &mut Context) -> Option<Transition> {
        let load = self.pending_load.as_mut()?;
        let Poll::Ready(transition) = load.poll(context) else { return None };
        self.pending_load = None;
        if transition.is_none() {
            // The load opens no new screen, so the keys that were typed ahead have nowhere to go.
            self.typed_ahead.clear();
        }
        transition
    }

    fn next_typed_ahead_key(&mut self) -> Option<KeyCode> {
        if self.pending_load.is_some() {
            return None;
        }
        self.typed_ahead.pop_front()
    }

    /// Draws a whole frame: `screen` if it fits, with its footer and any notices.
    pub fn draw(&mut self, frame: &mut Frame, screen: &dyn AnyScreen, context: &mut Context) {
        let terminal_area = frame.area();
        frame.render_widget(PageFrame { lang: context.lang() }, terminal_area);
        let page_area = PageFrame::page_area(terminal_area);
        self.screen_fits = page_area.is_some();
        if let Some(page_area) = page_area {
            context.page_area = page_area;
            self.draw_page(frame, page_area, screen, context);
        }
        let buffer = frame.buffer_mut();
        // This comes first, because `adapt_frame` replaces the marker if the terminal lacks it.
        let marker_position = terminal_area
            .positions()
            .find(|&position| buffer[position].symbol() == theme::SELECTION_MARKER);
        palette::adapt_frame(buffer, context.palette, context.locale.glyphs);
        // The cursor stays hidden, but braille displays and magnifiers follow its position.
        frame.set_cursor_position(marker_position.unwrap_or_default());
    }

    /// Draws the screen, the notices and the footer, and remembers the clickable areas.
    fn draw_page(
        &mut self,
        frame: &mut Frame,
        page_area: Rect,
        screen: &dyn AnyScreen,
        context: &mut Context,
    ) {
        let screen_clicks = screen.draw(frame, page_area, context);

        self.notices.add(context.take_notices());
        frame.render_widget(&self.notices, page_area);

        let bindings = key_table::all_bindings(screen, self.back_target, context);
        let footer = Footer { keys: &bindings, lang: context.lang() };
        let footer_area = Rect { y: page_area.bottom(), height: 1, ..page_area };
        let mut footer_clicks = Clicks::new();
        frame.render_stateful_widget(footer, footer_area, &mut footer_clicks);

        self.clickable_areas =
            Some(ClickableAreas { screen: screen_clicks, footer: footer_clicks });
    }

    /// How long the event loop may sleep. `None` means until something wakes the loop.
    pub fn time_until_update(&self, screen: &dyn AnyScreen, context: &Context) -> Option<Duration> {
        // The repeat filter may defer a key for a moment, to see whether the key is being held down.
        let until_deferred_key = context
            .repeat_filter
            .deferred_key_deadline()
            .map(|deadline| deadline - self.latest_input_time);
        let until_next_frame = if self.screen_fits { screen.time_until_next_frame() } else { None };
        match (until_deferred_key, until_next_frame) {
            (Some(key_delay), Some(frame_delay)) => Some(key_delay.min(frame_delay)),
            (Some(delay), None) | (None, Some(delay)) => Some(delay),
            // At midnight there are new daily challenges to show.
            (None, None) => context.services.clock.time_until_tomorrow(),
        }
    }
}
