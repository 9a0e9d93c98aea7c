//! Which puzzles are asked, and how, in JSON, in plain mode and on the real screen.
//!
//! A puzzle comes from one of the player's own mistakes, or is fresh, which means made from a seed.

use std::collections::BTreeMap;
use std::fs;

use serde_json::{Value, json};

use crate::answers::{always_attack, one_letter_a_line};
use crate::assertions::{assert_contains, assert_ends_with};
use crate::fixtures::{json_fixture, tactics_record};
use crate::home::Home;

pub const TOMORROW: &str = "JOUTE_TODAY=2026-12-26";

const DRAGON_STAGE: u8 = 6;

const ACTIONS: [&str; 4] = ["attack", "guard", "heal", "technique"];

/// In a fresh puzzle, the best answer wins at least this often.
const MIN_BEST_CHANCE: f64 = 0.25;
/// In a fresh puzzle, the best answer's chance is at least this far above any other answer's.
const MIN_LEAD: f64 = 0.05;

/// The two lines of JSON that one puzzle takes.
pub struct Puzzle {
    pub question: Value,
    /// The program's reply to the answer.
    pub solution: Value,
}

/// Answers the first puzzle with an attack.
pub fn attack_first_puzzle(home: &Home, arguments: &str) -> Puzzle {
    let output = home.run(&format!("puzzle --json {arguments}"), "attack\n");
    output.assert_success();
    assert_eq!(output.stderr, "");
    let lines = output.json_lines();
    Puzzle { question: lines[0].clone(), solution: lines[1].clone() }
}

/// Answers every puzzle that is due from the player's own mistakes. `choose` gets a puzzle's state.
/// The program is restarted for each puzzle, or it would ask fresh puzzles in between.
fn answer_own_mistakes(
    home: &Home,
    variables: &str,
    choose: impl Fn(&Value) -> String,
) -> Vec<Puzzle> {
    let mut puzzles = Vec::new();
    loop {
        let mut bot = home.start_bot(&format!("puzzle --json {variables}"));
        let question = bot.wait_for_reply();
        if question["source"] != "mistake" {
            return puzzles;
        }
        let solution = bot.answer(&choose(&question["state"]));
        puzzles.push(Puzzle { question, solution });
    }
}

/// The action that the simple bot of `docs/scripting.md` chooses.
fn simple_bots_choice(question: &Value) -> &str {
    let previews = &question["state"]["previews"];
    let actions = question["actions"].as_array().unwrap();
    let names = actions.iter().map(|action| action.as_str().unwrap());
    // `max_by_key` keeps the last of equal actions, whereas the bot keeps the first.
    names.rev().max_by_key(|&name| simple_bots_score(&previews[name])).unwrap()
}

/// The bot prefers to kill, then to survive, and then the best exchange of HP.
fn simple_bots_score(preview: &Value) -> impl Ord {
    let hp = |field: &str| preview[field].as_i64().unwrap();
    let kills = preview["kills"] == true;
    let survives = preview["fatal"] == false;
    (kills, survives, 2 * hp("dealt") + hp("regained") - 2 * hp("taken"))
}

fn assert_is_a_fair_fight_puzzle(Puzzle { question, solution }: &Puzzle) {
    let state = &question["state"];
    assert!(state["win_chance"].is_null());
    assert!(!question.to_string().contains("seed"));
    if state["game"] == "quest" {
        assert_eq!(state["stage"], DRAGON_STAGE);
    } else {
        assert!(state["stage"].is_null());
    }

    let best_action = solution["best"].as_str().unwrap();
    assert_eq!(solution["type"], "answer");
    // The puzzle was answered with an attack.
    assert_eq!(solution["correct"], best_action == "attack");
    assert_ends_with(solution["why"].as_str().unwrap(), ".");

    let chances = solution["chances"].as_object().unwrap();
    let actions: Vec<_> = chances.keys().collect();
    assert_eq!(json!(actions), question["actions"]);
    let best_chance = chances[best_action].as_f64().unwrap();
    assert!(best_chance >= MIN_BEST_CHANCE, "{solution}");
    for (action, chance) in chances {
        let lead = best_chance - chance.as_f64().unwrap();
        assert!(action == best_action || lead >= MIN_LEAD, "{solution}");
    }
}

#[test]
fn fresh_puzzles_have_a_clear_answer_that_neither_the_simple_bot_nor_one_action_finds() {
    const PUZZLE_COUNT: usize = 100;
    let home = Home::new();
    let mut count_by_game = BTreeMap::<String, usize>::new();
    let mut count_by_best_action = BTreeMap::<String, usize>::new();
    let mut solved_by_the_bot = 0;
    for seed in 0..PUZZLE_COUNT {
        let puzzle = attack_first_puzzle(&home, &format!("--seed {seed}"));
        assert_is_a_fair_fight_puzzle(&puzzle);

        let game = puzzle.question["state"]["game"].as_str().unwrap();
        let best_action = puzzle.solution["best"].as_str().unwrap();
        *count_by_game.entry(game.into()).or_default() += 1;
        *count_by_best_action.entry(best_action.into()).or_default() += 1;
        if simple_bots_choice(&puzzle.question) == best_action {
            solved_by_the_bot += 1;
        }
    }
    assert_eq!(count_by_game["tactics"], PUZZLE_COUNT / 2);
    assert_eq!(count_by_game["quest"], PUZZLE_COUNT / 2);
    let percent_solved_by_the_bot = 100 * solved_by_the_bot / PUZZLE_COUNT;
    assert!((10..35).contains(&percent_solved_by_the_bot), "{percent_solved_by_the_bot}");
    for action in ACTIONS {
        assert!(count_by_best_action[action] <= PUZZLE_COUNT / 2, "{count_by_best_action:?}");
    }
    assert!(home.is_empty());
}

#[test]
fn a_seed_gives_one_puzzle_in_any_language_and_a_bad_line_costs_nothing() {
    let home = Home::new();
    // A seeded puzzle doesn't read the progress, so this damaged file must not be set aside.
    home.write("puzzles.json", "{");
    let french = home.run("puzzle --seed 2 --json --lang fr", "first\nattack\nattack\n");
    let Puzzle { question, solution } = attack_first_puzzle(&home, "--seed 2");

    let french_lines = french.json_lines();
    let error = french_lines[1].clone();
    assert_eq!(error["error"], "unknown");
    assert_eq!(french_lines, [question.clone(), error, question, solution]);
    assert_eq!(home.file_names(".").len(), 1);
}

/// The action that was played on the turn of `state` in the fixture's game of Tactics.
fn action_as_played(state: &Value) -> String {
    let record = json_fixture("v1/games/tactics.json");
    let turn = state["turn"].as_u64().unwrap() as usize;
    let letter = record["actions"].as_str().unwrap().chars().nth(turn - 1).unwrap();
    ACTIONS.into_iter().find(|action| action.starts_with(letter)).unwrap().into()
}

#[test]
fn mistakes_of_the_first_release_come_first_and_return_on_later_days_until_solved() {
    let home = Home::new();
    for id in ["tactics", "dragon", "unfinished"] {
        home.add_fixture_game(id);
    }
    let failed = answer_own_mistakes(&home, "", action_as_played);
    assert!(failed.len() > 1);
    assert!(failed.iter().all(|puzzle| puzzle.solution["correct"] == false));
    assert!(answer_own_mistakes(&home, "", action_as_played).is_empty());

    fs::remove_file(home.path().join("games/tactics.json")).unwrap();
    let best_action = |state: &Value| {
        let puzzle = failed.iter().find(|puzzle| puzzle.question["state"] == *state).unwrap();
        puzzle.solution["best"].as_str().unwrap().to_owned()
    };
    let solved = answer_own_mistakes(&home, TOMORROW, best_action);
    let final_score = &solved.last().unwrap().solution;
    assert_eq!(final_score["streak"], failed.len());
    assert_eq!(final_score["solved"], failed.len());
    assert_eq!(final_score["tried"], 2 * failed.len());

    // A copy of the game has the same mistakes, so it brings no new puzzle.
    home.write("games/again.json", tactics_record());
    assert!(answer_own_mistakes(&home, "JOUTE_TODAY=2027-01-01", best_action).is_empty());
}

#[test]
fn a_quests_mistakes_are_asked_in_their_fights() {
    let home = Home::new();
    home.run("play quest --seed 1 --json", format!("first\n{}", "attack\nfirst\n".repeat(100)));
    let Puzzle { question, solution } = attack_first_puzzle(&home, "");
    assert_eq!(question["source"], "mistake");
    assert_eq!(question["state"]["game"], "quest");
    assert!(question["state"]["foe"]["move"].is_string());
    assert_eq!(solution["correct"], false);
}

#[test]
fn fresh_doors_have_a_clear_answer_that_is_either_door() {
    let home = Home::new();
    let mut first_door_count = 0;
    for seed in 0..16 {
        let output = home.run(&format!("puzzle --doors --seed {seed} --json"), "first\n");
        let lines = output.json_lines();
        let question = &lines[0];
        assert_eq!(question["actions"], json!(["first", "second"]));
        assert!(question["state"]["win_chance"].is_null());

        let solution = &lines[1];
        let first_chance = solution["chances"]["first"].as_f64().unwrap();
        let second_chance = solution["chances"]["second"].as_f64().unwrap();
        assert!((first_chance - second_chance).abs() >= MIN_LEAD, "{solution}");
        assert!(first_chance.max(second_chance) >= MIN_BEST_CHANCE, "{solution}");
        let is_first_best = first_chance > second_chance;
        assert_eq!(solution["correct"], is_first_best);
        if is_first_best {
            first_door_count += 1;
        }
    }
    assert!((4..=12).contains(&first_door_count), "{first_door_count}");
}

#[test]
fn a_door_mistake_is_asked_only_with_doors_and_makes_a_file_of_format_2() {
    let home = Home::new();
    home.run("play quest --seed 14 --class mage", one_letter_a_line("1ta1tgat22gtaat2tahhatg"));
    let lines = home.run("puzzle --doors --json", "second\n").json_lines();
    assert_eq!(lines[0]["source"], "mistake");
    assert_eq!(lines[1]["played"], "second");
    assert_eq!(lines[1]["best"], "first");
    assert_eq!(home.read_json("puzzles.json")["format"], 2);

    // Without `--doors`, only fights should be asked. At a door, "attack" would get an error.
    let next_day = home.run(&format!("puzzle --json {TOMORROW}"), "attack\n".repeat(3));
    assert!(next_day.json_lines_of_type("error").is_empty(), "{}", next_day.stdout);
}

#[test]
fn a_fight_gives_two_puzzles_at_most_which_are_kept_apart_and_a_retry_gives_none() {
    let home = Home::new();
    home.run("play tactics --seed 6", one_letter_a_line("atagaaaaaaa"));
    home.run(&format!("retry {} --turn 2 --json", home.latest_id()), always_attack());
    let lines = home.run("puzzle --json", "attack\n".repeat(4)).json_lines();
    let sources: Vec<_> = lines.iter().filter_map(|line| line["source"].as_str()).collect();
    assert_eq!(sources, ["mistake", "fresh", "mistake", "fresh", "fresh"]);
}

#[test]
fn plain_mode_gives_the_position_and_then_every_chance_and_the_reason() {
    let home = Home::new();
    let Puzzle { question, solution } = attack_first_puzzle(&home, "--seed 1");
    let text = home.run("puzzle --seed 1", "coach\n?\na\n").stdout;
    let (before_answer, after_answer) =
        text.rsplit_once("Which action gives the best chance?").unwrap();
    for words in
        ["Puzzle: The Quest", "Dice: you", "Relics: ", "not one of the choices", "two doors"]
    {
        assert_contains(before_answer, words);
    }
    assert_contains(after_answer, solution["why"].as_str().unwrap());
    let action_count = question["actions"].as_array().unwrap().len();
    assert!(after_answer.matches('%').count() >= action_count);
}

#[test]
fn the_plain_menu_opens_puzzles_in_french_and_keeps_the_score() {
    let home = Home::new();
    // "attaquer" answers only a fight and "1" a door, so the number of puzzles tried varies.
    let text = home.run("--lang fr", "énigmes\nattaquer\n1\nq\n").stdout;
    let tried_count = home.read_json("puzzles.json")["tried"].as_u64().unwrap() as usize;
    assert_eq!(text.matches("Énigme : ").count(), tried_count + 1, "{text}");
    assert_contains(&text, &format!(" sur {tried_count} ("));
}

#[cfg(unix)]
#[test]
fn the_full_screen_goes_from_puzzle_to_puzzle_and_keeps_the_score() {
    use crate::ansi::ENTER;
    use crate::pty::Pty;

    let home = Home::new();
    let mut pty = Pty::joute(&home, "puzzle --doors");
    pty.wait_for("Which door").send("1").wait_for("next puzzle").wait_for("% solved");
    pty.send(ENTER).wait_for("Which door").quit();
    assert_eq!(home.read_json("puzzles.json")["tried"], 1);
}
