//! The page, which is the part of the terminal that a screen fills, and the ways to divide it.

mod frame;
mod list;

use ratatui::layout::{Margin, Offset, Rect, Size};

pub use frame::PageFrame;
pub use list::{PageScrollbar, first_visible_row, list_marker, list_row};

const MIN_TERMINAL_SIZE: Size = Size::new(80, 24);
/// The width of the page in the smallest terminal. A page has a margin of one cell on each side.
pub const TEXT_COLUMN_WIDTH: u16 = MIN_TERMINAL_SIZE.width - 2;
/// The page in a terminal of 118×30, once the side margins and the footer are taken off.
const MIN_LARGE_PAGE_SIZE: Size = Size::new(116, 29);
const MIN_TALL_PAGE_HEIGHT: u16 = 33;

/// Returns whether a page has room for a screen's large layout, which sets things side by side.
pub fn is_large(page_area: Rect) -> bool {
    page_area.width >= MIN_LARGE_PAGE_SIZE.width && page_area.height >= MIN_LARGE_PAGE_SIZE.height
}

/// Returns whether a page has spare rows for extra details.
pub fn is_tall(page_area: Rect) -> bool {
    page_area.height >= MIN_TALL_PAGE_HEIGHT
}

/// Returns how many blank rows go between the parts of a screen: one if there is room, or else none.
pub fn gap_height(page_area: Rect) -> u16 {
    if page_area.height >= MIN_LARGE_PAGE_SIZE.height { 1 } else { 0 }
}

/// Returns the part of a page under its title.
pub fn body(page_area: Rect) -> Rect {
    without_top_rows(page_area, 1)
}

/// Returns the body of a page. If there is room, a blank row is left above the body and below it.
pub fn padded_body(page_area: Rect) -> Rect {
    body(page_area).inner(Margin::new(0, gap_height(page_area)))
}

/// Returns the middle `height` rows of `area`. If the margins are uneven, the lower one is larger.
pub fn center_vertically(area: Rect, height: u16) -> Rect {
    let margin = Margin::new(0, area.height.saturating_sub(height) / 2);
    let size = Size::new(area.width, height.min(area.height));
    area.inner(margin).resize(size)
}

/// Returns the middle `width` columns of `area`.
pub fn center_horizontally(area: Rect, width: u16) -> Rect {
    let margin = Margin::new(area.width.saturating_sub(width) / 2, 0);
    let size = Size::new(width.min(area.width), area.height);
    area.inner(margin).resize(size)
}

/// Returns a column in the middle of `area` that is narrow enough for text to be easy to read.
pub fn text_column(area: Rect) -> Rect {
    center_horizontally(area, TEXT_COLUMN_WIDTH)
}

/// Returns `area` without its first `row_count` rows.
pub fn without_top_rows(area: Rect, row_count: u16) -> Rect {
    let moved_down = area.offset(Offset::new(0, row_count.into()));
    moved_down.intersection(area)
}

/// Returns the row of `area` at `index`, or an empty area if there is no such row.
pub fn row(area: Rect, index: u16) -> Rect {
    area.rows().nth(index.into()).unwrap_or_default()
}
