//! What a flush waits for, and what it doesn't.

use std::sync::mpsc;

use super::Library;
use crate::rules::{Duel, Matchup, Setup};
use crate::store::{Origin, Store};

#[test]
fn an_ending_reaches_the_disk_without_waiting_for_a_solver() {
    let home = tempfile::tempdir().unwrap();
    let library = Library::new(Store::at(home.path()), |error| panic!("{error:?}"));
    let (release, held) = mpsc::channel::<()>();
    library.reviewer.run(move || held.recv().unwrap());

    let mut session = library.start(Duel::new(Setup::Dragon(Matchup::default()), 1), Origin::Fresh);
    while session.play_first_offer() {}
    library.flush();
    let stored = || library.store().load(session.id()).unwrap().1;
    assert!(stored().lacks_grades() && !library.store().seems_to_have_unfinished());

    release.send(()).unwrap();
    library.finish();
    assert_eq!(stored().mistakes, Some(0.0.into()));
}

#[test]
fn a_note_is_read_while_a_save_is_stuck() {
    let home = tempfile::tempdir().unwrap();
    let library = Library::new(Store::at(home.path()), |error| panic!("{error:?}"));
    let (release, stuck) = std::sync::mpsc::channel();
    library.saver.run(super::Subject::Games, move || {
        // Only a failing test waits this long.
        let _ = stuck.recv_timeout(std::time::Duration::from_secs(20));
        Ok(())
    });
    assert_eq!(library.note(crate::store::Note::Introduced), None);
    assert_eq!(release.send(()), Ok(()), "the note waited for the save");
}
