//! Packs a game's actions into bits, for a challenge code.
//!
//! At each point, the game has a list of actions, some of which may be illegal. The action played is
//! stored as its index in that list, in as few bits as the list allows. No count of actions is stored,
//! since the rules tell when a game is over.

use super::BadCode;
use crate::rules::dice::SeededDice;
use crate::rules::{Game, SeededGame};

/// Returns the actions of a game as bytes. The high bit comes first, and zeros fill the last byte.
pub fn pack(seeded_game: &SeededGame) -> Vec<u8> {
    let mut writer = BitWriter::default();
    seeded_game.for_each_position(|game_so_far| {
        let game = game_so_far.game();
        let played_count = game_so_far.actions().len();
        // The last position has no next action.
        let Some(next_action) = seeded_game.actions().get(played_count) else { return };
        let listed_actions = game.legal_and_illegal_actions();
        if let Some(index) = listed_actions.iter().position(|action| action == next_action) {
            writer.write(index, bit_count_for_next_action(game));
        }
    });
    writer.bytes
}

/// Plays the actions in `bytes` to the end of the game. Any bits after the last action must be zeros.
pub fn unpack_and_play(mut seeded_game: SeededGame, bytes: &[u8]) -> Result<SeededGame, BadCode> {
    let mut reader = BitReader { bytes, bits_read: 0 };
    while seeded_game.ending().is_none() {
        let game = seeded_game.game();
        let index = reader.read(bit_count_for_next_action(game)).ok_or(BadCode::Unfinished)?;
        let Some(&action) = game.legal_and_illegal_actions().get(index) else {
            return Err(illegal_action_error(&seeded_game));
        };
        if seeded_game.play(action).is_err() {
            return Err(illegal_action_error(&seeded_game));
        }
    }
    // A 1 in the padding would be an action after the end of the game.
    while let Some(padding_bit) = reader.read_bit() {
        if padding_bit != 0 {
            return Err(illegal_action_error(&seeded_game));
        }
    }
    Ok(seeded_game)
}

/// XORs `bytes` with a mask drawn from `seed`, so applying it twice gives the same bytes back.
/// The mask hides the zeros that pad a code, which would otherwise reveal how long the game was.
pub fn apply_mask(bytes: &[u8], seed: u64) -> Vec<u8> {
    let mut generator = SeededDice::new(seed);
    let mut masked_bytes = Vec::with_capacity(bytes.len());
    for byte in bytes {
        let random_byte = generator.next_seed() as u8;
        masked_bytes.push(byte ^ random_byte);
    }
    masked_bytes
}

fn bit_count_for_next_action(game: &Game) -> u32 {
    let action_count = game.legal_and_illegal_actions().len();
    action_count.next_power_of_two().ilog2()
}

fn illegal_action_error(seeded_game: &SeededGame) -> BadCode {
    let action_number = seeded_game.actions().len() + 1;
    BadCode::IllegalAction(action_number)
}

const BITS_PER_BYTE: usize = 8;

/// Each byte is filled from its highest bit down, so index 0 has a shift of 7.
fn shift_within_byte(bit_index: usize) -> usize {
    BITS_PER_BYTE - 1 - bit_index % BITS_PER_BYTE
}

#[derive(Default)]
struct BitWriter {
    bytes: Vec<u8>,
    bits_written: usize,
}

impl BitWriter {
    fn write(&mut self, number: usize, bit_count: u32) {
        for shift in (0..bit_count).rev() {
            let bit = (number >> shift) & 1;
            self.write_bit(bit as u8);
        }
    }

    fn write_bit(&mut self, bit: u8) {
        let byte_index = self.bits_written / BITS_PER_BYTE;
        if byte_index == self.bytes.len() {
            self.bytes.push(0);
        }
        self.bytes[byte_index] |= bit << shift_within_byte(self.bits_written);
        self.bits_written += 1;
    }
}

struct BitReader<'a> {
    bytes: &'a [u8],
    bits_read: usize,
}

impl BitReader<'_> {
    /// Returns `None` if fewer than `bit_count` bits are left.
    fn read(&mut self, bit_count: u32) -> Option<usize> {
        let mut number = 0;
        for _ in 0..bit_count {
            number = (number << 1) | usize::from(self.read_bit()?);
        }
        Some(number)
    }

    fn read_bit(&mut self) -> Option<u8> {
        let byte = self.bytes.get(self.bits_read / BITS_PER_BYTE)?;
        let bit = (byte >> shift_within_byte(self.bits_read)) & 1;
        self.bits_read += 1;
        Some(bit)
    }
}
