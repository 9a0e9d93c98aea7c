//! Writes JSON a line at a time, for the protocol and for the subcommands that print it.

use std::fmt::Write as _;
use std::io::{self, Write};

use serde::Serialize;

/// Writes printable ASCII only, whatever a file is named, and flushes.
pub fn write_line(output: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    let mut line = String::new();
    for unit in serde_json::to_string(value)?.encode_utf16() {
        match u8::try_from(unit) {
            Ok(byte @ b' '..=b'~') => line.push(byte.into()),
            _ => write!(line, "\\u{unit:04x}").map_err(io::Error::other)?,
        }
    }
    line.push('\n');
    output.write_all(line.as_bytes())?;
    output.flush()
}
