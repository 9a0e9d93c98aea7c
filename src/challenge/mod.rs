//! A challenge code packs a finished game into one word, so that a friend can play the same dice.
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

/// A finished game that fits in a code. `Display` writes the code.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Code {
    seeded_game: SeededGame,
    help: HelpUsed,
}

/// The codes in a text, in order. The list is never empty. A text may have several codes, as when a
/// mail quotes older mails.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FoundCodes {
    codes: Vec<Code>,
    /// If the text also has a mistyped or truncated code, this says what is wrong with that code.
    pub fault_in_damaged_code: Option<BadCode>,
}

/// The help that a player had during a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HelpUsed {
    /// Whether the player asked the coach.
    pub coached: bool,
    /// Whether the player was playing a finished game again, and so knew the dice.
    pub retry: bool,
}

/// Why a game has no code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoCodeReason {
    /// The game is Knight vs Dragon, in which the player decides nothing.
    NoChoices,
    /// The game is a joust between two people.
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
    /// A word looks like a code, but has this character, which codes never use.
    InvalidCharacter(char),
    /// A word looks like a code, but its checksum is wrong.
    WrongChecksum,
    NewerVersion(u8),
    /// This number stands for no known kind of game, so the code comes from a later release.
    NewerGame(u8),
    /// The field holds a number that has no meaning.
    UnknownValue(CodeField),
    /// The field is out of range. The numbers are the field's minimum and maximum.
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
    /// See [`HelpUsed`].
    Help,
    /// Whether the champion of Elemental Monsters is picked by the player or drawn at random.
    Draft,
    Difficulty,
    Class,
    Rank,
    DragonHp,
    DragonElement,
    /// Whether the player is the hero or the dragon in a joust.
    Role,
    /// The computer opponent in a joust.
    Rival,
}

impl Code {
    pub fn new(seeded_game: SeededGame, help: HelpUsed) -> Result<Self, NoCodeReason> {
        let code = Self { seeded_game, help };
        let Some(bytes) = layout::to_bytes(&code) else {
            // The format covers every game but a two-person joust and Knight vs Dragon.
            if code.seeded_game.setup().is_between_two_people() {
                return Err(NoCodeReason::TwoPeople);
            }
            return Err(NoCodeReason::NoChoices);
        };
        if code.seeded_game.ending().is_none() {
            return Err(NoCodeReason::Unfinished);
        }
        if base32::encoded_length(bytes.len()) > MAX_CODE_CHARS {
            return Err(NoCodeReason::TooLong);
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
        Self { codes: vec![code], fault_in_damaged_code: None }
    }
}

/// The whole text is refused if any undamaged code in it can't be played, such as a code from a later
/// release. That code may be the very challenge that the friend meant to send.
impl FromStr for FoundCodes {
    type Err = BadCode;

    fn from_str(text: &str) -> Result<Self, BadCode> {
        if text.chars().count() > MAX_PASTED_CHARS {
            return Err(BadCode::TextTooLong);
        }
        let mut codes = Vec::new();
        let mut undamaged_code_texts = Vec::new();
        for bytes in search::find_codes(text) {
            codes.push(layout::from_bytes(&bytes)?);
            undamaged_code_texts.push(base32::encode(&bytes));
        }
        let fault_in_damaged_code =
            search::fault_in_first_damaged_code(text, &undamaged_code_texts);
        if codes.is_empty() {
            return Err(fault_in_damaged_code.unwrap_or(BadCode::Missing));
        }
        Ok(Self { codes, fault_in_damaged_code })
    }
}

#[cfg(test)]
pub mod tests;
