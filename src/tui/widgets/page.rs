//! What surrounds every screen: the frame, the title row, notices and the footer.

use ratatui::layout::{Alignment, Constraint, Layout, Margin, Offset, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Padding, Paragraph};

use crate::text::{Lang, wrap};
use crate::tui::canvas::{Canvas, Clicks};
use crate::tui::keys::Binding;
use crate::tui::theme;

const SMALLEST: Size = Size::new(80, 24);
/// Beyond this, a screen is centred instead of stretched.
const LARGEST: Size = Size::new(156, 46);
/// The least page on which a screen may set things side by side.
const LARGE: Size = Size::new(116, 33);
/// What a screen that has no use for a large page is kept to.
const MEDIUM_WIDTH: u16 = 98;
const NOTICE_LINES: u16 = 6;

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

/// The width of the smallest page, in the middle of `area`: text is easier to read that narrow.
pub fn column(area: Rect) -> Rect {
    centre(area, SMALLEST.width - 2)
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
    if selected { ("▸", theme::ACCENT) } else { (" ", theme::PLAIN) }
}

pub fn list_row(text: &str, selected: bool) -> Span<'static> {
    let (marker, style) = list_marker(selected);
    Span::styled(format!("{marker} {text}"), style)
}

/// Draws the top row, and returns the room under it.
pub fn title<'a>(canvas: &mut Canvas, page: Rect, name: &str, aside: impl Into<Line<'a>>) -> Rect {
    canvas.line(page, 0, Span::styled(name, theme::ACCENT));
    canvas.line(page, 0, aside.into().right_aligned());
    page.offset(Offset::new(0, 1)).intersection(page)
}

/// How many of the first `notices` are shown together. The others wait their turn.
pub fn notices_shown(notices: &[String]) -> usize {
    let mut lines = 0;
    let fits = |notice: &&String| {
        lines += wrap(notice, SMALLEST.width - 6).len();
        lines <= NOTICE_LINES.into()
    };
    notices.iter().take_while(fits).count().max(1).min(notices.len())
}

/// A box under the gauges, where it hides neither figures nor buttons. A tall one rises, so as not
/// to reach the entries of the menu.
pub fn notices(canvas: &mut Canvas, page: Rect, notices: &[String]) {
    if notices.is_empty() {
        return;
    }
    let (text, room) = (notices[..notices_shown(notices)].join("\n"), column(page));
    let lines: Vec<_> = wrap(&text, room.width - 4).into_iter().map(Line::from).collect();
    let rows = lines.len().min(NOTICE_LINES.into()) as u16;
    let heights = [(NOTICE_LINES - rows).min(3), rows + 2].map(Constraint::Length);
    let [_, area] = room.layout(&Layout::vertical(heights));
    let border = Block::bordered().border_type(BorderType::Thick).border_style(theme::DANGER);
    canvas.render(area, Clear);
    let border = border.padding(Padding::horizontal(1));
    canvas.render(area, Paragraph::new(lines).style(theme::STRONG).block(border));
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
            true => ("▸", theme::ACCENT.reversed(), theme::ACCENT.reversed()),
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
