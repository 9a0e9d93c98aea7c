//! Random numbers from the system, for new seeds and new ids.

use jiff::Timestamp;
use rand::TryRng;
use rand::rngs::SysRng;

/// Draws a seed. Any `u64` is valid, but this one has 32 bits, so it is short enough to read aloud.
pub fn fresh_seed() -> u64 {
    random_u32().into()
}

/// Falls back on the time if the system has no source of randomness.
pub fn random_u32() -> u32 {
    SysRng.try_next_u32().unwrap_or_else(|_| Timestamp::now().as_nanosecond() as u32)
}
