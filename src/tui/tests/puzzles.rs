//! Puzzles on the full screen.

use super::{Player, with_history};
use crate::coach::Puzzle;
use crate::odds::tests::SHARED_SOLVERS;
use crate::rules::Action;
use crate::session::{FirstScreen, PuzzleFilter, PuzzleKinds, Services};
use crate::store::Speed;
use crate::text::Lang;

pub fn from_own_games(services: &Services) -> FirstScreen {
    with_history(services);
    FirstScreen::Puzzles(PuzzleFilter::default())
}

pub fn doors(_: &Services) -> FirstScreen {
    FirstScreen::Puzzles(PuzzleFilter { kinds: PuzzleKinds::Doors, seed: None })
}

fn fresh(_: &Services) -> FirstScreen {
    FirstScreen::Puzzles(PuzzleFilter::default())
}

fn tried_count(player: &Player) -> u32 {
    player.services().wait_for_saves();
    player.services().store().puzzle_progress().unwrap().counts.tried
}

#[test]
fn a_puzzle_hides_its_chances_until_it_is_answered_and_counts_once() {
    let puzzle = Puzzle::fresh_fight(5, &SHARED_SOLVERS);
    let best = puzzle.grade(Action::Attack).unwrap().advice.best;
    let mut player = Player::new(Lang::En, Speed::Normal, fresh);
    // A dragon's flames are drawn with percent signs too.
    let screen = player.sees("Which action").screen();
    assert!((0..10).all(|digit| !screen.contains(&format!("{digit}%"))), "{screen}");

    let button = format!(
        "{} {}",
        Lang::En.action_hotkey(best),
        Lang::En.action_name(best, puzzle.seeded_game.setup())
    );
    player.click(&button).sees("Correct: ").sees("Streak 1 · 100% solved").sees("yours ★");
    player.press("a g Left").sees("Correct: ");
    assert_eq!(tried_count(&player), 1);

    player.click("next puzzle").sees("Which action");
    player.press(if best == Action::Attack { "g" } else { "a" });
    player.sees("No, that loses").sees("Streak 0 · 50% solved");
    assert_eq!(tried_count(&player), 2);
}

#[test]
fn a_held_enter_answers_one_puzzle_and_leaves_its_reason_up() {
    let mut player = Player::new(Lang::En, Speed::Normal, fresh);
    player.tap("Enter", 1000).tap("Enter", 500).tap(&"Enter ".repeat(100), 30).wait_ms(1000);
    player.sees("next puzzle");
    assert_eq!(tried_count(&player), 1);
}

#[test]
fn the_screen_waits_for_neither_the_history_nor_a_solver() {
    let mut player = Player::with_work_held(Lang::En, Speed::Normal, from_own_games, |_| {});
    player.press("a Enter").sees("Looking for a puzzle");
    let mut player = player.with_work_released();
    player.sees("From one of your games");
    assert_eq!(tried_count(&player), 0);
}

#[test]
fn each_action_has_its_reason_shown_whole() {
    for seed in 0..24 {
        let lang = if seed % 4 < 2 { Lang::En } else { Lang::Fr };
        let puzzle = Puzzle::fresh_fight(seed, &SHARED_SOLVERS);
        let game = puzzle.seeded_game.game();
        let mut player = Player::new(lang, Speed::Normal, |_| {
            FirstScreen::Puzzles(PuzzleFilter { kinds: PuzzleKinds::Fights, seed: Some(seed) })
        });
        for action in game.legal_actions() {
            let reason = lang.say(puzzle.grade(action).unwrap().advice.reason);
            player.press(&lang.action_hotkey(action).to_lowercase().to_string());
            let words = Vec::from_iter(reason.split_whitespace());
            let screen = player.screen();
            let shown = Vec::from_iter(screen.split_whitespace());
            assert!(shown.windows(words.len()).any(|run| run == words), "{reason}\n{screen}");
        }
        assert!(!player.screen().contains(&lang.key_next_puzzle()));
    }
}

#[test]
fn a_door_is_answered_from_its_own_stage_only() {
    let mut player = Player::new(Lang::En, Speed::Normal, doors);
    player
        .sees("Which door")
        .sees("Fire > Air > Water > Fire")
        .press("Right Right Enter")
        .sees("Which door");
    assert_eq!(tried_count(&player), 0);
    player.press("2").sees("yours").sees("next puzzle");
    assert_eq!(tried_count(&player), 1);
}
