//! The daily challenges: their calendar, past days, midnight, and the text to share.
//!
//! In a fight, the key `a` attacks. On the results screen, `n` starts a new game, and `c` copies the
//! text to share. That text has a mark for each choice, which says how good the choice was.

use jiff::ToSpan;

use super::{Player, TODAY, open_daily_tactics, tactics};
use crate::rules::Action;
use crate::rules::daily::DailyGame;
use crate::rules::tests::attacked_to_the_end;
use crate::session::{FirstScreen, Services};
use crate::store::{GameId, SeedOrigin, Speed};
use crate::text::Lang;
use crate::tui::context::Context;
use crate::tui::terminal::palette::Palette;

/// The keys that open the calendar from the menu. `select:daily` moves down to that entry.
const OPEN_CALENDAR: &str = "select:daily Enter";

/// Opens the menu with a current streak of two days, and an earlier streak of three days.
pub fn menu_with_streak(services: &Services) -> FirstScreen {
    for days_ago in [1, 2, 4, 5, 6] {
        let date = TODAY - days_ago.days();
        let services_on_that_day = services.clone().with_fixed_date(date);
        let daily = services_on_that_day.new_daily_game(DailyGame::Tactics, date);
        let mut session = services_on_that_day.start_game(daily, SeedOrigin::Daily(date));
        while session.play(Action::Attack).is_ok() {}
    }
    services.wait_for_saves();
    FirstScreen::Menu
}

/// This game has a blunder, then a mistake, and then a choice made with no hope left.
fn open_lost_daily(services: &Services) -> FirstScreen {
    let losing_seed = 3;
    let lost = attacked_to_the_end(tactics(), losing_seed);
    FirstScreen::Play(services.start_game(lost, SeedOrigin::Daily(TODAY)))
}

#[test]
fn finishing_today_lengthens_the_streak_and_one_key_copies_the_marks() {
    let mut player = Player::new(Lang::En, Speed::Instant, menu_with_streak);
    player.press(OPEN_CALENDAR).sees("Streak: 2 days").sees("to make it 3");
    player.sees("Your best: 3 days").press("Enter");
    while !player.has_finished_game() {
        player.press("a");
    }
    let turns = player.saved_action_count();
    let copied = player.press("c").sees("Sent to your terminal").take_copied_text();
    assert!(copied.starts_with("Joute 2026-12-25 · Tactics"), "{copied}");
    assert!(copied.ends_with("Streak: 3 days"), "{copied}");
    assert_eq!(copied.matches(['🟩', '🟨', '🟧', '🟥']).count(), turns);
}

#[test]
fn a_choice_made_when_all_was_lost_is_not_shared_as_a_best_one() {
    let mut player = Player::new(Lang::En, Speed::Instant, open_lost_daily);
    // The black square marks a choice that was made when the game was already lost.
    assert!(player.press("c").take_copied_text().contains("🟥🟧⬛\n"));
}

#[test]
fn without_colour_the_marks_differ_in_shape() {
    let remove_colour = |context: &mut Context| context.palette = Palette::None;
    let mut player =
        Player::with_jobs_paused(Lang::En, Speed::Instant, open_lost_daily, remove_colour)
            .with_jobs_resumed();
    // `X` is the blunder, `x` the mistake, and `.` the choice made with no hope left.
    assert!(player.press("c").take_copied_text().contains("Xx.\n"));
}

#[test]
fn a_past_day_counts_as_practice_and_a_future_day_cannot_be_selected() {
    let mut player = Player::new(Lang::En, Speed::Instant, menu_with_streak);
    // Down would go to tomorrow, so it does nothing. Each Up goes back a day.
    let saved = player.press(OPEN_CALENDAR).press("Down Up Up Up Enter").saved_record();
    assert_eq!(saved.origin, SeedOrigin::Practice);
    assert_eq!(
        saved.seeded_game,
        player.services().new_daily_game(DailyGame::Tactics, TODAY - 3.days())
    );
}

#[test]
fn the_results_of_a_day_played_as_practice_name_that_day() {
    let mut player = Player::new(Lang::En, Speed::Instant, |services| {
        let mut session = services.open_daily(DailyGame::Tactics, TODAY - 400.days()).unwrap();
        while session.play(Action::Attack).is_ok() {}
        FirstScreen::Play(session)
    });
    player.sees("Daily duel · 20 November 2025").sees("practice").does_not_see("Share");
    // A new game that is started from these results is an ordinary game.
    let attack_to_the_end = "a ".repeat(20);
    player.press("n").press(&attack_to_the_end).sees("Dragon Tactics (").does_not_see("Daily");
}

#[test]
fn the_longest_month_and_the_largest_figures_fit() {
    let mut player = Player::new(Lang::Fr, Speed::Instant, |services| {
        let won_record = include_str!("../../../tests/fixtures/v1/games/daily-2026-12-25.json");
        for day in (1..=120).map(|ago| TODAY - ago.days()) {
            let path =
                services.store().record_path(&GameId::daily(DailyGame::Tactics, day)).unwrap();
            std::fs::write(path, won_record.replace("\"2026-12-25\"", &format!("\"{day}\"")))
                .unwrap();
        }
        FirstScreen::Menu
    });
    player.press(OPEN_CALENDAR).sees("120 jours").press(&"Up ".repeat(25));
    // In the calendar, brackets mark the selected day, and a star marks a win.
    player.sees("30 novembre 2026").sees("[30★]").sees("gagné");
}

#[test]
fn the_menu_and_the_calendar_follow_the_date_past_midnight() {
    let on_the_menu = ("", "2026-12-25", "2026-12-26");
    // The player skips today's challenge, so the streak is broken tomorrow.
    let in_the_calendar = ("Enter", "2 days", "to start a streak");
    for (keys, words_today, words_tomorrow) in [on_the_menu, in_the_calendar] {
        let mut player = Player::new(Lang::En, Speed::Instant, menu_with_streak);
        player.press("select:daily").press(keys).sees(words_today);
        player.app.context.services = player.services().clone().with_fixed_date(TODAY + 1.day());
        player.tick().sees(words_tomorrow);
    }
}

#[test]
fn a_daily_never_offers_the_coach_even_during_its_last_turn() {
    let mut player = Player::new(Lang::En, Speed::Normal, open_daily_tactics);
    while !player.has_finished_game() {
        player.press_after_ms("a", 1000).does_not_see("coach");
    }
}
