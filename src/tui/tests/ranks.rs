//! Ranked quests on the full screen: the ladder of ranks, omens, promotion and the ending.
//!
//! An omen is a special rule that holds for a whole quest of a high rank.

use strum::VariantArray;

use super::{Player, attack_until, open_game, played_by_coach};
use crate::rules::fight::Omen;
use crate::rules::quest::{DragonHp, QuestDifficulty, QuestSetup, Rank};
use crate::rules::{Action, Class, Game, SeededGame, Setup};
use crate::session::tests::ranks::{finished_quest, rank};
use crate::session::{FirstScreen, Services};
use crate::store::{ClassRanks, RankResult, SeedOrigin, Speed};
use crate::text::Lang;

pub const TO_THE_LADDER: &str = "select:quest Enter";

fn ranked_quest(rank_number: u64, dragon_hp: u16, class: Class, seed: u64) -> SeededGame {
    let difficulty = QuestDifficulty::Ranked {
        rank: rank(rank_number),
        dragon_hp: DragonHp::nearest(dragon_hp),
    };
    SeededGame::new(Setup::Quest(QuestSetup { difficulty, class }), seed)
}

/// A quest of rank 7 whose map has `omen`. The dragon's HP is arbitrary.
pub fn quest_with_omen(omen: Omen, class: Class) -> SeededGame {
    let mut quests = (0..).map(|seed| ranked_quest(7, 150, class, seed));
    quests.find(|quest| quest.game().omen() == Some(omen)).unwrap()
}

pub fn put_knight_at_rank(services: &Services, rank_number: u64) {
    let result =
        RankResult { class: Class::Knight, from: Rank::FIRST, to: rank(rank_number), seed: 0 };
    let ignore_damage = drop;
    services.store().update(|ranks: &mut ClassRanks| ranks.add(result), ignore_damage).unwrap();
}

pub fn menu_with_knight_at_rank_4(services: &Services) -> FirstScreen {
    put_knight_at_rank(services, 4);
    FirstScreen::Menu
}

/// A first quest, won by best play.
pub fn open_won_first_quest(services: &Services) -> FirstScreen {
    open_game(services, played_by_coach(ranked_quest(1, 100, Class::Knight, 1)))
}

pub fn open_won_last_rank_quest(services: &Services) -> FirstScreen {
    put_knight_at_rank(services, 10);
    let is_won = true;
    open_game(services, finished_quest(10, is_won, 0))
}

#[test]
fn the_quest_of_the_menu_is_ranked() {
    let mut player = Player::at_menu(Speed::Instant);
    player.press(TO_THE_LADDER).sees("▸ ┣━━◆━━┫  1 Page           95% ← you");
    player.sees("├─────┤ 10 Legend          5%").does_not_see("easy");
    player.press("Enter").sees("Rank 1 · Page").sees("An apprentice wins 95%");
    let saved = player.saved_record();
    assert_eq!(saved.origin, SeedOrigin::Random);
    assert_eq!(saved.seeded_game.setup().rank(), Some(Rank::FIRST));
}

#[test]
fn another_rank_is_practice() {
    let mut player = Player::new(Lang::En, Speed::Instant, |services| {
        put_knight_at_rank(services, 2);
        FirstScreen::Menu
    });
    player
        .press(TO_THE_LADDER)
        .sees("▸ ┣━━◆━━┫  2 Squire")
        .press("Down")
        .sees("any other is practice");
    assert_eq!(player.press("Enter").saved_record().origin, SeedOrigin::Practice);
}

#[test]
fn a_promotion_climbs_a_rung_at_a_time_and_the_next_quest_is_at_the_new_rank() {
    let mut player = Player::new(Lang::En, Speed::Normal, open_won_first_quest);
    player
        .press_after_ms("Enter", 1000)
        .sees("Won without a mistake: up two ranks")
        .does_not_see("Promoted");
    player.wait_ms(500).sees("Promoted to Squire").wait_ms(500).sees("Promoted to Scout");
    assert_eq!(player.app.time_until_update(), None);
    let next = player.press("n").saved_record();
    assert_eq!(next.origin, SeedOrigin::Random);
    assert_eq!(next.seeded_game.setup().rank(), Some(rank(3)));
}

#[test]
fn a_player_who_stays_is_told_what_it_would_have_taken_and_the_same_seed_keeps_its_dragon() {
    let mut lost = ranked_quest(1, 100, Class::Knight, 1);
    // The second legal action is to guard, or to take the second door.
    lost.play_with(|game| game.legal_actions().nth(1));
    let mut player =
        Player::new(Lang::En, Speed::Instant, |services| open_game(services, lost.clone()));
    player.sees("Lesson: ").sees("no promotion").sees("1 Page");
    let again = player.press("r").saved_record();
    assert_eq!(again.origin, SeedOrigin::Practice);
    assert_eq!(again.seeded_game, lost.rewound(0));
}

#[test]
fn the_new_game_after_a_retry_is_at_the_classs_own_rank() {
    let mut player = Player::new(Lang::En, Speed::Instant, open_won_first_quest);
    // This opens the review, and retries from the last turn.
    player.press("Enter v End Enter").sees("this quest moves no rank");
    let winning_action = *player.saved_actions().last().unwrap();
    player.press(&Lang::En.action_hotkey(winning_action).to_lowercase().to_string());
    player.press("Enter").sees("This was practice");
    let next = player.press("n").saved_record();
    assert_eq!(next.origin, SeedOrigin::Random);
    assert_eq!(next.seeded_game.setup().rank(), Some(rank(3)));
}

#[test]
fn the_first_win_at_the_last_rank_has_an_ending_and_is_counted() {
    let mut player = Player::new(Lang::En, Speed::Instant, open_won_last_rank_quest);
    player.press("Enter").sees("You are a legend").press("Enter").sees("where you have 1 win");
}

#[test]
fn every_omen_stays_in_sight_and_nothing_is_cut_under_it() {
    for (index, &omen) in Omen::VARIANTS.iter().enumerate() {
        // French is longer, so it gets most of the omens.
        let lang = if index % 4 == 0 { Lang::En } else { Lang::Fr };
        let class = Class::VARIANTS[index % 3];
        let mut player = Player::with_jobs_paused(
            lang,
            Speed::Instant,
            |services| open_game(services, quest_with_omen(omen, class)),
            |_| {},
        );
        player.sees(&lang.omen_alert(lang.say(omen)));
        for key in ["1", "t", "Right", "a", "Left", "h", "a", "Enter"].into_iter().cycle().take(300)
        {
            let screen = player.press(key).screen();
            let is_at_the_results = screen.contains(&lang.same_dice_button());
            if is_at_the_results {
                break;
            }
            let is_playing = screen.contains("C coach");
            if is_playing {
                assert!(screen.contains(&lang.say(omen)), "{screen}");
            }
            player.draw(118, 34);
        }
    }
}

#[test]
fn an_omen_shows_in_the_arithmetic_that_it_changes() {
    let cases = [
        (Omen::Moon, "full moon +5"),
        (Omen::Storm, "storm ×2"),
        (Omen::Sanctuary, "sanctuary ÷2"),
    ];
    for (omen, arithmetic) in cases {
        let mut seeded_game = quest_with_omen(omen, Class::Knight);
        attack_until(&mut seeded_game, omen_changes_a_heal);
        let mut player = Player::with_jobs_paused(
            Lang::En,
            Speed::Instant,
            |services| open_game(services, seeded_game),
            |_| {},
        );
        // This selects Heal, whose arithmetic then shows under the buttons.
        player.press("Right Right").sees(arithmetic);
    }
}

fn omen_changes_a_heal(game: &Game) -> bool {
    let Some(fight) = game.fight() else {
        return false;
    };
    fight.position.turn_context().active_omen(Some(Action::Heal)).is_some()
}
