//! The lines that are written while a game or a puzzle is played. `docs/scripting.md` describes them.

use serde::Serialize;

use super::by_action::ByAction;
use super::setup::SetupJson;
use super::state::State;
use crate::odds::Chance;
use crate::rules::{Action, Event, SeededGame, Side};
use crate::store::PuzzleCounts;

/// A line that is not one of the game's events.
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
    /// Asks the script for one of the `actions`.
    Choose {
        actions: Vec<Action>,
        state: State<'a>,
        /// Where a puzzle comes from. It is left out in a game.
        #[serde(skip_serializing_if = "Option::is_none")]
        source: Option<&'static str>,
    },
    Error {
        error: &'static str,
        message: &'static str,
    },
    #[serde(rename = "answer")]
    PuzzleSolution {
        correct: bool,
        best: Action,
        chances: ByAction<f64>,
        why: String,
        #[serde(flatten)]
        origin: PuzzleOrigin,
        #[serde(flatten)]
        tally: Option<PuzzleCounts>,
    },
}

impl<'a> Message<'a> {
    pub fn choose(
        seeded_game: &'a SeededGame,
        win_chance: Option<Chance>,
        puzzle_source: Option<&'static str>,
    ) -> Self {
        Self::Choose {
            actions: seeded_game.game().legal_actions().collect(),
            state: State::new(seeded_game, win_chance),
            source: puzzle_source,
        }
    }
}

/// The details of where a puzzle came from, which are revealed with its solution.
#[derive(Serialize)]
#[serde(untagged)]
pub enum PuzzleOrigin {
    Fresh { seed: String },
    Mistake { played: Action },
}

/// An event of a game, with the fields that are added to the last one.
#[derive(Serialize)]
pub struct EventLine<'a> {
    #[serde(flatten)]
    pub event: &'a Event,
    /// It is written only at the end of a joust.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub winner: Option<Side>,
    /// It is written only at the end, because it would give away the dice to come.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seed: Option<String>,
}
