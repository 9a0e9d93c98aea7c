//! Challenge codes: a finished game in one word, which a friend can play on the same dice.
//!
//! `docs/files.md` gives the format, which every later release must read.

mod actions;
mod base32;
mod layout;
mod search;

use std::fmt;
use std::str::FromStr;

use crate::rules::SeededGame;

pub use base32::MAX_CODE_CHARS;
pub use search::{MAX_PASTED_CHARS, may_start_a_code};

const ACCEPT_COMMAND: &str = "joute accept";

/// A finished game that fits in a code. It is displayed as the bare code.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Code {
    seeded_game: SeededGame,
    help: HelpUsed,
}

/// The codes in a text, in order. There is at least one. A mail that quotes older mails may have more.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FoundCodes {
    codes: Vec<Code>,
    /// The text may also have a word that only looks like a code. This is the fault in that word.
    pub damaged_code: Option<BadCode>,
}

/// The help that a player had during a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HelpUsed {
    /// Whether the player asked the coach.
    pub coached: bool,
    /// Whether the game was a retry, in which the player had already seen the dice.
    pub retry: bool,
}

/// Why a game has no code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoCode {
    NoChoices,
    TwoPeople,
    Unfinished,
    TooLong,
}

/// Why a text is not a code that can be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadCode {
    /// Nothing in the text looks like a code.
    Missing,
    TextTooLong,
    /// A word looks like a code, but has this character, which is not in the alphabet.
    InvalidCharacter(char),
    /// A word looks like a code, but its checksum is wrong.
    WrongChecksum,
    NewerVersion(u8),
    /// This release knows no game with this number, so the code comes from a later release.
    NewerGame(u8),
    /// The field has a value that stands for nothing.
    UnknownValue(CodeField),
    /// The field is out of range. The two numbers are the least and the most that it may be.
    OutOfRange(CodeField, u16, u16),
    /// The action with this number, counted from 1, is not allowed or comes after the game's end.
    IllegalAction(usize),
    /// The bytes run out before the game is over.
    Unfinished,
}

/// A part of a code that can hold a wrong value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeField {
    Version,
    Help,
    Draft,
    Difficulty,
    Class,
    Rank,
    DragonHp,
    Dragon,
    Side,
    Rival,
}

impl Code {
    pub fn new(seeded_game: SeededGame, help: HelpUsed) -> Result<Self, NoCode> {
        let code = Self { seeded_game, help };
        let Some(bytes) = layout::to_bytes(&code) else {
            if code.seeded_game.setup().is_between_two_people() {
                return Err(NoCode::TwoPeople);
            }
            return Err(NoCode::NoChoices);
        };
        if code.seeded_game.ending().is_none() {
            return Err(NoCode::Unfinished);
        }
        if base32::encoded_length(bytes.len()) > MAX_CODE_CHARS {
            return Err(NoCode::TooLong);
        }
        Ok(code)
    }

    pub fn seeded_game(&self) -> &SeededGame {
        &self.seeded_game
    }

    pub fn help(&self) -> HelpUsed {
        self.help
    }

    /// The line to send to a friend. It needs no quotes in any shell.
    pub fn accept_command(&self) -> String {
        format!("{ACCEPT_COMMAND} {self}")
    }
}

impl fmt::Display for Code {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let bytes = layout::to_bytes(self).expect("`Code::new` checked that the game has a code");
        formatter.write_str(&base32::encode(&bytes))
    }
}

/// Takes the first code in the text.
impl FromStr for Code {
    type Err = BadCode;

    fn from_str(text: &str) -> Result<Self, BadCode> {
        Ok(text.parse::<FoundCodes>()?.first().clone())
    }
}

impl FoundCodes {
    pub fn first(&self) -> &Code {
        &self.codes[0]
    }

    pub fn all(&self) -> &[Code] {
        &self.codes
    }
}

impl From<Code> for FoundCodes {
    fn from(code: Code) -> Self {
        Self { codes: vec![code], damaged_code: None }
    }
}

/// If any code in the text can't be played, the whole text is refused, because that code may be
/// the one that the friend sent.
impl FromStr for FoundCodes {
    type Err = BadCode;

    fn from_str(text: &str) -> Result<Self, BadCode> {
        if text.chars().count() > MAX_PASTED_CHARS {
            return Err(BadCode::TextTooLong);
        }
        let mut codes = Vec::new();
        let mut encoded_codes = Vec::new();
        for bytes in search::find_codes(text) {
            codes.push(layout::from_bytes(&bytes)?);
            encoded_codes.push(base32::encode(&bytes));
        }
        let damaged_code = search::find_damaged_code(text, &encoded_codes);
        if codes.is_empty() {
            return Err(damaged_code.unwrap_or(BadCode::Missing));
        }
        Ok(Self { codes, damaged_code })
    }
}

#[cfg(test)]
pub mod tests;
