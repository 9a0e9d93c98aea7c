//! Stand-ins for the characters that a terminal can't show.

/// The symbols that [`Glyphs::Console`] has, besides letters, Latin-1 and box drawing.
const CONSOLE_SYMBOLS: &str = "–—‘’“”•…‹›←↑→↓−∞≈≠≤≥█░▒■▲▶▸▼▾◀◂●♦";

/// The characters that a terminal can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Glyphs {
    All,
    /// The characters that the Linux console and the Windows 10 console have in their usual fonts.
    Console,
    Ascii,
}

impl Glyphs {
    /// Returns `glyph` if the terminal can show it, and otherwise a similar character.
    pub fn nearest(self, glyph: char) -> char {
        match (self, glyph) {
            (Self::All, _) => glyph,
            // Latin-1 and box drawing.
            (Self::Console, '\u{a0}'..='ÿ' | '─'..='╿') => glyph,
            (Self::Console, _) if glyph.is_alphabetic() => glyph,
            (Self::Console, _) if CONSOLE_SYMBOLS.contains(glyph) => glyph,
            // A console has no partly filled cells. The fuller the cell, the denser its stand-in.
            (Self::Console, '▃' | '▄') => '░',
            (Self::Console, '▅' | '▆' | '▓') => '▒',
            (Self::Console, '▇') => '█',
            // The blocks that fill only part of a cell's width.
            (Self::Console, '▉'..='▏') => '▒',
            (Self::Console, '◆') => '♦',
            (Self::Console | Self::Ascii, _) => nearest_ascii(glyph),
        }
    }

    pub(in crate::text) fn replace_unsupported(self, text: &str) -> String {
        text.chars().map(|glyph| self.nearest(glyph)).collect()
    }
}

/// Returns the nearest ASCII character. A stand-in is always a single character, so that the
/// text keeps its width.
pub fn nearest_ascii(glyph: char) -> char {
    match glyph {
        _ if glyph.is_ascii() => glyph,
        'à' | 'â' => 'a',
        'ç' => 'c',
        'é' | 'è' | 'ê' | 'ë' => 'e',
        'î' | 'ï' => 'i',
        'ô' => 'o',
        'ù' | 'û' => 'u',
        'À' => 'A',
        'Ç' => 'C',
        'É' | 'È' | 'Ê' => 'E',
        '\u{a0}' => ' ',
        '«' | '»' => '"',
        '×' => 'x',
        '÷' => '/',
        '−' | '–' | '·' | '─' => '-',
        '━' | '═' => '=',
        '│' | '┤' | '├' | '║' => '|',
        '╭' | '╮' | '╰' | '╯' => '+',
        '█' | '▇' | '▆' | '▅' | '┃' | '┏' | '┓' | '┗' | '┛' => '#',
        '▄' | '▃' | '▂' | '▁' => '_',
        '▒' | '▉'..='▏' => ':',
        '░' => '.',
        '●' | '★' => '*',
        '○' => 'o',
        '◆' => '@',
        '←' => '<',
        '→' | '▸' => '>',
        '↑' | '▲' | '┻' => '^',
        '↓' | '✓' | '┳' => 'v',
        // Three Unicode ranges catch the rest: box drawing, then blocks, then shapes and symbols.
        '─'..='╿' => '+',
        '▀'..='▟' => '#',
        '■'..='➿' => '*',
        _ => '?',
    }
}
