//! The rows of the benchmark, in groups that can be run by their names.

mod coach;
mod daily;
mod games;
mod history;
mod keys;
mod launch;
mod puzzles;
mod ranks;
mod reviews;
mod solvers;

use joute::rules::GameKind;

use crate::table::Table;

/// Rows that are measured together, under one heading.
pub struct Group {
    pub name: &'static str,
    pub measure: fn(&mut Table),
}

pub const ALL: [Group; 10] = [
    Group { name: "launch", measure: launch::measure },
    Group { name: "keys", measure: keys::measure },
    Group { name: "solvers", measure: solvers::measure },
    Group { name: "games", measure: games::measure },
    Group { name: "coach", measure: coach::measure },
    Group { name: "daily", measure: daily::measure },
    Group { name: "reviews", measure: reviews::measure },
    Group { name: "puzzles", measure: puzzles::measure },
    Group { name: "history", measure: history::measure },
    Group { name: "ranks", measure: ranks::measure },
];

/// A round is one measurement of a row. Most rows have a round for each class.
const USUAL_ROUNDS: usize = 3;

/// Some rows have a round for each pair of a class and a dragon.
const ROUNDS_FOR_EVERY_PAIRING: usize = 9;

/// One round is for figures that hardly vary, such as memory, and for very slow work.
const ONE_ROUND: usize = 1;

/// Two numbers of stored games, to show whether time and memory grow faster than the history.
const HISTORY_SIZES: [usize; 2] = [2_000, 20_000];

/// A word from the game's title, by which its screen is recognised.
fn title_word(kind: GameKind) -> &'static str {
    match kind {
        GameKind::Monsters => "Monsters",
        GameKind::Dragon => "Dragon",
        GameKind::Tactics => "Tactics",
        GameKind::Quest => "Quest",
        GameKind::Joust => "Joust",
    }
}
