//! The lines of JSON that `--json` writes during a game or a puzzle. See `docs/scripting.md`.

use serde::Serialize;

use super::by_action::ByAction;
use super::setup::SetupJson;
use super::state::State;
use crate::odds::Chance;
use crate::rules::{Action, Event, SeededGame, Side};
use crate::store::PuzzleCounts;

/// Any line other than an [`EventLine`].
#[derive(Serialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Message<'a> {
    Start {
        /// The id under which the game is saved. It is left out when an old game is replayed.
        #[serde(skip_serializing_if = "Option::is_none")]
        id: Option<String>,
        #[serde(flatten)]
        setup: SetupJson,
    },
    /// Asks the script for one of the `actions`.
    Choose {
        actions: Vec<Action>,
        state: State<'a>,
        /// Only for a puzzle: "fresh" if it was generated, or "mistake" if it is from a past game.
        #[serde(skip_serializing_if = "Option::is_none")]
        source: Option<&'static str>,
    },
    Error {
        /// A short code for the script, such as "too_long".
        error: &'static str,
        /// The same error in words, for a person.
        message: &'static str,
    },
    #[serde(rename = "answer")]
    PuzzleSolution {
        /// Whether the script's answer was right.
        correct: bool,
        best: Action,
        /// The chance of winning after each action.
        chances: ByAction<f64>,
        why: String,
        #[serde(flatten)]
        origin: PuzzleOrigin,
        #[serde(flatten)]
        score: Option<PuzzleCounts>,
    },
}

impl<'a> Message<'a> {
    pub fn game_question(seeded_game: &'a SeededGame, win_chance: Option<Chance>) -> Self {
        Self::choose(seeded_game, win_chance, None)
    }

    pub fn puzzle_question(seeded_game: &'a SeededGame, source: &'static str) -> Self {
        Self::choose(seeded_game, None, Some(source))
    }

    fn choose(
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

/// Where a puzzle came from. It is sent only with the solution, as it could give the answer away.
#[derive(Serialize)]
#[serde(untagged)]
pub enum PuzzleOrigin {
    /// The puzzle was generated from this seed.
    Fresh { seed: String },
    /// The puzzle is a position from a past game, where `played` was the player's mistake.
    Mistake { played: Action },
}

/// An event of a game. `winner` and `seed` are set only for the game's last event.
#[derive(Serialize)]
pub struct EventLine<'a> {
    #[serde(flatten)]
    pub event: &'a Event,
    /// Only a joust names its winner.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub winner: Option<Side>,
    /// The seed is kept back until the end, because a script could predict the dice from it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seed: Option<String>,
}
