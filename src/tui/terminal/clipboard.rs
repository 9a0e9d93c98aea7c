//! Sends text toward the clipboard, by every road that may lead there. Terminals may ignore it, and
//! none says whether it did.

use std::io::{self, Write};
use std::process::{Command, Stdio};

use crossterm::Command as _;
use crossterm::clipboard::CopyToClipboard;

use super::Terminal;
use crate::session::{Services, Task};

/// The GNU screen that macOS ships takes no longer sequence, and prints the rest as text.
const LONGEST_FOR_SCREEN: usize = 256;
/// How much of a sequence goes in each wrapper for GNU screen.
const SCREEN_PIECE: usize = 200;

/// Whether GNU screen stands between the game and the terminal.
#[derive(Clone, Copy)]
enum GnuScreen {
    Present,
    /// Only `TERM` names it. It may be at the other end of SSH, or this may be tmux.
    Possible,
    Absent,
}

impl GnuScreen {
    fn detect() -> Self {
        if is_set("STY") {
            Self::Present
        } else if std::env::var("TERM").is_ok_and(|term| term.starts_with("screen")) {
            Self::Possible
        } else {
            Self::Absent
        }
    }
}

/// Copies `text`. Handing it to tmux takes a while, and goes on for as long as the task is kept.
pub fn copy(text: String, terminal: &mut Terminal, services: &Services) -> Task<io::Result<()>> {
    terminal.backend_mut().send(&sequence_through(GnuScreen::detect(), &text));
    #[cfg(any(windows, target_os = "macos"))]
    give_to_system(&text);
    services.spawn(move |_| give_to_tmux(&text))
}

/// The OSC 52 sequence that asks a terminal to copy `text`.
fn sequence_through(screen: GnuScreen, text: &str) -> String {
    let mut plain = String::new();
    let _ = CopyToClipboard::to_clipboard_from(text).write_ansi(&mut plain);
    match screen {
        GnuScreen::Absent => plain,
        GnuScreen::Possible if plain.len() < LONGEST_FOR_SCREEN => {
            format!("{plain}{}", wrapped_for_screen(&plain))
        }
        GnuScreen::Possible | GnuScreen::Present => wrapped_for_screen(&plain),
    }
}

/// GNU screen passes on only what is wrapped for it.
fn wrapped_for_screen(sequence: &str) -> String {
    // The usual terminator would end the wrapper, so the wrapped copy ends with a bell.
    let inner = sequence.replace("\x1b\\", "\x07");
    let mut wrapped = String::new();
    for piece in inner.as_bytes().chunks(SCREEN_PIECE) {
        wrapped += &format!("\x1bP{}\x1b\\", String::from_utf8_lossy(piece));
    }
    wrapped
}

/// Terminal.app, iTerm2 by default and Windows 10's console all ignore OSC 52. Over SSH, this
/// machine's clipboard isn't the player's.
#[cfg(any(windows, target_os = "macos"))]
fn give_to_system(text: &str) {
    let is_remote = ["SSH_CONNECTION", "SSH_CLIENT", "SSH_TTY"].into_iter().any(is_set);
    if !is_remote && let Ok(mut clipboard) = arboard::Clipboard::new() {
        // The text is printed on the way out, whether it was copied or not.
        let _ = clipboard.set_text(text);
    }
}

/// By default tmux drops a program's OSC 52, but it sends one itself for a buffer that it is given.
/// Outside tmux this does nothing.
fn give_to_tmux(text: &str) -> io::Result<()> {
    if !is_set("TMUX") {
        return Ok(());
    }
    let mut command = Command::new("tmux");
    command.args(["load-buffer", "-w", "-"]).stdout(Stdio::null()).stderr(Stdio::null());
    let mut tmux = command.stdin(Stdio::piped()).spawn()?;
    if let Some(mut input) = tmux.stdin.take() {
        input.write_all(text.as_bytes())?;
    }
    tmux.wait()?;
    Ok(())
}

fn is_set(variable: &str) -> bool {
    std::env::var_os(variable).is_some()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_copy_is_plain_or_wrapped_or_both_when_in_doubt() {
        let plain = "\x1b]52;c;Sm91dGU=\x1b\\";
        let wrapped = "\x1bP\x1b]52;c;Sm91dGU=\x07\x1b\\";
        assert_eq!(sequence_through(GnuScreen::Absent, "Joute"), plain);
        assert_eq!(sequence_through(GnuScreen::Present, "Joute"), wrapped);
        assert_eq!(sequence_through(GnuScreen::Possible, "Joute"), format!("{plain}{wrapped}"));
    }

    #[test]
    fn gnu_screen_never_gets_a_sequence_that_it_would_print() {
        for screen in [GnuScreen::Present, GnuScreen::Possible] {
            for length in 0..1000 {
                let sent = sequence_through(screen, &"x".repeat(length));
                let longest = sent.split_inclusive("\x1b\\").map(str::len).max().unwrap();
                assert!(longest < 256, "{length}");
            }
        }
    }
}
