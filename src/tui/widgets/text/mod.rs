//! The widgets that put text on the screen.
//!
//! These widgets all draw through [`Label`]. In tests, a label records any text that doesn't fit, so
//! that a screen can't cut its text unnoticed.

#[cfg(test)]
pub mod cut;
mod label;
mod paragraphs;
mod title;

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::text::wrap;
pub use label::{Label, Lines};
pub use paragraphs::Paragraphs;
pub use title::Title;

/// Returns the width of `spans` when they are set side by side.
pub fn total_width(spans: &[Span]) -> usize {
    spans.iter().map(Span::width).sum()
}

/// Wraps `text` to `width`. The style is set on the spans and not on the lines, so a span keeps the
/// style when a caller moves it to another line.
pub fn wrapped_lines(text: &str, style: Style, width: u16) -> Vec<Line<'static>> {
    wrap(text, width).into_iter().map(|row| Span::styled(row, style).into()).collect()
}
