//! The entry of one kind of game in the table of statistics: wins, streak and accuracy. Accuracy is
//! a percentage that says how close the player's choices were to the best ones.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Span;
use ratatui::widgets::Sparkline;
use strum::VariantArray;

use crate::coach::Accuracy;
use crate::rules::GameKind;
use crate::session::{
    AccuracyTrend, GroupResults, HabitFrequency, SetupGroup, Statistics, WinRecord,
};
use crate::store::History;
use crate::text::Lang;
use crate::tui::theme;
use crate::tui::widgets::page;
use crate::tui::widgets::text::Label;

/// An entry has a row of figures, and a faint row of details.
pub const HEIGHT: u16 = 2;

const NAME_WIDTH: u16 = 21;
const WIN_COUNT_WIDTH: u16 = 11;
const STREAK_WIDTH: u16 = 14;
/// The width of the mean accuracy, to the left of its chart.
const MEAN_ACCURACY_WIDTH: u16 = 8;
/// A game's cells in the accuracy chart hold its bar, and the gap that follows the bar.
const MAX_CELLS_PER_GAME: usize = 3;

/// The statistics of one kind of game.
pub struct GameFigures {
    overall: GroupResults,
    /// The same results, split by difficulty or, in the Joust, by opponent.
    groups: Vec<GroupResults>,
    /// The accuracies of the games, oldest first. A game without an accuracy is left out.
    accuracies: Vec<Accuracy>,
    accuracy_trend: Option<AccuracyTrend>,
    /// The kind of mistake that has cost the player the most lately.
    pub costliest_habit: Option<HabitFrequency>,
}

/// The columns of the table.
struct Columns {
    name: Rect,
    win_gauge: Rect,
    win_count: Rect,
    streak: Rect,
    accuracy: Rect,
}

impl Columns {
    fn new(area: Rect) -> Self {
        let layout = Layout::horizontal([
            Constraint::Length(NAME_WIDTH),
            Constraint::Fill(1),
            Constraint::Length(WIN_COUNT_WIDTH),
            Constraint::Length(STREAK_WIDTH),
            Constraint::Fill(2),
        ]);
        let [name, win_gauge, win_count, streak, accuracy] = area.layout(&layout.spacing(1));
        Self { name, win_gauge, win_count, streak, accuracy }
    }
}

/// Draws the headings of the columns, on the first row of `area`.
pub fn draw_headings(frame: &mut Frame, area: Rect, lang: Lang) {
    let columns = Columns::new(area);
    let headings = [
        (lang.wins_heading(), columns.win_gauge),
        (lang.streak_heading(), columns.streak),
        (lang.accuracy_heading(), columns.accuracy),
    ];
    for (heading, column) in headings {
        // A heading may be wider than its column.
        let rest_of_row = Rect { width: area.right() - column.x, height: 1, ..column };
        frame.render_widget(Span::styled(heading, theme::FAINT), rest_of_row);
    }
}

impl GameFigures {
    pub fn for_each_kind(history: &History) -> Vec<Self> {
        let statistics = Statistics::of(history);
        let all_groups = statistics.results_of_all_groups();
        let mut figures = Vec::new();
        for &kind in GameKind::VARIANTS {
            figures.push(Self {
                overall: statistics.results_of_group(kind, SetupGroup::All),
                groups: all_groups.iter().copied().filter(|group| group.kind == kind).collect(),
                accuracies: statistics.accuracies(kind),
                accuracy_trend: statistics.accuracy_trend(kind),
                costliest_habit: statistics.costliest_habit(kind),
            });
        }
        figures
    }

    pub fn kind(&self) -> GameKind {
        self.overall.kind
    }

    /// Draws the entry at the top of `area`.
    pub fn draw(&self, frame: &mut Frame, area: Rect, lang: Lang) {
        let top_columns = Columns::new(page::row(area, 0));
        let bottom_columns = Columns::new(page::row(area, 1));
        let full_height_columns = Columns::new(Rect { height: HEIGHT, ..area });
        frame.render_widget(Label::styled(lang.say(self.kind()), theme::STRONG), top_columns.name);
        self.draw_accuracy(frame, full_height_columns.accuracy, lang);
        let from_name_to_streak = bottom_columns.name.union(bottom_columns.streak);
        self.draw_details(frame, from_name_to_streak, lang);
        self.draw_wins_and_streak(frame, &top_columns, lang);
    }

    /// A label may spill into the columns to its right, so that it isn't cut off.
    fn draw_wins_and_streak(&self, frame: &mut Frame, columns: &Columns, lang: Lang) {
        // A game isn't counted if the player asked the coach, or could have known the dice.
        let WinRecord { wins, games } = self.overall.unaided_total;
        if games == 0 {
            let note = Label::styled(lang.no_counted_game(), theme::FAINT);
            frame.render_widget(note, columns.win_gauge.union(columns.streak));
            return;
        }
        let gauge_width = usize::from(columns.win_gauge.width);
        let filled_width = (wins as usize * gauge_width).div_ceil(games as usize);
        let gauge = vec![
            Span::styled("━".repeat(filled_width), theme::GOOD),
            Span::styled("─".repeat(gauge_width - filled_width), theme::FAINT),
        ];
        frame.render_widget(Label::new(gauge), columns.win_gauge);

        let win_count = Label::new(format!("{wins} / {games}"));
        frame.render_widget(win_count, columns.win_count.union(columns.streak));
        if self.overall.best_streak > 0 {
            let streaks = lang.streak_and_best(self.overall.streak, self.overall.best_streak);
            frame.render_widget(Label::new(streaks), columns.streak.union(columns.accuracy));
        }
    }

    /// Draws the details on one row, and leaves out any that don't fit.
    fn draw_details(&self, frame: &mut Frame, area: Rect, lang: Lang) {
        let mut text = String::new();
        for detail in lang.statistics_details(self.overall, &self.groups) {
            let longer_text = if text.is_empty() { detail } else { format!("{text} · {detail}") };
            if longer_text.chars().count() <= usize::from(area.width) {
                text = longer_text;
            }
        }
        frame.render_widget(Label::styled(text, theme::FAINT), area);
    }

    /// Draws the recent mean accuracy, with the trend under it. A chart of the latest games goes on
    /// the right.
    fn draw_accuracy(&self, frame: &mut Frame, area: Rect, lang: Lang) {
        let Some(mean) = self.recent_mean_accuracy() else { return };
        let layout =
            Layout::horizontal([Constraint::Length(MEAN_ACCURACY_WIDTH), Constraint::Fill(1)]);
        let [mean_area, chart_area] = area.layout(&layout);
        frame.render_widget(Label::styled(lang.say(mean), theme::PROGRESS), mean_area);
        if let Some(trend) = self.accuracy_trend {
            let change = Label::styled(lang.describe_accuracy_change(trend), theme::FAINT);
            frame.render_widget(change, page::row(mean_area, 1));
        }
        let percents = self.chart_percents_by_cell(chart_area.width.into());
        let chart = Sparkline::default().data(percents).max(100).style(theme::CHART);
        frame.render_widget(chart, chart_area);
    }

    /// The mean accuracy of the recent games. With too few games for a trend, every game is recent.
    fn recent_mean_accuracy(&self) -> Option<Accuracy> {
        match self.accuracy_trend {
            Some(trend) => Some(trend.recent),
            None => Accuracy::mean(&self.accuracies),
        }
    }

    /// Each game's bar is one or more cells wide. The oldest games are left out if they don't fit.
    fn chart_percents_by_cell(&self, chart_width: usize) -> Vec<u64> {
        let first_shown = self.accuracies.len().saturating_sub(chart_width);
        let shown = &self.accuracies[first_shown..];
        let cells_per_game = (chart_width / shown.len().max(1)).clamp(1, MAX_CELLS_PER_GAME);
        let mut percents = Vec::new();
        for accuracy in shown {
            let percent = u64::from(accuracy.percent());
            if cells_per_game == 1 {
                percents.push(percent);
            } else {
                // A wide bar's last cell is left blank, as a gap before the next bar.
                percents.extend(vec![percent; cells_per_game - 1]);
                percents.push(0);
            }
        }
        percents
    }
}
