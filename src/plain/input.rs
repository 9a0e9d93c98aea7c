//! Reads answers a line at a time, in bounded memory.

use std::io::{self, BufRead, BufReader, Read};

use crate::session::Services;

const MAX_LINE_BYTES: u64 = 4096;
/// The rest of a line that is too long is skipped. If no newline comes within this many bytes, the
/// input is treated as ended, so that an endless stream can't keep Joute reading for ever.
const MAX_SKIPPED_BYTES: u64 = 1 << 32;

/// The outcome of reading one line.
#[derive(Debug, PartialEq, Eq)]
pub enum Line {
    Text(String),
    TooLong,
    EndOfInput,
}

/// The answers of a player or a script.
pub struct Input<R> {
    reader: BufReader<R>,
    /// Whether the previous line was too long, and so was read only in part.
    must_skip_rest_of_line: bool,
}

impl<R: Read> Input<R> {
    pub fn new(source: R) -> Self {
        Self { reader: BufReader::new(source), must_skip_rest_of_line: false }
    }

    /// Finishes any pending saves, so that the game is on disk while Joute waits for an answer.
    /// Does nothing if the next answer has already arrived.
    pub(super) fn flush_saves_before_waiting(&self, services: &Services) {
        let has_next_line = self.reader.buffer().contains(&b'\n');
        if !has_next_line {
            services.wait_for_saves();
        }
    }

    pub(super) fn read_line(&mut self) -> io::Result<Line> {
        if self.must_skip_rest_of_line {
            self.must_skip_rest_of_line = false;
            let skipped_count = self.reader.by_ref().take(MAX_SKIPPED_BYTES).skip_until(b'\n')?;
            if skipped_count as u64 == MAX_SKIPPED_BYTES {
                return Ok(Line::EndOfInput);
            }
        }

        let mut bytes = Vec::new();
        self.reader.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes)?;
        if bytes.is_empty() {
            return Ok(Line::EndOfInput);
        }
        if bytes.len() as u64 == MAX_LINE_BYTES && !bytes.ends_with(b"\n") {
            self.must_skip_rest_of_line = true;
            return Ok(Line::TooLong);
        }
        // Text piped from PowerShell starts with a byte-order mark (BOM).
        let (text, _had_errors) = encoding_rs::UTF_8.decode_with_bom_removal(&bytes);
        Ok(Line::Text(text.trim().to_owned()))
    }
}
