//! `joute odds`: the exact chance of a setup or a position.

use std::io;

use serde::Serialize;

use super::Environment;
use super::request::StartingPoint;
use crate::odds::Solver;
use crate::plain::json::{SetupJson, write_line};
use crate::rules::joust::{JoustSetup, Pairing};
use crate::rules::monsters::FIGHTS;
use crate::rules::{GameKind, SeededGame, Setup};
use crate::session::GameRequest;
use crate::text::{Count, PreciseChance};

/// The output of `odds --json`.
#[derive(Serialize)]
struct OddsJson {
    win: f64,
    #[serde(flatten)]
    setup: Subject,
    /// Only a quest's odds depend on a seed.
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<String>,
    /// The chances of 0 to 3 wins, in Elemental Monsters only.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    fights_won: Vec<f64>,
}

/// What the odds are of. A joust's don't depend on who plays it.
#[derive(Serialize)]
#[serde(untagged)]
enum Subject {
    Setup(SetupJson),
    Joust {
        game: GameKind,
        #[serde(flatten)]
        pairing: Pairing,
    },
}

pub fn run(
    game_request: GameRequest,
    seed: Option<u64>,
    position: Option<StartingPoint>,
    json: bool,
    environment: &Environment,
) -> io::Result<()> {
    let (setup, solver) = environment.solve(game_request, seed.unwrap_or_default());
    let (win, outlook) = match (&*solver, position) {
        (Solver::Monsters { odds, draft }, position) => {
            let outlook = match position {
                Some(StartingPoint::Champion { strength, intelligence }) => {
                    odds.champion(strength, intelligence)
                }
                _ => odds.start(*draft),
            };
            (outlook.win(), Some(outlook))
        }
        (Solver::Dragon(odds), Some(StartingPoint::Hp(hp))) => (odds.at(hp), None),
        (solver @ (Solver::Dragon(_) | Solver::Fight(_) | Solver::Quest(_)), _) => {
            (solver.starting_chance(), None)
        }
    };
    let by_fights: Vec<_> =
        outlook.iter().flat_map(|it| (0..=FIGHTS).map(|won| it.chance_of(won))).collect();

    if json {
        let setup = match setup {
            Setup::Joust(JoustSetup { pairing, .. }) => {
                Subject::Joust { game: GameKind::Joust, pairing }
            }
            _ => Subject::Setup(SetupJson::new(setup, seed.unwrap_or_default())),
        };
        let seed = seed.map(|seed| seed.to_string());
        let fights_won = by_fights.iter().map(|chance| chance.value()).collect();
        return write_line(
            &mut io::stdout(),
            &OddsJson { win: win.value(), setup, seed, fights_won },
        );
    }
    let lang = environment.locale.lang;
    if let Setup::Joust(joust_setup) = setup {
        return environment.print(&lang.joust_odds(joust_setup.pairing, PreciseChance(win)));
    }
    let mut lines = vec![lang.say(setup)];
    lines.extend(seed.map(|seed| lang.seed(seed)));
    lines
        .extend(seed.into_iter().flat_map(|seed| lang.fit_in_words(&SeededGame::new(setup, seed))));
    lines.extend(position.map(|position| match position {
        StartingPoint::Hp(hp) => lang.starting_from(hp.hero, hp.foe),
        StartingPoint::Champion { strength, intelligence } => {
            lang.attributes(strength, intelligence)
        }
    }));
    lines.push(lang.best_chance(setup.kind(), PreciseChance(win)));
    let rows = (0..)
        .zip(by_fights)
        .map(|(won, chance)| lang.chance_of_fights(Count::Fights(won), PreciseChance(chance)));
    lines.extend(rows.map(|row| format!("  {row}")));
    environment.print(&lines.join("\n"))
}
