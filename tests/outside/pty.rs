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

use crate::home::{Home, JOUTE, VARIABLES, variable};

/// Only a failing test waits this long: its program is then killed, which ends the wait.
pub const PATIENCE: Duration = Duration::from_secs(60);

pub const DOWN: &str = "\x1b[B";
pub const RIGHT: &str = "\x1b[C";
pub const ENTER: &str = "\r";

pub struct Pty {
    master: Box<dyn MasterPty + Send>,
    reader: Box<dyn Read + Send>,
    writer: Box<dyn Write + Send>,
    pub process: Process,
    pub parser: vt100::Parser,
    /// Every byte written to the terminal.
    pub output: Vec<u8>,
    /// Just before the fork.
    pub spawned: Instant,
    modes_found: String,
}

pub struct Process {
    child: Box<dyn Child + Send + Sync>,
    _watchdog: Sender<()>,
}

impl Process {
    pub fn id(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_raw(self.id() as i32).unwrap(), signal).unwrap();
    }

    pub fn wait_until_stopped(&self) {
        let changed = waitpid(Pid::from_raw(self.id() as i32), WaitOptions::UNTRACED).unwrap();
        assert!(changed.unwrap().1.stopped());
    }

    pub fn wait(&mut self) -> u32 {
        self.child.wait().unwrap().exit_code()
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

impl Pty {
    /// `arguments` are as for [`Home::command`].
    pub fn joute(home: &Home, arguments: &str) -> Self {
        let (variables, words): (Vec<_>, Vec<_>) =
            arguments.split_whitespace().partition(|it| variable(it).is_some());
        Self::spawn(
            home,
            &[&[JOUTE], &words[..]].concat(),
            variables.into_iter().filter_map(variable),
        )
    }

    /// A shell, in which `$JOUTE` is the program.
    pub fn shell(home: &Home, arguments: &[&str]) -> Self {
        // Where `sh` is bash, its prompt would set a mode that the game is checked for undoing.
        home.write("inputrc", "set enable-bracketed-paste off\n");
        Self::spawn(
            home,
            &[&["/bin/sh"], arguments].concat(),
            [("JOUTE", JOUTE), ("PS1", "ready> "), ("INPUTRC", "inputrc")],
        )
    }

    fn spawn<'a>(
        home: &Home,
        words: &[&str],
        variables: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> Self {
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let modes_found = modes(&*pty.master);
        let mut command = CommandBuilder::from_argv(words.iter().map(Into::into).collect());
        command.env_clear();
        command.cwd(home.path());
        command.env("JOUTE_HOME", home.path());
        // The game then leaves this machine's clipboard alone.
        command.env("SSH_CONNECTION", "test");
        for (name, value) in
            [("TERM", "xterm-256color")].into_iter().chain(VARIABLES).chain(variables)
        {
            command.env(name, value);
        }
        let (reader, writer) =
            (pty.master.try_clone_reader().unwrap(), pty.master.take_writer().unwrap());
        let spawned = Instant::now();
        let child = pty.slave.spawn_command(command).unwrap();

        let ((_watchdog, dropped), pid) = (mpsc::channel(), child.process_id().unwrap() as i32);
        thread::spawn(move || {
            if dropped.recv_timeout(PATIENCE) == Err(RecvTimeoutError::Timeout) {
                let _ = kill_process(Pid::from_raw(pid).unwrap(), Signal::KILL);
            }
        });
        let (process, parser) =
            (Process { child, _watchdog }, vt100::Parser::new(cells(24), cells(80), 0));
        Self {
            master: pty.master,
            reader,
            writer,
            process,
            parser,
            output: Vec::new(),
            spawned,
            modes_found,
        }
    }

    pub fn screen(&self) -> String {
        self.parser.screen().contents()
    }

    pub fn written(&self) -> String {
        String::from_utf8_lossy(&self.output).into_owned()
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.writer.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// False once the program has closed the terminal.
    fn read(&mut self) -> bool {
        let mut bytes = [0; 1 << 14];
        let count = self.reader.read(&mut bytes).unwrap_or(0);
        self.output.extend(&bytes[..count]);
        self.parser.process(&bytes[..count]);
        count > 0
    }

    #[track_caller]
    pub fn until(&mut self, seen: impl Fn(&Self) -> bool) -> &mut Self {
        while !seen(self) {
            assert!(self.read(), "gave up waiting, on this screen:\n{}", self.screen());
        }
        self
    }

    /// Waits for `words` and, on the full screen, for the rest of their frame.
    #[track_caller]
    pub fn sees(&mut self, words: &str) -> &mut Self {
        self.until(|pty| {
            let is_whole =
                !pty.parser.screen().alternate_screen() || pty.output.ends_with(b"\x1b[?2026l");
            is_whole && pty.screen().contains(words)
        })
    }

    /// Goes down the menu to the entry with this label, and opens it.
    #[track_caller]
    pub fn open_entry(&mut self, label: &str) -> &mut Self {
        let selected = |pty: &Self| {
            let screen = pty.screen();
            let row = screen.lines().position(|line| line.contains('▸'));
            (row, screen.contains(&format!("▸ {label}")))
        };
        self.sees(label);
        while let (row, false) = selected(self) {
            self.send(DOWN).until(|pty| selected(pty).0 != row).sees(label);
        }
        self.send(ENTER)
    }

    /// Attacks by A and by Enter in turn, so that no key looks held, until the results are shown.
    pub fn attack_to_the_end(&mut self) -> &mut Self {
        let title = |pty: &Self| {
            pty.screen().lines().next().unwrap_or_default().split("Turn").nth(1).map(str::to_owned)
        };
        for key in ["a", ENTER].into_iter().cycle() {
            let Some(turn) = title(self.sees("")) else { break };
            // A key that closes a notice plays no turn.
            let has_notice = |pty: &Self| pty.screen().contains("not being saved");
            let before = (Some(turn), has_notice(self));
            self.send(key).until(|pty| (title(pty), has_notice(pty)) != before);
        }
        self.sees("Same dice")
    }

    /// Signals every process of the job in the foreground.
    pub fn signal_job(&mut self, signal: Signal) -> &mut Self {
        let group = self.master.process_group_leader().and_then(Pid::from_raw);
        kill_process_group(group.unwrap(), signal).unwrap();
        self
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.parser.screen_mut().set_size(cells(rows), cells(cols));
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    /// On macOS even a killed program doesn't end until all that it wrote has been read.
    pub fn kill(&mut self) {
        self.process.signal(Signal::KILL);
        while self.read() {}
        self.process.wait();
    }

    /// Reads to the end, checks that the terminal is as it was found, and returns the exit status.
    #[track_caller]
    pub fn finish(&mut self) -> u32 {
        while self.read() {}
        let status = self.process.wait();
        self.assert_restored();
        status
    }

    #[track_caller]
    pub fn assert_restored(&self) {
        self.assert_screen_restored();
        assert_eq!(modes(&*self.master), self.modes_found);
    }

    #[track_caller]
    pub fn assert_screen_restored(&self) {
        let screen = self.parser.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    }

    /// Closes the terminal, as closing its window does.
    pub fn hang_up(self) -> Process {
        // portable-pty types Enter as it closes, unless the terminal has no end-of-file key.
        let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
        let terminal = open(self.master.tty_name().unwrap(), flags, Mode::empty()).unwrap();
        let mut modes = tcgetattr(&terminal).unwrap();
        modes.special_codes[SpecialCodeIndex::VEOF] = 0;
        tcsetattr(&terminal, OptionalActions::Now, &modes).unwrap();
        self.process
    }
}

/// The terminal's modes, but for `PENDIN`, which macOS sets by itself on the way out of raw mode.
fn modes(master: &dyn MasterPty) -> String {
    let modes = master.get_termios().map(|modes| {
        let local = modes.local_flags.bits() & !LocalModes::PENDIN.bits();
        (modes.input_flags, modes.output_flags, modes.control_flags, local, modes.control_chars)
    });
    format!("{modes:?}")
}

/// The emulator needs some room, even where the terminal has none.
fn cells(count: u16) -> NonZeroU16 {
    NonZeroU16::new(count.max(2)).unwrap()
}

/// A figure from `/proc`, for each thread of a process.
#[cfg(target_os = "linux")]
pub fn status_figure(pid: u32, name: &str) -> Vec<u64> {
    let threads = std::fs::read_dir(format!("/proc/{pid}/task")).unwrap().flatten();
    let status: String =
        threads.filter_map(|it| std::fs::read_to_string(it.path().join("status")).ok()).collect();
    status
        .lines()
        .filter_map(|line| line.strip_prefix(name)?.split_whitespace().nth(1)?.parse().ok())
        .collect()
}
