//! What a flush waits for, and what it doesn't.

pub mod ranks;
mod statistics;

use super::{Library, Queue};
use crate::odds::Solvers;
use crate::rules::tests::attacked_to_the_end;
use crate::rules::{Action, Duel, Matchup, Setup};
use crate::store::{GameId, Origin, Record, Store};

#[test]
fn an_ending_reaches_the_disk_without_waiting_for_a_solver() {
    let home = tempfile::tempdir().unwrap();
    let library = Library::new(Store::at(home.path()), |error| panic!("{error:?}"));
    let library = library.sharing(Solvers::default(), Queue::with_threads(0));

    let mut session = library.start(Duel::new(Setup::Dragon(Matchup::default()), 1), Origin::Fresh);
    while session.play(Action::Roll).is_ok() {}
    library.flush();
    let stored = || library.store().load(session.id()).unwrap().1;
    assert!(stored().lacks_grades() && !library.store().seems_to_have_unfinished());

    assert!(library.queue().run_next());
    library.finish();
    assert_eq!(stored().mistakes, Some(0.0.into()));
}

#[test]
fn a_note_is_read_while_a_save_is_stuck() {
    let home = tempfile::tempdir().unwrap();
    let library = Library::new(Store::at(home.path()), |error| panic!("{error:?}"));
    let release = library.stall_saves();
    assert_eq!(library.note(crate::store::Note::Introduced), None);
    assert_eq!(release.send(()), Ok(()), "the note waited for the save");
}

#[test]
fn the_way_out_does_not_wait_for_older_games_to_be_graded() {
    let home = tempfile::tempdir().unwrap();
    let library = Library::new(Store::at(home.path()), |error| panic!("{error:?}"));
    let library = library.sharing(Solvers::default(), Queue::with_threads(0));
    let record =
        Record::new(attacked_to_the_end(Setup::Quest(Matchup::default().into()), 1), Origin::Fresh);
    library.store().claim(&GameId::numbered(1)).unwrap().save(&record).unwrap();
    assert_eq!([library.unfinished().latest, library.unfinished().latest], [None, None]);
    library.finish();
    assert!(library.quick_history().entries[0].lacks_grades() && !library.queue().run_next());
}

impl Library {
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
