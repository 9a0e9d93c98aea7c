//! The climb on the full screen: the ladder, omens, promotion and the ending.

use strum::VariantArray;

use super::{Player, coached, open};
use crate::rules::fight::Omen;
use crate::rules::quest::{DragonHp, QuestDifficulty, QuestSetup, Rank};
use crate::rules::{Action, Class, Game, SeededGame, Setup};
use crate::session::tests::ranks::{quest, rank};
use crate::session::{FirstScreen, Services};
use crate::store::{ClassRanks, RankResult, SeedOrigin, Speed};
use crate::text::Lang;

pub const TO_THE_LADDER: &str = "@quest Enter";

fn ranked(at: u64, dragon_hp: u16, class: Class, seed: u64) -> SeededGame {
    let terms = QuestDifficulty::Ranked { rank: rank(at), dragon_hp: DragonHp::nearest(dragon_hp) };
    SeededGame::new(Setup::Quest(QuestSetup { difficulty: terms, class }), seed)
}

/// A quest of rank 7 under `omen`. Its dragon isn't fitted, which no screen can tell.
pub fn under(omen: Omen, class: Class) -> SeededGame {
    (0..).map(|seed| ranked(7, 150, class, seed)).find(|it| it.game().omen() == Some(omen)).unwrap()
}

pub fn knight_at(services: &Services, at: u64) {
    let climb = RankResult { class: Class::Knight, from: Rank::FIRST, to: rank(at), seed: 0 };
    services.store().update(|ladder: &mut ClassRanks| ladder.add(climb), drop).unwrap();
}

/// A first quest, won by best play.
pub fn promoted(services: &Services) -> FirstScreen {
    open(services, coached(ranked(1, 100, Class::Knight, 1), |_| false))
}

pub fn legend(services: &Services) -> FirstScreen {
    knight_at(services, 10);
    open(services, quest(10, true, 0))
}

#[test]
fn the_quest_of_the_menu_is_ranked() {
    let mut player = Player::at_menu(Speed::Instant);
    player.press(TO_THE_LADDER).sees("▸ ┣━━◆━━┫  1 Page           95% ← you");
    player.sees("├─────┤ 10 Legend          5%").misses("easy");
    player.press("Enter").sees("Rank 1 · Page").sees("An apprentice wins 95%");
    let saved = player.saved();
    assert_eq!(
        (saved.origin, saved.seeded_game.setup().rank()),
        (SeedOrigin::Fresh, Some(Rank::FIRST))
    );
}

#[test]
fn another_rank_is_practice() {
    let mut player = Player::new(Lang::En, Speed::Instant, |it| {
        knight_at(it, 2);
        FirstScreen::Menu
    });
    player
        .press(TO_THE_LADDER)
        .sees("▸ ┣━━◆━━┫  2 Squire")
        .press("Down")
        .sees("any other is practice");
    assert_eq!(player.press("Enter").saved().origin, SeedOrigin::Practice);
}

#[test]
fn a_promotion_climbs_a_rung_at_a_time_and_the_next_quest_is_at_the_new_rank() {
    let mut player = Player::new(Lang::En, Speed::Normal, promoted);
    player.tap("Enter", 1000).sees("Won without a mistake: up two ranks").misses("Promoted");
    player.wait(500).sees("Promoted to Squire").wait(500).sees("Promoted to Scout");
    assert_eq!(player.app.wake_in(), None);
    let next = player.press("n").saved();
    assert_eq!((next.origin, next.seeded_game.setup().rank()), (SeedOrigin::Fresh, Some(rank(3))));
}

#[test]
fn a_player_who_stays_is_told_what_it_would_have_taken_and_the_same_seed_keeps_its_dragon() {
    let mut lost = ranked(1, 100, Class::Knight, 1);
    lost.play_with(|game| game.legal_actions().nth(1));
    let mut player = Player::new(Lang::En, Speed::Instant, |it| open(it, lost.clone()));
    player.sees("Lesson: ").sees("no promotion").sees("1 Page");
    let again = player.press("r").saved();
    assert_eq!((again.origin, again.seeded_game), (SeedOrigin::Practice, lost.rewound(0)));
}

#[test]
fn the_new_game_after_a_retry_is_at_the_classs_own_rank() {
    let mut player = Player::new(Lang::En, Speed::Instant, promoted);
    player.press("Enter v End Enter").sees("this quest moves no rank");
    let finishing_blow = player.saved().seeded_game.actions().last().copied().unwrap();
    player.press(&<&str>::from(finishing_blow)[..1]).press("Enter").sees("This was practice");
    let next = player.press("n").saved();
    assert_eq!((next.origin, next.seeded_game.setup().rank()), (SeedOrigin::Fresh, Some(rank(3))));
}

#[test]
fn the_first_win_at_the_last_rank_has_an_ending_and_is_counted() {
    let mut player = Player::new(Lang::En, Speed::Instant, legend);
    player.press("Enter").sees("You are a legend").press("Enter").sees("where you have 1 win");
}

#[test]
fn every_omen_stays_in_sight_and_nothing_is_cut_under_it() {
    for (index, &omen) in Omen::VARIANTS.iter().enumerate() {
        let (lang, class) =
            (Lang::VARIANTS[usize::from(index % 4 > 0)], Class::VARIANTS[index % 3]);
        let mut player =
            Player::with(lang, Speed::Instant, |it| open(it, under(omen, class)), |_| {});
        player.sees(&lang.an_omen(lang.say(omen)));
        for key in ["1", "t", "Right", "a", "Left", "h", "a", "Enter"].into_iter().cycle().take(300)
        {
            let screen = player.press(key).screen();
            if screen.contains(&lang.same_seed()) {
                break;
            }
            assert!(screen.contains(&lang.say(omen)) || !screen.contains("C coach"), "{screen}");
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
        // The hero goes on by first doors and attacks, until the omen would change a heal.
        let is_at_work = |game: &Game| {
            game.fight().is_some_and(|it| {
                it.position.turn_context().omen_at_work(Some(Action::Heal)).is_some()
            })
        };
        let mut seeded_game = under(omen, Class::Knight);
        seeded_game.play_with(|game| game.legal_actions().next().filter(|_| !is_at_work(game)));
        let mut player = Player::with(Lang::En, Speed::Instant, |it| open(it, seeded_game), |_| {});
        player.press("Right Right").sees(arithmetic);
    }
}
