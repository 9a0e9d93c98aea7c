//! Tests of the rules, and the scripted dice and random duels that other tests borrow.

mod basics;
mod dragon;
mod invariants;
mod joust;
mod monsters;
mod playthroughs;
mod quest;
pub mod ranks;
mod rule_of_thumb;
mod seeds;
mod tactics;

use std::collections::VecDeque;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use strum::VariantArray;

use super::dice::Dice;
use super::fight::{ACTIONS, Move};
use super::joust::{JoustSetup, Pairing, Rival, Role, Seats};
use super::monsters::PICKS;
use super::{Action, Difficulty, Event, Game, Matchup, OptionalClass, SeededGame, Setup};

/// Dice that give the faces they were told to, and fail the test unless all are used.
pub struct Scripted(VecDeque<u16>);

impl Scripted {
    pub fn new(faces: impl IntoIterator<Item = u16>) -> Self {
        Self(faces.into_iter().collect())
    }
}

impl Dice for Scripted {
    fn die(&mut self, sides: u16) -> u16 {
        let face = self.0.pop_front().expect("the rules rolled more dice than the script has");
        assert!((1..=sides).contains(&face), "a D{sides} has no {face}");
        face
    }
}

impl Drop for Scripted {
    fn drop(&mut self) {
        assert!(self.0.is_empty() || std::thread::panicking(), "faces left over: {:?}", self.0);
    }
}

/// Plays a legal action on exactly these faces.
pub fn play(game: &mut Game, action: Action, faces: &[u16]) -> Vec<Event> {
    let mut events = Vec::new();
    game.play(action, &mut Scripted::new(faces.iter().copied()), &mut events).unwrap();
    events
}

/// The setups of the first catalogue of seeds.
pub fn setups() -> Vec<Setup> {
    let monsters = [false, true].map(|draft| Setup::Monsters { draft });
    let dragons =
        Matchup::all().flat_map(|matchup| [Setup::Dragon(matchup.into()), Setup::Tactics(matchup)]);
    monsters
        .into_iter()
        .chain(dragons)
        .chain(Matchup::all().map(|it| Setup::Quest(it.into())))
        .collect()
}

/// Knight vs Dragon with no class. Its seeds have a catalogue of their own, in `dragon.rs`.
pub fn base_game(difficulty: Difficulty) -> Setup {
    Setup::Dragon(Matchup { difficulty, class: OptionalClass::None })
}

/// Every pairing of the Joust, with the seats and the rivals in turn.
pub fn jousts() -> Vec<Setup> {
    let seats = Role::VARIANTS
        .iter()
        .cycle()
        .skip(1)
        .flat_map(|role| [role, role])
        .zip(Rival::VARIANTS.iter().cycle());
    let joust_setup = |(pairing, (&role, &rival))| {
        Setup::Joust(JoustSetup { pairing, seats: Seats::new(role, rival) })
    };
    Pairing::all().zip(seats).map(joust_setup).collect()
}

pub fn every_setup() -> Vec<Setup> {
    let base_games = Difficulty::VARIANTS.iter().copied().map(base_game);
    setups().into_iter().chain(base_games).chain(jousts()).collect()
}

pub fn every_action() -> impl Iterator<Item = Action> {
    let lays = Move::VARIANTS.iter().copied().map(Action::Lay);
    ACTIONS.into_iter().chain(PICKS).chain([Action::Roll]).chain(lays)
}

/// The same cases on every run, and no file of failures.
pub fn seeded_cases(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// A finished duel of any game, played at random and then by attacking.
pub fn any_duel() -> impl Strategy<Value = SeededGame> {
    let setup = prop_oneof![
        any::<bool>().prop_map(|draft| Setup::Monsters { draft }),
        prop::sample::select(every_setup()),
    ];
    let whims = prop::collection::vec(0..12_usize, 0..40);
    (setup, any::<u64>(), whims).prop_map(|(setup, seed, whims)| {
        let (mut seeded_game, mut whims) = (SeededGame::new(setup, seed), whims.into_iter());
        seeded_game.play_with(|game| {
            let legal: Vec<_> = game.legal_actions().collect();
            legal.get(whims.next().unwrap_or(0).checked_rem(legal.len())?).copied()
        });
        seeded_game
    })
}

/// The duel played to its end by always taking the first action: attack, roll or first pick.
pub fn attacked_to_the_end(setup: Setup, seed: u64) -> SeededGame {
    let mut seeded_game = SeededGame::new(setup, seed);
    seeded_game.play_with(|game| game.legal_actions().next());
    seeded_game
}
