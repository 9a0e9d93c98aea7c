//! The whole game in a review: its lesson, account and stages, the chart, verdicts and list.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Offset, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Borders, Padding, Tabs};
use strum::VariantArray;

use super::{Command, OpenReview, selecting};
use crate::coach::{Step, Verdict};
use crate::odds::Points;
use crate::rules::quest::LAIR;
use crate::text::{Count, Lang};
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
    /// The lesson, and how the game came to its result. The last line gives way if room runs out.
    fn account(&self, lang: Lang) -> Vec<Line<'static>> {
        let review = &self.review;
        let lines = [
            lang.lesson_of(review).map(|it| Line::styled(it, theme::COACH)),
            Some(Line::styled(lang.conclusion(review), theme::STRONG)),
            Some(Line::from(lang.sum(review))),
            review.coach.map(|it| Line::styled(lang.coach_fares(it), theme::COACH.not_bold())),
        ];
        lines.into_iter().flatten().collect()
    }

    fn stages_height(&self) -> u16 {
        self.step.stage.is_some().into()
    }

    /// The rows that the overview needs to show everything.
    pub fn overview_height(&self, lang: Lang) -> u16 {
        self.account(lang).len() as u16 + self.stages_height() + CHART
    }

    pub fn draw_overview(
        &self,
        frame: &mut Frame,
        area: Rect,
        gap: u16,
        lang: Lang,
    ) -> Clicks<Command> {
        let (review, mut lines) = (&self.review, self.account(lang));
        let room = area.height.saturating_sub(self.stages_height() + CHART);
        lines.truncate(room.into());
        let heights =
            [room.min(lines.len() as u16 + gap), self.stages_height()].map(Constraint::Length);
        let [account, stages, rest] =
            area.layout(&Layout::vertical(heights.into_iter().chain([Constraint::Fill(1)])));
        frame.render_widget(Lines(lines), account);

        let verdicts = self.verdicts(lang);
        let width = verdicts.iter().map(|line| line.width() as u16 + 1).max().unwrap_or_default();
        let [plot, legend] = rest.layout(&Layout::horizontal([Constraint::Fill(1), width.into()]));
        frame.render_widget(Lines(verdicts), legend.offset(Offset::new(1, 0)).intersection(legend));
        let stage = review.stages().find(|steps| steps[0].stage == self.step.stage);
        let steps = stage.filter(|_| self.is_zoomed).unwrap_or(&review.steps);
        let (chart, mut clicks) =
            (ChanceChart { review, steps, cursor: self.step.index, lang }, Clicks::new());
        frame.render_stateful_widget(chart, plot, &mut clicks);
        selecting(clicks).into_iter().chain(self.draw_stages(frame, stages, lang)).collect()
    }

    /// The points lost, over a count of each verdict that is also the chart's legend.
    fn verdicts(&self, lang: Lang) -> Vec<Line<'static>> {
        let lost = match self.review.steps.iter().any(|step| step.matters) {
            _ if !self.review.has_choices() => return Vec::new(),
            true => Line::styled(
                lang.points_lost(Count::Points(self.review.account.mistakes)),
                theme::STRONG,
            ),
            false => Line::styled(lang.no_choice_mattered(), theme::FAINT),
        };
        let counts = Verdict::VARIANTS.iter().map(|&verdict| {
            let count = self.review.count(verdict);
            let words = Span::styled(
                format!(" {}", lang.verdicts(verdict, count)),
                if count > 0 { theme::PLAIN } else { theme::FAINT },
            );
            Line::from(vec![choices::mark(verdict), words])
        });
        [lost].into_iter().chain(counts).collect()
    }

    /// A quest's stages as tabs, each with what it cost, after a tab for them all. The chart shows the
    /// selected one.
    fn draw_stages(&self, frame: &mut Frame, area: Rect, lang: Lang) -> Clicks<Command> {
        let Some(selected) = self.step.stage else { return Clicks::new() };
        let label = |name: String, is_shown: bool| {
            Span::styled(
                format!("[{name}]"),
                if is_shown { theme::ACCENT.reversed() } else { theme::PLAIN },
            )
        };
        let tab = |steps: &[Step]| {
            let stage = steps[0].stage?;
            let name =
                if stage == LAIR { format!("{stage} {}", lang.lair()) } else { lang.say(stage) };
            let title = vec![
                label(name, self.is_zoomed && stage == selected),
                " ".into(),
                stage_cost(steps, lang),
            ];
            Some((Line::from(title), Command::Zoom(Step::costliest(steps).index)))
        };
        let all =
            (label(format!("0 {}", lang.whole_quest()), !self.is_zoomed).into(), Command::ShowAll);
        let tabs = [all].into_iter().chain(self.review.stages().filter_map(tab));
        let (titles, commands): (Vec<Line>, Vec<_>) = tabs.unzip();
        let widths: Vec<_> = titles.iter().map(|title| title.width() as u16).collect();
        // Six costly stages leave room for a narrow gap only.
        let needed = widths.iter().sum::<u16>() + GAP.len() as u16 * (widths.len() as u16 - 1);
        let gap = if needed > area.width { " " } else { GAP };
        frame.render_widget(Tabs::new(titles).select(None).padding("", "").divider(gap), area);
        let slots = Layout::horizontal(widths).spacing(gap.len() as u16).split(area);
        slots.iter().copied().zip(commands).collect()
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
