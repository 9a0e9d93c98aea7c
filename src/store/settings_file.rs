//! The settings' TOML file, which people may edit.
//!
//! Each line is parsed on its own, so that one wrong line costs only its own setting, and a change
//! rewrites only its own line.

use std::path::PathBuf;

use toml_edit::{DocumentMut, Value};

use super::{Setting, Settings, Store, StoreError, file};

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
}

impl Store {
    pub fn settings_path(&self) -> Result<PathBuf, StoreError> {
        Ok(self.folders()?.config.join("settings.toml"))
    }

    pub fn settings(&self) -> (Settings, Vec<SettingFault>) {
        let (mut settings, mut faults) = (Settings::default(), Vec::new());
        let Ok(path) = self.settings_path() else { return (settings, faults) };
        let text = file::read_plain(&path).unwrap_or_else(|fault| {
            if !fault.is_absent() {
                faults.push(SettingFault::File(StoreError::unreadable(&path, fault)));
            }
            String::new()
        });
        let (ours, tables) = split_at_tables(&text);
        for (line, written) in (1..).zip(ours.lines().chain(tables.lines().take(1))) {
            let Some(key) = key_of(written) else { continue };
            let path = path.clone();
            match Settings::default().all().into_iter().find(|default| default.key() == key) {
                None => faults.push(SettingFault::UnknownKey { path, line, key }),
                Some(default) => settings.set(value_of(written, default).unwrap_or_else(|| {
                    faults.push(SettingFault::WrongValue { path, line, default });
                    default
                })),
            }
        }
        (settings, faults)
    }

    /// A file that can't be read is left alone.
    pub fn save_setting(&self, setting: Setting) -> Result<(), StoreError> {
        let path = self.settings_path()?;
        let text = match file::read_plain(&path) {
            Err(fault) if fault.is_absent() => {
                Ok(Settings::default().all().map(|default| line_of(default) + "\n").concat())
            }
            read => read,
        };
        let written = text.and_then(|text| {
            let (ours, tables) = split_at_tables(&text);
            file::write(&path, &(edited(ours, setting) + tables))
        });
        written.map_err(|fault| StoreError::unwritable(&path, fault))
    }
}

/// What follows a `[table]` heading belongs to that table, and is no setting of ours.
fn split_at_tables(text: &str) -> (&str, &str) {
    let before = text.split_inclusive('\n').take_while(|line| !content(line).starts_with('['));
    text.split_at(before.map(str::len).sum())
}

fn content(line: &str) -> &str {
    line.trim_start_matches(file::BOM).trim()
}

/// Nothing for a blank line or a comment.
fn key_of(line: &str) -> Option<String> {
    let line = Some(content(line)).filter(|line| !line.is_empty() && !line.starts_with('#'))?;
    let key = line.split('=').next().unwrap_or(line);
    Some(key.trim().trim_matches(['"', '\'']).to_lowercase())
}

fn value_of(line: &str, setting: Setting) -> Option<Setting> {
    let parsed: DocumentMut = content(line).to_lowercase().parse().ok()?;
    let written = parsed.get(setting.key())?.as_value()?;
    let plain =
        |value: &Value| (value.as_bool(), value.as_str().map(|word| word.trim().to_owned()));
    setting.choices().into_iter().find(|choice| plain(&choice.value()) == plain(written))
}

fn line_of(setting: Setting) -> String {
    format!("{} = {}", setting.key(), setting.value())
}

fn edited(text: &str, setting: Setting) -> String {
    let is_ours = |line: &str| key_of(line).is_some_and(|key| key == setting.key());
    if !text.lines().any(is_ours) {
        let end = if text.contains("\r\n") { "\r\n" } else { "\n" };
        let start = if text.is_empty() || text.ends_with('\n') { "" } else { end };
        return format!("{text}{start}{}{end}", line_of(setting));
    }
    let lines = text.split_inclusive('\n').map(|line| {
        if !is_ours(line) {
            return line.to_owned();
        }
        // No value holds a `#`, so the first one opens the player's comment.
        let assignment = content(line).split('#').next().unwrap_or_default().trim_end();
        line.replacen(assignment, &line_of(setting), 1)
    });
    lines.collect()
}
