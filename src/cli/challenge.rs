//! `joute challenge`: the code of a finished game, as a line for a friend or in JSON.

use std::ffi::OsStr;
use std::io;

use serde::Serialize;

use super::{Environment, Failure, games};
use crate::plain::json::write_line;
use crate::session::CodeToSend;

#[derive(Serialize)]
struct CodeJson {
    code: String,
    /// The id of an earlier game on the same dice, if the code is that game's.
    first_game: Option<String>,
}

pub fn run(name: &OsStr, json: bool, environment: &Environment) -> Result<(), Failure> {
    let services = environment.services();
    let locale = environment.locale;
    let record = games::find(name, &services)?;
    let CodeToSend { code, first_game } = services
        .code_of_stored_or_foreign(&record)
        .map_err(|why| Failure::Refused(locale.lang.say(why)))?;
    if json {
        let first_game = first_game.map(|id| id.to_string());
        write_line(&mut io::stdout(), &CodeJson { code: code.to_string(), first_game })?;
        return Ok(());
    }
    if first_game.is_some() {
        // Standard output holds the line to send, and nothing else.
        locale.warn(&locale.lang.code_of_the_first_game());
    }
    Ok(environment.print(&code.command())?)
}
