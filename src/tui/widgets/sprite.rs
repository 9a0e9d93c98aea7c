//! The fighters' pictures. `docs/sprites.md` has the file format.

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::rules::{Class, Element, Game, Health, Side};
use crate::tui::canvas::Canvas;
use crate::tui::theme;

pub const HEIGHT: u16 = 10;
const INK_MARK: &str = "--- ink\n";
const MIRRORED: [(char, char); 8] = [
    ('/', '\\'),
    ('(', ')'),
    ('<', '>'),
    ('[', ']'),
    ('{', '}'),
    ('d', 'b'),
    ('p', 'q'),
    ('`', '\''),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    Hero(Class),
    Dragon,
    Monster(Element),
}

impl Figure {
    pub fn of(game: &Game, side: Side) -> Self {
        match (game, side) {
            (Game::Draft(draft), _) => Self::Monster(draft.candidates[0].element),
            (Game::Monsters(game), _) => Self::Monster(game.fighters[side].element),
            (Game::Dragon(game), Side::Hero) => Self::Hero(game.matchup.class),
            (Game::Tactics(game), Side::Hero) => Self::Hero(game.position.encounter.kit.class),
            (Game::Dragon(_) | Game::Tactics(_), Side::Foe) => Self::Dragon,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pose {
    Healthy,
    Wounded,
    Fallen,
    Victory,
}

impl Pose {
    pub fn of(health: Health) -> Self {
        match health {
            _ if health.is_out() => Self::Fallen,
            _ if health.is_wounded() => Self::Wounded,
            _ => Self::Healthy,
        }
    }
}

/// A fighter's files, in the order of [`Pose`].
macro_rules! poses {
    ($name:literal) => {
        poses!($name: "healthy", "wounded", "fallen", "victory")
    };
    ($name:literal: $($pose:literal),+) => {
        [$(include_str!(concat!("../../../assets/sprites/", $name, "/", $pose, ".txt"))),+]
    };
}

#[derive(Clone, Copy)]
pub struct Sprite {
    art: &'static str,
    ink: &'static str,
    /// The hero's side faces right, as the files do, and the foe's is mirrored.
    side: Side,
    /// Columns forward from the middle of its area.
    pub advance: i32,
    /// Replaces every ink.
    pub tint: Option<Style>,
}

impl Sprite {
    pub fn new(figure: Figure, pose: Pose, side: Side) -> Self {
        let files = match figure {
            Figure::Hero(Class::Knight) => poses!("knight"),
            Figure::Hero(Class::Thief) => poses!("thief"),
            Figure::Hero(Class::Mage) => poses!("mage"),
            Figure::Dragon => poses!("dragon"),
            Figure::Monster(Element::Fire) => poses!("fire"),
            Figure::Monster(Element::Water) => poses!("water"),
            Figure::Monster(Element::Air) => poses!("air"),
        };
        let (art, ink) = files[pose as usize].split_once(INK_MARK).unwrap_or_default();
        Self { art, ink, side, advance: 0, tint: None }
    }

    pub fn width(self) -> u16 {
        self.art.lines().map(str::len).max().unwrap_or_default() as u16
    }

    /// Stands at the bottom of `area`, centred, and may reach into the rest of `stage`.
    pub fn draw(self, canvas: &mut Canvas, area: Rect, stage: Rect) {
        let width = i32::from(self.width());
        let left = i32::from(area.x) + (i32::from(area.width) - width) / 2;
        let rows = (i32::from(area.bottom()) - i32::from(HEIGHT)..)
            .zip(self.art.lines().zip(self.ink.lines()));
        for (y, (art, ink)) in rows {
            for (column, (glyph, ink)) in (self.advance..).zip(art.chars().zip(ink.chars())) {
                let (x, glyph) = match self.side {
                    Side::Hero => (left + column, glyph),
                    Side::Foe => (left + width - 1 - column, mirrored(glyph)),
                };
                let style = self.tint.or(theme::sprite_ink(ink)).unwrap_or_default();
                canvas.stamp(stage, (x, y), glyph.encode_utf8(&mut [0; 4]), style);
            }
        }
    }
}

fn mirrored(glyph: char) -> char {
    let mut pairs = MIRRORED.iter().flat_map(|&(a, b)| [(a, b), (b, a)]);
    pairs.find(|&(from, _)| from == glyph).map_or(glyph, |(_, to)| to)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use strum::VariantArray;

    use super::*;

    const SYMMETRIC: &str = " _-=+*^~.,:;!|\"#%@oO08xXvVwWMmATYUuHIin";

    #[test]
    fn every_sprite_has_the_right_size_characters_and_inks() {
        let heroes = Class::VARIANTS.iter().copied().map(Figure::Hero);
        let monsters = Element::VARIANTS.iter().copied().map(Figure::Monster);
        let mut drawings = HashSet::new();
        for figure in heroes.chain(monsters).chain([Figure::Dragon]) {
            for pose in [Pose::Healthy, Pose::Wounded, Pose::Fallen, Pose::Victory] {
                let (sprite, name) =
                    (Sprite::new(figure, pose, Side::Hero), format!("{figure:?} {pose:?}"));
                let widths = if figure == Figure::Dragon { 30..=36 } else { 16..=24 };
                assert!(widths.contains(&sprite.width()), "{name} is {} wide", sprite.width());
                assert_eq!(
                    [sprite.art, sprite.ink].map(|it| it.lines().count()),
                    [usize::from(HEIGHT); 2],
                    "{name}"
                );
                for (art, ink) in sprite.art.lines().zip(sprite.ink.lines()) {
                    assert_eq!(art.len(), ink.len(), "{name}: {art}");
                    for (glyph, ink) in art.chars().zip(ink.chars()) {
                        assert!(
                            SYMMETRIC.contains(glyph) || mirrored(glyph) != glyph,
                            "{name}: {glyph}"
                        );
                        assert_eq!(glyph != ' ', theme::sprite_ink(ink).is_some(), "{name}: {art}");
                    }
                }
                assert!(drawings.insert(sprite.art), "{name} is a copy");
            }
        }
    }
}
