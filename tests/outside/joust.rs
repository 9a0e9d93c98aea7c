//! The Joust from outside: JSON, plain mode, records, challenges and the real screen.

use serde_json::{Value, json};

use crate::home::{Home, fixture, keys};

/// Plays to the end with the first action on offer, and returns the questions and the last line.
fn play(home: &Home, arguments: &str) -> (Vec<Value>, Value) {
    let mut bot = home.bot(&format!("{arguments} --json"));
    let (mut line, mut asked) = (bot.listen(), Vec::new());
    while line["type"] == "choose" {
        let next = bot.answer(line["actions"][0].as_str().unwrap());
        asked.push(std::mem::replace(&mut line, next));
    }
    (asked, line)
}

#[test]
fn a_script_is_asked_only_for_its_own_side_and_wins_for_it() {
    for (side, sides) in [("hero", &["hero"][..]), ("dragon", &["foe"]), ("both", &["foe", "hero"])]
    {
        let (asked, end) = play(&Home::new(), &format!("play joust --side {side} --seed 3"));
        let mut asked_for: Vec<_> =
            asked.iter().map(|it| it["state"]["side"].as_str().unwrap()).collect();
        asked_for.sort_unstable();
        asked_for.dedup();
        assert_eq!(asked_for, sides);
        assert_eq!(end["winner"], if end["hp"]["hero"] == 0 { "foe" } else { "hero" });
        assert_eq!(end["won"], end["winner"] == if side == "dragon" { "foe" } else { "hero" });
    }
}

#[test]
fn the_dragon_sees_each_moves_blow_and_is_refused_a_spent_one() {
    let run = Home::new()
        .run("play joust --side dragon --dragon air --seed 3 --json", "attack\nSMASH\nsmash\n");
    let lines = run.lines();
    let of = |kind: &str| Vec::from_iter(lines.iter().filter(|line| line["type"] == kind));
    let (first, last) = (of("choose")[0], *of("choose").last().unwrap());
    let [hero, foe] =
        ["hero", "foe"].map(|side| first["state"][side]["roll"]["total"].as_u64().unwrap());
    assert_eq!(
        first["state"]["blows"],
        json!({"pierce": foe, "mimic": hero, "lunge": foe, "smash": 2 * foe})
    );
    assert_eq!(last["actions"], json!(["pierce", "mimic", "lunge"]));
    assert_eq!(
        Vec::from_iter(of("error").iter().map(|it| &it["error"])),
        ["unknown", "unavailable"]
    );
    assert_eq!(of("lay")[0]["blow"]["move"], "smash");
}

#[test]
fn a_joust_left_and_resumed_is_the_game_that_it_would_have_been() {
    let (whole, parted) = (Home::new(), Home::new());
    let (_, end) = play(&whole, "play joust --rival novice --seed 9");
    parted.run("play joust --rival novice --seed 9 --json", "attack\n".repeat(3));
    assert_eq!(play(&parted, "resume").1, end);
    let stored = &parted.history()[0];
    assert_eq!([&stored["plays"], &stored["rival"], &stored["dragon"]], ["hero", "novice", "fire"]);

    let id = stored["id"].as_str().unwrap();
    assert_eq!(play(&parted, &format!("retry {id} --turn 2")).1, end);
}

#[test]
fn real_records_open_and_a_wrong_field_is_named() {
    let home = Home::new();
    for name in ["hero", "dragon", "both"] {
        let record = fixture(&format!("v1/jousts/{name}.json"));
        home.write("game.json", &record);
        let (stored, end): (Value, _) = (
            serde_json::from_str(&record).unwrap(),
            home.run("replay game.json --json", "").last(),
        );
        assert_eq!(
            (&end["turns"], end["won"] == true),
            (&stored["check"]["turns"], stored["result"] == "won")
        );
    }
    for (field, value) in [
        ("rival", json!("wizard")),
        ("rival", Value::Null),
        ("plays", json!("judge")),
        ("dragon", json!(3)),
    ] {
        let mut record: Value = serde_json::from_str(&fixture("v1/jousts/hero.json")).unwrap();
        record[field] = value;
        home.write("game.json", record.to_string());
        let run = home.run("replay game.json --json", "");
        assert!(run.status == Some(1) && run.err.contains(&format!("\"{field}\"")), "{}", run.err);
    }
}

#[test]
fn a_review_splits_a_result_into_the_dice_and_each_sides_mistakes() {
    let home = Home::new();
    home.write("game.json", fixture("v1/jousts/both.json"));
    let lines = home.run("review game.json --json", "").lines();
    let (summary, choices) = lines.split_last().unwrap();
    let figure = |line: &Value, field: &str| line[field].as_f64().unwrap();
    let lost = |side| {
        choices.iter().filter(|it| it["side"] == side).map(|it| figure(it, "lost")).sum::<f64>()
    };
    assert!((lost("hero") - figure(summary, "mistakes")).abs() < 0.01);
    assert!((lost("foe") - figure(summary, "opponent_mistakes")).abs() < 0.01);

    let better = if lost("hero") < lost("foe") { "The knight" } else { "The dragon" };
    let told = home.run("review game.json", "").out;
    assert!(told.contains(&format!("{better} played better")), "{told}");
}

#[test]
fn a_joust_against_the_computer_can_be_sent_to_a_friend() {
    let (sender, friend) = (Home::new(), Home::new());
    sender.write("game.json", fixture("v1/jousts/dragon.json"));
    let code = sender.run("challenge game.json --json", "").last()["code"].clone();
    assert_eq!(code, fixture("codes/joust.txt").trim());
    let accept = format!("accept {}", code.as_str().unwrap());
    let (asked, _) = play(&friend, &accept);
    assert!(
        asked.iter().all(|it| it["state"]["win_chance"].is_null() && it["state"]["side"] == "foe")
    );
    assert_eq!(friend.run(&format!("{accept} --json"), "").last()["type"], "comparison");

    sender.write("game.json", fixture("v1/jousts/both.json"));
    let refused = sender.run("challenge game.json", "");
    assert!(refused.status == Some(1) && refused.err.contains("Two people"), "{}", refused.err);
}

#[test]
fn a_simulation_counts_the_wins_of_the_side_that_it_plays() {
    let home = Home::new();
    let rate = |flags: &str| {
        let answer =
            home.run(&format!("simulate joust --games 1000 --seed 1 --json {flags}"), "").last();
        ["rate", "exact"].map(|field| answer[field].as_f64().unwrap())
    };
    let [coached, exact] = rate("--side dragon --rival novice");
    assert!(coached > 0.8 && (exact - (1.0 - 0.508_173)).abs() < 1e-5);
    assert!(rate("--side dragon --rival perfect --policy attack")[0] < 0.4);
}

#[test]
fn flags_that_make_no_sense_are_wrong_usage() {
    for (arguments, cause) in [
        ("simulate joust --side both", "one side"),
        ("play joust --side both --rival master", "--rival"),
        ("play joust --difficulty hard", "--difficulty"),
        ("play joust --class none", "knight"),
        ("play tactics --dragon air", "--dragon"),
        ("odds joust --rival master", "--rival"),
    ] {
        let run = Home::new().run(arguments, "");
        assert!(run.status == Some(2) && run.err.contains(cause), "{arguments}: {}", run.err);
    }
}

#[test]
fn plain_mode_speaks_to_the_dragon_and_keeps_the_score_of_two_people() {
    let home = Home::new();
    let told = home.run("--plain", "joust dragon water master\nc\nbreath\n").out;
    for words in [
        "water dragon vs knight, master",
        "Rival: Maud.",
        "Coach: ",
        "Your breath engulfs the knight",
    ] {
        assert!(told.contains(words), "no {words:?} in {told}");
    }
    let lose = keys(&"1g2g3gg".repeat(8));
    let told = home.run("play joust --side both --plain", format!("{lose}r\n{lose}")).out;
    for words in
        ["Player 1  0 – 1  Player 2", "Player 2 plays the knight", "Player 1  1 – 1  Player 2"]
    {
        assert!(told.contains(words), "no {words:?} in {told}");
    }
}

#[cfg(unix)]
#[test]
fn a_joust_from_the_menu_to_its_review_on_the_real_screen() {
    use crate::pty::{ENTER, Pty};

    let home = Home::new();
    let mut pty = Pty::joute(&home, "--speed instant");
    pty.open_entry("The Joust").sees("You play");
    pty.send(ENTER).sees("Your turn").attack_to_the_end().send("v").sees("Review · The Joust");
    assert_eq!(pty.send("q").finish(), 0);
    assert_eq!(home.history()[0]["game"], "joust");
}

#[test]
fn a_resumed_return_match_keeps_its_sides_and_score_and_tells_its_dice() {
    let (home, lose) = (Home::new(), keys(&"1g2g3gg".repeat(8)));
    home.run("play joust --side both --plain", format!("{lose}r\n1\n"));
    let told = home.run("resume --plain", format!("g\n{lose}")).out;
    let before_asking = told.split("Your move?").next().unwrap();
    assert!(
        before_asking.contains("Player 2 plays the knight") && before_asking.contains("Dice: "),
        "{told}"
    );
    assert!(told.contains("Player 1  1 – 1  Player 2"), "{told}");
}

#[test]
fn the_first_difference_counts_no_move_of_the_rival() {
    let sender = Home::new();
    play(&sender, "play joust --seed 5");
    let id = sender.history()[0]["id"].as_str().unwrap().to_owned();
    let code = sender.run(&format!("challenge {id} --json"), "").last()["code"].clone();
    let moves = format!("{}guard\n{}", "attack\n".repeat(4), "attack\n".repeat(30));
    let run = Home::new().run(&format!("accept {} --json", code.as_str().unwrap()), moves);
    assert_eq!(run.last()["first_difference"], 4);
}

#[test]
fn plain_modes_menu_takes_a_wrapped_code() {
    let code = fixture("codes/joust.txt");
    for width in [3, 20, 47] {
        let (start, end) = code.trim().split_at(width);
        for answers in [
            format!("accept\nwrong\n(joute.exe accept {start}\n{end})?\n"),
            format!("> Try this: joute accept {start}\n> {end}\n"),
        ] {
            let told = Home::new().run("--plain", answers).out;
            assert!(told.contains("A friend's challenge"), "{told}");
            assert!(!told.contains("not one of the choices"), "{told}");
        }
    }
}

#[test]
fn a_real_return_match_opens_with_its_sides_changed() {
    let home = Home::new();
    home.write("games/9e6c3a51.json", fixture("v1/jousts/return-match.json"));
    let told = home.run("resume 9e6c3a51 --plain", "").out;
    assert!(told.contains("Player 2 plays the knight"), "{told}");
}
