//! A stored game played back in the arena, with the actions on offer and the coach. It saves nothing.

use std::cmp::Ordering;
use std::mem;
use std::sync::Arc;
use std::time::Duration;

use crossterm::event::KeyCode;
use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::text::Span;

use super::review::ReviewScreen;
use crate::coach::{Advice, ComparedPlayer, Step};
use crate::odds::Solver;
use crate::rules::{Action, SeededGame};
use crate::session::HelpLevel;
use crate::store::Record;
use crate::text::{Lang, ShortGameName, Topic};
use crate::tui::arena::{Arena, ArenaLayout, ArenaPage, Curve};
use crate::tui::context::{Context, ReviewTask};
use crate::tui::keys::{Binding, Clicks};
use crate::tui::navigation::{Screen, Transition};
use crate::tui::theme;
use crate::tui::widgets::actions::{self, Actions};
use crate::tui::widgets::buttons::{self, Button, Buttons};
use crate::tui::widgets::callout::Callout;
use crate::tui::widgets::choices;
use crate::tui::widgets::page;
use crate::tui::widgets::text::{Label, Paragraphs};

pub struct ReplayScreen {
    record: Record,
    /// The record's game, as far as it has been shown.
    shown: SeededGame,
    arena: Arena,
    solver: Option<Arc<Solver>>,
    curve: Curve,
    /// The coach speaks from the review, so it says nothing of a game that can still be played.
    reviewing: ReviewTask,
    coaching: bool,
}

#[derive(Clone, Copy)]
pub enum Command {
    /// Goes to a step, counted from the start.
    Jump(usize),
    StepBack,
    PlayOrPause,
    StepForward,
    Scroll(isize),
    Coach,
    Review,
}

impl ReplayScreen {
    pub fn new(record: Record, context: &mut Context) -> Self {
        let reviewing = context.review(&record.seeded_game);
        let shown = record.seeded_game.rewound(0);
        let (arena, coaching) = (Arena::new(&shown), context.settings.win_chance);
        Self { record, shown, arena, solver: None, curve: Curve::default(), reviewing, coaching }
    }

    fn step(&self) -> usize {
        self.shown.actions().len()
    }

    fn last_step(&self) -> usize {
        self.record.seeded_game.actions().len()
    }

    fn jump(&mut self, step: usize) {
        self.shown = self.record.seeded_game.rewound(step);
        self.arena = Arena::new(&self.shown);
    }

    fn forward(&mut self, context: &Context) {
        let before = self.shown.game().clone();
        let next = self.record.seeded_game.actions().get(self.step());
        if next.is_some_and(|&it| self.shown.play(it).is_ok()) {
            self.arena.show(before, &self.shown, context.settings.speed);
        }
        if self.step() == self.last_step() {
            self.arena.set_auto(false);
        }
    }

    /// The step whose position is on screen: while it plays out, the one just taken.
    fn known_step(&self) -> usize {
        self.step().saturating_sub(self.arena.is_moving().into())
    }

    fn judged(&self) -> Option<(Step, &Advice)> {
        let review = self.reviewing.get()?.as_ref().filter(|_| self.coaching)?;
        let step = *review.steps.get(self.known_step())?;
        Some((step, review.advice(step.index)?))
    }

    /// The action that was played from the position on screen.
    fn played(&self) -> Option<Action> {
        self.record.seeded_game.actions().get(self.known_step()).copied()
    }

    /// The fight's own buttons, which only show: they have no key, and no click reaches them.
    fn buttons(&self, lang: Lang) -> Vec<Button<()>> {
        let (game, setup) = (self.arena.known(&self.shown), self.shown.setup());
        let advice = self.judged().map(|(_, advice)| advice);
        let mut buttons = Actions { game, setup, advice, is_faint: false }.buttons(|_| (), lang);
        for (button, &action) in buttons.iter_mut().zip(game.offered_actions()) {
            button.key = KeyCode::Null;
            if let Some((_, room)) = game.quest().and_then(|quest| quest.room_behind(action).ok()) {
                button.lines = vec![lang.room(room).into()];
            }
            if self.played() == Some(action) {
                button.tag(Span::styled(lang.played(), theme::STRONG));
            }
        }
        buttons
    }

    /// The arena's rows, and that of the timeline.
    fn rows(&self, page: Rect, lang: Lang) -> (ArenaLayout, Rect) {
        let kind = self.shown.setup().kind();
        let height = if kind.has_choices() {
            buttons::height(&self.buttons(lang), ArenaLayout::BUTTONS)
        } else {
            0
        };
        let mut rows = ArenaLayout::new(page, kind, height);
        let timeline = rows.take_row_under_buttons();
        (rows, timeline)
    }

    /// A line from the game's start to its end. A click on it goes to that point.
    fn draw_timeline(&self, frame: &mut Frame, row: Rect) -> Clicks<Command> {
        let count = format!(" {} / {}", self.step(), self.last_step());
        // The count keeps its greatest width, so that the line doesn't move as it grows.
        let count_width = 2 * self.last_step().to_string().len() as u16 + 5;
        let line = Rect { x: row.x + 1, width: row.width.saturating_sub(count_width + 1), ..row };
        frame.render_widget(Label::styled(count + " ", theme::PROGRESS).right_aligned(), row);
        let mut clicks = Clicks::new();
        let (last, steps) = (usize::from(line.width.max(2)) - 1, self.last_step());
        let now = self.step() * last / steps.max(1);
        for (column, cell) in line.columns().enumerate() {
            let (glyph, style) = match column.cmp(&now) {
                Ordering::Less => ("━", theme::PROGRESS),
                Ordering::Equal => ("●", theme::ACCENT),
                Ordering::Greater => ("─", theme::FAINT),
            };
            frame.render_widget(Label::styled(glyph, style), cell);
            clicks.push((cell, Command::Jump((column * steps + last / 2) / last)));
        }
        clicks
    }

    /// The verdict over the reason, while the coach has something to say.
    fn coach(&self, lang: Lang) -> Option<Callout> {
        if self.arena.is_moving() || self.arena.is_scrolled() {
            return None;
        }
        let (step, advice) = self.judged()?;
        let reason = Paragraphs::new(lang.say(advice.reason), theme::STRONG);
        let style = choices::mark_at(step, step.chance_left()).style;
        Some(Callout { style, ..Callout::new(lang.verdict_on(step), reason) })
    }
}

impl Screen for ReplayScreen {
    type Command = Command;

    fn keys(&self, context: &Context) -> Vec<Binding<Command>> {
        let lang = context.lang();
        let (rows, _) = self.rows(context.page, lang);
        let play =
            if self.arena.is_auto() { lang.pause().to_lowercase() } else { lang.to_play_on() };
        let ends =
            [(KeyCode::Home, Command::Jump(0)), (KeyCode::End, Command::Jump(self.last_step()))];
        let mut keys = vec![
            Binding::horizontal(lang.to_turn(), Command::StepBack, Command::StepForward),
            Binding::confirm(play, Command::PlayOrPause)
                .or(KeyCode::Char('p'), Command::PlayOrPause),
            Binding::new(lang.to_ends(), ends).help_only(),
            rows.scroll_key(Command::Scroll, lang).help_only(),
        ];
        if self.record.seeded_game.ending().is_some() {
            let coach = actions::advice_key(self.shown.setup().kind(), Command::Coach, lang);
            keys.extend(self.shown.setup().kind().has_choices().then_some(coach));
            keys.push(Button::review(Command::Review, lang).in_footer());
        }
        keys
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Option<Transition> {
        let (rows, _) = self.rows(context.page, context.lang());
        let log = rows.log_area();
        match command {
            Command::Jump(step) => self.jump(step),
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
            Command::Scroll(by) => self.arena.scroll(by, self.shown.setup(), log, context.lang()),
            Command::Coach => {
                self.coaching = !self.coaching;
                self.arena.scroll_to_latest();
            }
            Command::Review => {
                return Some(Transition::open(ReviewScreen::new(
                    self.record.clone(),
                    ComparedPlayer::You,
                    context,
                )));
            }
        }
        None
    }

    fn draw(&self, frame: &mut Frame, page: Rect, context: &Context) -> Clicks<Command> {
        let lang = context.lang();
        let setup = self.shown.setup();
        let (mut rows, timeline) = self.rows(page, lang);
        let game = self.arena.known(&self.shown);

        if let Some(callout) = self.coach(lang) {
            frame.render_widget(callout, mem::take(&mut rows.log));
        }
        let name = lang.replay_of(ShortGameName(setup.kind()));
        let scene = ArenaPage {
            arena: &self.arena,
            rows,
            name,
            tally: None,
            seeded_game: &self.shown,
            match_score: self.record.match_score,
            odds: self.solver.as_deref().map(|solver| (solver, &self.curve)),
            lang,
        };
        frame.render_widget(scene, page);

        match game.ending() {
            None if rows.buttons.is_empty() => {}
            None => {
                let place = game.offered_actions().iter().position(|&it| Some(it) == self.played());
                let buttons = self.buttons(lang);
                let buttons = Buttons::new(&buttons, place.unwrap_or(buttons.len()), lang);
                frame.render_stateful_widget(buttons, rows.buttons, &mut Clicks::new());
            }
            Some(ending) if !rows.buttons.is_empty() => {
                let area = page::middle(rows.buttons, 2);
                frame.render_widget(
                    Paragraphs::new(lang.summary(setup, ending), theme::STRONG).centered(),
                    area,
                );
            }
            Some(_) => {}
        }
        self.draw_timeline(frame, timeline)
    }

    fn advance(&mut self, elapsed: Duration, context: &mut Context) -> Option<Transition> {
        if HelpLevel::in_a_replay(&self.record, context.settings) == HelpLevel::ChanceShown {
            self.solver = context.solver(&self.shown);
        }
        if let Some(solver) = &self.solver
            && page::is_large(context.page)
        {
            self.curve.follow(&self.shown, solver, &context.services);
        }
        if self.arena.advance(elapsed) {
            self.forward(context);
        }
        None
    }

    fn wake_in(&self) -> Option<Duration> {
        self.arena.wake_in()
    }

    fn skip_animation(&mut self) {
        self.arena.skip_animation();
    }

    fn help(&self) -> Option<Topic> {
        Some(Topic::of(&self.shown))
    }
}
