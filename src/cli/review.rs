//! `joute review`: the review of a finished game, in words or in JSON.

use std::ffi::OsStr;
use std::io;

use super::first_screen::load_record;
use super::{Environment, Failure};
use crate::coach::Review;
use crate::plain::{Narrator, json};

pub fn run(id_or_file: &OsStr, environment: &Environment) -> Result<(), Failure> {
    let services = environment.start_services();
    let locale = environment.locale;
    let record = load_record(id_or_file, &services)?;
    let review_if_finished = if environment.wants_json() {
        Review::solve(&record.seeded_game, services.solvers())
    } else {
        // Advice on a quest's door is slow to work out, and the review in words shows none where
        // the player took the best door.
        Review::solve_without_best_door_advice(&record.seeded_game, services.solvers())
    };
    let Some(review) = review_if_finished else {
        return Err(Failure::Refused(locale.lang.no_review_yet()));
    };

    if environment.wants_json() {
        json::write_review(&review, &mut io::stdout())?;
        return Ok(());
    }
    let mut narrator = Narrator::new(io::stdout(), locale);
    narrator.print_title(&locale.lang.say(record.seeded_game.setup()))?;
    narrator.print_review(&record, &review)?;
    narrator.print_lesson(&review)?;
    Ok(())
}
