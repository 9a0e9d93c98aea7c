//! The state machine: menu → setup → fight → results, with overlays on top of any of them.
//!
//! An overlay is a screen, such as the help, that covers a state until the player closes it.

use std::mem;
use std::time::{Duration, Instant};

use ratatui::Frame;

use super::context::Context;
use super::controls::{BackTarget, Controls};
use super::navigation::{AnyScreen, Transition};
use super::screens::overlays::{PuzzleScreen, ReplayScreen};
use super::screens::{FightScreen, MenuScreen, ResultsScreen, SetupScreen};
use super::terminal::input::Input;
use crate::session::{FirstScreen, NextStep};

/// The four states of the game.
enum State {
    Menu(MenuScreen),
    Setup(SetupScreen),
    Fight(Box<FightScreen>),
    Results(ResultsScreen),
}

/// Everything that the full-screen interface shows and remembers.
pub struct App {
    current: ScreenStack,
    /// What Esc goes back to, with the most recent at the end. For example, the menu waits here
    /// during a setup, and a game's review waits here while the player retries that game.
    previous: Vec<ScreenStack>,
    /// Routes keys, clicks and the passing of time to the screen on top.
    controls: Controls,
    /// What every screen shares, such as the settings and the background work.
    pub context: Context,
    has_quit: bool,
}

impl App {
    /// Every transition is here. A screen says what happened, and this function picks the next state.
    fn change_state(&mut self, transition: Transition) {
        let context = &mut self.context;
        match transition {
            Transition::ChooseGame(game_kind) => {
                let setup = SetupScreen::new(game_kind, context);
                self.push_state(State::Setup(setup));
            }
            Transition::Start(session) => {
                // A game can be over already, if the player reopens a finished challenge.
                let is_over = matches!(session.next_step(), NextStep::End);
                let state = if is_over {
                    State::Results(ResultsScreen::new(session.record().clone(), context))
                } else {
                    State::Fight(Box::new(FightScreen::new(session, context)))
                };
                self.reset_to(state);
            }
            Transition::Retry(session) => {
                let fight = FightScreen::new(session, context);
                self.push_state(State::Fight(Box::new(fight)));
            }
            Transition::Finish(record) => {
                self.current.state = State::Results(ResultsScreen::new(record, context));
            }
            Transition::Compare(own_game_and_friends_game) => {
                let results = ResultsScreen::from_two_games(own_game_and_friends_game, context);
                self.reset_to(State::Results(results));
            }
            Transition::OpenMenu => self.reset_to(State::Menu(MenuScreen::new(&self.context))),
            Transition::OpenOverlay(overlay) => self.current.overlays.push(overlay),
            Transition::Back => self.go_back(),
            Transition::WaitForDisk(pending_load) => self.controls.wait_for(pending_load),
            Transition::Quit => self.has_quit = true,
        }
    }

    pub fn new(first_screen: FirstScreen, mut context: Context, now: Instant) -> Self {
        let first_transition = match first_screen {
            FirstScreen::Menu => None,
            FirstScreen::Play(session) => Some(Transition::Start(session)),
            FirstScreen::Compare(games) => Some(Transition::Compare(games)),
            FirstScreen::Puzzles(puzzle_filter) => {
                Some(Transition::open_overlay(PuzzleScreen::new(puzzle_filter, &context)))
            }
            FirstScreen::Replay(record) => {
                Some(Transition::open_overlay(ReplayScreen::new(record, &mut context)))
            }
        };
        let mut app = Self {
            current: ScreenStack::new(State::Menu(MenuScreen::new(&context))),
            previous: Vec::new(),
            controls: Controls::new(now),
            context,
            has_quit: false,
        };
        if let Some(transition) = first_transition {
            app.apply_transition(transition);
        }
        app
    }

    /// Lets time pass, hands `input` to the screen on top, and applies the transitions that result.
    pub fn update(&mut self, input: Input, now: Instant) {
        self.controls.queue_input(input, now);
        while !self.has_quit {
            let screen = self.current.top_screen();
            match self.controls.run_until_transition(screen, &mut self.context) {
                Some(transition) => self.apply_transition(transition),
                None => break,
            }
        }
    }

    pub fn draw(&mut self, frame: &mut Frame) {
        self.controls.draw(frame, self.current.top_screen(), &mut self.context);
    }

    /// How long the event loop may sleep. `None` means until a message comes.
    pub fn time_until_update(&mut self) -> Option<Duration> {
        self.controls.time_until_update(self.current.top_screen(), &self.context)
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    /// Keeps only the context. Dropping the screens closes any game that is being played.
    pub fn into_context(self) -> Context {
        self.context
    }

    /// Changes the state, and keeps the controls and the background work in step with it.
    fn apply_transition(&mut self, transition: Transition) {
        self.controls.prepare_for(&transition, &mut self.context);
        self.change_state(transition);
        self.controls.back_target = self.back_target();
        self.context.drop_unwanted_tasks();
    }

    /// Goes to `state`, and keeps the current screens for Esc to come back to.
    fn push_state(&mut self, state: State) {
        let old_stack = mem::replace(&mut self.current, ScreenStack::new(state));
        self.previous.push(old_stack);
    }

    /// Goes to a state, and closes everything else.
    fn reset_to(&mut self, state: State) {
        self.current = ScreenStack::new(state);
        self.previous.clear();
    }

    fn go_back(&mut self) {
        if !self.current.overlays.is_empty() {
            self.current.overlays.pop();
        } else if let Some(previous) = self.previous.pop() {
            self.current = previous;
        } else {
            self.current = ScreenStack::new(State::Menu(MenuScreen::new(&self.context)));
        }
        self.current.top_screen().on_return(&self.context);
    }

    /// Where Esc would lead. This must agree with `go_back`.
    fn back_target(&self) -> BackTarget {
        if self.current.shows_menu() {
            return BackTarget::Nowhere;
        }
        let goes_back_to_menu = if !self.current.overlays.is_empty() {
            self.current.overlays.len() == 1 && self.current.has_menu_at_bottom()
        } else if let Some(previous) = self.previous.last() {
            previous.shows_menu()
        } else {
            // With nothing to go back to, Esc opens a new menu.
            true
        };
        if goes_back_to_menu { BackTarget::Menu } else { BackTarget::OtherScreen }
    }
}

/// A state, and the overlays that are open on top of it.
struct ScreenStack {
    state: State,
    overlays: Vec<Box<dyn AnyScreen>>,
}

impl ScreenStack {
    fn new(state: State) -> Self {
        Self { state, overlays: Vec::new() }
    }

    fn has_menu_at_bottom(&self) -> bool {
        matches!(self.state, State::Menu(_))
    }

    fn shows_menu(&self) -> bool {
        self.has_menu_at_bottom() && self.overlays.is_empty()
    }

    /// The screen that the player sees.
    fn top_screen(&mut self) -> &mut dyn AnyScreen {
        if let Some(overlay) = self.overlays.last_mut() {
            return overlay.as_mut();
        }
        match &mut self.state {
            State::Menu(menu) => menu,
            State::Setup(setup) => setup.screen(),
            State::Fight(fight) => fight.as_mut(),
            State::Results(results) => results.screen(),
        }
    }
}
