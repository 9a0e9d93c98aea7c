//! Makes stored games through the rules. Playing thousands through the program would take hours.
//!
//! A record is the file of one game. Its grades are the figures from the game's review.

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

const FIRST_GAME_UNIX_TIME: i64 = 1_600_000_000;
const SECONDS_BETWEEN_GAMES: i64 = 3600;
const RANKED_DRAGON_HP: u16 = 120;

/// The same setup as the command line builds for this game, class and dragon.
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

/// Plays until `should_stop` or the end, as the apprentice would. The apprentice is the computer
/// player who follows a rule of thumb.
/// Where that rule doesn't apply, the first legal action is played.
pub fn play_until(mut seeded_game: SeededGame, should_stop: impl Fn(&Game) -> bool) -> SeededGame {
    let mut apprentice_dice = SeededDice::new(seeded_game.seed());
    seeded_game.play_with(|game| {
        if should_stop(game) {
            return None;
        }
        apprentice_choice(game, &mut apprentice_dice).or_else(|| game.legal_actions().next())
    });
    seeded_game
}

pub fn play_to_the_end(seeded_game: SeededGame) -> SeededGame {
    play_until(seeded_game, |_| false)
}

/// The text of a game's file. A higher `game_index` gives a later date. The grades are made up,
/// so that the program needs no solver to list the game.
pub fn graded_record(seeded_game: &SeededGame, game_index: usize) -> String {
    let mut record = ungraded_record(seeded_game, game_index);
    if seeded_game.ending().is_some() {
        record["mistakes"] = json!(12.5);
        record["accuracy"] = json!(80);
        record["habits"] = json!({ "hasty_kill": 8.1, "late_potion": 3.2, "no_guard": 1.2 });
    }
    format!("{record:#}")
}

/// A folder of finished games. The five kinds alternate, and each game has its own seed.
pub fn folder_of_mixed_games(count: usize, first_seed: u64) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for game_index in 0..count {
        let kind = GameKind::VARIANTS[game_index % GameKind::VARIANTS.len()];
        let class = Class::VARIANTS[game_index % Class::VARIANTS.len()];
        let seeded_game =
            SeededGame::new(setup(kind, class, Element::Fire), first_seed + game_index as u64);
        write_record(&folder, game_index, graded_record(&play_to_the_end(seeded_game), game_index));
    }
    folder
}

/// Adds a game that counts as today's daily game of Tactics.
pub fn add_todays_daily(folder: &Path, seed: u64) {
    let tactics = setup(GameKind::Tactics, Class::Knight, Element::Fire);
    let seeded_game = play_to_the_end(SeededGame::new(tactics, seed));
    let today = TimeZone::system().to_datetime(Timestamp::now()).date();
    fs::write(folder.join(format!("daily-{today}.json")), graded_record(&seeded_game, 0)).unwrap();
}

/// A folder of quests at the last rank. At that rank, the program has to count every win.
pub fn folder_of_last_rank_quests(count: usize, first_seed: u64) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for game_index in 0..count {
        let quest = play_to_the_end(ranked_quest(Rank::LAST, first_seed + game_index as u64));
        write_record(&folder, game_index, graded_record(&quest, game_index));
    }
    folder
}

/// A folder of ranked quests that were lost by only attacking. They have no grades, so the
/// program has to review each of them to work out the ranks.
pub fn folder_of_ungraded_quests(count: usize, first_seed: u64) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let mut lost_count = 0;
    for seed in first_seed.. {
        let mut seeded_game = ranked_quest(Rank::FIRST, seed);
        // The first legal action is an attack, or the first door.
        seeded_game.play_with(|game| game.legal_actions().next());
        if seeded_game.ending().is_some_and(|ending| !ending.won) {
            let record = ungraded_record(&seeded_game, lost_count);
            write_record(&folder, lost_count, format!("{record:#}"));
            lost_count += 1;
        }
        if lost_count == count {
            break;
        }
    }
    folder
}

fn ranked_quest(rank: Rank, seed: u64) -> SeededGame {
    let difficulty =
        QuestDifficulty::Ranked { rank, dragon_hp: DragonHp::nearest(RANKED_DRAGON_HP) };
    SeededGame::new(Setup::Quest(QuestSetup { difficulty, class: Class::Knight }), seed)
}

fn write_record(folder: &TempDir, game_index: usize, record: String) {
    fs::write(folder.path().join(format!("{game_index:08x}.json")), record).unwrap();
}

/// A record in format 1 of `docs/files.md`, which every version of the program can read.
fn ungraded_record(seeded_game: &SeededGame, game_index: usize) -> Value {
    let game = seeded_game.game();
    let (hero_hp, foe_hp) = match game.health() {
        Some(health) => (health.hero.hp(), health.foe.hp()),
        None => (0, 0),
    };
    let actions: String = seeded_game.actions().iter().copied().map(stored_letter).collect();
    let unix_time = FIRST_GAME_UNIX_TIME + SECONDS_BETWEEN_GAMES * game_index as i64;
    let result = match seeded_game.ending() {
        None => "unfinished",
        Some(ending) if ending.won => "won",
        Some(_) => "lost",
    };
    let mut record = json!({
        "format": 1,
        "rules": seeded_game.setup().rules_revision(),
        "seed": seeded_game.seed().to_string(),
        "actions": actions,
        "check": {
            "turns": game.turns_played(),
            "hero_hp": hero_hp,
            "foe_hp": foe_hp,
            "dice": seeded_game.dice().fingerprint(),
        },
        "date": Timestamp::from_second(unix_time).unwrap(),
        "result": result,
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

/// The letter that stands for an action in a record.
fn stored_letter(action: Action) -> char {
    match action {
        Action::First => '1',
        Action::Second => '2',
        Action::Third => '3',
        Action::DragonMove(Move::Gather) => 'e',
        Action::DragonMove(Move::Smash) => 'b',
        Action::DragonMove(Move::Shell) => 'c',
        Action::DragonMove(Move::Thorns) => 'n',
        Action::DragonMove(Move::Hex) => 'x',
        _ => {
            let name: &str = action.into();
            name.chars().next().unwrap()
        }
    }
}
