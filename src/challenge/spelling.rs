//! Turns bytes into a word with a checksum, and finds such words in whatever a person pasted.
//!
//! This part is the same in every version of the format, so that a typing slip is never taken for a
//! code from a newer Joute.

use std::sync::LazyLock;

use crc::{CRC_32_ISO_HDLC, Crc};
use data_encoding::{Encoding, Specification};

use super::BadCode;

/// The most characters that a code may have. With its command, it fits a terminal's line of input.
pub const LONGEST: usize = 4000;
/// The most characters of a text that is searched for codes.
pub const LONGEST_TEXT: usize = 20_000;
pub const COMMAND: &str = "joute accept";
/// It has no 0, O, 1 or I. Letters come first, so that a code starts with one and no shell takes it
/// for a number.
pub const ALPHABET: &str = "ABCDEFGHJKLMNPQRSTUVWXYZ23456789";
/// Five bytes make eight characters, with no bit left over.
const BLOCK: usize = 5;
const BLOCK_CHARACTERS: usize = 8;
/// Half of the shortest code, and longer than the words of a message.
const LONG_WORD: usize = 20;
/// How the codes of this version begin.
const OPENING: &str = "AE";
const CHECKSUM_LENGTH: usize = size_of::<u32>();

const CHECKSUM: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);
static BASE_32: LazyLock<Encoding> = LazyLock::new(|| {
    let specification = Specification { symbols: ALPHABET.into(), ..Specification::new() };
    specification.encoding().expect("the alphabet has 32 different symbols")
});

/// The least number of bytes, from `bytes` up, that a code of `characters` or more spells out.
pub fn room(bytes: usize, characters: usize) -> usize {
    let whole = (bytes + CHECKSUM_LENGTH).max(characters * BLOCK / BLOCK_CHARACTERS);
    whole.next_multiple_of(BLOCK) - CHECKSUM_LENGTH
}

/// `bytes` must fill their [`room`].
pub fn spell(bytes: &[u8]) -> String {
    BASE_32.encode(&[bytes, &CHECKSUM.checksum(bytes).to_le_bytes()].concat())
}

/// Finds every code in `text` by its checksum, and returns the bytes of each, in the text's order.
///
/// Mail and chat put anything around a code, and line breaks, quoting marks and invisible characters
/// inside it. So only letters and digits are read, and a code may start at any of them.
pub fn find_all(text: &str) -> Vec<Vec<u8>> {
    let mut letters = text.to_ascii_uppercase();
    letters.retain(|character| character.is_ascii_alphanumeric());

    let mut found = Vec::new();
    for run in letters.split(|letter| !ALPHABET.contains(letter)) {
        let mut start = 0;
        while start < run.len() {
            match read_from_the_start(&run[start..]) {
                Some(bytes) => {
                    start += BASE_32.encode_len(bytes.len() + CHECKSUM_LENGTH);
                    found.push(bytes);
                }
                None => start += 1,
            }
        }
    }
    found
}

/// Returns the bytes of the code that `letters` start with, if they start with one.
fn read_from_the_start(letters: &str) -> Option<Vec<u8>> {
    let blocks = letters.len().min(LONGEST) / BLOCK_CHARACTERS;
    let mut bytes = BASE_32.decode(&letters.as_bytes()[..blocks * BLOCK_CHARACTERS]).ok()?;
    let mut digest = CHECKSUM.digest();
    let mut digested = 0;
    for end in (BLOCK..=bytes.len()).step_by(BLOCK) {
        let checksum_start = end - CHECKSUM_LENGTH;
        digest.update(&bytes[digested..checksum_start]);
        digested = checksum_start;
        if bytes[checksum_start..end] == digest.clone().finalize().to_le_bytes() {
            bytes.truncate(checksum_start);
            return Some(bytes);
        }
    }
    None
}

/// Looks for a word that seems meant as a code, and is no part of the `good` ones that were found.
/// Returns what is wrong with it.
pub fn find_damage(text: &str, good: &[String]) -> Option<BadCode> {
    let text = text.to_ascii_uppercase();
    let is_good = |word: &str| good.iter().any(|code| code.contains(word) || word.contains(code));
    let mut words = text.split(|character: char| !character.is_ascii_alphanumeric());
    let word = words.find(|word| looks_like_a_code(word) && !is_good(word))?;
    Some(match word.chars().find(|&character| !ALPHABET.contains(character)) {
        Some(character) => BadCode::Character(character),
        None => BadCode::Damaged,
    })
}

fn looks_like_a_code(word: &str) -> bool {
    word.len() >= LONG_WORD || (word.len() >= BLOCK_CHARACTERS && word.starts_with(OPENING))
}

/// Whether `line` holds the command or a part of a code, whose rest may be on the next line.
pub fn announces_a_code(line: &str) -> bool {
    line.to_ascii_lowercase().contains(COMMAND) || find_damage(line, &[]).is_some()
}
