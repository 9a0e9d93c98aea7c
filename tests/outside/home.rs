//! A temporary `JOUTE_HOME`, and ways to run the program in it over pipes.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

use crate::assertions::assert_contains;
use crate::bot::Bot;
use crate::fixtures::fixture;

pub const JOUTE_PATH: &str = env!("CARGO_BIN_EXE_joute");

/// The date that the program takes for today, unless a test sets `JOUTE_TODAY` itself.
pub const TODAY: &str = "2026-12-25";

pub const DEFAULT_VARIABLES: [(&str, &str); 2] = [("LANG", "C.UTF-8"), ("JOUTE_TODAY", TODAY)];

/// A player's folder of games and settings, which starts empty and is deleted after the test.
pub struct Home {
    folder: TempDir,
}

impl Home {
    pub fn new() -> Self {
        Self { folder: tempfile::tempdir().unwrap() }
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    /// Writes a file, with any folders that it needs, and returns its path.
    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, content).unwrap();
        path
    }

    /// Copies the game with this id from the fixtures into the home.
    pub fn add_fixture_game(&self, id: &str) {
        self.write(&format!("games/{id}.json"), fixture(&format!("v1/games/{id}.json")));
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path().join(name)).unwrap()
    }

    pub fn read_json(&self, name: &str) -> Value {
        serde_json::from_str(&self.read(name)).unwrap()
    }

    /// The sorted names of the files and folders in `folder`, which is `"."` for the home itself.
    pub fn file_names(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path().join(folder)).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    pub fn is_empty(&self) -> bool {
        self.file_names(".").is_empty()
    }

    /// `arguments` are split at spaces. A word like `NAME=value` sets an environment variable.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(JOUTE_PATH);
        command.env_clear().env("JOUTE_HOME", self.path()).envs(DEFAULT_VARIABLES);
        for argument in arguments.split_whitespace() {
            match as_variable(argument) {
                Some((name, value)) => command.env(name, value),
                None => command.arg(argument),
            };
        }
        command.current_dir(self.path());
        command
    }

    /// Runs the program to its end, with `input` as all of its standard input.
    pub fn run(&self, arguments: &str, input: impl Into<Vec<u8>>) -> Output {
        let output = assert_cmd::Command::from_std(self.command(arguments))
            .write_stdin(input)
            .output()
            .unwrap();
        Output {
            status: output.status.code(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }

    pub fn start_bot(&self, arguments: &str) -> Bot {
        Bot::start(self.command(arguments))
    }

    /// The games as `joute history --json` lists them, newest first.
    pub fn history(&self) -> Vec<Value> {
        self.run("history --json", "").last_json().as_array().unwrap().clone()
    }

    /// One field of each game in the history, newest first.
    pub fn history_column(&self, field: &str) -> Vec<Value> {
        self.history().iter().map(|game| game[field].clone()).collect()
    }

    /// The newest entry of the history.
    pub fn latest_game(&self) -> Value {
        self.history().remove(0)
    }

    pub fn latest_id(&self) -> String {
        self.latest_game()["id"].as_str().unwrap().to_owned()
    }

    /// The text of the latest game's file.
    pub fn latest_record(&self) -> String {
        fs::read_to_string(self.latest_game()["path"].as_str().unwrap()).unwrap()
    }

    /// The challenge code of the latest game.
    pub fn latest_code(&self) -> String {
        let line = self.run(&format!("challenge {} --json", self.latest_id()), "").last_json();
        line["code"].as_str().unwrap().to_owned()
    }
}

/// Splits `NAME=value` into its name and its value.
/// Any other argument, such as `--lang=fr`, gives `None`.
pub fn as_variable(argument: &str) -> Option<(&str, &str)> {
    if !argument.starts_with(char::is_uppercase) {
        return None;
    }
    argument.split_once('=')
}

/// The exit status and the output of a finished run.
pub struct Output {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Output {
    pub fn json_lines(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    pub fn first_json(&self) -> Value {
        self.json_lines().remove(0)
    }

    /// Checks that the run succeeded, and returns its last line.
    #[track_caller]
    pub fn last_json(&self) -> Value {
        self.assert_success();
        self.json_lines().pop().unwrap()
    }

    /// The lines whose `type` field is `line_type`.
    pub fn json_lines_of_type(&self, line_type: &str) -> Vec<Value> {
        self.json_lines().into_iter().filter(|line| line["type"] == line_type).collect()
    }

    #[track_caller]
    pub fn assert_success(&self) {
        assert_eq!(self.status, Some(0), "{}", self.stderr);
    }

    /// Checks for exit status 1, with `cause` in the message.
    #[track_caller]
    pub fn assert_failure(&self, cause: &str) {
        assert_contains(&self.stderr, cause);
        assert_eq!(self.status, Some(1), "{}", self.stderr);
    }

    /// Checks for exit status 2, with `cause` in the message.
    #[track_caller]
    pub fn assert_wrong_usage(&self, cause: &str) {
        assert_contains(&self.stderr, cause);
        assert_eq!(self.status, Some(2), "{}", self.stderr);
    }
}
