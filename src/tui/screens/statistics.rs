//! The statistics, a game at a time: wins and streaks, mistakes over time, and how far it went.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Borders, Row, Table, Tabs};
use strum::VariantArray;

use crate::odds::Points;
use crate::rules::{Difficulty, Kind};
use crate::session::{Reach, Standing};
use crate::store::{History, Ladder};
use crate::text::{Lang, Short, Topic};
use crate::tui::keys::neighbours;
use crate::tui::widgets::chart::MistakesChart;
use crate::tui::widgets::page;
use crate::tui::widgets::words::{Label, Prose, Title};
use crate::tui::{Binding, Clicks, Component, Context, Go, Screen, theme};

/// The most rows that the screen takes.
const HEIGHT: u16 = 30;
/// The width of the list of how far games went.
const REACHES: u16 = 26;

pub struct Statistics {
    tabs: Vec<Tab>,
    selected: usize,
}

/// The numbers of one game.
struct Tab {
    kind: Kind,
    standings: Vec<Standing>,
    mistakes: Vec<Points>,
    reaches: Vec<(Reach, usize)>,
    trends: Vec<String>,
    /// Each class's rank, for the game that has them.
    ranks: Option<String>,
}

#[derive(Clone, Copy)]
pub struct Select(usize);

impl Statistics {
    pub fn new(history: &History, ladder: &Ladder, first: Option<Kind>, lang: Lang) -> Self {
        let standings = history.standings();
        let tab = |&kind: &Kind| Tab {
            kind,
            standings: standings.iter().copied().filter(|it| it.kind == kind).collect(),
            ranks: (kind == Kind::Quest).then(|| lang.ladder(ladder)),
            mistakes: history.mistakes(kind),
            reaches: history.reaches(kind),
            trends: lang.trends(history, kind).map(|it| lang.labelled(it.0, it.1) + ".").collect(),
        };
        let selected = Kind::VARIANTS.iter().position(|&kind| Some(kind) == first);
        Self { tabs: Kind::VARIANTS.iter().map(tab).collect(), selected: selected.unwrap_or(0) }
    }

    fn draw_tabs(&self, frame: &mut Frame, area: Rect, lang: Lang) -> Clicks<Select> {
        let slots = Layout::horizontal(self.tabs.iter().map(|_| Constraint::Fill(1))).split(area);
        let titles = self.tabs.iter().zip(slots.iter()).enumerate().map(|(index, (tab, slot))| {
            let name = page::list_row(&lang.say(Short(tab.kind)), index == self.selected);
            Span::styled(format!("{name:^0$}", slot.width.into(), name = name.content), name.style)
        });
        frame.render_widget(Tabs::new(titles).select(None).padding("", "").divider(""), area);
        let rule = |border, style| {
            Block::new().borders(Borders::BOTTOM).border_type(border).border_style(style)
        };
        frame.render_widget(rule(BorderType::Plain, theme::FAINT), area);
        frame.render_widget(rule(BorderType::Thick, theme::ACCENT), slots[self.selected]);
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
            let name = it.difficulty.map_or_else(
                || if self.ranks.is_some() { lang.ranked() } else { lang.all_games() },
                |it| lang.say(it),
            );
            let [streak, best, unfinished] =
                [it.streak, it.best_streak, it.unfinished].map(|it| lang.say(it));
            let [counted, coached, practice] =
                [it.counted, it.coached, it.practice].map(|it| lang.say(it));
            let style = if it.counted.games > 0 { theme::PLAIN } else { theme::FAINT };
            ([name, counted, streak, best, unfinished, coached, practice], style)
        });
        table_of_numbers([(heading, theme::STRONG)].into_iter().chain(rows).collect())
    }

    fn draw_mistakes(&self, frame: &mut Frame, area: Rect, lang: Lang) {
        let [heading, plot] = area.layout(&Layout::vertical([1.into(), Constraint::Fill(1)]));
        if !self.kind.has_choices() {
            return frame.render_widget(Label::new(lang.dice_alone()), heading);
        }
        frame.render_widget(Label::styled(lang.mistakes_per_game(), theme::STRONG), heading);
        if self.mistakes.is_empty() {
            frame.render_widget(Prose::new(lang.nothing_to_chart(), theme::FAINT), plot);
        } else {
            frame.render_widget(MistakesChart { games: &self.mistakes, lang }, plot);
        }
    }

    fn draw_reaches(&self, frame: &mut Frame, area: Rect, lang: Lang) {
        let most = self.reaches.iter().map(|it| it.1).max().unwrap_or_default();
        let names = self.reaches.iter().map(|it| lang.say(it.0).chars().count()).max();
        let (name, digits) = (names.unwrap_or_default(), lang.say(most).len());
        let room = usize::from(area.width).saturating_sub(name + digits + 2);
        frame.render_widget(Label::styled(lang.how_far(), theme::STRONG), area);
        for (row, &(reach, count)) in (1..).zip(&self.reaches) {
            let is_victory = usize::from(row) == self.reaches.len();
            let words = format!("{:name$} {count:digits$} ", lang.say(reach));
            let bar = "█".repeat((count * room).div_ceil(most.max(1)));
            let bar = Span::styled(bar, if is_victory { theme::GOOD } else { theme::CHART });
            let style = if count > 0 { theme::PLAIN } else { theme::FAINT };
            frame.render_widget(
                Label::new(vec![Span::styled(words, style), bar]),
                page::row(area, row),
            );
        }
    }
}

/// The first column holds names. It alone gives way if room runs out, so no number is ever cut.
fn table_of_numbers<const N: usize>(rows: Vec<([String; N], Style)>) -> Table<'static> {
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

impl Component for Statistics {
    type Command = Select;

    fn keys(&self, context: &Context) -> Vec<Binding<Select>> {
        let [left, right] = neighbours(self.selected, self.tabs.len()).map(Select);
        vec![Binding::horizontal(context.lang().to_game(), left, right)]
    }

    fn handle(&mut self, Select(index): Select, _: &mut Context) -> Option<Go> {
        self.selected = index;
        None
    }

    fn draw(&self, frame: &mut Frame, page: Rect, context: &Context) -> Clicks<Select> {
        let (lang, tab) = (context.lang(), &self.tabs[self.selected]);
        frame.render_widget(Title::new(lang.statistics(), ""), page);
        let body = page::body(page);
        let rows = 1 + tab.standings.len().max(Difficulty::VARIANTS.len()) as u16;
        let heights = [
            1.into(),
            2.into(),
            rows.into(),
            (2 + u16::from(tab.ranks.is_some())).into(),
            Constraint::Fill(1),
            3.into(),
        ];
        let [_, tabs, table, note, mut charts, trends] =
            page::wide_column(page::middle(body, HEIGHT)).layout(&Layout::vertical(heights));
        frame.render_widget(tab.table(lang), table);
        frame.render_widget(Label::styled(lang.counted_apart(), theme::FAINT), note);
        frame.render_widget(
            tab.ranks.as_deref().map(|it| Label::styled(it, theme::STRONG)),
            page::row(note, 1),
        );
        if !tab.reaches.is_empty() {
            let reaches;
            [charts, reaches] = charts
                .layout(&Layout::horizontal([Constraint::Fill(1), REACHES.into()]).spacing(2));
            tab.draw_reaches(frame, reaches, lang);
        }
        tab.draw_mistakes(frame, charts, lang);
        frame.render_widget(Prose::new(tab.trends.join("\n"), theme::PLAIN), trends);
        self.draw_tabs(frame, tabs, lang)
    }
}

impl Screen for Statistics {
    fn help(&self) -> Option<Topic> {
        Some(Topic::History)
    }
}
