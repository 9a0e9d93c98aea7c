//! Puzzles, for scripts and in plain mode, and the file that keeps their progress.

use std::collections::BTreeMap;
use std::fs;

use serde_json::{Value, json};

use crate::home::{Home, attacks, fixture, keys};

const TOMORROW: &str = "JOUTE_TODAY=2026-12-26";

fn stored(home: &Home) -> Value {
    serde_json::from_slice(&fs::read(home.path().join("puzzles.json")).unwrap()).unwrap()
}

/// The first question, and the marking of an attack.
fn attack(home: &Home, arguments: &str) -> [Value; 2] {
    let run = home.run(&format!("puzzle --json {arguments}"), "attack\n");
    assert_eq!((run.status, &*run.err), (Some(0), ""));
    [0, 1].map(|index| run.lines()[index].clone())
}

/// Answers the player's own mistakes as `choose` says, and returns each state with its marking.
/// Each is answered in a sitting of its own, so that no fresh puzzle comes between two.
fn own_mistakes(
    home: &Home,
    today: &str,
    choose: impl Fn(&Value) -> String,
) -> Vec<(Value, Value)> {
    let next = || {
        let mut bot = home.bot(&format!("puzzle --json {today}"));
        let question = Some(bot.listen()).filter(|it| it["source"] == "mistake")?;
        Some((question["state"].clone(), bot.answer(&choose(&question["state"]))))
    };
    std::iter::from_fn(next).collect()
}

/// As the bot of the scripting page chooses: the first of the best trades.
fn best_trade(question: &Value) -> &Value {
    let worth = |action: &&Value| {
        let preview = &question["state"]["previews"][action.as_str().unwrap()];
        let [dealt, regained, taken] =
            ["dealt", "regained", "taken"].map(|name| preview[name].as_i64().unwrap());
        (preview["kills"] == true, preview["fatal"] == false, 2 * dealt + regained - 2 * taken)
    };
    question["actions"].as_array().unwrap().iter().rev().max_by_key(worth).unwrap()
}

#[test]
fn fresh_puzzles_have_a_clear_answer_that_neither_the_best_trade_nor_one_action_finds() {
    const PUZZLES: usize = 100;
    let (home, mut counts) = (Home::new(), BTreeMap::<String, usize>::new());
    for seed in 0..PUZZLES {
        let [question, answer] = attack(&home, &format!("--seed {seed}"));
        let (state, best) = (&question["state"], answer["best"].as_str().unwrap());
        assert!(state["win_chance"].is_null() && !question.to_string().contains("seed"));
        assert_eq!(state["stage"].as_u64(), (state["game"] == "quest").then_some(6));
        assert_eq!(
            (&answer["type"], &answer["correct"]),
            (&json!("answer"), &json!(best == "attack"))
        );
        assert!(answer["why"].as_str().unwrap().ends_with('.'));

        let chances = answer["chances"].as_object().unwrap();
        assert!(chances[best].as_f64() >= Some(0.25), "{answer}");
        assert_eq!(json!(chances.keys().collect::<Vec<_>>()), question["actions"]);
        for (action, chance) in chances {
            let behind = chances[best].as_f64().unwrap() - chance.as_f64().unwrap();
            assert!(action == best || behind >= 0.05, "{answer}");
        }
        let trade = (best_trade(&question) == best).then_some("trade");
        for name in [best, state["game"].as_str().unwrap()].into_iter().chain(trade) {
            *counts.entry(name.into()).or_default() += 1;
        }
    }
    assert_eq!([counts["tactics"], counts["quest"]], [PUZZLES / 2; 2]);
    assert!((10..35).contains(&(100 * counts["trade"] / PUZZLES)), "{counts:?}");
    for action in ["attack", "guard", "heal", "technique"] {
        assert!(counts[action] <= PUZZLES / 2, "{counts:?}");
    }
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
}

#[test]
fn a_seed_gives_one_puzzle_in_any_language_and_a_bad_line_costs_nothing() {
    let home = Home::new();
    home.write("puzzles.json", "{");
    let lines = home.run("puzzle --seed 2 --json --lang fr", "first\nattack\nattack\n").lines();
    let [question, answer] = attack(&home, "--seed 2");
    assert_eq!(lines[1]["error"], "unknown");
    assert_eq!(lines, [question.clone(), lines[1].clone(), question, answer]);
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 1);
}

#[test]
fn mistakes_of_the_first_release_come_first_and_return_on_later_days_until_solved() {
    let home = Home::new();
    for name in ["tactics", "dragon", "unfinished"].map(|name| format!("games/{name}.json")) {
        home.write(&name, fixture(&format!("v1/{name}")));
    }
    let record: Value = serde_json::from_str(&fixture("v1/games/tactics.json")).unwrap();
    let as_played = |state: &Value| {
        let turn = state["turn"].as_u64().unwrap() as usize;
        let letter = &record["actions"].as_str().unwrap()[turn - 1..turn];
        ["attack", "guard", "heal", "technique"]
            .into_iter()
            .find(|it| it.starts_with(letter))
            .unwrap()
            .into()
    };
    let missed = own_mistakes(&home, "", as_played);
    assert!(missed.len() > 1 && missed.iter().all(|(_, answer)| answer["correct"] == false));
    assert!(own_mistakes(&home, "", as_played).is_empty());

    fs::remove_file(home.path().join("games/tactics.json")).unwrap();
    let best = |state: &Value| {
        missed.iter().find(|it| it.0 == *state).unwrap().1["best"].as_str().unwrap().into()
    };
    let solved = own_mistakes(&home, TOMORROW, best);
    let (count, last) = (missed.len(), &solved.last().unwrap().1);
    assert_eq!([&last["streak"], &last["solved"], &last["tried"]], [count, count, 2 * count]);

    // A copy of the game has the same mistakes.
    home.write("games/again.json", record.to_string());
    assert!(own_mistakes(&home, "JOUTE_TODAY=2027-01-01", best).is_empty());
}

#[test]
fn a_quests_mistakes_are_asked_in_their_fights() {
    let home = Home::new();
    home.run("play quest --seed 1 --json", format!("first\n{}", "attack\nfirst\n".repeat(100)));
    let [question, answer] = attack(&home, "");
    assert_eq!([&question["source"], &question["state"]["game"]], ["mistake", "quest"]);
    assert!(question["state"]["foe"]["move"].is_string() && answer["correct"] == false);
}

#[test]
fn fresh_doors_have_a_clear_answer_that_is_either_door() {
    let (home, mut firsts) = (Home::new(), 0);
    for seed in 0..16 {
        let lines = home.run(&format!("puzzle --doors --seed {seed} --json"), "first\n").lines();
        let (question, answer) = (&lines[0], &lines[1]);
        assert_eq!(
            (&question["actions"], &question["state"]["win_chance"]),
            (&json!(["first", "second"]), &Value::Null)
        );
        let [first, second] =
            ["first", "second"].map(|door| answer["chances"][door].as_f64().unwrap());
        assert!((first - second).abs() >= 0.05 && first.max(second) >= 0.25, "{answer}");
        assert_eq!(answer["correct"], first > second);
        firsts += usize::from(first > second);
    }
    assert!((4..=12).contains(&firsts), "{firsts}");
}

#[test]
fn a_door_mistake_is_asked_only_where_doors_are_and_makes_a_file_of_format_2() {
    let home = Home::new();
    home.run("play quest --seed 14 --class mage", keys("1ta1tgat22gtaat2tahhatg"));
    let lines = home.run("puzzle --doors --json", "second\n").lines();
    assert_eq!(
        [&lines[0]["source"], &lines[1]["played"], &lines[1]["best"]],
        ["mistake", "second", "first"]
    );
    assert_eq!(stored(&home)["format"], 2);
    let asked = home.run(&format!("puzzle --json {TOMORROW}"), "attack\n".repeat(3)).lines();
    assert!(asked.iter().all(|line| line["type"] != "error"), "{asked:?}");
}

#[test]
fn progress_of_format_2_opens_whole() {
    let (home, text) = (Home::new(), fixture("puzzles/v2.json"));
    let before: Value = serde_json::from_str(&text).unwrap();
    home.write("puzzles.json", &text);
    let run = home.run("puzzle --doors --json JOUTE_TODAY=2030-01-01", "first\n");
    assert_eq!((&run.lines()[0]["source"], &*run.err), (&json!("mistake"), ""));
    let count = |progress: &Value| progress["mistakes"].as_array().unwrap().len();
    assert_eq!(
        (count(&stored(&home)), &stored(&home)["searched"]),
        (count(&before), &before["searched"])
    );
}

#[test]
fn a_fight_gives_two_puzzles_at_most_which_are_kept_apart_and_a_retry_gives_none() {
    let home = Home::new();
    home.run("play tactics --seed 6", keys("atagaaaaaaa"));
    let id = home.history()[0]["id"].as_str().unwrap().to_owned();
    home.run(&format!("retry {id} --turn 2 --json"), attacks());
    let lines = home.run("puzzle --json", "attack\n".repeat(4)).lines();
    let sources: Vec<_> = lines.iter().filter_map(|line| line["source"].as_str()).collect();
    assert_eq!(sources, ["mistake", "fresh", "mistake", "fresh", "fresh"]);
}

#[test]
fn two_copies_at_once_both_count() {
    let home = Home::new();
    std::thread::scope(|scope| {
        for _ in 0..2 {
            scope.spawn(|| assert_eq!(home.run("puzzle --json", "attack\n".repeat(6)).err, ""));
        }
    });
    assert_eq!(stored(&home)["tried"], 12);
}

#[test]
fn progress_of_format_1_opens_whole() {
    let (home, text) = (Home::new(), fixture("puzzles/v1.json"));
    let before: Value = serde_json::from_str(&text).unwrap();
    home.write("puzzles.json", format!("\u{feff}{}", text.replace('\n', "\r\n")));
    let [question, answer] = attack(&home, TOMORROW);
    assert_eq!(question["source"], "mistake");
    assert_eq!(answer["tried"], before["tried"].as_u64().unwrap() + 1);

    let after = stored(&home);
    let [before, after] = [before, after].map(|mut progress| {
        let mut mistakes = progress["mistakes"].as_array().unwrap().clone();
        mistakes.sort_by_key(|it| it["actions"].to_string());
        (progress["best_streak"].take(), progress["searched"].take(), mistakes)
    });
    assert_eq!((before.0, before.1, before.2.len()), (after.0, after.1, after.2.len()));
    // One was answered. The others stay, though those that make no puzzle any more are skipped.
    assert!(before.2.iter().zip(&after.2).all(|(old, new)| old["actions"] == new["actions"]));
    let changed = before.2.iter().zip(&after.2).filter(|(old, new)| old != new);
    assert_eq!(changed.filter(|(_, new)| new["status"] != "skipped").count(), 1);
}

#[test]
fn a_sync_tools_copy_is_merged_once_and_named() {
    let ours: Value = serde_json::from_str(&fixture("puzzles/v1.json")).unwrap();
    let mut theirs = ours.clone();
    theirs["tried"] = 40.into();
    theirs["searched"] = ["elsewhere"].as_slice().into();
    theirs["mistakes"]
        .as_array_mut()
        .unwrap()
        .iter_mut()
        .for_each(|it| it["status"] = "solved".into());
    let mut behind = ours.clone();
    behind["mistakes"].as_array_mut().unwrap().pop();
    for name in [
        "puzzles.sync-conflict-20261225-101500-ABCDEFG",
        "puzzles (conflicted copy 2026-12-25 101500)",
        "puzzles_conflict-20261225-101500",
        "puzzles-laptop",
        "puzzles 2",
        "Copy of puzzles",
    ] {
        let home = Home::new();
        home.write("puzzles.json", behind.to_string());
        home.write(&format!("{name}.json"), theirs.to_string());
        let run = home.run("puzzle --json", "");
        assert!(run.err.contains(&format!("{name}.json.merged-1")), "{}", run.err);
        let merged = stored(&home);
        assert_eq!(
            [&merged["tried"], &merged["mistakes"]],
            [&theirs["tried"], &theirs["mistakes"]]
        );
        let searched = |progress: &Value| progress["searched"].as_array().unwrap().len();
        assert_eq!(searched(&merged), searched(&ours) + 1);
        assert_eq!(home.run("puzzle --json", "").err, "");
    }
}

#[test]
fn a_copy_that_cannot_be_read_is_named_and_left_alone() {
    let home = Home::new();
    let copy = home.write("puzzles 2.json", "{");
    let told = home.run("puzzle --json", "attack\nattack\n").err;
    assert!(told.contains("puzzles 2.json") && told.contains("cut short"), "{told}");
    assert_eq!((told.lines().count(), fs::read(copy).unwrap()), (1, b"{".into()));
}

#[test]
fn an_answer_that_could_not_be_saved_is_tried_again_on_the_way_out() {
    let home = Home::new();
    let obstacle = home.write("mount", "");
    let mut bot = home.bot("JOUTE_HOME=mount/joute puzzle --json");
    bot.listen();
    bot.answer("attack");
    bot.listen();
    fs::remove_file(obstacle).unwrap();
    assert!(bot.child.wait().unwrap().success());
    let saved = fs::read_to_string(home.path().join("mount/joute/puzzles.json")).unwrap();
    assert!(saved.contains("\"tried\": 1,"), "{saved}");
}

#[test]
fn a_damaged_file_is_named_and_set_aside() {
    let (home, good) = (Home::new(), fixture("puzzles/v1.json"));
    let damaged = [
        (String::new(), "empty"),
        (good[..good.len() / 2].into(), "cut short"),
        (good.replace("\"streak\": ", "\"streak\": 9"), "\"streak\""),
        (good.replace("\"actions\": \"", "\"actions\": \"x"), "action 1"),
        (good.replace("\"new\"", "\"old\""), "\"status\""),
    ];
    for (number, (text, cause)) in (1..).zip(damaged) {
        home.write("puzzles.json", &text);
        let (run, kept) =
            (home.run("puzzle --json", "attack\n"), format!("puzzles.json.unreadable-{number}"));
        assert!(run.err.contains(cause) && run.err.contains(&kept), "{}", run.err);
        assert_eq!((run.status, run.err.lines().count()), (Some(0), 1));
        assert_eq!(fs::read_to_string(home.path().join(kept)).unwrap(), text);
        assert_eq!(stored(&home)["tried"], 1);
    }
}

#[test]
fn a_newer_file_is_left_alone_and_the_sitting_keeps_its_own_score() {
    let (home, newer) = (Home::new(), r#"{"format": 3}"#);
    home.run("play tactics --seed 3 --json", attacks());
    let path = home.write("puzzles.json", newer);
    let run = home.run("puzzle --json", "attack\nattack\n");
    assert!(run.err.contains("newer version") && run.err.lines().count() == 1, "{}", run.err);
    let lines = run.lines();
    assert!(lines[0]["source"] == "mistake" && lines[0] != lines[2] && lines[3]["tried"] == 2);
    assert_eq!(fs::read_to_string(path).unwrap(), newer);
}

#[test]
fn plain_mode_tells_the_position_and_then_every_chance_and_the_reason() {
    let home = Home::new();
    let [question, answer] = attack(&home, "--seed 1");
    let told = home.run("puzzle --seed 1", "coach\n?\na\n").out;
    let (asked, marked) = told.rsplit_once("Which action gives the best chance?").unwrap();
    for words in
        ["Puzzle: The Quest", "Dice: you", "Relics: ", "not one of the choices", "two doors"]
    {
        assert!(asked.contains(words), "{words} in {asked}");
    }
    assert!(marked.contains(answer["why"].as_str().unwrap()), "{marked}");
    assert!(marked.matches('%').count() >= question["actions"].as_array().unwrap().len());

    let told = home.run("--lang fr", "énigmes\nattaquer\n1\nq\n").out;
    // Each answer suits either a fight or a door.
    let tried = stored(&home)["tried"].as_u64().unwrap() as usize;
    assert!(
        told.matches("Énigme : ").count() == tried + 1 && told.contains(&format!(" sur {tried} (")),
        "{told}"
    );
}

#[cfg(unix)]
#[test]
fn the_full_screen_goes_from_puzzle_to_puzzle_and_keeps_the_score() {
    let home = Home::new();
    let mut pty = crate::pty::Pty::joute(&home, "puzzle --doors");
    pty.sees("Which door").send("1").sees("next puzzle").sees("% solved");
    pty.send(crate::pty::ENTER).sees("Which door").send("q").finish();
    assert_eq!(stored(&home)["tried"], 1);
}
