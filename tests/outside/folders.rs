//! Folders as they really are: synced, on a network, and touched by other programs, users and clocks.

use std::fs::{self, File};
use std::time::{Duration, SystemTime};

use serde_json::{Value, json};

use crate::home::{Home, attacks, fixture, keys};

const DAILY: &str = "games/daily-2026-12-25.json";

/// The record that `joute ARGUMENTS` leaves after `answers`.
fn record(arguments: &str, answers: &str) -> String {
    let home = Home::new();
    home.run(&format!("{arguments} --json"), answers);
    fs::read_to_string(home.history()[0]["path"].as_str().unwrap()).unwrap()
}

fn guarded(turns: usize) -> String {
    record("play tactics --seed 7", &"guard\n".repeat(turns))
}

fn without_grades() -> String {
    fixture("v1/games/tactics.json").replace("79.6", "null")
}

fn stored(home: &Home, name: &str) -> Value {
    serde_json::from_str(&fs::read_to_string(home.path().join(name)).unwrap()).unwrap()
}

fn names(home: &Home, folder: &str) -> Vec<String> {
    let files = fs::read_dir(home.path().join(folder)).unwrap();
    let mut names: Vec<_> =
        files.map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

/// The id of the game that these arguments open.
fn opened(home: &Home, arguments: &str, answers: &str) -> String {
    home.run(&format!("{arguments} --json"), answers).lines()[0]["id"].as_str().unwrap().into()
}

#[test]
fn copies_of_a_game_count_once_and_the_furthest_is_played_on() {
    let (behind, ahead) = (guarded(1), guarded(3));
    for copy in [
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
        for (own, other) in [(&behind, &ahead), (&ahead, &behind)] {
            let home = Home::new();
            home.write("games/0badcafe.json", own);
            home.write(&format!("games/{}.json", copy.replace("ID", "0badcafe")), other);
            let listed = || -> Vec<_> {
                home.history().iter().map(|it| json!([it["id"], it["turns"]])).collect()
            };
            assert_eq!(listed(), [json!(["0badcafe", 3])], "{copy}");
            home.run("resume --json", "guard\n");
            assert_eq!(listed(), [json!(["0badcafe", 4])], "{copy}");
            assert_eq!(stored(&home, "games/0badcafe.json")["actions"], "gggg");
        }
    }
}

#[test]
fn of_two_different_endings_the_first_counts_and_the_other_is_practice() {
    let fresh = |answers: &str| {
        let played = Home::new();
        played.run("play tactics --difficulty easy --seed 7", keys(answers));
        let practice = fs::read_to_string(played.history()[0]["path"].as_str().unwrap()).unwrap();
        practice.replace("\"practice\": true", "\"practice\": false")
    };
    let first_and_won = fresh("taagahagthaaaa");
    let later_and_longer = fresh(&"g".repeat(99));
    let home = Home::new();
    home.write("games/0000000a.json", later_and_longer);
    home.write("games/0000000a (conflicted copy).json", first_and_won);

    let [defeat, win] = &home.history()[..] else { panic!("{:?}", home.history()) };
    assert!(defeat["turns"].as_u64() > win["turns"].as_u64());
    assert_eq!([&win["won"], &win["practice"]], [true, false]);
    assert_eq!([&defeat["won"], &defeat["practice"]], [false, true]);
    assert_eq!(win["id"], "0000000a");
}

#[test]
fn no_copy_of_a_game_clears_its_mark_of_the_coach() {
    let coached = guarded(1).replace("\"coached\": false", "\"coached\": true");
    for (own, other) in [(&coached, &guarded(3)), (&guarded(3), &coached)] {
        let home = Home::new();
        home.write("games/0badcafe.json", own);
        let copy = home.write("games/0badcafe 2.json", other);
        assert_eq!(home.history()[0]["coached"], true);
        home.run("resume --json", "guard\n");
        fs::remove_file(copy).unwrap();
        assert_eq!(home.history()[0]["coached"], true);
    }

    let home = Home::new();
    home.write("games/0badcafe.json", guarded(1));
    let mut bot = home.bot("resume --json");
    bot.listen();
    home.write("games/0badcafe.json", coached);
    bot.answer("guard");
    bot.answer("guard");
    assert_eq!(stored(&home, "games/0badcafe.json")["coached"], true);
}

#[test]
fn games_that_only_look_like_copies_all_count() {
    let (home, tactics) = (Home::new(), fixture("v1/games/tactics.json"));
    for name in ["00000001", "00000002", "game-1", "game-10", "my game"] {
        home.write(&format!("games/{name}.json"), &tactics);
    }
    home.write("games/00000001 2.json", fixture("v1/games/dragon.json"));
    let history = home.history();
    let mut ids: Vec<_> = history.iter().map(|it| it["id"].as_str().unwrap()).collect();
    ids.sort_unstable();
    assert_eq!(ids, ["00000001", "00000001 2", "00000002", "game-1", "game-10", "my game"]);
}

#[test]
fn moves_that_a_sync_tool_brings_during_play_are_not_written_over() {
    let home = Home::new();
    home.write("games/0badcafe.json", guarded(1));
    let mut bot = home.bot("resume --json");
    bot.listen();
    home.write("games/0badcafe.json", guarded(4));
    bot.answer("attack");
    assert_eq!(stored(&home, "games/0badcafe.json")["actions"], "ga");
    assert_eq!(stored(&home, "games/0badcafe.conflict-1.json")["actions"], "gggg");
    assert_eq!(home.history().iter().map(|it| &it["turns"]).collect::<Vec<_>>(), [4]);
}

#[test]
fn a_daily_finished_in_a_copy_gives_no_second_attempt() {
    for own in [Some(record("daily", "guard\n")), Some("{".into()), None] {
        let home = Home::new();
        own.map(|own| home.write(DAILY, own));
        home.write("games/daily-2026-12-25 2.json", fixture(&format!("v1/{DAILY}")));
        let end = home.run("daily --json", "").last();
        assert_eq!((&end["won"], home.history().len()), (&true.into(), 1));
    }
}

#[test]
fn litter_is_ignored_without_a_word_and_only_our_old_temporary_files_are_cleared() {
    let (home, hour) = (Home::new(), Duration::from_secs(3600));
    let litter = [".DS_Store", "._x.json", ".syncthing.x.json.tmp", ".x.json.icloud", "~$x.json"];
    let dated = |name: &str, date| {
        let path = home.write(name, [0, 5, 0x16, 0xff]);
        File::options().write(true).open(path).unwrap().set_modified(date).unwrap();
    };
    let now = SystemTime::now();
    for name in litter.into_iter().chain([".joute-Ab12Cd.tmp"]) {
        dated(&format!("games/{name}"), now - hour);
    }
    dated("games/.joute-future.tmp", now + hour);
    dated("games/.joute-active.tmp", now);
    dated(".joute-Ab12Cd.tmp", now - hour);
    dated(".tmpOthers", now - hour);
    let run = home.run("history --json", "");
    assert_eq!((run.last(), run.err.as_str()), (json!([]), ""));
    let mut kept = [&litter[..], &[".joute-active.tmp"]].concat();
    kept.sort_unstable();
    assert_eq!(names(&home, "games"), kept);
    assert_eq!(names(&home, ""), [".tmpOthers", "games"]);
}

#[test]
fn resume_means_the_game_last_played_here_whatever_the_dates() {
    let home = Home::new();
    let [first, second] = [(); 2].map(|()| opened(&home, "play tactics", "guard\n"));
    let redate = |id: &str, date: &str| {
        let mut record = stored(&home, &format!("games/{id}.json"));
        record["date"] = date.into();
        home.write(&format!("games/{id}.json"), record.to_string());
    };
    home.write("games/synced.json", guarded(1));
    redate("synced", "2099-06-01T00:00:00Z");
    redate(&first, "2099-01-01T00:00:00Z");
    redate(&second, "1999-01-01T00:00:00Z");
    assert_eq!(opened(&home, "resume", ""), second);
    opened(&home, &format!("resume {first}"), "guard\n");
    assert_eq!(opened(&home, "resume", ""), first);

    let mut elsewhere = home.bot("resume --json");
    elsewhere.listen();
    assert_eq!(opened(&home, "resume", &attacks()), second);
    assert_eq!(opened(&home, "resume", ""), "synced");
}

#[test]
fn a_record_left_without_its_grades_gets_them_when_next_seen() {
    for arguments in ["history", "resume", "resume killed --json", "replay killed", "--plain"] {
        let home = Home::new();
        home.write("games/killed.json", without_grades().replacen('{', "{\"Note\": \"Mine\",", 1));
        home.run(arguments, "");
        let mut expected: Value = serde_json::from_str(&fixture("v1/games/tactics.json")).unwrap();
        (expected["accuracy"], expected["retry"]) = (58.into(), false.into());
        expected["Note"] = "Mine".into();
        let mut graded = stored(&home, "games/killed.json");
        let habits = graded.as_object_mut().unwrap().remove("habits").unwrap();
        let lost: f64 = habits.as_object().unwrap().values().filter_map(Value::as_f64).sum();
        assert!((lost - expected["mistakes"].as_f64().unwrap()).abs() < 0.01, "{habits}");
        assert_eq!(graded, expected, "{arguments}");
    }
}

#[test]
fn stale_locks_are_cleared_when_next_seen() {
    let home = Home::new();
    home.write("games/killed.json", without_grades());
    home.write("games/open.json", guarded(1));
    for id in ["killed", "deleted", "open"] {
        home.write(&format!("unfinished/{id}.lock"), "");
    }
    assert!(home.history().iter().any(|it| it["mistakes"] == 79.6));
    assert_eq!(names(&home, "unfinished"), ["open.lock"]);
}

#[cfg(unix)]
#[test]
fn the_menu_repairs_what_a_kill_left() {
    let home = Home::new();
    home.write("games/killed.json", without_grades());
    home.write("unfinished/killed.lock", "");
    let mut pty = crate::pty::Pty::joute(&home, "");
    pty.sees("Quit").until(|pty| !pty.screen().contains("Continue"));
    let deadline = std::time::Instant::now() + Duration::from_secs(20);
    while stored(&home, "games/killed.json")["mistakes"] != 79.6 {
        assert!(std::time::Instant::now() < deadline, "the record never got its grades");
        std::thread::sleep(Duration::from_millis(10));
    }
    assert_eq!((pty.send("q").finish(), names(&home, "unfinished").len()), (0, 0));
}

#[test]
fn a_damaged_daily_is_named_and_set_aside_and_the_day_can_be_played() {
    let home = Home::new();
    let damaged = ["{".to_owned(), record("daily", "").replace("\"daily\"", "\"dail\"")];
    for (number, (text, cause)) in (1..).zip(damaged.iter().zip(["cut short", "\"daily\""])) {
        home.write(DAILY, text);
        let run = home.run("daily --json", "guard\n");
        let kept = format!("daily-2026-12-25.json.unreadable-{number}");
        assert!(run.err.contains(cause) && run.err.contains(&kept), "{}", run.err);
        assert_eq!(&fs::read_to_string(home.path().join("games").join(kept)).unwrap(), text);
        assert_eq!((run.status, &stored(&home, DAILY)["actions"]), (Some(0), &"g".into()));
    }
    assert_eq!(home.run("history", "").err, "");
}

#[test]
fn a_daily_from_a_newer_version_stays_where_it_is() {
    let (home, text) = (Home::new(), record("daily", "").replace("\"format\": 1", "\"format\": 2"));
    let path = home.write(DAILY, &text);
    assert_eq!((home.run("daily", "").status, fs::read_to_string(path).unwrap()), (Some(1), text));
}

#[test]
fn a_daily_that_lost_its_date_is_known_by_its_name() {
    let home = Home::new();
    home.write(DAILY, record("daily", "").replace("\"2026-12-25\"", "null"));
    assert_eq!(home.history()[0]["daily"], "2026-12-25");
}

#[test]
fn a_game_is_saved_where_no_lock_can_be_made_and_locked_once_one_can() {
    let home = Home::new();
    let obstacle = home.write("unfinished", "");
    let mut bot = home.bot("play tactics --json");
    bot.listen();
    bot.answer("guard");
    assert_eq!(home.history()[0]["turns"], 1);
    fs::remove_file(obstacle).unwrap();
    bot.answer("guard");
    assert!(home.run("resume", "").err.contains("another copy"));
}

#[test]
fn a_game_is_saved_once_its_folder_can_be_made() {
    let home = Home::new();
    let obstacle = home.write("mount", "");
    let mut bot = home.bot("JOUTE_HOME=mount/joute play tactics --json");
    bot.listen();
    fs::remove_file(obstacle).unwrap();
    bot.answer("guard");
    assert_eq!(home.run("JOUTE_HOME=mount/joute history --json", "").last()[0]["turns"], 1);
}

#[cfg(unix)]
#[test]
fn the_folders_that_we_create_are_private_and_others_are_left_as_they_are() {
    use std::os::unix::fs::PermissionsExt;
    let home = Home::new();
    fs::set_permissions(home.path(), fs::Permissions::from_mode(0o755)).unwrap();
    home.run("JOUTE_HOME=share/joute play tactics", "");
    let mode = |name| home.path().join(name).metadata().unwrap().permissions().mode() & 0o777;
    let made = ["share", "share/joute", "share/joute/games", "share/joute/unfinished"];
    assert_eq!((mode(""), made.map(mode)), (0o755, [0o700; 4]));
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs strace"]
fn a_disk_that_cannot_lock_or_sync_or_is_busy_still_saves() {
    for (fault, is_saved) in [
        ("flock:error=ENOLCK", true),
        ("flock:error=ENOSYS", true),
        ("fsync:error=EOPNOTSUPP", true),
        ("fsync:error=EINVAL", true),
        ("fchmod:error=EPERM", true),
        ("/^rename:error=EBUSY:when=1..3", true),
        ("fsync:error=EIO", false),
    ] {
        let home = Home::new();
        let output = assert_cmd::Command::new("strace")
            .args(["-f", "-o", "/dev/null", "-e", &format!("inject={fault}")])
            .args([crate::home::JOUTE, "play", "monsters", "--seed", "5", "--json"])
            .env("JOUTE_HOME", home.path())
            .write_stdin("heal\n")
            .output()
            .expect("this test needs strace, which .ci/run installs");
        let told = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success(), "strace must be allowed to trace: {told}");
        let turns = home.history().first().map(|game| game["turns"].clone());
        assert_eq!((turns, told.is_empty()), (is_saved.then(|| 1.into()), is_saved), "{fault}");
    }
}

#[cfg(unix)]
#[test]
#[ignore = "needs root"]
fn what_root_plays_in_a_users_folder_is_the_users() {
    use std::os::unix::fs::{MetadataExt, chown};
    const USER: u32 = 4321;
    let home = Home::new();
    chown(home.path(), Some(USER), Some(USER)).expect("only root can act as two users");
    home.run("JOUTE_HOME=share/joute daily", "guard\n");
    let made = ["..", "", "games", DAILY, "unfinished", "unfinished/daily-2026-12-25.lock"];
    for name in made.into_iter().chain(["recent.txt"]) {
        let made = home.path().join("share/joute").join(name).metadata().unwrap();
        assert_eq!((made.uid(), made.gid()), (USER, USER), "{name}");
    }
}
