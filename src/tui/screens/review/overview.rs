//! The whole game in a review: its account, its stages, the chart, the verdicts and the list.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Offset, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Borders, Padding, Tabs};
use strum::VariantArray;

use super::OpenReview;
use crate::coach::{Step, Verdict};
use crate::odds::Points;
use crate::rules::quest::LAIR;
use crate::text::Lang;
use crate::tui::widgets::chart::ChanceChart;
use crate::tui::widgets::choices::{self, NAME};
use crate::tui::widgets::page;
use crate::tui::widgets::words::{Label, Lines};
use crate::tui::{Clicks, theme};

/// The least that the chart takes, which is also the height of the verdicts beside it.
const CHART: u16 = 5;
/// What parts two tabs.
const GAP: &str = "  ";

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

    /// The fewest rows that the overview needs.
    pub fn overview_height(&self) -> u16 {
        self.account_height() + self.stages_height() + CHART
    }

    pub fn draw_overview(
        &self,
        frame: &mut Frame,
        area: Rect,
        gap: u16,
        lang: Lang,
    ) -> Clicks<usize> {
        let review = &self.review;
        let heights = [self.account_height() + gap, self.stages_height()].map(Constraint::Length);
        let [account, stages, rest] =
            area.layout(&Layout::vertical(heights.into_iter().chain([Constraint::Fill(1)])));
        frame.render_widget(Label::styled(lang.conclusion(review), theme::STRONG), account);
        frame.render_widget(Label::new(lang.sum(review)), page::row(account, 1));
        if let Some(coach) = review.coach {
            frame.render_widget(
                Label::styled(lang.coach_fares(coach), theme::COACH.not_bold()),
                page::row(account, 2),
            );
        }

        let verdicts = self.verdicts(lang);
        let width = verdicts.iter().map(|line| line.width() as u16 + 1).max().unwrap_or_default();
        let [plot, legend] = rest.layout(&Layout::horizontal([Constraint::Fill(1), width.into()]));
        frame.render_widget(Lines(verdicts), legend.offset(Offset::new(1, 0)).intersection(legend));
        let stage = review.stages().find(|steps| steps[0].stage == self.step.stage);
        let steps = stage.unwrap_or(&review.steps);
        let (chart, mut clicks) =
            (ChanceChart { review, steps, cursor: self.step.index, lang }, Clicks::new());
        frame.render_stateful_widget(chart, plot, &mut clicks);
        clicks.extend(self.draw_stages(frame, stages, lang));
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
    fn draw_stages(&self, frame: &mut Frame, area: Rect, lang: Lang) -> Clicks<usize> {
        let tab = |steps: &[Step]| {
            let stage = steps[0].stage?;
            let name = if stage == LAIR { lang.lair() } else { lang.say(stage) };
            let style = if self.step.stage == Some(stage) {
                theme::ACCENT.reversed()
            } else {
                theme::PLAIN
            };
            let title =
                vec![Span::styled(format!("[{name}]"), style), " ".into(), stage_cost(steps, lang)];
            Some((Line::from(title), Step::costliest(steps).index))
        };
        let (titles, indices): (Vec<_>, Vec<_>) = self.review.stages().filter_map(tab).unzip();
        if titles.is_empty() {
            return Clicks::new();
        }
        let widths: Vec<_> = titles.iter().map(|title| title.width() as u16).collect();
        // Six costly stages have no room for their heading.
        let heading = Line::styled(lang.stages() + GAP, theme::FAINT);
        let needed =
            heading.width() + titles.iter().map(|it| it.width() + GAP.len()).sum::<usize>();
        let heading =
            if needed > usize::from(area.width) + GAP.len() { Line::default() } else { heading };
        let [left, tabs] = area
            .layout(&Layout::horizontal([(heading.width() as u16).into(), Constraint::Fill(1)]));
        frame.render_widget(Label::new(heading), left);
        frame.render_widget(Tabs::new(titles).select(None).padding("", "").divider(GAP), tabs);
        Layout::horizontal(widths)
            .spacing(GAP.len() as u16)
            .split(tabs)
            .iter()
            .copied()
            .zip(indices)
            .collect()
    }

    /// Every step, around the selected one. Only those in sight are put into words.
    pub fn draw_list(&self, frame: &mut Frame, area: Rect, lang: Lang) -> Clicks<usize> {
        enum Row<'a> {
            Stage(u8, &'a [Step]),
            Step(&'a Step),
        }
        let border = Block::new().borders(Borders::LEFT).padding(Padding::top(1));
        let list = border.inner(area);
        frame.render_widget(border.border_style(theme::FAINT), area);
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
                frame.render_widget(Label::styled(name, theme::STRONG), area);
                frame.render_widget(Label::new(stage_cost(steps, lang)).right_aligned(), area);
                (area, Step::costliest(steps).index)
            }
            Row::Step(&step) => {
                frame.render_widget(Label::new(self.list_row(step, lang)), area);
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
