//! Styles by role.
//!
//! The background is always the terminal's own. Every colour is a mid tone of the 256-colour
//! palette, readable on light and dark alike, and never the only sign of anything. The accent is
//! kept for what can be pressed and what is selected.

use anstyle::AnsiColor::{
    self, Blue, BrightBlack, BrightBlue, BrightRed, Cyan, Green, Magenta, Red, Yellow,
};
use ratatui::style::{Color, Style};
use ratatui::text::Span;

use crate::rules::fight::Omen;
use crate::rules::{Element, Health};
use crate::text::Lang;

/// A colour: its place among 256, and what stands for it among 16. `None` is the terminal's own.
#[derive(Clone, Copy, Debug)]
pub struct ThemeColor(u8, Option<AnsiColor>);

impl ThemeColor {
    pub const fn style(self) -> Style {
        Style::new().fg(Color::Indexed(self.0))
    }
}

// For text. Among 16 colours, green, yellow and cyan can't be read on white, nor dark blue on black.
const GREY: ThemeColor = ThemeColor(244, None);
const AMBER: ThemeColor = ThemeColor(166, Some(Magenta));

const EMBER: ThemeColor = ThemeColor(167, Some(Red));
const OCHRE: ThemeColor = ThemeColor(136, Some(Magenta));
const LEAF: ThemeColor = ThemeColor(28, Some(BrightBlue));
const TEAL: ThemeColor = ThemeColor(30, None);
const WATER: ThemeColor = ThemeColor(33, Some(BrightBlue));
const SKY: ThemeColor = ThemeColor(32, Some(BrightBlue));
const STEEL: ThemeColor = ThemeColor(103, None);
const MAGIC: ThemeColor = ThemeColor(135, Some(Magenta));
// For pictures and gauges, which may be brighter.
const BLOOD: ThemeColor = ThemeColor(196, Some(BrightRed));
const FLAME: ThemeColor = ThemeColor(202, Some(Red));
const GOLD: ThemeColor = ThemeColor(172, Some(Yellow));
const LEATHER: ThemeColor = ThemeColor(130, Some(Yellow));
const SKIN: ThemeColor = ThemeColor(173, None);
const GREEN: ThemeColor = ThemeColor(34, Some(Green));
const AIR: ThemeColor = ThemeColor(36, Some(Cyan));
// For backdrops, which are duller than anything before them.
pub const ASH: ThemeColor = ThemeColor(95, Some(BrightBlack));
pub const SEA: ThemeColor = ThemeColor(60, Some(BrightBlack));
pub const STONE: ThemeColor = ThemeColor(243, Some(BrightBlack));
pub const PINE: ThemeColor = ThemeColor(65, Some(BrightBlack));
const NIGHT: ThemeColor = ThemeColor(61, Some(Blue));
const THUNDER: ThemeColor = ThemeColor(67, Some(Cyan));
const RUST: ThemeColor = ThemeColor(131, Some(Red));
const MIST: ThemeColor = ThemeColor(96, Some(Magenta));
const DUST: ThemeColor = ThemeColor(137, Some(Yellow));
const DAWN: ThemeColor = ThemeColor(72, Some(Green));
const BRASS: ThemeColor = ThemeColor(101, Some(Yellow));
const MUD: ThemeColor = ThemeColor(94, Some(Yellow));

const TEXT: [ThemeColor; 10] = [GREY, AMBER, EMBER, OCHRE, LEAF, TEAL, WATER, SKY, STEEL, MAGIC];
const PICTURES: [ThemeColor; 7] = [BLOOD, FLAME, GOLD, LEATHER, SKIN, GREEN, AIR];
const SCENERY: [ThemeColor; 12] =
    [ASH, SEA, STONE, PINE, NIGHT, THUNDER, RUST, MIST, DUST, DAWN, BRASS, MUD];

pub const PLAIN: Style = Style::new().fg(Color::Reset);
pub const STRONG: Style = PLAIN.bold();
pub const FAINT: Style = GREY.style();
/// A key, a button or the selection, and nothing else.
pub const ACCENT: Style = AMBER.style().bold();
/// The way that the player has come: along a road, up the ladder, through a streak.
pub const PROGRESS: Style = SKY.style().bold();
pub const GOOD: Style = LEAF.style().bold();
pub const CAUTION: Style = OCHRE.style().bold();
pub const DANGER: Style = EMBER.style().bold();
pub const RELIC: Style = OCHRE.style().not_bold();
/// What the foe does to the hero, in a log.
pub const HURT: Style = EMBER.style();
pub const COACH: Style = MAGIC.style().bold();
pub const SHIELD: Style = STEEL.style().bold();
pub const OMEN: Style = TEAL.style().bold();
/// A word that help defines.
pub const TERM: Style = SKY.style().bold();
pub const CHART: Style = SKY.style();
pub const DOOR: Style = MAGIC.style();
/// These two are for effects, never for words.
pub const SPARK: Style = GOLD.style().bold();
pub const LIFE: Style = GREEN.style().bold();

/// The rows of the logo, from the top.
pub const LOGO: [Style; 5] =
    [GOLD.style(), GOLD.style(), FLAME.style(), FLAME.style(), AMBER.style()];

/// What every screen marks its selection with. The cursor follows it, for braille displays.
pub const MARKER: &str = "▸";

/// For words.
pub fn element(element: Element) -> Style {
    let ink = match element {
        Element::Fire => EMBER,
        Element::Water => WATER,
        Element::Air => TEAL,
    };
    ink.style().bold()
}

/// An element's name, in its colour.
pub fn named(it: Element, lang: Lang) -> Span<'static> {
    Span::styled(lang.say(it), element(it))
}

/// For effects.
pub fn element_effect(element: Element) -> Style {
    let ink = match element {
        Element::Fire => FLAME,
        Element::Water => WATER,
        Element::Air => AIR,
    };
    ink.style().bold()
}

/// The colour that an omen gives the backdrop, and that of its sign in the sky.
pub fn omen(omen: Omen) -> (Style, Style) {
    let (scenery, sign) = match omen {
        Omen::Moon => (NIGHT, GOLD),
        Omen::Storm => (THUNDER, GOLD),
        Omen::Ambush => (RUST, BLOOD),
        Omen::Fatigue => (MIST, MAGIC),
        Omen::Drought => (DUST, FLAME),
        Omen::Sanctuary => (DAWN, GREEN),
        Omen::Heirloom => (BRASS, GOLD),
        Omen::March => (MUD, EMBER),
    };
    (scenery.style(), sign.style().bold())
}

pub fn health(health: Health) -> Style {
    by_health(health, [GOOD, CAUTION, DANGER])
}

pub fn gauge(health: Health) -> Style {
    by_health(health, [GREEN, GOLD, BLOOD].map(ThemeColor::style))
}

fn by_health(health: Health, [sound, worn, wounded]: [Style; 3]) -> Style {
    match health {
        _ if health.is_wounded() => wounded,
        _ if health.hp() * 10 < health.start() * 6 => worn,
        _ => sound,
    }
}

pub fn is_scenery(colour: Color) -> bool {
    SCENERY.iter().any(|ink| colour == Color::Indexed(ink.0))
}

/// What stands for `colour` on a terminal with 16 colours. `None` is the terminal's own.
pub fn among_sixteen(colour: Color) -> Option<AnsiColor> {
    let mut inks = TEXT.iter().chain(&PICTURES).chain(&SCENERY);
    inks.find(|ink| colour == Color::Indexed(ink.0))?.1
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

#[cfg(test)]
pub mod tests {
    use super::*;

    const SOLARIZED_BACKGROUNDS: [[u8; 3]; 2] = [[0xfd, 0xf6, 0xe3], [0x00, 0x2b, 0x36]];
    const WHITE: [u8; 3] = [255; 3];
    const BLACK: [u8; 3] = [0; 3];
    /// xterm's default colours, in the order of their codes.
    const XTERM: [u32; 16] = [
        0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5, 0x7f7f7f,
        0xff0000, 0x00ff00, 0xffff00, 0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff,
    ];

    fn in_xterm(colour: AnsiColor) -> [u8; 3] {
        let [_, red, green, blue] = XTERM[colour as usize].to_be_bytes();
        [red, green, blue]
    }

    /// xterm's colour cube and greys. The terminal's own colour has none.
    pub fn rgb(colour: Color) -> Option<[u8; 3]> {
        let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
        match colour {
            Color::Indexed(grey @ 232..) => Some([8 + 10 * (grey - 232); 3]),
            Color::Indexed(cube @ 16..) => Some([36, 6, 1].map(|it| level((cube - 16) / it % 6))),
            _ => None,
        }
    }

    /// As WCAG 2 defines it.
    fn contrast(colours: [[u8; 3]; 2]) -> f64 {
        let linear = |channel: u8| match f64::from(channel) / 255.0 {
            low @ ..=0.04045 => low / 12.92,
            high => ((high + 0.055) / 1.055).powf(2.4),
        };
        let [a, b] = colours
            .map(|it| it.map(linear))
            .map(|[red, green, blue]| 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05);
        a.max(b) / a.min(b)
    }

    #[test]
    fn text_has_a_contrast_of_three_on_solarized_light_and_dark() {
        assert_eq!(contrast([BLACK, WHITE]).round(), 21.0);
        for ink in TEXT {
            for background in SOLARIZED_BACKGROUNDS {
                let contrast = contrast([rgb(Color::Indexed(ink.0)).unwrap(), background]);
                assert!(contrast >= 3.0, "{ink:?} has {contrast:.1} on {background:?}");
            }
        }
    }

    #[test]
    fn text_in_xterms_sixteen_colours_has_a_contrast_of_three_on_white_and_black() {
        assert_eq!(format!("{:.1}", contrast([in_xterm(Yellow), WHITE])), "1.7");
        for ink in TEXT {
            let Some(colour) = among_sixteen(Color::Indexed(ink.0)) else { continue };
            // xterm draws bold text in the bright twin of its colour.
            for shown in [colour, colour.bright(true)] {
                for background in [WHITE, BLACK] {
                    let contrast = contrast([in_xterm(shown), background]);
                    assert!(contrast >= 3.0, "{ink:?} has {contrast:.1} on {background:?}");
                }
            }
        }
    }
}
