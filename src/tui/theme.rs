//! Styles by role, and what becomes of them on a poorer terminal.
//!
//! The background is always the terminal's own. Every colour is a mid tone of the 256-colour
//! palette, readable on light and dark alike, and never the only sign of anything.

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Style};

use crate::rules::{Element, Health};
use crate::text::ascii;

/// A colour: its place among 256, and its SGR code among 16.
#[derive(Clone, Copy)]
struct Ink(u8, u8);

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
const INKS: [Ink; 13] =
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Palette {
    None,
    Sixteen,
    Full,
}

impl Palette {
    pub fn detect() -> Self {
        let variable =
            |name| std::env::var_os(name).unwrap_or_default().to_string_lossy().into_owned();
        let is_rich = ["256", "direct", "kitty", "alacritty", "ghostty", "foot"];
        if !variable("NO_COLOR").is_empty() {
            Self::None
        } else if is_rich.iter().any(|it| variable("TERM").contains(it))
            || !variable("COLORTERM").is_empty()
        {
            Self::Full
        } else {
            Self::Sixteen
        }
    }
}

/// The last pass over a frame, so that no screen has to think of colourless or ASCII terminals.
pub fn adapt(buffer: &mut Buffer, palette: Palette, only_ascii: bool) {
    for cell in &mut buffer.content {
        if palette == Palette::None {
            cell.fg = Color::Reset;
        }
        if only_ascii && !cell.symbol().is_ascii() {
            let glyph = cell.symbol().chars().next().map_or(' ', ascii);
            cell.set_char(glyph);
        }
    }
}

/// Works on the bytes of a frame, because crossterm writes even the 16 basic colours as `38;5;n`.
pub fn in_sixteen_colours(frame: &str) -> String {
    INKS.iter().fold(frame.to_owned(), |frame, Ink(index, basic)| {
        frame.replace(&format!("\x1b[38;5;{index};"), &format!("\x1b[{basic};"))
    })
}
