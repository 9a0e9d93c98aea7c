//! A quest on the full screen: its doors, its map, and room for all its words.
//!
//! The map has a card for each door. Stars rate what is behind a door: the more, the better.
//! The keys 1 and 2 open a door, and the arrows go from card to card.

use ratatui::layout::Position;
use strum::VariantArray;

use super::{NEW_GAME_SEED, Player, QUEST, attack_until, open_game};
use crate::rules::fight::Move;
use crate::rules::quest::{LAIR_STAGE, QuestDifficulty, QuestSetup, Room};
use crate::rules::{Action, Class, Difficulty, GameKind, Matchup, SeededGame, Setup};
use crate::session::FirstScreen;
use crate::store::{SeedOrigin, Speed};
use crate::text::{HelpTopic, Lang, ShortRelicName, Stars};

pub const THIEF_QUEST: Setup = Setup::Quest(QuestSetup {
    difficulty: QuestDifficulty::Unranked { difficulty: Difficulty::Normal },
    class: Class::Thief,
});

#[test]
fn a_door_opens_by_its_digit_by_the_arrows_or_by_a_click_but_only_at_the_heros_stage() {
    let at_the_map = || Player::playing(QUEST, 1, Speed::Instant);
    assert_eq!(at_the_map().press("Enter Space").saved_actions(), []);
    for keys in ["Up Enter", "Left Enter"] {
        assert_eq!(at_the_map().press(keys).saved_actions(), [Action::First], "{keys}");
    }
    for keys in ["2", "Down Enter", "Right Enter"] {
        assert_eq!(at_the_map().press(keys).saved_actions(), [Action::Second], "{keys}");
    }
    assert_eq!(at_the_map().wait_ms(2000).click("Pierce →").saved_actions(), [Action::First]);

    assert_eq!(at_the_map().press("End").sees("Slay it").press("Enter").saved_actions(), []);
    let mut player = at_the_map();
    player.press("Right Right").sees("Each rest gives").click("Gather →").press("Enter");
    assert_eq!(player.saved_actions(), []);
}

/// A map is harsh if even best play seldom wins it. N then asks for another map.
#[test]
fn a_harsh_map_gives_way_to_another_in_the_same_record_unless_its_seed_was_chosen() {
    let mut player = Player::playing(THIEF_QUEST, 2, Speed::Instant);
    player.sees("32.6%").sees("harsh map").press("n");
    assert_eq!(player.saved_record().seeded_game.seed(), NEW_GAME_SEED);
    assert_eq!(player.stored_game_count(), 1);

    let mut player = Player::new(Lang::En, Speed::Instant, |services| {
        FirstScreen::Play(
            services.start_game(SeededGame::new(THIEF_QUEST, 2), SeedOrigin::Practice),
        )
    });
    player.press("n").sees("32.6%").does_not_see("harsh map");
}

#[test]
fn the_map_and_a_fight_are_played_before_the_solver_has_answered() {
    let mut player = Player::without_solvers(Lang::En, QUEST, 99);
    player.sees("Lair").press("1 a").sees("Turn 2").does_not_see("%");
}

#[test]
fn the_smallest_page_names_every_relic_of_the_map_with_its_stars() {
    for seed in 0..40 {
        for &lang in Lang::VARIANTS {
            let mut player = Player::without_solvers(lang, QUEST, seed);
            let map = SeededGame::new(QUEST, seed).game().quest().unwrap().map;
            for room in map.stages.into_iter().flatten() {
                if let Room::Monster(_, relic) = room {
                    let stars = lang.say(Stars::of_relic(relic));
                    player.sees(&format!("{} {stars}", lang.say(ShortRelicName(relic))));
                }
            }
            // The last card is the dragon's lair.
            player.press(&"Right ".repeat(10)).sees(&lang.how_to_win_the_quest());
        }
    }
}

#[test]
fn a_card_adds_up_its_stars_and_gives_its_relics_average() {
    let mut player = Player::without_solvers(Lang::En, QUEST, 1);
    player.sees("3 stars").sees("On average +2.6, and").sees("+5 with an element bonus.");
    // At stage 4, the whetstone has two stars. Fire adds two more, because this dragon is of air.
    player.press(&"Right ".repeat(6)).sees("Whetstone").sees("4 stars");
    player.sees("Fire: beats the dragon (+2).     ★★");
    player.press("?").sees("three times in four");
    player.press("Esc 1 ?").sees("Rule of thumb: take the best HP trade");
}

/// No solver is needed to see that every foe, move and relic has room.
#[test]
fn nothing_is_cut_short_at_any_point_of_a_quest() {
    for (seed, &class) in (0..12).zip(Class::VARIANTS.iter().cycle()) {
        let setup = Setup::Quest(Matchup { difficulty: Difficulty::Easy, class }.into());
        let lang = if seed % 4 == 0 { Lang::En } else { Lang::Fr };
        let mut player = Player::without_solvers(lang, setup, seed);
        let door = if seed % 2 == 0 { "1" } else { "2" };
        for key in
            [door, "Right", "t", "Left", "a", "Down", "a", "Enter"].into_iter().cycle().take(300)
        {
            let is_at_the_results = player.press(key).screen().contains(&lang.same_dice_button());
            if is_at_the_results {
                break;
            }
            player.draw(118, 34);
        }
        player.sees(&lang.same_dice_button());
    }
}

#[test]
fn every_card_has_room_on_every_map_in_every_language() {
    for (seed, &lang) in (0..24).zip(Lang::VARIANTS.iter().cycle()) {
        let mut player = Player::without_solvers(lang, QUEST, seed);
        for _ in 0..LAIR_STAGE {
            player.press("Right Right").redraw();
            player.draw(118, 34);
        }
        player.sees(&lang.how_to_win_the_quest());
    }
}

#[test]
fn every_tab_of_help_fits_the_smallest_page() {
    for &kind in GameKind::VARIANTS {
        for &lang in Lang::VARIANTS {
            let setup = Setup::new(kind, Matchup::default());
            let mut player = Player::without_solvers(lang, setup, 1);
            player.press("?");
            for section in lang.help_sections(HelpTopic::Game(kind)) {
                player.sees(&section.name).does_not_see(&lang.more_below()).press("Right");
            }
        }
    }
}

#[test]
fn help_opens_on_the_keys_and_the_foe_and_its_tabs_can_be_clicked() {
    let mut player = Player::without_solvers(Lang::En, QUEST, 1);
    player.press("1 ?").sees("riposte").sees("In front of you: Gale").does_not_see("Mimic");
    player.click("Moves").sees("Mimic").sees("Breath");
    player.press("Right").sees("Alembic").press("Enter").sees("Your roll");
}

#[test]
fn a_heal_with_firewater_against_a_drain_shows_its_five_effects_beside_the_coach() {
    let seeded_game = quest_where_a_heal_has_five_effects();
    let game = seeded_game.game();
    for &lang in Lang::VARIANTS {
        let mut player =
            Player::new(lang, Speed::Instant, |services| open_game(services, seeded_game.clone()));
        // C shows the coach.
        for keys in ["", "c"] {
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
fn the_map_opens_with_the_spoils_and_keys_still_being_tapped_open_no_door() {
    for key in ["Enter", "1"] {
        let mut player = Player::playing(QUEST, 1, Speed::Instant);
        player.press(TO_THE_LAST_ATTACK).press_after_ms(key, 1000).press_after_ms("a", 150);
        player.sees("Stage 1 won!  Lance ★★★ · air element · +20 HP");
        let actions = player.saved_action_count();
        player.press_after_ms(key, 150).press_after_ms(key, 150).wait_ms(1000).sees("Stage 1 won!");
        assert_eq!(player.saved_action_count(), actions, "{key}");
        player.press("1").sees("Stage 2 of 5");
    }
}

#[test]
fn clicks_that_go_on_after_a_fight_open_no_door() {
    // This place is on the attack button in a fight, and on the first door's card on the map.
    let attack_or_door = Position::new(10, 18);
    let mut player = Player::playing(QUEST, 1, Speed::Instant);
    player.press(TO_THE_LAST_ATTACK).redraw();
    for _ in 0..4 {
        player.wait_ms(600).click_at(attack_or_door).sees("Stage 1 won!");
    }
    player.wait_ms(2000).click_at(attack_or_door).sees("Stage 2 of 5");
}
