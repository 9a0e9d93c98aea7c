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

    /// Skips events, and returns the next reply: a question, a puzzle's solution, or a game's end.
    pub fn wait_for_reply(&mut self) -> Value {
        for text in self.output.by_ref().lines() {
            let line: Value = serde_json::from_str(&text.unwrap()).unwrap();
            let is_question = line["type"] == "choose";
            let is_solution = line["type"] == "answer";
            if is_question || is_solution || line["type"] == "end" {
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
        drop(self.child.stdin.take());
        self.child.wait().unwrap().code()
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
