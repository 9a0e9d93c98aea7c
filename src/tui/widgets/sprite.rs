//! The characters' pictures, and the files that they are read from.
//!
//! # File format
//!
//! Each character is one file, `assets/sprites/NAME.txt`. The file has a section for each pose: the line
//! `=== POSE`, ten rows of art, the line `--- ink`, and ten rows of ink. The ink is a grid of letters.
//! Each letter gives the colour of the glyph at the same place in the art.
//!
//! | character | poses |
//! |---|---|
//! | every fighter | `healthy`, `wounded`, `fallen` and `victory` |
//! | a hero | also `attack` and `guard`, except that the classless squire has no `guard` |
//! | a foe | also `MOVE` and `MOVE wounded`, for each of the moves `smash`, `shell` and `lunge` that it has |
//!
//! - Draw facing right, with the feet on the tenth row and no trailing spaces. All poses start from
//!   the same left edge.
//! - Heroes and monsters are at most 26 columns wide, and dragons 36.
//! - A sprite is mirrored to face left, so use only the pairs ``/\ () <> [] {} db pq `'`` and the symmetric
//!   glyphs `_-=+*^~.,:;!|"#%@oO08xXvVwWMmATYUuHIin`.
//! - A terminal may have no colour, so a wounded pose must differ in posture, and not only in ink.
//!
//! | ink | colour | ink | colour | ink | colour |
//! |---|---|---|---|---|---|
//! | `p` | the default colour | `r` | blood | `d` | dragon green |
//! | `x` | grey | `f` | flame | `a` | air |
//! | `s` | steel | `g` | gold | `w` | water |
//! | `b` | leather | `k` | skin | `m` | magic |
//!
//! A capital letter gives the same colour in bold. Don't use the ink colours for text. Text needs a
//! contrast ratio of 3 (WCAG) on both light and dark backgrounds, and some inks fall short of that.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::Widget;

pub use super::character::Character;
use super::picture_row::PictureRow;
pub use super::pose::Pose;
use crate::rules::fight::Species;
use crate::rules::{Class, Element, Side};
use crate::tui::theme;

pub const HEIGHT: u16 = 10;
/// How many columns of the backdrop are blanked on each side of a sprite.
const BLANK_MARGIN: i32 = 2;
/// The glyphs that turn into each other in a mirror.
const MIRROR_PAIRS: [(char, char); 8] = [
    ('/', '\\'),
    ('(', ')'),
    ('<', '>'),
    ('[', ']'),
    ('{', '}'),
    ('d', 'b'),
    ('p', 'q'),
    ('`', '\''),
];

/// The way that a character looks. The files draw every character facing right.
#[derive(Clone, Copy)]
pub enum Facing {
    Left,
    Right,
}

impl Facing {
    /// In a fight the hero stands on the left, and the two fighters face each other.
    pub fn in_a_fight(side: Side) -> Self {
        match side {
            Side::Hero => Self::Right,
            Side::Foe => Self::Left,
        }
    }
}

/// A character in one pose. It stands centred at the bottom of its area, and hides what is behind it.
#[derive(Clone, Copy)]
pub struct Sprite {
    drawing: Drawing,
    /// Every pose is centred by this width, so the character stays in place as its pose changes.
    widest_pose_width: u16,
    facing: Facing,
    /// How many columns the sprite is moved in the direction that it faces.
    pub forward_offset: i32,
    /// A style that replaces all the ink colours.
    pub tint: Option<Style>,
    /// The sprite is cut off at this area's edges. `None` means the area that it stands in.
    clip_area: Option<Rect>,
}

impl Sprite {
    /// If the character's file lacks `pose`, the sprite shows the file's first pose.
    pub fn new(character: Character, pose: Pose, facing: Facing) -> Self {
        let pose_name: &str = pose.into();
        let wanted_drawing = drawings(character).find(|drawing| drawing.pose_name == pose_name);
        let drawing = wanted_drawing.unwrap_or_else(|| first_drawing(character));
        let widest_pose_width = drawings(character).map(Drawing::width).max().unwrap_or(0);
        Self { drawing, widest_pose_width, facing, forward_offset: 0, tint: None, clip_area: None }
    }

    pub fn width(self) -> u16 {
        self.widest_pose_width
    }

    /// Lets the sprite reach outside the area that it stands in, as far as the edges of `outer_area`.
    pub fn allow_overflow_within(self, outer_area: Rect) -> Self {
        Self { clip_area: Some(outer_area), ..self }
    }

    fn left_edge(self, area: Rect) -> i32 {
        let centered_x = i32::from(area.x) + (i32::from(area.width) - i32::from(self.width())) / 2;
        match self.facing {
            Facing::Right => centered_x + self.forward_offset,
            Facing::Left => centered_x - self.forward_offset,
        }
    }
}

impl Widget for Sprite {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let width = usize::from(self.width());
        let visible_area = self.clip_area.unwrap_or(area);
        let left = self.left_edge(area);
        let top = i32::from(area.bottom()) - i32::from(HEIGHT);
        for (y, (art_row, ink_row)) in (top..).zip(self.drawing.rows()) {
            let glyphs = turned_to_face(self.facing, art_row, width);
            // The whole row is drawn first, to hide the backdrop. Then each glyph is redrawn in colour.
            let uncoloured_row = PictureRow::new(left, y, &glyphs, Style::new());
            uncoloured_row.opaque_with_margin(BLANK_MARGIN).render(visible_area, buffer);
            for (column_in_file, ink) in ink_row.char_indices() {
                let column = match self.facing {
                    Facing::Right => column_in_file,
                    Facing::Left => width - 1 - column_in_file,
                };
                let glyph = &glyphs[column..=column];
                let ink_style = theme::sprite_style(ink).unwrap_or_default();
                let style = self.tint.unwrap_or(ink_style);
                PictureRow::new(left + column as i32, y, glyph, style).render(visible_area, buffer);
            }
        }
    }
}

/// Returns a `row` of a picture that was drawn facing right, mirrored if it must face left. `width`
/// is the width of the whole picture.
pub fn turned_to_face(facing: Facing, row: &str, width: usize) -> String {
    match facing {
        Facing::Right => row.to_owned(),
        Facing::Left => format!("{row:width$}").chars().rev().map(mirror_glyph).collect(),
    }
}

fn mirror_glyph(glyph: char) -> char {
    for (first, second) in MIRROR_PAIRS {
        if glyph == first {
            return second;
        }
        if glyph == second {
            return first;
        }
    }
    glyph
}

/// One pose in a sprite file.
#[derive(Clone, Copy, Default)]
struct Drawing {
    pose_name: &'static str,
    art: &'static str,
    ink: &'static str,
}

impl Drawing {
    /// Reads the text that follows a `=== ` in a sprite file.
    fn parse(section: &'static str) -> Option<Self> {
        let (pose_name, rows) = section.split_once('\n')?;
        let (art, ink) = rows.split_once("--- ink\n")?;
        Some(Self { pose_name, art, ink })
    }

    fn width(self) -> u16 {
        self.art.lines().map(str::len).max().unwrap_or(0) as u16
    }

    /// Returns each row of art, with its row of ink letters.
    fn rows(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        self.art.lines().zip(self.ink.lines())
    }
}

fn drawings(character: Character) -> impl Iterator<Item = Drawing> {
    let sections = sprite_file(character).trim_start_matches("=== ").split("\n=== ");
    sections.filter_map(Drawing::parse)
}

fn first_drawing(character: Character) -> Drawing {
    drawings(character).next().unwrap_or_default()
}

macro_rules! include_sprite {
    ($name:literal) => {
        include_str!(concat!("../../../assets/sprites/", $name, ".txt"))
    };
}

fn sprite_file(character: Character) -> &'static str {
    match character {
        Character::Hero(Class::Knight) => include_sprite!("knight"),
        Character::Hero(Class::Thief) => include_sprite!("thief"),
        Character::Hero(Class::Mage) => include_sprite!("mage"),
        Character::Squire => include_sprite!("squire"),
        Character::Monster(Species::Blaze) => include_sprite!("blaze"),
        Character::Monster(Species::Salamander) => include_sprite!("salamander"),
        Character::Monster(Species::Golem) => include_sprite!("golem"),
        Character::Monster(Species::Wave) => include_sprite!("wave"),
        Character::Monster(Species::Serpent) => include_sprite!("serpent"),
        Character::Monster(Species::Crab) => include_sprite!("crab"),
        Character::Monster(Species::Gale) => include_sprite!("gale"),
        Character::Monster(Species::Harpy) => include_sprite!("harpy"),
        Character::Monster(Species::Mirage) => include_sprite!("mirage"),
        Character::Dragon(None) => include_sprite!("dragon"),
        Character::Dragon(Some(Element::Fire)) => include_sprite!("fire_dragon"),
        Character::Dragon(Some(Element::Water)) => include_sprite!("water_dragon"),
        Character::Dragon(Some(Element::Air)) => include_sprite!("air_dragon"),
        Character::Camp => include_sprite!("camp"),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use strum::VariantArray;

    use super::*;
    use crate::rules::fight::Foe;
    use crate::rules::quest::bestiary;
    use crate::rules::{Health, Matchup, tactics};

    const SYMMETRIC_GLYPHS: &str = " _-=+*^~.,:;!|\"#%@oO08xXvVwWMmATYUuHIin";
    const BASIC_POSES: &[Pose] = &[Pose::Healthy, Pose::Wounded, Pose::Fallen, Pose::Victory];

    fn all_foes() -> Vec<Foe> {
        let mut foes = vec![tactics::encounter(Matchup::default()).foe];
        foes.extend(Species::VARIANTS.iter().map(|&species| bestiary::monster(species)));
        foes.extend(Element::VARIANTS.iter().map(|&element| bestiary::dragon(element)));
        foes
    }

    fn poses_of_foe(foe: Foe) -> Vec<Pose> {
        let max_hp = 9;
        let healthy = Health::full(max_hp);
        let wounded = healthy.with_hp(1);
        let mut poses = BASIC_POSES.to_vec();
        for &foe_move in foe.moves {
            poses.push(Pose::before_move(foe_move, healthy));
            poses.push(Pose::before_move(foe_move, wounded));
        }
        poses
    }

    /// Returns every character, with the poses that the game can show it in.
    fn characters_and_poses() -> Vec<(Character, Vec<Pose>)> {
        let mut characters = vec![
            (Character::Camp, vec![Pose::Healthy]),
            // The squire is the hero without a class in Knight vs Dragon, where nobody guards.
            (Character::Squire, [BASIC_POSES, &[Pose::Attack]].concat()),
        ];
        for &class in Class::VARIANTS {
            let poses = [BASIC_POSES, &[Pose::Attack, Pose::Guard]].concat();
            characters.push((Character::Hero(class), poses));
        }
        for foe in all_foes() {
            characters.push((Character::of_foe(foe), poses_of_foe(foe)));
        }
        characters
    }

    fn assert_follows_the_format(drawing: Drawing, name: &str) {
        assert_eq!(drawing.art.lines().count(), usize::from(HEIGHT), "{name}");
        assert_eq!(drawing.ink.lines().count(), usize::from(HEIGHT), "{name}");
        for (art_row, ink_row) in drawing.rows() {
            assert_eq!(art_row.len(), ink_row.len(), "{name}: {art_row}");
            for (glyph, ink) in art_row.chars().zip(ink_row.chars()) {
                let has_mirror_pair = mirror_glyph(glyph) != glyph;
                assert!(SYMMETRIC_GLYPHS.contains(glyph) || has_mirror_pair, "{name}: {glyph}");
                let has_colour = theme::sprite_style(ink).is_some();
                assert_eq!(has_colour, glyph != ' ', "{name}: {art_row}");
            }
        }
    }

    #[test]
    fn every_character_has_its_poses_with_the_right_size_glyphs_and_inks() {
        let mut art_seen = HashSet::new();
        for (character, poses) in characters_and_poses() {
            let max_width = if matches!(character, Character::Dragon(_)) { 36 } else { 26 };
            let sprite = Sprite::new(character, Pose::Healthy, Facing::Right);
            assert!(sprite.width() <= max_width, "{character:?}");

            let names_needed: HashSet<&str> = poses.into_iter().map(Pose::into).collect();
            let names_in_file: HashSet<&str> =
                drawings(character).map(|drawing| drawing.pose_name).collect();
            assert_eq!(names_in_file, names_needed, "{character:?}");

            for drawing in drawings(character) {
                let name = format!("{character:?} {}", drawing.pose_name);
                assert_follows_the_format(drawing, &name);
                assert!(art_seen.insert(drawing.art), "{name} has the same art as another pose");
            }
        }
    }
}
