//! The landscapes that are drawn behind the heroes, the monsters and the dragons.
//!
//! # File format
//!
//! Each backdrop is one file, `assets/backdrops/NAME.txt`, and is drawn in one dull colour.
//!
//! | section | rows | content |
//! |---|---|---|
//! | `=== sky`, three times | 10, 14 and 20 | All that is above the ground, in three heights. The tallest sky that fits is drawn. Fighters stand on its last row. |
//! | `=== ground` | 2 | What lies under the fighters' feet. It is drawn if there is room. |
//!
//! - Rows are at most 112 columns wide. Put the landmark, such as the volcano, in the middle,
//!   because little else shows at 80×24.
//! - Use only ``.,:;'`"-_~^*()``. Strokes such as `/` and `|` are reserved for the fighters'
//!   sprites, so that a fighter stands out even without colour.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::Widget;
use strum::VariantArray;

use super::picture_row::PictureRow;
use super::sprite::{Character, Facing, Pose, Sprite};
use crate::rules::Element;
use crate::rules::quest::bestiary;
use crate::tui::theme;

/// The most rows that a backdrop can use: a blank row, the tallest sky and the ground.
pub const MAX_HEIGHT: u16 = 23;
const BLANK_ROWS_ABOVE_SKY: u16 = 1;
const PICTURE_WIDTH: i32 = 112;

/// A landscape, which fills the area that it is drawn in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Backdrop {
    Volcano,
    Shore,
    Peaks,
    Camp,
    Lair,
}

/// The sections of a backdrop's file.
struct Sections {
    /// The three versions of the sky, from the shortest to the tallest.
    skies: Vec<&'static str>,
    ground: &'static str,
}

impl Backdrop {
    pub fn for_character(character: Character) -> Self {
        match character {
            Character::Hero(_) | Character::Squire => Self::Camp,
            // A quest's camp counts as a character, because the camp is drawn in place of a foe.
            Character::Camp => Self::Camp,
            Character::Dragon(_) => Self::Lair,
            Character::Monster(species) => match bestiary::monster(species).element {
                Some(Element::Fire) => Self::Volcano,
                Some(Element::Water) => Self::Shore,
                Some(Element::Air) | None => Self::Peaks,
            },
        }
    }

    /// Returns the part of `area` above the ground. Fighters stand on the last row of that part.
    pub fn area_above_ground(self, area: Rect) -> Rect {
        let sky_height = row_count(self.sky_that_fits(area));
        let spare_rows = area.height.saturating_sub(sky_height + BLANK_ROWS_ABOVE_SKY);
        let ground_height = spare_rows.min(row_count(self.sections().ground));
        Rect { height: area.height - ground_height, ..area }
    }

    /// Draws the backdrop so that its middle, where the landmark is, falls in column `landmark_x`.
    pub fn render_with_landmark_at(self, landmark_x: u16, area: Rect, buffer: &mut Buffer) {
        let sky = self.sky_that_fits(area);
        let rows = sky.lines().chain(self.sections().ground.lines());
        let left = i32::from(landmark_x) - PICTURE_WIDTH / 2;
        let top = i32::from(self.area_above_ground(area).bottom()) - i32::from(row_count(sky));
        for (y, row) in (top..).zip(rows) {
            // A copy of the picture on each side fills a wide area.
            for x in [left - PICTURE_WIDTH, left, left + PICTURE_WIDTH] {
                PictureRow::new(x, y, row, self.style()).render(area, buffer);
            }
        }
    }

    fn file_contents(self) -> &'static str {
        match self {
            Self::Volcano => include_str!("../../../assets/backdrops/volcano.txt"),
            Self::Shore => include_str!("../../../assets/backdrops/shore.txt"),
            Self::Peaks => include_str!("../../../assets/backdrops/peaks.txt"),
            Self::Camp => include_str!("../../../assets/backdrops/camp.txt"),
            Self::Lair => include_str!("../../../assets/backdrops/lair.txt"),
        }
    }

    fn style(self) -> Style {
        match self {
            Self::Volcano => theme::ASH.style(),
            Self::Shore => theme::SEA.style(),
            Self::Peaks | Self::Lair => theme::STONE.style(),
            Self::Camp => theme::PINE.style(),
        }
    }

    fn sections(self) -> Sections {
        let (skies, ground) = self.file_contents().split_once("=== ground\n").unwrap_or_default();
        // `skip(1)` drops whatever comes before the first heading.
        Sections { skies: skies.split("=== sky\n").skip(1).collect(), ground }
    }

    /// Returns the tallest sky that fits, or the shortest sky if none fits.
    fn sky_that_fits(self, area: Rect) -> &'static str {
        let skies = self.sections().skies;
        let min_ground_height = 1;
        let rows_around_sky = BLANK_ROWS_ABOVE_SKY + min_ground_height;
        for sky in skies.iter().rev() {
            if row_count(sky) + rows_around_sky <= area.height {
                return sky;
            }
        }
        skies[0]
    }
}

fn row_count(picture: &str) -> u16 {
    picture.lines().count() as u16
}

impl Widget for Backdrop {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        self.render_with_landmark_at(area.x + area.width / 2, area, buffer);
    }
}

/// One character in front of its backdrop.
pub struct CharacterScene {
    pub character: Character,
    pub pose: Pose,
    pub facing: Facing,
}

impl Widget for CharacterScene {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let backdrop = Backdrop::for_character(self.character);
        // The landmark goes to the left, where the character doesn't hide it.
        let landmark_x = area.x + area.width / 8;
        backdrop.render_with_landmark_at(landmark_x, area, buffer);
        let sprite = Sprite::new(self.character, self.pose, self.facing);
        sprite.render(backdrop.area_above_ground(area), buffer);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tui::widgets::sprite;

    const ALLOWED_GLYPHS: &str = " .,:;'`\"-_~^*()";

    #[test]
    fn every_backdrop_has_three_skies_and_a_ground_in_the_allowed_glyphs() {
        for &backdrop in Backdrop::VARIANTS {
            let Sections { skies, ground } = backdrop.sections();
            let pictures = [skies, vec![ground]].concat();
            let heights: Vec<_> = pictures.iter().map(|picture| row_count(picture)).collect();
            let ground_height = 2;
            let tallest_sky = MAX_HEIGHT - BLANK_ROWS_ABOVE_SKY - ground_height;
            assert_eq!(heights, [sprite::HEIGHT, 14, tallest_sky, ground_height], "{backdrop:?}");
            for row in pictures.into_iter().flat_map(str::lines) {
                let is_allowed = row.chars().all(|glyph| ALLOWED_GLYPHS.contains(glyph));
                assert!(is_allowed, "{backdrop:?}: {row}");
                assert!(row.len() <= PICTURE_WIDTH as usize, "{backdrop:?}: {row}");
            }
        }
    }
}
