//! The whole game in a review: its account, its stages, the chart, the verdicts and the list.

use ratatui::layout::{Constraint, Layout, Offset, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Borders, Padding};
use strum::VariantArray;

use super::OpenReview;
use crate::coach::{Step, Verdict};
use crate::odds::Points;
use crate::rules::quest::LAIR;
use crate::text::Lang;
use crate::tui::widgets::choices::{self, NAME};
use crate::tui::widgets::{chart, page};
use crate::tui::{Canvas, Clicks, theme};

/// The least that the chart takes, which is also the height of the verdicts beside it.
const CHART: u16 = 5;

/// What the choices of a stage cost, marked as the worst of them.
fn stage_cost(steps: &[Step], lang: Lang) -> Span<'static> {
    let worst = Step::costliest(steps);
    let mark = choices::mark_at(worst, worst.chosen);
    match Step::lost_in(steps) {
        Points::ZERO => mark,
        lost => Span::styled(choices::cost(lost, lang), mark.style),
    }
}

impl OpenReview {
    fn account_height(&self) -> u16 {
        2 + u16::from(self.review.has_choices())
    }

    fn stages_height(&self) -> u16 {
        self.step.stage.is_some().into()
    }

    /// The least that it needs.
    pub fn overview_height(&self) -> u16 {
        self.account_height() + self.stages_height() + CHART
    }

    pub fn draw_overview(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        gap: u16,
        lang: Lang,
    ) -> Clicks<usize> {
        let review = &self.review;
        let heights = [self.account_height() + gap, self.stages_height()].map(Constraint::Length);
        let [account, stages, rest] =
            area.layout(&Layout::vertical(heights.into_iter().chain([Constraint::Fill(1)])));
        canvas.line(account, 0, Span::styled(lang.conclusion(review), theme::STRONG));
        canvas.line(account, 1, lang.sum(review));
        if let Some(coach) = review.coach {
            canvas.line(account, 2, Span::styled(lang.coach_fares(coach), theme::COACH.not_bold()));
        }

        let verdicts = self.verdicts(lang);
        let width = verdicts.iter().map(|line| line.width() as u16 + 1).max().unwrap_or_default();
        let [plot, legend] = rest.layout(&Layout::horizontal([Constraint::Fill(1), width.into()]));
        for (row, line) in (0..).zip(verdicts) {
            canvas.line(legend.offset(Offset::new(1, 0)).intersection(legend), row, line);
        }
        let stage = review.stages().find(|steps| steps[0].stage == self.step.stage);
        let steps = stage.unwrap_or(&review.steps);
        let mut clicks = chart::chances(canvas, plot, review, steps, self.step.index, lang);
        clicks.extend(self.draw_stages(canvas, stages, lang));
        clicks
    }

    /// The accuracy, over a count of each verdict that is also the chart's legend.
    fn verdicts(&self, lang: Lang) -> Vec<Line<'static>> {
        let accuracy = match self.review.accuracy {
            _ if !self.review.has_choices() => return Vec::new(),
            Some(accuracy) => Line::styled(lang.accuracy_of(accuracy), theme::STRONG),
            None => Line::styled(lang.nothing_at_stake(), theme::FAINT),
        };
        let counts = Verdict::VARIANTS.iter().map(|&verdict| {
            let count = self.review.count(verdict);
            let words = Span::styled(
                format!(" {}", lang.verdicts(verdict, count)),
                if count > 0 { theme::PLAIN } else { theme::FAINT },
            );
            Line::from(vec![choices::mark(verdict), words])
        });
        [accuracy].into_iter().chain(counts).collect()
    }

    /// A quest's stages as tabs, each with what it cost. The chart shows the selected one.
    fn draw_stages(&self, canvas: &mut Canvas, area: Rect, lang: Lang) -> Clicks<usize> {
        let (mut spans, mut clicks) = (vec![Span::styled(lang.stages(), theme::FAINT)], Vec::new());
        for (stage, steps) in self.review.stages().filter_map(|it| Some((it[0].stage?, it))) {
            let name = if stage == LAIR { lang.lair() } else { lang.say(stage) };
            let name = match self.step.stage == Some(stage) {
                true => Span::styled(format!("[{name}]"), theme::ACCENT.reversed()),
                false => Span::styled(format!("[{name}]"), theme::PLAIN),
            };
            let tab = ["  ".into(), name, " ".into(), stage_cost(steps, lang)];
            let [x, width] = [&spans[..], &tab].map(|it| it.iter().map(Span::width).sum::<usize>());
            let place = Rect { x: area.x + x as u16, width: width as u16, ..area };
            clicks.push((place, Step::costliest(steps).index));
            spans.extend(tab);
        }
        if !clicks.is_empty() {
            // Six costly stages have no room for their heading.
            let is_crowded = spans.iter().map(Span::width).sum::<usize>() > area.width.into();
            let shift = if is_crowded { spans.drain(..2).map(|it| it.width()).sum() } else { 0 };
            clicks.iter_mut().for_each(|(tab, _)| tab.x = tab.x.saturating_sub(shift as u16));
            canvas.line(area, 0, spans);
        }
        clicks
    }

    /// Every step, around the selected one. Only those in sight are put into words.
    pub fn draw_list(&self, canvas: &mut Canvas, area: Rect, lang: Lang) -> Clicks<usize> {
        enum Row<'a> {
            Stage(u8, &'a [Step]),
            Step(&'a Step),
        }
        let border = Block::new().borders(Borders::LEFT).padding(Padding::top(1));
        let list = border.inner(area);
        canvas.render(area, border.border_style(theme::FAINT));
        let rows = || {
            self.review.stages().flat_map(|steps| {
                let heading = steps[0].stage.map(|stage| Row::Stage(stage, steps));
                heading.into_iter().chain(steps.iter().map(Row::Step))
            })
        };
        let selected = self.step.index + usize::from(self.step.stage.unwrap_or_default());
        let first = page::first_in_sight(selected, rows().count(), list);
        let draw = |(area, row)| match row {
            Row::Stage(stage, steps) => {
                let name = format!(" {}", lang.stage_name(stage));
                canvas.line(area, 0, Span::styled(name, theme::STRONG));
                canvas.line(area, 0, Line::from(stage_cost(steps, lang)).right_aligned());
                (area, Step::costliest(steps).index)
            }
            Row::Step(&step) => {
                canvas.line(area, 0, self.list_row(step, lang));
                (area, step.index)
            }
        };
        list.rows().zip(rows().skip(first)).map(draw).collect()
    }

    fn list_row(&self, step: Step, lang: Lang) -> Vec<Span<'static>> {
        let moment = format!("{:11} ", lang.moment_in_stage(step));
        let moment = page::list_row(&moment, step.index == self.step.index);
        if !self.review.has_choices() {
            return vec![moment, lang.say(self.review.luck(step)).into()];
        }
        let mark = choices::mark_of(step, step.played, step.chosen);
        let played = lang.action(step.played, self.position.setup());
        let cost = format!("{:>6}", choices::cost(step.lost(), lang));
        let cost = Span::styled(cost, mark.style.not_bold());
        vec![moment, mark, format!(" {played:NAME$} ").into(), cost]
    }
}
