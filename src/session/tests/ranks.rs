//! Promotions: what earns one, and that none is lost or counted twice.

use std::fs;

use jiff::Timestamp;
use jiff::civil::date;
use tempfile::TempDir;

use crate::coach::Review;
use crate::odds::tests::SOLVED;
use crate::rules::daily::DailyGame;
use crate::rules::quest::{DragonHp, QuestDifficulty, QuestSetup, Rank};
use crate::rules::tests::attacked_to_the_end;
use crate::rules::{Class, SeededGame, Setup};
use crate::session::{CountingNote, PromotionDecision, Queue, Services, daily_rank};
use crate::store::{GameId, Record, SeedOrigin, Store};

pub fn rank(number: u64) -> Rank {
    number.try_into().unwrap()
}

/// A knight's quest of attacks alone, against a dragon so small or so large that it ends as asked.
pub fn quest(at: u64, won: bool, first_seed: u64) -> SeededGame {
    let dragon_hp = if won { DragonHp::LEAST } else { DragonHp::MOST };
    let setup = Setup::Quest(QuestSetup {
        difficulty: QuestDifficulty::Ranked { rank: rank(at), dragon_hp },
        class: Class::Knight,
    });
    let mut seeded_games = (first_seed..).map(|seed| attacked_to_the_end(setup, seed));
    seeded_games.find(|seeded_game| seeded_game.ending().unwrap().won == won).unwrap()
}

struct Home(TempDir, u32);

impl Home {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap(), 0)
    }

    /// Another launch of Joute in this folder.
    fn launch(&self) -> Services {
        Services::new(Store::at(self.0.path()), drop)
            .sharing(SOLVED.clone(), Queue::with_threads(0))
    }

    /// Stores a finished quest, later than any other. Its mistakes are made up, to need no solver.
    fn finish(&mut self, at: u64, won: bool, mistakes: f64) -> &mut Self {
        let seeded_game = quest(at, won, 1000 * u64::from(self.1));
        self.store(Record {
            mistakes: Some(mistakes.into()),
            ..Record::new(seeded_game, SeedOrigin::Fresh)
        })
    }

    fn store(&mut self, record: Record) -> &mut Self {
        self.1 += 1;
        let record = Record { date: Timestamp::from_second(self.1.into()).unwrap(), ..record };
        Store::at(self.0.path()).claim(&GameId::numbered(self.1)).unwrap().save(&record).unwrap();
        self
    }

    fn rank(&self) -> u8 {
        let services = self.launch();
        let ladder = services.ladder();
        services.flush();
        assert_eq!(ladder.rank(Class::Mage), Rank::FIRST);
        ladder.rank(Class::Knight).number()
    }
}

#[test]
fn a_win_and_good_play_earn_a_rank_each() {
    for (won, mistakes, rank) in [(true, 4.9, 3), (true, 5.0, 2), (false, 4.9, 2), (false, 5.0, 1)]
    {
        let mut home = Home::new();
        assert_eq!([home.finish(1, won, mistakes).rank(), home.rank()], [rank; 2]);
    }
}

#[test]
fn coached_practice_and_daily_quests_move_nothing() {
    let won =
        Record { mistakes: Some(0.0.into()), ..Record::new(quest(1, true, 0), SeedOrigin::Fresh) };
    let mut home = Home::new();
    home.store(Record { coached: true, ..won.clone() });
    home.store(Record { origin: SeedOrigin::Practice, ..won.clone() });
    home.store(Record { origin: SeedOrigin::Daily(date(2026, 12, 25)), ..won });
    assert_eq!(home.rank(), 1);
    assert!(!home.0.path().join("ranks.json").exists());
}

#[test]
fn of_two_quests_begun_at_one_rank_only_the_first_finished_moves_it() {
    assert_eq!(Home::new().finish(1, true, 9.0).finish(1, true, 0.0).rank(), 2);
}

#[test]
fn a_ladder_is_rebuilt_even_if_the_first_quests_are_gone() {
    assert_eq!(Home::new().finish(5, true, 9.0).finish(4, true, 9.0).rank(), 6);
}

#[test]
fn a_rank_outlives_its_records_and_records_rebuild_a_damaged_ladder() {
    let mut home = Home::new();
    assert_eq!(home.finish(1, true, 0.0).finish(3, false, 1.0).rank(), 4);
    fs::write(home.0.path().join("ranks.json"), "{").unwrap();
    assert_eq!(home.rank(), 4);
    assert!(home.0.path().join("ranks.json.unreadable-1").exists());
    fs::remove_dir_all(home.0.path().join("games")).unwrap();
    assert_eq!(home.rank(), 4);
}

#[test]
fn a_synced_copy_of_the_ladder_gives_the_higher_rank_and_not_the_sum() {
    let (mut here, mut there) = (Home::new(), Home::new());
    assert_eq!(
        [here.finish(1, true, 9.0).rank(), there.finish(1, false, 9.0).finish(1, true, 0.0).rank()],
        [2, 3]
    );
    let copy = here.0.path().join("ranks.sync-conflict-20261225-120000-ABCDEFG.json");
    fs::copy(there.0.path().join("ranks.json"), copy).unwrap();
    assert_eq!([here.rank(), here.rank()], [3, 3]);
}

#[test]
fn a_quest_killed_before_its_review_is_counted_once_at_the_next_launch() {
    let record = Record::new(quest(1, true, 0), SeedOrigin::Fresh);
    let review = Review::solve(&record.seeded_game, &SOLVED).unwrap();
    let mut home = Home::new();
    let earned = home.store(record.clone()).rank();
    assert_eq!(earned, if review.account.mistakes < 5.0.into() { 3 } else { 2 });
    let ruling = home.launch().promotion(&record, &review).unwrap().ruling;
    assert_eq!((ruling, home.rank()), (PromotionDecision::Up(rank(earned.into())), earned));
}

#[test]
fn a_win_that_could_not_be_saved_is_saved_on_the_way_out_with_its_promotion() {
    let home = Home::new();
    let services = home.launch();
    let games = home.0.path().join("games");
    fs::write(&games, "a file where the folder should be").unwrap();
    drop(services.start(quest(1, true, 0), SeedOrigin::Fresh));
    services.flush();

    fs::remove_file(&games).unwrap();
    services.flush();
    assert!(home.rank() > 1);
}

#[test]
fn a_game_that_could_not_be_saved_is_continued_from_where_it_was_left() {
    let home = Home::new();
    let services = home.launch();
    fs::write(home.0.path().join("games"), "a file where the folder should be").unwrap();
    let begun = quest(1, true, 0).rewound(3);
    let id = services.start(begun.clone(), SeedOrigin::Fresh).id().clone();
    assert_eq!(services.open(id).unwrap().seeded_game(), &begun);
}

#[test]
fn a_quest_whose_class_has_gone_up_since_says_so_when_it_is_resumed() {
    let mut home = Home::new();
    home.store(Record::new(quest(1, true, 7).rewound(3), SeedOrigin::Fresh));
    let remark = |home: &Home| home.launch().open(GameId::numbered(1)).unwrap().take_remark();
    assert_eq!(remark(&home), None);
    assert_eq!(home.finish(1, true, 9.0).rank(), 2);
    assert_eq!(remark(&home), Some(CountingNote::Overtaken));
}

#[test]
fn the_last_rank_counts_each_win_once() {
    let mut home = Home::new();
    for at in [1, 3, 5, 7, 9, 10, 10] {
        home.finish(at, true, 0.0);
    }
    assert_eq!(home.finish(10, false, 0.0).rank(), 10);
    assert_eq!(home.launch().ladder().wins_at_the_top(Class::Knight), 2);
}

#[test]
fn the_daily_quest_is_ranked_from_three_on_monday_to_nine_on_sunday() {
    let week =
        (21..=27).map(|day| daily_rank(DailyGame::Quest, date(2026, 12, day)).unwrap().number());
    assert_eq!(week.collect::<Vec<_>>(), [3, 4, 5, 6, 7, 8, 9]);
}
