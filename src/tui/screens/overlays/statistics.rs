//! The statistics: each class's rank and, a game at a time, the habit to work on, the trend and the wins.

use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Borders};
use strum::VariantArray;

use crate::coach::Accuracy;
use crate::rules::quest::Rank;
use crate::rules::{Class, Kind};
use crate::session::{Reach, Recurrence, Score, Standing, Statistics, Task, Trend};
use crate::store::{History, Ladder};
use crate::text::{Count, Lang, Short, Topic};
use crate::tui::context::Context;
use crate::tui::keys::{Binding, Clicks, neighbours};
use crate::tui::screen::{Screen, Transition};
use crate::tui::theme;
use crate::tui::widgets::callout::Callout;
use crate::tui::widgets::chart::AccuracyChart;
use crate::tui::widgets::page;
use crate::tui::widgets::words::{Label, Lines, Prose, Title};

/// The width of the list of how far games went.
const REACHES: u16 = 26;
/// The most rows that the chart of accuracy takes, with its heading.
const CHART: u16 = 12;
/// The width of the name of a row of wins, and that of its gauge.
const GROUP: usize = 10;
const GAUGE: usize = 12;

/// The screen, with a tab for each game.
pub struct StatisticsScreen {
    ladder: Ladder,
    tabs: Vec<Tab>,
    /// How many games the trends don't count yet.
    ungraded: usize,
    /// The history once its latest games are graded, which then replaces these figures.
    grading: Task<History>,
    selected: usize,
}

/// The numbers of one game.
struct Tab {
    kind: Kind,
    standings: Vec<Standing>,
    accuracies: Vec<Accuracy>,
    trend: Option<Trend>,
    habit: Option<Recurrence>,
    reaches: Vec<(Reach, usize)>,
}

#[derive(Clone, Copy)]
pub struct Select(usize);

impl StatisticsScreen {
    pub fn new(
        mut history: History,
        ladder: Ladder,
        first: Option<Kind>,
        context: &Context,
    ) -> Self {
        Self {
            ladder,
            tabs: tabs_of(&history),
            selected: Kind::VARIANTS.iter().position(|&kind| Some(kind) == first).unwrap_or(0),
            ungraded: history.ungraded(),
            grading: context.library.spawn(|library| {
                library.grade_latest(&mut history);
                history
            }),
        }
    }

    fn draw_ranks(&self, frame: &mut Frame, area: Rect, lang: Lang) {
        let slots = Layout::horizontal(Class::VARIANTS.iter().map(|_| Constraint::Fill(1)));
        for (&class, &slot) in Class::VARIANTS.iter().zip(slots.split(area).iter()) {
            let (rank, wins) = (self.ladder.rank(class), self.ladder.wins_at_the_top(class));
            let place = if wins > 0 { lang.say(Count::Wins(wins)) } else { lang.say(rank) };
            let name = vec![
                Span::styled(lang.say(class), theme::STRONG),
                Span::raw(format!(" · {}", place.to_lowercase())),
            ];
            let rung = |it| match it <= rank {
                true => Span::styled("█", theme::ACCENT),
                false => Span::styled("░", theme::FAINT),
            };
            let title = Span::styled(format!(" {}", lang.title(rank)), theme::FAINT);
            let lines = [Line::from(name), Rank::all().map(rung).chain([title]).collect()];
            frame.render_widget(Lines(lines.map(Line::centered).into()), slot);
        }
    }

    fn draw_tabs(&self, frame: &mut Frame, area: Rect, lang: Lang) -> Clicks<Select> {
        let slots = Layout::horizontal(self.tabs.iter().map(|_| Constraint::Fill(1))).split(area);
        for (index, tab) in self.tabs.iter().enumerate() {
            let name = page::list_row(&lang.say(Short(tab.kind)), index == self.selected);
            let padded = format!("{:^1$}", name.content, slots[index].width.into());
            frame.render_widget(Label::styled(padded, name.style), slots[index]);
        }
        let rule = |border, style| {
            Block::new().borders(Borders::BOTTOM).border_type(border).border_style(style)
        };
        frame.render_widget(rule(BorderType::Plain, theme::FAINT), area);
        frame.render_widget(rule(BorderType::Thick, theme::ACCENT), slots[self.selected]);
        slots.iter().copied().zip((0..).map(Select)).collect()
    }
}

fn tabs_of(history: &History) -> Vec<Tab> {
    let statistics = Statistics::of(history);
    let standings = statistics.standings();
    let tab = |&kind: &Kind| Tab {
        kind,
        standings: standings.iter().copied().filter(|standing| standing.kind == kind).collect(),
        accuracies: statistics.accuracies(kind),
        trend: statistics.accuracy_trend(kind),
        habit: statistics.costliest_habit(kind),
        reaches: statistics.reaches(kind),
    };
    Kind::VARIANTS.iter().map(tab).collect()
}

impl Tab {
    /// Draws only what there is, from the top.
    fn draw(&self, frame: &mut Frame, area: Rect, is_large: bool, lang: Lang) {
        let (habit, wins) = (self.callout(lang), self.wins(lang));
        if self.habit.is_none() && wins.is_empty() && !self.has_a_chart() {
            let words = [
                (lang.nothing_yet(self.kind), theme::STRONG),
                (lang.finish_a_game(), theme::FAINT),
            ];
            return frame.render_widget(Prose::from_iter(words).centered(), page::middle(area, 3));
        }
        let (top, gap) = (habit.as_ref().map_or(0, |it| it.height(area)), u16::from(is_large));
        let spare = area.height.saturating_sub(top + gap + wins.len() as u16 + 1);
        let chart = if self.has_a_chart() { spare.min(CHART) } else { 2 };
        let heights = [(top + gap).into(), (chart + 1).into(), Constraint::Fill(1)];
        let [lesson, mut chart, scores] = area.layout(&Layout::vertical(heights));
        frame.render_widget(habit, Rect { height: top, ..lesson });
        chart.height -= 1;
        frame.render_widget(Lines(wins), scores);
        if self.kind.has_ranks() {
            if self.has_reaches() && usize::from(chart.height) > self.reaches.len() {
                self.draw_reaches(frame, chart, lang);
            }
            return;
        }
        if is_large && self.has_reaches() {
            let reaches;
            [chart, reaches] =
                chart.layout(&Layout::horizontal([Constraint::Fill(1), REACHES.into()]).spacing(2));
            self.draw_reaches(frame, reaches, lang);
        }
        self.draw_accuracies(frame, chart, lang);
    }

    fn has_reaches(&self) -> bool {
        self.reaches.iter().any(|&(_, count)| count > 0)
    }

    fn has_a_chart(&self) -> bool {
        self.has_reaches() || !self.accuracies.is_empty()
    }

    /// The costliest habit, in a game that has choices.
    fn callout(&self, lang: Lang) -> Option<Callout> {
        let (name, cost) = match self.habit {
            Some(recurrence) => (lang.say(recurrence.habit) + ".", lang.how_often(recurrence)),
            None => (lang.no_habit_yet(), lang.habit_to_come()),
        };
        let words = Prose::from_iter([(name, theme::STRONG), (cost, theme::PLAIN)]);
        self.kind.has_choices().then(|| Callout { heading: lang.habit_to_work_on(), words })
    }

    /// A row for each group that was played, and one for the games that count apart.
    fn wins(&self, lang: Lang) -> Vec<Line<'static>> {
        let row = |standing: &Standing| {
            let Score { wins, games } = standing.counted;
            let won = (wins as usize * GAUGE).div_ceil(games.max(1) as usize);
            Line::from(vec![
                Span::styled(format!("{:GROUP$}", lang.say(standing.group)), theme::STRONG),
                Span::styled("━".repeat(won), theme::GOOD),
                Span::styled("─".repeat(GAUGE - won), theme::FAINT),
                Span::raw(format!(" {}", lang.say(standing.counted))),
                Span::styled(lang.beside_the_wins(*standing), theme::FAINT),
            ])
        };
        let rows = self.standings.iter().filter(|it| it.counted.games + it.unfinished > 0).map(row);
        let apart = lang.apart(&self.standings).map(|it| Line::styled(it, theme::FAINT));
        rows.chain(apart).collect()
    }

    fn draw_accuracies(&self, frame: &mut Frame, area: Rect, lang: Lang) {
        if self.accuracies.is_empty() {
            let words =
                if self.kind.has_choices() { lang.nothing_to_chart() } else { lang.dice_alone() };
            return frame.render_widget(Prose::new(words, theme::FAINT), page::below(area, 1));
        }
        let [heading, plot] = area.layout(&Layout::vertical([1.into(), Constraint::Fill(1)]));
        let mut words = vec![Span::styled(lang.accuracy_per_game(), theme::STRONG)];
        if let Some(trend) = self.trend {
            let style = if trend.recent > trend.before { theme::GOOD } else { theme::PLAIN };
            words.push(Span::styled(format!("  {}", lang.say(trend)), style));
        }
        frame.render_widget(Label::new(words), heading);
        frame.render_widget(AccuracyChart { games: &self.accuracies, lang }, plot);
    }

    fn draw_reaches(&self, frame: &mut Frame, area: Rect, lang: Lang) {
        let most = self.reaches.iter().map(|&(_, count)| count).max().unwrap_or_default();
        let names = self.reaches.iter().map(|&(reach, _)| lang.say(reach).chars().count()).max();
        let (name, digits) = (names.unwrap_or_default(), lang.say(most).len());
        let room = usize::from(area.width).saturating_sub(name + digits + 3);
        frame.render_widget(Label::styled(lang.how_far(), theme::STRONG), area);
        for (row, &(reach, count)) in (1..).zip(&self.reaches) {
            let is_victory = usize::from(row) == self.reaches.len();
            let words = format!("{:name$}  ", lang.say(reach));
            let bar = "━".repeat((count * room).div_ceil(most.max(1)));
            let bar = Span::styled(bar, if is_victory { theme::GOOD } else { theme::CHART });
            let (figure, style) = if count > 0 {
                (format!(" {count}"), theme::PLAIN)
            } else {
                (String::new(), theme::FAINT)
            };
            frame.render_widget(
                Label::new(vec![Span::styled(words, style), bar, Span::styled(figure, style)]),
                page::row(area, row),
            );
        }
    }
}

impl Screen for StatisticsScreen {
    type Command = Select;

    fn keys(&self, context: &Context) -> Vec<Binding<Select>> {
        let [left, right] = neighbours(self.selected, self.tabs.len()).map(Select);
        vec![Binding::horizontal(context.lang().to_game(), left, right)]
    }

    fn handle(&mut self, Select(index): Select, _: &mut Context) -> Option<Transition> {
        self.selected = index;
        None
    }

    fn draw(&self, frame: &mut Frame, page: Rect, context: &Context) -> Clicks<Select> {
        let (lang, gap) = (context.lang(), page::gap(page));
        // The Quest's tab draws the ranks. Over the others, they take a few words.
        let is_quest = self.tabs[self.selected].kind.has_ranks();
        let brief = if is_quest { String::new() } else { lang.ladder(&self.ladder) };
        frame.render_widget(Title::new(lang.statistics(), Span::styled(brief, theme::FAINT)), page);
        let ranks = if is_quest { 3 + gap } else { 1 };
        let note_rows = u16::from(self.ungraded > 0);
        let heights =
            [gap.into(), (2 + gap).into(), ranks.into(), Constraint::Fill(1), note_rows.into()];
        let [_, tabs, ranks, tab, note] =
            page::wide_column(page::body(page)).layout(&Layout::vertical(heights));
        if let Some(words) = lang.ungraded_games(self.ungraded) {
            frame.render_widget(Label::styled(words, theme::FAINT), note);
        }
        if is_quest {
            self.draw_ranks(frame, ranks, lang);
        }
        self.tabs[self.selected].draw(frame, tab, page::is_large(page), lang);
        self.draw_tabs(frame, Rect { height: 2, ..tabs }, lang)
    }

    fn advance(&mut self, _: Duration, _: &mut Context) -> Option<Transition> {
        if let Some(history) = self.grading.take() {
            self.tabs = tabs_of(&history);
            self.ungraded = history.ungraded();
        }
        None
    }

    fn help(&self) -> Option<Topic> {
        Some(Topic::History)
    }
}
