//! The history: every stored game, to continue, replay, review or delete.

use std::time::Duration;

use crossterm::event::KeyCode;
use ratatui::layout::{Alignment, Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::review::{self, ReviewScreen};
use super::statistics::Statistics;
use super::{Go, Replay, Screen, or_notify, play};
use crate::rules::{Matchup, Setup};
use crate::store::{Entry, History, StoreError};
use crate::text::{Lang, Short, Topic};
use crate::tui::area::{below, middle};
use crate::tui::canvas::Canvas;
use crate::tui::context::{Context, Pending};
use crate::tui::keys::{Binding, Command};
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

    fn buttons(&self, lang: Lang) -> Vec<Button> {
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
            _ => review::button(lang),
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

    fn draw_list(&self, canvas: &mut Canvas, area: Rect, lang: Lang) {
        let columns = columns(area.width, lang);
        let heading = row_text(lang.history_heading(), columns);
        canvas.line(area, 0, Span::styled(format!("  {heading}"), theme::FAINT));
        let list = below(area, 1);
        let height = usize::from(list.height);
        let first = self.row.saturating_sub(height / 2).min(self.count().saturating_sub(height));
        for (row, area) in (first..self.count()).zip(list.rows()) {
            let text = match self.at(row) {
                Some(Ok(entry)) => row_text(lang.history_row(entry), columns),
                Some(Err(fault)) => lang.bad_file(fault),
                None => break,
            };
            canvas.line(area, 0, page::list_row(&text, row == self.row));
            canvas.clickable(area, Command::Row(row));
        }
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
fn columns(width: u16, lang: Lang) -> [usize; 5] {
    let longest = Matchup::all().map(|it| lang.choices(Setup::Dragon(it)).chars().count()).max();
    // The time of day gives way on a narrow page.
    let date = if width < 90 { 10 } else { 16 };
    [date, 8, longest.unwrap_or_default(), 8, lang.mistakes().chars().count()]
}

fn row_text(cells: [String; 6], [w0, w1, w2, w3, w4]: [usize; 5]) -> String {
    let [date, game, setup, result, mistakes, marks] = cells;
    format!("{date:w0$.w0$}  {game:w1$}  {setup:w2$}  {result:w3$}  {mistakes:>w4$} {marks}")
}

impl Screen for HistoryScreen {
    fn keys(&self, context: &Context) -> Vec<Binding> {
        let (lang, mut keys) = (context.lang(), Vec::new());
        if self.count() == 0 {
            return keys;
        }
        if !self.confirming {
            let ends =
                [(KeyCode::Home, Command::Row(0)), (KeyCode::End, Command::Row(self.count() - 1))];
            keys.extend([
                Binding::scrolling(lang.to_games(), 10),
                Binding::new(lang.to_ends(), ends).help_only(),
            ]);
        }
        keys.extend(buttons::keys(&self.buttons(lang), self.selected, lang));
        keys
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Option<Go> {
        let load =
            |context: &mut Context| or_notify(context.library.load(&self.entry()?.id), context);
        match command {
            Command::Replay => return Some(Go::open(Replay::new(load(context)?))),
            Command::Review => return Some(Go::open(ReviewScreen::new(load(context)?.duel))),
            Command::Continue => {
                let session = or_notify(context.library.open(self.entry()?.id.clone()), context)?;
                return Some(Go::Start(play(session, context)));
            }
            Command::Statistics => return Some(Go::open(Statistics::new(self.history.as_ref()?))),
            Command::Row(row) if !self.confirming => self.row = row,
            Command::Scroll(by) => {
                self.row = self.row.saturating_add_signed(by).min(self.count() - 1)
            }
            Command::Button(index) => self.selected = index,
            Command::AskToDelete => {
                or_notify(self.entry()?.check_deletable(context.library.today()), context)?;
                self.ask(true);
            }
            Command::Keep => self.ask(false),
            Command::Delete if self.confirming => self.delete(context)?,
            _ => {}
        }
        None
    }

    fn draw(&self, canvas: &mut Canvas, page: Rect, context: &Context) {
        let lang = context.lang();
        let place = (self.count() > 0).then(|| format!("{} / {}", self.row + 1, self.count()));
        let body = below(page::title(canvas, page, &lang.history(), place.unwrap_or_default()), 1);
        let Some(history) = self.history.as_ref().filter(|_| self.count() > 0) else {
            let words =
                if self.history.is_some() { lang.no_games_yet() } else { lang.one_moment() };
            return canvas.line(middle(body, 1), 0, Line::from(words).centered());
        };
        let heights = [
            Constraint::Fill(1),
            Constraint::Length(1),
            Constraint::Length(3),
            Constraint::Length(3),
        ];
        let [list, _, detail, choices] = body.layout(&Layout::vertical(heights));
        self.draw_list(canvas, list, lang);
        let (words, style) = self.detail(history, lang);
        canvas.text(detail, &words, style, Alignment::Left);
        buttons::draw(canvas, choices, &self.buttons(lang), self.selected, lang);
    }

    fn advance(&mut self, _: Duration, _: &mut Context) -> Option<Go> {
        self.history = self.history.take().or_else(|| self.loading.take());
        None
    }

    fn help(&self) -> Option<Topic> {
        Some(Topic::History)
    }
}
