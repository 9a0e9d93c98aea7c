//! What records and puzzles share of their JSON: a duel, and fields read one at a time.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use strum::VariantArray;

use super::Fault;
use crate::rules::{Action, Duel, Kind, Matchup, Setup};

#[derive(Serialize)]
pub struct StoredDuel {
    rules: u64,
    #[serde(flatten)]
    setup: Setup,
    seed: String,
    actions: String,
}

impl StoredDuel {
    /// With the action that `followed`, if any.
    pub fn new(duel: &Duel, followed: Option<Action>) -> Self {
        let (setup, seed) = (duel.setup(), duel.seed().to_string());
        let actions = duel.actions().iter().copied().chain(followed).map(letter).collect();
        Self { rules: setup.kind().revision(), setup, seed, actions }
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
    }
}

pub fn parse(text: &str) -> Result<Value, Fault> {
    if text.trim().is_empty() {
        return Err(Fault::Empty);
    }
    serde_json::from_str(&text.to_ascii_lowercase()).map_err(|error| match error {
        _ if error.is_eof() => Fault::CutShort,
        // serde_json has no code for its depth limit, only this message.
        _ if error.to_string().starts_with("recursion limit") => Fault::TooDeep,
        _ => Fault::NotJson { line: error.line() },
    })
}

/// Reads one field at a time, so that a fault can name its field in any language.
pub fn field<T: DeserializeOwned>(json: &Value, name: &'static str) -> Result<T, Fault> {
    T::deserialize(&json[name]).map_err(|_| Fault::Field(name))
}

pub fn known_version(
    json: &Value,
    name: &'static str,
    ours: u64,
    newer: fn(u64) -> Fault,
) -> Result<(), Fault> {
    match field(json, name)? {
        0 => Err(Fault::Field(name)),
        theirs if theirs > ours => Err(newer(theirs)),
        _ => Ok(()),
    }
}

/// Reads a [`StoredDuel`], by playing it through the rules.
pub fn read_duel(json: &Value) -> Result<Duel, Fault> {
    let kind: Kind = field(json, "game")?;
    known_version(json, "rules", kind.revision(), Fault::NewerRules)?;
    fn matchup<C: DeserializeOwned>(json: &Value) -> Result<Matchup<C>, Fault> {
        Ok(Matchup { difficulty: field(json, "difficulty")?, class: field(json, "class")? })
    }
    let setup = match kind {
        Kind::Monsters => Setup::Monsters { draft: field(json, "draft")? },
        Kind::Dragon => Setup::Dragon(matchup(json)?),
        Kind::Tactics => Setup::Tactics(matchup(json)?),
        Kind::Quest => Setup::Quest(matchup(json)?),
    };
    let seed = field::<String>(json, "seed")?.parse().map_err(|_| Fault::Field("seed"))?;
    let mut duel = Duel::new(setup, seed);
    for (number, written) in (1..).zip(field::<String>(json, "actions")?.chars()) {
        let action = Action::VARIANTS.iter().find(|&&action| letter(action) == written);
        if action.is_none_or(|&action| duel.play(action).is_err()) {
            return Err(Fault::IllegalAction { number, letter: written });
        }
    }
    Ok(duel)
}
