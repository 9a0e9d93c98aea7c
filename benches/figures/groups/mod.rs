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

type Group = (&'static str, fn(&mut Table));

pub const ALL: [Group; 10] = [
    ("launch", launch::measure),
    ("keys", keys::measure),
    ("solvers", solvers::measure),
    ("games", games::measure),
    ("coach", coach::measure),
    ("daily", daily::measure),
    ("reviews", reviews::measure),
    ("puzzles", puzzles::measure),
    ("history", history::measure),
    ("ranks", ranks::measure),
];

/// Most rows have a round for each class.
const ROUNDS: usize = 3;

/// The histories that show whether time and memory grow faster than the number of games.
const SMALL_AND_LARGE: [usize; 2] = [2_000, 20_000];

/// A word of the game's title on the full screen.
fn name(kind: GameKind) -> &'static str {
    match kind {
        GameKind::Monsters => "Monsters",
        GameKind::Dragon => "Dragon",
        GameKind::Tactics => "Tactics",
        GameKind::Quest => "Quest",
        GameKind::Joust => "Joust",
    }
}
