//! Arguments, exit statuses, and the subcommands that print and exit.

use serde_json::Value;

use crate::assertions::{assert_close, assert_contains, assert_ends_with};
use crate::fixtures::{fixture, json_fixture, tactics_record};
use crate::home::Home;

#[test]
fn odds_match_the_reference_figures() {
    let references = json_fixture("odds.json");
    let chance_by_setup = references.as_object().unwrap();
    assert_eq!(chance_by_setup.len(), 23);
    for (setup, expected) in chance_by_setup {
        let odds = Home::new().run(&format!("odds {setup} --json"), "").last_json();
        // These two games are solved with less precision than the others.
        let is_tactics_or_joust = setup.starts_with("tactics") || setup.starts_with("joust");
        let tolerance = if is_tactics_or_joust { 1e-5 } else { 1e-8 };
        let difference = odds["win"].as_f64().unwrap() - expected.as_f64().unwrap();
        assert!(difference.abs() < tolerance, "{setup}: {odds}");
    }
}

#[test]
fn knight_vs_dragon_has_odds_without_a_class() {
    let home = Home::new();
    for (difficulty, expected_chance) in [("normal", 0.5), ("hard", 0.342_064_982)] {
        let setup = format!("dragon --difficulty {difficulty} --class none --json");
        let odds = home.run(&format!("odds {setup}"), "").last_json();
        assert_close(odds["win"].as_f64().unwrap(), expected_chance, 1e-8);
        assert_eq!(home.run(&format!("simulate {setup}"), "").last_json()["exact"], odds["win"]);
    }
}

#[test]
fn only_knight_vs_dragon_can_be_played_without_a_class() {
    let home = Home::new();
    // "aucune" is French for "none".
    let output = home.run("play dragon --class aucune --json", "");
    let hits = output.json_lines_of_type("hit");
    assert!(!hits.is_empty());
    assert!(hits.iter().all(|hit| hit.get("class") == Some(&Value::Null)));
    assert_eq!(output.first_json()["class"], "none");
    assert_eq!(home.latest_game()["class"], "none");

    let text = home.run("--plain", "dragon hard none\n").stdout;
    assert_contains(&text, "(hard, no class)");
    assert_contains(&text, "Hero");
    assert_contains(&home.run("--plain", "tactics none\n").stdout, "not one of the choices");

    home.write("stored.json", fixture("v1/base-game.json"));
    assert_eq!(home.run("replay stored.json --json", "").first_json()["class"], "none");
    home.write("stored.json", tactics_record().replace("mage", "none"));
    home.run("replay stored.json", "").assert_failure("\"class\"");
}

#[test]
fn odds_are_readable_and_never_round_to_a_certainty() {
    let home = Home::new();
    assert_eq!(
        home.run("odds monsters", "").stdout,
        "Elemental Monsters\nChance of 3 wins with best play: 36.8%\n  0 fights won: 27.5%\n  \
         1 fight won: 21.0%\n  2 fights won: 14.7%\n  3 fights won: 36.8%\n"
    );
    let almost_won = home.run("odds dragon --hero-hp 200 --dragon-hp 1", "").stdout;
    assert_ends_with(&almost_won, "Win chance: >99.9%\n");
    let almost_lost = home.run("odds dragon --hero-hp 1 --dragon-hp 200", "").stdout;
    assert_ends_with(&almost_lost, "<1%\n");
}

#[test]
fn wrong_usage_exits_with_2_and_names_what_is_valid() {
    let cases = [
        ("chess", "play, resume, daily"),
        ("play", "monsters, dragon, tactics"),
        ("play chess", "monsters, dragon, tactics"),
        ("play dragon --class", "knight, thief, mage"),
        ("play dragon --class bard", "knight, thief, mage, none."),
        ("play tactics --class bard", "knight, thief, mage."),
        ("play tactics --class none", "Dragon Tactics needs a class"),
        ("odds quest --class aucune --seed 1", "The Quest needs a class"),
        ("play dragon --difficulty brutal", "easy, normal, hard"),
        ("play dragon --seed -1", "0 to 18446744073709551615"),
        ("play dragon --seed 18446744073709551616", "0 to 18446744073709551615"),
        ("play dragon --draft", "--draft is not an option of Knight vs Dragon"),
        ("play monsters --class mage", "--class is not an option of Elemental Monsters"),
        ("play dragon --wings", "--wings"),
        ("odds tactics --dificulty easy", "Did you mean --difficulty?"),
        ("odds tactics --hero-hp 5 --dragon-hp 5", "--hero-hp is not an option"),
        ("odds dragon --hero-hp 0 --dragon-hp 5", "1 to 200"),
        ("odds dragon --hero-hp 5 --dragon-hp 201", "1 to 200"),
        ("odds dragon --hero-hp 5", "--dragon-hp"),
        ("odds monsters --strength 10 --intelligence 0", "0 to 9"),
        ("odds monsters --strength 1 --intelligence 0 --draft", "--draft"),
        ("simulate dragon --games 0", "from 1"),
        ("simulate dragon --policy luck", "coach, attack, apprentice"),
        ("simulate dragon --policy apprentice", "only for tactics and quest"),
        ("simulate monsters --policy apprentice", "only for tactics and quest"),
        ("simulate joust --policy apprentice", "only for tactics and quest"),
        ("completions cmd", "bash"),
        ("--lang de", "en, fr"),
        ("history --speed warp", "normal, fast, instant"),
        ("--json", "needs a command"),
        ("play echecs --lang fr", "ne convient pas pour JEU"),
        ("play --lang fr", "<JEU>. Il faut une valeur parmi monsters"),
        ("completions", "<SHELL>. Expected one of bash"),
    ];
    for (arguments, expected_words) in cases {
        let home = Home::new();
        let output = home.run(arguments, "");
        output.assert_wrong_usage(expected_words);
        assert_eq!(output.stdout, "", "{arguments}");
        assert!(home.is_empty(), "{arguments}");
    }
}

#[test]
fn other_failures_exit_with_1() {
    for (arguments, cause) in [
        ("resume", "no unfinished game"),
        ("replay nothing", "\"nothing\""),
        ("replay .", "folder"),
    ] {
        Home::new().run(arguments, "").assert_failure(cause);
    }
}

#[test]
fn values_take_any_case_and_french_names_and_flags_go_anywhere() {
    let home = Home::new();
    let english = "odds dragon --difficulty hard --class thief --json";
    let french = "--json --speed Instantanée odds --lang=FRANÇAIS DRAGON \
                  --difficulty Difficile --class VOLEUR";
    assert_eq!(home.run(french, "").last_json(), home.run(english, "").last_json());
}

#[test]
fn a_simulation_repeats_with_its_seed_and_stores_nothing() {
    let home = Home::new();
    for (game, expected_wins) in [
        ("dragon", 268),
        ("dragon --policy attack", 268),
        ("tactics", 453),
        ("tactics --policy attack", 6),
        ("monsters --draft", 245),
    ] {
        let arguments = format!("simulate {game} --games 500 --seed 9 --json");
        let simulation = home.run(&arguments, "").last_json();
        assert_eq!(simulation["games"], 500);
        assert_eq!(simulation["seed"], "9");
        assert_eq!(simulation["wins"], expected_wins, "{game}");
    }

    let english = home.run("simulate dragon --games 500", "").stdout;
    assert_contains(&english, "95% interval");
    assert_contains(&english, "55.43%");
    let french = home.run("simulate tactics --policy apprenti --games 500 --lang fr", "").stdout;
    assert_contains(&french, "apprenti joue");
    assert!(home.is_empty());
}

#[test]
fn help_has_examples_that_work() {
    let home = Home::new();
    // The examples that take a file call it `game.json`.
    home.write("game.json", tactics_record());
    let help = home.run("--help", "").stdout;
    let examples: Vec<_> = help.lines().filter_map(|line| line.strip_prefix("  joute ")).collect();
    assert!(examples.len() > 5);
    for example in examples {
        let with_fewer_games = example.replace("100000", "10");
        assert_eq!(home.run(&with_fewer_games, "").status, Some(0), "{example}");
    }
    assert_contains(&home.run("play --help --lang fr", "").stdout, "Exemples :");
}

#[test]
fn help_as_a_command_is_the_same_as_the_flag() {
    let home = Home::new();
    for (as_command, as_flag) in [
        ("help", "--help"),
        ("help play", "play --help"),
        ("help odds --lang fr", "odds --help --lang fr"),
    ] {
        let output = home.run(as_command, "");
        output.assert_success();
        assert_eq!(output.stdout, home.run(as_flag, "").stdout);
    }
    home.run("help chess", "").assert_wrong_usage("play, resume");
}

#[test]
fn completions_know_the_values() {
    let home = Home::new();
    for shell in ["bash", "ZSH", "fish"] {
        assert_contains(&home.run(&format!("completions {shell}"), "").stdout, "thief");
    }
}
