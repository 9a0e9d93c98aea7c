//! Folders as they really are: synced, on a network, and touched by other programs, users and
//! clocks.
//!
//! A record is the file of one game, and a copy is a second file that a sync tool made of it.
//! A record's grades are the figures from its review: `mistakes`, `accuracy` and `habits`.

use std::fs::{self, File};
use std::time::{Duration, SystemTime};

use serde_json::{Value, json};

use crate::answers::{always_attack, one_letter_a_line};
use crate::assertions::{assert_close, assert_contains};
use crate::fixtures::{fixture, json_fixture, tactics_record, ungraded_tactics_record};
use crate::home::{Home, TODAY};

const GAME_ID: &str = "0badcafe";
const GAME_FILE: &str = "games/0badcafe.json";
const DAILY_FILE: &str = "games/daily-2026-12-25.json";

/// The record that a game leaves when it is played in another home.
fn record_of(arguments: &str, answers: &str) -> String {
    let home = Home::new();
    home.run(arguments, answers);
    home.latest_record()
}

/// The record of one and the same game of Tactics, after this many turns of guarding.
fn record_after_guards(turn_count: usize) -> String {
    record_of("play tactics --seed 7 --json", &"guard\n".repeat(turn_count))
}

/// Runs the program, and returns the id of the game that it opened.
fn opened_id(home: &Home, arguments: &str, answers: &str) -> String {
    let start = home.run(&format!("{arguments} --json"), answers).first_json();
    start["id"].as_str().unwrap().into()
}

#[track_caller]
fn assert_only_game_has_turns(home: &Home, turn_count: u32, case_name: &str) {
    let history = home.history();
    assert_eq!(history.len(), 1, "{case_name}");
    assert_eq!(history[0]["id"], GAME_ID, "{case_name}");
    assert_eq!(history[0]["turns"], turn_count, "{case_name}");
}

#[test]
fn copies_of_a_game_count_once_and_the_furthest_is_played_on() {
    let behind = record_after_guards(1);
    let ahead = record_after_guards(3);
    for copy_name in [
        "ID.sync-conflict-20261225-101500-ABCDEFG",
        "ID (laptop's conflicted copy 2026-12-25)",
        "ID (conflicted copy 2026-12-25 101500)",
        "ID_conflict-20261225-101500",
        "ID-DESKTOP-4F2A",
        "ID-laptop",
        "ID 2",
        "ID (1)",
        "ID - Copie",
        "Copy of ID",
    ] {
        for (original, copy) in [(&behind, &ahead), (&ahead, &behind)] {
            let home = Home::new();
            home.write(GAME_FILE, original);
            home.write(&format!("games/{}.json", copy_name.replace("ID", GAME_ID)), copy);
            assert_only_game_has_turns(&home, 3, copy_name);

            home.run("resume --json", "guard\n");
            assert_only_game_has_turns(&home, 4, copy_name);
            assert_eq!(home.read_json(GAME_FILE)["actions"], "gggg");
        }
    }
}

/// The record of a game that is not practice. Choosing the seed makes a game practice, so the
/// record is edited afterwards.
fn non_practice_record(action_letters: &str) -> String {
    let answers = one_letter_a_line(action_letters);
    let record = record_of("play tactics --difficulty easy --seed 7", &answers);
    record.replace("\"practice\": true", "\"practice\": false")
}

#[test]
fn of_two_different_endings_the_first_counts_and_the_other_is_practice() {
    let earlier_win = non_practice_record("taagahagthaaaa");
    let later_defeat = non_practice_record(&"g".repeat(99));
    let home = Home::new();
    home.write("games/0000000a.json", later_defeat);
    home.write("games/0000000a (conflicted copy).json", earlier_win);

    let history = home.history();
    let [defeat, win] = history.as_slice() else { panic!("{history:?}") };
    // The win counts although the defeat was played further.
    assert!(defeat["turns"].as_u64().unwrap() > win["turns"].as_u64().unwrap());
    assert_eq!(win["id"], "0000000a");
    assert_eq!(win["won"], true);
    assert_eq!(win["practice"], false);
    assert_eq!(defeat["won"], false);
    assert_eq!(defeat["practice"], true);
}

fn coached_record() -> String {
    record_after_guards(1).replace("\"coached\": false", "\"coached\": true")
}

#[test]
fn a_game_is_coached_if_any_of_its_copies_is() {
    let coached = coached_record();
    let further_uncoached = record_after_guards(3);
    for (original, copy) in [(&coached, &further_uncoached), (&further_uncoached, &coached)] {
        let home = Home::new();
        home.write(GAME_FILE, original);
        let copy_path = home.write("games/0badcafe 2.json", copy);
        assert_eq!(home.latest_game()["coached"], true);

        home.run("resume --json", "guard\n");
        fs::remove_file(copy_path).unwrap();
        assert_eq!(home.latest_game()["coached"], true);
    }
}

#[test]
fn a_game_is_coached_if_a_sync_tool_brings_a_coached_version_during_play() {
    let home = Home::new();
    let coached = coached_record();
    home.write(GAME_FILE, record_after_guards(1));
    let mut bot = home.start_bot("resume --json");
    bot.wait_for_reply();

    home.write(GAME_FILE, coached);
    bot.answer("guard");
    bot.answer("guard");
    assert_eq!(home.read_json(GAME_FILE)["coached"], true);
}

#[test]
fn games_that_only_look_like_copies_all_count() {
    let home = Home::new();
    for id in ["00000001", "00000002", "game-1", "game-10", "my game"] {
        home.write(&format!("games/{id}.json"), tactics_record());
    }
    home.write("games/00000001 2.json", fixture("v1/games/dragon.json"));
    let history = home.history();
    let mut ids: Vec<_> = history.iter().map(|game| game["id"].as_str().unwrap()).collect();
    ids.sort_unstable();
    assert_eq!(ids, ["00000001", "00000001 2", "00000002", "game-1", "game-10", "my game"]);
}

#[test]
fn actions_that_a_sync_tool_brings_during_play_are_not_written_over() {
    let home = Home::new();
    home.write(GAME_FILE, record_after_guards(1));
    let mut bot = home.start_bot("resume --json");
    bot.wait_for_reply();

    home.write(GAME_FILE, record_after_guards(4));
    bot.answer("attack");
    assert_eq!(home.read_json(GAME_FILE)["actions"], "ga");
    assert_eq!(home.read_json("games/0badcafe.conflict-1.json")["actions"], "gggg");
    assert_eq!(home.history_column("turns"), [4]);
}

#[test]
fn a_daily_finished_in_a_copy_gives_no_second_attempt() {
    let unfinished = record_of("daily --json", "guard\n");
    let damaged = "{".to_owned();
    for original in [Some(unfinished), Some(damaged), None] {
        let home = Home::new();
        if let Some(original) = original {
            home.write(DAILY_FILE, original);
        }
        home.write("games/daily-2026-12-25 2.json", fixture(&format!("v1/{DAILY_FILE}")));
        assert_eq!(home.run("daily --json", "").last_json()["won"], true);
        assert_eq!(home.history().len(), 1);
    }
}

fn write_junk_file(home: &Home, name: &str, modified_at: SystemTime) {
    let path = home.write(name, [0, 5, 0x16, 0xff]);
    File::options().write(true).open(path).unwrap().set_modified(modified_at).unwrap();
}

#[test]
fn other_programs_files_are_silently_ignored_and_only_our_old_temporary_files_are_cleared() {
    let home = Home::new();
    let now = SystemTime::now();
    let hour = Duration::from_secs(3600);
    let foreign_names =
        [".DS_Store", "._x.json", ".syncthing.x.json.tmp", ".x.json.icloud", "~$x.json"];
    for name in foreign_names {
        write_junk_file(&home, &format!("games/{name}"), now - hour);
    }
    // Joute's own temporary files start with `.joute-`. Only one that is being written now is kept.
    write_junk_file(&home, "games/.joute-Ab12Cd.tmp", now - hour);
    write_junk_file(&home, "games/.joute-future.tmp", now + hour);
    write_junk_file(&home, "games/.joute-active.tmp", now);
    write_junk_file(&home, ".joute-Ab12Cd.tmp", now - hour);
    write_junk_file(&home, ".tmpOthers", now - hour);

    let output = home.run("history --json", "");
    assert_eq!(output.last_json(), json!([]));
    assert_eq!(output.stderr, "");
    let mut kept_names = foreign_names.to_vec();
    kept_names.push(".joute-active.tmp");
    kept_names.sort_unstable();
    assert_eq!(home.file_names("games"), kept_names);
    assert_eq!(home.file_names("."), [".tmpOthers", "games"]);
}

fn set_date(home: &Home, id: &str, date: &str) {
    let file = format!("games/{id}.json");
    let mut record = home.read_json(&file);
    record["date"] = date.into();
    home.write(&file, record.to_string());
}

#[test]
fn resume_means_the_game_last_played_here_whatever_the_dates() {
    let home = Home::new();
    let first_id = opened_id(&home, "play tactics", "guard\n");
    let second_id = opened_id(&home, "play tactics", "guard\n");
    home.write("games/synced.json", record_after_guards(1));
    set_date(&home, "synced", "2099-06-01T00:00:00Z");
    set_date(&home, &first_id, "2099-01-01T00:00:00Z");
    set_date(&home, &second_id, "1999-01-01T00:00:00Z");
    assert_eq!(opened_id(&home, "resume", ""), second_id);
    home.run(&format!("resume {first_id} --json"), "guard\n");
    assert_eq!(opened_id(&home, "resume", ""), first_id);

    // While another program holds the first game, the others are resumed in turn.
    let mut other_program = home.start_bot("resume --json");
    other_program.wait_for_reply();
    assert_eq!(opened_id(&home, "resume", &always_attack()), second_id);
    assert_eq!(opened_id(&home, "resume", ""), "synced");
}

#[test]
fn a_record_left_without_its_grades_gets_them_when_next_seen() {
    let with_a_note = ungraded_tactics_record().replacen('{', "{\"Note\": \"Mine\",", 1);
    let mut expected = json_fixture("v1/games/tactics.json");
    expected["accuracy"] = json!(58);
    expected["retry"] = json!(false);
    expected["Note"] = json!("Mine");

    for arguments in ["history", "resume", "resume killed --json", "replay killed", "--plain"] {
        let home = Home::new();
        home.write("games/killed.json", &with_a_note);
        home.run(arguments, "");

        let mut graded = home.read_json("games/killed.json");
        let habits = graded.as_object_mut().unwrap().remove("habits").unwrap();
        // The record shares out the points lost among the player's habits.
        let points_lost = habits.as_object().unwrap().values().filter_map(Value::as_f64).sum();
        assert_close(points_lost, expected["mistakes"].as_f64().unwrap(), 0.01);
        assert_eq!(graded, expected, "{arguments}");
    }
}

#[test]
fn stale_locks_are_cleared_when_next_seen() {
    let home = Home::new();
    home.write("games/killed.json", ungraded_tactics_record());
    home.write("games/open.json", record_after_guards(1));
    // Only an unfinished game should have a lock file.
    for id in ["killed", "deleted", "open"] {
        home.write(&format!("unfinished/{id}.lock"), "");
    }
    assert!(home.history().iter().any(|game| game["mistakes"] == 79.6));
    assert_eq!(home.file_names("unfinished"), ["open.lock"]);
}

#[cfg(unix)]
#[test]
fn the_menu_repairs_what_a_killed_program_left() {
    use std::time::Instant;

    let home = Home::new();
    home.write("games/killed.json", ungraded_tactics_record());
    home.write("unfinished/killed.lock", "");
    let mut pty = crate::pty::Pty::joute(&home, "");
    pty.wait_for("Quit").wait_until(|pty| !pty.screen().contains("Continue"));

    let deadline = Instant::now() + Duration::from_secs(20);
    while home.read_json("games/killed.json")["mistakes"] != 79.6 {
        assert!(Instant::now() < deadline, "the record never got its grades");
        std::thread::sleep(Duration::from_millis(10));
    }
    pty.quit();
    assert!(home.file_names("unfinished").is_empty());
}

#[test]
fn a_damaged_daily_is_named_and_set_aside_and_the_day_can_be_played() {
    let home = Home::new();
    let with_a_misspelt_field = record_of("daily --json", "").replace("\"daily\"", "\"dail\"");
    for (damaged, cause, backup_name) in [
        ("{", "cut short", "daily-2026-12-25.json.unreadable-1"),
        (&with_a_misspelt_field, "\"daily\"", "daily-2026-12-25.json.unreadable-2"),
    ] {
        home.write(DAILY_FILE, damaged);
        let output = home.run("daily --json", "guard\n");
        output.assert_success();
        assert_contains(&output.stderr, cause);
        assert_contains(&output.stderr, backup_name);
        assert_eq!(home.read(&format!("games/{backup_name}")), damaged);
        assert_eq!(home.read_json(DAILY_FILE)["actions"], "g");
    }
    assert_eq!(home.run("history", "").stderr, "");
}

#[test]
fn a_daily_from_a_newer_version_stays_where_it_is() {
    let home = Home::new();
    let newer_record = record_of("daily --json", "").replace("\"format\": 1", "\"format\": 2");
    home.write(DAILY_FILE, &newer_record);
    assert_eq!(home.run("daily", "").status, Some(1));
    assert_eq!(home.read(DAILY_FILE), newer_record);
}

#[test]
fn a_daily_that_lost_its_date_is_known_by_its_name() {
    let home = Home::new();
    let without_its_date = record_of("daily --json", "").replace("\"2026-12-25\"", "null");
    home.write(DAILY_FILE, without_its_date);
    assert_eq!(home.latest_game()["daily"], TODAY);
}

#[test]
fn a_game_is_saved_where_no_lock_can_be_made_and_locked_once_one_can() {
    let home = Home::new();
    // Locks are kept in the folder `unfinished`.
    let file_in_place_of_folder = home.write("unfinished", "");
    let mut bot = home.start_bot("play tactics --json");
    bot.wait_for_reply();
    bot.answer("guard");
    assert_eq!(home.latest_game()["turns"], 1);

    fs::remove_file(file_in_place_of_folder).unwrap();
    bot.answer("guard");
    home.run("resume", "").assert_failure("another copy");
}

#[test]
fn a_game_is_saved_once_its_folder_can_be_made() {
    let home = Home::new();
    let file_in_place_of_folder = home.write("mount", "");
    let mut bot = home.start_bot("JOUTE_HOME=mount/joute play tactics --json");
    bot.wait_for_reply();

    fs::remove_file(file_in_place_of_folder).unwrap();
    bot.answer("guard");
    let history = home.run("JOUTE_HOME=mount/joute history --json", "").last_json();
    assert_eq!(history[0]["turns"], 1);
}

#[cfg(unix)]
#[test]
fn the_folders_that_we_create_are_private_and_others_are_left_as_they_are() {
    use std::os::unix::fs::PermissionsExt;

    let home = Home::new();
    fs::set_permissions(home.path(), fs::Permissions::from_mode(0o755)).unwrap();
    home.run("JOUTE_HOME=share/joute play tactics", "");

    let mode_of = |name| home.path().join(name).metadata().unwrap().permissions().mode() & 0o777;
    assert_eq!(mode_of("."), 0o755);
    for created in ["share", "share/joute", "share/joute/games", "share/joute/unfinished"] {
        assert_eq!(mode_of(created), 0o700, "{created}");
    }
}

/// Plays one turn while strace makes a system call fail, and returns the program's warnings.
#[cfg(target_os = "linux")]
fn play_with_injected_fault(home: &Home, fault: &str) -> String {
    let output = assert_cmd::Command::new("strace")
        .args(["-f", "-o", "/dev/null", "-e", &format!("inject={fault}")])
        .args([crate::home::JOUTE_PATH, "play", "monsters", "--seed", "5", "--json"])
        .env("JOUTE_HOME", home.path())
        .write_stdin("heal\n")
        .output()
        .expect("this test needs strace, which .ci/run installs");
    let warnings = String::from_utf8_lossy(&output.stderr).into_owned();
    assert!(output.status.success(), "strace must be allowed to trace: {warnings}");
    warnings
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs strace"]
fn a_disk_that_cannot_lock_or_sync_or_is_busy_still_saves() {
    for fault in [
        "flock:error=ENOLCK",
        "flock:error=ENOSYS",
        "fsync:error=EOPNOTSUPP",
        "fsync:error=EINVAL",
        "fchmod:error=EPERM",
        "/^rename:error=EBUSY:when=1..3",
    ] {
        let home = Home::new();
        assert_eq!(play_with_injected_fault(&home, fault), "", "{fault}");
        assert_eq!(home.latest_game()["turns"], 1, "{fault}");
    }
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs strace"]
fn a_real_disk_error_is_reported_and_saves_nothing() {
    let home = Home::new();
    assert_ne!(play_with_injected_fault(&home, "fsync:error=EIO"), "");
    assert!(home.history().is_empty());
}

#[cfg(unix)]
#[test]
#[ignore = "needs root"]
fn what_root_plays_in_a_users_folder_belongs_to_that_user() {
    use std::os::unix::fs::{MetadataExt, chown};

    const USER_ID: u32 = 4321;
    let home = Home::new();
    chown(home.path(), Some(USER_ID), Some(USER_ID)).expect("only root can act as two users");
    home.run("JOUTE_HOME=share/joute daily", "guard\n");

    let lock_file = "unfinished/daily-2026-12-25.lock";
    for name in ["..", ".", "games", DAILY_FILE, "unfinished", lock_file, "recent.txt"] {
        let metadata = home.path().join("share/joute").join(name).metadata().unwrap();
        assert_eq!(metadata.uid(), USER_ID, "{name}");
        assert_eq!(metadata.gid(), USER_ID, "{name}");
    }
}
