//! Tests the records of games: locking, saving, deleting, and reading damaged files.

use proptest::prelude::*;

use crate::rules::tests::{any_finished_game, attacked_to_the_end, repeatable_cases};
use crate::rules::{Matchup, Setup};
use crate::store::records::file::{decode, encode};
use crate::store::{FileFault, GameId, Record, SeedOrigin, Store, StoreError, fs};

#[test]
fn a_game_is_locked_by_one_holder_at_a_time() {
    let home = tempfile::tempdir().unwrap();
    let store = Store::at(home.path());
    let id = GameId::numbered(1);
    let lock = store.lock_record(&id).unwrap();
    assert!(matches!(store.lock_record(&id), Err(StoreError::InUse(_))));
    drop(lock);
    assert!(store.lock_record(&id).is_ok());
}

#[test]
fn only_unfinished_games_keep_a_lock_file() {
    let home = tempfile::tempdir().unwrap();
    let store = Store::at(home.path());
    let mut lock = store.lock_record(&GameId::numbered(1)).unwrap();
    let seeded_game = attacked_to_the_end(Setup::Dragon(Matchup::default()), 1);
    let unfinished = seeded_game.rewound_to(3);
    lock.save(&Record::new(unfinished, SeedOrigin::Random)).unwrap();
    // `seems_to_have_unfinished_game` looks for a lock file, and reads no record.
    assert!(store.seems_to_have_unfinished_game());
    lock.save(&Record::new(seeded_game, SeedOrigin::Random)).unwrap();
    assert!(!store.seems_to_have_unfinished_game());
}

#[test]
fn an_id_cannot_name_a_file_outside_the_games_folder() {
    let store = Store::at("home".as_ref());
    assert!(matches!(
        store.record_path(&GameId::from_name("../settings")),
        Err(StoreError::NoSuchGame(_))
    ));
}

#[test]
fn a_file_too_large_to_read_is_never_written() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("game.json");
    fs::write(&path, "kept").unwrap();
    let max_file_size = 1024 * 1024;
    let too_large = "h".repeat(max_file_size + 1);
    assert!(matches!(fs::write(&path, too_large), Err(FileFault::TooLarge { .. })));
    assert_eq!(fs::read(&path).unwrap(), "kept");
}

const DAILY_RECORD: &str = include_str!("../../../tests/fixtures/v1/games/daily-2026-12-25.json");

#[test]
fn the_error_names_the_field_whose_key_is_damaged() {
    let json: serde_json::Map<_, _> = serde_json::from_str(DAILY_RECORD).unwrap();
    for key in json.keys() {
        let without_last_letter = &key[..key.len() - 1];
        for damaged in [without_last_letter, &format!("{key} "), "zzz"] {
            let text = DAILY_RECORD.replace(&format!("\"{key}\":"), &format!("\"{damaged}\":"));
            let outcome = decode(&text);
            assert!(
                matches!(outcome, Err(FileFault::BadField(ref name)) if name == key),
                "{key}: {outcome:?}"
            );
        }
    }
}

#[test]
fn a_record_may_lack_optional_fields_and_may_have_unknown_fields() {
    let mut json: serde_json::Map<_, _> = serde_json::from_str(DAILY_RECORD).unwrap();
    // A record's `origin` comes from the key "daily", and its `points_lost` from the key "mistakes".
    json.retain(|key, _| key != "daily" && key != "mistakes");
    json.insert("note".into(), "my best".into());
    let record = decode(&serde_json::to_string(&json).unwrap()).unwrap();
    assert_eq!(record.origin, SeedOrigin::Random);
    assert_eq!(record.points_lost, None);
}

#[test]
fn deleting_a_game_deletes_its_copies_and_nothing_else() {
    let home = tempfile::tempdir().unwrap();
    let store = Store::at(home.path());
    // The last three names are like those of a sync tool's copies. But a copy must have the same seed.
    for (name, seed) in [("mine", 1), ("mine (1)", 1), ("mine-LAPTOP", 1), ("mine 2", 2)] {
        let seeded_game = attacked_to_the_end(Setup::Dragon(Matchup::default()), seed);
        let mut lock = store.lock_record(&GameId::from_name(name)).unwrap();
        lock.save(&Record::new(seeded_game, SeedOrigin::Random)).unwrap();
    }
    let (entry, _) = store.load_record(&GameId::from_name("mine")).unwrap();
    store.delete_game(&entry).unwrap();
    let remaining: Vec<_> = store.history().entries.into_iter().map(|entry| entry.id).collect();
    assert_eq!(remaining, [GameId::from_name("mine 2")]);
}

proptest! {
    #![proptest_config(repeatable_cases(500))]

    #[test]
    fn any_game_saved_at_any_turn_resumes_to_the_same_end(
        seeded_game in any_finished_game(),
        save_point: prop::sample::Index,
        coached: bool,
        origin_index in 0..3_usize,
    ) {
        let saved_action_count = save_point.index(seeded_game.actions().len() + 1);
        let daily = SeedOrigin::Daily(jiff::civil::date(2026, 12, 25));
        let origin = [SeedOrigin::Random, SeedOrigin::Practice, daily][origin_index];
        let saved_game = seeded_game.rewound_to(saved_action_count);
        let record = Record { coached, ..Record::new(saved_game, origin) };
        let mut resumed = decode(&encode(&record)).unwrap();
        prop_assert_eq!(&resumed, &record);
        let mut later_actions = seeded_game.actions()[saved_action_count..].iter().copied();
        resumed.seeded_game.play_with(|_| later_actions.next());
        prop_assert_eq!(resumed.seeded_game, seeded_game);
    }

    #[test]
    fn a_mangled_record_is_refused_or_is_a_valid_game(
        seeded_game in any_finished_game(),
        damage_point: prop::sample::Index,
        length in 0..6_usize,
        noise in r#"[-0-9a-z"{}\[\]:,\\é\x1b]{0,22}"#,
    ) {
        let mut text = encode(&Record::new(seeded_game, SeedOrigin::Random));
        let start = damage_point.index(text.len());
        let end = (start + length).min(text.len());
        text.replace_range(start..end, &noise);
        if let Ok(record) = decode(&text) {
            prop_assert_eq!(decode(&encode(&record)).unwrap(), record);
        }
    }
}
