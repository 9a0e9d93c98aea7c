//! The widgets that put text on the screen.
//!
//! They all draw through [`Label`]. In tests, the `cut` module records any label that doesn't fit,
//! so that no text is cut off unnoticed.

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

/// Wraps `text` to `width`. The style is set on each line's span, because some callers keep the span
/// and drop the line.
pub fn wrapped_lines(text: &str, style: Style, width: u16) -> Vec<Line<'static>> {
    wrap(text, width).into_iter().map(|row| Span::styled(row, style).into()).collect()
}
