//! The streak of daily challenges, in large figures.

use jiff::civil::Date;
use ratatui::buffer::Buffer;
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use crate::session::Calendar;
use crate::text::{Count, Lang};
use crate::tui::theme;
use crate::tui::widgets::page;
use crate::tui::widgets::words::Lines;

pub const HEIGHT: u16 = 5;

/// The digits from 0 to 9, side by side. Each `#` is drawn two columns wide, which makes it square.
const DIGITS: [&str; HEIGHT as usize] = [
    "### ##  ### ### # # ### ### ### ### ### ",
    "# #  #    #   # # # #   #     # # # # # ",
    "# #  #  ### ### ### ### ###   # ### ### ",
    "# #  #  #     #   #   # # #   # # #   # ",
    "### ### ### ###   # ### ###   # ### ### ",
];
/// The width of a digit there, with the gap after it.
const PITCH: usize = 4;
/// The most that the figures show. The words beside them go on counting.
const MOST: u32 = 999;

/// The streak as of `today`, beside what it takes to keep it.
pub struct Streak<'a> {
    pub calendar: &'a Calendar,
    pub today: Date,
    pub lang: Lang,
}

impl Widget for Streak<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { calendar, today, lang } = self;
        let (days, best) = (calendar.streak(today), calendar.best_streak());
        let style = if days > 0 { theme::ACCENT } else { theme::FAINT };
        let figures = Vec::from(large(days.min(MOST)).map(|row| Line::styled(row, style)));
        let mut words = vec![
            Line::styled(lang.streak_is(Count::Days(days)), theme::STRONG),
            Line::from(lang.streak_advice(calendar, today)),
        ];
        let best = (best > 0).then(|| lang.best_streak_is(Count::Days(best)));
        words.extend(best.map(|best| Line::styled(best, theme::FAINT)));
        let widths = [&figures, &words]
            .map(|lines| lines.iter().map(Line::width).max().unwrap_or_default() as u16);
        let [left, right] = area.layout(&Layout::horizontal(widths).spacing(1).flex(Flex::Center));
        Lines(figures).render(left, buffer);
        Lines(words).render(page::below(right, 1), buffer);
    }
}

fn large(number: u32) -> [String; HEIGHT as usize] {
    let digits = number.to_string();
    DIGITS.map(|row| {
        let cells = digits.bytes().map(|digit| &row[usize::from(digit - b'0') * PITCH..][..PITCH]);
        String::from_iter(cells).replace(' ', "  ").replace('#', "██")
    })
}
