//! Line breaks, poorer character sets, and text that comes from outside.

use std::path::Path;

use crate::store::GameId;
use crate::text::{Lang, Say};

const NO_BREAK: &str = "\u{a0}";

/// Wraps at spaces, but never before French punctuation or inside a sum.
pub fn wrap(text: &str, width: u16) -> Vec<String> {
    let glued = [" :", " ;", " !", " ?", " %", " »", "« ", " + ", " = ", " →"]
        .iter()
        .fold(text.to_owned(), |text, pair| text.replace(pair, &pair.replace(' ', NO_BREAK)));
    let lines = textwrap::wrap(&glued, usize::from(width.max(1)));
    lines.iter().map(|line| line.replace(NO_BREAK, " ")).collect()
}

/// The characters that a terminal can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Glyphs {
    All,
    /// The characters of the usual fonts of the Linux console, and of Windows 10's.
    Console,
    Ascii,
}

impl Glyphs {
    pub fn nearest(self, glyph: char) -> char {
        match (self, glyph) {
            (Self::All, _) | (Self::Console, '\u{a0}'..='ÿ' | '─'..='╿') => glyph,
            (Self::Console, _) if glyph.is_alphabetic() => glyph,
            (Self::Console, _) if "–—‘’“”•…‹›←↑→↓−∞≈≠≤≥█░▒■▲▶▸▼▾◀◂●♦".contains(glyph) => {
                glyph
            }
            // Bars keep their order of height.
            (Self::Console, '▃' | '▄') => '░',
            (Self::Console, '▅' | '▆' | '▓' | '▉'..='▏') => '▒',
            (Self::Console, '▇') => '█',
            (Self::Console, '◆') => '♦',
            (Self::Console | Self::Ascii, _) => ascii(glyph),
        }
    }
}

/// Returns the nearest ASCII character. It is always one for one, so that nothing on a screen moves.
pub fn ascii(glyph: char) -> char {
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
        '↑' | '▲' => '^',
        '↓' | '✓' => 'v',
        // The rest of the lines, the blocks, and the shapes and symbols.
        '─'..='╿' => '+',
        '▀'..='▟' => '#',
        '■'..='➿' => '*',
        _ => '?',
    }
}

/// Text from a file, a file name or the command line, which is shown without its control codes.
pub struct Untrusted<'a>(pub &'a str);

impl Say for Untrusted<'_> {
    fn say(self, _: Lang) -> String {
        let reorders = |it| matches!(it, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        self.0.chars().map(|it| if it.is_control() || reorders(it) { '?' } else { it }).collect()
    }
}

impl Say for &Path {
    fn say(self, lang: Lang) -> String {
        lang.say(Untrusted(&self.to_string_lossy()))
    }
}

impl Say for &GameId {
    fn say(self, lang: Lang) -> String {
        lang.say(Untrusted(&self.to_string()))
    }
}

pub(in crate::text) fn capitalised(sentence: &str) -> String {
    let mut letters = sentence.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
