//! Knight vs Dragon on the full screen: its journal, and the order in which a turn is shown.

use super::{Player, text};
use crate::rules::{Event, Matchup, SeededGame, Setup};
use crate::store::Speed;

fn dragon() -> Setup {
    Setup::Dragon(Matchup::default())
}

#[test]
fn the_journal_has_a_line_for_each_of_the_last_four_turns_with_any_tie() {
    let mut player = Player::playing(dragon(), 1, Speed::Instant);
    let mut ties = 0;
    for played in 1..=16_usize {
        let screen = player.press("Space").screen();
        let seeded_game: SeededGame = player.saved().seeded_game;
        let hits: Vec<Event> =
            seeded_game.all_events().filter(|event| event.hp().is_some()).collect();
        for hit in &hits[played.saturating_sub(4)..] {
            let &Event::Hit { turn, damage, hp, .. } = hit else { unreachable!() };
            let line = screen.lines().find(|line| line.starts_with(&format!(" Turn {turn} ")));
            let words: Vec<&str> = line.expect(&screen).split_whitespace().collect();
            let expected = format!("for {damage} You {} HP Dragon {} HP", hp.hero, hp.foe);
            assert!(words.join(" ").contains(&expected), "{screen}");
        }
        if seeded_game
            .latest_events()
            .iter()
            .any(|event| matches!(event, Event::Initiative { winner: None, .. }))
        {
            ties += 1;
            assert!(screen.contains("after a tie"), "{screen}");
            assert!(text(&player.draw(120, 36)).contains("* after a tie"));
        }
    }
    assert!(ties > 0, "this seed no longer tries a tie");
}

#[test]
fn the_dice_settle_then_the_gauge_drains_and_only_then_the_journal_and_the_chance_follow() {
    let mut player = Player::playing(dragon(), 1, Speed::Normal);
    let row = |screen: &str, index: usize| screen.lines().nth(index).unwrap().to_owned();
    let chance = |screen: &str| row(screen, 0).split("Turn").next().unwrap().trim().to_owned();
    let before = player.press("Space Space").screen();
    player.tap("Space", 1000);
    let frames: Vec<String> = (0..50).map(|_| player.wait(20).screen()).collect();
    let after = frames.last().unwrap();

    let last_tumbling =
        frames.iter().rposition(|frame| (13..16).any(|y| row(frame, y).contains('<')));
    let first_draining = frames.iter().position(|frame| row(frame, 2) != row(&before, 2));
    let drained = frames.iter().position(|frame| row(frame, 2) == row(after, 2));
    let journal = frames.iter().position(|frame| frame.contains("\n Turn 3 "));
    let new_chance = frames
        .iter()
        .position(|frame| !chance(&before).ends_with(&chance(frame)[30..].trim().to_owned()));
    let [last_tumbling, first_draining, drained, journal, new_chance] =
        [last_tumbling, first_draining, drained, journal, new_chance].map(Option::unwrap);
    assert!(last_tumbling < first_draining && first_draining + 5 < drained);
    assert!(drained <= journal && drained <= new_chance);
}

#[test]
fn turning_wounded_is_announced_for_one_turn() {
    let mut player = Player::playing(dragon(), 1, Speed::Instant);
    let mut was_wounded = false;
    let mut announcements = 0;
    for _ in 1..=16 {
        let screen = player.press("Space").screen();
        let is_wounded = player.saved().seeded_game.game().health().unwrap().foe.is_wounded();
        assert_eq!(screen.contains("WOUNDED!"), is_wounded && !was_wounded, "{screen}");
        announcements += usize::from(screen.contains("WOUNDED!"));
        was_wounded = is_wounded;
    }
    assert_eq!(announcements, 1);
}

#[test]
fn the_results_offer_the_whole_journal_and_another_game_but_no_review() {
    let mut player = Player::playing(dragon(), 1, Speed::Instant);
    player.press("s").sees("Victory").sees("Winner: Knight").misses("Review").misses("dice");
    player.press("Enter").sees("Start").sees("Turn 1 ").sees("Turn 17 ").press("Esc n");
    assert_eq!(player.saved().seeded_game, SeededGame::new(dragon(), 5));
}
