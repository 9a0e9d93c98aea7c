//! Copies text to the clipboard. The usual way is OSC 52, an escape sequence that asks the terminal
//! to copy. A terminal may silently ignore that request, so every other available way is used too.

use std::io::{self, Write};
use std::process::{Command, Stdio};

use crossterm::Command as _;
use crossterm::clipboard::CopyToClipboard;

use super::Terminal;
use crate::session::{Services, Task};

/// The version of GNU screen in macOS garbles an escape sequence of this many bytes or more.
const GNU_SCREEN_BYTE_LIMIT: usize = 256;
/// To stay under that limit, a sequence is cut into chunks of this size.
const GNU_SCREEN_CHUNK_BYTES: usize = 200;

const PASS_THROUGH_START: &str = "\x1bP";
const SEQUENCE_END: &str = "\x1b\\";
const BELL: &str = "\x07";

/// Whether GNU screen stands between the game and the terminal.
#[derive(Clone, Copy)]
enum GnuScreen {
    Present,
    /// `TERM` starts with "screen", as under both tmux and GNU screen. SSH doesn't pass `STY` on.
    Possible,
    Absent,
}

impl GnuScreen {
    fn detect() -> Self {
        // GNU screen sets `STY` for the programs that it runs.
        if is_variable_set("STY") {
            Self::Present
        } else if std::env::var("TERM").is_ok_and(|term| term.starts_with("screen")) {
            Self::Possible
        } else {
            Self::Absent
        }
    }
}

/// Copies `text`. Under tmux, the returned task also asks tmux to copy. The caller must keep the
/// task, because a dropped task is cancelled.
pub fn copy(text: String, terminal: &mut Terminal, services: &Services) -> Task<io::Result<()>> {
    let sequence = osc_52_sequence(GnuScreen::detect(), &text);
    terminal.backend_mut().queue_sequence(&sequence);
    #[cfg(any(windows, target_os = "macos"))]
    copy_to_system_clipboard(&text);
    services.spawn(move |_| copy_to_tmux(&text))
}

fn osc_52_sequence(gnu_screen: GnuScreen, text: &str) -> String {
    let mut bare = String::new();
    let _ = CopyToClipboard::to_clipboard_from(text).write_ansi(&mut bare);
    match gnu_screen {
        GnuScreen::Absent => bare,
        // In doubt, both forms are sent, unless GNU screen would garble the bare form.
        GnuScreen::Possible if bare.len() < GNU_SCREEN_BYTE_LIMIT => {
            format!("{bare}{}", wrap_for_gnu_screen(&bare))
        }
        GnuScreen::Possible | GnuScreen::Present => wrap_for_gnu_screen(&bare),
    }
}

/// GNU screen passes a sequence on to the terminal only if the sequence is wrapped.
fn wrap_for_gnu_screen(sequence: &str) -> String {
    // The sequence's own end would close the wrapper early. A bell is an equally valid end.
    let inner = sequence.replace(SEQUENCE_END, BELL);
    let mut wrapped = String::new();
    for chunk in inner.as_bytes().chunks(GNU_SCREEN_CHUNK_BYTES) {
        wrapped += &format!("{PASS_THROUGH_START}{}{SEQUENCE_END}", String::from_utf8_lossy(chunk));
    }
    wrapped
}

/// This is for terminals that ignore OSC 52: Terminal.app, Windows 10's console and, by default,
/// iTerm2. Nothing is copied over SSH, because the player is then at another machine.
#[cfg(any(windows, target_os = "macos"))]
fn copy_to_system_clipboard(text: &str) {
    let is_remote = ["SSH_CONNECTION", "SSH_CLIENT", "SSH_TTY"].into_iter().any(is_variable_set);
    if !is_remote && let Ok(mut clipboard) = arboard::Clipboard::new() {
        // A failure loses nothing, since the text is also printed when the game exits.
        let _ = clipboard.set_text(text);
    }
}

/// By default, tmux drops a program's OSC 52. But `load-buffer -w` makes tmux send its own OSC 52.
/// Outside tmux, this function does nothing.
fn copy_to_tmux(text: &str) -> io::Result<()> {
    if !is_variable_set("TMUX") {
        return Ok(());
    }
    let mut tmux = Command::new("tmux")
        .args(["load-buffer", "-w", "-"])
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()?;
    if let Some(mut input) = tmux.stdin.take() {
        input.write_all(text.as_bytes())?;
    }
    tmux.wait()?;
    Ok(())
}

fn is_variable_set(variable: &str) -> bool {
    std::env::var_os(variable).is_some()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_copy_is_bare_or_wrapped_or_both_when_in_doubt() {
        let bare = "\x1b]52;c;Sm91dGU=\x1b\\";
        let wrapped = "\x1bP\x1b]52;c;Sm91dGU=\x07\x1b\\";
        assert_eq!(osc_52_sequence(GnuScreen::Absent, "Joute"), bare);
        assert_eq!(osc_52_sequence(GnuScreen::Present, "Joute"), wrapped);
        assert_eq!(osc_52_sequence(GnuScreen::Possible, "Joute"), format!("{bare}{wrapped}"));
    }

    #[test]
    fn gnu_screen_never_gets_a_sequence_long_enough_to_garble() {
        for screen in [GnuScreen::Present, GnuScreen::Possible] {
            for length in 0..1000 {
                let sent = osc_52_sequence(screen, &"x".repeat(length));
                let longest = sent.split_inclusive("\x1b\\").map(str::len).max().unwrap();
                assert!(longest < 256, "{length}");
            }
        }
    }
}
