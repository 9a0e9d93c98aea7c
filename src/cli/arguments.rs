//! Turns command-line arguments into numbers and enums. The parser, clap, passes on every value as
//! raw text, so that the message for a wrong value can be in the player's language.

use std::ffi::OsString;
use std::ops::RangeInclusive;
use std::str::FromStr;

use clap::ArgMatches;
use clap::parser::ValueSource;

use super::definition::{placeholder, typed_words_of};
use crate::text::{self, Lang, Untrusted, Word};

/// A value, or the message that tells the player what is wrong with the arguments.
pub type UsageResult<T> = Result<T, String>;

/// The arguments that clap matched. Reading an argument that was left out gives `None`.
pub struct Arguments<'a> {
    pub matches: &'a ArgMatches,
    pub lang: Lang,
}

impl Arguments<'_> {
    /// Whether the player typed this argument. A default value doesn't count.
    pub fn was_typed(&self, name: &str) -> bool {
        // This is checked first, because `value_source` may panic on a name that clap doesn't know.
        let has_value = self.matches.ids().any(|id| id == name);
        has_value && self.matches.value_source(name) == Some(ValueSource::CommandLine)
    }

    pub fn raw(&self, name: &str) -> Option<OsString> {
        if !self.was_typed(name) {
            return None;
        }
        self.matches.get_one(name).cloned()
    }

    /// Joins the words of an argument that takes several. The text is empty if none were given.
    pub fn joined_words(&self, name: &str) -> String {
        let raw_words = self.matches.get_many::<OsString>(name).unwrap_or_default();
        let words: Vec<_> = raw_words.map(|word| word.to_string_lossy()).collect();
        words.join(" ")
    }

    /// Reads an argument with `parse`. If that fails, the message says what was `expected`.
    pub fn parse_with<T>(
        &self,
        name: &str,
        parse: impl Fn(&str) -> Option<T>,
        expected: String,
    ) -> UsageResult<Option<T>> {
        let Some(raw) = self.raw(name) else { return Ok(None) };
        let input = raw.to_string_lossy();
        let Some(value) = parse(input.trim()) else {
            let shown_name = self.name_in_messages(name);
            return Err(self.lang.invalid_value(Untrusted(&input), &shown_name, expected));
        };
        Ok(Some(value))
    }

    /// Reads a word that names one of the variants of `T`.
    pub fn parse_enum<T: Word>(&self, name: &str) -> UsageResult<Option<T>> {
        let expected = self.lang.one_of(typed_words_of::<T>().join(", "));
        self.parse_with(name, text::parse_word, expected)
    }

    pub fn number<T>(&self, name: &str, range: RangeInclusive<T>) -> UsageResult<Option<T>>
    where
        T: Copy + FromStr + PartialOrd + Into<u64>,
    {
        let lowest: u64 = (*range.start()).into();
        let highest: u64 = (*range.end()).into();
        let parse_in_range = |word: &str| word.parse().ok().filter(|number| range.contains(number));
        self.parse_with(name, parse_in_range, self.lang.number_between(lowest, highest))
    }

    /// Reads two options that must be given together or not at all.
    pub fn number_pair(
        &self,
        first_name: &str,
        second_name: &str,
        range: RangeInclusive<u16>,
    ) -> UsageResult<Option<(u16, u16)>> {
        let first = self.number(first_name, range.clone())?;
        let second = self.number(second_name, range)?;
        match (first, second) {
            (Some(first), Some(second)) => Ok(Some((first, second))),
            (None, None) => Ok(None),
            _ => Err(self.lang.options_go_together(first_name, second_name)),
        }
    }

    /// The two positional arguments are shown as placeholders, such as `GAME`. Any other argument
    /// is an option, and is shown as `--name`.
    fn name_in_messages(&self, name: &str) -> String {
        match name {
            "game" => placeholder(&self.lang.game_label()),
            "shell" => placeholder(&self.lang.shell_placeholder()),
            option => format!("--{option}"),
        }
    }
}
