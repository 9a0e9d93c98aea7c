//! Compares the player's game with a friend's game on the same dice, in one JSON line.

use std::io::{self, Write};

use serde::Serialize;

use super::write_line;
use crate::challenge::HelpUsed;
use crate::coach::{Accuracy, ComparedPlayer, Comparison, Review};
use crate::odds::Points;
use crate::session::{Services, TwoGames};
use crate::text::Lang;

#[derive(Serialize)]
#[serde(tag = "type", rename = "comparison")]
struct ComparisonLine {
    you: GameSummary,
    them: GameSummary,
    /// Who made the better choices, or `None` for a tie.
    #[serde(rename = "better")]
    better_player: Option<ComparedPlayer>,
    /// `None` if the two games never differ.
    #[serde(rename = "first_difference")]
    choices_before_first_difference: Option<usize>,
    /// The coach's explanation of the best action, at the point where the games first differ.
    #[serde(rename = "why")]
    explanation: Option<String>,
    /// The code to send back to the friend. A very long game has no code.
    #[serde(rename = "reply")]
    reply_code: Option<String>,
}

/// How one of the two games went.
#[derive(Serialize)]
struct GameSummary {
    won: bool,
    turns: u32,
    /// What the player's mistakes cost, in percentage points of win chance.
    #[serde(rename = "mistakes")]
    points_lost: Points,
    accuracy: Option<Accuracy>,
    /// Whether the player asked the coach.
    coached: bool,
    /// Whether the player had already seen the dice.
    retry: bool,
}

impl GameSummary {
    fn new(review: &Review, help: HelpUsed) -> Self {
        Self {
            won: review.ending.won,
            turns: review.ending.turns,
            points_lost: review.luck_and_mistakes.points_lost,
            accuracy: review.accuracy,
            coached: help.coached,
            retry: help.retry,
        }
    }
}

pub fn write_comparison(
    games: &TwoGames,
    services: &Services,
    output: &mut impl Write,
) -> io::Result<()> {
    let your_review = games.review(ComparedPlayer::You, services);
    let their_review = games.review(ComparedPlayer::Them, services);
    let comparison = Comparison { you: &your_review, them: &their_review };
    let difference = comparison.first_difference();
    let advice = difference.and_then(|difference| difference.advice);
    let choices_before_first_difference =
        difference.map(|difference| count_choices(&your_review, difference.shared_action_count()));
    let line = ComparisonLine {
        you: GameSummary::new(&your_review, games.help_received(ComparedPlayer::You)),
        them: GameSummary::new(&their_review, games.help_received(ComparedPlayer::Them)),
        better_player: comparison.better_player(),
        choices_before_first_difference,
        explanation: advice.map(|advice| Lang::En.say(advice.reason)),
        reply_code: games.own_record.challenge_code().ok().map(|code| code.to_string()),
    };
    write_line(output, &line)
}

/// Counts how many of a game's first `action_count` actions were chosen by a person. In a joust, the
/// other actions are the computer's.
fn count_choices(review: &Review, action_count: usize) -> usize {
    let first_steps = &review.steps[..action_count];
    first_steps.iter().filter(|step| step.chooser.is_person()).count()
}
