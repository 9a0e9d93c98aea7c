//! Challenge codes: a finished game in one word, which a friend can play on the same dice.
//!
//! `docs/challenges.md` gives the format, which every later release must read.

mod actions;
mod layout;
mod spelling;

use std::fmt;
use std::str::FromStr;

use crate::rules::SeededGame;

pub use spelling::{LONGEST, LONGEST_TEXT, announces_a_code};

/// A finished game that fits in a code. It is displayed as the bare code.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Code {
    seeded_game: SeededGame,
    help: Help,
}

/// The codes in a text, in its order. There is at least one: a mail may quote others under it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FoundCodes {
    codes: Vec<Code>,
    /// What is wrong with a further word of the text that seems meant as a code.
    pub damage: Option<BadCode>,
}

/// What a player had beside their own wits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Help {
    pub coached: bool,
    /// Whether the game was a retry, whose dice its player had seen.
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
    /// What looks like a code has this character, which no code has.
    Character(char),
    /// What looks like a code has a wrong checksum.
    Damaged,
    NewerVersion(u8),
    /// A later release gave this number to a game, or to new rules for one.
    NewerGame(u8),
    Unknown(Field),
    /// The field must be from the first number to the second.
    OutOfRange(Field, u16, u16),
    /// The action of this number, from 1, is not allowed, or comes after the game's end.
    IllegalAction(usize),
    Unfinished,
}

/// A part of a code that can hold a wrong value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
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
    pub fn new(seeded_game: SeededGame, help: Help) -> Result<Self, NoCode> {
        let code = Self { seeded_game, help };
        match layout::write(&code) {
            None if code.seeded_game.setup().is_between_two_people() => Err(NoCode::TwoPeople),
            None => Err(NoCode::NoChoices),
            Some(_) if code.seeded_game.ending().is_none() => Err(NoCode::Unfinished),
            Some(bytes) if spelling::spell(&bytes).len() > LONGEST => Err(NoCode::TooLong),
            Some(_) => Ok(code),
        }
    }

    pub fn seeded_game(&self) -> &SeededGame {
        &self.seeded_game
    }

    pub fn help(&self) -> Help {
        self.help
    }

    /// The line to send to a friend. It needs no quotes in any shell.
    pub fn command(&self) -> String {
        format!("{} {self}", spelling::COMMAND)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let bytes = layout::write(self).expect("a game with a code has choices");
        formatter.write_str(&spelling::spell(&bytes))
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
        Self { codes: vec![code], damage: None }
    }
}

/// One code that can't be played refuses the whole text, since it may be the friend's.
impl FromStr for FoundCodes {
    type Err = BadCode;

    fn from_str(text: &str) -> Result<Self, BadCode> {
        if text.chars().nth(LONGEST_TEXT).is_some() {
            return Err(BadCode::TextTooLong);
        }
        let mut codes = Vec::new();
        let mut words = Vec::new();
        for bytes in spelling::find_all(text) {
            codes.push(layout::read(&bytes)?);
            words.push(spelling::spell(&bytes));
        }
        let damage = spelling::find_damage(text, &words);
        if codes.is_empty() {
            return Err(damage.unwrap_or(BadCode::Missing));
        }
        Ok(Self { codes, damage })
    }
}

#[cfg(test)]
pub mod tests;
