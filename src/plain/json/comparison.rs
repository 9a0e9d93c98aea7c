//! The comparison of two games on the same dice, as one JSON line.

use std::io::{self, Write};

use serde::Serialize;

use super::write_line;
use crate::coach::{Accuracy, Comparison, Whose};
use crate::odds::Points;
use crate::session::{Library, TwoGames};
use crate::text::Lang;

#[derive(Serialize)]
#[serde(tag = "type", rename = "comparison")]
struct ComparisonLine {
    you: Played,
    them: Played,
    better: Option<Whose>,
    first_difference: Option<usize>,
    why: Option<String>,
    /// The code of the player's own game, unless it is too long for one.
    reply: Option<String>,
}

/// How one of the two games went.
#[derive(Serialize)]
struct Played {
    won: bool,
    turns: u32,
    mistakes: Points,
    accuracy: Option<Accuracy>,
    coached: bool,
    retry: bool,
}

pub fn comparison(games: &TwoGames, library: &Library, output: &mut impl Write) -> io::Result<()> {
    let [you, them] = &Whose::BOTH.map(|player| games.review(player, library));
    let comparison = Comparison { you, them };
    let played = |player| {
        let (review, help) = (comparison.review(player), games.help(player));
        Played {
            won: review.ending.won,
            turns: review.ending.turns,
            mistakes: review.account.mistakes,
            accuracy: review.accuracy,
            coached: help.coached,
            retry: help.retry,
        }
    };
    let parting = comparison.parting();
    // A rival's moves are steps of a review, but no choices.
    let choices_before =
        |index| you.steps[..index].iter().filter(|it| it.author.is_person()).count();
    let line = ComparisonLine {
        you: played(Whose::You),
        them: played(Whose::Them),
        better: comparison.better(),
        first_difference: parting.map(|it| choices_before(it.index())),
        why: parting.and_then(|parting| parting.advice).map(|advice| Lang::En.say(advice.reason)),
        reply: games.yours.code().ok().map(|code| code.to_string()),
    };
    write_line(output, &line)
}
