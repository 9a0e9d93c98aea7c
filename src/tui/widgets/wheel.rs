//! Which element beats which.

use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::portrait;
use super::sprite::Character;
use crate::rules::Element;
use crate::text::Lang;
use crate::tui::theme;

/// Each element before the one that it beats, as in `Fire > Air > Water > Fire`.
pub fn line(lang: Lang) -> Line<'static> {
    let named = |it| [Span::styled(" > ", theme::FAINT), theme::named(it, lang).not_bold()];
    Element::wheel().into_iter().flat_map(named).skip(1).collect()
}

/// A ring of arrows, with a creature of each element above its name.
pub fn illustrated(lang: Lang) -> Vec<Line<'static>> {
    let picture = |element| {
        let mut rows = portrait::lines(Character::elemental(element, 0));
        let name = format!("{:^1$}", lang.say(element), rows[0].width());
        rows.push(Span::styled(name, theme::element(element)).into());
        rows
    };
    drawn(picture, lang)
}

/// Joins each element's `picture` to the next at its middle row, and the last back to the first.
fn drawn(picture: impl Fn(Element) -> Vec<Line<'static>>, lang: Lang) -> Vec<Line<'static>> {
    let [first, second, third, _] = Element::wheel().map(picture);
    let (arrow, middle) = (format!(" {} → ", lang.arrow_of_the_wheel()), (first.len() - 1) / 2);
    let blank = " ".repeat(arrow.chars().count());
    let row = |index: usize| -> Line {
        let [left, between, right] = match index {
            _ if index < middle => ["   ", &blank, "   "],
            _ if index == middle => ["╭→ ", &arrow, " ─╮"],
            _ => ["│  ", &blank, "  │"],
        };
        let parts = [(left, &first), (between, &second), (between, &third)];
        let faint = |glyphs: &str| Span::styled(glyphs.to_owned(), theme::FAINT);
        let spans = parts.into_iter().flat_map(|(before, picture)| {
            [faint(before)].into_iter().chain(picture[index].spans.clone())
        });
        spans.chain([faint(right)]).collect()
    };
    let mut rows = Vec::from_iter((0..first.len()).map(row));
    let way_back =
        format!("╰{:─^1$}╯", format!(" {} ", lang.arrow_of_the_wheel()), rows[0].width() - 2);
    rows.push(Line::styled(way_back, theme::FAINT));
    rows
}
