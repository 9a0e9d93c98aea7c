//! After a game: its results, review, retries and replay.

use strum::VariantArray;

use super::{MONSTERS, Player, QUEST, TODAY, coached, open, tactics, text};
use crate::coach::{Accuracy, Habit};
use crate::odds::tests::SOLVED;
use crate::rules::tests::attacked_to_the_end;
use crate::rules::{Class, Difficulty, Matchup, SeededGame, Setup};
use crate::session::{FirstScreen, Services};
use crate::store::{GameId, Record, SeedOrigin, Speed};
use crate::text::{Lang, ShortGameName};

const TO_THE_HISTORY: &str = "@history Enter";

/// The results of a game of attacks and first doors.
pub fn finished(services: &Services, setup: Setup, seed: u64) -> FirstScreen {
    open(services, attacked_to_the_end(setup, seed))
}

fn coached_quest() -> SeededGame {
    coached(SeededGame::new(QUEST, 1), |_| false)
}

pub fn quest_won(services: &Services) -> FirstScreen {
    open(services, coached_quest())
}

/// A dozen games each of three kinds, with figures made up so that none has to be solved.
pub fn with_many_games(services: &Services) -> FirstScreen {
    for (first, setup, habit) in [
        (0, QUEST, Habit::WeakElement),
        (20, tactics(), Habit::HeldTechnique),
        (40, MONSTERS, Habit::NoHealing),
    ] {
        for game in 0..12 {
            let mut seeded_game = attacked_to_the_end(setup, (2 + game).into());
            if setup != QUEST && game % 3 > 0 {
                seeded_game = seeded_game.rewound(0);
                let solver = SOLVED.of(&seeded_game);
                seeded_game.play_with(|game| solver.best_action(game));
            }
            let record = Record {
                date: jiff::Timestamp::from_second((first + game).into()).unwrap(),
                mistakes: Some(f64::from(60 - 5 * game).into()),
                accuracy: Accuracy::try_from(64 - first / 2 + 3 * game - game % 3 * 4).ok(),
                habits: [(habit, f64::from(30 - 2 * game).into())].into(),
                ..Record::new(seeded_game, SeedOrigin::Fresh)
            };
            let id = GameId::numbered((first + game).into());
            services.store().claim(&id).unwrap().save(&record).unwrap();
        }
    }
    FirstScreen::Menu
}

/// A game with each kind of result on one day, the latest of which was opened and never played.
pub fn with_every_ending(services: &Services) -> FirstScreen {
    let games = [
        (attacked_to_the_end(MONSTERS, 5), SeedOrigin::Fresh),
        (attacked_to_the_end(QUEST, 4), SeedOrigin::Practice),
        (attacked_to_the_end(tactics(), 3).rewound(4), SeedOrigin::Fresh),
        (coached_quest(), SeedOrigin::Fresh),
        (attacked_to_the_end(QUEST, 1), SeedOrigin::Fresh),
        (attacked_to_the_end(tactics(), 3), SeedOrigin::Daily(TODAY)),
        (SeededGame::new(tactics(), 1), SeedOrigin::Fresh),
    ];
    for (number, (seeded_game, origin)) in (0..).zip(games) {
        let date = format!("{TODAY}T12:00:0{number}Z").parse().unwrap();
        let record = Record { date, ..Record::new(seeded_game, origin) };
        services.store().claim(&GameId::numbered(number)).unwrap().save(&record).unwrap();
    }
    FirstScreen::Menu
}

fn after(setup: Setup, seed: u64) -> Player {
    Player::new(Lang::En, Speed::Instant, |it| finished(it, setup, seed))
}

#[test]
fn the_review_opens_on_its_turning_point_and_goes_round_its_key_moments() {
    let mut player = after(tactics(), 3);
    player.press("v").sees("Turn 8   Blunder   Turning point").sees("You held back your technique");
    player.sees("You played   Attack").sees("44.7% to win").sees("Best choice  Riposte");
    player.press("Down").sees("Turn 9   Mistake").press("Down").sees("Turn 7   Small mistake");
    player.press("Home").sees("Turn 1 ").press("Left").sees("Turn 10 ");
}

#[test]
fn a_steps_details_take_the_page_and_esc_leaves_them_before_the_review() {
    let mut player = after(tactics(), 3);
    player
        .press("v")
        .click("D details")
        .misses("Lesson")
        .sees("44 / 110")
        .sees("played  44.7%  −43.7");
    player.press("Right").sees("Turn 9").press("Esc").sees("Lesson").sees("Turn 9");
    player.press("Esc").sees("Same dice");
}

#[test]
fn a_game_that_was_never_played_is_listed_last_and_can_be_continued() {
    let mut player = Player::new(Lang::En, Speed::Instant, with_every_ending);
    player.press(TO_THE_HISTORY).sees("1 / 7").press("End").sees("7 / 7").sees("╭ Not begun");
    player.sees("Opened, never played").press("c").sees("Turn 1");
}

#[test]
fn a_game_never_in_doubt_has_no_turning_point_and_stars_an_action_only_where_one_matters() {
    let easy = Setup::Quest(Matchup { difficulty: Difficulty::Easy, class: Class::Thief }.into());
    let won = |it: &Services| open(it, coached(SeededGame::new(easy, 7), |_| false));
    let mut player = Player::new(Lang::En, Speed::Instant, won);
    player.press("Enter v").sees("Before any roll").sees("Stage 1, doors").press("d");
    for _ in 0..10 {
        let screen = player.screen();
        assert!(!screen.contains("Turning point") && !screen.contains("100.0%"), "{screen}");
        let actions = screen.matches("★ best");
        assert_eq!(actions.count(), usize::from(!screen.contains("Nothing at stake")), "{screen}");
        player.press("Right");
    }
}

#[test]
fn esc_from_a_retry_returns_to_the_review_and_leaves_nothing_to_continue() {
    let mut player = after(tactics(), 3);
    player.press("v Down Enter").sees("Practice").press("Esc").sees("Turn 9   Mistake");
    assert_eq!(player.services().history().entries.len(), 1);

    player.press("Up Enter t").sees("Turn 9").press("Esc").sees("Turn 8   Blunder");
    assert_eq!((player.saved().retry, player.actions()), (true, 8));
    assert!(!player.services().store().seems_to_have_unfinished());
    player.press("Esc Esc").sees("History").misses("Continue");
    player.press(TO_THE_HISTORY).sees("Ongoing").sees("practice").press("c").sees("Turn 9");
}

#[test]
fn a_retry_played_to_its_end_leads_back_too_and_joins_the_history() {
    let mut player = after(tactics(), 3);
    player
        .press("Esc")
        .press(TO_THE_HISTORY)
        .sees("1 / 1")
        .press("v Enter a a a")
        .sees("Same dice");
    player.press("Esc").sees("Turn 8   Blunder").press("Esc").sees("2 / 2").sees("practice");
}

#[test]
fn a_quest_is_reviewed_by_stage_and_tried_again_from_a_door() {
    let mut player = after(QUEST, 1);
    player.press("v").sees("◆4").press("2").sees("Stage 2, ").misses("◆4");
    player.click("0 whole quest").sees("◆4");
    player.press("Home").sees("Stage 1, doors").press("Enter 2").sees("Crab");
    player.press("Esc").sees("Stage 1, doors");
}

#[test]
fn no_step_of_a_review_or_a_replay_is_cut_short_at_any_size() {
    let mage = Setup::Tactics(Matchup { class: Class::Mage, ..Matchup::default() });
    let games = [(QUEST, 1), (mage, 7), (Setup::Monsters { draft: true }, 15), (MONSTERS, 2)];
    for (setup, seed) in games.into_iter().chain([(Setup::Dragon(Matchup::default()), 1)]) {
        let mut seeded_game = SeededGame::new(setup, seed);
        seeded_game.play_with(|game| match game.turns_played() % 3 {
            0 => game.legal_actions().last(),
            _ => game.legal_actions().next(),
        });
        for (&lang, key) in
            Lang::VARIANTS.iter().flat_map(|lang| [(lang, "v"), (lang, "v d"), (lang, "p")])
        {
            if key != "p" && !setup.kind().has_choices() {
                continue;
            }
            let mut player = Player::new(lang, Speed::Instant, |it| open(it, seeded_game.clone()));
            if seeded_game.game().quest().is_some() && seeded_game.ending().unwrap().won {
                player.press("Enter");
            }
            let title = match key {
                "p" => lang.replay_of(ShortGameName(setup.kind())),
                _ => format!("{} · {}", lang.review(), lang.say(setup)),
            };
            player.press(key).sees(&title).misses(&lang.one_moment());
            for _ in seeded_game.actions() {
                for (width, height) in [(160, 50), (118, 34), (100, 30), (80, 24)] {
                    player.draw(width, height);
                }
                player.press("Right");
            }
        }
    }
}

#[test]
fn a_large_review_adds_the_sums_and_the_position() {
    let mut player = after(QUEST, 1);
    let screens = ["v Right", "d"].map(|keys| text(&player.press(keys).draw(120, 36)));
    insta::assert_snapshot!(screens.join(""));
}

#[test]
fn the_results_reach_the_log_and_a_replay_with_the_coach() {
    let mut player = after(tactics(), 3);
    player.press("l").sees("Turn 10 ").press("Home").sees("Turn 1 ").press("Esc");
    player.press("p End Left Left Left").sees("▸ Attack").sees("played 44.7%").sees("Blunder ─");
    player.press("c").sees("▸ Attack").sees("Riposte").misses("44.7");
    player.press("Right").sees("Turn 9").press("v").sees("Review · ");
}

#[test]
fn the_coach_says_nothing_in_the_replay_of_a_game_that_can_still_be_played() {
    let unfinished = attacked_to_the_end(tactics(), 3).rewound(8);
    let open = |_: &Services| FirstScreen::Replay(Record::new(unfinished, SeedOrigin::Fresh));
    let mut player = Player::new(Lang::En, Speed::Instant, open);
    let screen = player.press("End Left c").sees("▸ Attack").screen();
    assert!(!screen.contains("Blunder") && !screen.contains("coach"), "{screen}");
}

#[test]
fn a_quest_that_is_won_has_an_ending_before_its_results() {
    let mut player = Player::new(Lang::En, Speed::Instant, quest_won);
    player
        .sees("dragon has fallen!")
        .sees("Golem ━━ Camp ━━ ★ Dragon")
        .sees("Relics brought home: ");
    player.press("Enter").sees("Same dice").sees("You won without a single mistake");
}
