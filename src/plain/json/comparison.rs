//! The comparison of two games on the same dice, as one JSON line.

use std::io::{self, Write};

use serde::Serialize;

use super::write_line;
use crate::coach::{Accuracy, ComparedPlayer, Comparison};
use crate::odds::Points;
use crate::session::{Services, TwoGames};
use crate::text::Lang;

#[derive(Serialize)]
#[serde(tag = "type", rename = "comparison")]
struct ComparisonLine {
    you: Played,
    them: Played,
    better: Option<ComparedPlayer>,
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

pub fn comparison(
    games: &TwoGames,
    services: &Services,
    output: &mut impl Write,
) -> io::Result<()> {
    let [you, them] = &ComparedPlayer::BOTH.map(|player| games.review(player, services));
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
    let first_difference = comparison.first_difference();
    // A rival's moves are steps of a review, but no choices.
    let choices_before =
        |index| you.steps[..index].iter().filter(|it| it.author.is_person()).count();
    let line = ComparisonLine {
        you: played(ComparedPlayer::You),
        them: played(ComparedPlayer::Them),
        better: comparison.better(),
        first_difference: first_difference.map(|it| choices_before(it.index())),
        why: first_difference
            .and_then(|first_difference| first_difference.advice)
            .map(|advice| Lang::En.say(advice.reason)),
        reply: games.yours.code().ok().map(|code| code.to_string()),
    };
    write_line(output, &line)
}
