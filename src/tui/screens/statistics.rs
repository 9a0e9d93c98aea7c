//! Wins and streaks for each game and difficulty, and the trend of the player's mistakes.

use std::convert::Infallible;

use ratatui::layout::{Alignment, Constraint, Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Sparkline, Table};
use strum::VariantArray;

use crate::odds::Points;
use crate::rules::Kind;
use crate::store::{History, Standing, Trend};
use crate::text::{Lang, Topic};
use crate::tui::canvas::{Canvas, Clicks};
use crate::tui::context::Context;
use crate::tui::keys::Binding;
use crate::tui::screen::{Go, Screen, View};
use crate::tui::theme;
use crate::tui::widgets::{page, table};

/// How many games a chart shows.
const BARS: usize = 5;
/// The charts reach at least this high, so that a small slip looks small.
const LOWEST_TOP: Points = Points { tenths: 250 };

pub struct Statistics {
    standings: Vec<Standing>,
    /// For each game with choices: the points lost game by game, and their trend.
    mistakes: Vec<(Kind, Vec<Points>, Option<Trend>)>,
}

impl Statistics {
    pub fn new(history: &History) -> Self {
        let with_choices = Kind::VARIANTS.iter().copied().filter(|kind| kind.has_choices());
        let mistakes = with_choices.map(|kind| {
            let latest = history.mistakes(kind).rchunks(BARS).next().unwrap_or_default().to_vec();
            (kind, latest, history.trend(kind))
        });
        Self { standings: history.standings(), mistakes: mistakes.collect() }
    }

    fn table(&self, lang: Lang) -> Table<'static> {
        let heading = [
            lang.game(),
            lang.wins(),
            lang.streak(),
            lang.best_streak(),
            lang.coached(),
            lang.practice(),
        ];
        let rows = self.standings.iter().map(|&it| {
            let [streak, best] = [it.streak, it.best_streak].map(|it| lang.say(it));
            let [counted, coached, practice] =
                [it.counted, it.coached, it.practice].map(|it| lang.say(it));
            let style = if it.counted.games > 0 { theme::PLAIN } else { theme::FAINT };
            ([lang.group(it), counted, streak, best, coached, practice], style)
        });
        table::of_figures([(heading, theme::STRONG)].into_iter().chain(rows).collect())
    }
}

impl View for Statistics {
    type Command = Infallible;

    fn keys(&self, _: &Context) -> Vec<Binding<Infallible>> {
        Vec::new()
    }

    fn handle(&mut self, command: Infallible, _: &mut Context) -> Option<Go> {
        match command {}
    }

    fn draw(&self, canvas: &mut Canvas, page: Rect, context: &Context) -> Clicks<Infallible> {
        let lang = context.lang();
        let body =
            page::column(page::middle(page::title(canvas, page, &lang.statistics(), ""), 22));
        let [table, note, heading, trends] =
            body.layout(&Layout::vertical([11, 2, 1, 8].map(Constraint::Length)));
        canvas.render(table, self.table(lang));
        canvas.line(note, 0, Span::styled(lang.counted_apart(), theme::FAINT));
        canvas.line(heading, 0, Span::styled(lang.points_per_game(), theme::STRONG));

        let top = self.mistakes.iter().flat_map(|it| &it.1).copied().fold(LOWEST_TOP, Points::max);
        let columns = Layout::horizontal(self.mistakes.iter().map(|_| Constraint::Fill(1)))
            .spacing(2)
            .split(trends);
        for ((kind, points, trend), &area) in self.mistakes.iter().zip(columns.iter()) {
            let [name, trend_area, chart] =
                area.layout(&Layout::vertical([1, 4, 3].map(Constraint::Length)));
            canvas.line(name, 0, Span::styled(lang.say(*kind), theme::ACCENT));
            let words = trend.map_or_else(|| lang.no_counted_game(), |trend| lang.say(trend));
            canvas.text(trend_area, &words, theme::PLAIN, Alignment::Left);
            if points.is_empty() {
                continue;
            }
            let [axis, plot] =
                chart.layout(&Layout::horizontal([Constraint::Length(7), Constraint::Fill(1)]));
            canvas.line(axis, 0, Line::styled(lang.say(top) + " ┤", theme::FAINT).right_aligned());
            canvas.line(axis, axis.height - 1, Line::styled("0 ┤", theme::FAINT).right_aligned());
            let top = u64::from(top.tenths.unsigned_abs());
            // A sliver for a flawless game, which would otherwise leave no trace.
            let height = |points: &Points| u64::from(points.tenths.unsigned_abs()).max(top / 24);
            let bars = points.iter().map(height).flat_map(|height| [height, height, 0]);
            canvas.render(plot, Sparkline::default().data(bars).max(top).style(theme::CHART));
        }
        Clicks::new()
    }
}

impl Screen for Statistics {
    fn help(&self) -> Option<Topic> {
        Some(Topic::History)
    }
}
