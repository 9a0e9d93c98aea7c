//! The places that characters stand in. `docs/sprites.md` has the file format.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::Widget;
use strum::VariantArray;

use super::sprite::{Character, Pose, Sprite};
use crate::rules::quest::bestiary;
use crate::rules::{Element, Side};
use crate::tui::theme;
use crate::tui::widgets::stamp::Stamp;

/// A blank row, the tallest sky, and the ground under it.
pub const TALLEST: u16 = 23;
/// A picture has its landmark in the middle of these columns, and repeats beyond them.
const WIDTH: i32 = 112;

/// A landscape, which fills the area that it is drawn in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Backdrop {
    Volcano,
    Shore,
    Peaks,
    Camp,
    Lair,
}

impl Backdrop {
    /// Where `character` is met.
    pub fn of(character: Character) -> Self {
        match character {
            Character::Hero(_) | Character::Squire | Character::Camp => Self::Camp,
            Character::Dragon(_) => Self::Lair,
            Character::Monster(species) => match bestiary::monster(species).element {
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

    /// The tallest sky that has a blank row above it and some ground under it in `area`.
    fn sky(self, area: Rect) -> &'static str {
        let (skies, _) = self.parts();
        skies.iter().rfind(|sky| rows(sky) + 2 <= area.height).unwrap_or(&skies[0])
    }

    /// The part of `area` above the ground, at the bottom of which characters stand.
    pub fn floor(self, area: Rect) -> Rect {
        let (_, ground) = self.parts();
        // The first spare row goes above the heads, so that they touch nothing.
        let depth = area.height.saturating_sub(rows(self.sky(area)) + 1).min(rows(ground));
        Rect { height: area.height - depth, ..area }
    }

    /// The same picture with its landmark at a given column, instead of in the middle.
    pub fn around(self, landmark: u16) -> impl Widget {
        Placed { backdrop: self, landmark }
    }
}

fn rows(picture: &str) -> u16 {
    picture.lines().count() as u16
}

struct Placed {
    backdrop: Backdrop,
    landmark: u16,
}

impl Widget for Placed {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { backdrop, landmark } = self;
        let (sky, (_, ground), (_, style)) =
            (backdrop.sky(area), backdrop.parts(), backdrop.file());
        let top = i32::from(backdrop.floor(area).bottom()) - i32::from(rows(sky));
        for (y, row) in (top..).zip(sky.lines().chain(ground.lines())) {
            for repeat in -1..=1 {
                let x = i32::from(landmark) - WIDTH / 2 + repeat * WIDTH;
                Stamp::new((x, y), row, style).render(area, buffer);
            }
        }
    }
}

impl Widget for Backdrop {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        self.around(area.x + area.width / 2).render(area, buffer);
    }
}

/// One character, in the place where it is met. It faces as a fighter of that `side` does.
pub struct CharacterScene {
    pub character: Character,
    pub pose: Pose,
    pub side: Side,
}

impl Widget for CharacterScene {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let backdrop = Backdrop::of(self.character);
        // The landmark goes to one side, where the character doesn't hide it.
        backdrop.around(area.x + area.width / 8).render(area, buffer);
        Sprite::new(self.character, self.pose, self.side).render(backdrop.floor(area), buffer);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tui::widgets::sprite;

    /// Characters are outlined with strokes, so a backdrop has none and stays apart without colour.
    const QUIET: &str = " .,:;'`\"-_~^*()";

    #[test]
    fn every_backdrop_has_three_skies_and_a_ground_in_quiet_glyphs() {
        for &backdrop in Backdrop::VARIANTS {
            let (skies, ground) = backdrop.parts();
            let parts = [skies, vec![ground]].concat();
            let heights: Vec<_> = parts.iter().map(|it| it.lines().count() as u16).collect();
            assert_eq!(heights, [sprite::HEIGHT, 14, TALLEST - 3, 2], "{backdrop:?}");
            for row in parts.into_iter().flat_map(str::lines) {
                let is_quiet = row.chars().all(|it| QUIET.contains(it));
                assert!(is_quiet && row.len() <= WIDTH as usize, "{backdrop:?}: {row}");
            }
        }
    }
}
