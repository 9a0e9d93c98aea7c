//! A game in play. Each phase has a file for its keys and its drawing, over the one [`GameView`]
//! that they share.

mod doors;
mod draft;

mod turn;
mod view;
mod watch;

use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::Rect;

use crate::rules::{self, Action, Offer};
use crate::session::{NextStep, Session};
use crate::text::Topic;
use crate::tui::context::Context;
use crate::tui::keys::{Binding, Clicks};
use crate::tui::navigation::{Screen, Transition};
use crate::tui::widgets::road::RoomPosition;

use turn::Turn;
use view::GameView;

/// The screen of a game in play.
pub struct Fight {
    view: GameView,
    phase: Phase,
}

/// What the player is doing.
enum Phase {
    /// Picking a champion.
    Draft,
    /// Picking a quest's door, and looking at this room of its map.
    Doors(Option<RoomPosition>),
    /// Choosing an action, or the dragon's move.
    Turn(Turn),
    /// Watching the dice decide.
    Watch,
}

#[derive(Clone, Copy)]
pub enum Command {
    Select(usize),
    Act(Action),
    SkipAnimation,
    AskCoach,
    ScrollLog(isize),
    Look(Option<RoomPosition>),
    NewMap,
    PlayOrPause,
    SkipToTheEnd,
    Repeat,
}

impl Phase {
    /// The phase in which the game of `view` is played on.
    fn of(view: &GameView) -> Self {
        match view.seeded_game().game().phase() {
            rules::Phase::Pick(Offer::Champions) => Self::Draft,
            // No door is selected at first, so that Enter, still tapped from a fight, opens none.
            rules::Phase::Pick(Offer::Doors) => Self::Doors(None),
            rules::Phase::Lay | rules::Phase::Choose => Self::Turn(Turn::default()),
            rules::Phase::Watch | rules::Phase::Over(_) => Self::Watch,
        }
    }
}

impl Fight {
    pub fn new(session: Session, context: &mut Context) -> Self {
        let view = GameView::new(session, context);
        Self { phase: Phase::of(&view), view }
    }

    /// Goes on to whatever the game has come to.
    fn enter_next_phase(&mut self, context: &mut Context) {
        if self.view.has_finished_a_stage() {
            // The player may still be tapping the keys that ended it.
            context.repeats.stop_tapped_keys();
        } else {
            context.repeats.start_new_screen();
        }
        self.phase = Phase::of(&self.view);
        self.view.start_phase(context);
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match &mut self.phase {
            Phase::Turn(turn) => turn.choose(action, &mut self.view, context),
            Phase::Watch => _ = self.view.play(action, context),
            Phase::Draft | Phase::Doors(_) => {
                if self.view.play(action, context) {
                    self.enter_next_phase(context);
                }
            }
        }
    }

    fn scroll_log(&mut self, by: isize, context: &Context) {
        let rows = match &self.phase {
            Phase::Turn(_) => turn::rows(&self.view, context.page, context.lang()),
            Phase::Watch => watch::rows(&self.view, context.page),
            Phase::Draft | Phase::Doors(_) => return,
        };
        let setup = self.view.seeded_game().setup();
        self.view.arena.scroll(by, setup, rows.log_area(), context.lang());
    }
}

impl Screen for Fight {
    type Command = Command;

    fn keys(&self, context: &Context) -> Vec<Binding<Command>> {
        match &self.phase {
            Phase::Draft => draft::keys(&self.view, context),
            Phase::Doors(spot) => doors::keys(&self.view, *spot, context),
            Phase::Turn(_) => turn::keys(&self.view, context),
            Phase::Watch => watch::keys(&self.view, context),
        }
    }

    fn draw(&self, frame: &mut Frame, page: Rect, context: &Context) -> Clicks<Command> {
        let view = &self.view;
        match &self.phase {
            Phase::Draft => draft::draw(view, frame, page, context),
            Phase::Doors(spot) => doors::draw(view, *spot, frame, page, context),
            Phase::Turn(_) => turn::draw(view, frame, page, context),
            Phase::Watch => watch::draw(view, frame, page, context),
        }
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Option<Transition> {
        if self.view.session.next() == NextStep::RepeatedOrder {
            // A key stops the repeating, and gives no order in a position that wasn't seen.
            self.skip_animation();
            context.repeats.stop_held_key();
            return None;
        }
        match command {
            Command::Select(place) => self.view.selected = Some(place),
            Command::Act(action) => self.act(action, context),
            Command::SkipAnimation => self.skip_animation(),
            Command::AskCoach => {
                if let Phase::Doors(spot) = &mut self.phase
                    && !doors::is_at_this_stage(&self.view, *spot)
                {
                    *spot = None;
                }
                self.view.ask_coach(context);
            }
            Command::ScrollLog(by) => self.scroll_log(by, context),
            Command::Look(looked_at) => {
                if let Phase::Doors(spot) = &mut self.phase {
                    *spot = looked_at;
                }
            }
            Command::NewMap => {
                self.view.session.change_map((context.seeds)());
                self.enter_next_phase(context);
            }
            Command::PlayOrPause => self.view.arena.set_auto(!self.view.arena.is_auto()),
            Command::SkipToTheEnd => {
                self.view.session.skip_to_the_end();
                self.view.play_unasked(context);
                self.skip_animation();
            }
            Command::Repeat => {
                self.skip_animation();
                self.view.session.repeat_order();
                self.view.selected = Some(self.view.known().offered_actions().len());
                context.repeats.stop_held_key();
            }
        }
        None
    }

    fn advance(&mut self, elapsed: Duration, context: &mut Context) -> Option<Transition> {
        self.view.advance(elapsed, context);
        if let Phase::Turn(turn) = &mut self.phase {
            turn.play_early_choices(&mut self.view, context);
        }
        // The game moves on only once its last action has been shown.
        if self.view.arena.is_moving() {
            return None;
        }
        if self.view.session.next() == NextStep::End {
            return Some(Transition::Finish(self.view.session.record().clone()));
        }
        if self.view.has_finished_a_stage() {
            self.enter_next_phase(context);
        }
        None
    }

    fn wake_in(&self) -> Option<Duration> {
        self.view.arena.wake_in()
    }

    fn on_return(&mut self, _: &Context) {
        self.view.session.stop_repeating();
    }

    fn skip_animation(&mut self) {
        self.view.session.stop_repeating();
        self.view.arena.skip_animation();
    }

    fn help(&self) -> Option<Topic> {
        Some(Topic::of(self.view.seeded_game()))
    }
}
