//! Lays out the help's text and its list of keys in panels. The panels are drawn as one scrolling
//! column.

use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::text::{HelpPart, HelpSection, Lang, wrap};
use crate::tui::keys::Binding;
use crate::tui::theme;
use crate::tui::widgets::page::{self, PageScrollbar};
use crate::tui::widgets::panel::{self, Panel};
use crate::tui::widgets::text::Lines;
use crate::tui::widgets::wheel;

/// The gap between a key and its label, and between a table's term and its meaning.
const GUTTER_WIDTH: u16 = 2;
/// A table with more entries than this is always compact.
const MAX_LOOSE_TABLE_ENTRIES: usize = 4;

/// Whether a short table has blank rows between its entries.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TableSpacing {
    Compact,
    Loose,
}

/// A panel with a heading, around lines that are already wrapped.
pub struct TextPanel {
    heading: String,
    lines: Vec<Line<'static>>,
}

impl TextPanel {
    fn new(heading: String) -> Self {
        Self { heading, lines: Vec::new() }
    }

    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    pub fn height(&self) -> u16 {
        self.lines.len() as u16 + panel::EXTRA_ROWS
    }

    /// Appends `lines`. A blank line separates them from any earlier paragraph.
    fn add_paragraph(&mut self, lines: impl IntoIterator<Item = Line<'static>>) {
        if !self.is_empty() {
            self.lines.push(Line::default());
        }
        self.lines.extend(lines);
    }
}

impl Widget for TextPanel {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        Panel::new(self.heading).render(area, buffer);
        Lines(self.lines).render(panel::inside(area), buffer);
    }
}

/// Makes the panel that lists the keys. The list runs down the first column, and then down the next.
pub fn for_keys(
    bindings: &[Binding<()>],
    column_count: usize,
    text_width: u16,
    lang: Lang,
) -> TextPanel {
    let row_count = bindings.len().div_ceil(column_count);
    let column_width = usize::from(text_width) / column_count;
    let mut lines = vec![Line::default(); row_count];
    for column_bindings in bindings.chunks(row_count) {
        let key_name_widths =
            column_bindings.iter().map(|binding| binding.key_names(lang).chars().count());
        let keys_width = key_name_widths.max().unwrap_or_default() + usize::from(GUTTER_WIDTH);
        let label_width = column_width.saturating_sub(keys_width);
        for (line, binding) in lines.iter_mut().zip(column_bindings) {
            let key_names = binding.key_names(lang);
            line.push_span(Span::styled(format!("{key_names:keys_width$}"), theme::ACCENT));
            line.push_span(format!("{:label_width$}", binding.label));
        }
    }
    TextPanel { heading: lang.keys_heading(), lines }
}

/// Splits a section into panels. The first panel has the section's name, and each heading starts
/// another panel. Some panels may be empty.
pub fn for_section(
    section: HelpSection,
    text_width: u16,
    spacing: TableSpacing,
    lang: Lang,
) -> Vec<TextPanel> {
    // The section's tables share one width for their terms, so that the tables line up.
    let terms = section.parts.iter().flat_map(HelpPart::terms);
    let longest_term = terms.map(|term| term.chars().count() as u16).max().unwrap_or_default();
    let term_width = longest_term + GUTTER_WIDTH;

    let mut panels = Vec::new();
    let mut current_panel = TextPanel::new(section.name);
    for part in section.parts {
        match part {
            HelpPart::Heading(heading) => {
                panels.push(current_panel);
                current_panel = TextPanel::new(heading);
            }
            HelpPart::Text(text) => {
                current_panel.add_paragraph(wrap(&text, text_width).into_iter().map(Line::from));
            }
            HelpPart::Table(entries) => {
                current_panel.add_paragraph(table_lines(&entries, term_width, text_width, spacing));
            }
            HelpPart::ElementWheel => {
                let diagram = wheel::as_diagram(lang);
                current_panel.add_paragraph(diagram.into_iter().map(Line::centered));
            }
        }
    }
    panels.push(current_panel);
    panels
}

/// Lays out a table of two columns. Each entry has a term on the left, and its meaning on the right.
fn table_lines(
    entries: &[(String, String)],
    term_width: u16,
    table_width: u16,
    spacing: TableSpacing,
) -> Vec<Line<'static>> {
    let has_blank_rows = spacing == TableSpacing::Loose && entries.len() <= MAX_LOOSE_TABLE_ENTRIES;
    let meaning_width = table_width.saturating_sub(term_width);
    let mut lines = Vec::new();
    for (term, meaning) in entries {
        if has_blank_rows && !lines.is_empty() {
            lines.push(Line::default());
        }
        for (row_index, meaning_row) in wrap(meaning, meaning_width).into_iter().enumerate() {
            let shown_term = if row_index == 0 { term } else { "" };
            let padded_term = format!("{shown_term:width$}", width = usize::from(term_width));
            lines.push(Line::from(vec![
                Span::styled(padded_term, theme::DEFINED_TERM),
                meaning_row.into(),
            ]));
        }
    }
    lines
}

pub fn total_height(panels: &[TextPanel]) -> u16 {
    panels.iter().map(TextPanel::height).sum()
}

/// Draws the panels as one column, scrolled down by `scrolled_rows`. If the column is shorter than
/// `area`, the last panel is stretched.
pub fn draw_scrolled(frame: &mut Frame, area: Rect, panels: Vec<TextPanel>, scrolled_rows: u16) {
    let column_height = total_height(&panels);
    // A panel can only be drawn whole. So the column is drawn off screen, and then its visible rows
    // are copied to the frame.
    let mut off_screen = Buffer::empty(Rect { height: column_height.max(area.height), ..area });
    let mut free_area = off_screen.area;
    let panel_count = panels.len();
    for (index, text_panel) in panels.into_iter().enumerate() {
        let is_last = index + 1 == panel_count;
        let height = if is_last { free_area.height } else { text_panel.height() };
        text_panel.render(Rect { height, ..free_area }, &mut off_screen);
        free_area = page::without_top_rows(free_area, height);
    }
    for position in area.positions() {
        let visible_cell = &off_screen[(position.x, position.y + scrolled_rows)];
        frame.buffer_mut()[position] = visible_cell.clone();
    }
    let scrollbar =
        PageScrollbar { first_visible_row: scrolled_rows.into(), row_count: column_height.into() };
    frame.render_widget(scrollbar, area);
}
