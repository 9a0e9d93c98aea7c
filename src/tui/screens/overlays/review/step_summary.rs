//! The selected step in a few rows: what was played against the best choice, and why.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::LineGauge;

use super::{Command, DETAILS, OpenReview, REASON, hint};
use crate::coach::{Advice, Verdict};
use crate::odds::Chance;
use crate::rules::{Action, Offer, Phase};
use crate::text::Lang;
use crate::tui::arena::position_view::PositionView;
use crate::tui::theme;
use crate::tui::widgets::text::{Label, Paragraphs};
use crate::tui::widgets::{choices, page};

/// The rows of the gauges and the dice.
const POSITION: u16 = 5;
/// The columns of who chose and of the choice, and the fewest for the chance that it leaves.
const COLUMNS: [u16; 3] = [13, 22, 19];

impl OpenReview {
    /// The rows of the heading, the position, the two choices, the luck and the reason. They are the
    /// same for every step, so that the chart keeps still.
    fn brief_rows(&self, is_tall: bool) -> [u16; 5] {
        match self.review.has_choices() {
            true if is_tall => [2, POSITION, 2, 1, REASON],
            true => [1, 0, 2, 1, REASON],
            false if is_tall => [2, POSITION, 0, 1, 0],
            false => [1, 0, 0, 1, 0],
        }
    }

    pub fn brief_height(&self, is_tall: bool) -> u16 {
        self.brief_rows(is_tall).iter().sum()
    }

    pub fn draw_brief(
        &self,
        frame: &mut Frame,
        area: Rect,
        is_tall: bool,
        lang: Lang,
    ) -> [(Rect, Command); 1] {
        let [heading, position, compared, luck, reason] =
            area.layout(&Layout::vertical(self.brief_rows(is_tall)));
        let (step, game) = (self.step, self.position.game());
        match (game.phase(), game.quest()) {
            _ if position.is_empty() => {}
            (Phase::Pick(Offer::Doors), Some(quest)) => frame.render_widget(
                Paragraphs::new(lang.hero_at_the_doors(quest), theme::PLAIN),
                position,
            ),
            (Phase::Pick(_), _) => {}
            _ => frame.render_widget(PositionView { seeded_game: &self.position, lang }, position),
        }
        let words = lang.luck(&self.review, step);
        let words = words.filter(|_| self.is_about_luck());
        frame.render_widget(words.map(|it| Label::styled(it, theme::STRONG)), luck);
        let rivals = lang.rivals_choice(step, self.review.setup);
        frame.render_widget(rivals.map(|it| Paragraphs::new(it, theme::PLAIN)), compared);
        if let Some(advice) = self.review.advice(step.index) {
            self.draw_compared(frame, compared, advice, lang);
            frame.render_widget(Paragraphs::new(lang.say(advice.reason), theme::STRONG), reason);
        }
        frame.render_widget(Label::new(self.heading(lang)), heading);
        let key = DETAILS.to_uppercase().to_string();
        [(hint(frame, heading, &key, lang.details()), Command::Details(true))]
    }

    /// Whether the dice, and no mistake, are what there is to tell of the step.
    pub fn is_about_luck(&self) -> bool {
        let is_decisive = self.turning_point == Some(self.step);
        !self.review.has_choices()
            || !self.step.author.is_person()
            || (is_decisive && self.step.verdict() < Some(Verdict::Mistake))
    }

    /// When the step was played, and the verdict on it.
    pub fn heading(&self, lang: Lang) -> Line<'static> {
        let step = self.step;
        let mut heading = Line::from(Span::styled(lang.moment(step) + "  ", theme::STRONG));
        if self.review.has_choices() {
            let style = choices::mark_at(step, step.chance_left()).style;
            heading
                .push_span(Span::styled(format!(" {} ", lang.verdict_on(step)), style.reversed()));
            heading.push_span("  ");
        }
        if self.turning_point == Some(step) {
            heading.push_span(Span::styled(lang.turning_point(), theme::FAINT));
        }
        heading
    }

    /// The choice that was played, over the one that the reason weighs it against.
    fn draw_compared(&self, frame: &mut Frame, area: Rect, advice: &Advice, lang: Lang) {
        let (step, actions) = (self.step, advice.reason.actions);
        let played = (
            lang.author_of(step, self.review.setup, self.whose),
            step.played,
            choices::mark_at(step, step.chance_left()).style,
        );
        let other = match step.played == actions.best {
            false if step.matters => (lang.best_choice(), actions.best, theme::GOOD),
            false => (lang.other_choice(), actions.best, theme::FAINT),
            true => (lang.other_choice(), actions.other, theme::FAINT),
        };
        let told = advice.chances.iter().map(|&(_, it)| 1 + lang.fares(it).chars().count() as u16);
        let [first, name, figure] = COLUMNS;
        let figure = told.fold(figure, u16::max);
        let widths = [first.into(), name.into(), Constraint::Fill(1), figure.into()];
        for (row, (who, action, style)) in (0..).zip([played, other]) {
            let [first, name, gauge, figure] =
                page::row(area, row).layout(&Layout::horizontal(widths));
            let Some(chance) = advice.chance(action) else { continue };
            frame.render_widget(Label::styled(who, theme::FAINT), first);
            frame.render_widget(Label::styled(self.name_of(action, lang), theme::STRONG), name);
            frame.render_widget(bar(chance, style), gauge);
            frame.render_widget(Label::styled(format!(" {}", lang.fares(chance)), style), figure);
        }
    }

    /// A door is named with what is behind it, and a champion with its element.
    fn name_of(&self, action: Action, lang: Lang) -> String {
        let (name, game) = (lang.action(action, self.position.setup()), self.position.game());
        let room = game.quest().and_then(|quest| quest.room_behind(action).ok());
        let element = game.candidate(action).map(|champion| lang.say(champion.element));
        match room.map(|(_, room)| lang.room_name(room)).or(element) {
            Some(more) => format!("{name} ({})", more.to_lowercase()),
            None => name,
        }
    }
}

fn bar(chance: Chance, style: Style) -> LineGauge<'static> {
    let gauge = LineGauge::default().label("").ratio(chance.value().clamp(0.0, 1.0));
    let gauge = gauge.filled_symbol("━").filled_style(style);
    gauge.unfilled_symbol("─").unfilled_style(theme::FAINT)
}
