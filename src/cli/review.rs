//! `joute review`: the review of a finished game, in words or in JSON.

use std::ffi::OsStr;
use std::io;

use super::{Environment, Failure, games};
use crate::coach::Review;
use crate::plain::{self, Narrator};

pub fn run(name: &OsStr, json: bool, environment: &Environment) -> Result<(), Failure> {
    let (services, locale) = (environment.services(), environment.locale);
    let record = games::find(name, &services)?;
    let unfinished = || Failure::Refused(locale.lang.no_review_yet());
    // Only the JSON gives a reason for every choice.
    let solve = if json { Review::solve } else { Review::in_brief };
    let review = solve(&record.seeded_game, services.solvers()).ok_or_else(unfinished)?;
    if json {
        return Ok(plain::json::review(&review, &mut io::stdout())?);
    }
    let mut narrator = Narrator::new(io::stdout(), locale);
    narrator.begin(&locale.lang.say(record.seeded_game.setup()))?;
    narrator.review(&record, &review)?;
    Ok(narrator.lesson(&review)?)
}
