//! A panic gives the terminal back. The game has no way to ask for one, so the test runs itself.

use std::io::Read;

use portable_pty::{CommandBuilder, PtySize, native_pty_system};

use crate::tui::terminal;
use crate::tui::terminal::palette::Palette;

#[test]
fn a_panic_leaves_the_terminal_as_it_was_found() {
    if std::env::var_os("PANIC_IN_THE_TERMINAL").is_some() {
        crate::install_hooks();
        terminal::enter(Palette::Full).unwrap();
        panic!("on purpose");
    }
    let pty = native_pty_system().openpty(PtySize::default()).unwrap();
    let found = pty.master.get_termios();
    let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
    command.args(["a_panic_leaves_the_terminal", "--nocapture"]);
    command.env("PANIC_IN_THE_TERMINAL", "1");
    let mut child = pty.slave.spawn_command(command).unwrap();
    drop(pty.slave);

    let mut output = String::new();
    pty.master.try_clone_reader().unwrap().read_to_string(&mut output).unwrap();
    assert_eq!(child.wait().unwrap().exit_code(), 1);
    assert_eq!(pty.master.get_termios(), found);
    let (before, _) = output.split_once("on purpose").unwrap();
    for undone in ["\x1b[?2004l", "\x1b[?1000l", "\x1b[?1049l", "\x1b[?25h"] {
        assert!(before.contains(undone), "{output:?}");
    }
}
