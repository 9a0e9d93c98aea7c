//! Reads answers a line at a time, in bounded memory.

use std::io::{self, BufRead, BufReader, Read};

use crate::session::Services;

const LONGEST_LINE: u64 = 4096;
/// Input that goes this far without a line break will never have one.
const ENDLESS: u64 = 1 << 32;

/// The outcome of reading one line.
#[derive(Debug, PartialEq, Eq)]
pub enum Line {
    Text(String),
    TooLong,
    End,
}

/// The answers of a player or a script.
pub struct Input<R> {
    reader: BufReader<R>,
    /// Whether the rest of a refused line is still to be skipped.
    mid_line: bool,
}

impl<R: Read> Input<R> {
    pub fn new(source: R) -> Self {
        Self { reader: BufReader::new(source), mid_line: false }
    }

    /// Waits for the saves under way, unless the next answer has already arrived. Call it before a
    /// question, so that a game is on disk whenever it waits for its player.
    pub(super) fn settle(&self, services: &Services) {
        if !self.reader.buffer().contains(&b'\n') {
            services.flush();
        }
    }

    pub(super) fn line(&mut self) -> io::Result<Line> {
        if std::mem::take(&mut self.mid_line)
            && self.reader.by_ref().take(ENDLESS).skip_until(b'\n')? as u64 == ENDLESS
        {
            return Ok(Line::End);
        }
        let mut bytes = Vec::new();
        let length = self.reader.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut bytes)?;
        self.mid_line = length as u64 == LONGEST_LINE && !bytes.ends_with(b"\n");
        Ok(match length {
            0 => Line::End,
            _ if self.mid_line => Line::TooLong,
            // PowerShell opens a pipe with a byte-order mark.
            _ => Line::Text(encoding_rs::UTF_8.decode_with_bom_removal(&bytes).0.trim().into()),
        })
    }
}
