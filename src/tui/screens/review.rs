//! The review of a finished game: luck against mistakes, turn by turn, and a way to try again.

use std::time::Duration;

use ratatui::layout::{Alignment, Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use super::{Go, Screen};
use crate::odds::Review;
use crate::rules::Duel;
use crate::store::Origin;
use crate::text::{Lang, Topic};
use crate::tui::area::{below, nth_row};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::keys::{Binding, Command, neighbours};
use crate::tui::theme;
use crate::tui::widgets::buttons::Button;
use crate::tui::widgets::{chart, page};

pub struct ReviewScreen {
    duel: Duel,
    review: Option<Review>,
    /// The step under the chart's marker.
    cursor: usize,
}

/// The way here from other screens.
pub fn button(lang: Lang) -> Button {
    Button::lettered('v', lang.review(), Command::Review)
}

impl ReviewScreen {
    pub fn new(duel: Duel) -> Self {
        Self { duel, review: None, cursor: 0 }
    }

    fn draw_highlights(&self, canvas: &mut Canvas, area: Rect, review: &Review, lang: Lang) {
        let (heading, steps) = (lang.highlights_heading(review), review.highlights());
        if !steps.is_empty() {
            canvas.line(area, 0, Span::styled(heading, theme::STRONG));
        }
        for (row, step) in (1..).zip(steps) {
            canvas.line(
                area,
                row,
                page::list_row(&lang.highlight(step, self.duel.setup()), step.index == self.cursor),
            );
            canvas.clickable(nth_row(area, row), Command::Row(step.index));
        }
    }
}

impl Screen for ReviewScreen {
    fn keys(&self, context: &Context) -> Vec<Binding> {
        let (lang, Some(review)) = (context.lang(), &self.review) else { return Vec::new() };
        let [left, right] = neighbours(self.cursor, review.steps.len()).map(Command::Row);
        let mut keys = vec![Binding::horizontal(lang.to_turn(), left, right)];
        let steps = review.highlights();
        if !steps.is_empty() {
            let current = steps.iter().position(|step| step.index == self.cursor);
            let around = current.map_or([0, 0], |current| neighbours(current, steps.len()));
            let [up, down] = around.map(|index| Command::Row(steps[index].index));
            keys.push(Binding::vertical(lang.to_highlight(), up, down));
        }
        // Without choices, the same dice could only end the same way.
        keys.extend(review.coach.map(|_| Binding::confirm(lang.to_retry(), Command::Retry)));
        keys
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Option<Go> {
        match command {
            Command::Row(index) => self.cursor = index,
            Command::Retry => {
                return Some(Go::new_game(
                    self.duel.rewound(self.cursor),
                    Origin::Practice,
                    context,
                ));
            }
            _ => {}
        }
        None
    }

    fn draw(&self, canvas: &mut Canvas, page: Rect, context: &Context) {
        let (lang, setup) = (context.lang(), self.duel.setup());
        let ending = self.duel.ending().map(|ending| lang.say(ending)).unwrap_or_default();
        let body = below(
            page::title(canvas, page, &format!("{} · {}", lang.review(), lang.say(setup)), ending),
            1,
        );
        let Some(review) = &self.review else { return canvas.line(body, 0, lang.one_moment()) };
        let gap = page::gap(page);
        let heights = [
            Constraint::Length(5 + gap),
            Constraint::Fill(1),
            Constraint::Length(2),
            Constraint::Length(4 + gap),
        ];
        let [account, plot, detail, highlights] = body.layout(&Layout::vertical(heights));

        let mut rest = canvas.text(account, &lang.verdict(review), theme::STRONG, Alignment::Left);
        rest = canvas.text(rest, &lang.account(review), theme::PLAIN, Alignment::Left);
        if let Some(coach) = review.coach {
            rest = canvas.text(rest, &lang.sum(review.account), theme::FAINT, Alignment::Left);
            canvas.line(plot, 0, Line::styled(lang.mistake_legend(), theme::FAINT).right_aligned());
            canvas.line(rest, 0, Span::styled(lang.coach_fares(coach), theme::COACH.not_bold()));
        }

        canvas.line(plot, 0, Line::styled(lang.chance_by_turn(), theme::FAINT).centered());
        chart::draw(canvas, below(plot, 1), review, self.cursor, lang);
        let step = lang.step(review.steps[self.cursor], setup);
        canvas.text(detail, &step, theme::ACCENT.not_bold(), Alignment::Center);
        self.draw_highlights(canvas, highlights, review, lang);
    }

    fn advance(&mut self, _: Duration, context: &mut Context) -> Option<Go> {
        if self.review.is_none() {
            let review = Review::of(&self.duel, &*context.solver(self.duel.setup())?)?;
            self.cursor = review.highlights().first().map_or(0, |step| step.index);
            self.review = Some(review);
        }
        None
    }

    fn help(&self) -> Option<Topic> {
        Some(Topic::Review)
    }
}
