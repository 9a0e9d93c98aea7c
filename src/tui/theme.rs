//! The colours and styles of the interface, named for what they are used for.
//!
//! The background is always the terminal's own. Every colour is a mid tone of the 256-colour
//! palette, readable on light and dark alike. Nothing is shown by colour alone.
//!
//! A *backdrop* is the scenery behind the fighters.

use anstyle::AnsiColor::{
    self, Blue, BrightBlack, BrightBlue, BrightRed, Cyan, Green, Magenta, Red, Yellow,
};
use ratatui::style::{Color, Style};
use ratatui::text::Span;

use crate::rules::fight::Omen;
use crate::rules::{Element, Health};
use crate::text::Lang;

/// A colour, as it is shown on terminals with 256 colours and on those with 16.
#[derive(Clone, Copy, Debug)]
pub struct ThemeColor {
    /// The index in the 256-colour palette.
    index: u8,
    /// The colour to use on a terminal with 16 colours. `None` is the terminal's default colour.
    fallback: Option<AnsiColor>,
}

impl ThemeColor {
    const fn new(index: u8, fallback: Option<AnsiColor>) -> Self {
        Self { index, fallback }
    }

    const fn colour(self) -> Color {
        Color::Indexed(self.index)
    }

    pub const fn style(self) -> Style {
        Style::new().fg(self.colour())
    }
}

// Colours for text. Their fallbacks must be readable on both white and black, so no fallback is
// green, yellow, cyan or dark blue.
const GREY: ThemeColor = ThemeColor::new(244, None);
const AMBER: ThemeColor = ThemeColor::new(166, Some(Magenta));
const EMBER: ThemeColor = ThemeColor::new(167, Some(Red));
const OCHRE: ThemeColor = ThemeColor::new(136, Some(Magenta));
const LEAF: ThemeColor = ThemeColor::new(28, Some(BrightBlue));
const TEAL: ThemeColor = ThemeColor::new(30, None);
const WATER: ThemeColor = ThemeColor::new(33, Some(BrightBlue));
const SKY: ThemeColor = ThemeColor::new(32, Some(BrightBlue));
const STEEL: ThemeColor = ThemeColor::new(103, None);
const MAGIC: ThemeColor = ThemeColor::new(135, Some(Magenta));
// Colours for pictures and gauges, which may be brighter than text.
const BLOOD: ThemeColor = ThemeColor::new(196, Some(BrightRed));
const FLAME: ThemeColor = ThemeColor::new(202, Some(Red));
const GOLD: ThemeColor = ThemeColor::new(172, Some(Yellow));
const LEATHER: ThemeColor = ThemeColor::new(130, Some(Yellow));
const SKIN: ThemeColor = ThemeColor::new(173, None);
const GREEN: ThemeColor = ThemeColor::new(34, Some(Green));
const AIR: ThemeColor = ThemeColor::new(36, Some(Cyan));
// Colours for backdrops. They are dull, so that the fighters stand out.
pub const ASH: ThemeColor = ThemeColor::new(95, Some(BrightBlack));
pub const SEA: ThemeColor = ThemeColor::new(60, Some(BrightBlack));
pub const STONE: ThemeColor = ThemeColor::new(243, Some(BrightBlack));
pub const PINE: ThemeColor = ThemeColor::new(65, Some(BrightBlack));
const NIGHT: ThemeColor = ThemeColor::new(61, Some(Blue));
const THUNDER: ThemeColor = ThemeColor::new(67, Some(Cyan));
const RUST: ThemeColor = ThemeColor::new(131, Some(Red));
const MIST: ThemeColor = ThemeColor::new(96, Some(Magenta));
const DUST: ThemeColor = ThemeColor::new(137, Some(Yellow));
const DAWN: ThemeColor = ThemeColor::new(72, Some(Green));
const BRASS: ThemeColor = ThemeColor::new(101, Some(Yellow));
const MUD: ThemeColor = ThemeColor::new(94, Some(Yellow));

const TEXT_COLOURS: [ThemeColor; 10] =
    [GREY, AMBER, EMBER, OCHRE, LEAF, TEAL, WATER, SKY, STEEL, MAGIC];
const PICTURE_COLOURS: [ThemeColor; 7] = [BLOOD, FLAME, GOLD, LEATHER, SKIN, GREEN, AIR];
const BACKDROP_COLOURS: [ThemeColor; 12] =
    [ASH, SEA, STONE, PINE, NIGHT, THUNDER, RUST, MIST, DUST, DAWN, BRASS, MUD];

pub const REGULAR: Style = Style::new().fg(Color::Reset);
pub const STRONG: Style = REGULAR.bold();
pub const FAINT: Style = GREY.style();
/// A key, a button or the selection, and nothing else.
pub const ACCENT: Style = AMBER.style().bold();
/// How far the player has come: in a quest, through the ranks, or in a streak.
pub const PROGRESS: Style = SKY.style().bold();
pub const GOOD: Style = LEAF.style().bold();
pub const CAUTION: Style = OCHRE.style().bold();
pub const DANGER: Style = EMBER.style().bold();
pub const RELIC: Style = OCHRE.style().not_bold();
/// Text about harm to the player, such as a foe's hit in the log.
pub const DAMAGE_TAKEN: Style = EMBER.style();
/// The coach's advice. Magic, such as a spell's animation, has this style too.
pub const COACH: Style = MAGIC.style().bold();
pub const SHIELD: Style = STEEL.style().bold();
pub const OMEN: Style = TEAL.style().bold();
/// A word that the help screen defines.
pub const DEFINED_TERM: Style = SKY.style().bold();
pub const CHART: Style = SKY.style();
pub const DOOR: Style = MAGIC.style();
/// The animation of a hit. Too bright for text.
pub const HIT_EFFECT: Style = GOLD.style().bold();
/// The animation of healing. Too bright for text.
pub const HEALING_EFFECT: Style = GREEN.style().bold();

/// The style of each row of the logo, from the top.
pub const LOGO: [Style; 5] =
    [GOLD.style(), GOLD.style(), FLAME.style(), FLAME.style(), AMBER.style()];

/// Every screen marks its selection with this symbol. The terminal's cursor is put on the symbol,
/// so that braille displays find the selection.
pub const SELECTION_MARKER: &str = "▸";

/// The style of text about an element.
pub fn element_style(element: Element) -> Style {
    let colour = match element {
        Element::Fire => EMBER,
        Element::Water => WATER,
        Element::Air => TEAL,
    };
    colour.style().bold()
}

/// An element's name, in its colour.
pub fn element_name(element: Element, lang: Lang) -> Span<'static> {
    Span::styled(lang.say(element), element_style(element))
}

/// The style of an element's animations. It may be too bright for text.
pub fn element_effect_style(element: Element) -> Style {
    let colour = match element {
        Element::Fire => FLAME,
        Element::Water => WATER,
        Element::Air => AIR,
    };
    colour.style().bold()
}

/// An omen is a special rule of a quest. It tints the backdrop, and adds a sign to the sky, such as a
/// moon. Returns the backdrop's style and the sign's style.
pub fn omen_styles(omen: Omen) -> (Style, Style) {
    let (backdrop, sign) = match omen {
        Omen::Moon => (NIGHT, GOLD),
        Omen::Storm => (THUNDER, GOLD),
        Omen::Ambush => (RUST, BLOOD),
        Omen::Fatigue => (MIST, MAGIC),
        Omen::Drought => (DUST, FLAME),
        Omen::Sanctuary => (DAWN, GREEN),
        Omen::Heirloom => (BRASS, GOLD),
        Omen::March => (MUD, EMBER),
    };
    (backdrop.style(), sign.style().bold())
}

/// The style of HP written as text.
pub fn hp_text_style(health: Health) -> Style {
    if health.is_wounded() {
        DANGER
    } else if is_low(health) {
        CAUTION
    } else {
        GOOD
    }
}

/// The style of the filled part of an HP gauge.
pub fn hp_gauge_style(health: Health) -> Style {
    if health.is_wounded() {
        BLOOD.style()
    } else if is_low(health) {
        GOLD.style()
    } else {
        GREEN.style()
    }
}

/// Whether the HP are under 60% of the starting HP. Being wounded is worse: under 30%.
fn is_low(health: Health) -> bool {
    const LOW_HEALTH_TENTHS: u16 = 6;
    health.hp() * 10 < health.start_hp() * LOW_HEALTH_TENTHS
}

pub fn is_backdrop_colour(colour: Color) -> bool {
    BACKDROP_COLOURS.iter().any(|candidate| candidate.colour() == colour)
}

/// What replaces `colour` on a terminal with 16 colours. `None` is the terminal's default colour.
pub fn sixteen_colour_fallback(colour: Color) -> Option<AnsiColor> {
    let mut all_colours = TEXT_COLOURS.iter().chain(&PICTURE_COLOURS).chain(&BACKDROP_COLOURS);
    let theme_colour = all_colours.find(|candidate| candidate.colour() == colour)?;
    theme_colour.fallback
}

/// The style that a letter stands for in a sprite file. Capitals are bold.
pub fn sprite_style(letter: char) -> Option<Style> {
    let style = match letter.to_ascii_lowercase() {
        'p' => REGULAR,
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
    if letter.is_ascii_uppercase() { Some(style.bold()) } else { Some(style) }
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

    fn xterm_rgb(colour: AnsiColor) -> [u8; 3] {
        let [_, red, green, blue] = XTERM[colour as usize].to_be_bytes();
        [red, green, blue]
    }

    /// The red, green and blue of a colour in xterm's 256-colour palette. Returns `None` for the
    /// first 16 colours and the default colour, which vary among terminals.
    pub fn rgb(colour: Color) -> Option<[u8; 3]> {
        match colour {
            // The last 24 colours are greys.
            Color::Indexed(index @ 232..) => Some([8 + 10 * (index - 232); 3]),
            // The colours from 16 to 231 form a cube, with six steps of each channel.
            Color::Indexed(index @ 16..) => {
                let cube_index = index - 16;
                let steps = [cube_index / 36, cube_index / 6 % 6, cube_index % 6];
                Some(steps.map(|step| if step == 0 { 0 } else { 55 + 40 * step }))
            }
            _ => None,
        }
    }

    /// The relative luminance, as WCAG 2 defines it.
    fn luminance(colour: [u8; 3]) -> f64 {
        let [red, green, blue] = colour.map(|channel| {
            let value = f64::from(channel) / 255.0;
            if value <= 0.04045 { value / 12.92 } else { ((value + 0.055) / 1.055).powf(2.4) }
        });
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }

    /// The contrast ratio, as WCAG 2 defines it.
    fn contrast(text: [u8; 3], background: [u8; 3]) -> f64 {
        let lighter = luminance(text).max(luminance(background));
        let darker = luminance(text).min(luminance(background));
        (lighter + 0.05) / (darker + 0.05)
    }

    #[test]
    fn text_has_a_contrast_of_three_on_solarized_light_and_dark() {
        // A known value checks the formula itself.
        assert_eq!(contrast(BLACK, WHITE).round(), 21.0);
        for text in TEXT_COLOURS {
            for background in SOLARIZED_BACKGROUNDS {
                let contrast = contrast(rgb(text.colour()).unwrap(), background);
                assert!(contrast >= 3.0, "{text:?} has {contrast:.1} on {background:?}");
            }
        }
    }

    #[test]
    fn text_in_xterms_sixteen_colours_has_a_contrast_of_three_on_white_and_black() {
        // A known bad pair, yellow on white, shows that a colour can fail this test.
        assert_eq!(format!("{:.1}", contrast(xterm_rgb(Yellow), WHITE)), "1.7");
        for text in TEXT_COLOURS {
            let Some(colour) = sixteen_colour_fallback(text.colour()) else { continue };
            // xterm draws bold text in the bright version of its colour.
            for shown in [colour, colour.bright(true)] {
                for background in [WHITE, BLACK] {
                    let contrast = contrast(xterm_rgb(shown), background);
                    assert!(contrast >= 3.0, "{text:?} has {contrast:.1} on {background:?}");
                }
            }
        }
    }
}
