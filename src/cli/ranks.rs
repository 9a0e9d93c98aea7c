//! `joute ranks`: the rank that each class has reached in the Quest.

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

pub fn run(environment: &Environment) -> io::Result<()> {
    let services = environment.start_services();
    let class_ranks = services.class_ranks();
    // Reading the ranks may have found an unsaved promotion, and started to save it.
    services.wait_for_saves();

    if environment.wants_json() {
        let ranks = RanksJson {
            knight: class_ranks.rank(Class::Knight),
            thief: class_ranks.rank(Class::Thief),
            mage: class_ranks.rank(Class::Mage),
        };
        return write_line(&mut io::stdout(), &ranks);
    }
    let lang = environment.locale.lang;
    let lines: Vec<_> = Class::VARIANTS
        .iter()
        .map(|&class| lang.describe_class_rank(&class_ranks, class))
        .collect();
    environment.print(&format!("{}\n\n{}", lines.join("\n"), lang.how_to_rank_up()))
}
