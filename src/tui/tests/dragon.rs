//! Knight vs Dragon on the full screen: its journal, and the order in which a turn is shown.
//!
//! The journal is the list of the turns so far. A `Player` drives the app with keys and reads the
//! screen. Space plays a turn, and S skips to the end of the game.

use super::{NEW_GAME_SEED, Player, knight_vs_dragon, text_of};
use crate::rules::{Event, SeededGame};
use crate::store::Speed;

/// With this seed, the knight wins on turn 17.
const SEED: u64 = 1;
const TURNS_BEFORE_THE_LAST: usize = 16;

fn row(screen: &str, y: usize) -> &str {
    screen.lines().nth(y).unwrap()
}

/// The win chance, which stands in the title bar between the game's name and the turn.
fn shown_chance(screen: &str) -> &str {
    let (before_the_percent_sign, _) = row(screen, 0).split_once('%').unwrap();
    before_the_percent_sign.rsplit(' ').next().unwrap()
}

#[test]
fn the_journal_shows_the_last_four_turns_and_mentions_ties() {
    let mut player = Player::playing(knight_vs_dragon(), SEED, Speed::Instant);
    let mut ties = 0;
    for turns_played in 1..=TURNS_BEFORE_THE_LAST {
        let screen = player.press("Space").screen();
        let seeded_game: SeededGame = player.saved_record().seeded_game;
        let hits: Vec<Event> =
            seeded_game.all_events().filter(|event| matches!(event, Event::Hit { .. })).collect();
        // Each turn has exactly one hit.
        let last_four_hits = &hits[turns_played.saturating_sub(4)..];
        for hit in last_four_hits {
            let &Event::Hit { turn, damage, hp: hp_after, .. } = hit else { unreachable!() };
            let line = screen.lines().find(|line| line.starts_with(&format!(" Turn {turn} ")));
            let words: Vec<&str> = line.expect(&screen).split_whitespace().collect();
            let expected =
                format!("for {damage} You {} HP Dragon {} HP", hp_after.hero, hp_after.foe);
            assert!(words.join(" ").contains(&expected), "{screen}");
        }
        // Each turn, both sides roll to see who attacks. Equal rolls are a tie.
        let is_tie = |event: &Event| matches!(event, Event::Initiative { winner: None, .. });
        if seeded_game.latest_events().iter().any(is_tie) {
            ties += 1;
            assert!(screen.contains("after a tie"), "{screen}");
            // A large screen mentions the tie in a footnote.
            let large_screen = text_of(&player.draw(120, 36));
            assert!(large_screen.contains("* after a tie"));
        }
    }
    assert!(ties > 0, "the test needs a seed that rolls a tie");
}

#[test]
fn the_dice_settle_then_the_gauge_drains_and_only_then_the_journal_and_the_chance_follow() {
    const HP_GAUGES_ROW: usize = 2;
    const MIN_DRAIN_FRAMES: usize = 5;
    const DICE_ROWS: std::ops::Range<usize> = 13..16;
    let mut player = Player::playing(knight_vs_dragon(), SEED, Speed::Normal);
    let before = player.press("Space Space").screen();
    // The third turn starts here. Unlike `press`, this returns before the animation has run.
    player.press_after_ms("Space", 1000);
    let frames: Vec<String> = (0..50).map(|_| player.wait_ms(20).screen()).collect();
    let after = frames.last().unwrap();
    let index_of_first_frame = |is_wanted: &dyn Fn(&str) -> bool| {
        frames.iter().position(|frame| is_wanted(frame)).unwrap()
    };

    // A die that is still rolling is drawn between angle brackets.
    let has_rolling_dice =
        |frame: &String| DICE_ROWS.into_iter().any(|y| row(frame, y).contains('<'));
    let last_rolling_frame = frames.iter().rposition(has_rolling_dice).unwrap();
    let drain_start =
        index_of_first_frame(&|frame| row(frame, HP_GAUGES_ROW) != row(&before, HP_GAUGES_ROW));
    let drain_end =
        index_of_first_frame(&|frame| row(frame, HP_GAUGES_ROW) == row(after, HP_GAUGES_ROW));
    let journal_update = index_of_first_frame(&|frame| frame.contains("\n Turn 3 "));
    let chance_update = index_of_first_frame(&|frame| shown_chance(frame) != shown_chance(&before));
    assert!(last_rolling_frame < drain_start);
    assert!(drain_end > drain_start + MIN_DRAIN_FRAMES);
    assert!(drain_end <= journal_update);
    assert!(drain_end <= chance_update);
}

#[test]
fn the_dragon_is_announced_as_wounded_for_one_turn_only() {
    let mut player = Player::playing(knight_vs_dragon(), SEED, Speed::Instant);
    let mut was_wounded = false;
    let mut announcements = 0;
    for _ in 1..=TURNS_BEFORE_THE_LAST {
        let screen = player.press("Space").screen();
        let is_wounded =
            player.saved_record().seeded_game.game().health().unwrap().foe.is_wounded();
        assert_eq!(screen.contains("WOUNDED!"), is_wounded && !was_wounded, "{screen}");
        if screen.contains("WOUNDED!") {
            announcements += 1;
        }
        was_wounded = is_wounded;
    }
    assert_eq!(announcements, 1);
}

#[test]
fn the_results_offer_the_whole_journal_and_another_game_but_no_review() {
    let mut player = Player::playing(knight_vs_dragon(), SEED, Speed::Instant);
    player.press("s").sees("Victory").sees("Winner: Knight");
    // The game has no choices, so there is no review and no retry on the same dice.
    player.does_not_see("Review").does_not_see("dice");
    // Enter opens the whole journal.
    player.press("Enter").sees("Start").sees("Turn 1 ").sees("Turn 17 ");
    // Esc closes the journal, and N starts a new game.
    player.press("Esc n");
    assert_eq!(
        player.saved_record().seeded_game,
        SeededGame::new(knight_vs_dragon(), NEW_GAME_SEED)
    );
}
