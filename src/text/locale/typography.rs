//! Line breaks, poorer character sets, and text that comes from outside.

use std::path::Path;

use textwrap::{Options, WordSplitter};

use crate::store::GameId;
use crate::text::{Lang, Say};

const NO_BREAK: &str = "\u{a0}";

/// Wraps at spaces, but never before French punctuation or inside a sum. No paragraph ends on a
/// word that is alone on its line.
pub fn wrap(text: &str, width: u16) -> Vec<String> {
    let width = usize::from(width.max(1));
    let mut text = text.to_owned();
    for pair in [" :", " ;", " !", " ?", " %", " »", "« ", " + ", " = ", " →"] {
        text = text.replace(pair, &pair.replace(' ', NO_BREAK));
    }
    let options = Options::new(width).word_splitter(WordSplitter::NoHyphenation);
    let mut lines = Vec::new();
    for paragraph in text.split('\n') {
        for line in textwrap::wrap(&join_last_two_words(paragraph, width), &options) {
            lines.push(line.replace(NO_BREAK, " "));
        }
    }
    lines
}

/// Ties a paragraph's last word to the one before, if the two fit on a line of `width`.
fn join_last_two_words(paragraph: &str, width: usize) -> String {
    let Some((start, last)) = paragraph.rsplit_once(' ') else { return paragraph.to_owned() };
    let before_last = start.rsplit(' ').next().unwrap_or_default();
    if before_last.chars().count() + 1 + last.chars().count() > width {
        return paragraph.to_owned();
    }
    format!("{start}{NO_BREAK}{last}")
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
        '↑' | '▲' | '┻' => '^',
        '↓' | '✓' | '┳' => 'v',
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
