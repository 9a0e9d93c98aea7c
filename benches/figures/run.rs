//! A running program: types at it, and times its answer.
//!
//! An answer is complete when the program has nothing left to do, whatever its words are. So the
//! same rows measure any version.

use std::fs;
use std::io::{self, Read, Write};
use std::num::NonZeroU16;
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};

/// A program that neither writes nor runs for this long has nothing left to do.
const QUIET: Duration = Duration::from_millis(10);
/// A key may wait on purpose before it acts, but never this long.
const LONGEST_PAUSE: Duration = Duration::from_secs(1);
/// Only a broken program takes this long.
const PATIENCE: Duration = Duration::from_secs(120);
const END_OF_A_FRAME: &[u8] = b"\x1b[?2026l";

/// A measure, or why there is none.
pub type Outcome<T> = Result<T, String>;

/// Bytes that the program wrote, and when they came.
type Output = (Vec<u8>, Instant);

/// Dropping it kills the program.
pub struct Run {
    child: Box<dyn Child + Send + Sync>,
    input: Box<dyn Write + Send>,
    output: Receiver<Output>,
    /// This is `None` on pipes.
    terminal: Option<vt100::Parser>,
    /// When the program was last launched or typed at.
    asked: Instant,
}

impl Run {
    /// The terminal has 80 columns and 24 rows.
    pub fn in_a_terminal(command: &Command) -> Self {
        let mut builder = CommandBuilder::new(command.get_program());
        builder.args(command.get_args());
        builder.cwd(command.get_current_dir().unwrap());
        builder.env_clear();
        for (name, value) in command.get_envs() {
            builder.env(name, value.unwrap());
        }
        let size = PtySize::default();
        let [rows, columns] = [size.rows, size.cols].map(|cells| NonZeroU16::new(cells).unwrap());
        let terminal = Some(vt100::Parser::new(rows, columns, 0));
        let pty = native_pty_system().openpty(size).unwrap();
        let input = pty.master.take_writer().unwrap();
        let output = listen(pty.master.try_clone_reader().unwrap());
        let asked = Instant::now();
        let child = pty.slave.spawn_command(builder).unwrap();
        Self { child, input, output, terminal, asked }
    }

    pub fn on_pipes(command: &mut Command) -> Self {
        let (reader, writer) = io::pipe().unwrap();
        let output = listen(reader);
        command.stdin(Stdio::piped()).stdout(writer).stderr(Stdio::null());
        let asked = Instant::now();
        let mut child = command.spawn().unwrap();
        // The command holds an end of the pipe, which would hide the program's exit.
        command.stdout(Stdio::null());
        let input = Box::new(child.stdin.take().unwrap());
        Self { child: Box::new(child), input, output, terminal: None, asked }
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.asked = Instant::now();
        // If the program has ended, the next wait says so.
        let _ = self.input.write_all(keys.as_bytes());
        self
    }

    /// Presses the first letter of `word` on the full screen, and elsewhere types it as a line.
    pub fn answer(&mut self, word: &str) -> &mut Self {
        if self.terminal.is_some() {
            self.send(&word[..1])
        } else {
            self.send(&format!("{word}\n"))
        }
    }

    /// Waits until the program has nothing left to do. Returns how long its last line, or the last
    /// change on its screen, took to come.
    pub fn wait(&mut self) -> Outcome<Duration> {
        let mut answered = None;
        let mut switches = None;
        while self.asked.elapsed() < PATIENCE {
            match self.output.recv_timeout(QUIET) {
                Ok((bytes, time)) => {
                    if self.show(&bytes) {
                        answered = Some(time - self.asked);
                    }
                    switches = None;
                }
                Err(RecvTimeoutError::Timeout) => {
                    let before = std::mem::replace(&mut switches, self.switches_if_asleep());
                    let is_at_rest = before.is_some() && before == switches;
                    if is_at_rest && (answered.is_some() || self.asked.elapsed() > LONGEST_PAUSE) {
                        return answered.ok_or_else(|| self.failure("it didn't answer"));
                    }
                }
                Err(RecvTimeoutError::Disconnected) => {
                    if !self.child.wait().unwrap().success() {
                        return Err(self.failure("it failed"));
                    }
                    return answered.ok_or_else(|| self.failure("it wrote nothing"));
                }
            }
        }
        Err(self.failure("it never came to rest"))
    }

    /// Like [`Run::wait`], but the full screen must then show these `words`.
    pub fn wait_for(&mut self, words: &str) -> Outcome<Duration> {
        let answered = self.wait()?;
        if self.screen().is_some_and(|screen| !screen.contains(words)) {
            return Err(self.failure(&format!("it doesn't show \"{words}\"")));
        }
        Ok(answered)
    }

    /// Waits only for the next whole frame that changes the screen.
    pub fn next_frame(&mut self) -> Outcome<Duration> {
        let mut has_changed = false;
        loop {
            let (bytes, time) = self.receive()?;
            has_changed |= self.show(&bytes);
            if has_changed && bytes.ends_with(END_OF_A_FRAME) {
                return Ok(time.saturating_duration_since(self.asked));
            }
        }
    }

    /// Waits only for the first thing that is written.
    pub fn first_output(&mut self) -> Outcome<Duration> {
        let (_, time) = self.receive()?;
        Ok(time - self.asked)
    }

    /// Reads nothing, so that a program with much to write is stuck and can still be asked about.
    pub fn wait_until_stuck(&self) {
        let mut switches = None;
        while self.asked.elapsed() < PATIENCE {
            thread::sleep(QUIET);
            let before = std::mem::replace(&mut switches, self.switches_if_asleep());
            if before.is_some() && before == switches {
                return;
            }
        }
    }

    /// The cursor stays on the selection.
    pub fn row_of_the_cursor(&self) -> String {
        let screen = self.terminal.as_ref().expect("this is the full screen").screen();
        let (row, _) = screen.cursor_position();
        screen.rows(0, PtySize::default().cols).nth(row.into()).unwrap_or_default()
    }

    /// The memory that is resident now, in MiB.
    pub fn resident_memory(&self) -> Outcome<f64> {
        self.mebibytes("VmRSS:")
    }

    /// The most that has been resident, in MiB.
    pub fn peak_memory(&self) -> Outcome<f64> {
        self.mebibytes("VmHWM:")
    }

    /// How often the program's threads have gone to sleep. Returns `None` if one of them is awake.
    pub fn switches_if_asleep(&self) -> Option<u64> {
        if self.status("State:").iter().any(|state| state != "S") {
            return None;
        }
        let counts = self.status("voluntary_ctxt_switches:");
        Some(counts.iter().map(|count| count.parse::<u64>().unwrap()).sum())
    }

    fn mebibytes(&self, name: &str) -> Outcome<f64> {
        let kibibytes = self.status(name).pop().ok_or_else(|| self.failure("it has ended"))?;
        Ok(kibibytes.parse::<f64>().unwrap() / 1024.0)
    }

    /// The value of a line of `/proc`'s status, for each thread.
    fn status(&self, name: &str) -> Vec<String> {
        let threads = format!("/proc/{}/task", self.child.process_id().unwrap());
        let mut values = Vec::new();
        for thread in fs::read_dir(threads).into_iter().flatten().flatten() {
            let status = fs::read_to_string(thread.path().join("status")).unwrap_or_default();
            if let Some(line) = status.lines().find(|line| line.starts_with(name)) {
                values.extend(line.split_whitespace().nth(1).map(str::to_owned));
            }
        }
        values
    }

    fn receive(&self) -> Outcome<Output> {
        self.output.recv_timeout(PATIENCE).map_err(|_| self.failure("it didn't answer"))
    }

    /// Returns whether the `bytes` change what the player reads.
    fn show(&mut self, bytes: &[u8]) -> bool {
        let Some(terminal) = &mut self.terminal else { return true };
        let before = terminal.screen().contents_formatted();
        terminal.process(bytes);
        let screen = terminal.screen();
        screen.contents_formatted() != before && !screen.contents().is_empty()
    }

    fn screen(&self) -> Option<String> {
        Some(self.terminal.as_ref()?.screen().contents())
    }

    fn failure(&self, what: &str) -> String {
        format!("{what}\n{}", self.screen().unwrap_or_default())
    }
}

impl Drop for Run {
    fn drop(&mut self) {
        if self.child.try_wait().unwrap().is_none() {
            let id = Pid::from_raw(self.child.process_id().unwrap() as i32);
            kill_process(id.unwrap(), Signal::KILL).unwrap();
            self.child.wait().unwrap();
        }
    }
}

/// Reads on a thread of its own, so that the time of the output leaves out the terminal emulator's.
fn listen(mut reader: impl Read + Send + 'static) -> Receiver<Output> {
    let (sender, receiver) = mpsc::sync_channel(64);
    thread::spawn(move || {
        let mut buffer = [0; 4096];
        while let Ok(count @ 1..) = reader.read(&mut buffer) {
            if sender.send((buffer[..count].to_vec(), Instant::now())).is_err() {
                return;
            }
        }
    });
    receiver
}
