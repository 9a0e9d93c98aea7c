//! A throwaway `JOUTE_HOME`, and ways to run the program in it over pipes.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

pub const JOUTE: &str = env!("CARGO_BIN_EXE_joute");

pub const VARIABLES: [(&str, &str); 2] = [("LANG", "C.UTF-8"), ("JOUTE_TODAY", "2026-12-25")];

pub struct Home(TempDir);

pub struct Run {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Run {
    pub fn lines(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    pub fn last(&self) -> Value {
        assert_eq!(self.status, Some(0), "{}", self.err);
        self.lines().pop().unwrap()
    }
}

impl Home {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, content).unwrap();
        path
    }

    /// `arguments` are split at spaces, and any that starts `NAME=` sets a variable.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(JOUTE);
        command.env_clear().env("JOUTE_HOME", self.path()).envs(VARIABLES);
        for argument in arguments.split_whitespace() {
            match variable(argument) {
                Some((name, value)) => command.env(name, value),
                None => command.arg(argument),
            };
        }
        command.current_dir(self.path());
        command
    }

    pub fn run(&self, arguments: &str, input: impl Into<Vec<u8>>) -> Run {
        let output = assert_cmd::Command::from_std(self.command(arguments))
            .write_stdin(input)
            .output()
            .unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Run { status: output.status.code(), out, err }
    }

    pub fn history(&self) -> Vec<Value> {
        self.run("history --json", "").last().as_array().unwrap().clone()
    }

    pub fn bot(&self, arguments: &str) -> Bot {
        let mut child =
            self.command(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        Bot { output: BufReader::new(child.stdout.take().unwrap()), child }
    }
}

pub fn variable(argument: &str) -> Option<(&str, &str)> {
    argument.split_once('=').filter(|_| argument.starts_with(char::is_uppercase))
}

/// A script's end of live pipes. Dropping it is a SIGKILL.
pub struct Bot {
    pub child: Child,
    output: BufReader<ChildStdout>,
}

impl Bot {
    /// The next question, a puzzle's answer, or the end.
    pub fn listen(&mut self) -> Value {
        let lines = (&mut self.output)
            .lines()
            .map(|line| serde_json::from_str::<Value>(&line.unwrap()).unwrap());
        lines
            .into_iter()
            .find(|line| ["choose", "answer", "end"].iter().any(|it| line["type"] == *it))
            .unwrap()
    }

    pub fn answer(&mut self, word: &str) -> Value {
        writeln!(self.child.stdin.as_mut().unwrap(), "{word}").unwrap();
        self.listen()
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

pub fn attacks() -> String {
    "attack\n".repeat(200)
}

/// Plain mode's answers, a letter each.
pub fn keys(letters: &str) -> String {
    letters.chars().flat_map(|letter| [letter, '\n']).collect()
}

pub fn fixture(name: &str) -> String {
    fs::read_to_string(format!("{}/tests/fixtures/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}
