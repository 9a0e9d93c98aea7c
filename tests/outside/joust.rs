//! The Joust in JSON, in plain mode, in records and challenges, and on the real screen.
//!
//! Each turn, the dragon lays one of its moves, and the hero answers. A move's blow is its damage.
//! The rival is the computer's side. JSON calls the dragon's side `foe`.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::answers::one_letter_a_line;
use crate::assertions::{assert_close, assert_contains, assert_lacks};
use crate::fixtures::{fixture, json_fixture};
use crate::home::Home;

struct PlayedGame {
    questions: Vec<Value>,
    end: Value,
}

/// Plays to the end in JSON, always with the first action on offer.
fn play_first_actions(home: &Home, arguments: &str) -> PlayedGame {
    let mut bot = home.start_bot(&format!("{arguments} --json"));
    let mut questions = Vec::new();
    let mut line = bot.wait_for_reply();
    while line["type"] == "choose" {
        let next_line = bot.answer(line["actions"][0].as_str().unwrap());
        questions.push(line);
        line = next_line;
    }
    PlayedGame { questions, end: line }
}

/// Answers for both players of a joust.
/// The digits lay the dragon's moves, and the hero only guards.
fn answers_for_hero_to_lose() -> String {
    one_letter_a_line(&"1g2g3gg".repeat(8))
}

#[test]
fn a_script_is_asked_only_for_its_own_side_and_wins_for_it() {
    // When two people play, the `won` field is about the hero.
    for (flag, expected_sides, scored_side) in [
        ("--side hero", BTreeSet::from(["hero"]), "hero"),
        ("--side dragon", BTreeSet::from(["foe"]), "foe"),
        ("--side both", BTreeSet::from(["foe", "hero"]), "hero"),
    ] {
        let PlayedGame { questions, end } =
            play_first_actions(&Home::new(), &format!("play joust {flag} --seed 3"));
        let sides_asked: BTreeSet<_> =
            questions.iter().map(|question| question["state"]["side"].as_str().unwrap()).collect();
        assert_eq!(sides_asked, expected_sides);

        let winner = if end["hp"]["hero"] == 0 { "foe" } else { "hero" };
        assert_eq!(end["winner"], winner);
        assert_eq!(end["won"], winner == scored_side);
    }
}

#[test]
fn the_dragon_sees_each_moves_blow_and_is_refused_a_spent_one() {
    let arguments = "play joust --side dragon --dragon air --seed 3 --json";
    // The dragon can't attack. Its smash is accepted once, and is then spent.
    let output = Home::new().run(arguments, "attack\nSMASH\nsmash\n");

    let questions = output.json_lines_of_type("choose");
    let first_state = &questions[0]["state"];
    let hero_roll = first_state["hero"]["roll"]["total"].as_u64().unwrap();
    let foe_roll = first_state["foe"]["roll"]["total"].as_u64().unwrap();
    assert_eq!(
        first_state["blows"],
        json!({"pierce": foe_roll, "mimic": hero_roll, "lunge": foe_roll, "smash": 2 * foe_roll})
    );
    assert_eq!(questions.last().unwrap()["actions"], json!(["pierce", "mimic", "lunge"]));

    let errors = output.json_lines_of_type("error");
    let error_codes: Vec<_> = errors.iter().map(|line| &line["error"]).collect();
    assert_eq!(error_codes, ["unknown", "unavailable"]);
    assert_eq!(output.json_lines_of_type("lay")[0]["blow"]["move"], "smash");
}

#[test]
fn a_resumed_or_retried_joust_ends_like_an_uninterrupted_one() {
    let arguments = "play joust --rival novice --seed 9";
    let uninterrupted_end = play_first_actions(&Home::new(), arguments).end;

    let home = Home::new();
    home.run(&format!("{arguments} --json"), "attack\n".repeat(3));
    assert_eq!(play_first_actions(&home, "resume").end, uninterrupted_end);
    let game = home.latest_game();
    assert_eq!(game["plays"], "hero");
    assert_eq!(game["rival"], "novice");
    assert_eq!(game["dragon"], "fire");

    let retry = format!("retry {} --turn 2", home.latest_id());
    assert_eq!(play_first_actions(&home, &retry).end, uninterrupted_end);
}

#[test]
fn real_records_replay_to_their_stored_result() {
    let home = Home::new();
    for side in ["hero", "dragon", "both"] {
        home.write("game.json", fixture(&format!("v1/jousts/{side}.json")));
        let record = home.read_json("game.json");
        let end = home.run("replay game.json --json", "").last_json();
        assert_eq!(end["turns"], record["check"]["turns"]);
        assert_eq!(end["won"], record["result"] == "won");
    }
}

#[test]
fn a_wrong_field_of_a_record_is_named() {
    let home = Home::new();
    for (field, wrong_value) in [
        ("rival", json!("wizard")),
        ("rival", Value::Null),
        ("plays", json!("judge")),
        ("dragon", json!(3)),
    ] {
        let mut record = json_fixture("v1/jousts/hero.json");
        record[field] = wrong_value;
        home.write("game.json", record.to_string());
        home.run("replay game.json --json", "").assert_failure(&format!("\"{field}\""));
    }
}

fn points_lost_by(side: &str, choices: &[Value]) -> f64 {
    let choices_of_side = choices.iter().filter(|choice| choice["side"] == side);
    choices_of_side.map(|choice| choice["lost"].as_f64().unwrap()).sum()
}

#[test]
fn a_review_splits_a_result_into_the_dice_and_each_sides_mistakes() {
    let home = Home::new();
    home.write("game.json", fixture("v1/jousts/both.json"));
    let lines = home.run("review game.json --json", "").json_lines();
    let (summary, choices) = lines.split_last().unwrap();
    let hero_points_lost = points_lost_by("hero", choices);
    let foe_points_lost = points_lost_by("foe", choices);
    assert_close(summary["mistakes"].as_f64().unwrap(), hero_points_lost, 0.01);
    assert_close(summary["opponent_mistakes"].as_f64().unwrap(), foe_points_lost, 0.01);

    let better_side = if hero_points_lost < foe_points_lost { "The knight" } else { "The dragon" };
    let text = home.run("review game.json", "").stdout;
    assert_contains(&text, &format!("{better_side} played better"));
}

#[test]
fn a_joust_against_the_computer_can_be_sent_to_a_friend() {
    let sender = Home::new();
    sender.write("game.json", fixture("v1/jousts/dragon.json"));
    let code = fixture("codes/joust.txt");
    assert_eq!(sender.run("challenge game.json --json", "").last_json()["code"], code.trim());

    let friend = Home::new();
    for question in play_first_actions(&friend, &format!("accept {code}")).questions {
        assert!(question["state"]["win_chance"].is_null());
        assert_eq!(question["state"]["side"], "foe");
    }
    assert_eq!(friend.run(&format!("accept {code} --json"), "").last_json()["type"], "comparison");
}

#[test]
fn a_joust_between_two_people_has_no_code() {
    let home = Home::new();
    home.write("game.json", fixture("v1/jousts/both.json"));
    home.run("challenge game.json", "").assert_failure("Two people");
}

#[test]
fn a_simulation_counts_the_wins_of_the_side_that_it_plays() {
    const HEROS_EXACT_CHANCE: f64 = 0.508_173;
    let home = Home::new();
    let simulate = "simulate joust --games 1000 --seed 1 --json --side dragon";

    let coached = home.run(&format!("{simulate} --rival novice"), "").last_json();
    assert!(coached["rate"].as_f64().unwrap() > 0.8);
    assert_close(coached["exact"].as_f64().unwrap(), 1.0 - HEROS_EXACT_CHANCE, 1e-5);

    let naive = home.run(&format!("{simulate} --rival perfect --policy attack"), "").last_json();
    assert!(naive["rate"].as_f64().unwrap() < 0.4);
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
        Home::new().run(arguments, "").assert_wrong_usage(cause);
    }
}

#[test]
fn plain_mode_speaks_to_the_dragon_and_keeps_the_score_of_two_people() {
    let home = Home::new();
    let as_dragon = home.run("--plain", "joust dragon water master\nc\nbreath\n").stdout;
    assert_contains(&as_dragon, "water dragon vs knight, master");
    assert_contains(&as_dragon, "Rival: Maud.");
    assert_contains(&as_dragon, "Coach: ");
    assert_contains(&as_dragon, "Your breath engulfs the knight");

    // R starts the return match, in which the two people change sides.
    let match_and_return_match =
        format!("{}r\n{}", answers_for_hero_to_lose(), answers_for_hero_to_lose());
    let as_both = home.run("play joust --side both --plain", match_and_return_match).stdout;
    assert_contains(&as_both, "Player 1  0 – 1  Player 2");
    assert_contains(&as_both, "Player 2 plays the knight");
    assert_contains(&as_both, "Player 1  1 – 1  Player 2");
}

#[cfg(unix)]
#[test]
fn a_joust_from_the_menu_to_its_review_on_the_real_screen() {
    use crate::ansi::ENTER;
    use crate::pty::Pty;

    let home = Home::new();
    let mut pty = Pty::joute(&home, "--speed instant");
    pty.open_menu_entry("The Joust").wait_for("You play");
    pty.send(ENTER).wait_for("Your turn").attack_to_the_end();
    pty.send("v").wait_for("Review · The Joust").quit();
    assert_eq!(home.latest_game()["game"], "joust");
}

#[test]
fn a_resumed_return_match_keeps_its_sides_and_score_and_shows_its_dice() {
    let home = Home::new();
    home.run("play joust --side both --plain", format!("{}r\n1\n", answers_for_hero_to_lose()));
    let text = home.run("resume --plain", format!("g\n{}", answers_for_hero_to_lose())).stdout;
    let before_first_question = text.split("Your move?").next().unwrap();
    assert_contains(before_first_question, "Player 2 plays the knight");
    assert_contains(before_first_question, "Dice: ");
    assert_contains(&text, "Player 1  1 – 1  Player 2");
}

#[test]
fn the_first_difference_counts_no_move_of_the_rival() {
    let sender = Home::new();
    play_first_actions(&sender, "play joust --seed 5");
    let answers = format!("{}guard\n{}", "attack\n".repeat(4), "attack\n".repeat(30));
    let output = Home::new().run(&format!("accept {} --json", sender.latest_code()), answers);
    assert_eq!(output.last_json()["first_difference"], 4);
}

#[test]
fn the_plain_menu_takes_a_code_that_is_split_over_two_lines() {
    let code = fixture("codes/joust.txt");
    for split_index in [3, 20, 47] {
        let (start, end) = code.trim().split_at(split_index);
        for answers in [
            format!("accept\nwrong\n(joute.exe accept {start}\n{end})?\n"),
            format!("> Try this: joute accept {start}\n> {end}\n"),
        ] {
            let text = Home::new().run("--plain", answers).stdout;
            assert_contains(&text, "A friend's challenge");
            assert_lacks(&text, "not one of the choices");
        }
    }
}

#[test]
fn a_real_return_match_opens_with_its_sides_changed() {
    let home = Home::new();
    home.write("games/9e6c3a51.json", fixture("v1/jousts/return-match.json"));
    assert_contains(&home.run("resume 9e6c3a51 --plain", "").stdout, "Player 2 plays the knight");
}
