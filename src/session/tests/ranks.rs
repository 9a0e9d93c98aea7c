//! Tests what earns a promotion, and that no promotion is lost or counted twice.
//!
//! A quest earns one rank for a win, and one rank for good play. Play is good if the player's
//! mistakes cost less than 5 percentage points of win chance in all.

use std::fs;
use std::path::PathBuf;

use jiff::Timestamp;
use jiff::civil::date;
use tempfile::TempDir;

use crate::coach::Review;
use crate::odds::Points;
use crate::odds::tests::SHARED_SOLVERS;
use crate::rules::daily::DailyGame;
use crate::rules::quest::{DragonHp, QuestDifficulty, QuestSetup, Rank};
use crate::rules::tests::attacked_to_the_end;
use crate::rules::{Class, SeededGame, Setup};
use crate::session::{GameStatusNotice, PromotionDecision, Queue, Services, daily_rank};
use crate::store::{GameId, Record, SeedOrigin, Store};

/// The points lost in a quest without mistakes.
const PERFECT_PLAY: f64 = 0.0;
/// A number of points lost that is too high to count as good play.
const POOR_PLAY: f64 = 9.0;

pub fn rank(number: u64) -> Rank {
    number.try_into().unwrap()
}

/// A finished quest in which a knight always attacks. Seeds are tried from `first_seed` on, until the
/// result matches `is_won`. A very weak or very strong dragon keeps that search short.
pub fn finished_quest(rank_number: u64, is_won: bool, first_seed: u64) -> SeededGame {
    let dragon_hp = if is_won { DragonHp::MIN } else { DragonHp::MAX };
    let setup = Setup::Quest(QuestSetup {
        difficulty: QuestDifficulty::Ranked { rank: rank(rank_number), dragon_hp },
        class: Class::Knight,
    });
    let mut seeded_games = (first_seed..).map(|seed| attacked_to_the_end(setup, seed));
    seeded_games.find(|seeded_game| seeded_game.ending().unwrap().won == is_won).unwrap()
}

#[derive(Clone, Copy, PartialEq)]
enum Outcome {
    Won,
    Lost,
}

fn won_quest_at_first_rank(first_seed: u64) -> SeededGame {
    let is_won = true;
    finished_quest(1, is_won, first_seed)
}

/// A player's folder, which outlasts several launches of Joute.
struct Home {
    folder: TempDir,
    game_count: u32,
}

impl Home {
    fn new() -> Self {
        Self { folder: tempfile::tempdir().unwrap(), game_count: 0 }
    }

    fn path_of(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Launches Joute anew in this folder, with no background threads. Warnings are ignored.
    fn launch(&self) -> Services {
        let services = Services::new(Store::at(self.folder.path()), |_warning| {});
        services.with_solvers_and_queue(SHARED_SOLVERS.clone(), Queue::with_threads(0))
    }

    /// Stores a knight's finished quest. The points lost are made up, so that no solver is needed.
    fn store_quest(&mut self, rank_number: u64, outcome: Outcome, points_lost: f64) {
        // Each quest searches its own range of seeds, so that no two are the same game.
        let first_seed = 1000 * u64::from(self.game_count);
        let seeded_game = finished_quest(rank_number, outcome == Outcome::Won, first_seed);
        let mut record = Record::new(seeded_game, SeedOrigin::Random);
        record.points_lost = Some(Points::from(points_lost));
        self.store_record(record);
    }

    /// Stores a game as the latest one played. The games' ids are numbered from 1.
    fn store_record(&mut self, mut record: Record) {
        self.game_count += 1;
        record.last_played = Timestamp::from_second(self.game_count.into()).unwrap();
        let store = Store::at(self.folder.path());
        store.lock_record(&GameId::numbered(self.game_count)).unwrap().save(&record).unwrap();
    }

    /// Launches Joute anew, lets it save the ranks, and returns the knight's rank.
    /// It also checks that the mage, who never plays here, wasn't promoted.
    fn knight_rank(&self) -> u8 {
        let services = self.launch();
        let ranks = services.class_ranks();
        services.wait_for_saves();
        assert_eq!(ranks.rank(Class::Mage), Rank::FIRST);
        ranks.rank(Class::Knight).number()
    }

    /// Makes every save of a game fail, by putting a file where the `games` folder should be.
    fn block_games_folder(&self) {
        fs::write(self.path_of("games"), "a file where the folder should be").unwrap();
    }
}

#[test]
fn a_win_and_good_play_earn_a_rank_each() {
    for (outcome, points_lost, expected_rank) in [
        (Outcome::Won, 4.9, 3),
        (Outcome::Won, 5.0, 2),
        (Outcome::Lost, 4.9, 2),
        (Outcome::Lost, 5.0, 1),
    ] {
        let mut home = Home::new();
        home.store_quest(1, outcome, points_lost);
        assert_eq!(home.knight_rank(), expected_rank);
        assert_eq!(home.knight_rank(), expected_rank, "a second launch changed the rank");
    }
}

#[test]
fn a_quest_earns_no_rank_if_it_is_coached_or_practice_or_daily() {
    let mut perfect_win = Record::new(won_quest_at_first_rank(0), SeedOrigin::Random);
    perfect_win.points_lost = Some(Points::from(PERFECT_PLAY));
    let mut home = Home::new();
    home.store_record(Record { coached: true, ..perfect_win.clone() });
    home.store_record(Record { origin: SeedOrigin::Practice, ..perfect_win.clone() });
    home.store_record(Record { origin: SeedOrigin::Daily(date(2026, 12, 25)), ..perfect_win });
    assert_eq!(home.knight_rank(), 1);
    assert!(!home.path_of("ranks.json").exists());
}

#[test]
fn of_two_quests_begun_at_one_rank_only_the_first_finished_promotes() {
    let mut home = Home::new();
    home.store_quest(1, Outcome::Won, POOR_PLAY);
    home.store_quest(1, Outcome::Won, PERFECT_PLAY);
    assert_eq!(home.knight_rank(), 2);
}

#[test]
fn a_rank_is_rebuilt_even_if_the_first_quests_are_gone() {
    let mut home = Home::new();
    // A win at rank 5 gives rank 6, although no stored quest shows how the knight reached rank 4.
    home.store_quest(5, Outcome::Won, POOR_PLAY);
    home.store_quest(4, Outcome::Won, POOR_PLAY);
    assert_eq!(home.knight_rank(), 6);
}

#[test]
fn a_rank_outlives_its_records_and_records_rebuild_a_damaged_ranks_file() {
    let mut home = Home::new();
    home.store_quest(1, Outcome::Won, PERFECT_PLAY);
    let few_points_lost = 1.0;
    home.store_quest(3, Outcome::Lost, few_points_lost);
    assert_eq!(home.knight_rank(), 4);

    fs::write(home.path_of("ranks.json"), "{").unwrap();
    assert_eq!(home.knight_rank(), 4);
    assert!(home.path_of("ranks.json.unreadable-1").exists());

    fs::remove_dir_all(home.path_of("games")).unwrap();
    assert_eq!(home.knight_rank(), 4);
}

#[test]
fn a_synced_copy_of_the_ranks_file_gives_the_higher_rank_and_not_the_sum() {
    let mut desktop = Home::new();
    desktop.store_quest(1, Outcome::Won, POOR_PLAY);
    assert_eq!(desktop.knight_rank(), 2);

    let mut laptop = Home::new();
    laptop.store_quest(1, Outcome::Lost, POOR_PLAY);
    laptop.store_quest(1, Outcome::Won, PERFECT_PLAY);
    assert_eq!(laptop.knight_rank(), 3);

    let copy = desktop.path_of("ranks.sync-conflict-20261225-120000-ABCDEFG.json");
    fs::copy(laptop.path_of("ranks.json"), copy).unwrap();
    assert_eq!(desktop.knight_rank(), 3);
    assert_eq!(desktop.knight_rank(), 3, "a second launch changed the rank");
}

#[test]
fn a_quest_stored_without_its_points_lost_is_counted_once_at_the_next_launch() {
    let record = Record::new(won_quest_at_first_rank(0), SeedOrigin::Random);
    let review = Review::solve(&record.seeded_game, &SHARED_SOLVERS).unwrap();
    let expected_rank =
        if review.luck_and_mistakes.points_lost < Points::from(5.0) { 3 } else { 2 };
    let mut home = Home::new();
    home.store_record(record.clone());
    assert_eq!(home.knight_rank(), expected_rank);

    // Asking again reports the same promotion, and doesn't raise the rank a second time.
    let promotion = home.launch().apply_quest_to_ranks(&record, &review).unwrap();
    assert_eq!(promotion.decision, PromotionDecision::PromotedTo(rank(expected_rank.into())));
    assert_eq!(home.knight_rank(), expected_rank);
}

#[test]
fn a_win_that_could_not_be_saved_is_saved_on_quitting_with_its_promotion() {
    let home = Home::new();
    let services = home.launch();
    home.block_games_folder();
    // The game is already won, so the save that `start_game` attempts is the save of a win.
    drop(services.start_game(won_quest_at_first_rank(0), SeedOrigin::Random));
    services.wait_for_saves();

    fs::remove_file(home.path_of("games")).unwrap();
    // Joute calls `wait_for_saves` on quitting, and the call retries any save that failed.
    services.wait_for_saves();
    assert!(home.knight_rank() > 1);
}

#[test]
fn a_game_that_could_not_be_saved_is_continued_from_where_it_was_left() {
    let home = Home::new();
    let services = home.launch();
    home.block_games_folder();
    let unfinished = won_quest_at_first_rank(0).rewound_to(3);
    let id = services.start_game(unfinished.clone(), SeedOrigin::Random).id().clone();
    assert_eq!(services.open_game(id).unwrap().seeded_game(), &unfinished);
}

#[test]
fn resuming_a_quest_gives_a_notice_if_the_class_was_promoted_meanwhile() {
    let mut home = Home::new();
    let unfinished = won_quest_at_first_rank(7).rewound_to(3);
    home.store_record(Record::new(unfinished, SeedOrigin::Random));
    let notice_on_resuming = |home: &Home| {
        home.launch().open_game(GameId::numbered(1)).unwrap().take_game_status_notice()
    };
    assert_eq!(notice_on_resuming(&home), None);

    home.store_quest(1, Outcome::Won, POOR_PLAY);
    assert_eq!(home.knight_rank(), 2);
    assert_eq!(notice_on_resuming(&home), Some(GameStatusNotice::BelowClassRank));
}

#[test]
fn the_last_rank_counts_each_win_once() {
    let mut home = Home::new();
    // A perfect win earns two ranks, up to the last rank, which is 10.
    for rank_number in [1, 3, 5, 7, 9, 10, 10] {
        home.store_quest(rank_number, Outcome::Won, PERFECT_PLAY);
    }
    home.store_quest(10, Outcome::Lost, PERFECT_PLAY);
    assert_eq!(home.knight_rank(), 10);
    assert_eq!(home.launch().class_ranks().wins_at_last_rank(Class::Knight), 2);
}

#[test]
fn the_daily_quest_is_ranked_from_three_on_monday_to_nine_on_sunday() {
    let monday_to_sunday = (21..=27).map(|day| date(2026, 12, day));
    let rank_numbers: Vec<_> =
        monday_to_sunday.map(|day| daily_rank(DailyGame::Quest, day).unwrap().number()).collect();
    assert_eq!(rank_numbers, [3, 4, 5, 6, 7, 8, 9]);
}
