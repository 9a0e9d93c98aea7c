//! Reads a friend's challenge code in plain mode. A code from an email may span several lines.

use std::io::{self, Read, Write};

use super::{MenuChoice, TextFrontEnd};
use crate::challenge::{BadCode, FoundCodes};
use crate::text::Answer;

impl<R: Read, W: Write> TextFrontEnd<'_, R, W> {
    /// Adds lines of input to `pasted` until it holds a code. Returns `None` after an empty line,
    /// which means "back to the menu".
    pub(super) fn ask_for_code(&mut self, mut pasted: String) -> io::Result<Option<MenuChoice>> {
        let lang = self.lang;
        loop {
            let prompt = match pasted.parse::<FoundCodes>() {
                Ok(codes) if self.services.are_all_own_codes(&codes) => {
                    return Ok(Some(self.ask_for_code_after_own_code(pasted)?));
                }
                Ok(_) => return Ok(Some(MenuChoice::OpenChallenge(pasted))),
                Err(BadCode::Missing) if pasted.is_empty() => lang.paste_code_prompt(),
                // These errors may only mean that the code continues on the next line.
                Err(
                    error @ (BadCode::Missing
                    | BadCode::WrongChecksum
                    | BadCode::InvalidCharacter(_)),
                ) => {
                    format!("{}\n{}", lang.say(error), lang.rest_of_code_prompt())
                }
                // More lines can't fix any other error, so the player starts again.
                Err(error) => {
                    pasted.clear();
                    format!("{}\n{}", lang.say(error), lang.paste_code_prompt())
                }
            };
            let Some(line) = self.ask_for_line(&prompt)? else {
                // The input has ended.
                return Ok(Some(MenuChoice::Quit));
            };
            if line.is_empty() {
                return Ok(None);
            }
            pasted = format!("{pasted}\n{line}");
        }
    }

    /// Keeps reading after the player's own code, which an email may quote above the friend's code.
    /// Empty lines may lie between the two codes, so here an empty line doesn't mean "back".
    ///
    /// A friend who made the same choices on the same dice has the very same code. So the prompt
    /// also offers to accept the code that was already pasted.
    fn ask_for_code_after_own_code(&mut self, own_code_text: String) -> io::Result<MenuChoice> {
        let lang = self.lang;
        let mut prompt = lang.code_is_your_own();
        let mut pasted = own_code_text.clone();
        let no_game_setup = None;
        while let Some(line) = self.ask_for_line(&prompt)? {
            if Answer::AcceptChallenge.matches_typed(&line, no_game_setup) {
                return Ok(MenuChoice::OpenChallenge(own_code_text));
            }
            if Answer::Quit.matches_typed(&line, no_game_setup) {
                return Ok(MenuChoice::Quit);
            }
            pasted = format!("{pasted}\n{line}");
            let found_in_text = match pasted.parse::<FoundCodes>() {
                Ok(codes) if self.services.are_all_own_codes(&codes) => codes,
                // The friend's code has arrived.
                Ok(_) => return Ok(MenuChoice::OpenChallenge(pasted)),
                // The error is reported later, when the challenge is opened.
                Err(_) => return Ok(MenuChoice::OpenChallenge(pasted)),
            };
            // The text may also hold a mistyped or truncated code.
            prompt = match found_in_text.fault_in_damaged_code {
                Some(error) => format!("{}\n{}", lang.say(error), lang.paste_code_prompt()),
                None => lang.paste_code_prompt(),
            };
        }
        Ok(MenuChoice::Quit)
    }
}
