//! Draws dice, as a line of text or, where there is room, as boxes with pips.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Widget};

use crate::rules::Side;
use crate::rules::dice::Roll;
use crate::tui::theme;
use crate::tui::widgets::page;
use crate::tui::widgets::text::{Label, total_width};

/// The height of a die with pips.
pub const DIE_HEIGHT: u16 = 5;
const DIE_WIDTH: u16 = 9;
/// The three rows of pips of each face, from one to six.
const PIPS: [[&str; 3]; 6] = [
    ["     ", "  ●  ", "     "],
    ["●    ", "     ", "    ●"],
    ["●    ", "  ●  ", "    ●"],
    ["●   ●", "     ", "●   ●"],
    ["●   ●", "  ●  ", "●   ●"],
    ["●   ●", "●   ●", "●   ●"],
];
/// How many times a rolling die changes its face during a whole roll.
const TICKS_PER_ROLL: u16 = 12;
/// All the dice roll during this first fraction of the animation.
const ALL_ROLLING_FRACTION: f32 = 0.4;
/// During the rest of the animation, the dice settle one by one, at even intervals.
const SETTLING_FRACTION: f32 = 0.6;
/// A rolling die shows only one-digit faces, so that a row of dice keeps its width.
const MAX_ROLLING_FACE: u16 = 9;

/// One side's roll, whose dice may still be rolling.
#[derive(Clone, Copy)]
pub struct AnimatedRoll<'a> {
    pub roll: &'a Roll,
    pub side: Side,
    /// How far the animation has gone, from 0 to 1. `None` means that all the dice have settled.
    pub progress: Option<f32>,
}

/// What one die shows in the current frame.
#[derive(Clone, Copy)]
struct ShownDie {
    face: u16,
    is_settled: bool,
}

impl AnimatedRoll<'_> {
    pub fn is_settled(self) -> bool {
        self.progress.is_none()
    }

    /// Returns the dice as text, with `separator` after each die.
    pub fn spans(self, separator: &str) -> Vec<Span<'static>> {
        let mut spans = Vec::new();
        for ShownDie { face, is_settled } in self.shown_dice() {
            if is_settled {
                spans.push(Span::styled(format!("[{face}]{separator}"), theme::STRONG));
            } else {
                spans.push(Span::styled(format!("<{face}>{separator}"), theme::FAINT));
            }
        }
        spans
    }

    fn shown_dice(self) -> Vec<ShownDie> {
        let die_count = self.roll.faces.len() as f32;
        let mut dice = Vec::new();
        for (die_index, &final_face) in (0..).zip(&self.roll.faces) {
            let settling_delay = SETTLING_FRACTION * f32::from(die_index + 1) / die_count;
            let settles_at = ALL_ROLLING_FRACTION + settling_delay;
            if let Some(progress) = self.progress
                && progress < settles_at
            {
                let tick = (progress * f32::from(TICKS_PER_ROLL)) as u16;
                let max_face = self.roll.sides.min(MAX_ROLLING_FACE);
                let face = rolling_face(self.side, die_index, tick, max_face);
                dice.push(ShownDie { face, is_settled: false });
            } else {
                dice.push(ShownDie { face: final_face, is_settled: true });
            }
        }
        dice
    }
}

/// Returns a random-looking face for a rolling die. At any tick, the hero's die and the foe's
/// matching die show different faces.
fn rolling_face(side: Side, die_index: u16, tick: u16, max_face: u16) -> u16 {
    // The factors are arbitrary, and only scramble the sequence.
    let scrambled = die_index * die_index * 3 + die_index + tick * 5;
    let offset_from_hero = match side {
        Side::Hero => 0,
        // An offset from 1 to `max_face - 1` can't wrap round to the hero's face.
        Side::Foe => 1 + (die_index * 2 + tick * 3) % (max_face - 1),
    };
    (scrambled + offset_from_hero) % max_face + 1
}

/// Shows a roll of six-sided dice under a name, and the total once the dice have settled.
/// The dice have pips if the area is tall enough. Otherwise everything is on one row of text.
pub struct DiceTray<'a> {
    pub name: String,
    pub dice: AnimatedRoll<'a>,
    /// The changes that are made to the total, such as `+2 → 14`, or just the result, as in `→ 18`.
    pub adjustments: Vec<Span<'static>>,
}

impl Widget for &DiceTray<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        if area.height >= DIE_HEIGHT {
            self.render_with_pips(area, buffer);
        } else {
            self.render_as_text(area, buffer);
        }
    }
}

impl DiceTray<'_> {
    fn total_spans(&self) -> Vec<Span<'static>> {
        vec!["= ".into(), Span::styled(self.dice.roll.total.to_string(), theme::STRONG)]
    }

    fn render_as_text(&self, area: Rect, buffer: &mut Buffer) {
        let mut result_spans = self.total_spans();
        for adjustment in &self.adjustments {
            let is_just_a_result = adjustment.content.starts_with('→');
            let separator = if is_just_a_result { " " } else { ", " };
            result_spans.extend([separator.into(), adjustment.clone()]);
        }
        let mut spans = vec![Span::styled(format!("{} ", self.name), theme::FAINT)];
        spans.extend(self.dice.spans(" "));
        // If the row is too narrow, the name and the spaces between the dice are left out.
        if total_width(&spans) + total_width(&result_spans) > area.width.into() {
            spans = self.dice.spans("");
            spans.push(" ".into());
        }
        if self.dice.is_settled() {
            spans.extend(result_spans);
        }
        Label::new(spans).render(area, buffer);
    }

    fn render_with_pips(&self, area: Rect, buffer: &mut Buffer) {
        let dice_width = DIE_WIDTH * self.dice.roll.faces.len() as u16;
        let widths = [dice_width.into(), Constraint::Fill(1)];
        let [dice_area, text_area] = area.layout(&Layout::horizontal(widths).spacing(1));
        for (die_index, die) in (0..).zip(self.dice.shown_dice()) {
            let x = dice_area.x + die_index * DIE_WIDTH;
            let die_area = Rect::new(x, dice_area.y, DIE_WIDTH, DIE_HEIGHT);
            draw_die(die, self.dice.side, die_area, buffer);
        }

        let mut lines = vec![Line::styled(&self.name, theme::FAINT)];
        if self.dice.is_settled() {
            lines.push(self.total_spans().into());
            lines.extend(self.adjustments.iter().cloned().map(Line::from));
        }
        // The text starts level with the first row of pips.
        for (row_index, line) in (1..).zip(lines) {
            Label::new(line).render(page::row(text_area, row_index), buffer);
        }
    }
}

fn draw_die(die: ShownDie, side: Side, area: Rect, buffer: &mut Buffer) {
    let border_style = if die.is_settled { theme::REGULAR } else { theme::FAINT };
    let settled_pip_style = match side {
        Side::Hero => theme::STRONG,
        Side::Foe => theme::DANGER,
    };
    let pip_style = if die.is_settled { settled_pip_style } else { theme::FAINT };
    let border = Block::bordered().border_type(BorderType::Rounded).border_style(border_style);
    border.render(area, buffer);
    let pips_area = area.inner(Margin { horizontal: 2, vertical: 1 });
    let pip_rows = PIPS[usize::from(die.face) - 1];
    for (row_index, pips) in (0..).zip(pip_rows) {
        Label::styled(pips, pip_style).render(page::row(pips_area, row_index), buffer);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rolling_dice_never_show_the_same_face_on_both_sides() {
        for max_face in [6, MAX_ROLLING_FACE] {
            for die_index in 0..10 {
                for tick in 0..=TICKS_PER_ROLL {
                    let hero_face = rolling_face(Side::Hero, die_index, tick, max_face);
                    let foe_face = rolling_face(Side::Foe, die_index, tick, max_face);
                    assert_ne!(hero_face, foe_face);
                    assert!((1..=max_face).contains(&hero_face));
                    assert!((1..=max_face).contains(&foe_face));
                }
            }
        }
    }
}
