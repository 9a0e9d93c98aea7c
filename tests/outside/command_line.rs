//! Arguments, exit statuses, and the subcommands that print and exit.

use serde_json::{Map, Value};

use crate::home::{Home, fixture};

#[test]
fn odds_match_the_reference_figures() {
    let references: Map<String, Value> = serde_json::from_str(&fixture("odds.json")).unwrap();
    assert_eq!(references.len(), 23);
    for (arguments, reference) in references {
        let win = Home::new().run(&format!("odds {arguments} --json"), "").last()["win"]
            .as_f64()
            .unwrap();
        let tolerance = if ["tactics", "joust"].iter().any(|it| arguments.starts_with(it)) {
            1e-5
        } else {
            1e-8
        };
        assert!((win - reference.as_f64().unwrap()).abs() < tolerance, "{arguments}: {win}");
    }
}

#[test]
fn the_base_game_has_no_class_anywhere() {
    let home = Home::new();
    for (difficulty, reference) in [("normal", 0.5), ("hard", 0.342_064_982)] {
        let setup = format!("dragon --difficulty {difficulty} --class none --json");
        let odds = home.run(&format!("odds {setup}"), "").last();
        assert!((odds["win"].as_f64().unwrap() - reference).abs() < 1e-8, "{odds}");
        assert_eq!(home.run(&format!("simulate {setup}"), "").last()["exact"], odds["win"]);
    }
    let lines = home.run("play dragon --class aucune --json", "").lines();
    let hits: Vec<_> = lines.iter().filter(|line| line["type"] == "hit").collect();
    assert!(!hits.is_empty() && hits.iter().all(|hit| hit.get("class") == Some(&Value::Null)));
    assert_eq!([&lines[0]["class"], &home.history()[0]["class"]], ["none", "none"]);

    let told = home.run("--plain", "dragon hard none\n").out;
    assert!(told.contains("(hard, no class)") && told.contains("Hero"), "{told}");
    assert!(home.run("--plain", "tactics none\n").out.contains("not one of the choices"));

    home.write("stored.json", fixture("v1/base-game.json"));
    assert_eq!(home.run("replay stored.json --json", "").lines()[0]["class"], "none");
    home.write("stored.json", fixture("v1/games/tactics.json").replace("mage", "none"));
    assert!(home.run("replay stored.json", "").err.contains("\"class\""));
}

#[test]
fn odds_are_readable_and_never_round_to_a_certainty() {
    let home = Home::new();
    assert_eq!(
        home.run("odds monsters", "").out,
        "Elemental Monsters\nChance of 3 wins with best play: 36.8%\n  0 fights won: 27.5%\n  \
         1 fight won: 21.0%\n  2 fights won: 14.7%\n  3 fights won: 36.8%\n"
    );
    assert!(
        home.run("odds dragon --hero-hp 200 --dragon-hp 1", "")
            .out
            .ends_with("Win chance: >99.9%\n")
    );
    assert!(home.run("odds dragon --hero-hp 1 --dragon-hp 200", "").out.ends_with("<1%\n"));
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
    for (arguments, expected) in cases {
        let home = Home::new();
        let run = home.run(arguments, "");
        assert_eq!((run.status, run.out.as_str()), (Some(2), ""), "{arguments}");
        assert!(run.err.contains(expected), "{arguments}: {}", run.err);
        assert_eq!(home.path().read_dir().unwrap().count(), 0);
    }
}

#[test]
fn other_failures_exit_with_1() {
    for (arguments, expected) in [
        ("resume", "no unfinished game"),
        ("replay nothing", "\"nothing\""),
        ("replay .", "folder"),
    ] {
        let run = Home::new().run(arguments, "");
        assert!(run.status == Some(1) && run.err.contains(expected), "{arguments}: {}", run.err);
    }
}

#[test]
fn values_take_any_case_and_french_names_and_flags_go_anywhere() {
    let home = Home::new();
    let english = home.run("odds dragon --difficulty hard --class thief --json", "").last();
    let french = "--json --speed Instantanée odds --lang=FRANÇAIS DRAGON --difficulty Difficile --class VOLEUR";
    assert_eq!(home.run(french, "").last(), english);
}

#[test]
fn the_language_comes_from_the_flag_then_the_settings_then_the_locale() {
    let home = Home::new();
    let is_french =
        |arguments: &str| home.run(&format!("{arguments} history"), "").out.starts_with("Aucune");
    assert_eq!(
        ["", "LANG=de_DE.UTF-8", "LANG=fr_CA.UTF-8", "LANG=fr_FR LC_ALL=C"].map(is_french),
        [false, false, true, false]
    );
    home.write("settings.toml", "language = \"fr\"");
    assert_eq!(["", "--lang en"].map(is_french), [true, false]);
}

#[test]
fn a_simulation_repeats_with_its_seed_and_stores_nothing() {
    let home = Home::new();
    let wins = |arguments: &str| {
        let answer =
            home.run(&format!("simulate {arguments} --games 500 --seed 9 --json"), "").last();
        assert_eq!((&answer["games"], &answer["seed"]), (&500.into(), &"9".into()));
        answer["wins"].as_u64().unwrap()
    };
    assert_eq!(
        [
            "dragon",
            "dragon --policy attack",
            "tactics",
            "tactics --policy attack",
            "monsters --draft"
        ]
        .map(wins),
        [268, 268, 453, 6, 245]
    );
    let told = home.run("simulate dragon --games 500", "").out;
    assert!(told.contains("95% interval") && told.contains("55.43%"), "{told}");
    let told = home.run("simulate tactics --policy apprenti --games 500 --lang fr", "").out;
    assert!(told.contains("apprenti joue"), "{told}");
    assert_eq!(home.path().read_dir().unwrap().count(), 0);
}

#[test]
fn help_has_examples_that_work_and_completions_know_the_values() {
    let home = Home::new();
    home.write("game.json", fixture("v1/games/tactics.json"));
    let help = home.run("--help", "").out;
    let examples: Vec<_> = help.lines().filter_map(|line| line.strip_prefix("  joute ")).collect();
    assert!(examples.len() > 5);
    for example in examples {
        assert_eq!(home.run(&example.replace("100000", "10"), "").status, Some(0), "{example}");
    }
    assert!(home.run("play --help --lang fr", "").out.contains("Exemples :"));
    for shell in ["bash", "ZSH", "fish"] {
        assert!(home.run(&format!("completions {shell}"), "").out.contains("thief"), "{shell}");
    }
}
