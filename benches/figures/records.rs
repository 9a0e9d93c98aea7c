//! Makes stored games through the rules. Playing thousands through the program would take hours.

use std::fs;
use std::path::Path;

use jiff::Timestamp;
use jiff::tz::TimeZone;
use joute::rules::dice::SeededDice;
use joute::rules::fight::Move;
use joute::rules::joust::{JoustSetup, Pairing};
use joute::rules::quest::{DragonHp, QuestDifficulty, QuestSetup, Rank};
use joute::rules::rule_of_thumb::apprentice_choice;
use joute::rules::{
    Action, Class, Difficulty, Element, Game, GameKind, Matchup, SeededGame, Setup,
};
use serde_json::{Value, json};
use strum::VariantArray;
use tempfile::TempDir;

/// The date of the oldest game, in seconds. The others follow an hour apart.
const FIRST_DATE: i64 = 1_600_000_000;

/// The game that the command line gives for a class and a dragon.
pub fn setup(kind: GameKind, class: Class, dragon: Element) -> Setup {
    let matchup = Matchup { difficulty: Difficulty::Normal, class };
    match kind {
        GameKind::Monsters => Setup::Monsters { draft: false },
        GameKind::Dragon => {
            Setup::Dragon(Matchup { difficulty: Difficulty::Normal, class: class.into() })
        }
        GameKind::Tactics => Setup::Tactics(matchup),
        GameKind::Quest => Setup::Quest(matchup.into()),
        GameKind::Joust => {
            Setup::Joust(JoustSetup { pairing: Pairing { class, dragon }, ..JoustSetup::default() })
        }
    }
}

/// Plays as the apprentice, or else the first legal action, until `is_there` or the end.
pub fn played_until(mut seeded_game: SeededGame, is_there: impl Fn(&Game) -> bool) -> SeededGame {
    let mut coins = SeededDice::new(seeded_game.seed());
    seeded_game.play_with(|game| {
        if is_there(game) {
            return None;
        }
        apprentice_choice(game, &mut coins).or_else(|| game.legal_actions().next())
    });
    seeded_game
}

pub fn finished(seeded_game: SeededGame) -> SeededGame {
    played_until(seeded_game, |_| false)
}

/// The record of the game that was played `number`th. Its grades are made up, so that listing it
/// needs no solver.
pub fn graded(seeded_game: &SeededGame, number: usize) -> String {
    let mut record = record(seeded_game, number);
    if seeded_game.ending().is_some() {
        record["mistakes"] = json!(12.5);
        record["accuracy"] = json!(80);
        record["habits"] = json!({ "hasty_kill": 8.1, "late_potion": 3.2, "no_guard": 1.2 });
    }
    format!("{record:#}")
}

/// A folder of finished games: the five in turn, each on its own seed.
pub fn folder_of_every_game(count: usize, first_seed: u64) -> TempDir {
    folder((0..count).map(|number| {
        let kind = GameKind::VARIANTS[number % GameKind::VARIANTS.len()];
        let class = Class::VARIANTS[number % Class::VARIANTS.len()];
        let seeded_game =
            SeededGame::new(setup(kind, class, Element::Fire), first_seed + number as u64);
        graded(&finished(seeded_game), number)
    }))
}

/// Adds a game that counts as today's daily duel.
pub fn add_todays_daily(folder: &Path, seed: u64) {
    let seeded_game =
        finished(SeededGame::new(setup(GameKind::Tactics, Class::Knight, Element::Fire), seed));
    let name = format!("daily-{}.json", TimeZone::system().to_datetime(Timestamp::now()).date());
    fs::write(folder.join(name), graded(&seeded_game, 0)).unwrap();
}

/// A folder of quests at the last rank, where each win is a climb to keep.
pub fn folder_of_quests_at_the_top(count: usize, first_seed: u64) -> TempDir {
    let quests = (first_seed..).map(|seed| finished(ranked_quest(Rank::LAST, seed)));
    folder(quests.take(count).enumerate().map(|(number, seeded_game)| graded(&seeded_game, number)))
}

/// A folder of ranked quests that were lost by only attacking. The ranks need each one's review.
pub fn folder_of_ungraded_quests(count: usize, first_seed: u64) -> TempDir {
    let mut records = Vec::new();
    for seed in first_seed.. {
        let mut seeded_game = ranked_quest(Rank::FIRST, seed);
        seeded_game.play_with(|game| game.legal_actions().next());
        if seeded_game.ending().is_some_and(|ending| !ending.won) {
            records.push(format!("{:#}", record(&seeded_game, records.len())));
        }
        if records.len() == count {
            break;
        }
    }
    folder(records.into_iter())
}

fn ranked_quest(rank: Rank, seed: u64) -> SeededGame {
    let terms = QuestDifficulty::Ranked { rank, dragon_hp: DragonHp::nearest(120) };
    SeededGame::new(Setup::Quest(QuestSetup { difficulty: terms, class: Class::Knight }), seed)
}

fn folder(records: impl Iterator<Item = String>) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (number, record) in records.enumerate() {
        fs::write(folder.path().join(format!("{number:08x}.json")), record).unwrap();
    }
    folder
}

/// The first format of `docs/files.md`, which every version reads.
fn record(seeded_game: &SeededGame, number: usize) -> Value {
    let game = seeded_game.game();
    let hp = game.health().map_or([0, 0], |health| [health.hero.hp(), health.foe.hp()]);
    let mut record = json!({
        "format": 1,
        "rules": seeded_game.setup().revision(),
        "seed": seeded_game.seed().to_string(),
        "actions": String::from_iter(seeded_game.actions().iter().copied().map(letter)),
        "check": {
            "turns": game.turns_played(),
            "hero_hp": hp[0],
            "foe_hp": hp[1],
            "dice": seeded_game.dice().fingerprint(),
        },
        "date": Timestamp::from_second(FIRST_DATE + 3600 * number as i64).unwrap(),
        "result": match seeded_game.ending() {
            None => "unfinished",
            Some(ending) if ending.won => "won",
            Some(_) => "lost",
        },
        "mistakes": null,
        "coached": false,
        "practice": false,
        "retry": false,
        "daily": null,
    });
    for (name, value) in json!(seeded_game.setup()).as_object().unwrap() {
        record[name] = value.clone();
    }
    record
}

fn letter(action: Action) -> char {
    match action {
        Action::First => '1',
        Action::Second => '2',
        Action::Third => '3',
        Action::Lay(Move::Gather) => 'e',
        Action::Lay(Move::Smash) => 'b',
        Action::Lay(Move::Shell) => 'c',
        Action::Lay(Move::Thorns) => 'n',
        Action::Lay(Move::Hex) => 'x',
        _ => <&str>::from(action).chars().next().unwrap(),
    }
}
