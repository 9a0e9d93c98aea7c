//! Reading small text files as editors save them, and writing them so that a kill breaks nothing.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::Path;

use super::Fault;

const MAX_BYTES: usize = 1 << 20;
pub const BOM: char = '\u{feff}';

/// The file's text, with its byte-order mark if it has one.
pub fn read(path: &Path) -> Result<String, Fault> {
    let mut bytes = Vec::with_capacity(1024);
    File::open(path)?.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > MAX_BYTES {
        return Err(Fault::TooLarge);
    }
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let units: Vec<_> = bytes.as_chunks().0.iter().copied().map(unit).collect();
        String::from_utf16(&units).ok()
    };
    let text = match bytes[..] {
        [0xff, 0xfe, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] => utf16(u16::from_be_bytes),
        _ => String::from_utf8(bytes).ok(),
    };
    text.ok_or(Fault::NotText)
}

/// Like [`read`], but refuses a named pipe, whose opening would wait for ever.
pub fn read_plain(path: &Path) -> Result<String, Fault> {
    if fs::metadata(path)?.is_file() { read(path) } else { Err(Fault::NotAFile) }
}

/// Replaces the file in one step: a reader, or the next launch, sees the old text or the new.
pub fn write(path: &Path, text: &str) -> Result<(), Fault> {
    if text.len() > MAX_BYTES {
        return Err(Fault::TooLarge);
    }
    // Follow a link, or the rename would replace it.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let folder = path.parent().unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    let mut draft = tempfile::NamedTempFile::new_in(folder)?;
    draft.as_file_mut().write_all(text.as_bytes())?;
    if let Ok(old) = fs::metadata(&path) {
        // Some file systems have no permissions to keep.
        let _ = draft.as_file().set_permissions(old.permissions());
    }
    draft.as_file().sync_all()?;
    draft.persist(&path).map_err(|failure| failure.error)?;
    Ok(())
}
