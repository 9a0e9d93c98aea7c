//! Finds challenge codes, whole or damaged, in whatever text a person pasted. A code is written in
//! base 32, in blocks of eight characters, and ends with a checksum.

use super::base32::{self, ALPHABET, CHARS_PER_BLOCK};
use super::{ACCEPT_COMMAND, BadCode};

/// A text with more characters than this is refused, and not searched.
pub const MAX_PASTED_CHARS: usize = 20_000;
/// A word this long looks like a code, whatever it starts with. Ordinary words are shorter, and a
/// whole code is at least twice as long.
const MIN_CHARS_WITHOUT_PREFIX: usize = 20;
/// Every code of the current version starts with this.
const CODE_PREFIX: &str = "AE";

/// Returns the decoded bytes of each code in `text` that has a correct checksum, in order.
///
/// Mail and chat may put any text around a code. They may also break a code up with new lines,
/// quoting marks or invisible characters. So everything but letters and digits is dropped, and a
/// code is looked for at every position.
pub fn find_codes(text: &str) -> Vec<Vec<u8>> {
    let mut alphanumerics = text.to_ascii_uppercase();
    alphanumerics.retain(|character| character.is_ascii_alphanumeric());

    let mut codes = Vec::new();
    // The alphabet lacks I, O, 0 and 1, so a code must lie in a stretch without those characters.
    for stretch in alphanumerics.split(|character| !ALPHABET.contains(character)) {
        let mut start = 0;
        while start < stretch.len() {
            match base32::decode_prefix(&stretch[start..]) {
                Some(bytes) => {
                    start += base32::encoded_length(bytes.len());
                    codes.push(bytes);
                }
                None => start += 1,
            }
        }
    }
    codes
}

/// Says what is wrong with the first damaged code in `text`. A damaged code is a word that looks like
/// a code, but is neither a part of one of the `valid_codes` nor contains one.
pub fn fault_in_first_damaged_code(text: &str, valid_codes: &[String]) -> Option<BadCode> {
    let words = words_like_codes(text);
    let damaged_word = words.iter().find(|word| !contains_or_is_part_of_any(word, valid_codes))?;
    match damaged_word.chars().find(|&character| !ALPHABET.contains(character)) {
        Some(invalid_character) => Some(BadCode::InvalidCharacter(invalid_character)),
        None => Some(BadCode::WrongChecksum),
    }
}

/// Whether `line` may be the first line of a pasted code. The signs are the command `joute accept`,
/// or a word that looks like a code.
pub fn may_start_a_code(line: &str) -> bool {
    line.to_ascii_lowercase().contains(ACCEPT_COMMAND) || !words_like_codes(line).is_empty()
}

/// The words of `text` that look like codes, in upper case.
fn words_like_codes(text: &str) -> Vec<String> {
    let uppercase_text = text.to_ascii_uppercase();
    let words = uppercase_text.split(|character: char| !character.is_ascii_alphanumeric());
    words.filter(|word| looks_like_a_code(word)).map(String::from).collect()
}

fn looks_like_a_code(word: &str) -> bool {
    let starts_like_a_code = word.len() >= CHARS_PER_BLOCK && word.starts_with(CODE_PREFIX);
    starts_like_a_code || word.len() >= MIN_CHARS_WITHOUT_PREFIX
}

fn contains_or_is_part_of_any(word: &str, codes: &[String]) -> bool {
    codes.iter().any(|code| code.contains(word) || word.contains(code))
}
