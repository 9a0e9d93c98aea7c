//! A table of figures, whose columns are as wide as their widest cell.

use ratatui::layout::Constraint;
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Row, Table};

/// The first column holds names. It alone gives way if room runs out, so no figure is ever cut.
pub fn of_figures<const N: usize>(rows: Vec<([String; N], Style)>) -> Table<'static> {
    let widths: [_; N] = std::array::from_fn(|column| {
        let widest = rows.iter().map(|(cells, _)| cells[column].chars().count() as u16).max();
        if column == 0 { Constraint::Fill(1) } else { Constraint::Length(widest.unwrap_or(0)) }
    });
    let rows = rows.into_iter().map(|(cells, style)| {
        let mut cells = cells.map(Line::from);
        cells[1..].iter_mut().for_each(|cell| *cell = std::mem::take(cell).right_aligned());
        Row::new(cells).style(style)
    });
    Table::new(rows, widths).column_spacing(2)
}
