//! Challenging a friend: a code is made in one home and accepted in another.
//!
//! A home is one player's folder of games. In JSON, `mistakes` is not a count: it is the points of
//! win chance that a player's choices lost.

use serde_json::{Value, json};

use crate::answers::{always_attack, always_first_and_attack, always_guard, one_letter_a_line};
use crate::assertions::{assert_contains, assert_lacks};
use crate::fixtures::{fixture, tactics_record};
use crate::home::{Home, TODAY};

// Most tests use the game of `tactics_record`.
// These are its setup, its actions and its points lost.
const PLAY_TACTICS: &str = "play tactics --class mage --seed 7";
const TACTICS_ACTIONS: &str = "agthaaaaaaa";
const TACTICS_POINTS_LOST: f64 = 79.6;

/// The code of a game that a friend played in a home of their own.
fn friends_code(arguments: &str, answers: String) -> String {
    let home = Home::new();
    home.run(arguments, answers);
    home.latest_code()
}

fn tactics_code() -> String {
    friends_code(PLAY_TACTICS, one_letter_a_line(TACTICS_ACTIONS))
}

/// Accepts a code in JSON, and returns the last line.
#[track_caller]
fn accept(home: &Home, code: &str, answers: impl Into<Vec<u8>>) -> Value {
    home.run(&format!("accept {code} --json"), answers).last_json()
}

/// The code that a comparison gives to send back.
fn reply_code(comparison: &Value) -> &str {
    comparison["reply"].as_str().unwrap()
}

/// Codes from the first release, each with a description of its game.
fn version_1_codes() -> Vec<Value> {
    fixture("codes/v1.jsonl").lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn a_friend_plays_without_the_odds_and_both_get_the_same_comparison() {
    let ann_home = Home::new();
    ann_home.run(PLAY_TACTICS, one_letter_a_line(TACTICS_ACTIONS));
    let invitation = ann_home.run(&format!("challenge {}", ann_home.latest_id()), "").stdout;
    assert_eq!(invitation, format!("joute accept {}\n", ann_home.latest_code()));

    let bob_home = Home::new();
    let bobs_output = bob_home.run(&format!("accept --json {invitation}"), always_attack());
    let questions = bobs_output.json_lines_of_type("choose");
    assert!(!questions.is_empty());
    assert!(questions.iter().all(|question| question["state"]["win_chance"].is_null()));

    let bobs_lines = bobs_output.json_lines();
    let [.., end, bobs_comparison] = bobs_lines.as_slice() else { panic!("{bobs_lines:?}") };
    assert_eq!(end["seed"], "7");
    assert_eq!(bobs_comparison["type"], "comparison");
    assert_eq!(bobs_comparison["first_difference"], 1);
    assert_eq!(bobs_comparison["reply"], bob_home.latest_code());
    for (player, game) in [("you", bob_home.latest_game()), ("them", ann_home.latest_game())] {
        for field in ["won", "turns", "mistakes", "accuracy", "coached"] {
            assert_eq!(bobs_comparison[player][field], game[field], "{player} {field}");
        }
    }

    let anns_lines =
        ann_home.run(&format!("accept {} --json", bob_home.latest_code()), "").json_lines();
    let [anns_comparison] = anns_lines.as_slice() else { panic!("{anns_lines:?}") };
    assert_eq!(anns_comparison["you"], bobs_comparison["them"]);
    assert_eq!(anns_comparison["them"], bobs_comparison["you"]);
    assert_eq!(anns_comparison["why"], bobs_comparison["why"]);
    assert_ne!(anns_comparison["better"], bobs_comparison["better"]);
    assert_eq!(ann_home.history().len(), 1);
}

#[test]
fn plain_mode_hides_the_odds_and_the_coach_and_then_compares() {
    let code = tactics_code();
    let mut comparisons = String::new();
    for (lang, review_heading) in [("en", "Review."), ("fr", "Analyse.")] {
        // C asks for the coach.
        let answers = format!("c\n{}", always_attack());
        let text = Home::new().run(&format!("accept {code} --lang {lang}"), answers).stdout;
        let (during_the_game, _) = text.split_once(review_heading).unwrap();
        assert_lacks(during_the_game, "%");
        assert_lacks(during_the_game, "[C]");

        // The heading starts with these letters in both languages.
        let comparison_start = text.find("\nCompar").unwrap();
        comparisons += &text[comparison_start..];
    }
    insta::assert_snapshot!(comparisons);
}

#[test]
fn plain_mode_gives_the_code_after_a_game_and_its_menu_takes_one() {
    let game_text = Home::new().run(PLAY_TACTICS, one_letter_a_line(TACTICS_ACTIONS)).stdout;
    let invitation =
        game_text.lines().find(|line| line.starts_with("To challenge a friend")).unwrap();
    let mistyped = invitation.replace("accept A", "accept B");

    let at_once = Home::new().run("--plain", format!("{invitation}\n")).stdout;
    // In the menu, A asks for a code, and an empty line goes back.
    let after_a_typo =
        Home::new().run("--plain", format!("a\n\na\n{mistyped}\n{invitation}\n")).stdout;
    for text in [&at_once, &after_a_typo] {
        assert_contains(text, "A friend's challenge");
        assert_contains(text, "Turn 1");
    }
    assert_lacks(&at_once, "extra character");
    assert_contains(&after_a_typo, "extra character");
}

#[test]
fn a_challenge_is_resumed_and_accepting_it_again_gives_no_second_attempt() {
    let home = Home::new();
    let code = tactics_code();
    accept(&home, &code, "attack\nattack\n");
    let question = accept(&home, &code, "attack\n");
    assert_eq!(question["state"]["turn"], 4);
    assert!(question["state"]["win_chance"].is_null());
    assert_eq!(home.run("resume --json", always_attack()).last_json()["type"], "comparison");
    assert_eq!(home.history().len(), 1);
}

#[test]
fn a_friend_who_only_guarded_did_not_choose_better_than_a_winner() {
    let guarding_friends_code = "AEAAEAABV25ZVQM9KK8BAU7VPMF49LV73K2ZLBYW";
    let home = Home::new();
    let text = home
        .run(&format!("accept {guarding_friends_code}"), one_letter_a_line("taagaaaaahaa"))
        .stdout;
    assert_contains(&text, "You chose better. Only you won.");

    let comparison = accept(&home, guarding_friends_code, "");
    assert_eq!(comparison["better"], "you");
    // The friend lost fewer points only because the friend soon had no chance left to lose.
    let points_lost_by = |player: &str| comparison[player]["mistakes"].as_f64().unwrap();
    assert!(points_lost_by("you") > points_lost_by("them"));
}

#[test]
fn a_later_game_on_the_same_dice_gives_the_first_ones_code_so_both_friends_see_one_pair() {
    let ann_home = Home::new();
    ann_home.run("play tactics --seed 7", always_guard());
    let first_id = ann_home.latest_id();
    let first_code = ann_home.latest_code();
    for arguments_to_play_again in ["play tactics --seed 7".to_owned(), format!("retry {first_id}")]
    {
        let game_text = ann_home.run(&arguments_to_play_again, always_attack()).stdout;
        assert_contains(&game_text, &first_code);
        assert_contains(&game_text, "your first game");

        let challenge = format!("challenge {}", ann_home.latest_id());
        let in_words = ann_home.run(&challenge, "");
        assert_contains(&in_words.stdout, &first_code);
        assert_contains(&in_words.stderr, "your first game");
        let in_json = ann_home.run(&format!("{challenge} --json"), "").last_json();
        assert_eq!(in_json, json!({"code": first_code, "first_game": first_id}));
    }

    let bobs_comparison = accept(&Home::new(), &first_code, always_attack());
    // The code is passed with its quotes, as a script might leave them.
    let anns_comparison = accept(&ann_home, &bobs_comparison["reply"].to_string(), "");
    assert_eq!(anns_comparison["you"], bobs_comparison["them"]);
    assert_eq!(anns_comparison["them"], bobs_comparison["you"]);
}

#[test]
fn a_file_from_elsewhere_gives_its_own_code_and_a_retry_of_it_counts_as_the_first_game() {
    let home = Home::new();
    home.write("game.json", tactics_record());
    home.run("retry game.json --json", always_guard());
    assert_eq!(home.run("challenge game.json --json", "").last_json()["code"], tactics_code());

    let friends_comparison = accept(&Home::new(), &home.latest_code(), always_attack());
    let own_comparison = accept(&home, reply_code(&friends_comparison), "");
    assert_eq!(friends_comparison["them"]["retry"], true);
    assert_eq!(own_comparison["you"], friends_comparison["them"]);
}

#[test]
fn a_challenge_finished_after_another_game_on_its_dice_compares_that_game() {
    let home = Home::new();
    accept(&home, &tactics_code(), "attack\n");
    let challenge_id = home.latest_id();
    home.run(&format!("{PLAY_TACTICS} --json"), always_guard());
    let code_of_first_finished = home.latest_code();

    let output = home.run(&format!("resume {challenge_id} --json"), always_attack());
    assert_eq!(reply_code(&output.last_json()), code_of_first_finished);
}

#[test]
fn the_plain_menu_names_the_damage_in_a_friends_code_that_follows_the_players_own() {
    let home = Home::new();
    home.run(PLAY_TACTICS, always_attack());
    let mut damaged_code = tactics_code();
    let last_letter = damaged_code.pop();
    damaged_code.push(if last_letter == Some('A') { 'B' } else { 'A' });
    // The menu should give the same message as the command does.
    let message = Home::new().run(&format!("accept {damaged_code}"), "").stderr;
    let first_sentence = message.trim().trim_start_matches("joute: ").split('.').next().unwrap();

    let pasted = format!("joute accept {}\njoute accept {damaged_code}\n", home.latest_code());
    let text = home.run("--plain", pasted).stdout;
    assert_contains(&text, "That is your own code.");
    assert_contains(&text, first_sentence);
}

#[test]
fn a_mail_that_quotes_the_players_own_code_is_compared_with_the_friends() {
    let home = Home::new();
    home.run(PLAY_TACTICS, always_attack());
    let own_code = home.latest_code();
    let code = tactics_code();

    for mail in [format!("{code} You wrote: > {own_code}"), format!("> {own_code} Mine: {code} 🎲")]
    {
        assert_eq!(accept(&home, &mail, "")["them"]["mistakes"], TACTICS_POINTS_LOST);
    }
    let truncated_code = &code[..code.len() - 1];
    home.run(&format!("accept {truncated_code} > {own_code}"), "").assert_failure("cut short");

    let (start, end) = code.split_at(7);
    for mail in
        [format!("> joute accept {own_code}\n\nMine: {code}\n"), format!("Mine: {start}\n{end}\n")]
    {
        assert_contains(&home.run("--plain", mail).stdout, "Your friend: Defeat in 11 turns");
    }
}

#[test]
fn a_code_says_whether_the_coach_was_used() {
    let ask_then_pick_then_attack = format!("c\n1\n{}", always_attack());
    let code = friends_code("play monsters --draft --seed 5", ask_then_pick_then_attack);
    let comparison = accept(&Home::new(), &code, always_first_and_attack());
    assert_eq!(comparison["you"]["coached"], false);
    assert_eq!(comparison["them"]["coached"], true);
    assert!(comparison["first_difference"].is_null());
    assert!(comparison["better"].is_null());
}

#[test]
fn winning_a_ranked_quest_from_a_friends_code_moves_no_rank() {
    let quest = version_1_codes().pop().unwrap();
    assert_eq!(quest["setup"]["rank"], 1);
    assert_eq!(quest["won"], true);
    let code = quest["code"].as_str().unwrap();
    let same_answers = one_letter_a_line(quest["actions"].as_str().unwrap());

    let home = Home::new();
    let ranks_before = home.run("ranks", "").stdout;
    let text = home.run(&format!("accept {code}"), same_answers).stdout;
    assert_contains(&text, "You made the same choices");
    assert_contains(&text, "You: Victory");
    assert_eq!(home.run("ranks", "").stdout, ranks_before);
    assert_eq!(home.latest_game()["practice"], true);
}

#[test]
fn a_code_for_todays_daily_continues_that_daily() {
    for daily in ["daily tactics --json", "daily quest --json"] {
        let code = friends_code(daily, always_first_and_attack());
        let home = Home::new();
        home.run(daily, "first\nattack\n");
        assert_eq!(accept(&home, &code, "")["state"]["turn"], 2);

        let comparison = home.run(daily, always_first_and_attack()).last_json();
        assert_eq!(comparison["you"], comparison["them"]);
        assert_eq!(home.history_column("daily"), [TODAY]);
    }
}

#[test]
fn a_code_for_todays_daily_starts_that_daily() {
    let home = Home::new();
    accept(&home, &friends_code("daily --json", always_attack()), always_attack());
    assert_eq!(home.latest_game()["daily"], TODAY);
}

fn code_of_daily(date: &str) -> String {
    friends_code(&format!("daily --json JOUTE_TODAY={date}"), always_attack())
}

#[track_caller]
fn assert_code_refused(home: &Home, arguments: &str, cause: &str) {
    let output = home.run(&format!("accept {arguments}"), always_attack());
    output.assert_failure(cause);
    assert_eq!(output.stdout, "");
}

#[test]
fn no_code_reveals_the_dice_of_a_daily_that_can_still_be_played() {
    let home = Home::new();
    for date in ["2026-12-26", "2099-01-01"] {
        let cause = format!("daily of {date}, a day still to come");
        assert_code_refused(&home, &code_of_daily(date), &cause);
    }

    let end_of_daily = Home::new().run("daily --json", always_attack()).last_json();
    let seed = end_of_daily["seed"].as_str().unwrap();
    let code_on_todays_dice =
        friends_code(&format!("play tactics --difficulty easy --seed {seed}"), always_attack());
    assert_code_refused(&home, &code_on_todays_dice, "joute daily tactics --date 2026-12-25");
    assert!(home.is_empty());

    // A daily that was begun yesterday can still count, so a code for its dice is refused too.
    home.run("daily --json JOUTE_TODAY=2099-01-01", "attack\n");
    let on_the_next_day = format!("{} JOUTE_TODAY=2099-01-02", code_of_daily("2099-01-01"));
    assert_code_refused(&home, &on_the_next_day, "joute daily tactics --date 2099-01-01");
}

#[test]
fn a_code_for_a_past_daily_does_not_count_for_that_day() {
    let home = Home::new();
    accept(&home, &code_of_daily("2026-12-24"), always_attack());
    let game = home.latest_game();
    assert!(game["daily"].is_null());
    assert_eq!(game["finished"], true);
}

#[test]
fn a_code_survives_mail_and_a_bad_one_is_named_and_stores_nothing() {
    let home = Home::new();
    let code = tactics_code();
    for (text, cause) in [
        (code.replacen('A', "B", 1), "wrong, missing or extra character"),
        (code[1..].to_owned(), "wrong, missing or extra character"),
        (code.replacen('A', "0", 1), "wrong character, \"0\""),
        (code.repeat(501), "over 20000 characters"),
        ("good luck to all of you and see you tomorrow".to_owned(), "no code here"),
    ] {
        assert_code_refused(&home, &text, cause);
    }
    assert_eq!(home.run("accept", "").status, Some(2));
    assert!(home.is_empty());

    let (start, end) = code.split_at(9);
    let mail = format!("“Joute accept {} > {end}” good luck", start.to_lowercase());
    assert_eq!(home.run(&format!("accept {mail} --json"), "").first_json()["class"], "mage");
}

#[test]
fn only_a_finished_game_with_choices_has_a_code() {
    let home = Home::new();
    for (name, cause) in [("unfinished", "isn't over"), ("dragon", "no choices")] {
        home.write(name, fixture(&format!("v1/games/{name}.json")));
        let output = home.run(&format!("challenge {name}"), "");
        output.assert_failure(cause);
        assert_eq!(output.stdout, "");
    }
}

#[test]
fn a_real_record_of_a_challenge_opens_with_its_comparison() {
    let home = Home::new();
    home.write("games/done.json", fixture("v1/challenges/finished.json"));
    let comparison = home.run("resume done --json", "").last_json();
    assert_eq!(comparison["them"]["mistakes"], TACTICS_POINTS_LOST);
}

#[test]
fn a_record_that_lost_its_friends_code_gets_it_back_from_a_sync_tools_copy() {
    let home = Home::new();
    let record = fixture("v1/challenges/unfinished.json");
    let mut without_code: Value = serde_json::from_str(&record).unwrap();
    without_code.as_object_mut().unwrap().remove("friend_code").unwrap();
    home.write("games/game.json", without_code.to_string());
    // After this turn, the file without the code has more actions than the copy has.
    home.run("resume game --json", "attack\n");
    home.write("games/game (1).json", &record);

    assert!(home.run("resume game --json", "").last_json()["state"]["win_chance"].is_null());
    assert_eq!(home.run("resume game --json", always_attack()).last_json()["them"]["turns"], 11);
}

#[test]
fn a_record_is_refused_if_its_friends_code_is_damaged_or_for_other_dice() {
    let home = Home::new();
    let codes = version_1_codes();
    let right_code = codes[0]["code"].as_str().unwrap();
    let damaged_code = &right_code[1..];
    let code_for_other_dice = codes[2]["code"].as_str().unwrap();
    for wrong_code in [damaged_code, code_for_other_dice] {
        let record = fixture("v1/challenges/finished.json").replace(right_code, wrong_code);
        home.write("game.json", record);
        home.run("replay game.json", "").assert_failure("\"friend_code\" is missing or wrong");
    }
}

#[test]
fn a_retry_of_a_challenge_is_ordinary_practice() {
    let home = Home::new();
    home.write("game.json", fixture("v1/challenges/finished.json"));
    let output = home.run("retry game.json --json", always_attack());
    assert!(output.json_lines().iter().any(|line| line["state"]["win_chance"].is_f64()));
    assert_eq!(output.last_json()["type"], "end");
}

#[cfg(unix)]
#[test]
fn a_code_is_pasted_into_the_menu_and_the_reply_is_left_on_the_terminal() {
    use crate::ansi::{COPY_TO_CLIPBOARD, ENTER, paste};
    use crate::pty::Pty;

    let code = tactics_code();
    let (start, end) = code.split_at(20);
    let home = Home::new();
    home.run(PLAY_TACTICS, always_attack());

    let mut pty = Pty::joute(&home, "");
    pty.open_menu_entry("Friend's challenge").wait_for("Paste your friend's code");
    pty.send(&paste(&format!("'joute accept {start}\r{end}'\r"))).wait_for("Press Enter");
    pty.send(ENTER).wait_for("You chose better");
    pty.send("c").wait_for("Send this line").quit();
    assert_contains(&pty.raw_output(), COPY_TO_CLIPBOARD);
    assert_contains(&pty.screen(), &format!("joute accept {}", home.latest_code()));
}
