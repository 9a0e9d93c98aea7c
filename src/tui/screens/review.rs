//! The review of a finished game: luck against mistakes, turn by turn, and a way to try again.

use std::time::Duration;

use ratatui::layout::{Alignment, Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use super::new_game;
use crate::odds::Review;
use crate::rules::Duel;
use crate::store::Origin;
use crate::text::{Lang, Topic};
use crate::tui::canvas::{Canvas, Clicks};
use crate::tui::context::{Context, Pending};
use crate::tui::keys::{Binding, neighbours};
use crate::tui::screen::{Go, Screen, View};
use crate::tui::theme;
use crate::tui::widgets::buttons::Button;
use crate::tui::widgets::{chart, page};

pub struct ReviewScreen {
    duel: Duel,
    reviewing: Pending<Option<Review>>,
    review: Option<Review>,
    /// The step under the chart's marker.
    cursor: usize,
}

#[derive(Clone, Copy)]
pub enum Command {
    Select(usize),
    Retry,
}

/// The way here from other screens.
pub fn button<C: Copy>(open: C, lang: Lang) -> Button<C> {
    Button::lettered('v', lang.review(), open)
}

impl ReviewScreen {
    pub fn new(duel: Duel, context: &Context) -> Self {
        Self { reviewing: context.review(&duel), duel, review: None, cursor: 0 }
    }

    fn draw_highlights(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        review: &Review,
        lang: Lang,
    ) -> Clicks<usize> {
        let (heading, steps) = (lang.highlights_heading(review), review.highlights());
        if !steps.is_empty() {
            canvas.line(area, 0, Span::styled(heading, theme::STRONG));
        }
        for (row, step) in (1..).zip(&steps) {
            canvas.line(
                area,
                row,
                page::list_row(
                    &lang.highlight(*step, self.duel.setup()),
                    step.index == self.cursor,
                ),
            );
        }
        area.rows().skip(1).zip(steps.iter().map(|step| step.index)).collect()
    }
}

impl View for ReviewScreen {
    type Command = Command;

    fn keys(&self, context: &Context) -> Vec<Binding<Command>> {
        let (lang, Some(review)) = (context.lang(), &self.review) else { return Vec::new() };
        let [left, right] = neighbours(self.cursor, review.steps.len()).map(Command::Select);
        let mut keys = vec![Binding::horizontal(lang.to_turn(), left, right)];
        let steps = review.highlights();
        if !steps.is_empty() {
            let current = steps.iter().position(|step| step.index == self.cursor);
            let around = current.map_or([0, 0], |current| neighbours(current, steps.len()));
            let [up, down] = around.map(|index| Command::Select(steps[index].index));
            keys.push(Binding::vertical(lang.to_highlight(), up, down));
        }
        // Without choices, the same dice could only end the same way.
        keys.extend(review.coach.map(|_| Binding::confirm(lang.to_retry(), Command::Retry)));
        keys
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Option<Go> {
        match command {
            Command::Select(index) => self.cursor = index,
            Command::Retry => {
                return Some(new_game(self.duel.rewound(self.cursor), Origin::Practice, context));
            }
        }
        None
    }

    fn draw(&self, canvas: &mut Canvas, page: Rect, context: &Context) -> Clicks<Command> {
        let (lang, setup) = (context.lang(), self.duel.setup());
        let ending = self.duel.ending().map(|ending| lang.say(ending)).unwrap_or_default();
        let body =
            page::title(canvas, page, &format!("{} · {}", lang.review(), lang.say(setup)), ending);
        let Some(review) = &self.review else {
            canvas.line(body, 1, lang.one_moment());
            return Clicks::new();
        };
        let gap = page::gap(page);
        let heights = [
            Constraint::Length(1),
            Constraint::Length(5 + gap),
            Constraint::Length(1),
            Constraint::Fill(1),
            Constraint::Length(2),
            Constraint::Length(4 + gap),
        ];
        let [_, account, legend, plot, detail, highlights] =
            body.layout(&Layout::vertical(heights));

        let mut rest = canvas.text(account, &lang.verdict(review), theme::STRONG, Alignment::Left);
        rest = canvas.text(rest, &lang.account(review), theme::PLAIN, Alignment::Left);
        if let Some(coach) = review.coach {
            rest = canvas.text(rest, &lang.sum(review.account), theme::FAINT, Alignment::Left);
            canvas.line(
                legend,
                0,
                Line::styled(lang.mistake_legend(), theme::FAINT).right_aligned(),
            );
            canvas.line(rest, 0, Span::styled(lang.coach_fares(coach), theme::COACH.not_bold()));
        }

        canvas.line(legend, 0, Line::styled(lang.chance_by_turn(), theme::FAINT).centered());
        let mut clicks = chart::draw(canvas, plot, review, self.cursor, lang);
        let step = lang.step(review.steps[self.cursor], setup);
        canvas.text(detail, &step, theme::ACCENT.not_bold(), Alignment::Center);
        clicks.extend(self.draw_highlights(canvas, highlights, review, lang));
        clicks.into_iter().map(|(area, index)| (area, Command::Select(index))).collect()
    }
}

impl Screen for ReviewScreen {
    fn advance(&mut self, _: Duration, _: &mut Context) -> Option<Go> {
        if self.review.is_none() {
            let review = self.reviewing.take()??;
            self.cursor = review.highlights().first().map_or(0, |step| step.index);
            self.review = Some(review);
        }
        None
    }

    fn help(&self) -> Option<Topic> {
        Some(Topic::Review)
    }
}
