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
    assert!(stored().lacks_figures() && !library.store().seems_to_have_unfinished());

    release.send(()).unwrap();
    library.finish();
    assert_eq!(stored().mistakes, Some(0.0.into()));
}
