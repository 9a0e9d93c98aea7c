//! Plays the program in JSON while it runs, one answer at a time, as a script does.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use serde_json::Value;

/// A running program and its pipes. Dropping it kills the program without warning.
pub struct Bot {
    pub child: Child,
    output: BufReader<ChildStdout>,
}

impl Bot {
    pub fn start(mut command: Command) -> Self {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        Self { child, output }
    }

    /// Skips events, and returns the next question, puzzle's solution or end of a game.
    pub fn wait_for_reply(&mut self) -> Value {
        for text in self.output.by_ref().lines() {
            let line: Value = serde_json::from_str(&text.unwrap()).unwrap();
            if matches!(line["type"].as_str(), Some("choose" | "answer" | "end")) {
                return line;
            }
        }
        panic!("the program ended without a reply");
    }

    /// Sends an answer, and returns the program's reply.
    pub fn answer(&mut self, word: &str) -> Value {
        writeln!(self.child.stdin.as_mut().unwrap(), "{word}").unwrap();
        self.wait_for_reply()
    }

    /// Closes the program's input, and returns its exit status.
    pub fn close_and_wait(&mut self) -> Option<i32> {
        self.child.wait().unwrap().code()
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
