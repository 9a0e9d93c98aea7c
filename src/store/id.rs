//! The ids of stored games. Sync tools and file managers copy files under names such as `ID (1)`, so
//! this module also finds the original id in the name of a copy.

use std::ffi::{OsStr, OsString};
use std::fmt;
use std::path::{Path, PathBuf};

use jiff::civil::Date;

use super::fs;
use crate::rules::daily::DailyGame;

const DAILY_PREFIX: &str = "daily-";
/// Follows [`DAILY_PREFIX`] in the id of a daily quest.
const QUEST_PREFIX: &str = "quest-";
const DATE_LENGTH: usize = "YYYY-MM-DD".len();
/// The number of digits in the id of any game but a daily challenge.
const HEX_DIGIT_COUNT: usize = 8;

/// The id of a stored game: the name of its file, without `.json`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameId(OsString);

impl GameId {
    pub fn numbered(number: u32) -> Self {
        Self(format!("{number:0width$x}", width = HEX_DIGIT_COUNT).into())
    }

    pub fn daily(game: DailyGame, date: Date) -> Self {
        let game_prefix = match game {
            DailyGame::Tactics => "",
            DailyGame::Quest => QUEST_PREFIX,
        };
        Self(format!("{DAILY_PREFIX}{game_prefix}{date}").into())
    }

    /// Accepts any name, such as one that a player typed. A name such as `a/b` will match no game.
    pub fn from_name(name: impl Into<OsString>) -> Self {
        Self(name.into())
    }

    pub(super) fn from_path(path: &Path) -> Self {
        Self(path.file_stem().unwrap_or_default().to_owned())
    }

    /// Returns `None` if the file lacks `extension`, or is another program's working file, such as
    /// `._ID.json` or `~$ID.json`.
    pub(super) fn from_file_name(file_name: &OsStr, extension: &str) -> Option<Self> {
        let is_working_file = matches!(file_name.as_encoded_bytes(), [b'.' | b'~', ..]);
        let path = Path::new(file_name);
        let has_extension = path.extension() == Some(OsStr::new(extension));
        if is_working_file || !has_extension {
            return None;
        }
        Some(Self::from_path(path))
    }

    /// Lists the id and the path of each file in `folder` that has this extension. The list is empty
    /// if there is no folder.
    pub(super) fn list_files(
        folder: Option<PathBuf>,
        extension: &str,
    ) -> impl Iterator<Item = (Self, PathBuf)> {
        let files = folder.into_iter().flat_map(|folder| fs::list_folder(&folder));
        files.filter_map(|file| {
            let id = Self::from_file_name(&file.file_name(), extension)?;
            Some((id, file.path()))
        })
    }

    /// Returns `None` for an id that would lead out of `folder`.
    pub(super) fn path_in(&self, folder: &Path, extension: &str) -> Option<PathBuf> {
        let mut file_name = self.0.clone();
        file_name.push(".");
        file_name.push(extension);
        let last_path_component = Path::new(&file_name).file_name();
        let contains_a_folder = last_path_component != Some(&file_name);
        if contains_a_folder {
            return None;
        }
        Some(folder.join(file_name))
    }

    /// The date in the id of a daily challenge. Any other id gives `None`.
    pub fn daily_date(&self) -> Option<Date> {
        let after_prefix = self.0.to_str()?.strip_prefix(DAILY_PREFIX)?;
        after_prefix.trim_start_matches(QUEST_PREFIX).parse().ok()
    }

    /// Whether this id looks like the name of a copy of `original`. For example, `ranks (1)` and
    /// `Copy of ranks` are copies of `ranks`.
    pub(super) fn is_copy_of(&self, original: &str) -> bool {
        let name = self.0.to_string_lossy();
        let starts_with_original = |word: &str| match word.strip_prefix(original) {
            Some(suffix) => !continues_the_word(suffix),
            None => false,
        };
        name != original && name.split(' ').any(starts_with_original)
    }

    /// Returns `ID` for a copy's id, such as `ID (1)`. Any other id is returned unchanged. This is a
    /// guess from the name alone, so the caller must still compare what the two files hold.
    pub(super) fn original(&self) -> Self {
        let name = self.0.to_str().unwrap_or_default();
        let original = match name.split(' ').find_map(generated_id_at_start) {
            Some(generated_id) => generated_id,
            None => without_copy_suffix(name),
        };
        let found_no_original = original.is_empty();
        if found_no_original { self.clone() } else { Self(original.into()) }
    }
}

/// A suffix such as the `2` in `ranks2` makes a different word, rather than the name of a copy.
fn continues_the_word(suffix: &str) -> bool {
    suffix.starts_with(char::is_alphanumeric)
}

/// Returns the daily or numbered id that `word` starts with, if there is one.
fn generated_id_at_start(word: &str) -> Option<&str> {
    let id = if word.starts_with(DAILY_PREFIX) {
        up_to_end_of_date(word)?
    } else {
        hexadecimal_number_at_start(word)?
    };
    let suffix = &word[id.len()..];
    if continues_the_word(suffix) { None } else { Some(id) }
}

/// Cuts `word` after the first date in it.
fn up_to_end_of_date(word: &str) -> Option<&str> {
    for start in 0..word.len() {
        let end = start + DATE_LENGTH;
        if let Some(candidate) = word.get(start..end)
            && candidate.parse::<Date>().is_ok()
        {
            return Some(&word[..end]);
        }
    }
    None
}

fn hexadecimal_number_at_start(word: &str) -> Option<&str> {
    let digits = word.get(..HEX_DIGIT_COUNT)?;
    let is_hexadecimal = digits.bytes().all(|digit| digit.is_ascii_hexdigit());
    if is_hexadecimal { Some(digits) } else { None }
}

/// Removes the suffix of a copy from a name that Joute didn't generate: `mine (1)` gives `mine`.
fn without_copy_suffix(name: &str) -> &str {
    for (index, _) in name.char_indices() {
        let (before_suffix, suffix) = name.split_at(index);
        if is_copy_suffix(suffix) {
            return before_suffix;
        }
    }
    name
}

fn is_copy_suffix(suffix: &str) -> bool {
    // OneDrive adds the computer's name, as in `mine-LAPTOP`.
    let is_computer_name =
        suffix.strip_prefix('-').is_some_and(|name| name.starts_with(char::is_uppercase));
    is_computer_name || suffix.starts_with([' ', '.', '(']) || suffix.starts_with("_conflict")
}

impl fmt::Display for GameId {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.display().fmt(formatter)
    }
}
