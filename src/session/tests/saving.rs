//! Checks which calls wait for a save or for a solver.
//!
//! To *grade* a finished game is to store what the player's mistakes cost. That takes a *solver*,
//! which works out the game's odds and can be slow.

use std::sync::mpsc::{self, Sender};
use std::time::Duration;

use tempfile::TempDir;

use crate::odds::{Points, SolverCache};
use crate::rules::tests::attacked_to_the_end;
use crate::rules::{Action, Matchup, SeededGame, Setup};
use crate::session::{Queue, Services};
use crate::store::{GameId, Record, RememberedNumber, SeedOrigin, Store};

/// Blocked saves resume after this long, so that a failing test doesn't hang.
const BLOCKED_SAVES_TIMEOUT: Duration = Duration::from_secs(20);

impl Services {
    /// Blocks every later save, until the returned sender is used or dropped.
    pub fn block_saves(&self) -> Sender<()> {
        let (sender, receiver) = mpsc::channel();
        // The saver runs its jobs in order, so this job holds up every later save.
        self.saver.run(move || {
            let _ = receiver.recv_timeout(BLOCKED_SAVES_TIMEOUT);
        });
        sender
    }
}

fn services_in(home: &TempDir) -> Services {
    Services::new(Store::at(home.path()), |error| panic!("{error:?}"))
}

/// Nothing is solved yet, and background work runs only when the test asks for it.
fn services_without_background_threads(home: &TempDir) -> Services {
    services_in(home).with_solvers_and_queue(SolverCache::default(), Queue::with_threads(0))
}

fn stored_record(services: &Services, id: &GameId) -> Record {
    let (_entry, record) = services.store().load_record(id).unwrap();
    record
}

#[test]
fn a_finished_game_is_saved_without_waiting_for_a_solver() {
    let home = tempfile::tempdir().unwrap();
    let services = services_without_background_threads(&home);
    let seeded_game = SeededGame::new(Setup::Dragon(Matchup::default()), 1);
    let mut session = services.start_game(seeded_game, SeedOrigin::Random);
    // Plays to the end, when rolling is refused.
    while session.play(Action::Roll).is_ok() {}
    services.wait_for_saves();
    assert!(stored_record(&services, session.id()).needs_grading());
    assert!(!services.store().seems_to_have_unfinished_game());

    let has_run_grading_job = services.queue().run_next_job();
    assert!(has_run_grading_job);
    services.wait_for_saves_and_grades();
    // Knight vs Dragon has no choices, so there can be no mistakes.
    assert_eq!(stored_record(&services, session.id()).points_lost, Some(Points::from(0.0)));
}

#[test]
fn a_remembered_number_is_read_while_a_save_is_stuck() {
    let home = tempfile::tempdir().unwrap();
    let services = services_in(&home);
    let unblock_saves = services.block_saves();
    // A remembered number is a small value that is kept between launches.
    let any_number = RememberedNumber::TacticsOrQuestIntroduced;
    assert_eq!(services.remembered_number(any_number), None);
    // Sending works only while the saves are still blocked.
    assert_eq!(unblock_saves.send(()), Ok(()), "reading the number waited for the save");
}

#[test]
fn quitting_does_not_wait_for_older_games_to_be_graded() {
    let home = tempfile::tempdir().unwrap();
    let services = services_without_background_threads(&home);
    let finished_quest = attacked_to_the_end(Setup::Quest(Matchup::default().into()), 1);
    let record = Record::new(finished_quest, SeedOrigin::Random);
    services.store().lock_record(&GameId::numbered(1)).unwrap().save(&record).unwrap();
    // As a side effect, this search queues the quest for grading. A second search must not wait either.
    assert_eq!(services.unfinished_games().latest, None);
    assert_eq!(services.unfinished_games().latest, None);

    // Joute calls this on quitting. Only games that ended since the launch are waited for.
    services.wait_for_saves_and_grades();
    assert!(services.history_without_slow_grading().entries[0].needs_grading());
    let was_a_job_left = services.queue().run_next_job();
    assert!(!was_a_job_left);
}
