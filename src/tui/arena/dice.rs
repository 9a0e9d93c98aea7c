//! Dice on the table: in a line of text or, where there is room, with their pips.

use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType};

use crate::rules::Side;
use crate::rules::dice::Roll;
use crate::tui::{Canvas, theme};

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

#[derive(Clone, Copy)]
pub struct Dice<'a> {
    pub roll: &'a Roll,
    pub side: Side,
    /// While it runs from 0 to 1, the dice settle one after the other.
    pub tumbling: Option<f32>,
}

impl Dice<'_> {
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

    /// Each followed by `gap`.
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
pub struct Throw<'a> {
    pub name: String,
    pub dice: Dice<'a>,
    /// What follows their total, as in `+2 → 14`.
    pub steps: Vec<Span<'static>>,
}

impl Throw<'_> {
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        if area.height >= HEIGHT {
            return self.draw_pips(canvas, area);
        }
        let name = Span::styled(format!("{} ", self.name), theme::FAINT);
        let roomy = [vec![name], self.dice.spans(" ")].concat();
        let tight = [self.dice.spans(""), vec![" ".into()]].concat();
        let mut sum = self.total().spans;
        for step in &self.steps {
            sum.extend([
                if step.content.starts_with('→') { " " } else { ", " }.into(),
                step.clone(),
            ]);
        }
        let fits = roomy.iter().chain(&sum).map(Span::width).sum::<usize>() <= area.width.into();
        let mut line = if fits { roomy } else { tight };
        line.extend(sum.into_iter().filter(|_| self.dice.tumbling.is_none()));
        canvas.line(area, 0, line);
    }

    fn total(&self) -> Line<'static> {
        vec!["= ".into(), Span::styled(self.dice.roll.total.to_string(), theme::STRONG)].into()
    }

    fn draw_pips(&self, canvas: &mut Canvas, area: Rect) {
        let widths = [(WIDTH * self.dice.roll.faces.len() as u16).into(), Constraint::Fill(1)];
        let [table, words] = area.layout(&Layout::horizontal(widths).spacing(1));
        for (index, (face, is_settled)) in (0..).zip(self.dice.faces()) {
            let (border, pips): (Style, Style) = match (is_settled, self.dice.side) {
                (false, _) => (theme::FAINT, theme::FAINT),
                (true, Side::Hero) => (theme::PLAIN, theme::STRONG),
                (true, Side::Foe) => (theme::PLAIN, theme::DANGER),
            };
            let die = Rect::new(table.x + index * WIDTH, table.y, WIDTH, HEIGHT);
            let edge = Block::bordered().border_type(BorderType::Rounded).border_style(border);
            canvas.render(die, edge);
            for (row, dots) in (0..).zip(PIPS[usize::from(face) - 1]) {
                canvas.line(die.inner(Margin::new(2, 1)), row, Span::styled(dots, pips));
            }
        }
        canvas.line(words, 1, Span::styled(&self.name, theme::FAINT));
        let sum = [self.total()].into_iter().chain(self.steps.iter().cloned().map(Line::from));
        for (row, line) in (2..).zip(sum).filter(|_| self.dice.tumbling.is_none()) {
            canvas.line(words, row, line);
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
