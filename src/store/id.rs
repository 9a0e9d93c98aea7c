//! The names of games, and what other programs make of them.

use std::ffi::{OsStr, OsString};
use std::fmt;
use std::path::{Path, PathBuf};

use jiff::civil::Date;

use crate::rules::daily::DailyGame;

const DAILY: &str = "daily-";
const QUEST: &str = "quest-";
const DATE_LENGTH: usize = "YYYY-MM-DD".len();
const NUMBER_LENGTH: usize = 8;

/// The id of a stored game: the name of its file, without `.json`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameId(OsString);

impl GameId {
    pub fn numbered(number: u32) -> Self {
        Self(format!("{number:0NUMBER_LENGTH$x}").into())
    }

    pub fn daily(game: DailyGame, date: Date) -> Self {
        let game = match game {
            DailyGame::Tactics => "",
            DailyGame::Quest => QUEST,
        };
        Self(format!("{DAILY}{game}{date}").into())
    }

    /// Takes anything that a player typed. An id with a folder in it matches no game.
    pub fn typed(word: impl Into<OsString>) -> Self {
        Self(word.into())
    }

    pub(super) fn of_file(path: &Path) -> Self {
        Self(path.file_stem().unwrap_or_default().to_owned())
    }

    /// Returns `None` for another extension, and for the working files of other programs, such as
    /// `._ID.json` or `~$ID.json`.
    pub(super) fn of_listed(name: &OsStr, extension: &str) -> Option<Self> {
        let is_litter = matches!(name.as_encoded_bytes(), [b'.' | b'~', ..]);
        let path = Path::new(name);
        (!is_litter && path.extension()? == extension).then(|| Self::of_file(path))
    }

    /// Lists the files in `folder` that have this extension, each with its name as an id.
    pub(super) fn all_in(
        folder: Option<PathBuf>,
        extension: &str,
    ) -> impl Iterator<Item = (Self, PathBuf)> {
        let files = folder.into_iter().flat_map(std::fs::read_dir).flatten().flatten();
        files.filter_map(|file| Some((Self::of_listed(&file.file_name(), extension)?, file.path())))
    }

    /// Returns `None` for an id that would lead out of `folder`.
    pub(super) fn file_in(&self, folder: &Path, extension: &str) -> Option<PathBuf> {
        let mut name = self.0.clone();
        name.extend([".", extension].map(OsStr::new));
        let is_bare = Path::new(&name).file_name() == Some(&name);
        is_bare.then(|| folder.join(name))
    }

    pub fn daily_date(&self) -> Option<Date> {
        self.0.to_str()?.strip_prefix(DAILY)?.trim_start_matches(QUEST).parse().ok()
    }

    /// Whether this is the name `original` with the marks of a copy added.
    pub(super) fn is_copy_of(&self, original: &str) -> bool {
        let name = self.0.to_string_lossy();
        let mut rests = name.split(' ').filter_map(|word| word.strip_prefix(original));
        name != original && rests.any(|rest| !rest.starts_with(char::is_alphanumeric))
    }

    /// Returns this name without the marks that sync tools and file managers add to a copy's. Only
    /// the records can tell whether it really is a copy.
    pub(super) fn original(&self) -> Self {
        let name = self.0.to_str().unwrap_or_default();
        match name.split(' ').find_map(leading_id).unwrap_or_else(|| before_marks(name)) {
            "" => self.clone(),
            original => Self(original.into()),
        }
    }
}

/// Returns the id that `word` starts with, if it has the form of those that Joute gives.
fn leading_id(word: &str) -> Option<&str> {
    let id = if word.starts_with(DAILY) {
        let is_date = |text: &str| text.parse::<Date>().is_ok();
        let date = (0..word.len()).find(|&at| word.get(at..at + DATE_LENGTH).is_some_and(is_date));
        &word[..date? + DATE_LENGTH]
    } else {
        word.get(..NUMBER_LENGTH).filter(|it| it.bytes().all(|digit| digit.is_ascii_hexdigit()))?
    };
    (!word[id.len()..].starts_with(char::is_alphanumeric)).then_some(id)
}

/// Cuts a name that the player chose where a copy's mark would start.
fn before_marks(name: &str) -> &str {
    let is_mark = |rest: &str| {
        // OneDrive adds the computer's name.
        let is_host = rest.strip_prefix('-').is_some_and(|it| it.starts_with(char::is_uppercase));
        is_host || rest.starts_with([' ', '.', '(']) || rest.starts_with("_conflict")
    };
    name.char_indices().find(|&(at, _)| is_mark(&name[at..])).map_or(name, |(at, _)| &name[..at])
}

impl fmt::Display for GameId {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.display().fmt(formatter)
    }
}
