//! Turns bytes into a challenge code, and back. A code is the bytes and their checksum, in base 32.
//!
//! The bytes hold a version number, but this encoding is the same in every version. So any Joute
//! can verify the checksum, and tell a mistyped code from a code that a newer Joute made.

use std::sync::LazyLock;

use crc::{CRC_32_ISO_HDLC, Crc};
use data_encoding::{Encoding, Specification};

/// A code is kept this short so that `joute accept CODE` fits on one line of a terminal's input.
pub const MAX_CODE_CHARS: usize = 4000;
/// Leaves out 0, O, 1 and I, which are easy to confuse. Letters come first, so the small version
/// number at the start of a code becomes a letter, and no shell reads a code as a number.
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

/// Makes a code of `bytes` and their checksum. `bytes` must already be padded to [`padded_length`].
pub fn encode(bytes: &[u8]) -> String {
    let checksum = CRC_32.checksum(bytes).to_le_bytes();
    BASE_32.encode(&[bytes, &checksum].concat())
}

/// Returns the bytes of the code at the start of `text`, without the checksum, or `None` if no code
/// starts there. All of `text` must be in [`ALPHABET`], even what follows the code.
///
/// A code doesn't store its length. So each block is tried in turn as the last block, which must
/// end with the checksum of all the earlier bytes.
pub fn decode_prefix(text: &str) -> Option<Vec<u8>> {
    let block_count = text.len().min(MAX_CODE_CHARS) / CHARS_PER_BLOCK;
    let whole_blocks = &text.as_bytes()[..block_count * CHARS_PER_BLOCK];
    let mut bytes = BASE_32.decode(whole_blocks).ok()?;

    let mut digest = CRC_32.digest();
    let mut digested_length = 0;
    for block_end in (BYTES_PER_BLOCK..=bytes.len()).step_by(BYTES_PER_BLOCK) {
        let checksum_start = block_end - CHECKSUM_BYTES;
        digest.update(&bytes[digested_length..checksum_start]);
        digested_length = checksum_start;

        let expected_checksum = digest.clone().finalize().to_le_bytes();
        if bytes[checksum_start..block_end] == expected_checksum {
            bytes.truncate(checksum_start);
            return Some(bytes);
        }
    }
    None
}
