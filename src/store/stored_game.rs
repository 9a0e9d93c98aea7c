//! The JSON form of a game's setup, seed and actions, as used in saved games and in `puzzles.json`.

use serde::{Deserialize, Serialize};

use super::FileFault;
use super::json::{Object, read_fields};
use crate::rules::fight::Move;
use crate::rules::joust::{JoustSetup, Rival, Role, Seats};
use crate::rules::quest::{DragonHp, QuestDifficulty, QuestSetup, Rank};
use crate::rules::{Action, Class, GameKind, Matchup, SeededGame, Setup};

/// The form in which a game is written. The fields differ from one kind of game to another, so
/// [`read_seeded_game`] reads them back in groups, with the small structs below.
#[derive(Serialize)]
pub struct StoredSeededGame {
    #[serde(rename = "rules")]
    rules_revision: u64,
    #[serde(flatten)]
    setup: Setup,
    #[serde(flatten)]
    pub seed_and_actions: SeedAndActions,
}

/// A game can be replayed from its setup and these two fields.
#[derive(Serialize, Deserialize)]
pub struct SeedAndActions {
    /// The seed is a string, because JavaScript rounds large numbers.
    pub seed: String,
    /// Each action is one letter.
    pub actions: String,
}

/// The kind of game and the revision of its rules, which tell how to read the other fields.
#[derive(Deserialize)]
struct RulesFields {
    game: GameKind,
    rules: u64,
}

#[derive(Deserialize)]
struct DraftField {
    /// Whether the player picks their champion in Elemental Monsters.
    draft: bool,
}

#[derive(Deserialize)]
struct RankedQuestFields {
    rank: Rank,
    dragon_hp: DragonHp,
    class: Class,
}

#[derive(Deserialize)]
struct RoleField {
    /// Whether the person plays the hero of a joust, the dragon, or both.
    #[serde(rename = "plays")]
    role: Role,
}

#[derive(Deserialize)]
struct RivalField {
    rival: Rival,
}

impl StoredSeededGame {
    /// `next_action` is appended to the game's actions. A puzzle stores the player's mistake this way.
    pub fn new(seeded_game: &SeededGame, next_action: Option<Action>) -> Self {
        let setup = seeded_game.setup();
        let seed = seeded_game.seed().to_string();
        let mut actions: String = seeded_game.actions().iter().copied().map(letter_of).collect();
        if let Some(action) = next_action {
            actions.push(letter_of(action));
        }
        Self {
            rules_revision: setup.rules_revision(),
            setup,
            seed_and_actions: SeedAndActions { seed, actions },
        }
    }
}

fn letter_of(action: Action) -> char {
    match action {
        Action::Attack => 'a',
        Action::Guard => 'g',
        Action::Heal => 'h',
        Action::Technique => 't',
        // These three pick a champion or a door.
        Action::First => '1',
        Action::Second => '2',
        Action::Third => '3',
        Action::Roll => 'r',
        Action::DragonMove(Move::Strike) => 's',
        Action::DragonMove(Move::Gather) => 'e',
        Action::DragonMove(Move::Smash) => 'b',
        Action::DragonMove(Move::Shell) => 'c',
        Action::DragonMove(Move::Lunge) => 'l',
        Action::DragonMove(Move::Pierce) => 'p',
        Action::DragonMove(Move::Drain) => 'd',
        Action::DragonMove(Move::Thorns) => 'n',
        Action::DragonMove(Move::Mimic) => 'm',
        Action::DragonMove(Move::Hex) => 'x',
    }
}

/// Reads a [`StoredSeededGame`], and replays its actions to check that they are legal.
pub fn read_seeded_game(object: &Object) -> Result<SeededGame, FileFault> {
    let setup = read_setup(object)?;
    let SeedAndActions { seed, actions } = read_fields(object)?;
    let seed = seed.parse().map_err(|_| FileFault::bad_field("seed"))?;
    let mut seeded_game = SeededGame::new(setup, seed);
    for (index, letter) in actions.chars().enumerate() {
        let illegal_action_fault = || FileFault::IllegalAction { number: index + 1, letter };
        let action = action_with_letter(&seeded_game, letter).ok_or_else(illegal_action_fault)?;
        seeded_game.play(action).map_err(|_| illegal_action_fault())?;
    }
    Ok(seeded_game)
}

/// Finds the action that `letter` stands for at this point of the game. It may not be legal.
fn action_with_letter(seeded_game: &SeededGame, letter: char) -> Option<Action> {
    let candidates = seeded_game.game().legal_and_illegal_actions();
    candidates.iter().copied().find(|&action| letter_of(action) == letter)
}

fn read_setup(object: &Object) -> Result<Setup, FileFault> {
    let RulesFields { game: kind, rules: revision } = read_fields(object)?;
    // Revisions start at 1.
    if revision == 0 {
        return Err(FileFault::bad_field("rules"));
    }
    if revision > kind.latest_rules_revision() {
        return Err(FileFault::NewerRules(revision));
    }
    let setup = match kind {
        GameKind::Monsters => {
            let DraftField { draft } = read_fields(object)?;
            Setup::Monsters { draft }
        }
        GameKind::Dragon => Setup::Dragon(read_fields(object)?),
        GameKind::Tactics => Setup::Tactics(read_fields(object)?),
        GameKind::Quest => Setup::Quest(read_quest_setup(object)?),
        GameKind::Joust => {
            let hero_and_dragon = read_fields(object)?;
            let seats = read_seats(object)?;
            Setup::Joust(JoustSetup { pairing: hero_and_dragon, seats })
        }
    };
    Ok(setup)
}

fn read_quest_setup(object: &Object) -> Result<QuestSetup, FileFault> {
    let is_ranked = object.get("rank").is_some_and(|rank| !rank.is_null());
    if is_ranked {
        let RankedQuestFields { rank, dragon_hp, class } = read_fields(object)?;
        Ok(QuestSetup { difficulty: QuestDifficulty::Ranked { rank, dragon_hp }, class })
    } else {
        let difficulty_and_class: Matchup = read_fields(object)?;
        Ok(difficulty_and_class.into())
    }
}

/// Reads who plays each side of a joust. The rival is the computer opponent. If people play both
/// sides, the file needs no `rival` field.
fn read_seats(object: &Object) -> Result<Seats, FileFault> {
    let RoleField { role } = read_fields(object)?;
    if role == Role::Both {
        return Ok(Seats::Both);
    }
    let RivalField { rival } = read_fields(object)?;
    Ok(Seats::new(role, rival))
}
