//! The fight solver, held to a simple one that only plays the real rules.

use std::collections::HashSet;
use std::mem::discriminant;

use fearless_simd::Level;
use strum::VariantArray;

use crate::odds::Chance;
use crate::odds::fight::{self, Fidelity, FightOdds, Memory, Worth, play_alike};
use crate::rules::Class::{self, Knight, Mage, Thief};
use crate::rules::Element::{self, Air, Fire, Water};
use crate::rules::fight::Move::{self, *};
use crate::rules::fight::Relic::{self, *};
use crate::rules::fight::{
    ACTIONS, Creature, DICE, Encounter, Foe, Hand, Loadout, Omen, Position, Relics, Species,
    Supplies,
};
use crate::rules::joust::Pairing;
use crate::rules::quest::Reserves;
use crate::rules::{BySide, Health, Side};

/// The chances of both results. Each is summed on its own, so it is precise when small, and 0 only
/// if that result never happens.
#[derive(Clone, Copy, Default)]
struct Value {
    winning: f64,
    losing: f64,
}

/// More than the places of any cycle, and than the hands of a joust.
const COURSES: usize = 16;

struct Simple<'a> {
    exits: &'a Worth,
    totals: &'a [(u16, u64)],
    /// The values found so far, indexed by the digits of a position. Hashing one would be slow.
    known: Vec<Option<Value>>,
    reached: Vec<(Position, Value)>,
}

impl Simple<'_> {
    fn at(&mut self, position: Position) -> Value {
        let (hp, Supplies { potions, focus }) = (position.health.hp(), position.supplies);
        let hp = usize::from(hp.hero * (position.encounter.foe.hp + 1) + hp.foe);
        let key = (hp * 9 + usize::from(potions * 3 + focus)) * COURSES
            + position.hand.map_or(position.cycle, Hand::index);
        if let Some(value) = self.known[key] {
            return value;
        }
        let exit = self.exits.at(Reserves { health: position.health.hero, potions }).value();
        let value = match position.health.winner() {
            Some(Side::Hero) => Value { winning: exit, losing: 1.0 - exit },
            Some(Side::Foe) => Value { winning: 0.0, losing: 1.0 },
            None => self.mean(position),
        };
        self.known[key] = Some(value);
        self.reached.push((position, value));
        value
    }

    fn best(&mut self, laid: Position, dice: BySide<u16>) -> Value {
        let mut best = Value { winning: 0.0, losing: 1.0 };
        for (_, next) in ACTIONS.into_iter().filter_map(|action| laid.outcome(action, dice).ok()) {
            let Value { winning, losing } = self.at(next);
            best.winning = best.winning.max(winning);
            best.losing = best.losing.min(losing);
        }
        best
    }

    fn mean(&mut self, position: Position) -> Value {
        let mut mean = Value::default();
        for &(hero, hero_ways) in self.totals {
            for &(foe, foe_ways) in self.totals {
                let mut worst = Value { winning: 1.0, losing: 0.0 };
                for laid in position.lays() {
                    let Value { winning, losing } = self.best(laid, BySide { hero, foe });
                    worst.winning = worst.winning.min(winning);
                    worst.losing = worst.losing.max(losing);
                }
                let share = (hero_ways * foe_ways) as f64 / 46_656.0;
                mean.winning += worst.winning * share;
                mean.losing += worst.losing * share;
            }
        }
        mean
    }
}

fn monster(hp: u16, power: u16, moves: &'static [Move]) -> Foe {
    Foe { creature: Creature::Monster(Species::Blaze), element: Some(Fire), hp, power, moves }
}

fn dragon(hp: u16, power: u16, moves: &'static [Move]) -> Foe {
    Foe { creature: Creature::Dragon, ..monster(hp, power, moves) }
}

fn hero(class: Class, hp: u16, element: Element, relics: &[Relic]) -> Loadout {
    let relics = relics.iter().copied().fold(Relics::NONE, Relics::with);
    Loadout { class, hp, element: Some(element), relics, omen: None }
}

/// Small fights with every move and every relic. A dragon's ends the game.
fn encounters() -> [Encounter; 10] {
    [
        (hero(Knight, 12, Fire, &[]), dragon(26, 0, &[Strike, Strike, Strike, Smash])),
        (hero(Thief, 30, Fire, &[]), dragon(20, 0, &[Gather, Strike])),
        (hero(Mage, 10, Fire, &[]), dragon(99, 0, &[Shell, Strike])),
        (hero(Knight, 13, Air, &[Spikes, Firewater]), dragon(37, 1, &[Drain, Shell])),
        (hero(Mage, 10, Water, &[Horn, Prism, Sigil]), dragon(60, 2, &[Lunge, Mimic])),
        (hero(Thief, 12, Air, &[Firewater, Horn, Crest]), monster(36, 0, &[Gather, Drain])),
        (hero(Knight, 14, Water, &[Pavise, Lance, Salve]), monster(30, 3, &[Thorns, Pierce])),
        (hero(Mage, 12, Fire, &[Rosary, Mail, Chalice]), monster(35, 0, &[Hex, Shell])),
        (
            hero(Thief, 15, Water, &[Whetstone, Sigil, Alembic]),
            monster(25, 1, &[Mimic, Thorns, Hex]),
        ),
        (hero(Knight, 16, Air, &[Crest, Spikes, Mail]), monster(20, 0, &[Mimic, Hex, Lunge])),
    ]
    .map(|(loadout, foe)| Encounter { foe, loadout })
}

/// After a monster, more is not always better, and some exits settle the game either way.
fn exits(Encounter { foe, loadout }: Encounter) -> Worth {
    Worth::of(loadout.hp, |Reserves { health, potions }| {
        match health.hp() + 3 * u16::from(potions) {
            _ if foe.creature == Creature::Dragon => Chance::Certain,
            ..3 => Chance::Impossible,
            left if left > loadout.hp => Chance::Certain,
            left => Chance::Open(f64::from(left * 5 % 13 + 1) / 14.0),
        }
    })
}

fn check(encounter: Encounter) -> Vec<(Position, Chance)> {
    let entry = fight::entry(encounter, &exits(encounter), Fidelity::Exact, &mut Memory::default());
    let full =
        Reserves { health: Health::full(encounter.loadout.hp), potions: Supplies::FULL.potions };
    let reached = check_from(Position::start(encounter));
    assert_eq!(reached.last(), Some(&(Position::start(encounter), entry.at(full))));
    reached
}

/// Holds every position that play can reach to the simple solver, and returns them with `start` last.
fn check_from(start: Position) -> Vec<(Position, Chance)> {
    let encounter = start.encounter;
    let (exits, totals) = (exits(encounter), DICE.ways());
    let known =
        vec![None; usize::from((encounter.loadout.hp + 1) * (encounter.foe.hp + 1)) * 9 * COURSES];
    let mut simple = Simple { exits: &exits, totals: &totals, known, reached: Vec::new() };
    simple.at(start);
    let tuned = FightOdds::solve_with(Level::new(), 4, start, exits.clone());
    let baseline = FightOdds::solve_with(Level::baseline(), 1, start, exits.clone());
    let check = |(position, Value { winning, losing }): (Position, Value)| {
        let chance = tuned.at(position);
        assert_eq!(chance, baseline.at(position), "{position:?}");
        assert_eq!(chance == Chance::Certain, losing == 0.0, "{position:?}");
        assert_eq!(chance == Chance::Impossible, winning == 0.0, "{position:?}");
        let (error, allowed) = match winning < losing {
            true => (chance.value() - winning, 1e-5 * winning + 1e-29),
            false => (1.0 - chance.value() - losing, 1e-5 * losing + f64::EPSILON),
        };
        assert!(error.abs() <= allowed, "{chance:?} for {winning} at {position:?}");
        (position, chance)
    };
    simple.reached.into_iter().map(check).collect()
}

#[test]
fn it_matches_a_simple_solver_on_any_instruction_set_and_cores_however_rare_a_result() {
    let (positions, chances): (Vec<_>, Vec<_>) = encounters().into_iter().flat_map(check).unzip();
    let moves: HashSet<_> = positions.iter().map(|it| it.foe_move()).collect();
    let relics: HashSet<_> = encounters().iter().flat_map(|it| it.loadout.relics.iter()).collect();
    assert_eq!((moves.len(), relics.len()), (Move::VARIANTS.len(), Relic::VARIANTS.len()));
    assert_eq!(chances.iter().map(discriminant).collect::<HashSet<_>>().len(), 3);
    let any_within = |low, high| chances.iter().any(|it| low < it.value() && it.value() < high);
    assert!(any_within(0.0, 1e-12));
    assert!(any_within(1.0 - 1e-7, 1.0));
}

#[test]
fn it_matches_the_simple_solver_for_heroes_of_real_size_wounded_or_not() {
    let encounters = [
        (hero(Knight, 110, Air, &[Horn, Spikes]), dragon(34, 14, &[Smash])),
        (hero(Thief, 100, Water, &[Horn, Chalice]), monster(26, 9, &[Thorns])),
        (hero(Mage, 95, Fire, &[Firewater]), monster(24, 8, &[Drain])),
    ];
    for (loadout, foe) in encounters {
        let positions = check(Encounter { foe, loadout });
        let heroes: HashSet<_> = positions.iter().map(|(it, _)| it.health.hero.hp()).collect();
        let wounded_under = Health::full(loadout.hp).wounded_under();
        assert!(
            [1, wounded_under - 1, wounded_under, loadout.hp].iter().all(|it| heroes.contains(it))
        );
    }
}

#[test]
fn it_matches_the_simple_solver_when_the_dragon_chooses_its_moves() {
    // One pairing of each class and each dragon, cut down to a size that the simple solver can take.
    for (pairing, foe_hp) in Pairing::all().step_by(4).zip([20, 14, 36]) {
        let Encounter { foe, loadout } = pairing.start().encounter;
        let encounter =
            Encounter { foe: Foe { hp: foe_hp, ..foe }, loadout: Loadout { hp: 9, ..loadout } };
        let reached = check_from(Position::start(encounter).holding(Hand::FULL));
        let hands: HashSet<_> = reached.iter().map(|(it, _)| it.hand).collect();
        assert_eq!(hands.len(), Hand::all().len());
    }
}

#[test]
fn it_matches_the_simple_solver_under_every_omen() {
    let loadout = hero(Knight, 14, Water, &[Prism, Pavise]);
    let plain = Encounter { foe: monster(30, 1, &[Hex, Smash]), loadout };
    for &omen in Omen::VARIANTS {
        let encounter = Encounter { loadout: Loadout { omen: Some(omen), ..loadout }, ..plain };
        let acts_outside_fights = matches!(omen, Omen::Drought | Omen::Heirloom | Omen::March);
        assert_eq!(play_alike(plain, encounter), acts_outside_fights, "{omen:?}");
        check(encounter);
    }
}

#[test]
fn fights_play_alike_only_if_the_rules_answer_alike() {
    let foe = dragon(40, 1, &[Strike, Hex]);
    let with =
        |element, relics: &[Relic]| Encounter { foe, loadout: hero(Thief, 20, element, relics) };
    let idle = |element| {
        let is_idle = |&&it: &&Relic| play_alike(with(element, &[]), with(element, &[it]));
        Relic::VARIANTS.iter().filter(is_idle).copied().collect::<Vec<_>>()
    };
    assert_eq!(idle(Fire), [Prism, Salve, Alembic]);
    assert_eq!(idle(Water), [Salve, Alembic]);

    let plain = with(Fire, &[]);
    assert!(!play_alike(plain, with(Air, &[])));
    for foe in [monster(40, 1, foe.moves), dragon(41, 1, foe.moves), dragon(40, 1, &[Strike])] {
        assert!(!play_alike(plain, Encounter { foe, ..plain }), "{foe:?}");
    }
}

#[test]
fn chances_tie_within_a_millionth_of_the_rarer_result() {
    let ties = |own, other| Chance::Open(own).ties(Chance::Open(other));
    assert!(ties(0.5, 0.500_000_1) && !ties(0.5, 0.500_002));
    assert!(ties(1e-20, 1.000_000_1e-20) && !ties(1e-20, 2e-20));
    assert!(ties(1.0 - 1e-7, 1.0 - 1.000_000_1e-7) && !ties(1.0 - 1e-9, 1.0 - 2e-9));
    assert!(Chance::Certain.ties(Chance::Certain));
    assert!(!Chance::Certain.ties(Chance::of_losing(1e-30)));
}
