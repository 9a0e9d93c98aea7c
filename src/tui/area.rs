//! Cuts areas by plain arithmetic. A `Layout` runs a constraint solver the first time, which the
//! first frame has no time for.

use ratatui::layout::Rect;

pub fn nth_row(area: Rect, row: u16) -> Rect {
    top(below(area, row), 1)
}

pub fn top(area: Rect, rows: u16) -> Rect {
    Rect { height: area.height.min(rows), ..area }
}

/// `rows` rows halfway down `area`.
pub fn middle(area: Rect, rows: u16) -> Rect {
    top(below(area, area.height.saturating_sub(rows) / 2), rows)
}

/// `columns` columns halfway across `area`.
pub fn centre(area: Rect, columns: u16) -> Rect {
    let rest = beside(area, area.width.saturating_sub(columns) / 2);
    Rect { width: rest.width.min(columns), ..rest }
}

/// `area` without its first `columns`.
pub fn beside(area: Rect, columns: u16) -> Rect {
    let columns = columns.min(area.width);
    Rect { x: area.x + columns, width: area.width - columns, ..area }
}

/// `area` without its first `rows`.
pub fn below(area: Rect, rows: u16) -> Rect {
    let rows = rows.min(area.height);
    Rect { y: area.y + rows, height: area.height - rows, ..area }
}
