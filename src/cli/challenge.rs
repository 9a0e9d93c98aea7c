//! `joute challenge`: prints the code that lets a friend play a finished game's dice.

use std::ffi::OsStr;
use std::io;

use serde::Serialize;

use super::first_screen::load_record;
use super::{Environment, Failure};
use crate::plain::json::write_line;
use crate::session::CodeToSend;

/// The output of `challenge --json`.
#[derive(Serialize)]
struct CodeJson {
    code: String,
    /// If the player had already finished a game with the same seed, the code is of that game, and
    /// this is its id.
    #[serde(rename = "first_game")]
    earlier_game_id: Option<String>,
}

pub fn run(id_or_file: &OsStr, environment: &Environment) -> Result<(), Failure> {
    let services = environment.start_services();
    let locale = environment.locale;
    let record = load_record(id_or_file, &services)?;
    let CodeToSend { code, earlier_game_id } = services
        .code_to_send_for_anyones_game(&record)
        .map_err(|reason| Failure::Refused(locale.lang.say(reason)))?;

    if environment.wants_json() {
        let earlier_game_id = earlier_game_id.map(|id| id.to_string());
        write_line(&mut io::stdout(), &CodeJson { code: code.to_string(), earlier_game_id })?;
        return Ok(());
    }
    if earlier_game_id.is_some() {
        // This note goes to standard error, so that standard output holds only `joute accept CODE`.
        locale.warn(&locale.lang.code_is_of_your_first_game());
    }
    environment.print(&code.accept_command())?;
    Ok(())
}
