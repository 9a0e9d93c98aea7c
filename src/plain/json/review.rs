//! A review as JSON lines: one for each choice, and a summary.

use std::io::{self, Write};

use serde::Serialize;

use super::state::ByAction;
use super::write_line;
use crate::coach::{Accuracy, Review, Verdict};
use crate::odds::Points;
use crate::rules::{Action, Side};
use crate::text::Lang;

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "lowercase")]
enum ReviewLine {
    Choice {
        /// The pick of a champion or a door belongs to no turn.
        turn: Option<u32>,
        stage: Option<u8>,
        /// Only a joust has sides.
        #[serde(skip_serializing_if = "Option::is_none")]
        side: Option<Side>,
        played: Action,
        best: Action,
        chances: ByAction<f64>,
        lost: Points,
        verdict: Option<Verdict>,
        why: String,
    },
    Summary {
        start: f64,
        luck: Points,
        mistakes: Points,
        #[serde(skip_serializing_if = "Option::is_none")]
        opponent_mistakes: Option<Points>,
        accuracy: Option<Accuracy>,
        lesson: Option<String>,
    },
}

pub fn review(review: &Review, output: &mut impl Write) -> io::Result<()> {
    for step in &review.steps {
        let Some(advice) = review.advice(step.index) else { continue };
        let choice = ReviewLine::Choice {
            turn: Some(step.turn).filter(|&turn| turn > 0),
            stage: step.stage,
            side: review.setup.seats().map(|_| step.side()),
            played: step.played,
            best: step.best,
            chances: super::chances(advice),
            lost: step.points_lost(),
            verdict: step.verdict(),
            why: Lang::En.say(advice.reason),
        };
        write_line(output, &choice)?;
    }
    let summary = ReviewLine::Summary {
        start: review.start.value(),
        luck: review.account.luck,
        mistakes: review.account.mistakes,
        opponent_mistakes: review.setup.seats().map(|_| review.account.gifts),
        accuracy: review.accuracy,
        lesson: review.lesson.as_ref().map(|lesson| Lang::En.say(lesson)),
    };
    write_line(output, &summary)
}
