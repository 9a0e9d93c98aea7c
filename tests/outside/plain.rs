//! Plain mode, through pipes. An answer is an action's name or its letter, and C asks the coach.

use crate::answers::always_attack;
use crate::assertions::{assert_contains, assert_ends_with, assert_lacks};
use crate::home::Home;

#[test]
fn a_tactics_game_with_the_coach_and_its_review() {
    let home = Home::new();
    let answers = format!("c\nswap\ndance\n{}", always_attack());
    let output = home.run("play tactics --class thief --seed 11", answers);
    // The id differs from run to run.
    let text = output.stdout.replace(&home.latest_id(), "ID");

    let lines: Vec<_> = text.lines().collect();
    let beginning = lines[..50].join("\n");
    let ending = lines[lines.len() - 16..].join("\n");
    insta::assert_snapshot!(format!("{beginning}\n[...]\n{ending}"));
    assert_eq!(home.latest_game()["coached"], true);
}

#[test]
fn a_draft_in_french() {
    let output = Home::new().run("play monsters --draft --seed 1 --lang fr", "c\ndeuxieme\ns\nq\n");
    insta::assert_snapshot!(output.stdout);
}

#[test]
fn actions_take_names_and_letters_in_either_language() {
    let home = Home::new();
    let answers = "\u{feff}A\n  attaquer \r\nGUARD\ngarde\nS\nheal\nheal\nBoule De Feu\nriposte\n";
    let text = home.run("play tactics --class mage --seed 3", answers).stdout;
    // The third heal finds no potion, and the riposte is not a mage's technique.
    assert_contains(&text, "Heal: no potion left.");
    assert_contains(&text, "not one of the choices");
    let stored_action_letters = "\"aagghht\"";
    assert_contains(&home.latest_record(), stored_action_letters);
}

#[test]
fn bare_joute_asks_which_game_and_offers_to_continue() {
    let home = Home::new();
    let menu_output = |answers: &str| home.run("", answers).stdout;
    assert_ends_with(&menu_output(""), "Which game?\n");
    assert_contains(&menu_output("tactique difficile mage\na\n"), "Dragon Tactics (hard, mage).");
    assert_contains(&menu_output("continue\n"), "Resumed after 1 turn.");
    assert_contains(&menu_output("dragon tactics easy\n"), "Dragon Tactics (easy, knight).");

    let with_wrong_answers = menu_output("monsters hard\ndaily mage\ndragon\nя\nq\n");
    assert_eq!(with_wrong_answers.matches("not one of the choices").count(), 3);
    assert_contains(&menu_output("monsters draft\n"), "[3] Third");
}

#[test]
fn the_end_of_input_saves_a_game_with_choices_and_finishes_one_without() {
    let home = Home::new();
    assert_ends_with(&home.run("play monsters --seed 5", "a").stdout, "joute resume\n");
    assert_contains(&home.run("play dragon --seed 5", "\n\n").stdout, "You fell on turn 21.");
    assert_eq!(home.history_column("finished"), [true, false]);
    assert_eq!(home.history_column("turns"), [21, 1]);
}

#[test]
fn a_huge_line_is_refused_once_and_costs_no_turn() {
    let home = Home::new();
    let line_of_20_mib = "a".repeat(20 * 1024 * 1024);
    let text = home.run("play monsters --seed 5", format!("{line_of_20_mib}\nh\n")).stdout;
    assert_eq!(text.matches("too long").count(), 1);
    assert_eq!(home.latest_game()["turns"], 1);
}

#[test]
fn monsters_gives_no_chance_and_no_verdict_until_advice_is_asked_for() {
    let without_advice = Home::new().run("play monsters --seed 2", "").stdout;
    assert_lacks(&without_advice, "%");
    assert_contains(&without_advice, "[C] Advice");
    for answer in ["c\n", "advice\n", "coach\n"] {
        assert_contains(&Home::new().run("play monsters --seed 2", answer).stdout, "\nAdvice: ");
    }
}

#[test]
fn an_order_is_repeated_to_the_end_of_its_fight_and_does_not_count_as_coaching() {
    for answers in ["a\nrepeat\n", "a\nr\n"] {
        let home = Home::new();
        let text = home.run("play monsters --seed 5", answers).stdout;
        assert_contains(&text, "Your champion wins fight 1!");
        assert_eq!(text.matches("Your order?").count(), 3, "{text}");
        let game = home.latest_game();
        assert_eq!(game["turns"], 5);
        assert_eq!(game["coached"], false);
    }
}

#[test]
fn the_dragon_ends_without_a_review_which_can_still_be_asked_for() {
    let home = Home::new();
    let game_text = home.run("play dragon --seed 1", "").stdout;
    assert_contains(&game_text, "You slew");
    assert_lacks(&game_text, "Review");
    assert_lacks(&game_text, "Luck");

    let review_text = home.run(&format!("review {}", home.latest_id()), "").stdout;
    assert_contains(&review_text, "The dice were on your side");
}

#[test]
fn the_daily_has_no_coach_and_no_odds() {
    let home = Home::new();
    let text = home.run("daily", "c\n").stdout;
    assert_lacks(&text, "Coach");
    assert_lacks(&text, "%");
    assert_contains(&home.run("daily", always_attack()).stdout, "Streak");
}

#[test]
fn a_retry_starts_at_its_turn_as_practice() {
    let home = Home::new();
    home.run("play monsters --draft", format!("1\n{}", always_attack()));
    let id = home.latest_id();
    assert_contains(&home.run(&format!("retry {id} --turn 0"), "").stdout, "[1] First");
    assert_contains(&home.run(&format!("retry {id} --turn 2"), "").stdout, "Turn 2.");

    let retry = home.latest_game();
    assert_eq!(retry["practice"], true);
    assert_eq!(retry["turns"], 1);
    assert_eq!(home.run(&format!("retry {id} --turn 999"), "").status, Some(2));
}

#[test]
fn ascii_covers_french_sentences_help_and_errors() {
    let home = Home::new();
    for arguments in
        ["play tactics", "play dragon", "history", "--help", "play échecs", "completions fish"]
    {
        let answers = format!("?\nc\n{}", always_attack());
        let output = home.run(&format!("{arguments} --lang fr --ascii"), answers);
        let text = output.stdout + &output.stderr;
        assert!(!text.is_empty(), "{arguments}");
        assert!(text.is_ascii(), "{text}");
        assert_lacks(&text, "\x1b");
    }
}

#[test]
fn the_plain_menu_offers_three_champions_unless_the_dice_are_to_choose() {
    let home = Home::new();
    home.run("--plain", "monsters\n1\n");
    home.run("--plain", "monsters dice\na\n");
    // In a game with a draft, the player picks the champion.
    let mut has_draft: Vec<_> = home.history().iter().map(|game| game["draft"] == true).collect();
    has_draft.sort();
    assert_eq!(has_draft, [false, true]);
}

#[test]
fn the_menu_can_be_gone_back_to_any_number_of_times() {
    let there_and_back = "accept\n\n".repeat(30_000);
    Home::new().run("--plain", there_and_back + "quit\n").assert_success();
}
