//! Writes bytes as one word in base 32, with a checksum, and reads such a word back.
//!
//! This part is the same in every version of the format, so that a typing mistake is never taken
//! for a code from a newer Joute.

use std::sync::LazyLock;

use crc::{CRC_32_ISO_HDLC, Crc};
use data_encoding::{Encoding, Specification};

/// The most characters that a code may have. `joute accept CODE` then still fits on one line of a
/// terminal's input.
pub const MAX_CODE_CHARS: usize = 4000;
/// The alphabet has no 0, O, 1 or I. The letters come first, so a code starts with a letter, and
/// no shell takes the code for a number.
pub const ALPHABET: &str = "ABCDEFGHJKLMNPQRSTUVWXYZ23456789";

// A block is five bytes, which make exactly eight characters. A code is a whole number of blocks.
const BYTES_PER_BLOCK: usize = 5;
pub const CHARS_PER_BLOCK: usize = 8;

const CHECKSUM_BYTES: usize = size_of::<u32>();
const CRC_32: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

static BASE_32: LazyLock<Encoding> = LazyLock::new(|| {
    let specification = Specification { symbols: ALPHABET.into(), ..Specification::new() };
    specification.encoding().expect("the alphabet has 32 different symbols")
});

/// Returns the length to which `byte_count` bytes must be padded. The padded bytes and the checksum
/// together fill whole blocks, and make at least `min_chars` characters.
pub fn padded_length(byte_count: usize, min_chars: usize) -> usize {
    let min_bytes = min_chars * BYTES_PER_BLOCK / CHARS_PER_BLOCK;
    let length_with_checksum = (byte_count + CHECKSUM_BYTES).max(min_bytes);
    length_with_checksum.next_multiple_of(BYTES_PER_BLOCK) - CHECKSUM_BYTES
}

/// Returns how many characters [`encode`] makes of `byte_count` bytes.
pub fn encoded_length(byte_count: usize) -> usize {
    BASE_32.encode_len(byte_count + CHECKSUM_BYTES)
}

/// Adds the checksum to `bytes`, which must have their [`padded_length`], and writes them as a word.
pub fn encode(bytes: &[u8]) -> String {
    let checksum = CRC_32.checksum(bytes).to_le_bytes();
    BASE_32.encode(&[bytes, &checksum].concat())
}

/// Decodes the code at the start of `letters`, without its checksum. Returns `None` if no code
/// starts there.
///
/// A code doesn't store its length. So each block is tried as the last block, until the checksum
/// at the end of a block matches the bytes before that checksum.
pub fn decode_prefix(letters: &str) -> Option<Vec<u8>> {
    let block_count = letters.len().min(MAX_CODE_CHARS) / CHARS_PER_BLOCK;
    let whole_blocks = &letters.as_bytes()[..block_count * CHARS_PER_BLOCK];
    let mut bytes = BASE_32.decode(whole_blocks).ok()?;

    let mut digest = CRC_32.digest();
    let mut bytes_digested = 0;
    for block_end in (BYTES_PER_BLOCK..=bytes.len()).step_by(BYTES_PER_BLOCK) {
        let checksum_start = block_end - CHECKSUM_BYTES;
        digest.update(&bytes[bytes_digested..checksum_start]);
        bytes_digested = checksum_start;

        let expected_checksum = digest.clone().finalize().to_le_bytes();
        if bytes[checksum_start..block_end] == expected_checksum {
            bytes.truncate(checksum_start);
            return Some(bytes);
        }
    }
    None
}
