//! Saved games and settings: old ones, bad ones, killed processes and two copies at once.

use std::fs;

use serde_json::json;

use crate::home::{Home, attacks, fixture};

#[test]
fn version_1_records_open_whole() {
    let home = Home::new();
    let ends = [
        ("monsters", json!([false, 10, { "hero": 0, "foe": 3 }, 10.3, true, true])),
        ("dragon", json!([false, 26, { "hero": 0, "foe": 36 }, 0.0, false, true])),
        ("tactics", json!([false, 11, { "hero": 0, "foe": 26 }, 79.6, false, true])),
        ("daily-2026-12-25", json!([true, 10, { "hero": 21, "foe": 0 }, 5.9, false, false])),
    ];
    for (id, expected) in ends {
        home.write(&format!("games/{id}.json"), fixture(&format!("v1/games/{id}.json")));
        let end = home.run(&format!("replay {id} --json"), "").last();
        let entry = home.history().into_iter().find(|entry| entry["id"] == id).unwrap();
        let found = json!([
            end["won"],
            end["turns"],
            end["hp"],
            entry["mistakes"],
            entry["coached"],
            entry["practice"]
        ]);
        assert_eq!(found, expected, "{id}");
    }
    home.write("games/unfinished.json", fixture("v1/games/unfinished.json"));
    let state = &home.run("resume --json", "").last()["state"];
    assert_eq!((&state["turn"], &state["hero"]["roll"]["faces"]), (&4.into(), &json!([5, 4, 3])));
}

#[test]
fn a_record_plays_however_an_editor_saved_it_and_replaying_stores_nothing() {
    let (home, record) = (Home::new(), fixture("v1/games/tactics.json"));
    let utf16 = format!("\u{feff}{record}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let texts = [
        record.clone(),
        format!("\u{feff}{record}"),
        record.replace('\n', "\r\n\t"),
        record.replace(['\n', ' '], ""),
        record.to_uppercase(),
    ];
    let mut replays: Vec<_> = (texts.map(String::into_bytes).into_iter().chain([utf16]))
        .map(|bytes| {
            home.write("copy", bytes);
            home.run("replay copy --json", "").last()
        })
        .collect();
    replays.dedup();
    assert_eq!((replays.len(), home.path().read_dir().unwrap().count()), (1, 1));
}

#[test]
fn a_record_in_capitals_is_saved_over_like_any_other() {
    let home = Home::new();
    let record = fixture("v1/games/unfinished.json").replacen('{', "{\"table\": 4,", 1);
    let path = home.write("games/loud.json", record.to_uppercase());
    assert_eq!(home.run("resume --json", "attack\n").last()["state"]["turn"], 5);
    assert_eq!(home.path().join("games").read_dir().unwrap().count(), 1);
    assert!(fs::read_to_string(path).unwrap().contains("\"table\": 4"));
}

#[test]
fn a_bad_record_is_named_with_its_cause_and_left_alone() {
    let good = fixture("v1/games/tactics.json");
    let cases = [
        (String::new(), "empty"),
        (good[..good.len() / 2].to_owned(), "cut short"),
        (
            good.replace("\"format\": 1", "\"format\": 2").replace("seed", "germ"),
            "newer version of Joute (format 2)",
        ),
        (good.replace("\"rules\": 1", "\"rules\": 7"), "rules revision 7"),
        (good.replace("\"agth", "\"agtt"), "action 4 (\"t\") is illegal"),
        (good.replace("aaa\"", "aaaa\""), "action 12 (\"a\") is illegal"),
        (good.replace("\"agth", "\"\\u001b[2J"), "action 1 (\"?\") is illegal"),
        (good.replace("aaa\"", "aa\""), "recorded state"),
        (good.replace("\"lost\"", "\"won\""), "recorded state"),
        (fixture("v1/games/unfinished.json").replace("\"atg\"", "\"aag\""), "recorded state"),
        (good.replace("79.6", "1e300"), "\"mistakes\""),
        (good.replace("79.6", "79.6, \"accuracy\": 101"), "\"accuracy\""),
        (good.replace("79.6", "79.6, \"retry\": 1"), "\"retry\""),
        (good.replace("mage", "bard"), "\"class\""),
        (good.replace("\"7\"", "7"), "\"seed\""),
        (good.replace("\"rules\": 1,", "\"rules\": 1"), "line 4"),
        (good.clone() + &" ".repeat(1 << 20), "1 MiB"),
        ("[".repeat(100_000), "nested"),
        ("[1]".to_owned(), "not a record"),
    ];
    for (text, cause) in cases {
        let home = Home::new();
        let path = home.write("games/bad.json", &text);
        home.write("games/good.json", &good);
        let replay = home.run("replay bad", "");
        assert_eq!((replay.status, replay.out.as_str()), (Some(1), ""), "{cause}");
        let history = home.run("history --json", "");
        for told in [&replay.err, &history.err] {
            assert!(
                told.contains("bad.json") && told.contains(cause) && !told.contains('\x1b'),
                "{cause}: {told}"
            );
        }
        assert_eq!(history.last().as_array().unwrap().len(), 1);
        assert_eq!(fs::read_to_string(path).unwrap(), text);
    }
}

#[test]
fn resume_names_an_unfinished_game_that_has_been_damaged() {
    let home = Home::new();
    home.run("play tactics", "");
    let path = home.history()[0]["path"].as_str().unwrap().to_owned();
    fs::write(&path, "{").unwrap();
    let alone = home.run("resume", "");
    home.run("play monsters", "");
    let beside_another = home.run("resume", "");
    assert_eq!((alone.status, beside_another.status), (Some(1), Some(0)));
    assert!(alone.err.contains(&path) && beside_another.err.contains(&path));
}

#[cfg(unix)]
#[test]
fn a_file_name_sends_no_control_codes() {
    let home = Home::new();
    home.write("games/\x1b[2J\u{9b}good.json", fixture("v1/games/dragon.json"));
    home.write("games/\x1b[2J\u{9b}bad.json", "");
    for arguments in ["history", "history --json"] {
        let run = home.run(arguments, "");
        assert!(run.out.contains("good") && run.err.contains("bad"));
        assert!(!(run.out + &run.err).contains(['\x1b', '\u{9b}']));
    }
}

#[test]
fn a_killed_game_resumes_at_the_same_question() {
    let home = Home::new();
    let mut bot = home.bot("play tactics --json");
    bot.listen();
    bot.answer("guard");
    let question = bot.answer("heal");
    drop(bot);
    assert_eq!(home.bot("resume --json").listen(), question);
}

#[test]
fn two_copies_lose_nothing_and_cannot_share_a_game() {
    let home = Home::new();
    let [mut first, mut second] = ["play tactics --json", "daily --json"].map(|it| home.bot(it));
    for bot in [&mut first, &mut second] {
        bot.listen();
    }
    for _ in 0..3 {
        first.answer("guard");
        second.answer("guard");
    }
    for arguments in ["resume", "daily"] {
        let run = home.run(arguments, attacks());
        assert!(run.status == Some(1) && run.err.contains("another copy"), "{}", run.err);
    }
    drop((first, second));
    assert_eq!(home.history().iter().map(|game| &game["turns"]).collect::<Vec<_>>(), [3, 3]);
    assert_eq!(home.run("resume --json", attacks()).last()["type"], "end");
    assert_eq!(home.run("resume --json", attacks()).last()["type"], "end");
}

#[test]
fn a_save_that_failed_is_tried_again_on_the_way_out() {
    let home = Home::new();
    let (games, away) = (home.path().join("games"), home.path().join("away"));
    let mut bot = home.bot("play tactics --json");
    bot.listen();
    fs::rename(&games, &away).unwrap();
    fs::write(&games, "").unwrap();
    bot.answer("guard");
    fs::remove_file(&games).unwrap();
    fs::rename(&away, &games).unwrap();
    assert!(bot.child.wait().unwrap().success());
    assert_eq!(home.history()[0]["turns"], 1);
}

#[cfg(unix)]
#[test]
fn a_named_pipe_among_our_files_is_refused_instead_of_waited_for() {
    let home = Home::new();
    home.write("games/good.json", fixture("v1/games/dragon.json"));
    let pipes = ["settings.toml", "games/pipe.json"].map(|name| home.path().join(name));
    assert!(std::process::Command::new("mkfifo").args(pipes).status().unwrap().success());
    assert_eq!(home.run("history", "").err.matches("not an ordinary file").count(), 2);
}

#[test]
fn a_folder_that_cannot_be_written_is_said_once() {
    let home = Home::new();
    home.write("file", "");
    let run = home.run("JOUTE_HOME=file/joute play tactics --json", attacks());
    assert_eq!(
        (&run.last()["type"], run.err.matches("not being saved").count()),
        (&"end".into(), 1)
    );
    assert!(!home.run("JOUTE_HOME=file/joute play tactics", "").out.contains("is saved"));
}

#[cfg(target_os = "linux")]
#[test]
fn without_joute_home_files_go_to_the_usual_folders() {
    let home = Home::new();
    home.write(".config/joute/settings.toml", "language = 'fr'");
    let run = home.run(&format!("JOUTE_HOME= HOME={} play dragon", home.path().display()), "");
    assert!(run.out.starts_with("Chevalier"));
    assert_eq!(home.path().join(".local/share/joute/games").read_dir().unwrap().count(), 1);
}

#[test]
fn a_wrong_setting_is_named_with_its_line_and_the_file_is_kept() {
    let (home, text) = (Home::new(), "# mine\nwin_chance = false\nspeed = \"warp\"\n");
    let path = home.write("settings.toml", text);
    let run = home.run("play tactics", "");
    assert!(
        run.err.contains("settings.toml, line 3: speed") && !run.out.contains("chance"),
        "{}",
        run.err
    );
    assert_eq!((run.status, fs::read_to_string(path).unwrap()), (Some(0), text.into()));
}

#[test]
fn the_settings_take_the_words_that_flags_take_in_utf_8_or_utf_16() {
    let (home, text) = (Home::new(), "\u{feff}language = 'Français'\nspeed = 'instantanée'");
    let utf16 = |order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
    for bytes in [text.as_bytes().to_vec(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
        home.write("settings.toml", bytes);
        let run = home.run("history", "");
        assert!(run.out.starts_with("Aucune") && run.err.is_empty(), "{}", run.err);
    }
}

#[test]
fn a_latin_1_accent_in_a_value_is_a_named_wrong_line() {
    let home = Home::new();
    home.write("settings.toml", b"# r\xe9glages\nlanguage = 'fr'\nspeed = 'instantan\xe9e'\n");
    let run = home.run("history", "");
    assert!(run.out.starts_with("Aucune") && run.err.contains("ligne 3 : speed"), "{}", run.err);
    assert_eq!(run.err.lines().count(), 1);
}

#[test]
fn a_flood_of_wrong_settings_gets_a_handful_of_warnings() {
    let home = Home::new();
    for (lines, warnings, last) in [(1000, 5, "1000 in all"), (400_000, 1, "limit of 64 KiB")] {
        home.write("settings.toml", "x\n".repeat(lines));
        let told = home.run("history", "").err;
        assert!(told.lines().count() == warnings && told.contains(last), "{told}");
    }
}

#[cfg(unix)]
#[test]
fn a_game_longer_than_the_log_remembers_plays_on() {
    let home = Home::new();
    home.run("play monsters --seed 5 --json", "heal\n".repeat(25_000));
    let mut pty = crate::pty::Pty::joute(&home, "resume");
    pty.sees("Turn 25000").sees("Turn 25001").send("h").sees("Turn 25002");
}

#[test]
fn a_game_of_ten_thousand_turns_stays_small_and_resumes() {
    let home = Home::new();
    let asked = home.run("play monsters --seed 5 --json", "heal\n".repeat(10_000)).last();
    assert_eq!(
        (&asked["state"]["turn"], &home.run("resume --json", "").last()),
        (&10_001.into(), &asked)
    );
    assert!(fs::metadata(home.history()[0]["path"].as_str().unwrap()).unwrap().len() < 11_000);
}
