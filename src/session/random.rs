//! Random numbers from the system, for new seeds and new ids.

use jiff::Timestamp;
use rand::TryRng;
use rand::rngs::SysRng;

/// Draws a seed of only 32 bits, so that the number is short enough to read aloud.
pub fn random_seed() -> u64 {
    random_u32().into()
}

/// Uses the clock instead if the system has no source of randomness.
pub fn random_u32() -> u32 {
    SysRng.try_next_u32().unwrap_or_else(|_| Timestamp::now().as_nanosecond() as u32)
}
