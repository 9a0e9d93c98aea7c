//! The history: every stored game, to continue, replay, review or delete.

use std::time::Duration;

use crossterm::event::KeyCode;
use ratatui::layout::{Alignment, Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Cell, Row, Table};

use super::review::{self, ReviewScreen};
use super::statistics::Statistics;
use super::{Replay, or_notify, play};
use crate::rules::{Matchup, Setup};
use crate::store::{Entry, History, StoreError};
use crate::text::{Lang, Short, Topic};
use crate::tui::canvas::{Canvas, Clicks};
use crate::tui::context::{Context, Pending};
use crate::tui::keys::Binding;
use crate::tui::screen::{Go, Screen, View};
use crate::tui::theme;
use crate::tui::widgets::buttons::{self, Button};
use crate::tui::widgets::page;

pub struct HistoryScreen {
    loading: Pending<History>,
    history: Option<History>,
    /// The games come first, then the files that can't be read.
    row: usize,
    selected: usize,
    confirming: bool,
}

#[derive(Clone, Copy)]
pub enum Command {
    Row(usize),
    Scroll(isize),
    Select(usize),
    Continue,
    Replay,
    Review,
    AskToDelete,
    Delete,
    Keep,
    Statistics,
}

impl HistoryScreen {
    pub fn new(context: &Context) -> Self {
        let loading = context.spawn(|library| library.history());
        Self { loading, history: None, row: 0, selected: 0, confirming: false }
    }

    fn count(&self) -> usize {
        self.history.as_ref().map_or(0, |history| history.entries.len() + history.faults.len())
    }

    fn at(&self, row: usize) -> Option<Result<&Entry, &StoreError>> {
        let History { entries, faults } = self.history.as_ref()?;
        entries.get(row).map(Ok).or_else(|| faults.get(row - entries.len()).map(Err))
    }

    fn entry(&self) -> Option<&Entry> {
        self.at(self.row)?.ok()
    }

    fn buttons(&self, lang: Lang) -> Vec<Button<Command>> {
        if self.confirming {
            let keep = Button::new(KeyCode::Esc, lang.keep(), Command::Keep);
            // Keep takes the place of the button that asked, so a double click deletes nothing.
            return vec![Button::lettered(lang.yes_letter(), lang.delete(), Command::Delete), keep];
        }
        let is_game = self.entry().is_some();
        let first = match self.entry() {
            Some(Entry { ending: None, .. }) => {
                Button::lettered('c', lang.continue_game(), Command::Continue)
            }
            _ => review::button(Command::Review, lang),
        };
        vec![
            first.enabled_if(is_game),
            Button::lettered('p', lang.replay(), Command::Replay).enabled_if(is_game),
            Button::lettered('d', lang.delete(), Command::AskToDelete).enabled_if(is_game),
            Button::lettered('s', lang.statistics(), Command::Statistics),
        ]
    }

    fn ask(&mut self, confirming: bool) {
        (self.confirming, self.selected) = (confirming, confirming.into());
    }

    fn delete(&mut self, context: &mut Context) -> Option<()> {
        self.ask(false);
        or_notify(context.library.delete(self.entry()?, context.library.today()), context)?;
        self.history.as_mut()?.entries.remove(self.row);
        self.row = self.row.min(self.count().saturating_sub(1));
        Some(())
    }

    /// Only the rows in sight are put into words, however long the history.
    fn draw_list(&self, canvas: &mut Canvas, area: Rect, lang: Lang) -> Clicks<Command> {
        let height = usize::from(area.height - 1);
        let first = self.row.saturating_sub(height / 2).min(self.count().saturating_sub(height));
        let shown = (first..self.count()).take(height);
        let rows = shown.clone().filter_map(|index| {
            let (marker, style) = page::list_marker(index == self.row);
            let row = match self.at(index)? {
                Ok(entry) => row(marker, lang.history_row(entry)),
                Err(fault) => {
                    Row::new([Cell::new(marker), Cell::new(lang.bad_file(fault)).column_span(6)])
                }
            };
            Some(row.style(style))
        });
        let heading = row("", lang.history_heading()).style(theme::FAINT);
        canvas.render(area, Table::new(rows, widths(area.width, lang)).header(heading));
        area.rows().skip(1).zip(shown.map(Command::Row)).collect()
    }

    /// Under the list: the question, a bad file's fault, or how this kind of game has been going.
    fn detail(&self, history: &History, lang: Lang) -> (String, Style) {
        match self.at(self.row) {
            _ if self.confirming => (lang.delete_for_good(), theme::DANGER),
            Some(Ok(entry)) => {
                let kind = entry.setup.kind();
                let standing =
                    history.standing(kind, entry.setup.matchup().map(|it| it.difficulty));
                let trend = history.trend(kind).map(|trend| lang.mistakes_in(Short(kind), trend));
                (format!("{}.\n{}", lang.say(standing), trend.unwrap_or_default()), theme::FAINT)
            }
            Some(Err(fault)) => (lang.say(fault), theme::STRONG),
            None => Default::default(),
        }
    }
}

/// The columns' widths, which fit every value so that they don't move as the list scrolls.
fn widths(width: u16, lang: Lang) -> [Constraint; 7] {
    let longest = Matchup::all().map(|it| lang.choices(Setup::Dragon(it)).chars().count()).max();
    // The time of day gives way on a narrow page.
    let date = if width < 90 { 11 } else { 17 };
    let mistakes = lang.mistakes().chars().count();
    let widths = [1, date, 9, longest.unwrap_or_default() + 1, 9, mistakes, 0];
    widths.map(|it| if it == 0 { Constraint::Fill(1) } else { Constraint::Length(it as u16) })
}

fn row(marker: &str, [date, game, setup, result, mistakes, marks]: [String; 6]) -> Row<'_> {
    let mistakes = Line::from(mistakes).right_aligned();
    Row::new([
        marker.into(),
        date.into(),
        game.into(),
        setup.into(),
        result.into(),
        mistakes,
        marks.into(),
    ])
}

impl View for HistoryScreen {
    type Command = Command;

    fn keys(&self, context: &Context) -> Vec<Binding<Command>> {
        let (lang, mut keys) = (context.lang(), Vec::new());
        if self.count() == 0 {
            return keys;
        }
        if !self.confirming {
            let ends =
                [(KeyCode::Home, Command::Row(0)), (KeyCode::End, Command::Row(self.count() - 1))];
            keys.extend([
                Binding::scrolling(lang.to_games(), 10, Command::Scroll),
                Binding::new(lang.to_ends(), ends).help_only(),
            ]);
        }
        keys.extend(buttons::keys(&self.buttons(lang), self.selected, Command::Select, lang));
        keys
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Option<Go> {
        let load =
            |context: &mut Context| or_notify(context.library.load(&self.entry()?.id), context);
        match command {
            Command::Replay => return Some(Go::open(Replay::new(load(context)?))),
            Command::Review => {
                return Some(Go::open(ReviewScreen::new(load(context)?.duel, context)));
            }
            Command::Continue => {
                let session = or_notify(context.library.open(self.entry()?.id.clone()), context)?;
                return Some(Go::Start(play(session, context)));
            }
            Command::Statistics => return Some(Go::open(Statistics::new(self.history.as_ref()?))),
            Command::Row(row) if !self.confirming => self.row = row,
            Command::Scroll(by) => {
                self.row = self.row.saturating_add_signed(by).min(self.count() - 1)
            }
            Command::Select(index) => self.selected = index,
            Command::AskToDelete => {
                or_notify(self.entry()?.check_deletable(context.library.today()), context)?;
                self.ask(true);
            }
            Command::Keep => self.ask(false),
            Command::Delete if self.confirming => self.delete(context)?,
            Command::Row(_) | Command::Delete => {}
        }
        None
    }

    fn draw(&self, canvas: &mut Canvas, page: Rect, context: &Context) -> Clicks<Command> {
        let lang = context.lang();
        let place = (self.count() > 0).then(|| format!("{} / {}", self.row + 1, self.count()));
        let body = page::title(canvas, page, &lang.history(), place.unwrap_or_default());
        let Some(history) = self.history.as_ref().filter(|_| self.count() > 0) else {
            let words =
                if self.history.is_some() { lang.no_games_yet() } else { lang.one_moment() };
            canvas.line(body, body.height / 2, Line::from(words).centered());
            return Clicks::new();
        };
        let heights = [
            Constraint::Length(1),
            Constraint::Fill(1),
            Constraint::Length(1),
            Constraint::Length(3),
            Constraint::Length(3),
        ];
        let [_, list, _, detail, choices] =
            page::wide_column(body).layout(&Layout::vertical(heights));
        let mut clicks = self.draw_list(canvas, list, lang);
        let (words, style) = self.detail(history, lang);
        canvas.text(detail, &words, style, Alignment::Left);
        clicks.extend(buttons::draw(canvas, choices, &self.buttons(lang), self.selected, lang));
        clicks
    }
}

impl Screen for HistoryScreen {
    fn advance(&mut self, _: Duration, _: &mut Context) -> Option<Go> {
        self.history = self.history.take().or_else(|| self.loading.take());
        None
    }

    fn help(&self) -> Option<Topic> {
        Some(Topic::History)
    }
}
