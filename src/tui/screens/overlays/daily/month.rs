//! A month of daily challenges. The days played are lit, so a streak shows as one band.

use jiff::ToSpan;
use jiff::civil::Date;
use ratatui::buffer::Buffer;
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::{StatefulWidget, Widget};
use strum::VariantArray;

use crate::rules::daily::DailyGame;
use crate::session::{Calendar, DailyStatus};
use crate::text::Lang;
use crate::tui::keys::Clicks;
use crate::tui::theme;
use crate::tui::widgets::page;
use crate::tui::widgets::panel::{self, Panel};
use crate::tui::widgets::text::Label;

/// A day's number and two stars, between brackets.
const DAY_WIDTH: u16 = 6;
pub const WIDTH: u16 = 7 * DAY_WIDTH + panel::EXTRA_COLUMNS;
/// The weekdays and six weeks, in a panel.
pub const HEIGHT: u16 = 7 + panel::EXTRA_ROWS;
const PLAYED: Style = theme::PROGRESS.reversed();

/// The month of the `selected` day, which is between brackets. A click gives a day up to `today`.
pub struct Month<'a> {
    pub calendar: &'a Calendar,
    pub selected: Date,
    pub today: Date,
    pub lang: Lang,
}

impl Month<'_> {
    fn day(&self, day: Date) -> Span<'static> {
        let attempts = DailyGame::VARIANTS.iter().map(|&it| self.calendar.attempt(day, it));
        let wins = attempts.filter(|it| matches!(it, DailyStatus::Over(ending) if ending.won));
        let words = format!("{:>2}{}", day.day(), "★".repeat(wins.count()));
        let words = if day == self.selected { format!("[{words}]") } else { format!(" {words}") };
        let style = match day {
            _ if day == self.selected => theme::ACCENT.reversed(),
            _ if self.calendar.is_done(day) => PLAYED,
            _ if day == self.today => theme::STRONG,
            _ if day > self.today => theme::FAINT,
            _ => theme::PLAIN,
        };
        Span::styled(format!("{words:0$}", DAY_WIDTH.into()), style)
    }
}

impl StatefulWidget for Month<'_> {
    type State = Clicks<Date>;

    fn render(self, area: Rect, buffer: &mut Buffer, clicks: &mut Clicks<Date>) {
        let first = self.selected.first_of_month();
        let legend = vec![
            Span::styled("  ", PLAYED),
            Span::raw(format!(" {}  ★ {}", self.lang.day_played(), self.lang.game_won())),
        ];
        Panel::new(self.lang.month(first)).with_aside(legend).render(area, buffer);

        let grid = page::centre(panel::inside(area), 7 * DAY_WIDTH);
        let columns = |row: Rect| row.layout::<7>(&Layout::horizontal([DAY_WIDTH; 7]));
        for (weekday, column) in self.lang.weekdays().split(' ').zip(columns(grid)) {
            Label::styled(format!(" {weekday}"), theme::FAINT).render(column, buffer);
        }
        let cells = page::below(grid, 1).rows().flat_map(columns);
        let cells = cells.skip(first.weekday().to_monday_zero_offset() as usize);
        for (day, cell) in first.series(1.day()).take(first.days_in_month() as usize).zip(cells) {
            Label::new(self.day(day)).render(cell, buffer);
            if day <= self.today {
                clicks.push((cell, day));
            }
        }
    }
}
