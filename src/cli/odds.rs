//! `joute odds`: the exact chance of winning from a setup or a position.

use std::io;

use serde::Serialize;

use super::Environment;
use super::request::{OddsRequest, StartingPoint};
use crate::odds::{Chance, Solver};
use crate::plain::json::{SetupJson, write_line};
use crate::rules::joust::{JoustSetup, Pairing};
use crate::rules::monsters::FIGHT_COUNT;
use crate::rules::{GameKind, SeededGame, Setup};
use crate::text::{Count, Lang, PreciseChance};

struct Chances {
    win: Chance,
    /// The chances of winning exactly 0, 1, 2 and 3 fights. Empty except in Elemental Monsters.
    by_fights_won: Vec<Chance>,
}

/// The output of `odds --json`.
#[derive(Serialize)]
struct OddsJson {
    win: f64,
    #[serde(flatten)]
    setup: OddsSetupJson,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[serde(rename = "seed")]
    quest_map_seed: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[serde(rename = "fights_won")]
    by_fights_won: Vec<f64>,
}

/// A joust's setup leaves out the players, because its odds assume best play on both sides.
#[derive(Serialize)]
#[serde(untagged)]
enum OddsSetupJson {
    Joust {
        game: GameKind,
        /// The hero's class and the dragon's element.
        #[serde(flatten)]
        pairing: Pairing,
    },
    OtherGame(SetupJson),
}

pub fn run(request: OddsRequest, environment: &Environment) -> io::Result<()> {
    // A quest's seed decides its map. The other games have the same odds on any seed.
    let seed = request.map_seed.unwrap_or_default();
    let (setup, solver) = environment.solve(request.game_request, seed);
    let chances = compute_chances(request.starting_point, &solver);
    if environment.wants_json() {
        write_line(&mut io::stdout(), &to_json(setup, request, &chances))
    } else {
        environment.print(&to_text(setup, request, &chances, environment.locale.lang))
    }
}

/// Without a `starting_point`, the chances are those before anything is rolled.
fn compute_chances(starting_point: Option<StartingPoint>, solver: &Solver) -> Chances {
    if let Solver::Monsters { odds, draft: player_picks_champion } = solver {
        let champion_odds = match starting_point {
            Some(StartingPoint::Champion { strength, intelligence }) => {
                odds.for_champion(strength, intelligence)
            }
            _ => odds.at_start(*player_picks_champion),
        };
        let by_fights_won = (0..=FIGHT_COUNT)
            .map(|fights_won| champion_odds.chance_of_winning_exactly(fights_won))
            .collect();
        return Chances { win: champion_odds.chance_of_winning_all(), by_fights_won };
    }
    let win = match (solver, starting_point) {
        (Solver::Dragon(odds), Some(StartingPoint::Hp(hp))) => odds.chance_at(hp),
        _ => solver.starting_chance(),
    };
    Chances { win, by_fights_won: Vec::new() }
}

fn to_json(setup: Setup, request: OddsRequest, chances: &Chances) -> OddsJson {
    let setup_json = match setup {
        Setup::Joust(JoustSetup { pairing, .. }) => {
            OddsSetupJson::Joust { game: GameKind::Joust, pairing }
        }
        _ => OddsSetupJson::OtherGame(SetupJson::new(setup, request.map_seed.unwrap_or_default())),
    };
    OddsJson {
        win: chances.win.probability(),
        setup: setup_json,
        quest_map_seed: request.map_seed.map(|seed| seed.to_string()),
        by_fights_won: chances.by_fights_won.iter().map(|chance| chance.probability()).collect(),
    }
}

fn to_text(setup: Setup, request: OddsRequest, chances: &Chances, lang: Lang) -> String {
    if let Setup::Joust(joust_setup) = setup {
        return lang.joust_odds(joust_setup.pairing, PreciseChance(chances.win));
    }
    let mut lines = vec![lang.say(setup)];
    if let Some(seed) = request.map_seed {
        lines.push(lang.seed_number(seed));
        // This adds no lines unless the quest is played at a rank.
        lines.extend(lang.describe_dragon_hp_and_omen(&SeededGame::new(setup, seed)));
    }
    match request.starting_point {
        Some(StartingPoint::Hp(hp)) => lines.push(lang.odds_start_from_hp(hp.hero, hp.foe)),
        Some(StartingPoint::Champion { strength, intelligence }) => {
            lines.push(lang.strength_and_intelligence(strength, intelligence));
        }
        None => {}
    }
    lines.push(lang.win_chance_sentence(setup.kind(), PreciseChance(chances.win)));
    for (fights_won, &chance) in (0..).zip(&chances.by_fights_won) {
        let row = lang.chance_of_winning_fights(Count::Fights(fights_won), PreciseChance(chance));
        lines.push(format!("  {row}"));
    }
    lines.join("\n")
}
