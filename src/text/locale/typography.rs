//! Line breaks, capitals, labels, lists and parentheses.

use textwrap::{Options, WordSplitter};

const NO_BREAK_SPACE: &str = "\u{a0}";
/// A line is never broken at a space inside one of these patterns.
const UNBREAKABLE: [&str; 10] = [" :", " ;", " !", " ?", " %", " »", "« ", " + ", " = ", " →"];

sentences! {
    labelled(label: String, value: String) { En "{label}: {value}" Fr "{label} : {value}" }
}

/// Wraps at spaces, but never before French punctuation or inside a sum. A paragraph's last two
/// words stay together if they fit on one line.
pub fn wrap(text: &str, width: u16) -> Vec<String> {
    let width = usize::from(width.max(1));
    let mut text = text.to_owned();
    for pattern in UNBREAKABLE {
        text = text.replace(pattern, &pattern.replace(' ', NO_BREAK_SPACE));
    }
    let options = Options::new(width).word_splitter(WordSplitter::NoHyphenation);
    let mut lines = Vec::new();
    for paragraph in text.split('\n') {
        for line in textwrap::wrap(&join_last_two_words(paragraph, width), &options) {
            let with_ordinary_spaces = line.replace(NO_BREAK_SPACE, " ");
            lines.push(with_ordinary_spaces);
        }
    }
    lines
}

/// Puts a no-break space between the last two words, unless they are wider than `width` together.
fn join_last_two_words(paragraph: &str, width: usize) -> String {
    let Some((earlier_words, last_word)) = paragraph.rsplit_once(' ') else {
        return paragraph.to_owned();
    };
    let previous_word = earlier_words.rsplit(' ').next().unwrap_or_default();
    let joined_width = previous_word.chars().count() + 1 + last_word.chars().count();
    if joined_width > width {
        return paragraph.to_owned();
    }
    format!("{earlier_words}{NO_BREAK_SPACE}{last_word}")
}

pub fn capitalised(sentence: &str) -> String {
    let mut letters = sentence.chars();
    let Some(first_letter) = letters.next() else { return String::new() };
    format!("{}{}", first_letter.to_uppercase(), letters.as_str())
}

/// Joins `parts` with `separator`. Returns `None` if there are no parts.
pub fn join_if_any(parts: &[String], separator: &str) -> Option<String> {
    if parts.is_empty() { None } else { Some(parts.join(separator)) }
}

/// Returns `text`, followed by `note` in parentheses if there is one.
pub fn with_note(text: String, note: Option<String>) -> String {
    match note {
        Some(note) => format!("{text} ({note})"),
        None => text,
    }
}
