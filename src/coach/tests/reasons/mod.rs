//! Every claim of the coach's, checked again by playing the real rules.

mod doors;
mod fight;
mod lay;
mod sequel;

use std::collections::HashMap;
use std::panic::{AssertUnwindSafe, catch_unwind};

use super::mistakes::{JOUST, MONSTERS, Mistake, QUEST, RANKED, TACTICS};
use crate::coach::reason::{Measure, Pair, Rage, Stakes, Why};
use crate::odds::{Chance, Solver};
use crate::rules::dice::Seeded;
use crate::rules::fight::{DICE, Fight, Position, Relic};
use crate::rules::joust::Joust;
use crate::rules::quest::{Doing, Quest};
use crate::rules::{Action, BySide, Event, Game, Side};

/// A table is kept in `f32`, and the checks average it again.
const SLACK: f64 = 1e-5;

/// What an action did, read off its events.
#[derive(Default)]
struct Played {
    dealt: u16,
    regained: u16,
    healing: u16,
    taken: u16,
    hp: Option<BySide<u16>>,
}

fn after(game: &Game, action: Action) -> (Game, Played) {
    let mut game = game.clone();
    let played = play(&mut game, action, &mut Seeded::new(0));
    (game, played)
}

fn play(game: &mut Game, action: Action, dice: &mut Seeded) -> Played {
    let (mut events, mut played) = (Vec::new(), Played::default());
    game.play(action, dice, &mut events).unwrap();
    for event in events {
        match event {
            Event::Hit { attacker: Side::Hero, damage, hp, .. } => {
                (played.dealt, played.hp) = (damage, Some(hp))
            }
            Event::Hit { damage, hp, .. } => (played.taken, played.hp) = (damage, Some(hp)),
            Event::Heal { amount, regained, .. } => {
                (played.healing, played.regained) = (amount, regained)
            }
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
        | Game::Quest(Quest { doing: Doing::Fight(fight), .. }) => edit(fight),
        _ => panic!("no fight"),
    }
    game
}

/// The game with each move that the foe may make this turn.
fn laid(game: &Game) -> Vec<Game> {
    match game.chooser() {
        Side::Hero => vec![game.clone()],
        Side::Foe => game.legal().map(|lay| after(game, lay).0).collect(),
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
        self.reason.actions.map(|action| self.solver.after(&self.game, action).value())
    }

    fn next(&self) -> Pair<Game> {
        self.reason.actions.map(|action| after(&self.game, action).0)
    }

    fn played(&self) -> Pair<Played> {
        self.reason.actions.map(|action| after(&self.game, action).1)
    }

    fn check_stakes(&self) {
        let Pair { best, other } = self.chances();
        assert!(match self.reason.stakes {
            Stakes::Real => best - other >= 0.005 && best >= 0.01 && other <= 0.99,
            Stakes::NearTie => best - other < 0.005,
            Stakes::Tie => best - other < SLACK,
            Stakes::AllButWon => other > 0.99,
            Stakes::AllButLost => best < 0.01,
            Stakes::Won => other == 1.0,
            Stakes::Lost => best == 0.0,
        });
    }

    fn check_rage(&self) {
        let is_enraged = |game: &Game| game.fight().is_some_and(|it| it.blow().enraged);
        let enrages = self.reason.actions.map(|action| {
            let (next, played) = after(&self.game, action);
            let goes_on = played.hp.is_some_and(|it| it.hero > 0 && it.foe > 0);
            goes_on && is_enraged(&next) && !is_enraged(&self.game)
        });
        let said = self.reason.rage.map(|it| it == Rage::Both);
        assert_eq!(said, enrages.other.then_some(enrages.best));
    }

    /// Averages take many games to check, so they are checked only if the check `is_thorough`.
    fn check(&self, is_thorough: bool) {
        self.check_stakes();
        self.check_rage();
        let (chances, played, next) = (self.chances(), self.played(), self.next());
        let left = |played: &Played| played.hp.unwrap();
        let hp = || self.game.health().unwrap().hp();
        match self.reason.why {
            Why::Level => assert!((chances.best - chances.other).abs() < 0.001),
            Why::Odds(said) => assert_eq!(said.map(Chance::value), chances),
            Why::Cornered { hp: said } => {
                assert_eq!(
                    (said, left(&played.best).hero, left(&played.other).hero),
                    (hp().hero, 0, 0)
                );
            }
            Why::Survives { left: said, hp: had, taken } => {
                assert_eq!((said, 0), (left(&played.best).hero, left(&played.other).hero));
                assert_eq!((had, taken), (hp().hero + played.other.regained, played.other.taken));
                assert!(said > 0);
            }
            Why::Kills { foe_left, taken } => {
                assert_eq!((0, foe_left), (left(&played.best).foe, left(&played.other).foe));
                assert!(foe_left > 0 && taken == played.other.taken);
            }
            Why::BothKill { foe_hp } => {
                assert_eq!(
                    (foe_hp, left(&played.best).foe, left(&played.other).foe),
                    (hp().foe, 0, 0)
                );
                assert!(chances.best - chances.other < SLACK);
            }
            Why::Lingers { leaves } => {
                assert_eq!(left(&played.other), BySide { hero: leaves.other, foe: 0 });
                if is_thorough {
                    self.check_lingering(leaves.best);
                }
            }
            Why::Danger { aim, falls: said } => {
                aim.into_iter().for_each(|it| self.check_aim(it));
                let falls = |game: &Game| game.legal().all(|it| left(&after(game, it).1).hero == 0);
                check_shares(said, &next, |game| laid(game).iter().any(falls));
                assert!(said.best < said.other);
            }
            Why::Finish(said) => {
                let fells = |game: &Game| game.legal().any(|it| left(&after(game, it).1).foe == 0);
                check_shares(said, &next, |game| laid(game).iter().all(fells));
                assert!(said.best > said.other);
            }
            Why::Rage { foe, foe_left } => {
                assert_eq!(foe, self.game.fight().unwrap().position.encounter.foe.creature);
                let games = [&self.game, &next.best, &next.other];
                assert_eq!(
                    games.map(|it| it.fight().unwrap().blow().enraged),
                    [false, false, true]
                );
                assert_eq!(foe_left, left(&played.other).foe);
            }
            Why::Horn { left: said } => {
                let Position { encounter, health, .. } = position(&next.best);
                assert!(encounter.kit.relics.has(Relic::Horn) && health.hero.is_wounded());
                assert_eq!(said, health.hero.hp());
            }
            Why::Spills { regained, healing } => {
                assert_eq!((regained, healing), (played.other.regained, played.other.healing));
                assert!(regained < healing);
            }
            Why::Because { circumstance, measure, amounts } => {
                let figure = |played: &Played, next: &Game| match measure {
                    Measure::Dealt => played.dealt,
                    Measure::Regained => played.regained,
                    Measure::Taken => played.taken,
                    Measure::Focus => position(next).supplies.focus.into(),
                };
                assert_eq!(amounts.best, figure(&played.best, &next.best));
                assert_eq!(amounts.other, figure(&played.other, &next.other));
                self.check_cause(circumstance);
            }
            Why::Trade { gains, sequel } => {
                self.check_trade(gains);
                sequel.filter(|_| is_thorough).into_iter().for_each(|it| self.check_sequel(it));
            }
            Why::Lay(ploy) => self.check_ploy(ploy),
            Why::Door { first, second } => {
                [first].into_iter().chain(second).for_each(|it| self.check_asset(it, is_thorough));
            }
            Why::Champion { champions, chances: said } => {
                let picked = next.map(|game| match game {
                    Game::Monsters(game) => game.fighters.hero,
                    _ => panic!("no champion"),
                });
                assert_eq!((champions, said.map(Chance::value)), (picked, chances));
            }
            Why::Outmatched { attacks, turns } => {
                let (mut game, mut dealt) = (self.game.clone(), 0);
                for _ in 0..turns {
                    let played;
                    (game, played) = after(&game, Action::Attack);
                    dealt = played.dealt;
                }
                assert!(!game.ending().unwrap().won && played.other.healing <= played.other.taken);
                assert!((dealt * (attacks - 1) + 1..=dealt * attacks).contains(&hp().foe));
            }
            Why::HealsFirst { gain, hp: said } => {
                assert_eq!(left(&played.other), BySide { hero: said, foe: 0 });
                assert!(gain > 0 && left(&played.best).hero == said + gain);
            }
            Why::HealingFallsBehind { regained, taken } => {
                assert_eq!((regained, taken), (played.other.regained, played.other.taken));
                assert!(regained <= taken);
            }
            Why::HealingCanWait { hp: said, taken } => {
                assert_eq!((said, taken), (hp().hero, played.best.taken));
                assert!(said > taken && chances.best == chances.other);
            }
        }
    }
}

fn check_shares(said: Pair<Chance>, next: &Pair<Game>, happens: impl Fn(&Game) -> bool) {
    for (said, game) in [(said.best, &next.best), (said.other, &next.other)] {
        assert!((mean(game, |game| happens(game).into()) - said.value()).abs() < 1e-9);
    }
}

/// It is thorough with the first few reasons of each kind, and with one in so many of the rest.
fn check_all(mistakes: &[Mistake]) {
    let mut counts = HashMap::new();
    for mistake in mistakes {
        let count: &mut usize = counts.entry(mistake.kind()).or_default();
        let is_thorough = *count < 3 || count.is_multiple_of(100);
        *count += 1;
        let checked = catch_unwind(AssertUnwindSafe(|| mistake.check(is_thorough)));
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
