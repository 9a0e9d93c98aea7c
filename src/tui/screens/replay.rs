//! A stored game played back in the arena. It saves nothing.

use std::sync::Arc;
use std::time::Duration;

use crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::review::{self, ReviewScreen};
use crate::odds::Solver;
use crate::rules::Duel;
use crate::store::Record;
use crate::text::{Lang, Short, Topic};
use crate::tui::arena::{Arena, Rows, Scene};
use crate::tui::canvas::{Canvas, Clicks};
use crate::tui::context::Context;
use crate::tui::keys::Binding;
use crate::tui::screen::{Go, Screen, View};
use crate::tui::widgets::buttons::{self, Button};

/// The button that Enter presses: play or pause and, at the end, the review.
const PLAY_BUTTON: usize = 2;

pub struct Replay {
    record: Record,
    /// The record's game, as far as it has been shown.
    shown: Duel,
    arena: Arena,
    solver: Option<Arc<Solver>>,
}

#[derive(Clone, Copy)]
pub enum Command {
    ToStart,
    StepBack,
    PlayOrPause,
    StepForward,
    ToEnd,
    Scroll(isize),
    Review,
}

impl Replay {
    pub fn new(record: Record) -> Self {
        let shown = record.duel.rewound(0);
        Self { arena: Arena::new(&shown), shown, record, solver: None }
    }

    fn step(&self) -> usize {
        self.shown.actions().len()
    }

    fn last_step(&self) -> usize {
        self.record.duel.actions().len()
    }

    fn jump(&mut self, step: usize) {
        self.shown = self.record.duel.rewound(step);
        self.arena = Arena::new(&self.shown);
    }

    fn forward(&mut self, context: &Context) {
        let before = self.shown.game().clone();
        if self
            .record
            .duel
            .actions()
            .get(self.step())
            .is_some_and(|&it| self.shown.play(it).is_ok())
        {
            self.arena.show(before, &self.shown, context.settings.speed);
        }
        if self.step() == self.last_step() {
            self.arena.set_auto(false);
        }
    }

    fn rows(&self, page: Rect) -> Rows {
        Rows::new(page, self.shown.setup().kind(), 3)
    }

    fn buttons(&self, lang: Lang) -> [Button<Command>; 5] {
        let (has_past, has_more) = (self.step() > 0, self.step() < self.last_step());
        let middle = match self.shown.ending() {
            Some(_) => review::button(Command::Review, lang),
            None if self.arena.is_auto() => {
                Button::lettered('p', lang.pause(), Command::PlayOrPause)
            }
            None => Button::lettered('p', lang.play(), Command::PlayOrPause),
        };
        [
            Button::new(KeyCode::Home, lang.first_turn(), Command::ToStart).enabled_if(has_past),
            Button::new(KeyCode::Left, lang.step_back(), Command::StepBack).enabled_if(has_past),
            middle,
            Button::new(KeyCode::Right, lang.step_forward(), Command::StepForward)
                .enabled_if(has_more),
            Button::new(KeyCode::End, lang.last_turn(), Command::ToEnd).enabled_if(has_more),
        ]
    }
}

impl View for Replay {
    type Command = Command;

    fn keys(&self, context: &Context) -> Vec<Binding<Command>> {
        let lang = context.lang();
        let buttons = self.buttons(lang);
        let middle = &buttons[PLAY_BUTTON];
        let mut keys = vec![
            Binding::confirm(middle.label.to_lowercase(), middle.command),
            Binding::scrolling(lang.to_log(), self.rows(context.page).log.height, Command::Scroll),
        ];
        keys.extend(buttons.iter().filter_map(Button::hotkey));
        if self.record.duel.ending().is_some() && !matches!(middle.command, Command::Review) {
            keys.push(review::button(Command::Review, lang).in_footer());
        }
        keys
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Option<Go> {
        match command {
            Command::ToStart => self.jump(0),
            Command::ToEnd => self.jump(self.last_step()),
            Command::StepBack => self.jump(self.step().saturating_sub(1)),
            Command::StepForward => {
                self.arena.set_auto(false);
                self.forward(context);
            }
            Command::PlayOrPause => {
                if self.step() == self.last_step() {
                    self.jump(0);
                }
                self.arena.set_auto(!self.arena.is_auto());
            }
            Command::Scroll(by) => {
                self.arena.scroll(by, &self.shown, self.rows(context.page).log, context.lang())
            }
            Command::Review => {
                return Some(Go::open(ReviewScreen::new(self.record.duel.clone(), context)));
            }
        }
        None
    }

    fn draw(&self, canvas: &mut Canvas, page: Rect, context: &Context) -> Clicks<Command> {
        let (lang, rows) = (context.lang(), self.rows(page));
        let name = lang.replay_of(Short(self.shown.setup().kind()));
        let scene = Scene { name, duel: &self.shown, solver: self.solver.as_deref() };
        self.arena.draw(canvas, page, &rows, &scene, context);
        buttons::draw(canvas, rows.buttons, &self.buttons(lang), PLAY_BUTTON, lang)
    }
}

impl Screen for Replay {
    fn advance(&mut self, elapsed: Duration, context: &mut Context) -> Option<Go> {
        if context.settings.win_chance && !self.record.is_blind() {
            self.solver = context.solver(&self.shown);
        }
        if self.arena.advance(elapsed) {
            self.forward(context);
        }
        None
    }

    fn wake_in(&self) -> Option<Duration> {
        self.arena.wake_in()
    }

    fn help(&self) -> Option<Topic> {
        Some(Topic::of(&self.shown))
    }
}
