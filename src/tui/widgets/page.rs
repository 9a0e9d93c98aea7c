//! What surrounds every screen: the frame, the title row, notices and the footer.

use ratatui::layout::{Alignment, Margin, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear};

use crate::text::{Lang, wrap};
use crate::tui::area::{below, beside, centre, middle, nth_row, top};
use crate::tui::canvas::Canvas;
use crate::tui::keys::Binding;
use crate::tui::theme;

const SMALLEST: Size = Size::new(80, 24);
/// Beyond this, a screen is centred instead of stretched.
const LARGEST: Size = Size::new(100, 34);
const NOTICE_LINES: u16 = 8;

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

/// The width of the smallest page, in the middle of `area`: text is easier to read that narrow.
pub fn column(area: Rect) -> Rect {
    centre(area, SMALLEST.width - 2)
}

/// The blank row between a screen's parts, where the page has room for it.
pub fn gap(page: Rect) -> u16 {
    (page.height >= 29).into()
}

/// A row of a list, marked by a glyph as well as a colour when it is the selected one.
pub fn list_row(text: &str, selected: bool) -> Span<'static> {
    let (marker, style) = if selected { ('▸', theme::ACCENT) } else { (' ', theme::PLAIN) };
    Span::styled(format!("{marker} {text}"), style)
}

/// Draws the top row, and returns the room under it.
pub fn title<'a>(canvas: &mut Canvas, page: Rect, name: &str, aside: impl Into<Line<'a>>) -> Rect {
    canvas.line(page, 0, Span::styled(name, theme::ACCENT));
    canvas.line(page, 0, aside.into().right_aligned());
    below(page, 1)
}

/// A box under the gauges, where it hides neither figures nor buttons. A tall one rises, so as not
/// to reach the entries of the menu.
pub fn notices(canvas: &mut Canvas, page: Rect, notices: &[String]) {
    if notices.is_empty() {
        return;
    }
    let (text, room) = (notices.join("\n"), column(page));
    let rows = wrap(&text, room.width - 4).len().min(NOTICE_LINES.into()) as u16;
    let area = top(below(room, (NOTICE_LINES - rows).min(3)), rows + 2);
    canvas.render(area, Clear);
    canvas
        .render(area, Block::bordered().border_type(BorderType::Thick).border_style(theme::DANGER));
    canvas.text(area.inner(Margin::new(2, 1)), &text, theme::STRONG, Alignment::Left);
}

/// The row under `page`.
pub fn footer(canvas: &mut Canvas, page: Rect, keys: &[Binding], lang: Lang) {
    let mut rest = nth_row(Rect { height: page.height + 1, ..page }, page.height);
    for binding in keys.iter().filter(|binding| binding.in_footer) {
        let (marker, style) =
            if binding.selected { ("▸", theme::ACCENT.reversed()) } else { ("", theme::FAINT) };
        let entry = Line::from(vec![
            Span::styled(marker, style),
            Span::styled(
                binding.key_names(lang),
                if binding.selected { style } else { theme::STRONG },
            ),
            Span::styled(format!(" {}", binding.label), style),
        ]);
        let area = Rect { width: rest.width.min(entry.width() as u16), ..rest };
        canvas.line(area, 0, entry);
        binding.only_command().inspect(|&command| canvas.clickable(area, command));
        rest = beside(rest, area.width + 2);
    }
}
