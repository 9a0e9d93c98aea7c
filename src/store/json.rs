//! The JSON that records and puzzle progress share: parsing, versions, and a duel.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::FileFault;
pub use super::fields::read;
use crate::rules::fight::Move;
use crate::rules::joust::{JoustSetup, Rival, Role, Seats};
use crate::rules::quest::{DragonHp, QuestDifficulty, QuestSetup, Rank};
use crate::rules::{Action, Class, GameKind, Matchup, SeededGame, Setup};

/// A JSON object, with all of its text in lower case.
pub type Object = Map<String, Value>;

/// The version of a file's format. It is read first, since a newer format may differ in anything.
#[derive(Deserialize)]
struct Versioned {
    format: u64,
}

/// A duel as it is written. [`read_duel`] reads it back.
#[derive(Serialize)]
pub struct StoredSeededGame {
    rules: u64,
    #[serde(flatten)]
    setup: Setup,
    #[serde(flatten)]
    pub moves: Moves,
}

/// The game and the revision of its rules, which tell how to read the rest of a duel.
#[derive(Deserialize)]
struct Ruleset {
    game: GameKind,
    rules: u64,
}

#[derive(Deserialize)]
struct MonstersSetup {
    draft: bool,
}

#[derive(Deserialize)]
struct RankedSetup {
    rank: Rank,
    dragon_hp: DragonHp,
    class: Class,
}

#[derive(Deserialize)]
struct Plays {
    plays: Role,
}

#[derive(Deserialize)]
struct Against {
    rival: Rival,
}

/// What was played.
#[derive(Serialize, Deserialize)]
pub struct Moves {
    /// The seed is a string, because JavaScript rounds large numbers.
    pub seed: String,
    /// Each action is one letter.
    pub actions: String,
}

impl StoredSeededGame {
    /// Stores `duel` and, after its actions, the one that `followed` it, if any.
    pub fn new(seeded_game: &SeededGame, followed: Option<Action>) -> Self {
        let (setup, seed) = (seeded_game.setup(), seeded_game.seed().to_string());
        let actions = seeded_game.actions().iter().copied().chain(followed).map(letter).collect();
        Self { rules: setup.revision(), setup, moves: Moves { seed, actions } }
    }
}

fn letter(action: Action) -> char {
    match action {
        Action::Attack => 'a',
        Action::Guard => 'g',
        Action::Heal => 'h',
        Action::Technique => 't',
        Action::First => '1',
        Action::Second => '2',
        Action::Third => '3',
        Action::Roll => 'r',
        Action::Lay(Move::Strike) => 's',
        Action::Lay(Move::Gather) => 'e',
        Action::Lay(Move::Smash) => 'b',
        Action::Lay(Move::Shell) => 'c',
        Action::Lay(Move::Lunge) => 'l',
        Action::Lay(Move::Pierce) => 'p',
        Action::Lay(Move::Drain) => 'd',
        Action::Lay(Move::Thorns) => 'n',
        Action::Lay(Move::Mimic) => 'm',
        Action::Lay(Move::Hex) => 'x',
    }
}

/// Parses a file. JSON that is no object has none of our fields, so it gives an empty one.
pub fn parse(text: &str) -> Result<Object, FileFault> {
    if text.trim().is_empty() {
        return Err(FileFault::Empty);
    }
    match serde_json::from_str(&text.to_ascii_lowercase()) {
        Ok(Value::Object(object)) => Ok(object),
        Ok(_) => Ok(Object::new()),
        Err(error) if error.is_eof() => Err(FileFault::CutShort),
        // serde_json has no code for its depth limit, only this message.
        Err(error) if error.to_string().starts_with("recursion limit") => Err(FileFault::TooDeep),
        Err(error) => Err(FileFault::NotJson { line: error.line() }),
    }
}

pub fn check_format(json: &Object, ours: u64) -> Result<(), FileFault> {
    match read::<Versioned>(json)?.format {
        0 => Err(FileFault::field("format")),
        theirs if theirs > ours => Err(FileFault::NewerFormat(theirs)),
        _ => Ok(()),
    }
}

/// Reads a [`StoredDuel`], by playing it through the rules.
pub fn read_seeded_game(json: &Object) -> Result<SeededGame, FileFault> {
    let setup = match read(json)? {
        Ruleset { rules: 0, .. } => return Err(FileFault::field("rules")),
        Ruleset { game, rules } if rules > game.revision() => {
            return Err(FileFault::NewerRules(rules));
        }
        Ruleset { game, .. } => match game {
            GameKind::Monsters => Setup::Monsters { draft: read::<MonstersSetup>(json)?.draft },
            GameKind::Dragon => Setup::Dragon(read(json)?),
            GameKind::Tactics => Setup::Tactics(read(json)?),
            GameKind::Joust => {
                Setup::Joust(JoustSetup { pairing: read(json)?, seats: read_seats(json)? })
            }
            GameKind::Quest if json.get("rank").is_some_and(|rank| !rank.is_null()) => {
                let RankedSetup { rank, dragon_hp, class } = read(json)?;
                Setup::Quest(QuestSetup {
                    difficulty: QuestDifficulty::Ranked { rank, dragon_hp },
                    class,
                })
            }
            GameKind::Quest => Setup::Quest(read::<Matchup>(json)?.into()),
        },
    };
    let Moves { seed, actions } = read(json)?;
    let mut seeded_game =
        SeededGame::new(setup, seed.parse().map_err(|_| FileFault::field("seed"))?);
    for (number, written) in (1..).zip(actions.chars()) {
        let action =
            seeded_game.game().offered_actions().iter().find(|&&action| letter(action) == written);
        if action.is_none_or(|&action| seeded_game.play(action).is_err()) {
            return Err(FileFault::IllegalAction { number, letter: written });
        }
    }
    Ok(seeded_game)
}

/// Reads the two fields apart, so that a wrong one is named whichever comes first in the file.
fn read_seats(json: &Object) -> Result<Seats, FileFault> {
    let role = read::<Plays>(json)?.plays;
    if role == Role::Both {
        return Ok(Seats::Both);
    }
    Ok(Seats::new(role, read::<Against>(json)?.rival))
}

/// Writes a file's JSON, indented for people to read.
pub fn pretty(file: &impl Serialize) -> String {
    serde_json::to_string_pretty(file).expect("our files are plain data") + "\n"
}
