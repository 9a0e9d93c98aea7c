//! Turns bytes into a word with a checksum, and finds them again in what a person pasted or typed.
//!
//! This part is the same in every version of the format, so that a typing slip is never taken for a
//! code from a newer Joute.

use std::sync::LazyLock;

use crc::{CRC_32_ISO_HDLC, Crc};
use data_encoding::{Encoding, Specification};

use super::BadCode;

/// The most characters that a code may have. With its command, it fits a terminal's line of input.
pub const LONGEST: usize = 4000;
pub const COMMAND: &str = "joute accept";
/// It has no 0, O, 1 or I. Letters come first, so that a code starts with one and no shell takes it
/// for a number.
pub const ALPHABET: &str = "ABCDEFGHJKLMNPQRSTUVWXYZ23456789";
/// Five bytes make eight characters, with no bit left over.
const BLOCK: usize = 5;
const CHECKSUM_LENGTH: usize = size_of::<u32>();

const CHECKSUM: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);
static BASE_32: LazyLock<Encoding> = LazyLock::new(|| {
    let specification = Specification { symbols: ALPHABET.into(), ..Specification::new() };
    specification.encoding().expect("the alphabet has 32 different symbols")
});

/// The least number of bytes, from `bytes` up, that a code of `characters` or more spells out.
pub fn room(bytes: usize, characters: usize) -> usize {
    let whole = (bytes + CHECKSUM_LENGTH).max(characters * BLOCK / 8);
    whole.next_multiple_of(BLOCK) - CHECKSUM_LENGTH
}

/// `bytes` must fill their [`room`].
pub fn spell(bytes: &[u8]) -> String {
    BASE_32.encode(&[bytes, &CHECKSUM.checksum(bytes).to_le_bytes()].concat())
}

pub fn read(text: &str) -> Result<Vec<u8>, BadCode> {
    let text = tidy(text);
    // The command has an O, so it can't be part of a code.
    let word = text.rsplit(&tidy(COMMAND)).next().unwrap_or_default();
    match word.chars().count() {
        0 => return Err(BadCode::Empty),
        length if length > LONGEST => return Err(BadCode::TooLong),
        _ => {}
    }
    if let Some((place, character)) =
        (1..).zip(word.chars()).find(|&(_, it)| !ALPHABET.contains(it))
    {
        return Err(BadCode::Character { place, character });
    }
    let bytes = BASE_32.decode(word.as_bytes()).ok().filter(|bytes| bytes.len() % BLOCK == 0);
    let mut bytes = bytes.ok_or(BadCode::Length(word.len()))?;
    let checksum = bytes.split_off(bytes.len() - CHECKSUM_LENGTH);
    (checksum == CHECKSUM.checksum(&bytes).to_le_bytes()).then_some(bytes).ok_or(BadCode::Checksum)
}

/// Undoes what mail, chat and phones do to a line: wrapping, quoting, marking up and capitalising.
fn tidy(text: &str) -> String {
    const QUOTES: &str = "\"'`‘’‚“”„«»‹›<>*()[]";
    const INVISIBLE: &str = "\u{ad}\u{200b}\u{200c}\u{200d}\u{200e}\u{200f}\u{2060}\u{feff}";
    let is_noise = |it: char| it.is_whitespace() || QUOTES.contains(it) || INVISIBLE.contains(it);
    let kept: String = text.chars().filter(|&it| !is_noise(it)).collect();
    kept.trim_end_matches(['.', '!', '?', ',']).to_ascii_uppercase().replace(".EXE", "")
}
