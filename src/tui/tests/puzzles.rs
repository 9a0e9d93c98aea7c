//! Puzzles on the full screen. A puzzle comes from the player's games, or is generated from a seed.

use super::{NEW_GAME_SEED, Player, menu_with_history};
use crate::coach::Puzzle;
use crate::odds::tests::SHARED_SOLVERS;
use crate::rules::Action;
use crate::session::{FirstScreen, PuzzleFilter, PuzzleKinds, Services};
use crate::store::Speed;
use crate::text::Lang;

pub fn puzzles_from_own_games(services: &Services) -> FirstScreen {
    // This call is made only for the games that it stores.
    menu_with_history(services);
    FirstScreen::Puzzles(PuzzleFilter::default())
}

pub fn door_puzzles(_: &Services) -> FirstScreen {
    FirstScreen::Puzzles(PuzzleFilter { kinds: PuzzleKinds::Doors, seed: None })
}

/// No game is stored, so every puzzle is generated.
fn generated_puzzles(_: &Services) -> FirstScreen {
    FirstScreen::Puzzles(PuzzleFilter::default())
}

fn tried_count(player: &Player) -> u32 {
    player.services().wait_for_saves();
    player.services().store().puzzle_progress().unwrap().counts.tried
}

#[test]
fn a_puzzle_hides_its_chances_until_it_is_answered_and_counts_once() {
    // In these tests, the app generates every puzzle from this same seed.
    let puzzle = Puzzle::generated_fight(NEW_GAME_SEED, &SHARED_SOLVERS);
    // Grading any answer, right or wrong, tells us the best action.
    let best = puzzle.grade(Action::Attack).unwrap().advice.best;
    let mut player = Player::new(Lang::En, Speed::Normal, generated_puzzles);
    // A dragon's flames are drawn with percent signs, so only a sign after a digit is a chance.
    let screen = player.sees("Which action").screen();
    assert!((0..10).all(|digit| !screen.contains(&format!("{digit}%"))), "{screen}");

    let best_button = format!(
        "{} {}",
        Lang::En.action_hotkey(best),
        Lang::En.action_name(best, puzzle.seeded_game.setup())
    );
    player.click(&best_button).sees("Correct: ").sees("Streak 1 · 100% solved").sees("yours ★");
    // The keys that attack and guard can't answer a second time.
    player.press("a g Left").sees("Correct: ");
    assert_eq!(tried_count(&player), 1);

    player.click("next puzzle").sees("Which action");
    let wrong_key = if best == Action::Attack { "g" } else { "a" };
    player.press(wrong_key);
    player.sees("No, that loses").sees("Streak 0 · 50% solved");
    assert_eq!(tried_count(&player), 2);
}

#[test]
fn a_held_enter_answers_one_puzzle_and_leaves_its_reason_up() {
    let mut player = Player::new(Lang::En, Speed::Normal, generated_puzzles);
    // A held key first repeats after half a second, and then every 30 ms.
    player
        .press_after_ms("Enter", 1000)
        .press_after_ms("Enter", 500)
        .press_after_ms(&"Enter ".repeat(100), 30)
        .wait_ms(1000);
    player.sees("next puzzle");
    assert_eq!(tried_count(&player), 1);
}

#[test]
fn the_screen_waits_for_neither_the_history_nor_a_solver() {
    let mut player =
        Player::with_jobs_paused(Lang::En, Speed::Normal, puzzles_from_own_games, |_| {});
    player.press("a Enter").sees("Looking for a puzzle");
    let mut player = player.with_jobs_resumed();
    player.sees("From one of your games");
    assert_eq!(tried_count(&player), 0);
}

#[test]
fn each_action_has_its_reason_shown_whole() {
    for seed in 0..24 {
        // Odd and even seeds give different kinds of fight, so the language changes every two seeds.
        let lang = if seed % 4 < 2 { Lang::En } else { Lang::Fr };
        let puzzle = Puzzle::generated_fight(seed, &SHARED_SOLVERS);
        let game = puzzle.seeded_game.game();
        let mut player = Player::new(lang, Speed::Normal, |_| {
            FirstScreen::Puzzles(PuzzleFilter { kinds: PuzzleKinds::Fights, seed: Some(seed) })
        });
        // The first key answers the puzzle. Each later key shows the reason for its own action.
        for action in game.legal_actions() {
            let reason = lang.say(puzzle.grade(action).unwrap().advice.reason);
            player.press(&lang.action_hotkey(action).to_lowercase().to_string());
            // The reason may be wrapped over several lines, so it is compared word by word.
            let reason_words: Vec<_> = reason.split_whitespace().collect();
            let screen = player.screen();
            let screen_words: Vec<_> = screen.split_whitespace().collect();
            let is_shown_whole =
                screen_words.windows(reason_words.len()).any(|words| words == reason_words);
            assert!(is_shown_whole, "{reason}\n{screen}");
        }
        // A puzzle that was opened by its seed has no next puzzle.
        player.does_not_see(&lang.next_puzzle_key_label());
    }
}

#[test]
fn a_door_of_a_later_stage_is_not_taken_as_an_answer() {
    let mut player = Player::new(Lang::En, Speed::Normal, door_puzzles);
    player.sees("Which door").sees("Fire > Air > Water > Fire");
    // Right moves the selection along the quest's map, to the doors of a later stage.
    player.press("Right Right Enter").sees("Which door");
    assert_eq!(tried_count(&player), 0);
    player.press("2").sees("yours").sees("next puzzle");
    assert_eq!(tried_count(&player), 1);
}
