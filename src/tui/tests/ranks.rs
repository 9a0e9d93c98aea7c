//! Ranked quests on the full screen: the ladder, omens, promotion, and the ending at the last rank.
//!
//! The ladder is the screen that lists the ten ranks. An omen is a special rule that lasts a whole
//! quest, at the higher ranks. A practice game can't earn a promotion.

use strum::VariantArray;

use super::{Player, attack_until, open_game, played_by_coach};
use crate::rules::fight::Omen;
use crate::rules::quest::{DragonHp, QuestDifficulty, QuestSetup, Rank};
use crate::rules::{Action, Class, Game, SeededGame, Setup};
use crate::session::tests::ranks::{finished_quest, rank};
use crate::session::{FirstScreen, Services};
use crate::store::{ClassRanks, RankResult, SeedOrigin, Speed};
use crate::text::Lang;

/// The keys that lead from the menu to the ladder.
pub const TO_THE_LADDER: &str = "select:quest Enter";
const NEW_GAME_KEY: &str = "n";
const SAME_DICE_KEY: &str = "r";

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
    let promotion =
        RankResult { class: Class::Knight, from: Rank::FIRST, to: rank(rank_number), seed: 0 };
    let add_promotion = |ranks: &mut ClassRanks| ranks.add(promotion);
    let on_damaged_file = |_error| {};
    services.store().update(add_promotion, on_damaged_file).unwrap();
}

pub fn menu_with_knight_at_rank_4(services: &Services) -> FirstScreen {
    put_knight_at_rank(services, 4);
    FirstScreen::Menu
}

/// Opens the results of a quest of rank 1, won without a mistake. Such a win climbs two ranks.
pub fn open_won_first_quest(services: &Services) -> FirstScreen {
    open_game(services, played_by_coach(ranked_quest(1, 100, Class::Knight, 1)))
}

pub fn open_won_last_rank_quest(services: &Services) -> FirstScreen {
    put_knight_at_rank(services, 10);
    let is_won = true;
    let first_seed_to_try = 0;
    open_game(services, finished_quest(10, is_won, first_seed_to_try))
}

#[test]
fn a_quest_started_from_the_menu_is_ranked() {
    let mut player = Player::at_menu(Speed::Instant);
    player.press(TO_THE_LADDER).sees("▸ ┣━━◆━━┫  1 Page           95% ← you");
    player.sees("├─────┤ 10 Legend          5%").does_not_see("easy");
    player.press("Enter").sees("Rank 1 · Page").sees("An apprentice wins 95%");
    let saved = player.saved_record();
    assert_eq!(saved.origin, SeedOrigin::Random);
    assert_eq!(saved.seeded_game.setup().rank(), Some(Rank::FIRST));
}

#[test]
fn a_quest_at_any_rank_but_the_current_one_is_practice() {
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
    let next = player.press(NEW_GAME_KEY).saved_record();
    assert_eq!(next.origin, SeedOrigin::Random);
    assert_eq!(next.seeded_game.setup().rank(), Some(rank(3)));
}

#[test]
fn a_lost_quest_gives_a_lesson_and_no_promotion_and_can_be_played_again_as_practice() {
    let mut lost = ranked_quest(1, 100, Class::Knight, 1);
    // The hero loses by always choosing the second legal action: Guard, or the second door.
    lost.play_with(|game| game.legal_actions().nth(1));
    let mut player =
        Player::new(Lang::En, Speed::Instant, |services| open_game(services, lost.clone()));
    player.sees("Lesson: ").sees("no promotion").sees("1 Page");
    let again = player.press(SAME_DICE_KEY).saved_record();
    assert_eq!(again.origin, SeedOrigin::Practice);
    let lost_quest_at_its_start = lost.rewound_to(0);
    assert_eq!(again.seeded_game, lost_quest_at_its_start);
}

#[test]
fn a_new_game_after_a_retry_is_at_the_current_rank() {
    let mut player = Player::new(Lang::En, Speed::Instant, open_won_first_quest);
    // This opens the review, and retries from the last turn.
    player.press("Enter v End Enter").sees("this quest moves no rank");
    // The retry has no save yet, so the saved actions are those of the won quest.
    let winning_action = *player.saved_actions().last().unwrap();
    let winning_key = Lang::En.action_hotkey(winning_action).to_lowercase().to_string();
    player.press(&winning_key);
    player.press("Enter").sees("This was practice");
    let next = player.press(NEW_GAME_KEY).saved_record();
    assert_eq!(next.origin, SeedOrigin::Random);
    assert_eq!(next.seeded_game.setup().rank(), Some(rank(3)));
}

#[test]
fn the_first_win_at_the_last_rank_has_an_ending_and_is_counted() {
    let mut player = Player::new(Lang::En, Speed::Instant, open_won_last_rank_quest);
    player.press("Enter").sees("You are a legend").press("Enter").sees("where you have 1 win");
}

#[test]
fn an_omen_is_named_all_through_its_quest_and_no_text_is_cut_short() {
    for (index, &omen) in Omen::VARIANTS.iter().enumerate() {
        // French text is longer and so more easily cut. Three omens in four are tested in French.
        let lang = if index % 4 == 0 { Lang::En } else { Lang::Fr };
        let class = Class::VARIANTS[index % 3];
        let mut player = open_without_solving(lang, quest_with_omen(omen, class));
        player.sees(&lang.omen_alert(lang.say(omen)));
        let keys_for_doors_and_fights = ["1", "t", "Right", "a", "Left", "h", "a", "Enter"];
        for key in keys_for_doors_and_fights.into_iter().cycle().take(300) {
            let screen = player.press(key).screen();
            let is_at_the_results = screen.contains(&lang.same_dice_button());
            if is_at_the_results {
                break;
            }
            // The footer says "C coach" in both languages, but only while the quest is being played.
            let is_playing = screen.contains("C coach");
            if is_playing {
                assert!(screen.contains(&lang.say(omen)), "{screen}");
            }
            // Drawing fails the test if any text is cut short. This checks the large layout too.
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
        attack_until(&mut seeded_game, omen_would_affect_a_turn_of_healing);
        let mut player = open_without_solving(Lang::En, seeded_game);
        // This selects Heal, whose arithmetic then shows under the buttons.
        player.press("Right Right").sees(arithmetic);
    }
}

fn open_without_solving(lang: Lang, seeded_game: SeededGame) -> Player {
    let first_screen = |services: &Services| open_game(services, seeded_game);
    Player::with_jobs_paused(lang, Speed::Instant, first_screen, |_context| {})
}

fn omen_would_affect_a_turn_of_healing(game: &Game) -> bool {
    let Some(fight) = game.fight() else {
        return false;
    };
    fight.position.turn_context().omen_that_applies(Some(Action::Heal)).is_some()
}
