//! The lines of the protocol that are not a game's events. `docs/scripting.md` describes them.

use serde::Serialize;

use super::setup::SetupJson;
use super::state::{ByAction, State};
use crate::rules::{Action, Event, Side};
use crate::store::PuzzleCounts;

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Message<'a> {
    Start {
        /// A replay has no id.
        #[serde(skip_serializing_if = "Option::is_none")]
        id: Option<String>,
        #[serde(flatten)]
        setup: SetupJson,
    },
    Choose {
        actions: Vec<Action>,
        state: State<'a>,
        /// Only a puzzle has a source.
        #[serde(skip_serializing_if = "Option::is_none")]
        source: Option<&'static str>,
    },
    Error {
        error: &'static str,
        message: &'static str,
    },
    Answer {
        correct: bool,
        best: Action,
        chances: ByAction<f64>,
        why: String,
        #[serde(flatten)]
        posed_from: PosedFrom,
        #[serde(flatten)]
        tally: Option<PuzzleCounts>,
    },
}

/// What a puzzle's answer reveals of where it came from.
#[derive(Serialize)]
#[serde(untagged)]
pub enum PosedFrom {
    Fresh { seed: String },
    Mistake { played: Action },
}

/// An event of a game. The seed would give away the dice to come, so only the end has it.
#[derive(Serialize)]
pub struct EventLine {
    #[serde(flatten)]
    pub event: Event,
    /// Only a joust's end has a winner.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub winner: Option<Side>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seed: Option<String>,
}
