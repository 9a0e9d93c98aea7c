//! Styles by role.
//!
//! The background is always the terminal's own. Every colour is a mid tone of the 256-colour
//! palette, readable on light and dark alike, and never the only sign of anything.

use ratatui::style::{Color, Style};

use crate::rules::{Element, Health};

/// A colour: its place among 256, and its SGR code among 16.
#[derive(Clone, Copy)]
pub struct Ink(pub u8, pub u8);

impl Ink {
    const fn style(self) -> Style {
        Style::new().fg(Color::Indexed(self.0))
    }
}

const GREY: Ink = Ink(244, 39);
const AMBER: Ink = Ink(166, 35);
const BLOOD: Ink = Ink(196, 91);
const FLAME: Ink = Ink(202, 31);
const GOLD: Ink = Ink(172, 33);
const LEATHER: Ink = Ink(130, 33);
const SKIN: Ink = Ink(173, 39);
const GREEN: Ink = Ink(34, 32);
const AIR: Ink = Ink(37, 36);
const WATER: Ink = Ink(33, 94);
const SKY: Ink = Ink(32, 36);
const STEEL: Ink = Ink(103, 39);
const MAGIC: Ink = Ink(135, 35);
pub const INKS: [Ink; 13] =
    [GREY, AMBER, BLOOD, FLAME, GOLD, LEATHER, SKIN, GREEN, AIR, WATER, SKY, STEEL, MAGIC];

pub const PLAIN: Style = Style::new().fg(Color::Reset);
pub const STRONG: Style = PLAIN.bold();
pub const FAINT: Style = GREY.style();
pub const ACCENT: Style = AMBER.style().bold();
pub const GOOD: Style = GREEN.style().bold();
pub const CAUTION: Style = GOLD.style().bold();
pub const DANGER: Style = BLOOD.style().bold();
pub const COACH: Style = MAGIC.style().bold();
pub const SHIELD: Style = STEEL.style().bold();
pub const CHART: Style = SKY.style();

pub fn element(element: Element) -> Style {
    let ink = match element {
        Element::Fire => FLAME,
        Element::Water => WATER,
        Element::Air => AIR,
    };
    ink.style().bold()
}

pub fn health(health: Health) -> Style {
    match health {
        _ if health.is_wounded() => DANGER,
        _ if health.hp() * 10 < health.start() * 6 => CAUTION,
        _ => GOOD,
    }
}

/// The style of an ink letter in a sprite file. Capitals are bold.
pub fn sprite_ink(letter: char) -> Option<Style> {
    let style = match letter.to_ascii_lowercase() {
        'p' => PLAIN,
        'x' => GREY.style(),
        'r' => BLOOD.style(),
        'f' => FLAME.style(),
        'g' => GOLD.style(),
        'b' => LEATHER.style(),
        'k' => SKIN.style(),
        'd' => GREEN.style(),
        'a' => AIR.style(),
        'w' => WATER.style(),
        's' => STEEL.style(),
        'm' => MAGIC.style(),
        _ => return None,
    };
    Some(if letter.is_ascii_uppercase() { style.bold() } else { style })
}
