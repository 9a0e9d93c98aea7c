//! What surrounds every screen: the frame, the title row, notices and the footer.

use ratatui::layout::{Alignment, Margin, Offset, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType};

use crate::text::{Lang, wrap};
use crate::tui::{Binding, Canvas, Clicks, theme};

const SMALLEST: Size = Size::new(80, 24);
/// The width of the smallest page.
pub const COLUMN: u16 = SMALLEST.width - 2;
/// Beyond this, a screen is centred instead of stretched.
const LARGEST: Size = Size::new(156, 46);
/// The least page on which a screen may set things side by side.
const LARGE: Size = Size::new(116, 33);
/// What a screen that has no use for a large page is kept to.
const MEDIUM_WIDTH: u16 = 98;

/// The area that a screen may fill, above the footer. A terminal too small gets a notice instead.
pub fn frame(canvas: &mut Canvas, area: Rect, lang: Lang) -> Option<Rect> {
    if area.width < SMALLEST.width || area.height < SMALLEST.height {
        let notice = lang.too_small(SMALLEST.width, SMALLEST.height, area.width, area.height);
        let rows = wrap(&notice, area.width).len() as u16;
        canvas.text(middle(area, rows), &notice, theme::STRONG, Alignment::Center);
        return None;
    }
    let page = centre(middle(area, LARGEST.height), LARGEST.width);
    if area.width >= page.width + 4 && area.height >= page.height + 2 {
        let border = Block::bordered().border_type(BorderType::Rounded).border_style(theme::FAINT);
        canvas.render(page.outer(Margin::new(2, 1)), border);
    }
    Some(Rect { height: page.height - 1, ..page.inner(Margin::new(1, 0)) })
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

/// The middle of `area`, for tables and pictures that would fall apart if they were any wider.
pub fn wide_column(area: Rect) -> Rect {
    centre(area, MEDIUM_WIDTH)
}

/// Whether a screen has room for its large layout, as it does from a terminal of 118×34.
pub fn is_large(page: Rect) -> bool {
    page.width >= LARGE.width && page.height >= LARGE.height
}

/// The blank row between a screen's parts, where the page has room for it.
pub fn gap(page: Rect) -> u16 {
    (page.height >= 29).into()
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

/// Draws the top row, and returns the room under it.
pub fn title<'a>(canvas: &mut Canvas, page: Rect, name: &str, aside: impl Into<Line<'a>>) -> Rect {
    canvas.line(page, 0, Span::styled(name, theme::ACCENT));
    canvas.line(page, 0, aside.into().right_aligned());
    below(page, 1)
}

/// The row under `page`.
pub fn footer<C: Clone>(
    canvas: &mut Canvas,
    page: Rect,
    keys: &[Binding<C>],
    lang: Lang,
) -> Clicks<C> {
    let (mut rest, mut clicks) = (Rect { y: page.bottom(), height: 1, ..page }, Clicks::new());
    for binding in keys.iter().filter(|binding| binding.in_footer) {
        let (marker, key, label) = match binding.selected {
            true => (theme::MARKER, theme::ACCENT.reversed(), theme::ACCENT.reversed()),
            false => ("", theme::STRONG, theme::FAINT),
        };
        let entry = Line::from(vec![
            Span::styled(format!("{marker}{}", binding.key_names(lang)), key),
            Span::styled(format!(" {}", binding.label), label),
        ]);
        let area = Rect { width: entry.width() as u16, ..rest };
        canvas.line(rest, 0, entry);
        clicks.extend(binding.only_command().map(|command| (area, command)));
        rest = rest.offset(Offset::new(i32::from(area.width) + 2, 0)).intersection(rest);
    }
    clicks
}
