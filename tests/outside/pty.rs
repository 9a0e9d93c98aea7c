//! Runs a program in a pseudo-terminal, types at it, and waits for what a player would see.

use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::fs::{Mode, OFlags, open};
use rustix::process::{Pid, Signal, WaitOptions, kill_process, kill_process_group, waitpid};
use rustix::termios::{LocalModes, OptionalActions, SpecialCodeIndex, tcgetattr, tcsetattr};

use crate::ansi::{DOWN, END_OF_FRAME, ENTER};
use crate::home::{DEFAULT_VARIABLES, Home, JOUTE_PATH, as_variable};

/// A program is killed after this long, so that a failing test doesn't wait for ever.
pub const TIMEOUT: Duration = Duration::from_secs(60);

pub const SHELL_PROMPT: &str = "ready>";

pub const WIDTH: u16 = 80;
pub const HEIGHT: u16 = 24;

const READ_BUFFER_BYTES: usize = 16 * 1024;

/// A pseudo-terminal with a program running in it.
pub struct Pty {
    master: Box<dyn MasterPty + Send>,
    reader: Box<dyn Read + Send>,
    writer: Box<dyn Write + Send>,
    pub process: Process,
    pub emulator: vt100::Parser,
    output_bytes: Vec<u8>,
    pub started_at: Instant,
    /// The terminal's modes before the program started.
    original_modes: String,
}

impl Pty {
    /// Starts the program. `arguments` are as for [`Home::command`].
    pub fn joute(home: &Home, arguments: &str) -> Self {
        let mut command = command_in(home, JOUTE_PATH);
        for argument in arguments.split_whitespace() {
            match as_variable(argument) {
                Some((name, value)) => command.env(name, value),
                None => command.arg(argument),
            }
        }
        Self::spawn(command)
    }

    /// Starts a shell script, in which `$JOUTE` is the program.
    pub fn script(home: &Home, script: &str) -> Self {
        Self::shell(home, &["-c", script])
    }

    /// Starts a shell to type at, in which `$JOUTE` is the program.
    pub fn interactive_shell(home: &Home) -> Self {
        Self::shell(home, &["-i"])
    }

    fn shell(home: &Home, arguments: &[&str]) -> Self {
        // Where `sh` is bash, its prompt would turn bracketed paste on. The tests would then blame
        // the game for not turning that mode off.
        home.write("inputrc", "set enable-bracketed-paste off\n");
        let mut command = command_in(home, "/bin/sh");
        command.args(arguments);
        command.env("JOUTE", JOUTE_PATH);
        command.env("PS1", format!("{SHELL_PROMPT} "));
        command.env("INPUTRC", "inputrc");
        Self::spawn(command)
    }

    fn spawn(command: CommandBuilder) -> Self {
        let pty = native_pty_system().openpty(pty_size(WIDTH, HEIGHT)).unwrap();
        let original_modes = terminal_modes(&*pty.master);
        let reader = pty.master.try_clone_reader().unwrap();
        let writer = pty.master.take_writer().unwrap();
        let started_at = Instant::now();
        let child = pty.slave.spawn_command(command).unwrap();
        Self {
            master: pty.master,
            reader,
            writer,
            process: Process::with_timeout(child),
            emulator: new_emulator(),
            output_bytes: Vec::new(),
            started_at,
            original_modes,
        }
    }

    /// The text that is on the screen now.
    pub fn screen(&self) -> String {
        self.emulator.screen().contents()
    }

    /// All that has been read from the program so far, with its escape sequences.
    pub fn raw_output(&self) -> String {
        String::from_utf8_lossy(&self.output_bytes).into_owned()
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.writer.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Waits for more output. Returns `false` once the program has closed the terminal.
    fn read_more(&mut self) -> bool {
        let mut buffer = [0; READ_BUFFER_BYTES];
        let byte_count = self.reader.read(&mut buffer).unwrap_or(0);
        self.output_bytes.extend(&buffer[..byte_count]);
        self.emulator.process(&buffer[..byte_count]);
        byte_count > 0
    }

    #[track_caller]
    pub fn wait_until(&mut self, condition: impl Fn(&Self) -> bool) -> &mut Self {
        while !condition(self) {
            assert!(self.read_more(), "gave up waiting, on this screen:\n{}", self.screen());
        }
        self
    }

    /// Waits until the screen shows `words`. On the full screen, the frame must be complete too.
    #[track_caller]
    pub fn wait_for(&mut self, words: &str) -> &mut Self {
        self.wait_until(|pty| !pty.is_in_mid_frame() && pty.screen().contains(words))
    }

    #[track_caller]
    pub fn wait_for_end_of_frame(&mut self) -> &mut Self {
        self.wait_until(|pty| !pty.is_in_mid_frame())
    }

    fn is_in_mid_frame(&self) -> bool {
        let is_full_screen = self.emulator.screen().alternate_screen();
        is_full_screen && !self.output_bytes.ends_with(END_OF_FRAME.as_bytes())
    }

    /// Goes down the menu to the entry with this label, and opens it.
    #[track_caller]
    pub fn open_menu_entry(&mut self, label: &str) -> &mut Self {
        self.wait_for(label);
        while !self.screen().contains(&format!("▸ {label}")) {
            let previous_row = self.selected_row();
            self.send(DOWN).wait_until(|pty| pty.selected_row() != previous_row).wait_for(label);
        }
        self.send(ENTER)
    }

    fn selected_row(&self) -> Option<usize> {
        self.screen().lines().position(|line| line.contains('▸'))
    }

    /// Attacks until the results are shown. A and Enter both attack, and take turns so that the
    /// game doesn't mistake the presses for a held key.
    pub fn attack_to_the_end(&mut self) -> &mut Self {
        for key in ["a", ENTER].into_iter().cycle() {
            let turn = self.wait_for_end_of_frame().turn_in_title();
            if turn.is_none() {
                break;
            }
            // While a notice is open, the key closes it instead of playing a turn.
            let had_notice = self.has_saving_notice();
            self.send(key).wait_until(|pty| {
                pty.turn_in_title() != turn || pty.has_saving_notice() != had_notice
            });
        }
        self.wait_for("Same dice")
    }

    /// What follows "Turn" on the first line. It is `None` outside a fight.
    fn turn_in_title(&self) -> Option<String> {
        let screen = self.screen();
        let title = screen.lines().next()?;
        title.split("Turn").nth(1).map(str::to_owned)
    }

    fn has_saving_notice(&self) -> bool {
        self.screen().contains("not being saved")
    }

    /// Signals every process of the job in the foreground.
    pub fn signal_foreground_job(&mut self, signal: Signal) -> &mut Self {
        let group = self.master.process_group_leader().and_then(Pid::from_raw);
        kill_process_group(group.unwrap(), signal).unwrap();
        self
    }

    pub fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.emulator.screen_mut().set_size(emulator_length(height), emulator_length(width));
        self.master.resize(pty_size(width, height)).unwrap();
        self
    }

    pub fn kill(&mut self) {
        self.process.signal(Signal::KILL);
        // On macOS even a killed program doesn't end until all that it wrote has been read.
        while self.read_more() {}
        self.process.wait();
    }

    /// Reads to the end, checks that the terminal is restored, and returns the exit status.
    #[track_caller]
    pub fn wait_for_exit(&mut self) -> u32 {
        while self.read_more() {}
        let status = self.process.wait();
        self.assert_terminal_restored();
        status
    }

    /// Presses Q, and checks that the program restores the terminal and exits with success.
    #[track_caller]
    pub fn quit(&mut self) {
        assert_eq!(self.send("q").wait_for_exit(), 0);
    }

    #[track_caller]
    pub fn assert_terminal_restored(&self) {
        self.assert_screen_restored();
        assert_eq!(terminal_modes(&*self.master), self.original_modes);
    }

    /// Checks what escape sequences have set, but not the terminal's modes. Use this at a shell's
    /// prompt, because a shell sets modes of its own.
    #[track_caller]
    pub fn assert_screen_restored(&self) {
        let screen = self.emulator.screen();
        assert!(!screen.alternate_screen());
        assert!(!screen.hide_cursor());
        assert!(!screen.bracketed_paste());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    }

    /// Closes the terminal, as closing its window does.
    pub fn hang_up(self) -> Process {
        // portable-pty would type Enter as it closes. Disabling the end-of-file key prevents that.
        let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
        let terminal = open(self.master.tty_name().unwrap(), flags, Mode::empty()).unwrap();
        let mut modes = tcgetattr(&terminal).unwrap();
        modes.special_codes[SpecialCodeIndex::VEOF] = 0;
        tcsetattr(&terminal, OptionalActions::Now, &modes).unwrap();
        // Dropping the rest of `self` closes the terminal.
        self.process
    }
}

fn command_in(home: &Home, program: &str) -> CommandBuilder {
    let mut command = CommandBuilder::new(program);
    command.env_clear();
    command.cwd(home.path());
    command.env("JOUTE_HOME", home.path());
    command.env("TERM", "xterm-256color");
    // Pretending to run over SSH keeps the game away from this machine's clipboard.
    command.env("SSH_CONNECTION", "test");
    for (name, value) in DEFAULT_VARIABLES {
        command.env(name, value);
    }
    command
}

fn pty_size(width: u16, height: u16) -> PtySize {
    PtySize { rows: height, cols: width, ..PtySize::default() }
}

pub fn new_emulator() -> vt100::Parser {
    vt100::Parser::new(emulator_length(HEIGHT), emulator_length(WIDTH), 0)
}

/// The emulator needs at least two cells each way, even when a test makes the terminal smaller.
fn emulator_length(cell_count: u16) -> NonZeroU16 {
    NonZeroU16::new(cell_count.max(2)).unwrap()
}

/// The terminal's modes as text. `PENDIN` is left out, because macOS sets it on leaving raw mode.
fn terminal_modes(master: &dyn MasterPty) -> String {
    let Some(modes) = master.get_termios() else { return String::new() };
    let local_flags = modes.local_flags.bits() & !LocalModes::PENDIN.bits();
    format!(
        "{:?} {:?} {:?} {local_flags} {:?}",
        modes.input_flags, modes.output_flags, modes.control_flags, modes.control_chars
    )
}

/// The program in a [`Pty`]. Dropping a `Process` kills the program, and so does [`TIMEOUT`].
pub struct Process {
    child: Box<dyn Child + Send + Sync>,
    /// Dropping this ends the thread that would kill the program.
    _cancel_timeout: Sender<()>,
}

impl Process {
    fn with_timeout(child: Box<dyn Child + Send + Sync>) -> Self {
        let (sender, receiver) = mpsc::channel();
        let process = Self { child, _cancel_timeout: sender };
        let pid = process.pid();
        thread::spawn(move || {
            if receiver.recv_timeout(TIMEOUT) == Err(RecvTimeoutError::Timeout) {
                let _ = kill_process(pid, Signal::KILL);
            }
        });
        process
    }

    fn pid(&self) -> Pid {
        Pid::from_raw(self.child.process_id().unwrap() as i32).unwrap()
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(self.pid(), signal).unwrap();
    }

    pub fn wait_until_suspended(&self) {
        let (_, status) = waitpid(Some(self.pid()), WaitOptions::UNTRACED).unwrap().unwrap();
        assert!(status.stopped());
    }

    /// Waits for the program to exit, and returns its status.
    pub fn wait(&mut self) -> u32 {
        self.child.wait().unwrap().exit_code()
    }

    /// Reads one numeric field of each thread's `status` file in `/proc`.
    #[cfg(target_os = "linux")]
    pub fn status_of_each_thread(&self, field: &str) -> Vec<u64> {
        let folder = format!("/proc/{}/task", self.child.process_id().unwrap());
        let mut values = Vec::new();
        for thread in std::fs::read_dir(folder).unwrap().filter_map(Result::ok) {
            let status = std::fs::read_to_string(thread.path().join("status")).unwrap_or_default();
            if let Some(line) = status.lines().find(|line| line.starts_with(field))
                && let Some(value) = line.split_whitespace().nth(1)
            {
                values.push(value.parse().unwrap());
            }
        }
        values
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if self.child.try_wait().unwrap().is_none() {
            self.signal(Signal::KILL);
            self.wait();
        }
    }
}
