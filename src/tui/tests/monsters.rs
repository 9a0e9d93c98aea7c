//! Elemental Monsters on the full screen: its setup, its orders, and its hidden odds.
//!
//! In the draft, the player picks one of three champions. An order is an action: A attacks, H
//! heals, and R repeats the last order. C asks for advice. `Player::playing` starts a game from a
//! setup and a seed. `MONSTERS` is the setup with no draft, where the champion is random.

use std::collections::HashSet;

use super::{MONSTERS, NEW_GAME_SEED, Player, open_game, text_of};
use crate::coach::Review;
use crate::odds::tests::SHARED_SOLVERS;
use crate::rules::dice::SeededDice;
use crate::rules::monsters::{Draft, PICKS};
use crate::rules::tests::attacked_to_the_end;
use crate::rules::{Action, Game, SeededGame, Setup, Side};
use crate::store::Speed;
use crate::text::Lang;
use crate::tui::widgets::sprite::Character;

const DRAFT: Setup = Setup::Monsters { draft: true };

#[test]
fn the_setup_screen_offers_the_same_champions_until_one_is_picked() {
    let mut player = Player::at_menu(Speed::Instant);
    let words_of_introduction = "a coach";
    // Opening the setup screen rolls three champions from `NEW_GAME_SEED`.
    player.press("Enter").sees(words_of_introduction).press("Esc");
    // The app shouldn't ask for this new seed until one of those champions has been picked.
    player.app.context.generate_seed = || 6;
    let drafted = player.press("Enter Right Enter").sees("● Fight 1").saved_record().seeded_game;
    assert_eq!(drafted.setup(), DRAFT);
    assert_eq!(drafted.seed(), NEW_GAME_SEED);
    assert_eq!(drafted.actions(), [Action::Second]);
    let next_game = player.press("Esc select:monsters Enter 3").saved_record().seeded_game;
    assert_eq!(next_game.seed(), 6);
}

#[test]
fn the_button_below_the_three_champions_gives_a_random_champion_from_a_new_seed() {
    let mut player = Player::at_menu(Speed::Instant);
    player.press("Enter");
    player.app.context.generate_seed = || 6;
    assert_eq!(player.press("Down Enter").saved_record().seeded_game, SeededGame::new(MONSTERS, 6));
}

#[test]
fn the_chance_of_winning_is_hidden_until_advice_is_asked_for() {
    // With seed 2, the champion can't beat the first opponent. The screen must not give that away.
    let mut player = Player::playing(MONSTERS, 2, Speed::Instant);
    for (width, height) in [(80, 24), (120, 36)] {
        // The first drawing may start background jobs, whose results only a second drawing shows.
        player.draw(width, height);
        let screen = text_of(&player.tick().draw(width, height)).to_lowercase();
        for spoiler in ["%", "chance", "coach"] {
            assert!(!screen.contains(spoiler), "{screen}");
        }
    }
    player.press("c").sees("Advice ─").sees("%");
    assert!(!player.screen().to_lowercase().contains("coach"));
    assert!(player.saved_record().coached);
}

#[test]
fn a_repeated_attack_stops_when_the_opponent_falls_and_does_not_count_as_coaching() {
    let mut player = Player::playing(MONSTERS, 5, Speed::Instant);
    // At first, R has no order to repeat.
    player.press("r").sees("give an order");
    player.press("a r").sees("✓ Fight 1").sees("● Fight 2");
    assert_eq!(player.saved_actions(), [Action::Attack; 5]);
    assert!(!player.saved_record().coached);
}

#[test]
fn a_repeated_order_stops_before_a_fatal_hit() {
    let mut player = Player::playing(MONSTERS, 2, Speed::Instant);
    let seeded_game = player.press("a r").sees("would be fatal").saved_record().seeded_game;
    assert!(seeded_game.game().preview(Action::Attack).unwrap().kills_hero);
}

#[test]
fn repeated_healing_stops_when_another_heal_would_gain_nothing() {
    let mut player = Player::playing(MONSTERS, 5, Speed::Instant);
    let seeded_game = player
        .press("a a a a h r")
        .sees("healing gains")
        .sees("36 / 40")
        .saved_record()
        .seeded_game;
    // After four attacks, the champion has 24 HP. Each turn then heals 7 and loses 4 to the opponent,
    // so four turns reach 36. A fifth heal would stop at 40, and end at 36 again.
    assert_eq!(seeded_game.actions()[4..], [Action::Heal; 4]);
}

#[test]
fn any_key_stops_the_repeating_and_gives_no_order() {
    for key in ["h", "x", "Left", "Enter"] {
        let mut player = Player::playing(MONSTERS, 5, Speed::Normal);
        player.press("a").press_after_ms("r", 1000).wait_ms(250).sees("any key stops it");
        player.press_after_ms(key, 20).wait_ms(1000).wait_ms(1000).wait_ms(1000);
        assert_eq!(player.saved_actions(), [Action::Attack; 2], "{key}");
    }
}

#[test]
fn a_second_press_of_the_repeat_key_stops_it() {
    let mut player = Player::playing(MONSTERS, 5, Speed::Normal);
    player
        .press("a")
        .press_after_ms("r", 1000)
        .wait_ms(250)
        .press_after_ms("r", 20)
        .wait_ms(200)
        .does_not_see("any key stops it");
    let orders = player.saved_action_count();
    assert_eq!(player.wait_ms(1000).wait_ms(1000).saved_action_count(), orders);
}

#[test]
fn monsters_that_are_seen_together_or_one_after_another_look_different() {
    for seed in 0..200 {
        let candidates = Draft::roll(&mut SeededDice::new(seed)).candidates;
        let candidate_looks =
            [0, 1, 2].map(|place| Character::elemental_monster(candidates[place].element, place));
        let distinct_looks: HashSet<String> =
            candidate_looks.iter().map(|look| format!("{look:?}")).collect();
        assert_eq!(distinct_looks.len(), 3);

        let picked_place = seed as usize % 3;
        let pick_action = PICKS[picked_place];
        let mut seeded_game = SeededGame::new(DRAFT, seed);
        seeded_game.play(pick_action).unwrap();
        let mut opponents = Vec::new();
        while seeded_game.ending().is_none()
            && let &Game::Monsters(game) = seeded_game.game()
        {
            let [champion, opponent] =
                Side::BOTH.map(|side| Character::on_side(&seeded_game, seeded_game.game(), side));
            assert!(
                champion == candidate_looks[picked_place] && champion != opponent,
                "seed {seed}"
            );
            let fights_seen = opponents.len();
            let is_new_fight = usize::from(game.fight_number) > fights_seen;
            if is_new_fight {
                assert_ne!(opponents.last(), Some(&opponent), "seed {seed}");
                opponents.push(opponent);
            }
            seeded_game.play(Action::Attack).unwrap();
        }
    }
}

/// A lesson is the review's advice about the player's mistakes.
#[test]
fn a_victory_shows_no_lesson_even_after_mistakes() {
    let is_won_despite_mistakes = |seeded_game: &SeededGame| {
        let review = Review::solve(seeded_game, &SHARED_SOLVERS).unwrap();
        review.ending.won && review.lesson.is_some()
    };
    let mut games = (0..).map(|seed| attacked_to_the_end(MONSTERS, seed));
    let seeded_game = games.find(is_won_despite_mistakes).unwrap();
    let mut player =
        Player::new(Lang::En, Speed::Instant, |services| open_game(services, seeded_game));
    player.sees("Victory").sees("Fights won: 3 / 3").sees("Winner: Champion");
    player.does_not_see("Lesson").does_not_see("mistake");
    // V opens the review.
    player.press("v").sees("three wins").does_not_see("Lesson");
}
