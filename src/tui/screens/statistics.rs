//! Wins and streaks for each game and difficulty, and the trend of the player's mistakes.

use ratatui::layout::{Alignment, Constraint, Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Row, Sparkline, Table};
use strum::VariantArray;

use super::{Go, Screen};
use crate::odds::Points;
use crate::rules::Kind;
use crate::store::{History, Standing, Trend};
use crate::text::{Lang, Topic};
use crate::tui::area::{below, middle};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::keys::{Binding, Command};
use crate::tui::theme;
use crate::tui::widgets::page;

/// How many games a chart shows.
const BARS: usize = 10;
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
        let row = |name: String, figures: [String; 5]| {
            Row::new(
                [Line::from(name)]
                    .into_iter()
                    .chain(figures.map(|it| Line::from(it).right_aligned())),
            )
        };
        let rows = self.standings.iter().map(|&it| {
            let figures = [
                lang.say(it.counted),
                lang.say(it.streak),
                lang.say(it.best_streak),
                lang.say(it.coached),
                lang.say(it.practice),
            ];
            row(lang.group(it), figures).style(if it.counted.games > 0 {
                theme::PLAIN
            } else {
                theme::FAINT
            })
        });
        let heading =
            [lang.wins(), lang.streak(), lang.best_streak(), lang.coached(), lang.practice()];
        Table::new(rows, [30, 10, 7, 7, 9, 10].map(Constraint::Length))
            .header(row(lang.game(), heading).style(theme::STRONG))
    }
}

impl Screen for Statistics {
    fn keys(&self, _: &Context) -> Vec<Binding> {
        Vec::new()
    }

    fn handle(&mut self, _: Command, _: &mut Context) -> Option<Go> {
        None
    }

    fn draw(&self, canvas: &mut Canvas, page: Rect, context: &Context) {
        let lang = context.lang();
        let body = page::column(middle(page::title(canvas, page, &lang.statistics(), ""), 20));
        let [table, note, heading, trends] =
            body.layout(&Layout::vertical([8, 2, 2, 8].map(Constraint::Length)));
        canvas.render(table, self.table(lang));
        canvas.line(note, 0, Span::styled(lang.counted_apart(), theme::FAINT));
        canvas.line(heading, 0, Span::styled(lang.points_per_game(), theme::STRONG));

        let top = self.mistakes.iter().flat_map(|it| &it.1).copied().fold(LOWEST_TOP, Points::max);
        let columns = Layout::horizontal(self.mistakes.iter().map(|_| Constraint::Fill(1)))
            .spacing(2)
            .split(trends);
        for ((kind, points, trend), &area) in self.mistakes.iter().zip(columns.iter()) {
            canvas.line(area, 0, Span::styled(lang.say(*kind), theme::ACCENT));
            let words = trend.map_or_else(|| lang.no_counted_game(), |trend| lang.say(trend));
            canvas.text(below(area, 1), &words, theme::PLAIN, Alignment::Left);
            if points.is_empty() {
                continue;
            }
            let [axis, plot] = below(area, 4)
                .layout(&Layout::horizontal([Constraint::Length(7), Constraint::Fill(1)]));
            canvas.line(axis, 0, Line::styled(lang.say(top) + " ┤", theme::FAINT).right_aligned());
            canvas.line(axis, axis.height - 1, Line::styled("0 ┤", theme::FAINT).right_aligned());
            let top = u64::from(top.tenths.unsigned_abs());
            // A sliver for a flawless game, which would otherwise leave no trace.
            let height = |points: &Points| u64::from(points.tenths.unsigned_abs()).max(top / 24);
            let bars = points.iter().map(height).flat_map(|height| [height, height, 0]);
            canvas.render(plot, Sparkline::default().data(bars).max(top).style(theme::CHART));
        }
    }

    fn help(&self) -> Option<Topic> {
        Some(Topic::History)
    }
}
