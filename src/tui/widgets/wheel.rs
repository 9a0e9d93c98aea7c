//! Shows which element beats which. The three elements form a circle, called the wheel.

use std::cmp::Ordering;

use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::portrait;
use super::sprite::Character;
use crate::rules::Element;
use crate::text::Lang;
use crate::tui::theme;

/// Returns the wheel on one line: `Fire > Air > Water > Fire`.
pub fn as_line(lang: Lang) -> Line<'static> {
    let mut spans = Vec::new();
    let elements_then_first_again = Element::beating_order();
    for element in elements_then_first_again {
        if !spans.is_empty() {
            spans.push(Span::styled(" > ", theme::FAINT));
        }
        spans.push(theme::element_name(element, lang).not_bold());
    }
    Line::from(spans)
}

/// Returns three portraits side by side, one for each element. An arrow leads from each portrait to
/// the next, and a last arrow loops back underneath to the first portrait.
pub fn as_diagram(lang: Lang) -> Vec<Line<'static>> {
    let [first, second, third, _first_again] = Element::beating_order();
    let pictures = [first, second, third].map(|element| portrait_with_name(element, lang));
    let height = pictures[0].len();
    let arrow_row_index = (height - 1) / 2;
    let arrow_label = format!(" {} ", lang.beats_word());
    let arrow = format!("{arrow_label}→ ");
    let gap_as_wide_as_arrow = " ".repeat(arrow.chars().count());

    let mut rows = Vec::new();
    for row_index in 0..height {
        let [left_edge, separator, right_edge] = match row_index.cmp(&arrow_row_index) {
            Ordering::Less => ["   ", &gap_as_wide_as_arrow, "   "],
            Ordering::Equal => ["╭→ ", &arrow, " ─╮"],
            Ordering::Greater => ["│  ", &gap_as_wide_as_arrow, "  │"],
        };
        let mut row = Line::default();
        for (picture_index, picture) in pictures.iter().enumerate() {
            let text_on_left = if picture_index == 0 { left_edge } else { separator };
            row.push_span(Span::styled(text_on_left.to_owned(), theme::FAINT));
            row.extend(picture[row_index].spans.clone());
        }
        row.push_span(Span::styled(right_edge.to_owned(), theme::FAINT));
        rows.push(row);
    }
    let width_between_corners = rows[0].width() - 2;
    let loop_back = format!("╰{arrow_label:─^width_between_corners$}╯");
    rows.push(Line::styled(loop_back, theme::FAINT));
    rows
}

fn portrait_with_name(element: Element, lang: Lang) -> Vec<Line<'static>> {
    // An element's monsters have several looks, and the first look stands for the element.
    let look_index = 0;
    let monster = Character::elemental_monster(element, look_index);
    let mut rows = portrait::lines(monster);
    let width = rows[0].width();
    let name = format!("{:^width$}", lang.say(element));
    rows.push(Span::styled(name, theme::element_style(element)).into());
    rows
}
