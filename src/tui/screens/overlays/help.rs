//! Help: the keys of the screen underneath and what is on it, then a tab for each part of the rules.

use crossterm::event::KeyCode;
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Borders};

use crate::text::{Lang, Part, Section, Topic, wrap};
use crate::tui::context::Context;
use crate::tui::keys::{Binding, Clicks, neighbours};
use crate::tui::screen::{Screen, Transition};
use crate::tui::theme;
use crate::tui::widgets::page::{self, Scroller};
use crate::tui::widgets::wheel;
use crate::tui::widgets::words::{Label, Lines, Title};

const KEY_COLUMNS: usize = 3;
/// The most rows that the tabs and their page take.
const TALLEST: u16 = 26;
/// The columns between a table's terms and their meanings.
const GUTTER: u16 = 2;

pub struct Help {
    topic: Topic,
    keys: Vec<Binding<()>>,
    tab: usize,
    scroll: usize,
}

#[derive(Clone, Copy)]
pub enum Command {
    Tab(usize),
    Scroll(isize),
    Close,
}

impl Help {
    pub fn new(topic: Topic, keys: Vec<Binding<()>>) -> Self {
        Self { topic, keys, tab: 0, scroll: 0 }
    }

    /// The open tab, a line for each row.
    fn lines(&self, width: u16, lang: Lang) -> Vec<Line<'static>> {
        let Section { parts, .. } = lang.sections(self.topic).swap_remove(self.tab);
        let terms = parts.iter().flat_map(Part::terms).map(|term| term.chars().count() as u16);
        let indent = terms.max().unwrap_or_default() + GUTTER;
        let mut lines = Vec::new();
        for (index, part) in parts.iter().enumerate() {
            if index > 0 && !matches!(parts[index - 1], Part::Heading(_)) {
                lines.push(Line::default());
            }
            match part {
                Part::Heading(words) => lines.push(Line::styled(words.clone(), theme::ACCENT)),
                Part::Text(words) => lines.extend(wrap(words, width).into_iter().map(Line::from)),
                Part::Table(entries) => {
                    for (term, meaning) in entries {
                        lines.extend(definition(term, meaning, indent, width));
                    }
                }
                Part::Wheel => {
                    lines.extend(wheel::illustrated(lang).into_iter().map(Line::centered))
                }
                Part::Keys => lines.extend(self.key_lines(width, lang)),
            }
        }
        lines
    }

    /// The keys in columns, each of which is read downwards.
    fn key_lines(&self, width: u16, lang: Lang) -> impl Iterator<Item = Line<'static>> {
        let height = self.keys.len().div_ceil(KEY_COLUMNS);
        let entry = move |column: &[Binding<()>], row: usize| {
            let names = column.iter().map(|it| it.key_names(lang).chars().count()).max()? + 2;
            let (binding, rest) =
                (column.get(row)?, (usize::from(width) / KEY_COLUMNS).saturating_sub(names));
            Some([
                Span::styled(format!("{:names$}", binding.key_names(lang)), theme::ACCENT),
                Span::raw(format!("{:rest$}", binding.label)),
            ])
        };
        (0..height).map(move |row| {
            self.keys.chunks(height).filter_map(|column| entry(column, row)).flatten().collect()
        })
    }

    fn most_scroll(&self, page: Rect, lang: Lang) -> usize {
        let [_, body] = areas(page);
        self.lines(body.width, lang).len().saturating_sub(body.height.into())
    }

    fn draw_tabs(&self, frame: &mut Frame, area: Rect, lang: Lang) -> Clicks<Command> {
        let rule = Block::new().borders(Borders::BOTTOM).border_style(theme::FAINT);
        let names = lang.sections(self.topic).into_iter().map(|it| format!(" {} ", it.name));
        let names = Vec::from_iter(names);
        let widths = names.iter().map(|name| name.chars().count() as u16);
        let slots = Layout::horizontal(widths).spacing(1).split(area);
        frame.render_widget(rule, area);
        for (index, name) in names.into_iter().enumerate() {
            let style = if index == self.tab { theme::ACCENT.reversed() } else { theme::PLAIN };
            frame.render_widget(Label::styled(name, style), slots[index]);
        }
        slots.iter().copied().zip((0..).map(Command::Tab)).collect()
    }
}

/// A term, with its meaning wrapped beside it from the column `indent`.
fn definition(term: &str, meaning: &str, indent: u16, width: u16) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    for words in wrap(meaning, width.saturating_sub(indent)) {
        let term = if lines.is_empty() { term } else { "" };
        let term = Span::styled(format!("{term:0$}", indent.into()), theme::STRONG);
        lines.push(Line::from(vec![term, words.into()]));
    }
    lines
}

/// The rows of the tabs, and those of the open one.
fn areas(page: Rect) -> [Rect; 2] {
    let gap = page::gap(page);
    let column = page::column(page::middle(page::body(page), TALLEST));
    column.layout(&Layout::vertical([2.into(), Constraint::Fill(1)]).spacing(gap))
}

impl Screen for Help {
    type Command = Command;

    fn keys(&self, context: &Context) -> Vec<Binding<Command>> {
        let (lang, [_, body]) = (context.lang(), areas(context.page));
        let count = lang.sections(self.topic).len();
        let [previous, next] = neighbours(self.tab, count).map(Command::Tab);
        let tabs =
            Binding::horizontal(lang.to_turn_the_page(), previous, next).or(KeyCode::Tab, next);
        let scrolling = Binding::scrolling(lang.to_scroll(), body.height, Command::Scroll);
        let close = Binding::confirm(lang.to_go_back(), Command::Close)
            .or(KeyCode::Char('?'), Command::Close);
        let scrolls = self.most_scroll(context.page, lang) > 0;
        let keys =
            [(count > 1).then_some(tabs), scrolls.then_some(scrolling), Some(close.help_only())];
        keys.into_iter().flatten().collect()
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Option<Transition> {
        match command {
            Command::Tab(tab) => (self.tab, self.scroll) = (tab, 0),
            Command::Scroll(by) => {
                let most = self.most_scroll(context.page, context.lang());
                self.scroll = self.scroll.min(most).saturating_add_signed(by).min(most);
            }
            Command::Close => return Some(Transition::Back),
        }
        None
    }

    fn draw(&self, frame: &mut Frame, page: Rect, context: &Context) -> Clicks<Command> {
        let (lang, [tabs, body]) = (context.lang(), areas(page));
        let most = self.most_scroll(page, lang);
        let name = format!("{} · {}", lang.help(), lang.say(self.topic));
        let more = (self.scroll < most).then(|| lang.more_below());
        frame.render_widget(Title::new(&name, more.unwrap_or_default()), page);
        let lines = self.lines(body.width, lang);
        let first = self.scroll.min(most);
        frame.render_widget(Scroller { first, rows: lines.len() }, body);
        let in_sight = lines.into_iter().skip(first).take(body.height.into());
        frame.render_widget(Lines(in_sight.collect()), body);
        self.draw_tabs(frame, tabs, lang)
    }

    fn help(&self) -> Option<Topic> {
        None
    }
}
