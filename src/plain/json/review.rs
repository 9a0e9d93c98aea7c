//! A review as JSON lines: one for each choice, and a summary. Luck and mistakes are measured in
//! percentage points of the chance of winning.

use std::io::{self, Write};

use serde::Serialize;

use super::by_action::{ByAction, win_chances};
use super::write_line;
use crate::coach::{Accuracy, Advice, Review, Step, Verdict};
use crate::odds::Points;
use crate::rules::{Action, GameKind, Side};
use crate::text::Lang;

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "lowercase")]
enum ReviewLine {
    Choice {
        /// Null for the pick of a champion or a door.
        turn: Option<u32>,
        /// Null unless the game is a quest.
        stage: Option<u8>,
        /// Only written for a joust.
        #[serde(skip_serializing_if = "Option::is_none")]
        side: Option<Side>,
        played: Action,
        best: Action,
        /// The chance of winning after each legal action.
        #[serde(rename = "chances")]
        win_chances: ByAction<f64>,
        #[serde(rename = "lost")]
        points_lost: Points,
        /// How bad the choice was. Null if nothing was at stake.
        verdict: Option<Verdict>,
        why: String,
    },
    Summary {
        #[serde(rename = "start")]
        starting_chance: f64,
        luck: Points,
        #[serde(rename = "mistakes")]
        points_lost: Points,
        /// Only written for a joust.
        #[serde(rename = "opponent_mistakes", skip_serializing_if = "Option::is_none")]
        points_lost_by_opponent: Option<Points>,
        accuracy: Option<Accuracy>,
        /// A sentence about the kind of mistake that cost the most points.
        lesson: Option<String>,
    },
}

pub fn write_review(review: &Review, output: &mut impl Write) -> io::Result<()> {
    // A step is one action of the game. A step has advice only if a person had a choice to make.
    for step in &review.steps {
        if let Some(advice) = review.advice_at(step.index) {
            write_line(output, &choice_line(review, step, advice))?;
        }
    }
    write_line(output, &summary_line(review))
}

fn choice_line(review: &Review, step: &Step, advice: &Advice) -> ReviewLine {
    // The pick of a champion or a door happens outside any turn, and has the turn number 0.
    let is_pick = step.turn == 0;
    ReviewLine::Choice {
        turn: if is_pick { None } else { Some(step.turn) },
        stage: step.stage,
        side: if is_joust(review) { Some(step.side()) } else { None },
        played: step.played,
        best: step.best,
        win_chances: win_chances(advice),
        points_lost: step.points_lost(),
        verdict: step.verdict(),
        why: Lang::En.say(advice.reason),
    }
}

fn summary_line(review: &Review) -> ReviewLine {
    ReviewLine::Summary {
        starting_chance: review.starting_chance.probability(),
        luck: review.luck_and_mistakes.luck,
        points_lost: review.luck_and_mistakes.points_lost,
        points_lost_by_opponent: if is_joust(review) {
            Some(review.luck_and_mistakes.opponent_points_lost)
        } else {
            None
        },
        accuracy: review.accuracy,
        lesson: review.lesson.as_ref().map(|lesson| Lang::En.say(lesson)),
    }
}

fn is_joust(review: &Review) -> bool {
    review.setup.kind() == GameKind::Joust
}
