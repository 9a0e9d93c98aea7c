//! After a game: its results, review, retries and replay.
//!
//! On the results, V opens the review, P the replay and L the log. A review has one step for each
//! choice. D shows a step's details, and Enter retries the game from that step.

use strum::VariantArray;

use super::{
    MONSTERS, Player, QUEST, TODAY, knight_vs_dragon, open_game, played_by_coach, tactics, text_of,
};
use crate::coach::{Accuracy, Habit};
use crate::odds::tests::SHARED_SOLVERS;
use crate::rules::tests::attacked_to_the_end;
use crate::rules::{Class, Difficulty, Matchup, SeededGame, Setup};
use crate::session::{FirstScreen, Services};
use crate::store::{GameId, Record, SeedOrigin, Speed};
use crate::text::{Lang, ShortGameName};

/// The keys that open the history from the menu.
const TO_THE_HISTORY: &str = "select:history Enter";
const BUTTON_ON_THE_RESULTS: &str = "Same dice";
const CONTINUE_KEY: &str = "c";
const TOGGLE_COACH_KEY: &str = "c";
const SKIP_EPILOGUE_KEY: &str = "Enter";

/// Opens the results of a game in which the player only attacked, and took every first door.
pub fn results_of_attacking(services: &Services, setup: Setup, seed: u64) -> FirstScreen {
    open_game(services, attacked_to_the_end(setup, seed))
}

fn played_perfectly(setup: Setup, seed: u64) -> SeededGame {
    let mut seeded_game = SeededGame::new(setup, seed);
    let solver = SHARED_SOLVERS.get_or_solve_for_game(&seeded_game);
    seeded_game.play_with(|game| solver.best_action(game));
    seeded_game
}

fn won_quest() -> SeededGame {
    played_by_coach(SeededGame::new(QUEST, 1))
}

pub fn open_won_quest(services: &Services) -> FirstScreen {
    open_game(services, won_quest())
}

/// Stores twelve games of each of three kinds, with made-up figures in place of real reviews. Later
/// games have better figures, so that the statistics show a trend.
pub fn menu_with_many_games(services: &Services) -> FirstScreen {
    for (first_game_number, first_accuracy, setup, bad_habit) in [
        (0, 64, QUEST, Habit::WeakElement),
        (20, 54, tactics(), Habit::HeldTechnique),
        (40, 44, MONSTERS, Habit::NoHealing),
    ] {
        for index in 0..12 {
            let seed = u64::from(2 + index);
            let is_played_perfectly = setup != QUEST && index % 3 > 0;
            let seeded_game = if is_played_perfectly {
                played_perfectly(setup, seed)
            } else {
                attacked_to_the_end(setup, seed)
            };
            let game_number = first_game_number + index;
            let accuracy_dip = index % 3 * 4;
            let points_lost_to_habit = f64::from(30 - 2 * index);
            let record = Record {
                last_played: jiff::Timestamp::from_second(game_number.into()).unwrap(),
                points_lost: Some(f64::from(60 - 5 * index).into()),
                accuracy: Accuracy::try_from(first_accuracy + 3 * index - accuracy_dip).ok(),
                habits: [(bad_habit, points_lost_to_habit.into())].into(),
                ..Record::new(seeded_game, SeedOrigin::Random)
            };
            let id = GameId::numbered(game_number.into());
            services.store().lock_record(&id).unwrap().save(&record).unwrap();
        }
    }
    FirstScreen::Menu
}

/// Stores a game with each kind of result, one second apart. The last game has no actions yet.
pub fn menu_with_every_ending(services: &Services) -> FirstScreen {
    let games = [
        (attacked_to_the_end(MONSTERS, 5), SeedOrigin::Random),
        (attacked_to_the_end(QUEST, 4), SeedOrigin::Practice),
        (attacked_to_the_end(tactics(), 3).rewound_to(4), SeedOrigin::Random),
        (won_quest(), SeedOrigin::Random),
        (attacked_to_the_end(QUEST, 1), SeedOrigin::Random),
        (attacked_to_the_end(tactics(), 3), SeedOrigin::Daily(TODAY)),
        (SeededGame::new(tactics(), 1), SeedOrigin::Random),
    ];
    for (number, (seeded_game, origin)) in (0..).zip(games) {
        let last_played = format!("{TODAY}T12:00:0{number}Z").parse().unwrap();
        let record = Record { last_played, ..Record::new(seeded_game, origin) };
        services.store().lock_record(&GameId::numbered(number)).unwrap().save(&record).unwrap();
    }
    FirstScreen::Menu
}

fn at_the_results(setup: Setup, seed: u64) -> Player {
    Player::new(Lang::En, Speed::Instant, |services| results_of_attacking(services, setup, seed))
}

#[test]
fn the_review_opens_on_its_turning_point_and_cycles_through_its_mistakes_and_its_steps() {
    let mut player = at_the_results(tactics(), 3);
    player.press("v").sees("Turn 8   Blunder   Turning point").sees("You held back your technique");
    player.sees("You played   Attack").sees("44.7% to win").sees("Best choice  Riposte");
    player.press("Down").sees("Turn 9   Mistake").press("Down").sees("Turn 7   Small mistake");
    player.press("Home").sees("Turn 1 ").press("Left").sees("Turn 10 ");
}

#[test]
fn the_details_fill_the_page_and_esc_closes_first_the_details_then_the_review() {
    let mut player = at_the_results(tactics(), 3);
    player
        .press("v")
        .click("D details")
        .does_not_see("Lesson")
        .sees("44 / 110")
        .sees("played  44.7%  −43.7");
    player.press("Right").sees("Turn 9").press("Esc").sees("Lesson").sees("Turn 9");
    player.press("Esc").sees(BUTTON_ON_THE_RESULTS);
}

#[test]
fn a_game_that_was_never_played_is_listed_last_and_can_be_continued() {
    let mut player = Player::new(Lang::En, Speed::Instant, menu_with_every_ending);
    player.press(TO_THE_HISTORY).sees("1 / 7").press("End").sees("7 / 7").sees("╭ Not begun");
    player.sees("Opened, never played").press(CONTINUE_KEY).sees("Turn 1");
}

#[test]
fn an_easy_win_has_no_turning_point_and_marks_the_best_action_only_when_something_is_at_stake() {
    let easy = Setup::Quest(Matchup { difficulty: Difficulty::Easy, class: Class::Thief }.into());
    let won = played_by_coach(SeededGame::new(easy, 7));
    let mut player = Player::new(Lang::En, Speed::Instant, |services| open_game(services, won));
    player.press(SKIP_EPILOGUE_KEY);
    player.press("v").sees("Before any roll").sees("Stage 1, doors").press("d");
    for _ in 0..10 {
        let screen = player.screen();
        assert!(!screen.contains("Turning point") && !screen.contains("100.0%"), "{screen}");
        let expected_marks = if screen.contains("Nothing at stake") { 0 } else { 1 };
        assert_eq!(screen.matches("★ best").count(), expected_marks, "{screen}");
        player.press("Right");
    }
}

#[test]
fn esc_from_a_retry_returns_to_the_review_and_only_the_history_offers_to_continue_it() {
    let mut player = at_the_results(tactics(), 3);
    player.press("v Down Enter").sees("Practice").press("Esc").sees("Turn 9   Mistake");
    assert_eq!(player.stored_game_count(), 1);

    let technique_key = "t";
    player
        .press("Up Enter")
        .press(technique_key)
        .sees("Turn 9")
        .press("Esc")
        .sees("Turn 8   Blunder");
    assert!(player.saved_record().is_retry);
    assert_eq!(player.saved_action_count(), 8);
    assert!(!player.services().store().seems_to_have_unfinished_game());
    player.press("Esc Esc").sees("History").does_not_see("Continue");
    player.press(TO_THE_HISTORY).sees("Ongoing").sees("practice");
    player.press(CONTINUE_KEY).sees("Turn 9");
}

#[test]
fn esc_from_a_finished_retry_returns_to_the_review_and_the_retry_joins_the_history() {
    let mut player = at_the_results(tactics(), 3);
    player.press("Esc").press(TO_THE_HISTORY).sees("1 / 1");
    let attack_to_the_end = "a a a";
    player.press("v Enter").press(attack_to_the_end).sees(BUTTON_ON_THE_RESULTS);
    player.press("Esc").sees("Turn 8   Blunder").press("Esc").sees("2 / 2").sees("practice");
}

#[test]
fn a_quest_is_reviewed_by_stage_and_tried_again_from_a_door() {
    let mut player = at_the_results(QUEST, 1);
    // The review opens on the whole quest, where "◆4" marks stage 4. Pressing 2 shows only stage 2.
    player.press("v").sees("◆4").press("2").sees("Stage 2, ").does_not_see("◆4");
    player.click("0 whole quest").sees("◆4");
    player.press("Home").sees("Stage 1, doors");
    let second_door_key = "2";
    player.press("Enter").press(second_door_key).sees("Crab");
    player.press("Esc").sees("Stage 1, doors");
}

#[test]
fn no_step_of_a_review_or_a_replay_is_cut_short_at_any_size() {
    let mage = Setup::Tactics(Matchup { class: Class::Mage, ..Matchup::default() });
    let picked_champion = Setup::Monsters { draft: true };
    let games =
        [(QUEST, 1), (mage, 7), (picked_champion, 15), (MONSTERS, 2), (knight_vs_dragon(), 1)];
    for (setup, seed) in games {
        let mut seeded_game = SeededGame::new(setup, seed);
        // The last legal action is played on every third turn, for variety.
        seeded_game.play_with(|game| match game.turns_played() % 3 {
            0 => game.legal_actions().last(),
            _ => game.legal_actions().next(),
        });
        for &lang in Lang::VARIANTS {
            let replay_title = lang.replay_title(ShortGameName(setup.kind()));
            draw_every_step(&seeded_game, lang, "p", &replay_title);
            if setup.kind().has_choices() {
                let review_title = format!("{} · {}", lang.review_label(), lang.say(setup));
                draw_every_step(&seeded_game, lang, "v", &review_title);
                draw_every_step(&seeded_game, lang, "v d", &review_title);
            }
        }
    }
}

/// Presses `keys` on the results to open a review or a replay, and draws each step at four sizes.
/// `Player::draw` panics if any text is cut short.
fn draw_every_step(seeded_game: &SeededGame, lang: Lang, keys: &str, title: &str) {
    let mut player =
        Player::new(lang, Speed::Instant, |services| open_game(services, seeded_game.clone()));
    let has_epilogue = seeded_game.game().quest().is_some() && seeded_game.ending().unwrap().won;
    if has_epilogue {
        player.press(SKIP_EPILOGUE_KEY);
    }
    let loading_message = lang.one_moment();
    player.press(keys).sees(title).does_not_see(&loading_message);
    for _ in seeded_game.actions() {
        for (width, height) in [(160, 50), (118, 34), (100, 30), (80, 24)] {
            player.draw(width, height);
        }
        player.press("Right");
    }
}

#[test]
fn a_large_review_adds_the_sums_and_the_position() {
    let mut player = at_the_results(QUEST, 1);
    let screens = ["v Right", "d"].map(|keys| text_of(&player.press(keys).draw(120, 36)));
    insta::assert_snapshot!(screens.join(""));
}

#[test]
fn the_results_reach_the_log_and_a_replay_with_the_coach() {
    let mut player = at_the_results(tactics(), 3);
    player.press("l").sees("Turn 10 ").press("Home").sees("Turn 1 ").press("Esc");
    player.press("p End Left Left Left").sees("▸ Attack").sees("played 44.7%").sees("Blunder ─");
    player.press(TOGGLE_COACH_KEY).sees("▸ Attack").sees("Riposte").does_not_see("44.7");
    player.press("Right").sees("Turn 9").press("v").sees("Review · ");
}

#[test]
fn the_coach_says_nothing_in_the_replay_of_a_game_that_can_still_be_played() {
    let unfinished = attacked_to_the_end(tactics(), 3).rewound_to(8);
    let record = Record::new(unfinished, SeedOrigin::Random);
    let mut player = Player::new(Lang::En, Speed::Instant, |_| FirstScreen::Replay(record));
    let screen = player.press("End Left").press(TOGGLE_COACH_KEY).sees("▸ Attack").screen();
    assert!(!screen.contains("Blunder") && !screen.contains("coach"), "{screen}");
}

#[test]
fn a_quest_that_is_won_has_an_epilogue_before_its_results() {
    let mut player = Player::new(Lang::En, Speed::Instant, open_won_quest);
    player
        .sees("dragon has fallen!")
        .sees("Golem ━━ Camp ━━ ★ Dragon")
        .sees("Relics brought home: ");
    player.press(SKIP_EPILOGUE_KEY).sees(BUTTON_ON_THE_RESULTS);
    player.sees("You won without a single mistake");
}
