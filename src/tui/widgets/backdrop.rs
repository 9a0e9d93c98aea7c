//! The places that figures stand in. `docs/sprites.md` has the file format.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use strum::VariantArray;

use super::sprite::Figure;
use crate::rules::Element;
use crate::rules::quest::bestiary;
use crate::tui::{Canvas, theme};

/// The tallest sky, and the ground under it.
pub const TALLEST: u16 = 22;
/// A picture has its landmark in the middle of these columns, and repeats beyond them.
const WIDTH: i32 = 112;

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Backdrop {
    Volcano,
    Shore,
    Peaks,
    Camp,
    Lair,
}

impl Backdrop {
    /// Where `figure` is met.
    pub fn of(figure: Figure) -> Self {
        match figure {
            Figure::Hero(_) | Figure::Squire | Figure::Camp => Self::Camp,
            Figure::Dragon(_) => Self::Lair,
            Figure::Monster(species) => match bestiary::monster(species).element {
                Some(Element::Fire) => Self::Volcano,
                Some(Element::Water) => Self::Shore,
                Some(Element::Air) | None => Self::Peaks,
            },
        }
    }

    fn file(self) -> (&'static str, Style) {
        let (file, ink) = match self {
            Self::Volcano => (include_str!("../../../assets/backdrops/volcano.txt"), theme::ASH),
            Self::Shore => (include_str!("../../../assets/backdrops/shore.txt"), theme::SEA),
            Self::Peaks => (include_str!("../../../assets/backdrops/peaks.txt"), theme::STONE),
            Self::Camp => (include_str!("../../../assets/backdrops/camp.txt"), theme::PINE),
            Self::Lair => (include_str!("../../../assets/backdrops/lair.txt"), theme::STONE),
        };
        (file, ink.style())
    }

    /// The skies, lowest first, and the ground.
    fn parts(self) -> (Vec<&'static str>, &'static str) {
        let (skies, ground) = self.file().0.split_once("=== ground\n").unwrap_or_default();
        (skies.split("=== sky\n").skip(1).collect(), ground)
    }

    /// Fills `area`, with the landmark at the column `landmark`. Returns the part above the ground,
    /// at the bottom of which figures stand.
    pub fn draw(self, canvas: &mut Canvas, area: Rect, landmark: u16) -> Rect {
        let ((skies, ground), style) = (self.parts(), self.file().1);
        let rows = |sky: &str| sky.lines().count() as u16;
        // A taller sky is worth it only with some ground under it.
        let sky = skies.iter().rfind(|sky| rows(sky) < area.height).unwrap_or(&skies[0]);
        let depth = area.height.saturating_sub(rows(sky)).min(rows(ground));
        let [above, _] = area.layout(&Layout::vertical([Constraint::Fill(1), depth.into()]));
        let top = i32::from(above.bottom()) - i32::from(rows(sky));
        for (y, row) in (top..).zip(sky.lines().chain(ground.lines())) {
            for repeat in -1..=1 {
                let x = i32::from(landmark) - WIDTH / 2 + repeat * WIDTH;
                canvas.stamp(area, (x, y), row, style);
            }
        }
        above
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tui::widgets::sprite;

    /// Figures are outlined with strokes, so a backdrop has none and stays apart without colour.
    const QUIET: &str = " .,:;'`\"-_~^*()";

    #[test]
    fn every_backdrop_has_three_skies_and_a_ground_in_quiet_glyphs() {
        for &backdrop in Backdrop::VARIANTS {
            let (skies, ground) = backdrop.parts();
            let parts = [skies, vec![ground]].concat();
            let heights: Vec<_> = parts.iter().map(|it| it.lines().count() as u16).collect();
            assert_eq!(heights, [sprite::HEIGHT, 14, TALLEST - 2, 2], "{backdrop:?}");
            for row in parts.into_iter().flat_map(str::lines) {
                let is_quiet = row.chars().all(|it| QUIET.contains(it));
                assert!(is_quiet && row.len() <= WIDTH as usize, "{backdrop:?}: {row}");
            }
        }
    }
}
