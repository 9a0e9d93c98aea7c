//! The arena shows a fight of any game, live or replayed, with a log that lists the fight's events.
//!
//! An [`Arena`] holds the state: the events so far and the animation. An [`ArenaPage`] draws that
//! state, and an [`ArenaLayout`] says where each part goes.

mod animation;
mod animation_frame;
mod arena_page;
mod chance_history;
mod chance_line;
mod dice;
mod fighter_details;
mod gauges;
mod hit_effect;
mod journal;
mod layout;
mod log;
pub mod position_view;
pub mod scene;
mod scroll_arrows;
mod side_panels;
mod turn_summary;

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use crate::rules::{Event, Game, SeededGame, Setup};
use crate::store::Speed;
use crate::text::Lang;
use animation::Animation;
pub use arena_page::ArenaPage;
pub use chance_history::ChanceHistory;
pub use layout::ArenaLayout;
use log::Log;

/// The time between two frames of an animation.
const FRAME_INTERVAL: Duration = Duration::from_millis(20);
/// A very long game forgets its oldest events, but keeps at least this many: thousands of turns.
const MIN_EVENTS_KEPT: usize = 20_000;
const MAX_EVENTS_KEPT: usize = 2 * MIN_EVENTS_KEPT;

/// The events of a fight so far, and the animation of its latest turn.
pub struct Arena {
    events: Vec<Event>,
    animation: Option<Animation>,
    /// How far the log is scrolled back, counted in events. At 0, the latest event is in view.
    log_scroll: usize,
    /// This is `Some` only during auto-play, which plays turn after turn without a key press.
    time_to_next_turn: Option<Duration>,
}

impl Arena {
    pub fn new(seeded_game: &SeededGame) -> Self {
        let mut arena =
            Self { events: Vec::new(), animation: None, log_scroll: 0, time_to_next_turn: None };
        arena.append_events(seeded_game.all_events());
        arena
    }

    /// Like [`Arena::new`], but if a fight has only just begun, its opening is animated.
    pub fn with_opening_animation(seeded_game: &SeededGame, speed: Speed) -> Self {
        let mut arena = Self::new(seeded_game);
        if let Some(events) = opening_events(seeded_game) {
            arena.animation = Animation::new(seeded_game.game().clone(), events, speed);
        }
        arena
    }

    /// Starts to animate the latest action of `seeded_game`. `game_before` is the game as it stood
    /// before that action.
    pub fn animate_latest_action(
        &mut self,
        game_before: Game,
        seeded_game: &SeededGame,
        speed: Speed,
    ) {
        self.append_events(seeded_game.latest_events().iter().cloned());
        self.animation = Animation::new(game_before, seeded_game.latest_events(), speed);
        self.log_scroll = 0;
        if self.is_auto_playing() {
            self.time_to_next_turn = Some(pause_between_turns(speed));
        }
    }

    fn append_events(&mut self, events: impl Iterator<Item = Event>) {
        for event in events {
            // Old events are dropped in large batches, because each drop shifts the whole vector.
            if self.events.len() == MAX_EVENTS_KEPT {
                self.events.drain(..MAX_EVENTS_KEPT - MIN_EVENTS_KEPT);
            }
            self.events.push(event);
        }
    }

    pub fn advance(&mut self, elapsed: Duration) {
        if let Some(animation) = &mut self.animation {
            animation.advance(elapsed);
            if animation.is_finished() {
                self.animation = None;
            }
        } else if let Some(time_left) = &mut self.time_to_next_turn {
            *time_left = time_left.saturating_sub(elapsed);
        }
    }

    /// Whether it is time for the next turn of auto-play.
    pub fn is_next_turn_due(&self) -> bool {
        self.time_to_next_turn == Some(Duration::ZERO) && !self.is_animating()
    }

    /// Returns how soon [`Arena::advance`] must be called again, or `None` if nothing is pending.
    pub fn time_until_update(&self) -> Option<Duration> {
        if self.is_animating() { Some(FRAME_INTERVAL) } else { self.time_to_next_turn }
    }

    pub fn skip_animation(&mut self) {
        self.animation = None;
    }

    pub fn is_animating(&self) -> bool {
        self.animation.is_some()
    }

    pub fn is_auto_playing(&self) -> bool {
        self.time_to_next_turn.is_some()
    }

    pub fn stop_auto_play(&mut self) {
        self.time_to_next_turn = None;
    }

    pub fn toggle_auto_play(&mut self) {
        self.time_to_next_turn = if self.is_auto_playing() { None } else { Some(Duration::ZERO) };
    }

    /// Returns the current game. During an animation, returns the game before the animated action
    /// instead, so that the result isn't given away.
    pub fn game_known_to_player<'a>(&'a self, seeded_game: &'a SeededGame) -> &'a Game {
        match &self.animation {
            Some(animation) => animation.game_before(),
            None => seeded_game.game(),
        }
    }

    /// Sums up the last turn in one line. Returns `None` before the first turn of a fight.
    pub fn last_turn_summary(&self, setup: Setup, lang: Lang) -> Option<Line<'static>> {
        Log::new(&self.events, setup, lang).last_turn_summary()
    }

    pub fn is_scrolled(&self) -> bool {
        self.log_scroll > 0
    }

    pub fn scroll_to_latest(&mut self) {
        self.log_scroll = 0;
    }

    /// Scrolls the log that is drawn in `area`. A negative count goes back to earlier events.
    pub fn scroll(&mut self, events_forward: isize, setup: Setup, area: Rect, lang: Lang) {
        let max_scroll = Log::new(&self.events, setup, lang).max_scroll(area);
        // The area may have grown since the last scroll, which lowers the limit.
        let current_scroll = self.log_scroll.min(max_scroll);
        let events_back = -events_forward;
        self.log_scroll = current_scroll.saturating_add_signed(events_back).min(max_scroll);
    }

    /// Returns the log by itself, for a screen that shows nothing else in `area`.
    pub fn log_widget(&self, area: Rect, setup: Setup, lang: Lang) -> impl Widget {
        let log = Log::new(&self.events, setup, lang);
        let scroll = self.log_scroll.min(log.max_scroll(area));
        log.scrolled(scroll)
    }
}

/// Returns the events that opened the current fight, or `None` if it is past its opening.
fn opening_events(seeded_game: &SeededGame) -> Option<&[Event]> {
    let events = seeded_game.latest_events();
    // In a quest, the hero first goes through a door, and the fight opens when the foe appears.
    let is_foe_appearing = |event: &Event| matches!(event, Event::Foe { .. });
    if let Some(fight_start) = events.iter().position(is_foe_appearing) {
        Some(&events[fight_start..])
    } else if seeded_game.game().turns_played() == 0 {
        Some(events)
    } else {
        None
    }
}

fn pause_between_turns(speed: Speed) -> Duration {
    match speed {
        Speed::Normal => Duration::from_millis(350),
        Speed::Fast | Speed::Instant => Duration::from_millis(150),
    }
}
