//! Every claim of the coach's, checked again by playing the real rules.

mod doors;
mod fight;
mod lay;
mod monsters;

use std::panic::{AssertUnwindSafe, catch_unwind};

use super::mistakes::{JOUST, MONSTERS, Mistake, QUEST, RANKED, TACTICS};
use crate::coach::reason::{Pair, ReasonKind};
use crate::odds::{Chance, Solver};
use crate::rules::dice::SeededDice;
use crate::rules::fight::{DICE, Fight, Position};
use crate::rules::joust::Joust;
use crate::rules::quest::{Quest, QuestPhase};
use crate::rules::{Action, BySide, Event, Game, Side};

/// A table is kept in `f32`, and the checks average it again.
const SLACK: f64 = 1e-5;

/// What an action did, read off its events.
#[derive(Default)]
struct Played {
    dealt: u16,
    regained: u16,
    taken: u16,
    hp: Option<BySide<u16>>,
}

fn after(game: &Game, action: Action) -> (Game, Played) {
    let mut game = game.clone();
    let played = play(&mut game, action, &mut SeededDice::new(0));
    (game, played)
}

fn play(game: &mut Game, action: Action, dice: &mut SeededDice) -> Played {
    let (mut events, mut played) = (Vec::new(), Played::default());
    game.play(action, dice, &mut events).unwrap();
    for event in events {
        match event {
            Event::Hit { attacker: Side::Hero, damage, hp, .. } => {
                (played.dealt, played.hp) = (damage, Some(hp))
            }
            Event::Hit { damage, hp, .. } => (played.taken, played.hp) = (damage, Some(hp)),
            Event::Heal { regained, .. } => played.regained = regained,
            Event::Drain { hp, .. } => played.hp = Some(hp),
            _ => {}
        }
    }
    played
}

fn edited(game: &Game, edit: impl FnOnce(&mut Fight)) -> Game {
    let mut game = game.clone();
    match &mut game {
        Game::Tactics(fight)
        | Game::Joust(Joust { fight, .. })
        | Game::Quest(Quest { doing: QuestPhase::Fight(fight), .. }) => edit(fight),
        _ => panic!("no fight"),
    }
    game
}

/// The game with each move that the foe may make this turn.
fn laid(game: &Game) -> Vec<Game> {
    match game.side_to_play() {
        Side::Hero => vec![game.clone()],
        Side::Foe => game.legal_actions().map(|lay| after(game, lay).0).collect(),
    }
}

fn position(game: &Game) -> Position {
    game.fight().unwrap().position
}

/// Over every throw that the turn could have opened with.
fn mean(game: &Game, measure: impl Fn(&Game) -> f64) -> f64 {
    let (totals, mut sum) = (DICE.ways(), 0.0);
    for (&(hero, ways), &(foe, foe_ways)) in
        totals.iter().flat_map(|a| totals.iter().map(move |b| (a, b)))
    {
        let thrown = edited(game, |it| (it.rolls.hero.total, it.rolls.foe.total) = (hero, foe));
        sum += (ways * foe_ways) as f64 * measure(&thrown);
    }
    sum / 216.0 / 216.0
}

/// Before this turn's dice.
fn value(solver: &Solver, game: &Game) -> f64 {
    mean(game, |game| solver.chance(game).value())
}

impl Mistake {
    fn chances(&self) -> Pair<f64> {
        self.reason.actions.map(|action| self.solver.chance_after(&self.game, action).value())
    }

    fn next(&self) -> Pair<Game> {
        self.reason.actions.map(|action| after(&self.game, action).0)
    }

    fn played(&self) -> Pair<Played> {
        self.reason.actions.map(|action| after(&self.game, action).1)
    }

    fn check(&self) {
        match self.reason.why {
            ReasonKind::Fight(buttons, reason) => self.check_fight(buttons, reason),
            ReasonKind::Door(stars, reason) => self.check_door(stars, reason),
            ReasonKind::Lay(reason) => self.check_lay(reason),
            ReasonKind::Monsters(reason) => self.check_monsters(reason),
            ReasonKind::SameChance => assert!(self.points() < 0.1),
            ReasonKind::Chances(said) => assert_eq!(said.map(Chance::value), self.chances()),
        }
    }
}

/// What each side has left once the hero takes `action`.
fn left(game: &Game, action: Action) -> BySide<u16> {
    after(game, action).1.hp.unwrap()
}

/// Whether the foe has a move against which every action is fatal.
fn must_fall(game: &Game) -> bool {
    laid(game).iter().any(|game| game.legal_actions().all(|action| left(game, action).hero == 0))
}

/// Whether some action kills the foe, whichever move it makes.
fn can_kill(game: &Game) -> bool {
    laid(game).iter().all(|game| game.legal_actions().any(|action| left(game, action).foe == 0))
}

/// On so many of the throws that each game's turn could have opened with, something `happens`.
fn check_shares(said: Pair<Chance>, games: &Pair<Game>, happens: fn(&Game) -> bool) {
    for (said, game) in [(said.best, &games.best), (said.other, &games.other)] {
        assert!((mean(game, |game| happens(game).into()) - said.value()).abs() < 1e-9);
    }
}

fn check_all(mistakes: &[Mistake]) {
    for mistake in mistakes {
        let checked = catch_unwind(AssertUnwindSafe(|| mistake.check()));
        assert!(checked.is_ok(), "{:?}\n{:?}", mistake.reason, mistake.game);
    }
}

#[test]
fn every_claim_about_tactics_is_true() {
    check_all(&TACTICS);
}

#[test]
fn every_claim_about_a_quest_is_true() {
    check_all(&QUEST);
}

#[test]
fn every_claim_under_an_omen_is_true() {
    check_all(&RANKED);
}

#[test]
fn every_claim_about_a_joust_is_true_for_either_side() {
    check_all(&JOUST);
}

#[test]
fn every_claim_about_monsters_is_true() {
    check_all(&MONSTERS);
}
