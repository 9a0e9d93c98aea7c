//! Dice on the table: in a line of text or, where there is room, with their pips.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Widget};

use crate::rules::Side;
use crate::rules::dice::Roll;
use crate::tui::theme;
use crate::tui::widgets::page;
use crate::tui::widgets::text::Label;

/// The size of a die with pips.
pub const HEIGHT: u16 = 5;
const WIDTH: u16 = 9;
const PIPS: [[&str; 3]; 6] = [
    ["     ", "  ●  ", "     "],
    ["●    ", "     ", "    ●"],
    ["●    ", "  ●  ", "    ●"],
    ["●   ●", "     ", "●   ●"],
    ["●   ●", "  ●  ", "●   ●"],
    ["●   ●", "●   ●", "●   ●"],
];

/// The faces of a roll, which may still be tumbling.
#[derive(Clone, Copy)]
pub struct Faces<'a> {
    pub roll: &'a Roll,
    pub side: Side,
    /// While it runs from 0 to 1, the dice settle one after the other.
    pub tumbling: Option<f32>,
}

impl Faces<'_> {
    /// The face that each die shows, and whether it has settled.
    fn faces(self) -> impl Iterator<Item = (u16, bool)> {
        let count = self.roll.faces.len() as f32;
        (0..).zip(&self.roll.faces).map(move |(index, &face)| match self.tumbling {
            Some(progress) if progress < 0.4 + 0.6 * f32::from(index + 1) / count => {
                let tick = (progress * 12.0) as u16;
                (in_the_air(self.side, index, tick, self.roll.sides.min(9)), false)
            }
            _ => (face, true),
        })
    }

    /// Returns each die as text, followed by `gap`.
    pub fn spans(self, gap: &str) -> Vec<Span<'static>> {
        let die = |(face, is_settled)| match is_settled {
            true => Span::styled(format!("[{face}]{gap}"), theme::STRONG),
            false => Span::styled(format!("<{face}>{gap}"), theme::FAINT),
        };
        self.faces().map(die).collect()
    }
}

/// A face for a die that hasn't settled, which is never that of the other side's.
fn in_the_air(side: Side, index: u16, tick: u16, sides: u16) -> u16 {
    let apart = match side {
        Side::Hero => 0,
        Side::Foe => 1 + (index * 2 + tick * 3) % (sides - 1),
    };
    (index * index * 3 + index + tick * 5 + apart) % sides + 1
}

/// A few six-sided dice, and what comes of them once they have settled.
pub struct DiceTray<'a> {
    pub name: String,
    pub dice: Faces<'a>,
    /// What follows their total, as in `+2 → 14`.
    pub additions: Vec<Span<'static>>,
}

/// It shows pips if its area is tall enough, and otherwise takes one row.
impl Widget for &DiceTray<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        if area.height >= HEIGHT {
            return self.render_pips(area, buffer);
        }
        let name = Span::styled(format!("{} ", self.name), theme::FAINT);
        let roomy = [vec![name], self.dice.spans(" ")].concat();
        let tight = [self.dice.spans(""), vec![" ".into()]].concat();
        let mut sum = self.total().spans;
        for addition in &self.additions {
            sum.extend([
                if addition.content.starts_with('→') { " " } else { ", " }.into(),
                addition.clone(),
            ]);
        }
        let fits = roomy.iter().chain(&sum).map(Span::width).sum::<usize>() <= area.width.into();
        let mut line = if fits { roomy } else { tight };
        line.extend(sum.into_iter().filter(|_| self.dice.tumbling.is_none()));
        Label::new(line).render(area, buffer);
    }
}

impl DiceTray<'_> {
    fn total(&self) -> Line<'static> {
        vec!["= ".into(), Span::styled(self.dice.roll.total.to_string(), theme::STRONG)].into()
    }

    fn render_pips(&self, area: Rect, buffer: &mut Buffer) {
        let widths = [(WIDTH * self.dice.roll.faces.len() as u16).into(), Constraint::Fill(1)];
        let [table, words] = area.layout(&Layout::horizontal(widths).spacing(1));
        for (index, (face, is_settled)) in (0..).zip(self.dice.faces()) {
            let (border, pips): (Style, Style) = match (is_settled, self.dice.side) {
                (false, _) => (theme::FAINT, theme::FAINT),
                (true, Side::Hero) => (theme::PLAIN, theme::STRONG),
                (true, Side::Foe) => (theme::PLAIN, theme::DANGER),
            };
            let die = Rect::new(table.x + index * WIDTH, table.y, WIDTH, HEIGHT);
            let outline = Block::bordered().border_type(BorderType::Rounded).border_style(border);
            outline.render(die, buffer);
            for (row, dots) in (0..).zip(PIPS[usize::from(face) - 1]) {
                Label::styled(dots, pips)
                    .render(page::row(die.inner(Margin::new(2, 1)), row), buffer);
            }
        }
        Label::styled(&self.name, theme::FAINT).render(page::row(words, 1), buffer);
        let sum = [self.total()].into_iter().chain(self.additions.iter().cloned().map(Line::from));
        for (row, line) in (2..).zip(sum).filter(|_| self.dice.tumbling.is_none()) {
            Label::new(line).render(page::row(words, row), buffer);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dice_in_the_air_never_show_the_same_face_on_both_sides() {
        for (sides, index) in [6, 9].into_iter().flat_map(|it| (0..10).map(move |at| (it, at))) {
            for tick in 0..=12 {
                let [hero, foe] = Side::BOTH.map(|side| in_the_air(side, index, tick, sides));
                assert!(hero != foe && [hero, foe].iter().all(|it| (1..=sides).contains(it)));
            }
        }
    }
}
