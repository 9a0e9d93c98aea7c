//! The table in which the history is drawn. An *item* is a row that can be selected: a game, or an
//! unreadable file.

use jiff::civil::Date;
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};

use super::listing::{Heading, Item, Listing, Row};
use crate::store::{HistoryEntry, StoreError};
use crate::text::Lang;
use crate::tui::keys::Clicks;
use crate::tui::theme;
use crate::tui::widgets::page::{self, PageScrollbar};
use crate::tui::widgets::text::Label;

const MARKER_WIDTH: u16 = 2;
const TIME_WIDTH: u16 = 7;
const RESULT_WIDTH: u16 = 20;
const TURNS_WIDTH: u16 = 5;
const ACCURACY_WIDTH: u16 = 10;
const DEFEAT_STYLE: Style = theme::DAMAGE_TAKEN;

/// The table, scrolled to the selected item. Only visible rows are formatted, as a history can be
/// long.
pub struct HistoryTable<'a> {
    pub listing: &'a Listing,
    pub selected_item: usize,
    pub today: Date,
    pub lang: Lang,
}

/// The area of each column in one row.
struct Columns {
    time: Rect,
    result: Rect,
    game: Rect,
    turns: Rect,
    accuracy: Rect,
}

impl Columns {
    fn of(row: Rect) -> Self {
        let [_marker, time, result, game, turns, accuracy] = row.layout(&Layout::horizontal([
            Length(MARKER_WIDTH),
            Length(TIME_WIDTH),
            Length(RESULT_WIDTH),
            Fill(1),
            Length(TURNS_WIDTH),
            Length(ACCURACY_WIDTH),
        ]));
        Self { time, result, game, turns, accuracy }
    }
}

impl StatefulWidget for HistoryTable<'_> {
    /// The areas that can be clicked, each with the index of its item.
    type State = Clicks<usize>;

    fn render(self, area: Rect, buffer: &mut Buffer, clicks: &mut Clicks<usize>) {
        self.draw_column_names(area, buffer);

        let rows_area = page::without_top_rows(area, 1);
        let rows = &self.listing.rows;
        let selected_row =
            rows.iter().position(|&row| row == Row::Item(self.selected_item)).unwrap_or(0);
        let first_visible_row = page::first_visible_row(selected_row, rows.len(), rows_area);
        for (&row, row_area) in rows[first_visible_row..].iter().zip(rows_area.rows()) {
            match row {
                Row::Heading(heading) => self.draw_heading(heading, row_area, buffer),
                Row::Blank => {}
                Row::Item(item_index) => {
                    self.draw_item(item_index, row_area, buffer);
                    clicks.push((row_area, item_index));
                }
            }
        }
        PageScrollbar { first_visible_row, row_count: rows.len() }.render(rows_area, buffer);
    }
}

impl HistoryTable<'_> {
    fn draw_column_names(&self, area: Rect, buffer: &mut Buffer) {
        let lang = self.lang;
        let columns = Columns::of(area);
        let label = |name: String| Label::styled(name, theme::FAINT);
        label(lang.time_heading()).render(columns.time, buffer);
        label(lang.result_heading()).render(columns.result, buffer);
        label(lang.game_label()).render(columns.game, buffer);
        label(lang.turns_heading()).right_aligned().render(columns.turns, buffer);
        label(lang.accuracy_heading()).right_aligned().render(columns.accuracy, buffer);
    }

    fn draw_heading(&self, heading: Heading, area: Rect, buffer: &mut Buffer) {
        let text = match heading {
            Heading::Day(date) => self.lang.format_date_or_today(date, self.today),
            Heading::NeverPlayed => self.lang.never_played_heading(),
        };
        Label::styled(text, theme::STRONG).render(area, buffer);
    }

    fn draw_item(&self, item_index: usize, area: Rect, buffer: &mut Buffer) {
        match self.listing.item(item_index) {
            Some(Item::Game(entry)) => self.draw_game(entry, area, buffer),
            Some(Item::UnreadableFile(error)) => self.draw_unreadable_file(error, area, buffer),
            None => {}
        }
        if item_index == self.selected_item {
            Label::new(theme::SELECTION_MARKER).render(area, buffer);
            buffer.set_style(area, theme::ACCENT.reversed());
        }
    }

    fn draw_game(&self, entry: &HistoryEntry, area: Rect, buffer: &mut Buffer) {
        let lang = self.lang;
        let columns = Columns::of(area);
        Label::styled(lang.time_last_played(entry), theme::FAINT).render(columns.time, buffer);
        Label::styled(lang.short_result(entry), outcome_style(entry))
            .render(columns.result, buffer);
        Label::new(self.game_name_with_tags(entry, columns.game.width))
            .render(columns.game, buffer);
        if entry.turns_played > 0 {
            // A large number of turns may spill left, into the game's column.
            let turns_area = columns.game.union(columns.turns);
            Label::new(lang.say(entry.turns_played)).right_aligned().render(turns_area, buffer);
        }
        if let Some(accuracy) = entry.single_player_accuracy() {
            let label = Label::styled(lang.say(accuracy), theme::CHART);
            label.right_aligned().render(columns.accuracy, buffer);
        }
    }

    /// A tag, such as "practice", says why the statistics leave the game out. The tags are dropped
    /// if they don't fit in `max_width`.
    fn game_name_with_tags(&self, entry: &HistoryEntry, max_width: u16) -> Line<'static> {
        let mut name = Line::from(self.lang.short_stored_game_name(entry));
        let tags = Span::styled(format!("  {}", self.lang.uncounted_reasons(entry)), theme::FAINT);
        if name.width() + tags.width() <= usize::from(max_width) {
            name.push_span(tags);
        }
        name
    }

    fn draw_unreadable_file(&self, error: &StoreError, area: Rect, buffer: &mut Buffer) {
        let (left_margin, right_margin) = (MARKER_WIDTH, MARKER_WIDTH);
        let max_length = usize::from(area.width - left_margin - right_margin);
        let message: String = self.lang.short_file_error(error).chars().take(max_length).collect();
        let indent = " ".repeat(left_margin.into());
        Label::styled(indent + &message, theme::FAINT).render(area, buffer);
    }
}

pub fn outcome_style(entry: &HistoryEntry) -> Style {
    let is_unfinished = entry.ending.is_none();
    if entry.was_left_before_first_turn() {
        theme::FAINT
    } else if is_unfinished {
        theme::CAUTION.not_bold()
    } else if entry.setup.is_between_two_people() {
        theme::REGULAR
    } else if entry.is_a_victory() {
        theme::GOOD
    } else {
        DEFEAT_STYLE
    }
}
