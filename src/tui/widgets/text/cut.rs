//! A check that runs only in tests. It records each line of text that is cut off, or that is drawn
//! over a digit and so falsifies a number. A test of a screen fails if any line was recorded.

use std::cell::RefCell;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::Widget;

thread_local! {
    /// The lines drawn on this thread that were too wide for their row, or that covered a digit.
    pub static CUT_LINES: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
}

pub(super) fn render_and_record_if_cut(line: &Line, row: Rect, buffer: &mut Buffer) {
    let text = line.to_string();
    // The row should end up with the digits that it already has, plus those of the new line.
    let expected_digit_count = digit_count_in_row(row, buffer) + digit_count(&text);
    line.render(row, buffer);
    let is_too_wide = text.trim_end().chars().count() > row.width.into();
    let has_lost_a_digit = digit_count_in_row(row, buffer) < expected_digit_count;
    if is_too_wide || has_lost_a_digit {
        CUT_LINES.with_borrow_mut(|cut_lines| cut_lines.push(text));
    }
}

fn digit_count(text: &str) -> usize {
    text.bytes().filter(u8::is_ascii_digit).count()
}

fn digit_count_in_row(row: Rect, buffer: &Buffer) -> usize {
    let cells = row.positions().filter_map(|position| buffer.cell(position));
    cells.map(|cell| digit_count(cell.symbol())).sum()
}
