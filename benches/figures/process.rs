//! Types at a running program, and times its response.
//!
//! A response counts as complete once the program is idle, whatever the program has written.
//! So the same code can measure any version of the program.

use std::fs;
use std::io::{self, Read, Write};
use std::num::NonZeroU16;
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};

/// A program is idle if it neither writes nor runs for this long.
const IDLE_TIME: Duration = Duration::from_millis(10);
/// The program may wait on purpose before it acts on a key, but never this long.
const MAX_KEY_DELAY: Duration = Duration::from_secs(1);
/// Only a broken program takes this long.
const TIMEOUT: Duration = Duration::from_secs(120);

/// The escape sequence that ends a synchronised update, and so every frame.
const END_OF_FRAME: &[u8] = b"\x1b[?2026l";
const MAX_CHUNK_BYTES: usize = 4096;
const MAX_QUEUED_CHUNKS: usize = 64;
const KIB_PER_MIB: f64 = 1024.0;

/// A measurement, or the reason why it failed.
pub type Outcome<T> = Result<T, String>;

/// A piece of the program's output.
struct Chunk {
    bytes: Vec<u8>,
    received_at: Instant,
}

/// A program under measurement. Dropping it kills the program.
pub struct Process {
    child: Box<dyn Child + Send + Sync>,
    input: Box<dyn Write + Send>,
    output: Receiver<Chunk>,
    /// The emulator of the program's terminal, or `None` if it runs on pipes.
    terminal: Option<vt100::Parser>,
    /// When the program was launched or last typed at. All times are measured from here.
    timer_start: Instant,
}

impl Process {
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
        let height = NonZeroU16::new(size.rows).unwrap();
        let width = NonZeroU16::new(size.cols).unwrap();
        let terminal = Some(vt100::Parser::new(height, width, 0));
        let pty = native_pty_system().openpty(size).unwrap();
        let input = pty.master.take_writer().unwrap();
        let output = read_in_background(pty.master.try_clone_reader().unwrap());

        let timer_start = Instant::now();
        let child = pty.slave.spawn_command(builder).unwrap();
        Self { child, input, output, terminal, timer_start }
    }

    pub fn on_pipes(command: &mut Command) -> Self {
        let (reader, writer) = io::pipe().unwrap();
        let output = read_in_background(reader);
        command.stdin(Stdio::piped()).stdout(writer).stderr(Stdio::null());

        let timer_start = Instant::now();
        let mut child = command.spawn().unwrap();
        // This drops our copy of `writer`, which would keep the pipe open after the program exits.
        command.stdout(Stdio::null());
        let input = Box::new(child.stdin.take().unwrap());
        Self { child: Box::new(child), input, output, terminal: None, timer_start }
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.timer_start = Instant::now();
        // If the program has ended, the next wait reports it.
        let _ = self.input.write_all(keys.as_bytes());
        self
    }

    /// On the full screen, presses the first letter of `word`. On pipes, sends `word` as a line.
    pub fn send_choice(&mut self, word: &str) -> &mut Self {
        if self.terminal.is_some() {
            self.send(&word[..1])
        } else {
            self.send(&format!("{word}\n"))
        }
    }

    /// Waits until the program has nothing left to do. Returns the time until its last visible
    /// output.
    pub fn wait_until_idle(&mut self) -> Outcome<Duration> {
        let mut response_time = None;
        let mut previous_sleep_count = None;
        while self.timer_start.elapsed() < TIMEOUT {
            match self.output.recv_timeout(IDLE_TIME) {
                Ok(chunk) => {
                    let is_visible = self.show_and_detect_change(&chunk.bytes);
                    if is_visible {
                        response_time = Some(chunk.received_at - self.timer_start);
                    }
                    previous_sleep_count = None;
                }
                Err(RecvTimeoutError::Timeout) => {
                    let sleep_count = self.sleep_count_if_asleep();
                    let is_idle = has_stayed_asleep(previous_sleep_count, sleep_count);
                    let may_be_delaying_a_key =
                        response_time.is_none() && self.timer_start.elapsed() <= MAX_KEY_DELAY;
                    if is_idle && !may_be_delaying_a_key {
                        return response_time.ok_or_else(|| self.failure("it didn't answer"));
                    }
                    previous_sleep_count = sleep_count;
                }
                Err(RecvTimeoutError::Disconnected) => {
                    if !self.child.wait().unwrap().success() {
                        return Err(self.failure("it failed"));
                    }
                    return response_time.ok_or_else(|| self.failure("it wrote nothing"));
                }
            }
        }
        Err(self.failure("it never came to rest"))
    }

    /// Like [`Process::wait_until_idle`], but the full screen must then show `words`.
    pub fn wait_for(&mut self, words: &str) -> Outcome<Duration> {
        let response_time = self.wait_until_idle()?;
        if let Some(screen) = self.screen()
            && !screen.contains(words)
        {
            return Err(self.failure(&format!("it doesn't show \"{words}\"")));
        }
        Ok(response_time)
    }

    /// Returns how long the next whole frame that changes the screen takes to come.
    pub fn wait_for_frame(&mut self) -> Outcome<Duration> {
        let mut has_changed = false;
        loop {
            let chunk = self.next_chunk()?;
            has_changed |= self.show_and_detect_change(&chunk.bytes);
            if has_changed && chunk.bytes.ends_with(END_OF_FRAME) {
                return Ok(chunk.received_at.saturating_duration_since(self.timer_start));
            }
        }
    }

    /// Returns how long the program takes to write anything at all.
    pub fn wait_for_any_output(&mut self) -> Outcome<Duration> {
        Ok(self.next_chunk()?.received_at - self.timer_start)
    }

    /// Waits until the program sleeps, without taking its output. A program with much to write then
    /// blocks instead of exiting, so its memory can still be measured.
    pub fn wait_until_blocked(&self) {
        let mut previous_sleep_count = None;
        while self.timer_start.elapsed() < TIMEOUT {
            thread::sleep(IDLE_TIME);
            let sleep_count = self.sleep_count_if_asleep();
            if has_stayed_asleep(previous_sleep_count, sleep_count) {
                return;
            }
            previous_sleep_count = sleep_count;
        }
    }

    /// The text of the selected row of a menu, which is where the program keeps its cursor.
    pub fn selected_row(&self) -> String {
        let screen = self.terminal.as_ref().expect("this is the full screen").screen();
        let (row, _) = screen.cursor_position();
        screen.rows(0, PtySize::default().cols).nth(row.into()).unwrap_or_default()
    }

    pub fn resident_memory_mib(&self) -> Outcome<f64> {
        self.memory_mib("VmRSS:")
    }

    pub fn peak_memory_mib(&self) -> Outcome<f64> {
        self.memory_mib("VmHWM:")
    }

    /// How many times the program's threads have gone to sleep, or `None` if any thread is awake.
    pub fn sleep_count_if_asleep(&self) -> Option<u64> {
        const SLEEPING: &str = "S";
        if self.status_of_each_thread("State:").iter().any(|state| state != SLEEPING) {
            return None;
        }
        let counts = self.status_of_each_thread("voluntary_ctxt_switches:");
        Some(counts.iter().map(|count| count.parse::<u64>().unwrap()).sum())
    }

    fn memory_mib(&self, field: &str) -> Outcome<f64> {
        // Threads share their memory, so any of them has the figure.
        let Some(kib) = self.status_of_each_thread(field).pop() else {
            return Err(self.failure("it has ended"));
        };
        Ok(kib.parse::<f64>().unwrap() / KIB_PER_MIB)
    }

    /// Reads one field of each thread's `status` file in `/proc`.
    fn status_of_each_thread(&self, field: &str) -> Vec<String> {
        let folder = format!("/proc/{}/task", self.child.process_id().unwrap());
        let Ok(threads) = fs::read_dir(folder) else { return Vec::new() };
        let mut values = Vec::new();
        for thread in threads.filter_map(Result::ok) {
            let status = fs::read_to_string(thread.path().join("status")).unwrap_or_default();
            if let Some(line) = status.lines().find(|line| line.starts_with(field))
                && let Some(value) = line.split_whitespace().nth(1)
            {
                values.push(value.to_owned());
            }
        }
        values
    }

    fn next_chunk(&self) -> Outcome<Chunk> {
        self.output.recv_timeout(TIMEOUT).map_err(|_| self.failure("it didn't answer"))
    }

    /// Passes `bytes` to the terminal, and returns whether they change what the player sees.
    /// On pipes, all output is a change. Clearing the screen is not.
    fn show_and_detect_change(&mut self, bytes: &[u8]) -> bool {
        let Some(terminal) = &mut self.terminal else { return true };
        let before = terminal.screen().contents_formatted();
        terminal.process(bytes);
        let screen = terminal.screen();
        screen.contents_formatted() != before && !screen.contents().is_empty()
    }

    fn screen(&self) -> Option<String> {
        Some(self.terminal.as_ref()?.screen().contents())
    }

    fn failure(&self, reason: &str) -> String {
        format!("{reason}\n{}", self.screen().unwrap_or_default())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if self.child.try_wait().unwrap().is_none() {
            let pid = Pid::from_raw(self.child.process_id().unwrap() as i32).unwrap();
            kill_process(pid, Signal::KILL).unwrap();
            self.child.wait().unwrap();
        }
    }
}

/// Takes two results of [`Process::sleep_count_if_asleep`]. Waking in between raises the count.
fn has_stayed_asleep(earlier_count: Option<u64>, later_count: Option<u64>) -> bool {
    later_count.is_some() && later_count == earlier_count
}

/// Reads on a thread of its own, so that the times don't include the terminal emulator's work.
fn read_in_background(mut reader: impl Read + Send + 'static) -> Receiver<Chunk> {
    let (sender, receiver) = mpsc::sync_channel(MAX_QUEUED_CHUNKS);
    thread::spawn(move || {
        let mut buffer = [0; MAX_CHUNK_BYTES];
        while let Ok(byte_count) = reader.read(&mut buffer)
            && byte_count > 0
        {
            let chunk = Chunk { bytes: buffer[..byte_count].to_vec(), received_at: Instant::now() };
            if sender.send(chunk).is_err() {
                return;
            }
        }
    });
    receiver
}
