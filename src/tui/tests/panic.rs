//! A panic restores the terminal. No input makes the game panic, so this test starts a copy of
//! itself in a pseudo-terminal, and the copy panics on purpose.

use std::io::Read;

use portable_pty::{CommandBuilder, PtySize, native_pty_system};

use crate::tui::terminal;
use crate::tui::terminal::palette::Palette;

#[test]
fn a_panic_leaves_the_terminal_as_it_was_found() {
    let is_the_copy = std::env::var_os("PANIC_IN_THE_TERMINAL").is_some();
    if is_the_copy {
        crate::install_error_hooks();
        terminal::enter_full_screen(Palette::Full).unwrap();
        panic!("on purpose");
    }
    let pty = native_pty_system().openpty(PtySize::default()).unwrap();
    let settings_before = pty.master.get_termios();
    let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
    let test_name_filter = "a_panic_leaves_the_terminal";
    command.args([test_name_filter, "--nocapture"]);
    command.env("PANIC_IN_THE_TERMINAL", "1");
    let mut child = pty.slave.spawn_command(command).unwrap();
    // The read below ends only once every handle on the slave is closed, including ours.
    drop(pty.slave);

    let mut output = String::new();
    pty.master.try_clone_reader().unwrap().read_to_string(&mut output).unwrap();
    assert_eq!(child.wait().unwrap().exit_code(), 1);
    assert_eq!(pty.master.get_termios(), settings_before);
    let (before_the_message, _) = output.split_once("on purpose").unwrap();
    // These turn off bracketed paste, the mouse and the alternate screen, and show the cursor.
    for sequence in ["\x1b[?2004l", "\x1b[?1000l", "\x1b[?1049l", "\x1b[?25h"] {
        assert!(before_the_message.contains(sequence), "{output:?}");
    }
}
