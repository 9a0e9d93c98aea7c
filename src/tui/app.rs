//! The state machine: menu → setup → fight → results, with overlays on top of any of them.

use std::mem;
use std::time::{Duration, Instant};

use ratatui::Frame;

use super::context::Context;
use super::controls::{Controls, WayBack};
use super::navigation::{AnyScreen, Transition};
use super::screens::overlays::{PuzzleScreen, ReplayScreen};
use super::screens::{Fight, Menu, Results, Setup};
use super::terminal::input::Input;
use crate::session::{FirstScreen, NextStep};

/// The four states of the game.
enum State {
    Menu(Menu),
    Setup(Setup),
    Fight(Box<Fight>),
    Results(Results),
}

/// Everything that the full screen shows and remembers.
pub struct App {
    current: Place,
    /// The places that Esc goes back to: the menu behind a setup, and the review behind a retry.
    previous: Vec<Place>,
    controls: Controls,
    pub context: Context,
    has_quit: bool,
}

impl App {
    /// Every transition. A screen says what happened, and this decides where it leads.
    fn apply(&mut self, transition: Transition) {
        let context = &mut self.context;
        match transition {
            Transition::Choose(kind) => {
                let setup = Setup::new(kind, context);
                self.visit(State::Setup(setup));
            }
            Transition::Start(session) => {
                let state = match session.next() {
                    // A daily or a challenge may be over already.
                    NextStep::End => {
                        State::Results(Results::new(session.record().clone(), context))
                    }
                    _ => State::Fight(Box::new(Fight::new(session, context))),
                };
                self.restart_at(state);
            }
            Transition::Retry(session) => {
                let fight = Fight::new(session, context);
                self.visit(State::Fight(Box::new(fight)));
            }
            Transition::Finish(record) => {
                self.current.state = State::Results(Results::new(record, context));
            }
            Transition::Compare(games) => {
                let results = Results::compared(games, context);
                self.restart_at(State::Results(results));
            }
            Transition::Leave => self.restart_at(State::Menu(Menu::new(&self.context))),
            Transition::Open(overlay) => self.current.overlays.push(overlay),
            Transition::Back => self.go_back(),
            Transition::Wait(load) => self.controls.wait_for(load),
            Transition::Quit => self.has_quit = true,
        }
    }

    pub fn new(opening: FirstScreen, mut context: Context, now: Instant) -> Self {
        let first = match opening {
            FirstScreen::Menu => None,
            FirstScreen::Play(session) => Some(Transition::Start(session)),
            FirstScreen::Compare(games) => Some(Transition::Compare(games)),
            FirstScreen::Puzzles(puzzle_filter) => {
                Some(Transition::open(PuzzleScreen::new(puzzle_filter, &context)))
            }
            FirstScreen::Replay(record) => {
                Some(Transition::open(ReplayScreen::new(record, &mut context)))
            }
        };
        let mut app = Self {
            current: Place::new(State::Menu(Menu::new(&context))),
            previous: Vec::new(),
            controls: Controls::new(now),
            context,
            has_quit: false,
        };
        if let Some(transition) = first {
            app.follow(transition);
        }
        app
    }

    /// Lets time pass, hands `input` to the screen on top, and follows wherever that leads.
    pub fn update(&mut self, input: Input, now: Instant) {
        self.controls.receive(input, now);
        while !self.has_quit
            && let Some(transition) = self.controls.run(self.current.top(), &mut self.context)
        {
            self.follow(transition);
        }
    }

    pub fn draw(&mut self, frame: &mut Frame) {
        self.controls.draw(frame, self.current.top(), &mut self.context);
    }

    /// How long the loop may sleep. `None` is for ever.
    pub fn wake_in(&mut self) -> Option<Duration> {
        self.controls.wake_in(self.current.top(), &self.context)
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    /// Ends every screen, and with them the game being played.
    pub fn close(self) -> Context {
        self.context
    }

    fn follow(&mut self, transition: Transition) {
        self.controls.prepare_for(&transition, &mut self.context);
        self.apply(transition);
        self.controls.way_back = self.way_back();
        self.context.forget_closed_screens();
    }

    /// Goes to a state from which Esc comes back here.
    fn visit(&mut self, state: State) {
        let left = mem::replace(&mut self.current, Place::new(state));
        self.previous.push(left);
    }

    /// Goes to a state, and closes everything else.
    fn restart_at(&mut self, state: State) {
        self.current = Place::new(state);
        self.previous.clear();
    }

    fn go_back(&mut self) {
        if self.current.overlays.pop().is_none() {
            let menu = || Place::new(State::Menu(Menu::new(&self.context)));
            self.current = self.previous.pop().unwrap_or_else(menu);
        }
        self.current.top().on_return(&self.context);
    }

    fn way_back(&self) -> WayBack {
        let previous_is_the_menu =
            self.previous.last().is_none_or(|place| place.is_menu() && place.overlays.is_empty());
        match self.current.overlays.len() {
            0 if self.current.is_menu() => WayBack::Nowhere,
            0 if previous_is_the_menu => WayBack::ToTheMenu,
            1 if self.current.is_menu() => WayBack::ToTheMenu,
            _ => WayBack::ToAnotherScreen,
        }
    }
}

/// A state, and the overlays that are open on top of it. Any screen can be opened as an overlay.
struct Place {
    state: State,
    overlays: Vec<Box<dyn AnyScreen>>,
}

impl Place {
    fn new(state: State) -> Self {
        Self { state, overlays: Vec::new() }
    }

    fn is_menu(&self) -> bool {
        matches!(self.state, State::Menu(_))
    }

    /// The screen that the player sees.
    fn top(&mut self) -> &mut dyn AnyScreen {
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
