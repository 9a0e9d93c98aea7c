//! What went wrong, in a box over any screen until there has been time to read it.

use std::time::{Duration, Instant};

use ratatui::buffer::Buffer;
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Clear, Padding, Paragraph, Widget};

use crate::text::wrap;
use crate::tui::theme;
use crate::tui::widgets::page;

const LINES: u16 = 6;
const WIDTH: u16 = page::COLUMN - 4;
/// A key that comes sooner than this after a notice wasn't meant to dismiss it.
const READING_TIME: Duration = Duration::from_secs(1);

/// The notices that the player has yet to close.
#[derive(Default)]
pub struct Notices {
    waiting: Vec<String>,
    /// How many of them the player has had before their eyes, and since when.
    seen: Option<(usize, Instant)>,
}

impl Notices {
    pub fn add(&mut self, notices: Vec<String>) {
        for notice in notices {
            if !self.waiting.contains(&notice) {
                self.waiting.push(notice);
            }
        }
    }

    /// Starts the time to read them again if there are new ones.
    pub fn advance(&mut self, now: Instant) {
        if self.waiting.len() != self.seen.map_or(0, |it| it.0) {
            self.seen = Some((self.waiting.len(), now));
        }
    }

    /// Closes those that there has been time to read, and tells whether there were any.
    pub fn close(&mut self, now: Instant) -> bool {
        let read = self.seen.take_if(|(_, since)| now - *since >= READING_TIME);
        if let Some((count, _)) = read {
            self.waiting.drain(..count.min(self.fitting()));
        }
        read.is_some()
    }

    /// How many are shown together. The others wait their turn.
    fn fitting(&self) -> usize {
        let mut lines = 0;
        let fits = |notice: &&String| {
            lines += wrap(notice, WIDTH).len();
            lines <= LINES.into()
        };
        self.waiting.iter().take_while(fits).count().max(1)
    }
}

/// The box goes under the gauges, where it hides neither HP nor buttons. A tall one rises, so as not
/// to reach the entries of the menu.
impl Widget for &Notices {
    fn render(self, page: Rect, buffer: &mut Buffer) {
        let Some(shown) = self.waiting.get(..self.fitting()) else { return };
        let lines: Vec<_> = wrap(&shown.join("\n"), WIDTH).into_iter().map(Line::from).collect();
        let rows = lines.len().min(LINES.into()) as u16;
        let [_, area] =
            page::column(page).layout(&Layout::vertical([(LINES - rows).min(3), rows + 2]));
        let border = Block::bordered().border_type(BorderType::Thick).border_style(theme::DANGER);
        Clear.render(area, buffer);
        let border = border.padding(Padding::horizontal(1));
        Paragraph::new(lines).style(theme::STRONG).block(border).render(area, buffer);
    }
}
