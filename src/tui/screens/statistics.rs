//! The statistics, a game at a time: wins and streaks, accuracy over time, and how far it went.

use ratatui::layout::{Alignment, Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Row, Table};
use strum::VariantArray;

use crate::coach::Accuracy;
use crate::rules::{Difficulty, Kind};
use crate::store::{History, Reach, Standing};
use crate::text::{Lang, Short, Topic};
use crate::tui::keys::neighbours;
use crate::tui::widgets::{chart, page};
use crate::tui::{Binding, Canvas, Clicks, Context, Go, Screen, View, theme};

/// The most rows that the screen takes.
const HEIGHT: u16 = 30;
/// The width of the list of how far games went.
const REACHES: u16 = 26;

pub struct Statistics {
    tabs: Vec<Tab>,
    selected: usize,
}

/// The figures of one game.
struct Tab {
    kind: Kind,
    standings: Vec<Standing>,
    accuracies: Vec<Accuracy>,
    reaches: Vec<(Reach, usize)>,
    trends: Vec<String>,
}

#[derive(Clone, Copy)]
pub struct Select(usize);

impl Statistics {
    pub fn new(history: &History, first: Option<Kind>, lang: Lang) -> Self {
        let standings = history.standings();
        let tab = |&kind: &Kind| Tab {
            kind,
            standings: standings.iter().copied().filter(|it| it.kind == kind).collect(),
            accuracies: history.accuracies(kind),
            reaches: history.reaches(kind),
            trends: lang.trends(history, kind).map(|it| lang.labelled(it.0, it.1) + ".").collect(),
        };
        let selected = Kind::VARIANTS.iter().position(|&kind| Some(kind) == first);
        Self { tabs: Kind::VARIANTS.iter().map(tab).collect(), selected: selected.unwrap_or(0) }
    }

    fn draw_tabs(&self, canvas: &mut Canvas, area: Rect, lang: Lang) -> Clicks<Select> {
        let slots = Layout::horizontal(self.tabs.iter().map(|_| Constraint::Fill(1))).split(area);
        for (index, (tab, &slot)) in self.tabs.iter().zip(slots.iter()).enumerate() {
            let name = page::list_row(&lang.say(Short(tab.kind)), index == self.selected);
            let (rule, style) =
                if index == self.selected { ("━", theme::ACCENT) } else { ("─", theme::FAINT) };
            canvas.line(slot, 0, Line::from(name).centered());
            canvas.line(slot, 1, Span::styled(rule.repeat(slot.width.into()), style));
        }
        slots.iter().copied().zip((0..).map(Select)).collect()
    }
}

impl Tab {
    fn table(&self, lang: Lang) -> Table<'static> {
        let heading = [
            lang.say(self.kind),
            lang.wins(),
            lang.streak(),
            lang.best_streak(),
            lang.left_unfinished(),
            lang.coached(),
            lang.practice(),
        ];
        let rows = self.standings.iter().map(|&it| {
            let name = it.difficulty.map_or_else(|| lang.all_games(), |it| lang.say(it));
            let [streak, best, unfinished] =
                [it.streak, it.best_streak, it.unfinished].map(|it| lang.say(it));
            let [counted, coached, practice] =
                [it.counted, it.coached, it.practice].map(|it| lang.say(it));
            let style = if it.counted.games > 0 { theme::PLAIN } else { theme::FAINT };
            ([name, counted, streak, best, unfinished, coached, practice], style)
        });
        table_of_figures([(heading, theme::STRONG)].into_iter().chain(rows).collect())
    }

    fn draw_accuracy(&self, canvas: &mut Canvas, area: Rect, lang: Lang) {
        let [heading, plot] = area.layout(&Layout::vertical([1.into(), Constraint::Fill(1)]));
        if !self.kind.has_choices() {
            return canvas.line(heading, 0, lang.dice_alone());
        }
        canvas.line(heading, 0, Span::styled(lang.accuracy_per_game(), theme::STRONG));
        if self.accuracies.is_empty() {
            canvas.text(plot, &lang.no_accuracy_yet(), theme::FAINT, Alignment::Left);
        } else {
            chart::accuracies(canvas, plot, &self.accuracies, lang);
        }
    }

    fn draw_reaches(&self, canvas: &mut Canvas, area: Rect, lang: Lang) {
        let most = self.reaches.iter().map(|it| it.1).max().unwrap_or_default();
        let names = self.reaches.iter().map(|it| lang.say(it.0).chars().count()).max();
        let (name, digits) = (names.unwrap_or_default(), lang.say(most).len());
        let room = usize::from(area.width).saturating_sub(name + digits + 2);
        canvas.line(area, 0, Span::styled(lang.how_far(), theme::STRONG));
        for (row, &(reach, count)) in (1..).zip(&self.reaches) {
            let is_victory = usize::from(row) == self.reaches.len();
            let words = format!("{:name$} {count:digits$} ", lang.say(reach));
            let bar = "█".repeat((count * room).div_ceil(most.max(1)));
            let bar = Span::styled(bar, if is_victory { theme::GOOD } else { theme::CHART });
            let style = if count > 0 { theme::PLAIN } else { theme::FAINT };
            canvas.line(area, row, vec![Span::styled(words, style), bar]);
        }
    }
}

/// The first column holds names. It alone gives way if room runs out, so no figure is ever cut.
fn table_of_figures<const N: usize>(rows: Vec<([String; N], Style)>) -> Table<'static> {
    let widths: [_; N] = std::array::from_fn(|column| {
        let widest = rows.iter().map(|(cells, _)| cells[column].chars().count() as u16).max();
        if column == 0 { Constraint::Fill(1) } else { Constraint::Length(widest.unwrap_or(0)) }
    });
    let rows = rows.into_iter().map(|(cells, style)| {
        let mut cells = cells.map(Line::from);
        cells[1..].iter_mut().for_each(|cell| *cell = std::mem::take(cell).right_aligned());
        Row::new(cells).style(style)
    });
    Table::new(rows, widths).column_spacing(2)
}

impl View for Statistics {
    type Command = Select;

    fn keys(&self, context: &Context) -> Vec<Binding<Select>> {
        let [left, right] = neighbours(self.selected, self.tabs.len()).map(Select);
        vec![Binding::horizontal(context.lang().to_game(), left, right)]
    }

    fn handle(&mut self, Select(index): Select, _: &mut Context) -> Option<Go> {
        self.selected = index;
        None
    }

    fn draw(&self, canvas: &mut Canvas, page: Rect, context: &Context) -> Clicks<Select> {
        let (lang, tab) = (context.lang(), &self.tabs[self.selected]);
        let body = page::title(canvas, page, &lang.statistics(), "");
        let rows = 1 + Difficulty::VARIANTS.len() as u16;
        let heights = [1.into(), 2.into(), rows.into(), 2.into(), Constraint::Fill(1), 3.into()];
        let [_, tabs, table, note, mut charts, trends] =
            page::wide_column(page::middle(body, HEIGHT)).layout(&Layout::vertical(heights));
        canvas.render(table, tab.table(lang));
        canvas.line(note, 0, Span::styled(lang.counted_apart(), theme::FAINT));
        if !tab.reaches.is_empty() {
            let reaches;
            [charts, reaches] = charts
                .layout(&Layout::horizontal([Constraint::Fill(1), REACHES.into()]).spacing(2));
            tab.draw_reaches(canvas, reaches, lang);
        }
        tab.draw_accuracy(canvas, charts, lang);
        canvas.text(trends, &tab.trends.join("\n"), theme::PLAIN, Alignment::Left);
        self.draw_tabs(canvas, tabs, lang)
    }
}

impl Screen for Statistics {
    fn help(&self) -> Option<Topic> {
        Some(Topic::History)
    }
}
