//! Tests of the rules, and the scripted dice and random games that other tests borrow.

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
use super::fight::{ACTIONS, Move, Relic, Relics};
use super::joust::{JoustSetup, Pairing, Rival, Role, Seats};
use super::monsters::PICKS;
use super::{
    Action, BySide, Difficulty, Event, Game, Health, Matchup, OptionalClass, SeededGame, Setup,
};

/// Dice that give the faces they were told to, and fail the test unless all are used.
pub struct ScriptedDice {
    faces_left: VecDeque<u16>,
}

impl ScriptedDice {
    pub fn new(faces: impl IntoIterator<Item = u16>) -> Self {
        Self { faces_left: faces.into_iter().collect() }
    }
}

impl Dice for ScriptedDice {
    fn roll_die(&mut self, sides: u16) -> u16 {
        let face =
            self.faces_left.pop_front().expect("the rules rolled more dice than the script has");
        assert!((1..=sides).contains(&face), "a D{sides} has no {face}");
        face
    }
}

impl Drop for ScriptedDice {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            assert!(self.faces_left.is_empty(), "faces left over: {:?}", self.faces_left);
        }
    }
}

/// Plays a legal action on exactly these faces.
pub fn play(game: &mut Game, action: Action, faces: &[u16]) -> Vec<Event> {
    let mut events = Vec::new();
    game.play(action, &mut ScriptedDice::new(faces.iter().copied()), &mut events).unwrap();
    events
}

/// Faces for a face-up turn on which the hero's total is 8 and the foe's is 15.
const HERO_8_FOE_15: [u16; 6] = [1, 2, 5, 4, 5, 6];
/// Faces for a face-up turn on which the hero's total is 13 and the foe's is 9.
const HERO_13_FOE_9: [u16; 6] = [4, 4, 5, 2, 3, 4];
/// Faces for a face-up turn whose totals don't matter to the test.
const ANY_TURN: [u16; 6] = [1; 6];

/// Plays an action in a face-up fight, with dice for the next turn unless the fight ends.
fn play_turn(game: &mut Game, action: Action) {
    let preview = game.preview(action).unwrap();
    let ends_the_fight = preview.kills_foe || preview.kills_hero;
    let next_faces: &[u16] = if ends_the_fight { &[] } else { &ANY_TURN };
    play(game, action, next_faces);
}

/// The health of two fighters who both started with 100 HP.
fn health_out_of_100(hero_hp: u16, foe_hp: u16) -> BySide<Health> {
    BySide { hero: Health::full(100).with_hp(hero_hp), foe: Health::full(100).with_hp(foe_hp) }
}

fn relic_set(relics: &[Relic]) -> Relics {
    let mut set = Relics::NONE;
    for &relic in relics {
        set = set.with(relic);
    }
    set
}

/// The faces of a map that has the water dragon, the monsters in the order of their enum, and the
/// relics in the reverse order of theirs.
fn map_faces() -> Vec<u16> {
    let water_dragon = 2;
    let first_monster_left = 1;
    let mut faces = vec![water_dragon];
    for last_relic_left in (7..=14).rev() {
        faces.extend([first_monster_left, last_relic_left]);
    }
    faces
}

/// The setups of the catalogues in `seeds.rs`, in their order.
fn catalogued_setups() -> Vec<Setup> {
    let mut setups = vec![Setup::Monsters { draft: false }, Setup::Monsters { draft: true }];
    for matchup in Matchup::all() {
        setups.push(Setup::Dragon(matchup.into()));
        setups.push(Setup::Tactics(matchup));
    }
    for matchup in Matchup::all() {
        setups.push(Setup::Quest(matchup.into()));
    }
    setups
}

/// Knight vs Dragon with no class. Its seeds are checked in `dragon.rs`.
pub fn classless_dragon_setup(difficulty: Difficulty) -> Setup {
    Setup::Dragon(Matchup { difficulty, class: OptionalClass::None })
}

/// Every pairing of the Joust. The role and the rival vary from one pairing to the next.
pub fn jousts() -> Vec<Setup> {
    let mut setups = Vec::new();
    for (index, pairing) in Pairing::all().enumerate() {
        let role = Role::VARIANTS[(index / 2 + 1) % Role::VARIANTS.len()];
        let rival = Rival::VARIANTS[index % Rival::VARIANTS.len()];
        setups.push(Setup::Joust(JoustSetup { pairing, seats: Seats::new(role, rival) }));
    }
    setups
}

pub fn every_setup() -> Vec<Setup> {
    let mut setups = catalogued_setups();
    setups.extend(Difficulty::VARIANTS.iter().copied().map(classless_dragon_setup));
    setups.extend(jousts());
    setups
}

pub fn every_action() -> impl Iterator<Item = Action> {
    let dragon_moves = Move::VARIANTS.iter().copied().map(Action::DragonMove);
    ACTIONS.into_iter().chain(PICKS).chain([Action::Roll]).chain(dragon_moves)
}

/// Makes a property test try the same cases on every run, and keep no file of failures.
pub fn repeatable_cases(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// A finished game of any kind, played at random and then by attacking.
pub fn any_finished_game() -> impl Strategy<Value = SeededGame> {
    let setup = prop_oneof![
        any::<bool>().prop_map(|draft| Setup::Monsters { draft }),
        prop::sample::select(every_setup()),
    ];
    let choices = prop::collection::vec(0..12_usize, 0..40);
    (setup, any::<u64>(), choices)
        .prop_map(|(setup, seed, choices)| played_with_choices(setup, seed, choices))
}

/// Each of the `choices` picks among the legal actions. Once they run out, the first is played.
fn played_with_choices(setup: Setup, seed: u64, choices: Vec<usize>) -> SeededGame {
    let mut seeded_game = SeededGame::new(setup, seed);
    let mut choices = choices.into_iter();
    while seeded_game.ending().is_none() {
        let legal_actions: Vec<_> = seeded_game.game().legal_actions().collect();
        let choice = choices.next().unwrap_or(0);
        seeded_game.play(legal_actions[choice % legal_actions.len()]).unwrap();
    }
    seeded_game
}

/// A game played to its end by always taking the first action: attack, roll or first pick.
pub fn attacked_to_the_end(setup: Setup, seed: u64) -> SeededGame {
    let mut seeded_game = SeededGame::new(setup, seed);
    seeded_game.play_with(|game| game.legal_actions().next());
    seeded_game
}
