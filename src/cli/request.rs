//! What the command line can ask for, once its arguments have been checked.

use std::ffi::OsString;

use clap_complete::Shell;
use jiff::civil::Date;

use crate::odds::SimulationPolicy;
use crate::rules::BySide;
use crate::rules::daily::DailyGame;
use crate::session::{GameRequest, PuzzleFilter};
use crate::store::GameId;

/// What the command line asks Joute to do.
pub enum Request {
    Interactive(InteractiveRequest),
    Report(ReportRequest),
}

/// The requests that go on reading input, in the full screen, in plain mode or in JSON mode.
pub enum InteractiveRequest {
    Menu,
    Play {
        game_request: GameRequest,
        seed: Option<u64>,
    },
    /// Without an id, the latest unfinished game is resumed.
    Resume(Option<GameId>),
    Daily {
        game: DailyGame,
        /// Without a date, today's daily challenge is opened.
        date: Option<Date>,
    },
    Puzzles(PuzzleFilter),
    Replay {
        id_or_file: OsString,
    },
    Retry {
        id_or_file: OsString,
        from: RetryPoint,
    },
    /// Accepts a friend's challenge, given its code or a message that contains the code.
    Accept(String),
}

/// The point from which a finished game is played again.
#[derive(Clone, Copy)]
pub enum RetryPoint {
    Turn(u32),
    /// Only a quest has stages.
    Stage(u8),
}

/// The requests that print something and exit.
pub enum ReportRequest {
    History,
    Ranks,
    Review {
        id_or_file: OsString,
    },
    /// Prints the code that lets a friend play this game's dice.
    Challenge {
        id_or_file: OsString,
    },
    Odds(OddsRequest),
    Simulate(SimulationRequest),
    Completions(Shell),
    /// Prints the man page.
    Manual,
}

/// The arguments of `joute odds`.
#[derive(Clone, Copy)]
pub struct OddsRequest {
    pub game_request: GameRequest,
    /// The seed of a quest's map. The odds of the other games don't depend on a seed.
    pub map_seed: Option<u64>,
    pub starting_point: Option<StartingPoint>,
}

/// Values that the dice would roll at the start of a game, and that `joute odds` is given instead.
#[derive(Clone, Copy)]
pub enum StartingPoint {
    /// The HP of both sides in Knight vs Dragon.
    Hp(BySide<u16>),
    /// The attributes of the player's champion in Elemental Monsters.
    Champion { strength: u16, intelligence: u16 },
}

/// The arguments of `joute simulate`.
pub struct SimulationRequest {
    pub game_request: GameRequest,
    pub game_count: u64,
    /// How the simulated player chooses an action.
    pub policy: SimulationPolicy,
    pub seed: Option<u64>,
}

/// Chooses the front end of an interactive request, and the format of a report.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OutputFormat {
    /// Uses the full screen if the terminal can show it, and plain mode otherwise.
    Auto,
    Plain,
    Json,
}
