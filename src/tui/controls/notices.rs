//! Notices tell the player what went wrong, in a box over any screen. A key or a click closes them.

use std::time::{Duration, Instant};

use ratatui::buffer::Buffer;
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Clear, Padding, Paragraph, Widget};

use crate::text::wrap;
use crate::tui::theme;
use crate::tui::widgets::page;

const MAX_TEXT_HEIGHT: u16 = 6;
/// The border and the padding take two columns on each side.
const TEXT_WIDTH: u16 = page::TEXT_COLUMN_WIDTH - 4;
const BORDERS_HEIGHT: u16 = 2;
/// With this many rows above it, the box hides neither the HP nor the buttons of a fight.
const MAX_TOP_MARGIN: u16 = 3;
/// A notice can't be closed until it has been shown this long, so that a stray key doesn't close it.
const READING_TIME: Duration = Duration::from_secs(1);

/// The notices that the player has yet to close.
#[derive(Default)]
pub struct Notices {
    /// The oldest is first.
    texts: Vec<String>,
    timer: Option<ReadingTimer>,
}

/// Measures how long the player has had to read the notices.
#[derive(Clone, Copy)]
struct ReadingTimer {
    started_at: Instant,
    /// How many notices there were at `started_at`.
    notice_count: usize,
}

impl Notices {
    pub fn add(&mut self, notices: Vec<String>) {
        for notice in notices {
            if !self.texts.contains(&notice) {
                self.texts.push(notice);
            }
        }
    }

    /// Restarts the reading time if the number of notices has changed since the timer started.
    pub fn restart_timer_if_changed(&mut self, now: Instant) {
        let previous_count = match self.timer {
            Some(timer) => timer.notice_count,
            None => 0,
        };
        if self.texts.len() != previous_count {
            self.timer = Some(ReadingTimer { started_at: now, notice_count: self.texts.len() });
        }
    }

    /// Closes the notices on screen, unless they are too recent to have been read. Returns whether
    /// any were closed.
    pub fn close_if_read(&mut self, now: Instant) -> bool {
        let Some(timer) = self.timer else { return false };
        if now - timer.started_at < READING_TIME {
            return false;
        }
        self.timer = None;
        // A notice is unread if it came after the timer started, or if it didn't fit in the box.
        let read_count = timer.notice_count.min(self.visible_count());
        self.texts.drain(..read_count);
        true
    }

    /// How many notices fit in the box together. The others wait their turn.
    fn visible_count(&self) -> usize {
        let mut height = 0;
        for (index, text) in self.texts.iter().enumerate() {
            height += wrap(text, TEXT_WIDTH).len();
            if height > usize::from(MAX_TEXT_HEIGHT) {
                let fitting_count = index;
                // The first notice is shown even if it is too long.
                return fitting_count.max(1);
            }
        }
        self.texts.len()
    }
}

impl Widget for &Notices {
    fn render(self, page_area: Rect, buffer: &mut Buffer) {
        if self.texts.is_empty() {
            return;
        }
        let text = self.texts[..self.visible_count()].join("\n");
        let lines: Vec<_> = wrap(&text, TEXT_WIDTH).into_iter().map(Line::from).collect();
        let text_height = lines.len().min(MAX_TEXT_HEIGHT.into()) as u16;
        // A longer text gets a smaller margin, so that the box doesn't cover the menu's entries.
        let spare_rows = MAX_TEXT_HEIGHT - text_height;
        let top_margin = spare_rows.min(MAX_TOP_MARGIN);
        let layout = Layout::vertical([top_margin, text_height + BORDERS_HEIGHT]);
        let [_, box_area] = page::text_column(page_area).layout(&layout);
        let border = Block::bordered()
            .border_type(BorderType::Thick)
            .border_style(theme::DANGER)
            .padding(Padding::horizontal(1));
        Clear.render(box_area, buffer);
        Paragraph::new(lines).style(theme::STRONG).block(border).render(box_area, buffer);
    }
}
