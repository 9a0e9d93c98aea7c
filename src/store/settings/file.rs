//! The settings' TOML file, which people may edit.
//!
//! A statement is a `key = value` assignment or a `[table]` heading. Each statement is parsed
//! separately, so a wrong statement spoils only one setting. Saving a setting leaves the other
//! statements as they are. A [`Setting`] is one key together with a value.

use std::path::{Path, PathBuf};

use toml_edit::{DocumentMut, Value};

use super::statements::{Statement, split_into_statements};
use super::values::{Setting, Settings};
use crate::store::fs::{self, DecodedText};
use crate::store::{FileFault, Store, StoreError};

const MAX_BYTES: usize = 64 * 1024;
/// How many wrong lines are listed for the player. If there are more, the total is given as well.
const MAX_FAULTS_LISTED: usize = 4;

/// Something wrong in the settings file, for the player to be told.
#[derive(Debug)]
pub enum SettingFault {
    /// The whole file is unreadable.
    UnreadableFile(StoreError),
    UnknownKey {
        path: PathBuf,
        line: usize,
        key: String,
    },
    /// The setting has a value that it can't take, so its `default` applies.
    WrongValue {
        path: PathBuf,
        line: usize,
        default: Setting,
    },
    /// There are more wrong lines than are listed. `line_count` is the total of wrong lines.
    TooManyToList {
        path: PathBuf,
        line_count: usize,
    },
}

/// Tells whether a word is another name for the value in a `Setting`, such as its French name.
type IsAliasFn = fn(Setting, &str) -> bool;

impl Store {
    pub fn settings_path(&self) -> Result<PathBuf, StoreError> {
        Ok(self.folders()?.config.join("settings.toml"))
    }

    /// Reads the settings. Whatever is missing or wrong takes its default.
    pub fn read_settings(&self, is_alias: IsAliasFn) -> (Settings, Vec<SettingFault>) {
        let Ok(path) = self.settings_path() else { return (Settings::default(), Vec::new()) };
        match read_file(&path) {
            // Bytes that aren't valid text are tolerated. At worst, they spoil the line that they are on.
            Ok(decoded) => parse_settings(&decoded.text, &path, is_alias),
            Err(fault) if fault.is_not_found() => (Settings::default(), Vec::new()),
            Err(fault) => {
                let error = StoreError::unreadable(&path, fault);
                (Settings::default(), vec![SettingFault::UnreadableFile(error)])
            }
        }
    }

    /// Reads the settings, and accepts no aliases.
    #[cfg(test)]
    pub fn read_settings_without_aliases(&self) -> (Settings, Vec<SettingFault>) {
        self.read_settings(|_, _| false)
    }

    /// Rewrites one setting. Fails without writing if the file is unreadable or isn't valid text.
    pub fn save_setting(&self, setting: Setting) -> Result<(), StoreError> {
        let path = self.settings_path()?;
        write_setting(&path, setting).map_err(|fault| StoreError::unwritable(&path, fault))
    }
}

fn read_file(path: &Path) -> Result<DecodedText, FileFault> {
    fs::check_is_regular_file(path)?;
    fs::read_lossy(path, MAX_BYTES)
}

/// `path` is only for naming the file in the faults.
fn parse_settings(text: &str, path: &Path, is_alias: IsAliasFn) -> (Settings, Vec<SettingFault>) {
    let mut settings = Settings::default();
    let mut faults = Vec::new();
    for statement in split_into_statements(text) {
        let line = statement.line;
        let key = statement.key();
        match default_setting_with_key(&key) {
            Some(default) => match parse_setting(&statement, default, is_alias) {
                Some(setting) => settings.set(setting),
                None => {
                    faults.push(SettingFault::WrongValue { path: path.to_owned(), line, default });
                    // This undoes any earlier assignment of the same key.
                    settings.set(default);
                }
            },
            None => faults.push(SettingFault::UnknownKey { path: path.to_owned(), line, key }),
        }
        // Statements after a `[table]` heading belong to that table, so they aren't settings.
        // The heading itself was reported above, as an unknown key.
        if statement.is_table_heading() {
            break;
        }
    }
    let fault_count = faults.len();
    if fault_count > MAX_FAULTS_LISTED {
        faults.truncate(MAX_FAULTS_LISTED);
        faults.push(SettingFault::TooManyToList { path: path.to_owned(), line_count: fault_count });
    }
    (settings, faults)
}

fn default_setting_with_key(key: &str) -> Option<Setting> {
    Settings::default().all().into_iter().find(|setting| setting.key() == key)
}

/// Returns the setting that `statement` assigns, or `None` if its value isn't allowed. `default`
/// only tells which setting the statement is about.
fn parse_setting(statement: &Statement, default: Setting, is_alias: IsAliasFn) -> Option<Setting> {
    // Keys and values may be written in any letter case.
    let document: DocumentMut = statement.text.to_lowercase().parse().ok()?;
    let written = document.get(default.key())?.as_value()?;
    for choice in default.choices() {
        if is_same_value(&choice.value(), written) {
            return Some(choice);
        }
        if let Some(word) = written.as_str()
            && is_alias(choice, word)
        {
            return Some(choice);
        }
    }
    None
}

/// `allowed` is always a boolean or a string.
fn is_same_value(allowed: &Value, written: &Value) -> bool {
    match (allowed, written) {
        (Value::Boolean(allowed), Value::Boolean(written)) => allowed.value() == written.value(),
        (Value::String(allowed), Value::String(written)) => {
            allowed.value().trim() == written.value().trim()
        }
        _ => false,
    }
}

fn write_setting(path: &Path, setting: Setting) -> Result<(), FileFault> {
    let old_text = match read_file(path) {
        Ok(decoded) => decoded.into_valid_text()?,
        Err(fault) if fault.is_not_found() => default_file_text(),
        Err(fault) => return Err(fault),
    };
    let new_text = text_with_setting(old_text, setting);
    if new_text.len() > MAX_BYTES {
        return Err(FileFault::TooLarge { limit: MAX_BYTES });
    }
    fs::write(path, new_text)
}

fn default_file_text() -> String {
    Settings::default().all().map(|setting| assignment_text(setting) + "\n").concat()
}

fn assignment_text(setting: Setting) -> String {
    format!("{} = {}", setting.key(), setting.value())
}

/// Replaces every assignment of the setting in `text`, or adds one if there is none.
fn text_with_setting(mut text: String, setting: Setting) -> String {
    let mut old_spans = Vec::new();
    let mut first_table_start = None;
    for statement in split_into_statements(&text) {
        // What follows a `[table]` heading belongs to that table, and is not one of the settings.
        if statement.is_table_heading() {
            first_table_start = Some(statement.span.start);
            break;
        }
        if statement.key() == setting.key() {
            old_spans.push(statement.span);
        }
    }
    let assignment = assignment_text(setting);
    if old_spans.is_empty() {
        add_line(&mut text, &assignment, first_table_start);
        return text;
    }
    // Going backwards keeps the earlier spans valid.
    for span in old_spans.into_iter().rev() {
        text.replace_range(span, &assignment);
    }
    text
}

/// Adds `line` before the first table, or else at the end, with the line ending that `text` uses.
fn add_line(text: &mut String, line: &str, first_table_start: Option<usize>) {
    let newline = if text.contains("\r\n") { "\r\n" } else { "\n" };
    let whole_line = format!("{line}{newline}");
    if let Some(index) = first_table_start {
        text.insert_str(index, &whole_line);
        return;
    }
    if !text.is_empty() && !text.ends_with('\n') {
        text.push_str(newline);
    }
    text.push_str(&whole_line);
}
