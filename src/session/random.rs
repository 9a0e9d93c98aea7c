//! Random numbers from the system, for new seeds and new ids.

use jiff::Timestamp;
use rand::TryRng;
use rand::rngs::SysRng;

/// Draws a seed. A seed may be any `u64`, but 32 bits are short enough to read aloud.
pub fn random_seed() -> u64 {
    random_u32().into()
}

/// Falls back on the time if the system has no source of randomness.
pub fn random_u32() -> u32 {
    SysRng.try_next_u32().unwrap_or_else(|_| Timestamp::now().as_nanosecond() as u32)
}
