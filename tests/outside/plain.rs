//! Plain mode, through pipes.

use crate::home::{Home, attacks};

#[test]
fn a_tactics_game_with_the_coach_and_its_review() {
    let home = Home::new();
    let run =
        home.run("play tactics --class thief --seed 11", format!("c\nswap\ndance\n{}", attacks()));
    let id = home.history()[0]["id"].as_str().unwrap().to_owned();
    let lines: Vec<_> = run.out.lines().map(|line| line.replace(&id, "ID")).collect();
    insta::assert_snapshot!(
        [&lines[..50], &["[...]".into()], &lines[lines.len() - 16..]].concat().join("\n")
    );
    assert_eq!(home.history()[0]["coached"], true);
}

#[test]
fn a_draft_in_french() {
    insta::assert_snapshot!(
        Home::new().run("play monsters --draft --seed 1 --lang fr", "c\ndeuxieme\ns\nq\n").out
    );
}

#[test]
fn actions_take_names_and_letters_in_either_language() {
    let home = Home::new();
    let input = "\u{feff}A\n  attaquer \r\nGUARD\ngarde\nS\nheal\nheal\nBoule De Feu\nriposte\n";
    let run = home.run("play tactics --class mage --seed 3", input);
    assert!(
        run.out.contains("Heal: no potion left.") && run.out.contains("not one of the choices")
    );
    let record = std::fs::read_to_string(home.history()[0]["path"].as_str().unwrap()).unwrap();
    assert!(record.contains("\"aagghht\""), "{record}");
}

#[test]
fn bare_joute_asks_which_game_and_offers_to_continue() {
    let home = Home::new();
    assert!(home.run("", "").out.ends_with("Which game?\n"));
    assert!(
        home.run("", "tactique difficile mage\na\n").out.contains("Dragon Tactics (hard, mage).")
    );
    assert!(home.run("", "continue\n").out.contains("Resumed after 1 turn."));
    assert!(home.run("", "dragon tactics easy\n").out.contains("Dragon Tactics (easy, knight)."));
    let refused = home.run("", "monsters hard\ndaily mage\ndragon\nя\nq\n").out;
    assert_eq!(refused.matches("not one of the choices").count(), 3);
    assert!(home.run("", "monsters draft\n").out.contains("[3] Third"));
}

#[test]
fn the_end_of_input_saves_a_game_with_choices_and_finishes_one_without() {
    let home = Home::new();
    assert!(home.run("play monsters --seed 5", "a").out.ends_with("joute resume\n"));
    assert!(home.run("play dragon --seed 5", "\n\n").out.contains("You fell on turn 21."));
    let states: Vec<_> =
        home.history().iter().map(|it| (it["finished"] == true, it["turns"] == 1)).collect();
    assert_eq!(states, [(true, false), (false, true)]);
}

#[test]
fn an_endless_line_is_refused_once_and_costs_no_turn() {
    let home = Home::new();
    let run =
        home.run("play monsters --seed 5", [vec![b'a'; 20 << 20], b"\nh\n".to_vec()].concat());
    assert_eq!((run.out.matches("too long").count(), &home.history()[0]["turns"]), (1, &1.into()));
}

#[test]
fn monsters_gives_no_chance_and_no_verdict_until_advice_is_asked_for() {
    let told = Home::new().run("play monsters --seed 2", "").out;
    assert!(!told.contains('%') && told.contains("[C] Advice"), "{told}");
    for word in ["c", "advice", "coach"] {
        let told = Home::new().run("play monsters --seed 2", format!("{word}\n")).out;
        assert!(told.contains("\nAdvice: "), "{told}");
    }
}

#[test]
fn an_order_is_repeated_to_the_end_of_its_fight_and_is_not_help() {
    let home = Home::new();
    let told = home.run("play monsters --seed 5", "a\nrepeat\n").out;
    assert!(told.contains("Your champion wins fight 1!"), "{told}");
    assert_eq!(told.matches("Your order?").count(), 3, "{told}");
    assert_eq!(
        (&home.history()[0]["turns"], &home.history()[0]["coached"]),
        (&5.into(), &false.into())
    );
}

#[test]
fn the_dragon_ends_without_a_review_which_can_still_be_asked_for() {
    let home = Home::new();
    let told = home.run("play dragon --seed 1", "").out;
    assert!(
        told.contains("You slew") && !told.contains("Review") && !told.contains("Luck"),
        "{told}"
    );
    let id = home.history()[0]["id"].as_str().unwrap().to_owned();
    assert!(home.run(&format!("review {id}"), "").out.contains("The dice were on your side"));
}

#[test]
fn the_daily_has_no_coach_and_no_odds() {
    let home = Home::new();
    let told = home.run("daily", "c\n").out;
    assert!(!told.contains("Coach") && !told.contains('%'), "{told}");
    assert!(home.run("daily", attacks()).out.contains("Streak"));
}

#[test]
fn a_retry_starts_at_its_turn_as_practice() {
    let home = Home::new();
    home.run("play monsters --draft", format!("1\n{}", attacks()));
    let id = home.history()[0]["id"].as_str().unwrap().to_owned();
    assert!(home.run(&format!("retry {id} --turn 0"), "").out.contains("[1] First"));
    assert!(home.run(&format!("retry {id} --turn 2"), "").out.contains("Turn 2."));
    assert_eq!(
        (&home.history()[0]["practice"], &home.history()[0]["turns"]),
        (&true.into(), &1.into())
    );
    assert_eq!(home.run(&format!("retry {id} --turn 999"), "").status, Some(2));
}

#[test]
fn ascii_covers_french_sentences_help_and_errors() {
    let home = Home::new();
    for arguments in
        ["play tactics", "play dragon", "history", "--help", "play échecs", "completions fish"]
    {
        let run =
            home.run(&format!("{arguments} --lang fr --ascii"), format!("?\nc\n{}", attacks()));
        let told = run.out + &run.err;
        assert!(told.is_ascii() && !told.is_empty() && !told.contains('\x1b'), "{told}");
    }
}

#[test]
fn repeating_an_order_shortens_a_fight_and_is_no_help() {
    let home = Home::new();
    let told = home.run("play monsters --seed 5", "a\nr\n").out;
    assert_eq!(told.matches("Your order?").count(), 3, "{told}");
    let game = &home.history()[0];
    assert_eq!(game["turns"], 5);
    assert_eq!(game["coached"], false);
}

#[test]
fn the_plain_menu_offers_three_champions_unless_the_dice_are_to_choose() {
    let home = Home::new();
    home.run("--plain", "monsters\n1\n");
    home.run("--plain", "monsters dice\na\n");
    let mut drafts: Vec<_> = home.history().iter().map(|game| game["draft"] == true).collect();
    drafts.sort();
    assert_eq!(drafts, [false, true]);
}
