//! What surrounds every screen: its border and its scrollbar, and the ways to share out a page.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Offset, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{
    Block, BorderType, Paragraph, Scrollbar, ScrollbarOrientation, ScrollbarState, StatefulWidget,
    Widget,
};

use crate::text::{Lang, wrap};
use crate::tui::theme;

const SMALLEST: Size = Size::new(80, 24);
/// The width of the smallest page.
pub const COLUMN: u16 = SMALLEST.width - 2;
/// Beyond this, a screen is centred instead of stretched.
const LARGEST: Size = Size::new(146, 41);
/// The least page on which a screen may set things side by side.
const LARGE: Size = Size::new(116, 29);
/// The least height at which a page has rows to spare.
const TALL: u16 = 33;

/// What is around the page: a border on a large terminal, or a notice on one that is too small.
pub struct PageFrame {
    pub lang: Lang,
}

impl PageFrame {
    /// The part of a terminal that a screen may fill, above the footer. Returns `None` if it is too small.
    pub fn page(area: Rect) -> Option<Rect> {
        let sheet = sheet(area);
        (area.width >= SMALLEST.width && area.height >= SMALLEST.height)
            .then(|| Rect { height: sheet.height - 1, ..sheet.inner(Margin::new(1, 0)) })
    }
}

/// The page with its margins and its footer.
fn sheet(area: Rect) -> Rect {
    centre(middle(area, LARGEST.height), LARGEST.width)
}

impl Widget for PageFrame {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let sheet = sheet(area);
        if Self::page(area).is_none() {
            let notice =
                self.lang.too_small(SMALLEST.width, SMALLEST.height, area.width, area.height);
            let lines: Vec<_> = wrap(&notice, area.width).into_iter().map(Line::from).collect();
            let area = middle(area, lines.len() as u16);
            Paragraph::new(lines).style(theme::STRONG).centered().render(area, buffer);
        } else if area.width >= sheet.width + 4 && area.height >= sheet.height + 2 {
            let border =
                Block::bordered().border_type(BorderType::Rounded).border_style(theme::FAINT);
            border.render(sheet.outer(Margin::new(2, 1)), buffer);
        }
    }
}

/// `rows` rows halfway down `area`. An odd row to spare goes below, where it looks right.
pub fn middle(area: Rect, rows: u16) -> Rect {
    area.inner(Margin::new(0, area.height.saturating_sub(rows) / 2))
        .resize(Size::new(area.width, rows.min(area.height)))
}

/// `columns` columns halfway across `area`.
pub fn centre(area: Rect, columns: u16) -> Rect {
    area.inner(Margin::new(area.width.saturating_sub(columns) / 2, 0))
        .resize(Size::new(columns.min(area.width), area.height))
}

/// The middle of `area`, for text, which is easier to read that narrow.
pub fn column(area: Rect) -> Rect {
    centre(area, COLUMN)
}

/// Whether a screen has room for its large layout, as it does from a terminal of 118×30.
pub fn is_large(page: Rect) -> bool {
    page.width >= LARGE.width && page.height >= LARGE.height
}

/// Whether a page has rows for details that a large one still leaves out.
pub fn is_tall(page: Rect) -> bool {
    page.height >= TALL
}

/// The blank row between a screen's parts, where the page has room for it.
pub fn gap(page: Rect) -> u16 {
    (page.height >= LARGE.height).into()
}

/// The selected row of a list is marked by a glyph as well as a colour.
pub fn list_marker(selected: bool) -> (&'static str, Style) {
    if selected { (theme::MARKER, theme::ACCENT) } else { (" ", theme::PLAIN) }
}

pub fn list_row(text: &str, selected: bool) -> Span<'static> {
    let (marker, style) = list_marker(selected);
    Span::styled(format!("{marker} {text}"), style)
}

/// The first of `count` rows to show, so that the `selected` one is in the middle of `area`.
pub fn first_in_sight(selected: usize, count: usize, area: Rect) -> usize {
    let height = usize::from(area.height);
    selected.saturating_sub(height / 2).min(count.saturating_sub(height))
}

/// What is left of `area` below its first `rows`.
pub fn below(area: Rect, rows: u16) -> Rect {
    area.offset(Offset::new(0, rows.into())).intersection(area)
}

/// The `index`th row of `area`, which is empty if there is no such row.
pub fn row(area: Rect, index: u16) -> Rect {
    area.rows().nth(index.into()).unwrap_or_default()
}

/// What is left of a page under its title.
pub fn body(page: Rect) -> Rect {
    below(page, 1)
}

/// What is left of a page between its title and its footer, less a blank row by each if it has room.
pub fn padded_body(page: Rect) -> Rect {
    body(page).inner(Margin::new(0, gap(page)))
}

/// A scrollbar in the margin to the right of its area, if that can't show all of the `rows`.
pub struct PageScrollbar {
    pub first: usize,
    pub rows: usize,
}

impl Widget for PageScrollbar {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Some(most @ 1..) = self.rows.checked_sub(area.height.into()) else { return };
        let mut state = ScrollbarState::new(most + 1).position(self.first);
        let bar = Scrollbar::new(ScrollbarOrientation::VerticalRight)
            .begin_symbol(None)
            .end_symbol(None)
            .track_symbol(Some("│"))
            .style(theme::FAINT);
        bar.render(Rect { width: area.width + 1, ..area }, buffer, &mut state);
    }
}
