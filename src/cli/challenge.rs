//! `joute challenge`: the code of a finished game, as a line for a friend or in JSON.

use std::ffi::OsStr;
use std::io;

use serde::Serialize;

use super::{Environment, Failure, games};
use crate::plain::json::write_line;

#[derive(Serialize)]
struct CodeJson {
    code: String,
}

pub fn run(name: &OsStr, json: bool, environment: &Environment) -> Result<(), Failure> {
    let record = games::find(name, &environment.library())?;
    let code = record.code().map_err(|why| Failure::Refused(environment.locale.lang.say(why)))?;
    Ok(match json {
        true => write_line(&mut io::stdout(), &CodeJson { code: code.to_string() }),
        false => environment.print(&code.command()),
    }?)
}
