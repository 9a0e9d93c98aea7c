//! Tests a quest on the full screen. A `Player` drives the app, and fails the test whenever a text
//! is cut short.
//!
//! The map has a card for each door, and a last card for the dragon's lair. The arrows go from card
//! to card, and the keys 1 and 2 open a door. In a fight, A attacks and T uses the class's technique.

use ratatui::layout::Position;
use strum::VariantArray;

use super::{NEW_GAME_SEED, Player, QUEST, attack_until, open_game};
use crate::rules::fight::Move;
use crate::rules::quest::{LAIR_STAGE, QuestDifficulty, QuestSetup, Room};
use crate::rules::{Action, Class, Difficulty, GameKind, Matchup, SeededGame, Setup};
use crate::session::FirstScreen;
use crate::store::{SeedOrigin, Speed};
use crate::text::{HelpTopic, Lang, ShortRelicName, Stars};

const LARGE_WIDTH: u16 = 118;
const LARGE_HEIGHT: u16 = 34;

pub const THIEF_QUEST: Setup = Setup::Quest(QuestSetup {
    difficulty: QuestDifficulty::Unranked { difficulty: Difficulty::Normal },
    class: Class::Thief,
});

#[test]
fn a_door_opens_by_its_digit_by_the_arrows_or_by_a_click_but_only_at_the_heros_stage() {
    let seed = 1;
    let at_the_map = || Player::playing(QUEST, seed, Speed::Instant);
    // At first, no door is selected.
    assert_eq!(at_the_map().press("Enter Space").saved_actions(), []);
    for keys in ["Up Enter", "Left Enter"] {
        assert_eq!(at_the_map().press(keys).saved_actions(), [Action::First], "{keys}");
    }
    for keys in ["2", "Down Enter", "Right Enter"] {
        assert_eq!(at_the_map().press(keys).saved_actions(), [Action::Second], "{keys}");
    }
    let text_on_first_card = "Pierce →";
    assert_eq!(
        at_the_map().wait_ms(2000).click(text_on_first_card).saved_actions(),
        [Action::First]
    );

    // The cards of the lair and of the second stage can be read, but their doors don't open.
    let text_on_lair_card = "Slay it";
    assert_eq!(
        at_the_map().press("End").sees(text_on_lair_card).press("Enter").saved_actions(),
        []
    );
    let text_on_second_stage_card = "Gather →";
    let mut player = at_the_map();
    player.press("Right Right").sees("Each rest gives");
    player.click(text_on_second_stage_card).press("Enter");
    assert_eq!(player.saved_actions(), []);
}

/// A map is harsh if even best play seldom wins it. The N key then asks for another map.
#[test]
fn a_harsh_map_can_be_replaced_unless_the_player_chose_the_seed() {
    let harsh_seed = 2;
    let chance_on_harsh_map = "32.6%";
    let mut player = Player::playing(THIEF_QUEST, harsh_seed, Speed::Instant);
    player.sees(chance_on_harsh_map).sees("harsh map").press("n");
    assert_eq!(player.saved_record().seeded_game.seed(), NEW_GAME_SEED);
    assert_eq!(player.stored_game_count(), 1);

    // A game whose seed the player chose counts as practice.
    let mut player = Player::new(Lang::En, Speed::Instant, |services| {
        FirstScreen::Play(
            services.start_game(SeededGame::new(THIEF_QUEST, harsh_seed), SeedOrigin::Practice),
        )
    });
    player.press("n").sees(chance_on_harsh_map).does_not_see("harsh map");
}

#[test]
fn the_map_and_a_fight_can_be_played_before_the_solver_has_answered() {
    let mut player = Player::playing_with_jobs_paused(Lang::En, QUEST, 99);
    player.sees("Lair").press("1 a").sees("Turn 2").does_not_see("%");
}

#[test]
fn the_smallest_page_names_every_relic_of_the_map_with_its_stars() {
    for seed in 0..40 {
        for &lang in Lang::VARIANTS {
            let mut player = Player::playing_with_jobs_paused(lang, QUEST, seed);
            let map = SeededGame::new(QUEST, seed).game().quest().unwrap().map;
            for room in map.stages.into_iter().flatten() {
                if let Room::Monster(_, relic) = room {
                    let stars = lang.say(Stars::of_relic(relic));
                    player.sees(&format!("{} {stars}", lang.say(ShortRelicName(relic))));
                }
            }
            let keys_to_the_lair = "Right ".repeat(10);
            player.press(&keys_to_the_lair).sees(&lang.how_to_win_the_quest());
        }
    }
}

#[test]
fn a_card_shows_its_total_of_stars_and_the_average_gain_from_its_relic() {
    let mut player = Player::playing_with_jobs_paused(Lang::En, QUEST, 1);
    player.sees("3 stars").sees("On average +2.6, and").sees("+5 with an element bonus.");
    // Stars rate a door. At stage 4, a door gets two for its relic, the whetstone. That door gets two
    // more for its element, fire, which beats this dragon's air.
    player.press(&"Right ".repeat(6)).sees("Whetstone").sees("4 stars");
    player.sees("Fire: beats the dragon (+2).     ★★");
    let help_on_the_map = "three times in four";
    let help_in_a_fight = "Rule of thumb: take the best HP trade";
    player.press("?").sees(help_on_the_map);
    player.press("Esc 1 ?").sees(help_in_a_fight);
}

#[test]
fn nothing_is_cut_short_at_any_point_of_a_quest() {
    for (seed, &class) in (0..12).zip(Class::VARIANTS.iter().cycle()) {
        let setup = Setup::Quest(Matchup { difficulty: Difficulty::Easy, class }.into());
        let lang = if seed % 4 == 0 { Lang::En } else { Lang::Fr };
        let mut player = Player::playing_with_jobs_paused(lang, setup, seed);
        let door = if seed % 2 == 0 { "1" } else { "2" };
        // Repeated often enough, these keys open doors and fight until the quest ends.
        let keys = [door, "Right", "t", "Left", "a", "Down", "a", "Enter"];
        for key in keys.into_iter().cycle().take(300) {
            let is_at_the_results = player.press(key).screen().contains(&lang.same_dice_button());
            if is_at_the_results {
                break;
            }
            player.draw(LARGE_WIDTH, LARGE_HEIGHT);
        }
        player.sees(&lang.same_dice_button());
    }
}

#[test]
fn the_text_of_every_card_fits_on_every_map_in_every_language() {
    for (seed, &lang) in (0..24).zip(Lang::VARIANTS.iter().cycle()) {
        let mut player = Player::playing_with_jobs_paused(lang, QUEST, seed);
        for _ in 0..LAIR_STAGE {
            player.press("Right Right").redraw();
            player.draw(LARGE_WIDTH, LARGE_HEIGHT);
        }
        player.sees(&lang.how_to_win_the_quest());
    }
}

#[test]
fn every_tab_of_help_fits_the_smallest_page() {
    for &kind in GameKind::VARIANTS {
        for &lang in Lang::VARIANTS {
            let setup = Setup::new(kind, Matchup::default());
            let mut player = Player::playing_with_jobs_paused(lang, setup, 1);
            player.press("?");
            for section in lang.help_sections(HelpTopic::Game(kind)) {
                player.sees(&section.name).does_not_see(&lang.more_below()).press("Right");
            }
        }
    }
}

#[test]
fn help_first_shows_the_keys_and_the_current_foe_and_a_click_changes_the_tab() {
    let mut player = Player::playing_with_jobs_paused(Lang::En, QUEST, 1);
    player.press("1 ?").sees("riposte").sees("In front of you: Gale").does_not_see("Mimic");
    player.click("Moves").sees("Mimic").sees("Breath");
    player.press("Right").sees("Alembic").press("Enter").sees("Your roll");
}

#[test]
fn a_heal_with_five_effects_shows_them_all_with_or_without_the_coach() {
    let seeded_game = quest_where_a_heal_has_five_effects();
    let game = seeded_game.game();
    for &lang in Lang::VARIANTS {
        let mut player =
            Player::new(lang, Speed::Instant, |services| open_game(services, seeded_game.clone()));
        let [no_key, ask_coach_key] = ["", "c"];
        for keys in [no_key, ask_coach_key] {
            player.press(keys);
            for action in game.legal_actions() {
                for effect in lang.action_consequences(game, action) {
                    player.sees(&effect.text);
                }
            }
        }
        player.sees("★").sees("Coach");
    }
}

/// A heal has five effects when the hero has the Firewater relic and the foe is about to drain HP.
fn quest_where_a_heal_has_five_effects() -> SeededGame {
    let mut seed = 0;
    loop {
        let mut seeded_game = SeededGame::new(QUEST, seed);
        attack_until(&mut seeded_game, |game| {
            Lang::En.action_consequences(game, Action::Heal).len() == 5
                && game.fight().unwrap().position.foe_move() == Move::Drain
        });
        let has_stopped_at_such_a_heal = seeded_game.ending().is_none();
        if has_stopped_at_such_a_heal {
            return seeded_game;
        }
        seed += 1;
    }
}

/// On seed 1, these keys open the first door, and leave the foe one attack from death.
const TO_THE_LAST_ATTACK: &str = "1 a t a a";

#[test]
fn after_a_fight_the_map_shows_the_rewards_and_ignores_rapid_key_presses() {
    // The player taps a key of the map, which must not act while the taps come quickly.
    for key in ["Enter", "1"] {
        let mut player = Player::playing(QUEST, 1, Speed::Instant);
        player.press(TO_THE_LAST_ATTACK).press_after_ms(key, 1000).press_after_ms("a", 150);
        player.sees("Stage 1 won!  Lance ★★★ · air element · +20 HP");
        let action_count_after_win = player.saved_action_count();
        player.press_after_ms(key, 150).press_after_ms(key, 150).wait_ms(1000).sees("Stage 1 won!");
        assert_eq!(player.saved_action_count(), action_count_after_win, "{key}");
        player.press("1").sees("Stage 2 of 5");
    }
}

#[test]
fn after_a_fight_the_map_ignores_clicks_until_the_player_pauses() {
    // This place is on the attack button in a fight, and on the first door's card on the map.
    let attack_or_door = Position::new(10, 18);
    let mut player = Player::playing(QUEST, 1, Speed::Instant);
    player.press(TO_THE_LAST_ATTACK).redraw();
    for _ in 0..4 {
        player.wait_ms(600).click_at(attack_or_door).sees("Stage 1 won!");
    }
    player.wait_ms(2000).click_at(attack_or_door).sees("Stage 2 of 5");
}
