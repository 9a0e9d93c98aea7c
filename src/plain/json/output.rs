//! Writes JSON a line at a time, both during play and for subcommands with `--json`.

use std::fmt::Write as _;
use std::io::{self, Write};

use serde::Serialize;

/// Writes `value` on one line, and flushes. Every character outside printable ASCII is escaped,
/// since a value such as a file's name may hold anything.
pub fn write_line(output: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    let mut line = String::new();
    // JSON's `\u` escapes stand for UTF-16 code units.
    for code_unit in serde_json::to_string(value)?.encode_utf16() {
        match u8::try_from(code_unit) {
            Ok(printable @ b' '..=b'~') => line.push(char::from(printable)),
            _ => write!(line, "\\u{code_unit:04x}").map_err(io::Error::other)?,
        }
    }
    line.push('\n');
    output.write_all(line.as_bytes())?;
    output.flush()
}
