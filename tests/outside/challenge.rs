//! Challenging a friend: codes out of one home and into another.

use std::fs;

use serde_json::{Value, json};

use crate::home::{Home, attacks, fixture, keys};

const TODAY: &str = "2026-12-25";

/// The code of the latest game in `home`.
fn latest_code(home: &Home) -> String {
    let id = home.history()[0]["id"].as_str().unwrap().to_owned();
    home.run(&format!("challenge {id} --json"), "").last()["code"].as_str().unwrap().to_owned()
}

/// The code of a game that a friend played in a home of their own.
fn friends_code(arguments: &str, answers: String) -> String {
    let home = Home::new();
    home.run(arguments, answers);
    latest_code(&home)
}

fn tactics_code() -> String {
    friends_code("play tactics --class mage --seed 7", keys("agthaaaaaaa"))
}

/// Attacks, and takes every first door.
fn charge() -> String {
    "first\nattack\n".repeat(200)
}

/// Real codes, each with its game.
fn real_codes() -> Vec<Value> {
    fixture("codes/v1.jsonl").lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn stores_nothing(home: &Home) -> bool {
    fs::read_dir(home.path()).unwrap().next().is_none()
}

#[test]
fn a_friend_plays_blind_and_both_get_the_same_comparison() {
    let (ann, bob) = (Home::new(), Home::new());
    ann.run("play tactics --class mage --seed 7", keys("agthaaaaaaa"));
    let id = ann.history()[0]["id"].as_str().unwrap().to_owned();
    let line = ann.run(&format!("challenge {id}"), "").out;
    assert_eq!(line, format!("joute accept {}\n", latest_code(&ann)));

    let mut lines = bob.run(&format!("accept --json {line}"), attacks()).lines();
    let comparison = lines.pop().unwrap();
    assert_eq!(lines.last().unwrap()["seed"], "7");
    let mut questions = lines.iter().filter(|line| line["type"] == "choose").peekable();
    assert!(questions.peek().is_some() && questions.all(|it| it["state"]["win_chance"].is_null()));
    for (home, player) in [(&bob, "you"), (&ann, "them")] {
        for field in ["won", "turns", "mistakes", "accuracy", "coached"] {
            assert_eq!(comparison[player][field], home.history()[0][field], "{player} {field}");
        }
    }
    assert_eq!(
        [&comparison["type"], &comparison["first_difference"]],
        [&json!("comparison"), &json!(1)]
    );
    assert_eq!(comparison["reply"], latest_code(&bob));

    let reply = ann.run(&format!("accept {} --json", latest_code(&bob)), "").lines();
    let [reply] = &reply[..] else { panic!("{reply:?}") };
    assert_eq!([&reply["you"], &reply["them"]], [&comparison["them"], &comparison["you"]]);
    assert_eq!(reply["why"], comparison["why"]);
    assert_ne!(reply["better"], comparison["better"]);
    assert_eq!(ann.history().len(), 1);
}

#[test]
fn plain_mode_hides_the_odds_and_the_coach_and_then_compares() {
    let code = tactics_code();
    let told = ["en", "fr"].map(|lang| {
        let told =
            Home::new().run(&format!("accept {code} --lang {lang}"), keys("c") + &attacks()).out;
        let (game, _) = told.split_once(if lang == "en" { "Review." } else { "Analyse." }).unwrap();
        assert!(!game.contains('%') && !game.contains("[C]"), "{game}");
        told[told.find("\nCompar").unwrap()..].to_owned()
    });
    insta::assert_snapshot!(told.concat());
}

#[test]
fn plain_mode_gives_the_code_after_a_game_and_its_menu_takes_one() {
    let told = Home::new().run("play tactics --class mage --seed 7", keys("agthaaaaaaa")).out;
    let line = told.lines().find(|line| line.starts_with("To challenge a friend")).unwrap();
    let slip = line.replace("accept A", "accept B");
    for answers in [format!("{line}\n"), format!("a\n\na\n{slip}\n{line}\n")] {
        let told = Home::new().run("--plain", answers.clone()).out;
        assert!(told.contains("A friend's challenge") && told.contains("Turn 1"), "{told}");
        assert_eq!(told.contains("extra character"), answers.contains(&slip));
    }
}

#[test]
fn a_challenge_is_resumed_and_accepting_it_again_gives_no_second_attempt() {
    let (home, code) = (Home::new(), tactics_code());
    home.run(&format!("accept {code} --json"), "attack\nattack\n");
    let state = home.run(&format!("accept {code} --json"), "attack\n").last()["state"].clone();
    assert_eq!([&state["turn"], &state["win_chance"]], [&json!(4), &Value::Null]);
    assert_eq!(home.run("resume --json", attacks()).last()["type"], "comparison");
    assert_eq!(home.history().len(), 1);
}

#[test]
fn a_friend_who_only_guarded_did_not_choose_better_than_a_winner() {
    let accept = "accept AEAAEAABV25ZVQM9KK8BAU7VPMF49LV73K2ZLBYW";
    let home = Home::new();
    let told = home.run(accept, keys("taagaaaaahaa")).out;
    assert!(told.contains("You chose better. Only you won."), "{told}");
    let comparison = home.run(&format!("{accept} --json"), "").last();
    assert_eq!(comparison["better"], "you");
    assert!(comparison["you"]["mistakes"].as_f64() > comparison["them"]["mistakes"].as_f64());
}

#[test]
fn a_later_game_on_the_same_dice_gives_the_first_ones_code_so_both_friends_see_one_pair() {
    let ann = Home::new();
    ann.run("play tactics --seed 7", "guard\n".repeat(99));
    let first = ann.history()[0].clone();
    let first_id = first["id"].as_str().unwrap();
    let code = latest_code(&ann);
    for again in ["play tactics --seed 7".to_owned(), format!("retry {first_id}")] {
        let told = ann.run(&again, attacks()).out;
        assert!(told.contains(&code) && told.contains("your first game"), "{told}");
        let latest = ann.history()[0]["id"].as_str().unwrap().to_owned();
        let run = ann.run(&format!("challenge {latest}"), "");
        assert!(run.out.contains(&code) && run.err.contains("your first game"), "{}", run.err);
        let line = ann.run(&format!("challenge {latest} --json"), "").last();
        assert_eq!(line, json!({"code": code, "first_game": first_id}));
    }

    let bobs = Home::new().run(&format!("accept {code} --json"), attacks()).last();
    let anns = ann.run(&format!("accept {} --json", bobs["reply"]), "").last();
    assert_eq!([&anns["you"], &anns["them"]], [&bobs["them"], &bobs["you"]]);
}

#[test]
fn a_file_from_elsewhere_gives_its_own_code_and_a_lone_retry_stands_for_its_dice() {
    let home = Home::new();
    home.write("game.json", fixture("v1/games/tactics.json"));
    home.run("retry game.json --json", "guard\n".repeat(99));
    assert_eq!(home.run("challenge game.json --json", "").last()["code"], tactics_code());

    let theirs =
        Home::new().run(&format!("accept {} --json", latest_code(&home)), attacks()).last();
    let mine = home.run(&format!("accept {} --json", theirs["reply"]), "").last();
    assert_eq!(theirs["them"]["retry"], true);
    assert_eq!(mine["you"], theirs["them"]);
}

#[test]
fn a_challenge_finished_after_another_game_on_its_dice_compares_that_game() {
    let home = Home::new();
    home.run(&format!("accept {} --json", tactics_code()), "attack\n");
    let id = home.history()[0]["id"].as_str().unwrap().to_owned();
    home.run("play tactics --class mage --seed 7 --json", "guard\n".repeat(99));
    let first = latest_code(&home);
    assert_eq!(home.run(&format!("resume {id} --json"), attacks()).last()["reply"], first);
}

#[test]
fn the_plain_menu_names_the_damage_in_a_friends_code_that_follows_the_players_own() {
    let home = Home::new();
    home.run("play tactics --class mage --seed 7", attacks());
    let mut damaged = tactics_code();
    let last = damaged.pop();
    damaged.push(if last == Some('A') { 'B' } else { 'A' });
    let alone = Home::new().run(&format!("accept {damaged}"), "").err;
    let cause = alone.trim().trim_start_matches("joute: ").split('.').next().unwrap();

    let pasted = format!("joute accept {}\njoute accept {damaged}\n", latest_code(&home));
    let told = home.run("--plain", pasted).out;
    assert!(told.contains("That is your own code.") && told.contains(cause), "{cause}: {told}");
}

#[test]
fn a_mail_that_quotes_the_players_own_code_is_compared_with_the_friends() {
    let home = Home::new();
    home.run("play tactics --class mage --seed 7", attacks());
    let own = latest_code(&home);
    let friends = tactics_code();
    for mail in [format!("{friends} You wrote: > {own}"), format!("> {own} Mine: {friends} 🎲")] {
        let comparison = home.run(&format!("accept {mail} --json"), "").last();
        assert_eq!(comparison["them"]["mistakes"], 79.6);
    }
    let damaged = home.run(&format!("accept {} > {own}", &friends[..39]), "");
    assert!(damaged.status == Some(1) && damaged.err.contains("cut short"), "{}", damaged.out);

    let (start, end) = friends.split_at(7);
    for mail in
        [format!("> joute accept {own}\n\nMine: {friends}\n"), format!("Mine: {start}\n{end}\n")]
    {
        let told = home.run("--plain", mail).out;
        assert!(told.contains("Your friend: Defeat in 11 turns"), "{told}");
    }
}

#[test]
fn a_code_tells_of_the_coach() {
    let code = friends_code("play monsters --draft --seed 5", keys("c1") + &attacks());
    let comparison = Home::new().run(&format!("accept {code} --json"), charge()).last();
    assert_eq!([&comparison["you"]["coached"], &comparison["them"]["coached"]], [false, true]);
    assert!(comparison["first_difference"].is_null() && comparison["better"].is_null());
}

#[test]
fn a_ranked_quest_that_is_won_for_a_friend_moves_no_rank() {
    let (home, quest) = (Home::new(), real_codes().pop().unwrap());
    assert_eq!([&quest["setup"]["rank"], &quest["won"]], [&json!(1), &json!(true)]);
    let (ranks, [code, actions]) =
        (home.run("ranks", "").out, ["code", "actions"].map(|it| quest[it].as_str().unwrap()));
    let told = home.run(&format!("accept {code}"), keys(actions)).out;
    assert!(told.contains("You made the same choices") && told.contains("You: Victory"), "{told}");
    assert_eq!(home.run("ranks", "").out, ranks);
    assert_eq!(home.history()[0]["practice"], true);
}

#[test]
fn a_code_for_todays_daily_is_that_daily() {
    for game in ["tactics", "quest"] {
        let (home, code) = (Home::new(), friends_code(&format!("daily {game} --json"), charge()));
        home.run(&format!("daily {game} --json"), "first\nattack\n");
        assert_eq!(home.run(&format!("accept {code} --json"), "").last()["state"]["turn"], 2);
        let comparison = home.run(&format!("daily {game} --json"), charge()).last();
        assert_eq!(comparison["you"], comparison["them"]);
        assert!(home.history().len() == 1 && home.history()[0]["daily"] == TODAY);
    }
    let (home, code) = (Home::new(), friends_code("daily --json", attacks()));
    home.run(&format!("accept {code} --json"), attacks());
    assert_eq!(home.history()[0]["daily"], TODAY);
}

#[test]
fn no_code_rehearses_a_daily_or_counts_for_another_day() {
    let daily = |date| friends_code(&format!("daily --json JOUTE_TODAY={date}"), attacks());
    let home = Home::new();
    let refusal = |arguments: String| {
        let run = home.run(&format!("accept {arguments}"), attacks());
        assert!(run.status == Some(1) && run.out.is_empty(), "{}", run.out);
        run.err
    };
    for date in ["2026-12-26", "2099-01-01"] {
        assert!(refusal(daily(date)).contains(&format!("daily of {date}, a day still to come")));
    }
    let seed =
        Home::new().run("daily --json", attacks()).last()["seed"].as_str().unwrap().to_owned();
    let same_dice =
        friends_code(&format!("play tactics --difficulty easy --seed {seed}"), attacks());
    assert!(refusal(same_dice).contains("joute daily tactics --date 2026-12-25"));
    assert!(stores_nothing(&home));

    home.run(&format!("accept {} --json", daily("2026-12-24")), attacks());
    assert_eq!(
        [&home.history()[0]["daily"], &home.history()[0]["finished"]],
        [&Value::Null, &json!(true)]
    );

    // A daily that was begun yesterday can still be finished in time.
    home.run("daily --json JOUTE_TODAY=2099-01-01", "attack\n");
    let message = refusal(format!("{} JOUTE_TODAY=2099-01-02", daily("2099-01-01")));
    assert!(message.contains("joute daily tactics --date 2099-01-01"), "{message}");
}

#[test]
fn a_code_survives_mail_and_a_bad_one_is_named_and_stores_nothing() {
    let (home, code) = (Home::new(), tactics_code());
    for (text, cause) in [
        (code.replacen('A', "B", 1), "wrong, missing or extra character"),
        (code[1..].to_owned(), "wrong, missing or extra character"),
        (code.replacen('A', "0", 1), "wrong character, \"0\""),
        (code.repeat(501), "over 20000 characters"),
        ("good luck to all of you and see you tomorrow".to_owned(), "no code here"),
    ] {
        let run = home.run(&format!("accept {text}"), attacks());
        assert!(
            run.status == Some(1) && run.out.is_empty() && run.err.contains(cause),
            "{}",
            run.err
        );
    }
    assert!(home.run("accept", "").status == Some(2) && stores_nothing(&home));
    let mailed = format!("“Joute accept {} > {}” good luck", code[..9].to_lowercase(), &code[9..]);
    assert_eq!(home.run(&format!("accept {mailed} --json"), "").lines()[0]["class"], "mage");
}

#[test]
fn only_a_finished_game_with_choices_has_a_code() {
    let home = Home::new();
    for (name, cause) in [("unfinished", "isn't over"), ("dragon", "no choices")] {
        home.write(name, fixture(&format!("v1/games/{name}.json")));
        let run = home.run(&format!("challenge {name}"), "");
        assert!(
            run.status == Some(1) && run.out.is_empty() && run.err.contains(cause),
            "{}",
            run.err
        );
    }
}

#[test]
fn real_records_of_a_challenge_open_whole_and_a_copy_passes_on_its_code() {
    let home = Home::new();
    home.write("games/done.json", fixture("v1/challenges/finished.json"));
    assert_eq!(home.run("resume done --json", "").last()["them"]["mistakes"], 79.6);

    // The file that is played furthest has lost its code, and a sync tool's copy still has it.
    let (home, text) = (Home::new(), fixture("v1/challenges/unfinished.json"));
    let mut bare: Value = serde_json::from_str(&text).unwrap();
    bare.as_object_mut().unwrap().remove("friend_code").unwrap();
    home.write("games/game.json", bare.to_string());
    home.run("resume game --json", "attack\n");
    home.write("games/game (1).json", &text);
    assert!(home.run("resume game --json", "").last()["state"]["win_chance"].is_null());
    assert_eq!(home.run("resume game --json", attacks()).last()["them"]["turns"], 11);
}

#[test]
fn a_record_is_refused_if_its_friends_code_is_damaged_or_for_other_dice() {
    let (home, codes) = (Home::new(), real_codes());
    let [own, other] = [0, 2].map(|it| codes[it]["code"].as_str().unwrap());
    for wrong in [&own[1..], other] {
        home.write("game.json", fixture("v1/challenges/finished.json").replace(own, wrong));
        assert!(
            home.run("replay game.json", "").err.contains("\"friend_code\" is missing or wrong")
        );
    }
}

#[test]
fn a_retry_of_a_challenge_is_ordinary_practice() {
    let home = Home::new();
    home.write("game.json", fixture("v1/challenges/finished.json"));
    let lines = home.run("retry game.json --json", attacks()).lines();
    assert!(lines.iter().any(|line| line["state"]["win_chance"].is_f64()));
    assert_eq!(lines.last().unwrap()["type"], "end");
}

#[cfg(unix)]
#[test]
fn a_code_is_pasted_into_the_menu_and_the_reply_is_left_on_the_terminal() {
    use crate::pty::{ENTER, Pty};

    let (home, code) = (Home::new(), tactics_code());
    home.run("play tactics --class mage --seed 7", attacks());
    let mut pty = Pty::joute(&home, "");
    pty.open_entry("Friend's challenge").sees("Paste your friend's code");
    pty.send(&format!("\x1b[200~'joute accept {}\r{}'\r\x1b[201~", &code[..20], &code[20..]));
    pty.sees("Press Enter").send(ENTER).sees("You chose better").send("c").sees("Send this line");
    assert_eq!(pty.send("q").finish(), 0);
    assert!(pty.written().contains("\x1b]52;c;"));
    assert!(pty.screen().contains(&format!("joute accept {}", latest_code(&home))));
}
