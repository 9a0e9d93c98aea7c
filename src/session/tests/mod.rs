//! What a flush waits for, and what it doesn't.

pub mod ranks;
mod statistics;

use super::{Queue, Services};
use crate::odds::Solvers;
use crate::rules::tests::attacked_to_the_end;
use crate::rules::{Action, Matchup, SeededGame, Setup};
use crate::store::{GameId, Record, SeedOrigin, Store};

#[test]
fn an_ending_reaches_the_disk_without_waiting_for_a_solver() {
    let home = tempfile::tempdir().unwrap();
    let services = Services::new(Store::at(home.path()), |error| panic!("{error:?}"));
    let services = services.sharing(Solvers::default(), Queue::with_threads(0));

    let mut session =
        services.start(SeededGame::new(Setup::Dragon(Matchup::default()), 1), SeedOrigin::Fresh);
    while session.play(Action::Roll).is_ok() {}
    services.flush();
    let stored = || services.store().load(session.id()).unwrap().1;
    assert!(stored().lacks_grades() && !services.store().seems_to_have_unfinished());

    assert!(services.queue().run_next());
    services.finish();
    assert_eq!(stored().mistakes, Some(0.0.into()));
}

#[test]
fn a_note_is_read_while_a_save_is_stuck() {
    let home = tempfile::tempdir().unwrap();
    let services = Services::new(Store::at(home.path()), |error| panic!("{error:?}"));
    let release = services.stall_saves();
    assert_eq!(services.note(crate::store::RememberedNumber::Introduced), None);
    assert_eq!(release.send(()), Ok(()), "the note waited for the save");
}

#[test]
fn the_way_out_does_not_wait_for_older_games_to_be_graded() {
    let home = tempfile::tempdir().unwrap();
    let services = Services::new(Store::at(home.path()), |error| panic!("{error:?}"));
    let services = services.sharing(Solvers::default(), Queue::with_threads(0));
    let record = Record::new(
        attacked_to_the_end(Setup::Quest(Matchup::default().into()), 1),
        SeedOrigin::Fresh,
    );
    services.store().claim(&GameId::numbered(1)).unwrap().save(&record).unwrap();
    assert_eq!([services.unfinished().latest, services.unfinished().latest], [None, None]);
    services.finish();
    assert!(services.quick_history().entries[0].lacks_grades() && !services.queue().run_next());
}

impl Services {
    /// Holds every later save back, until something is sent.
    pub fn stall_saves(&self) -> std::sync::mpsc::Sender<()> {
        let (release, stuck) = std::sync::mpsc::channel();
        self.saver.run(move || {
            // Only a failing test waits this long.
            let _ = stuck.recv_timeout(std::time::Duration::from_secs(20));
        });
        release
    }
}
