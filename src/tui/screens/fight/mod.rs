//! The screen of a game in play.
//!
//! A phase is what the player is doing, such as picking a door. Each phase has its own file, with
//! its keys and its drawing. All the phases share one `GameView`, which holds the game in play
//! (`session`) and the animated picture of the fight (`arena`).

mod doors;
mod draft;
mod turn;
mod view;
mod watch;

use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::Rect;

use crate::rules::{self, Action, PickKind};
use crate::session::{NextStep, Session};
use crate::text::HelpTopic;
use crate::tui::context::Context;
use crate::tui::keys::{Binding, Clicks};
use crate::tui::navigation::{Screen, Transition};
use crate::tui::widgets::road::RoomPosition;
use turn::ActionQueue;
use view::GameView;

/// The screen of a game in play.
pub struct FightScreen {
    view: GameView,
    phase: Phase,
}

/// What the player is doing.
enum Phase {
    /// Picking a champion.
    Draft,
    /// Picking a quest's next door. `cursor` is the selected room, anywhere on the map.
    Doors { cursor: Option<RoomPosition> },
    /// Choosing the hero's action or, in a joust, the dragon's move. The queue holds any actions
    /// that the player chose early, before the computer had played.
    Turn(ActionQueue),
    /// Watching the dice decide.
    Watch,
}

/// What the player can ask of a game in play.
#[derive(Clone, Copy)]
pub enum Command {
    /// Selects the button with this index.
    Select(usize),
    Play(Action),
    SkipAnimation,
    AskCoach,
    /// Scrolls the log by this many events. A negative count goes back to earlier events.
    ScrollLog(isize),
    MoveMapCursor(Option<RoomPosition>),
    /// Swaps a quest's map for another, before the first door is opened.
    NewMap,
    ToggleAutoPlay,
    SkipToTheEnd,
    /// Plays the same action turn after turn, until a key stops it.
    RepeatAction,
}

impl Screen for FightScreen {
    type Command = Command;

    fn bindings(&self, context: &Context) -> Vec<Binding<Command>> {
        let view = &self.view;
        match self.phase {
            Phase::Draft => draft::keys(view, context),
            Phase::Doors { cursor } => doors::keys(view, cursor, context),
            Phase::Turn(_) => turn::keys(view, context),
            Phase::Watch => watch::keys(view, context),
        }
    }

    fn draw(&self, frame: &mut Frame, page_area: Rect, context: &Context) -> Clicks<Command> {
        let view = &self.view;
        match self.phase {
            Phase::Draft => draft::draw(view, frame, page_area, context),
            Phase::Doors { cursor } => doors::draw(view, cursor, frame, page_area, context),
            Phase::Turn(_) => turn::draw(view, frame, page_area, context),
            Phase::Watch => watch::draw(view, frame, page_area, context),
        }
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Option<Transition> {
        if self.view.is_repeating() {
            // The command is ignored, because the player hasn't seen the latest turn yet.
            self.stop_repeating_and_animating();
            context.repeat_filter.ignore_held_key();
            return None;
        }
        match command {
            Command::Select(index) => self.view.selected_button = Some(index),
            Command::Play(action) => self.play(action, context),
            Command::SkipAnimation => self.stop_repeating_and_animating(),
            Command::AskCoach => self.ask_coach(context),
            Command::ScrollLog(event_count) => self.scroll_log(event_count, context),
            Command::MoveMapCursor(room) => {
                if let Phase::Doors { cursor } = &mut self.phase {
                    *cursor = room;
                }
            }
            Command::NewMap => {
                self.view.session.change_map((context.generate_seed)());
                self.start_current_phase(context);
            }
            Command::ToggleAutoPlay => self.view.arena.toggle_auto_play(),
            Command::SkipToTheEnd => {
                self.view.session.start_fast_forward();
                self.view.play_automatic_actions(context);
                self.stop_repeating_and_animating();
            }
            Command::RepeatAction => self.start_repeating(context),
        }
        None
    }

    fn tick(&mut self, elapsed: Duration, context: &mut Context) -> Option<Transition> {
        self.view.advance(elapsed, context);
        if let Phase::Turn(queue) = &mut self.phase {
            queue.play_all(&mut self.view, context);
        }
        // The screen moves on only once the latest action has been shown in full.
        if self.view.arena.is_animating() {
            return None;
        }
        if self.view.session.next_step() == NextStep::End {
            return Some(Transition::Finish(self.view.session.record().clone()));
        }
        // A quest's stage is finished when the fight or the camp behind the chosen door is over.
        if self.view.has_finished_a_stage() {
            self.start_current_phase(context);
        }
        None
    }

    fn time_until_next_frame(&self) -> Option<Duration> {
        self.view.arena.time_until_update()
    }

    /// The player has come back from another screen, such as the help.
    fn on_return(&mut self, _: &Context) {
        self.view.session.stop_repeating();
    }

    fn skip_animation(&mut self) {
        self.stop_repeating_and_animating();
    }

    fn help_topic(&self) -> Option<HelpTopic> {
        Some(HelpTopic::for_game(self.view.seeded_game()))
    }
}

impl FightScreen {
    pub fn new(session: Session, context: &mut Context) -> Self {
        let view = GameView::new(session, context);
        Self { phase: Phase::from_game_phase(view.game().phase()), view }
    }

    fn stop_repeating_and_animating(&mut self) {
        self.view.session.stop_repeating();
        self.view.arena.skip_animation();
    }

    fn start_current_phase(&mut self, context: &mut Context) {
        if self.view.has_finished_a_stage() {
            // The player may still be tapping the keys that ended the stage.
            context.repeat_filter.block_tapped_keys();
        } else {
            context.repeat_filter.start_new_screen();
        }
        self.phase = Phase::from_game_phase(self.view.game().phase());
        self.view.start_phase(context);
    }

    fn play(&mut self, action: Action, context: &mut Context) {
        match &mut self.phase {
            Phase::Turn(queue) => turn::choose(action, queue, &mut self.view, context),
            Phase::Watch => {
                self.view.try_play(action, context);
            }
            Phase::Draft | Phase::Doors { .. } => {
                let was_played = self.view.try_play(action, context);
                if was_played {
                    self.start_current_phase(context);
                }
            }
        }
    }

    fn ask_coach(&mut self, context: &mut Context) {
        // The coach advises on the doors in front of the hero. If the cursor is elsewhere on the
        // map, clearing the cursor brings those doors back on screen.
        if let Phase::Doors { cursor } = &mut self.phase
            && doors::is_cursor_at_another_stage(&self.view, *cursor)
        {
            *cursor = None;
        }
        self.view.ask_coach(context);
    }

    fn scroll_log(&mut self, event_count: isize, context: &Context) {
        let layout = match self.phase {
            Phase::Turn(_) => turn::layout(&self.view, context.page_area, context.lang()),
            Phase::Watch => watch::layout(&self.view, context.page_area),
            Phase::Draft | Phase::Doors { .. } => return,
        };
        let setup = self.view.setup();
        self.view.arena.scroll(event_count, setup, layout.log_area(), context.lang());
    }

    fn start_repeating(&mut self, context: &mut Context) {
        self.stop_repeating_and_animating();
        self.view.session.start_repeating();
        // Every action has a button, even while it is illegal. The repeat button comes after those.
        let repeat_button_index = self.view.shown_game().legal_and_illegal_actions().len();
        self.view.selected_button = Some(repeat_button_index);
        context.repeat_filter.ignore_held_key();
    }
}

impl Phase {
    fn from_game_phase(game_phase: rules::Phase) -> Self {
        match game_phase {
            rules::Phase::Pick(PickKind::Champions) => Self::Draft,
            // The player may still be tapping Enter after a fight, so no door is selected at first.
            rules::Phase::Pick(PickKind::Doors) => Self::Doors { cursor: None },
            rules::Phase::DragonMove | rules::Phase::HeroAction => {
                Self::Turn(ActionQueue::default())
            }
            rules::Phase::Watch | rules::Phase::Over(_) => Self::Watch,
        }
    }
}
