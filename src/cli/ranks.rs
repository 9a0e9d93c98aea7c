//! `joute ranks`: where each class stands.

use std::io;

use serde::Serialize;
use strum::VariantArray;

use super::Environment;
use crate::plain::json::write_line;
use crate::rules::Class;
use crate::rules::quest::Rank;

/// The output of `ranks --json`.
#[derive(Serialize)]
struct RanksJson {
    knight: Rank,
    thief: Rank,
    mage: Rank,
}

pub fn run(json: bool, environment: &Environment) -> io::Result<()> {
    let services = environment.services();
    let ladder = services.ladder();
    services.flush();
    if json {
        let [knight, thief, mage] =
            [Class::Knight, Class::Thief, Class::Mage].map(|class| ladder.rank(class));
        return write_line(&mut io::stdout(), &RanksJson { knight, thief, mage });
    }
    let lang = environment.locale.lang;
    let places = Class::VARIANTS.iter().map(|&class| lang.place_on(&ladder, class));
    environment.print(&format!("{}\n\n{}", Vec::from_iter(places).join("\n"), lang.how_to_climb()))
}
