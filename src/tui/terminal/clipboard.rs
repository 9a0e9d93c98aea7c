//! Sends text toward the clipboard. Terminals may ignore it, and none says whether it did.

use std::io::{self, Write};
use std::process::{Command, Stdio};

use crossterm::Command as _;
use crossterm::clipboard::CopyToClipboard;

/// GNU screen drops a string that is longer than a few hundred bytes.
const SCREEN_PIECE: usize = 200;

/// The OSC 52 sequence that asks a terminal to copy `text`. Inside GNU screen, which passes on only
/// what is wrapped for it, a wrapped copy follows.
pub fn sequence(text: &str) -> String {
    let is_screen = std::env::var_os("STY").is_some()
        || std::env::var("TERM").is_ok_and(|term| term.starts_with("screen"));
    let mut plain = String::new();
    let _ = CopyToClipboard::to_clipboard_from(text).write_ansi(&mut plain);
    if !is_screen {
        return plain;
    }
    // The usual terminator would end the wrapper, so the wrapped copy ends with a bell.
    let inner = plain.replace("\x1b\\", "\x07");
    let pieces = inner.as_bytes().chunks(SCREEN_PIECE).map(String::from_utf8_lossy);
    pieces.fold(plain, |all, piece| format!("{all}\x1bP{piece}\x1b\\"))
}

/// By default tmux drops a program's OSC 52, but it sends one itself for a buffer that it is given.
/// Outside tmux this does nothing.
pub fn give_to_tmux(text: &str) -> io::Result<()> {
    if std::env::var_os("TMUX").is_none() {
        return Ok(());
    }
    let mut command = Command::new("tmux");
    command.args(["load-buffer", "-w", "-"]).stdout(Stdio::null()).stderr(Stdio::null());
    let mut tmux = command.stdin(Stdio::piped()).spawn()?;
    tmux.stdin.take().map_or(Ok(()), |mut input| input.write_all(text.as_bytes()))?;
    tmux.wait().map(drop)
}
