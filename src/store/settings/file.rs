//! The settings' TOML file, which people may edit.
//!
//! Each statement is parsed on its own, so that a wrong one costs only its own setting, and a
//! change rewrites only its own statement.

use std::path::{Path, PathBuf};

use toml_edit::{DocumentMut, Value};

use super::statements::{Statement, statements};
use super::values::{Setting, Settings};
use crate::store::fs::{self, Decoded};
use crate::store::{FileFault, Store, StoreError};

const MAX_BYTES: usize = 64 << 10;
/// How many wrong lines are named.
const MAX_NAMED: usize = 4;

/// Something wrong in the settings file, for the player to be told.
#[derive(Debug)]
pub enum SettingFault {
    File(StoreError),
    UnknownKey {
        path: PathBuf,
        line: usize,
        key: String,
    },
    /// `default` is what applies instead.
    WrongValue {
        path: PathBuf,
        line: usize,
        default: Setting,
    },
    /// There are more wrong lines than are named. `lines` counts them all.
    More {
        path: PathBuf,
        lines: usize,
    },
}

/// Tells whether a word is another name for a setting's value, such as its French one.
type IsNamed = fn(Setting, &str) -> bool;

impl Store {
    pub fn settings_path(&self) -> Result<PathBuf, StoreError> {
        Ok(self.folders()?.config.join("settings.toml"))
    }

    pub fn read_settings(&self, is_named: IsNamed) -> (Settings, Vec<SettingFault>) {
        let (mut settings, mut faults) = (Settings::default(), Vec::new());
        let Ok(path) = self.settings_path() else { return (settings, faults) };
        // A comment in another encoding spoils nothing, and a value in one is a wrong line.
        let text = read(&path).map(|file| file.text).unwrap_or_else(|fault| {
            if !fault.is_absent() {
                faults.push(SettingFault::File(StoreError::unreadable(&path, fault)));
            }
            String::new()
        });
        let statements = statements(&text);
        let (ours, table) = split_at_table(&statements);
        for statement in ours.iter().chain(table) {
            let (path, line, key) = (path.clone(), statement.line, key_of(statement));
            let Some(default) = Settings::default().all().into_iter().find(|it| it.key() == key)
            else {
                faults.push(SettingFault::UnknownKey { path, line, key });
                continue;
            };
            settings.set(value_of(statement, default, is_named).unwrap_or_else(|| {
                faults.push(SettingFault::WrongValue { path, line, default });
                default
            }));
        }
        let lines = faults.len();
        if lines > MAX_NAMED {
            faults.truncate(MAX_NAMED);
            faults.push(SettingFault::More { path, lines });
        }
        (settings, faults)
    }

    #[cfg(test)]
    pub fn settings(&self) -> (Settings, Vec<SettingFault>) {
        self.read_settings(|_, _| false)
    }

    /// Rewrites one setting. A file that can't be read, or doesn't decode cleanly, is left alone.
    pub fn save_setting(&self, setting: Setting) -> Result<(), StoreError> {
        let path = self.settings_path()?;
        let text = match read(&path).and_then(Decoded::clean) {
            Err(fault) if fault.is_absent() => {
                Ok(Settings::default().all().map(|default| line_of(default) + "\n").concat())
            }
            read => read,
        };
        let written = text.and_then(|text| match edited(text, setting) {
            text if text.len() > MAX_BYTES => Err(FileFault::TooLarge { limit: MAX_BYTES }),
            text => fs::write(&path, text),
        });
        written.map_err(|fault| StoreError::unwritable(&path, fault))
    }
}

fn read(path: &Path) -> Result<Decoded, FileFault> {
    fs::decode(fs::regular(path)?, MAX_BYTES)
}

/// What follows a `[table]` heading belongs to that table, and is no setting of ours.
fn split_at_table(statements: &[Statement]) -> (&[Statement], Option<&Statement>) {
    let ours = statements.iter().take_while(|it| !it.text.starts_with('[')).count();
    (&statements[..ours], statements.get(ours))
}

fn key_of(statement: &Statement) -> String {
    let key = statement.text.split('=').next().unwrap_or_default();
    key.trim().trim_matches(['"', '\'']).to_lowercase()
}

fn value_of(statement: &Statement, setting: Setting, is_named: IsNamed) -> Option<Setting> {
    let parsed: DocumentMut = statement.text.to_lowercase().parse().ok()?;
    let written = parsed.get(setting.key())?.as_value()?;
    let plain =
        |value: &Value| (value.as_bool(), value.as_str().map(|word| word.trim().to_owned()));
    setting.choices().into_iter().find(|&choice| {
        plain(&choice.value()) == plain(written)
            || written.as_str().is_some_and(|word| is_named(choice, word))
    })
}

fn line_of(setting: Setting) -> String {
    format!("{} = {}", setting.key(), setting.value())
}

fn edited(mut text: String, setting: Setting) -> String {
    let statements = statements(&text);
    let (ours, table) = split_at_table(&statements);
    let assignments: Vec<_> = ours.iter().filter(|it| key_of(it) == setting.key()).collect();
    for assignment in assignments.iter().rev() {
        text.replace_range(assignment.span.clone(), &line_of(setting));
    }
    if assignments.is_empty() {
        let end = if text.contains("\r\n") { "\r\n" } else { "\n" };
        let is_mid_line = table.is_none() && !text.is_empty() && !text.ends_with('\n');
        let start = if is_mid_line { end } else { "" };
        let at = table.map_or(text.len(), |table| table.span.start);
        text.insert_str(at, &format!("{start}{}{end}", line_of(setting)));
    }
    text
}
