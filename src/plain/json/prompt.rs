//! Asks a script for an action, and asks again until the script names a legal action.

use std::io::{self, Read, Write};

use super::messages::Message;
use super::write_line;
use crate::plain::input::{Input, Line};
use crate::rules::{Action, Game};
use crate::session::Services;

const TOO_LONG: Message = Message::Error { error: "too_long", message: "that line is too long" };
const UNAVAILABLE: Message =
    Message::Error { error: "unavailable", message: "that action is not available now" };
const UNKNOWN: Message =
    Message::Error { error: "unknown", message: "answer with one of the actions" };

/// Returns `None` if the input ends before a legal action is named.
pub fn ask_for_action(
    question: &Message,
    game: &Game,
    services: &Services,
    input: &mut Input<impl Read>,
    output: &mut impl Write,
) -> io::Result<Option<Action>> {
    loop {
        input.flush_saves_before_waiting(services);
        write_line(output, question)?;
        let error = match input.read_line()? {
            Line::EndOfInput => return Ok(None),
            Line::TooLong => TOO_LONG,
            Line::Text(name) => match find_action(game, &name) {
                Some(action) if game.check_legal(action).is_ok() => return Ok(Some(action)),
                Some(_) => UNAVAILABLE,
                None => UNKNOWN,
            },
        };
        write_line(output, &error)?;
    }
}

/// Finds the game's action with this `name`, even if the action is illegal at the moment, such as
/// healing without a potion.
fn find_action(game: &Game, name: &str) -> Option<Action> {
    game.legal_and_illegal_actions().iter().copied().find(|&action| {
        let action_name: &str = action.into();
        name.eq_ignore_ascii_case(action_name)
    })
}
